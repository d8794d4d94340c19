"""`vambrace coverage`."""

import json
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from textwrap import fill, shorten
from typing import Annotated

from typer import Argument, Exit, Option, echo

from vambrace.cli import flags
from vambrace.cli.progress import tracked
from vambrace.cli.terminal import BAD_INPUT, DIFFERENT, open_scenarios, print_json, say
from vambrace.ecs.text import printable
from vambrace.formats.wire import to_json_ready
from vambrace.plugins import load_plugins
from vambrace.regression import coverage as regression_coverage
from vambrace.regression.finding import FIGHTS
from vambrace.replays.regression.mutation import Mutation
from vambrace.replays.regression.report import Search, fired_words

WIDTH = 100


def coverage(
    paths: Annotated[list[Path], Argument(help="Recordings, or folders of them.")],
    mutate: Annotated[
        bool, Option("--mutate", help="List the changes to rules that no recording notices.")
    ] = False,
    no_nudges: Annotated[
        bool, Option("--no-nudges", help="With --mutate, only drop rules.")
    ] = False,
    find: Annotated[
        list[str] | None,
        Option(metavar="SCENARIO", help="With --mutate, add its fights that notice misses."),
    ] = None,
    fights: Annotated[
        int, Option(min=1, help="With --find, the most fights of each scenario to play.")
    ] = FIGHTS,
    rules: Annotated[
        str | None, Option("--rules", metavar="PRESET-OR-FILE", help="Report on these rules.")
    ] = None,
    only: Annotated[
        list[str] | None, Option("--only", metavar="RULE", help="Report on this rule or pattern.")
    ] = None,
    jobs: flags.Jobs = None,
    scheduler: flags.Scheduler = None,
    plugins: flags.Plugins = None,
    as_json: flags.AsJson = False,
) -> None:
    """Say which rules the recordings exercise, and which they never do."""
    load_plugins(plugins or ())
    report = regression_coverage.coverage(
        paths,
        rules=rules or (),
        only=only or (),
        mutate=mutate,
        nudges=not no_nudges,
        find=open_scenarios(find or ()),
        fights=fights,
        workers=flags.workers(jobs, scheduler, plugins),
        progress=tracked,
    )
    for problem in report.unreadable:
        say(problem)
    for file in report.differing:
        say(f"{file}: differs under today's rules, so it can notice nothing; see `vambrace check`")
    if as_json:
        print_json(to_json_ready(report) | {"unnoticed": to_json_ready(report.unnoticed)})
    elif report.recordings or report.search:
        for line in (*_rule_lines(report), *(_mutation_lines(report) if mutate else ())):
            echo(line)
    raise Exit(BAD_INPUT if report.unreadable else DIFFERENT if report.unnoticed else 0)


def _rule_lines(report: regression_coverage.Coverage) -> Iterator[str]:
    total = len(report.exercised) + len(report.unexercised)
    subject = "recording exercises" if report.recordings == 1 else "recordings exercise"
    yield f"{report.recordings:,} {subject} {len(report.exercised)} of {total} rules."
    idle = [rule for rule in report.unexercised if rule not in report.off]
    yield from _by_book("Exercised", report.exercised)
    yield from _by_book("On, but never exercised", idle)
    yield from _by_book("On in no recording", report.off)


def _by_book(heading: str, rules: list[str]) -> Iterator[str]:
    if rules:
        yield f"\n{heading} ({len(rules)}):"
    for _, book in groupby(rules, key=lambda rule: rule.partition(".")[0]):
        yield fill(
            ", ".join(book),
            WIDTH,
            initial_indent="  ",
            subsequent_indent="    ",
            break_on_hyphens=False,
        )


def _mutation_lines(report: regression_coverage.Coverage) -> Iterator[str]:
    noticed = [each for each in report.mutations if each.noticed_by]
    refused = [each for each in report.mutations if each.refused]
    entangled = [each for each in noticed if not each.alone]
    yield from _section("Noticed, but with other rules changed too", map(_describe, entangled))
    yield from _section(
        "Not tried, because the change is refused",
        (f"{_describe(each)}: {each.refused}" for each in refused),
    )
    search = report.search
    yield from _section(
        "No recording notices",
        (_describe(each) + _fired(each, search) for each in report.unnoticed),
    )
    if search:
        yield f"\nSearched {search.extent}.{'' if search.added else ' Nothing was added.'}"
        yield from map(printable, search.added_lines())
    counts = [
        f"{sum(each.noticed_by is not None for each in tried)} of {len(tried)} {kind}"
        for kind, tried in (
            ("drops", [each for each in report.mutations if not each.parameter]),
            ("nudges", [each for each in report.mutations if each.parameter]),
        )
        if tried
    ]
    yield f"\nThe recordings notice {' and '.join(counts) or 'nothing'}."


def _fired(mutation: Mutation, search: Search | None) -> str:
    if search is None:
        return ""
    fights = search.fired.get(mutation.rule)
    return " (not in the scenarios)" if fights is None else f" (the rule {fired_words(fights)})"


def _section(heading: str, entries: Iterable[str]) -> Iterator[str]:
    if lines := [f"  {printable(entry)}" for entry in entries]:
        yield f"\n{heading} ({len(lines)}):"
        yield from lines


def _describe(mutation: Mutation) -> str:
    if mutation.parameter:
        was, now = (_brief(value) for value in (mutation.was, mutation.now))
        return f"{mutation.rule}.{mutation.parameter} = {now}, was {was}"
    along = (
        f", with {shorten(', '.join(mutation.along), 70, placeholder=' ...')}"
        if mutation.along
        else ""
    )
    stand_in = f"; {mutation.stand_in} stands in" if mutation.stand_in else ""
    return f"dropping {mutation.rule}{along}{stand_in}"


def _brief(value: object) -> str:
    return shorten(json.dumps(value), 36, placeholder=" ...")
