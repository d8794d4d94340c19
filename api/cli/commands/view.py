"""`vambrace view`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from vambrace.cli import flags
from vambrace.cli.commands.replay import viewer_of
from vambrace.cli.terminal import load_recording, write_page
from vambrace.ecs.errors import errors_in_file
from vambrace.plugins import load_plugins
from vambrace.replays.format.restoring import reporting_malformed
from vambrace.viewer.pages import replay_page


def view(
    file: Annotated[Path, Argument(help="A recording.")],
    out: Annotated[Path, Option(metavar="PAGE.html", help="Write the page here.")],
    player: Annotated[
        str | None, Option("--as", metavar="PLAYER", help="Hold only what this player may know.")
    ] = None,
    plugins: flags.Plugins = None,
) -> None:
    """Write the fight as one self-contained web page."""
    load_plugins(plugins or ())
    recording = load_recording(file)
    with errors_in_file(file), reporting_malformed("steps"):
        page = replay_page(recording, viewer_of(recording, player))
    write_page(out, page, inputs=[file])
