"""Every failure as a client is told of it, and as it is logged."""

from traceback import extract_tb
from typing import Any

import structlog
from msgspec import Struct
from sqlalchemy.exc import SQLAlchemyError

from vambrace.ecs.errors import BadInput, Rejected
from vambrace.replays.storage.stored_rules import RulesChanged

# Unlike all else that we log, a failure shows even if the host has not configured structlog.
log = structlog.get_logger("vambrace.server")

_ILLEGAL_NOW = 409
_STATUS = {
    "bad-message": 400,
    "bad-command": 400,
    "bad-cursor": 400,
    "bad-input": 400,
    "too-deep": 400,
    "unauthorized": 401,
    "gm-only": 403,
    "service-only": 403,
    "not-yours": 403,
    "unknown-fight": 404,
    "unknown-seat": 404,
    "too-large": 413,
    "too-frequent": 429,
    "internal": 500,
    "rules-changed": 500,
    "unavailable": 503,
}


class Fault(Struct, frozen=True):
    reason: str
    place: str


class Failure(Struct, frozen=True, omit_defaults=True):
    """`code` is stable, and `reason` is for people."""

    code: str
    reason: str
    rule: str | None = None
    place: str | None = None
    others: list[Fault] = []
    """Whatever else is wrong with a scenario."""
    faults: list[Fault] = []
    template: str | None = None
    params: dict[str, Any] = {}
    names: dict[str, str] = {}

    @property
    def status(self) -> int:
        return _STATUS.get(self.code, _ILLEGAL_NOW)


def unknown_fight() -> Rejected:
    return Rejected("unknown-fight", "there is no such fight")


def failure_of(error: Exception, fight: str | None) -> Failure:
    if isinstance(error, Rejected):
        return Failure(**error.wire())
    if isinstance(error, RulesChanged):
        rule = error.place or None
        log.error("rules-changed", encounter=fight, rule=rule, cause=error.cause)
        return Failure("rules-changed", f"the fight can be viewed, but not played: {error}", rule)
    # A client brings a scenario only to make a fight. Any other bad input is what we stored.
    if isinstance(error, BadInput) and fight is None:
        others = [Fault(each.cause, each.place) for each in error.errors[1:]]
        return Failure("bad-input", error.cause, place=error.place or None, others=others)
    log_fault(error, fight)
    if isinstance(error, SQLAlchemyError):
        return Failure("unavailable", "the database failed; send it again with the same id")
    return Failure("internal", "the server failed; its log says where")


def log_fault(error: Exception, fight: str | None) -> None:
    # An exception's text may quote a seed, a token or a hidden combatant.
    frames = [f"{frame.filename}:{frame.lineno}" for frame in extract_tb(error.__traceback__)]
    kind = type(getattr(error, "orig", None) or error).__name__
    log.error("failed", encounter=fight, error=kind, at=frames[-5:])
