"""`vambrace export`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from vambrace.cli import flags
from vambrace.cli.terminal import load_recording, say, writing
from vambrace.ecs.errors import errors_in_file
from vambrace.formats.measures import counted
from vambrace.plugins import load_plugins


def export(
    file: Annotated[Path, Argument(help="A recording.")],
    player: Annotated[str, Option("--as", metavar="PLAYER", help="Whose copy it is.")],
    out: Annotated[Path, Option(metavar="FILE", help="Write it here.")],
    plugins: flags.Plugins = None,
) -> None:
    """Write a playback-only copy that holds only what one player saw."""
    load_plugins(plugins or ())
    recording = load_recording(file)
    with errors_in_file(file):
        player = flags.player_named(recording, player)
    copy = recording.export(player)
    with writing(out, inputs=[file]):
        copy.save(out)
    say(f"{out}: {counted(len(copy), 'step')}, as {player} saw them")
