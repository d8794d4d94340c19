"""Where output goes, and how an error reads."""

import io
import json
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import ParamSpec

import typer
from rich.console import Console

from vambrace.ecs.errors import BadInput, VambraceError
from vambrace.ecs.text import printable
from vambrace.encounters.scenario.loading import Scenario, load_scenario
from vambrace.encounters.scenario.sources import Source
from vambrace.replays.format.files import SUFFIX, write_atomically
from vambrace.replays.recording import CutRecordingWarning, Recording

DIFFERENT = 1
BAD_INPUT = 2

P = ParamSpec("P")


def console() -> Console:
    """Standard output. Users' text is never read as markup."""
    output = Console(markup=False, emoji=False, highlight=False)
    if not output.is_terminal:
        output.width = 120
    return output


def say(message: object) -> None:
    """One line on standard error."""
    typer.echo(printable(str(message)), err=True)


def open_scenario(source: str, changes: Sequence[Source] = ()) -> Scenario:
    """Every command that loads a scenario tells what in it has no effect."""
    scenario = load_scenario(source, changes)
    say_ignored(source, scenario.ignored)
    return scenario


def open_scenarios(sources: Iterable[str]) -> list[Scenario]:
    return [open_scenario(source) for source in dict.fromkeys(sources)]


def say_ignored(source: object, ignored: Iterable[object]) -> None:
    for each in ignored:
        say(f"{source}: ignored: {each}")


def print_json(value: object) -> None:
    typer.echo(json.dumps(value))


def reporting_errors(command: Callable[P, None]) -> Callable[P, None]:
    @wraps(command)
    def reported(*args: P.args, **kwargs: P.kwargs) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            # A pipe on Windows has an encoding without the story's arrows.
            sys.stdout.reconfigure(encoding="utf-8")
        try:
            command(*args, **kwargs)
        except VambraceError as error:
            for each in error.errors if isinstance(error, BadInput) else [error]:
                say(each)
            raise typer.Exit(BAD_INPUT) from None

    return reported


def load_recording(path: Path) -> Recording:
    with warnings.catch_warnings(action="ignore", category=CutRecordingWarning):
        recording = Recording.load(path)
    if recording.cut:
        say(f"{path}: cut short; it holds the steps up to {len(recording) - 1}")
    return recording


@contextmanager
def writing(out: Path, inputs: Iterable[str | Path | None] = ()) -> Iterator[None]:
    """Guards the writing of an output file, which must not be one of the command's inputs."""
    try:
        if out.exists() and any(each and Path(each).resolve() == out.resolve() for each in inputs):
            raise BadInput("it would overwrite this input; choose another file", file=str(out))
        yield
    except OSError as error:
        raise BadInput(f"cannot be saved: {error.strerror}", file=str(out)) from error


def write_report(out: Path, content: bytes, inputs: Iterable[str | Path | None]) -> None:
    """Writes what is no recording, and never over one, as `--junit *.replay` would."""
    with writing(out, inputs):
        if out.suffix.lower() == SUFFIX and out.exists():
            raise BadInput("it would overwrite this recording; choose another file", file=str(out))
        write_atomically(out, [content])


def write_page(out: Path, page: str, inputs: Iterable[str | Path | None]) -> None:
    write_report(out, page.encode(), inputs)
    say(f"Open {out} in a browser")
