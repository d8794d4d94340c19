"""Moves, the openings that they give, falls and loads."""

from vambrace.components.commands import Flee, Move, OpenDoor
from vambrace.components.events import Interrupted
from vambrace.systems.gravity.hooks import (
    CAPACITY,
    FALL,
    FALL_ALLOWED,
    LOAD_CHANGED,
    Alight,
    Falling,
    Load,
    Reweigh,
)
from vambrace.systems.movement.forced import push
from vambrace.systems.movement.hooks import (
    GAIT,
    GOING,
    MOVE_ALLOWED,
    MOVE_ENDED,
    MOVE_PLANNED,
    MOVE_STARTED,
    OWN_SPEED,
    PASSAGE,
    PROVOKED,
    SPEED,
    SQUARE_ENTERED,
    TAKEN_ALONG,
    THREAT_ALLOWED,
    Going,
    Journey,
    Provocation,
    Threat,
)
from vambrace.systems.movement.planning import new_journey, pay_for, route, speed_of, walking_range
from vambrace.systems.movement.routes import Router, going_of
from vambrace.systems.movement.space import provoke

__all__ = [
    "CAPACITY",
    "FALL",
    "FALL_ALLOWED",
    "GAIT",
    "GOING",
    "LOAD_CHANGED",
    "MOVE_ALLOWED",
    "MOVE_ENDED",
    "MOVE_PLANNED",
    "MOVE_STARTED",
    "OWN_SPEED",
    "PASSAGE",
    "PROVOKED",
    "SPEED",
    "SQUARE_ENTERED",
    "TAKEN_ALONG",
    "THREAT_ALLOWED",
    "Alight",
    "Falling",
    "Flee",
    "Going",
    "Interrupted",
    "Journey",
    "Load",
    "Move",
    "OpenDoor",
    "Provocation",
    "Reweigh",
    "Router",
    "Threat",
    "going_of",
    "new_journey",
    "pay_for",
    "provoke",
    "push",
    "route",
    "speed_of",
    "walking_range",
]
