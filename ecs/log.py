"""Structured events for the host's structlog. Until the host configures it, there are none.

Events hold names from the code, counts and the host's own ids. They never hold a seed, a token,
dice, a combatant's name or numbers, or the text of an error, which can quote any of those.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from structlog.typing import FilteringBoundLogger

_muted = ContextVar("vambrace.muted", default=False)


def logger(name: str = "vambrace") -> "FilteringBoundLogger | None":
    """None if nobody listens, so that the caller need not even gather an event's fields."""
    if "structlog" not in sys.modules:
        return None
    import structlog

    if not structlog.is_configured() or _muted.get():
        return None
    return _lazy_logger(name)


@cache
def _lazy_logger(name: str) -> "FilteringBoundLogger":
    """It follows structlog's settings, unless they ask for `cache_logger_on_first_use`."""
    import structlog

    log: FilteringBoundLogger = structlog.get_logger(name)
    return log


@contextmanager
def muted() -> Iterator[None]:
    """For work that may be done in another process, where the host's logging does not reach.

    Its results are logged as they come back, so the log is the same whatever the workers.
    """
    token = _muted.set(True)
    try:
        yield
    finally:
        _muted.reset(token)


def log_to_standard_error(verbose: bool) -> None:
    """JSON lines, for our own commands. A library call never configures the host's logging."""
    import logging

    import structlog

    structlog.configure(
        processors=[
            structlog.contextvars.merge_contextvars,
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper("iso"),
            structlog.processors.JSONRenderer(),
        ],
        wrapper_class=structlog.make_filtering_bound_logger(
            logging.DEBUG if verbose else logging.INFO
        ),
        logger_factory=structlog.WriteLoggerFactory(sys.stderr),
    )
