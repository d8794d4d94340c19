"""The `vambrace` command."""

import gc
from collections.abc import Callable
from typing import Any

import typer

from vambrace.cli.commands.audit import audit
from vambrace.cli.commands.carry import carry
from vambrace.cli.commands.check import check
from vambrace.cli.commands.coverage import coverage
from vambrace.cli.commands.digest import digest
from vambrace.cli.commands.export import export
from vambrace.cli.commands.import_log import import_log
from vambrace.cli.commands.import_sheet import import_sheet
from vambrace.cli.commands.replay import replay
from vambrace.cli.commands.rules import rules
from vambrace.cli.commands.run import run
from vambrace.cli.commands.schema import schema
from vambrace.cli.commands.serve import serve
from vambrace.cli.commands.simulate import simulate
from vambrace.cli.commands.verify import verify
from vambrace.cli.commands.view import view
from vambrace.cli.terminal import reporting_errors
from vambrace.cli.verbose import Verbose, with_verbose


class _Program(typer.Typer):
    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        # The process is ours. At its usual pace, the collector takes a fifth of a short command.
        gc.freeze()
        gc.set_threshold(50_000, 10, 10)
        try:
            return super().__call__(*args, **kwargs)
        finally:
            # Python would go over everything again as it exits.
            gc.freeze()


app = _Program(
    help="A deterministic tabletop combat engine. Exit 0 is fine, 1 is different, 2 is bad input.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


@app.callback()
def _before_any_command(verbose: Verbose = False) -> None:
    pass


_COMMANDS: tuple[Callable[..., None], ...] = (
    run,
    replay,
    view,
    verify,
    check,
    coverage,
    simulate,
    export,
    digest,
    carry,
    audit,
    import_log,
    import_sheet,
    rules,
    serve,
    schema,
)
for command in _COMMANDS:
    app.command()(with_verbose(reporting_errors(command)))
