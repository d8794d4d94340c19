"""`--verbose`, which every command takes, before or after its name."""

from collections.abc import Callable
from functools import wraps
from inspect import Parameter, signature
from typing import Annotated

from typer import Context, Option

from vambrace.ecs.log import log_to_standard_error


def _start_logging(context: Context, verbose: bool) -> None:
    if verbose:
        import structlog

        log_to_standard_error(verbose=True)
        context.call_on_close(structlog.reset_defaults)


Verbose = Annotated[
    bool,
    Option("--verbose", "-v", callback=_start_logging, help="Log JSON lines to standard error."),
]


def with_verbose(command: Callable[..., None]) -> Callable[..., None]:
    @wraps(command)
    def accepting(verbose: bool, **arguments: object) -> None:
        command(**arguments)

    # Typer reads a command's options from its signature.
    own = signature(command)
    option = Parameter("verbose", Parameter.KEYWORD_ONLY, default=False, annotation=Verbose)
    vars(accepting)["__signature__"] = own.replace(parameters=[*own.parameters.values(), option])
    return accepting
