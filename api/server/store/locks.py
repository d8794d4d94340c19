"""Waiting for a fight that another transaction has locked, with no thread or connection held."""

import asyncio
from collections.abc import Awaitable, Callable
from time import monotonic
from typing import TypeVar

from vambrace.ecs.errors import Rejected

T = TypeVar("T")

LOCK_SECONDS = 30
_FIRST_PAUSE, _LONGEST_PAUSE = 0.002, 0.25


class Locked(Exception):
    """Nothing was written, since another transaction holds these fights."""

    def __init__(self, fights: set[str]) -> None:
        super().__init__(fights)
        self.fights = fights


async def once_unlocked(write: Callable[[], Awaitable[T]]) -> T:
    deadline, pause = monotonic() + LOCK_SECONDS, _FIRST_PAUSE
    while monotonic() < deadline:
        try:
            return await write()
        except Locked:
            await asyncio.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE)
    raise Rejected("unavailable", "the fight is locked in the database; send it again")
