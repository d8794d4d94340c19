"""`vambrace carry`."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo

from vambrace.cli import flags
from vambrace.cli.terminal import load_recording, write_report
from vambrace.plugins import load_plugins


def carry(
    file: Annotated[Path, Argument(help="A recording.")],
    who: Annotated[
        list[str] | None, Option(metavar="ID", help="Only this combatant; may be repeated.")
    ] = None,
    out: Annotated[Path | None, Option(metavar="FILE.json", help="Write it here.")] = None,
    plugins: flags.Plugins = None,
) -> None:
    """Export the combatants as a recording leaves them, for the next scenario's `campaign`."""
    load_plugins(plugins or ())
    text = json.dumps(load_recording(file).resume().campaign(who), indent=1)
    if out is None:
        echo(text)
        return
    write_report(out, f"{text}\n".encode(), inputs=[file])
