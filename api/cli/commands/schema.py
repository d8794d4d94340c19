"""`vambrace schema`."""

import json
from typing import Annotated

from typer import Argument, echo

from vambrace.cli import flags
from vambrace.plugins import load_plugins
from vambrace.schemas import SCHEMAS, json_schema

_NAME_HELP = f"One of {', '.join(SCHEMAS)}. With none, all of them by name."


def schema(
    name: Annotated[str | None, Argument(help=_NAME_HELP, show_default=False)] = None,
    plugins: flags.Plugins = None,
) -> None:
    """Print the JSON Schema of a kind of file or message."""
    load_plugins(plugins or ())
    found = json_schema(name) if name else {each: json_schema(each) for each in SCHEMAS}
    echo(json.dumps(found, indent=1))
