"""`vambrace check`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, cast

from typer import Argument, Exit, Option, echo

from vambrace.cli import flags
from vambrace.cli.progress import tracked
from vambrace.cli.terminal import (
    BAD_INPUT,
    DIFFERENT,
    open_scenarios,
    print_json,
    say,
    write_page,
    write_report,
)
from vambrace.formats.wire import to_json_ready
from vambrace.plugins import load_plugins
from vambrace.regression import check as regression_check
from vambrace.regression.finding import FIGHTS
from vambrace.replays.regression.check import Verdict, fails
from vambrace.replays.regression.junit import junit_xml
from vambrace.viewer.pages import check_page


class Bar(StrEnum):
    NUMBERS = "numbers"
    OUTCOME = "outcome"
    CANNOT_CONTINUE = "cannot-continue"
    NEVER = "never"


def check(
    paths: Annotated[list[Path], Argument(help="Recordings, or folders of .replay files.")],
    fail_on: Annotated[Bar, Option(help="The mildest change that exits 1.")] = Bar.NUMBERS,
    finish: Annotated[
        bool, Option("--finish", help="Let the tactics play on where the commands stop fitting.")
    ] = False,
    update: Annotated[bool, Option("--update", help="Accept the changes.")] = False,
    find: Annotated[
        list[str] | None,
        Option(metavar="SCENARIO", help="Add a fight of it that notices, if no recording does."),
    ] = None,
    fights: Annotated[
        int, Option(min=1, help="With --find, the most fights of each scenario to play.")
    ] = FIGHTS,
    junit: Annotated[Path | None, Option(metavar="FILE.xml", help="Write JUnit XML too.")] = None,
    html: flags.Html = None,
    rules: flags.Rules = None,
    with_: flags.With = None,
    without: flags.Without = None,
    set_: flags.Set = None,
    plugins: flags.Plugins = None,
    jobs: flags.Jobs = None,
    scheduler: flags.Scheduler = None,
    as_json: flags.AsJson = False,
) -> None:
    """Run recordings again under today's or changed rules, and report what changed."""
    load_plugins(plugins or ())
    changes = flags.rule_changes(rules, with_, without, set_)
    report = regression_check.check(
        paths,
        changes,
        finish=finish,
        update=update,
        find=open_scenarios(find or ()),
        fights=fights,
        workers=flags.workers(jobs, scheduler, plugins),
        progress=tracked,
    )
    bar = None if fail_on is Bar.NEVER else cast(Verdict, fail_on.value)
    for checked in report.recordings:
        if checked.verdict == "unreadable":
            say(checked.stopped)
        elif update and checked.verdict == "cannot-continue":
            say(f"{checked.file}: not updated, since it cannot continue; try --finish")
    if as_json:
        print_json(to_json_ready(report))
    else:
        echo(str(report))
    if find and report.search is None:
        say("Nothing was searched for, since a recording already differs.")
    elif changes and report.worst == "same" and not find:
        say("No recording notices this change. `--find SCENARIO` looks for a fight that does.")
    inputs = [rules, *(each.file for each in report.recordings)]
    if junit:
        write_report(junit, junit_xml(report, bar), inputs)
    if html:
        write_page(html, check_page(report, changes, finish), inputs)
    if report.worst == "unreadable":
        raise Exit(BAD_INPUT)
    refused = update and "cannot-continue" in report.counts
    raise Exit(DIFFERENT if refused or any(fails(each, bar) for each in report.recordings) else 0)
