"""`vambrace view`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from vambrace.cli import flags
from vambrace.cli.terminal import load_recording, write_page
from vambrace.ecs.errors import BadInput, errors_in_file
from vambrace.encounters.views.visibility import GM
from vambrace.plugins import load_plugins
from vambrace.replays.format.restoring import reporting_malformed
from vambrace.replays.recording import Export, Recording
from vambrace.viewer.pages import replay_page
from vambrace.viewer.pictures import Picture, read_picture


def view(
    file: Annotated[Path, Argument(help="A recording.")],
    out: Annotated[Path, Option(metavar="PAGE.html", help="Write the page here.")],
    player: Annotated[
        str | None, Option("--as", metavar="PLAYER", help="Hold only what this player may know.")
    ] = None,
    map_file: Annotated[
        Path | None,
        Option("--map", metavar="FILE", help="Draw the picture of this Universal VTT map."),
    ] = None,
    plugins: flags.Plugins = None,
) -> None:
    """Write the fight as one self-contained web page."""
    load_plugins(plugins or ())
    recording = load_recording(file)
    picture = _picture_for(recording, map_file) if map_file else None
    with errors_in_file(file), reporting_malformed("steps"):
        page = replay_page(recording, flags.viewer_of(recording, player), picture)
    write_page(out, page, inputs=[file, map_file] if map_file else [file])


def _picture_for(recording: Recording, map_file: Path) -> Picture:
    if isinstance(recording, Export):
        raise BadInput(
            "an export has no shade to cover a picture; use --as on the recording", "--map"
        )
    own = recording.playback().view(GM)["map"]
    with errors_in_file(map_file):
        if (picture := read_picture(map_file)) is None:
            raise BadInput("it has no picture")
        # A scenario may widen an imported map.
        width, height = round(picture.width, 2), round(picture.height, 2)
        if own is None or own["width"] < width or own["height"] < height:
            size = f"{width:g} by {height:g} squares"
            raise BadInput(f"it is {size}, and does not fit the map on which the fight began")
    return picture
