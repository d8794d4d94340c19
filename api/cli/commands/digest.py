"""`vambrace digest`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo

from vambrace.cli.terminal import load_recording, say, write_report
from vambrace.ecs.text import printable
from vambrace.formats.measures import counted
from vambrace.replays.digest import digest_beside
from vambrace.replays.format.files import find_recordings


def digest(
    paths: Annotated[list[Path], Argument(help="Recordings, or folders of .replay files.")],
    write: Annotated[
        bool, Option("--write", help="Write each as NAME.digest, beside its recording.")
    ] = False,
) -> None:
    """Print recordings as short text, so that a change to one can be read in a diff."""
    files = find_recordings(paths)
    for file in files:
        text = load_recording(file).digest()
        if write:
            write_report(digest_beside(file), text.encode(), [file])
        else:
            echo(f"==> {printable(str(file))} <==\n{text}" if len(files) > 1 else text, nl=False)
    if write:
        say(f"Wrote {counted(len(files), 'digest')}")
