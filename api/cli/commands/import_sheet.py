"""`vambrace import-sheet`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo

from vambrace.cli import flags
from vambrace.cli.terminal import say_ignored, write_report
from vambrace.ecs.errors import Errors, errors_in_file
from vambrace.encounters.scenario.sources import load_ruleset
from vambrace.formats.files import read_text
from vambrace.plugins import load_plugins

_RULES_HELP = "The rules to write them for. By default, each block's own game."


def import_sheet(
    file: Annotated[Path, Argument(help="A text file of d20 3.5 or d20 Modern stat blocks.")],
    rules: Annotated[str | None, Option(metavar="PRESET-OR-FILE", help=_RULES_HELP)] = None,
    out: Annotated[Path | None, Option(metavar="FILE.toml", help="Write it here.")] = None,
    plugins: flags.Plugins = None,
) -> None:
    """Write pasted stat blocks as TOML templates. A bad block is named, and left out."""
    # The other commands start sooner without the reader's patterns.
    from vambrace.encounters.scenario.stat_blocks.importing import as_toml, import_blocks

    load_plugins(plugins or ())
    load_ruleset(rules or ())
    errors = Errors()
    with errors_in_file(file):
        templates, ignored = import_blocks(read_text(file), rules, errors)
        if templates and out is None:
            echo(as_toml(templates), nl=False)
        elif templates and out is not None:
            write_report(out, as_toml(templates).encode(), inputs=[file])
        say_ignored(file, ignored)
        errors.raise_any()
