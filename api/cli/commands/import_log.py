"""`vambrace import-log`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo

from vambrace.cli import flags
from vambrace.cli.progress import reading_bar
from vambrace.cli.terminal import open_scenario, say, write_report
from vambrace.plugins import load_plugins
from vambrace.replays.logs.inference import importing


def import_log(
    log: Annotated[Path, Argument(help="A chat log: Foundry's, Roll20's, or pasted rolls.")],
    scenario: Annotated[str, Option(metavar="SCENARIO", help="The fight's combatants and rules.")],
    out: Annotated[Path | None, Option(metavar="FILE.csv", help="Write it here.")] = None,
    start: flags.From = None,
    end: flags.To = None,
    speaker: flags.Speakers = None,
    kind: Annotated[
        str | None, Option(help="foundry, foundry-db, roll20 or posts, if its content misleads.")
    ] = None,
    plugins: flags.Plugins = None,
) -> None:
    """Write a chat log's rolls as rows of CSV, and say each blank and each inference."""
    load_plugins(plugins or ())
    loaded = open_scenario(scenario)
    speakers = flags.speakers(speaker)
    with reading_bar(log.name) as progress:
        imported = importing.import_log(
            log, loaded, start=start, end=end, speakers=speakers, kind=kind, progress=progress
        )
    if out is None:
        echo(imported.csv(), nl=False)
    else:
        write_report(out, imported.csv().encode(), inputs=[log, scenario])
    for note in imported.notes:
        say(f"{log}: {note}")
