"""`vambrace verify`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, echo

from vambrace.cli import flags
from vambrace.cli.terminal import BAD_INPUT, DIFFERENT, load_recording, print_json, say
from vambrace.ecs.errors import BadInput
from vambrace.ecs.text import printable
from vambrace.formats.measures import counted
from vambrace.plugins import load_plugins

_EXIT_CODES = {"same": 0, "different": DIFFERENT, "cut": BAD_INPUT, "unreadable": BAD_INPUT}


def verify(
    files: Annotated[list[Path], Argument(help="Recordings.")],
    plugins: flags.Plugins = None,
    as_json: flags.AsJson = False,
) -> None:
    """Run recordings again under their own frozen rules. Each must match exactly."""
    load_plugins(plugins or ())
    results = []
    for file in files:
        verdict, detail = _verdict(file)
        results.append({"file": str(file), "verdict": verdict, "detail": detail})
        if verdict == "unreadable":
            say(detail)
        elif not as_json:
            echo(printable(f"{file}: {verdict} ({detail})"))
    if as_json:
        print_json(results)
    raise Exit(max(_EXIT_CODES[result["verdict"]] for result in results))


def _verdict(file: Path) -> tuple[str, str]:
    try:
        recording = load_recording(file)
        difference = recording.verify()
    except BadInput as error:
        return "unreadable", str(error)
    if difference:
        return "different", str(difference)
    return "cut" if recording.cut else "same", counted(
        len(recording.steps), "step matches", "steps match"
    )
