"""`vambrace audit`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option, echo

from vambrace.cli import flags
from vambrace.cli.progress import reading_bar
from vambrace.cli.terminal import DIFFERENT, open_scenario, print_json, say, writing
from vambrace.ecs.text import printable
from vambrace.plugins import load_plugins
from vambrace.replays.logs.audit import auditing


def audit(
    scenario: Annotated[str, Argument(help="The fight's combatants and rules.")],
    log: Annotated[Path, Argument(help="A spreadsheet of rows, or a chat log.")],
    out: Annotated[Path | None, Option(metavar="FILE", help="Save the recording here.")] = None,
    strict: Annotated[
        bool, Option("--strict", help="Refuse a missing roll, where the seed would give it.")
    ] = False,
    seed: Annotated[str, Option(help="For the rolls that are needed and missing.")] = "0",
    start: flags.From = None,
    end: flags.To = None,
    speaker: flags.Speakers = None,
    rules: flags.Rules = None,
    with_: flags.With = None,
    without: flags.Without = None,
    set_: flags.Set = None,
    plugins: flags.Plugins = None,
    as_json: flags.AsJson = False,
) -> None:
    """Play a table's log, and show where it left the rules. Exit 1 if there is a slip."""
    load_plugins(plugins or ())
    loaded = open_scenario(scenario, flags.rule_changes(rules, with_, without, set_))
    with reading_bar(log.name) as progress:
        found = auditing.audit(
            loaded,
            log,
            strict=strict,
            seed=seed.encode(errors="surrogateescape"),
            start=start,
            end=end,
            speakers=flags.speakers(speaker),
            progress=progress,
        )
    if out:
        with writing(out, inputs=[scenario, log, rules]):
            found.recording.save(out)
    if as_json:
        print_json(found.as_json())
    else:
        echo("\n".join(map(printable, found.lines())))
    if out:
        say(f"Recorded in {out}")
    raise Exit(DIFFERENT if found.slips else 0)
