"""Dice for sparring. Over a few throws each roll covers its range evenly, whatever the seed."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import product
from math import prod
from zlib import crc32

from vambrace.ecs.rolling.dice import OWN_ACTION, Roll, Roller
from vambrace.ecs.rolling.notation import Dice

THROWS = 10
_MOST_LISTED = 1300
_ORDERS = (
    (4, 7, 1, 9, 2, 5, 8, 0, 6, 3),
    (8, 2, 5, 3, 9, 0, 6, 4, 1, 7),
    (1, 6, 9, 4, 0, 7, 3, 8, 5, 2),
    (6, 0, 3, 8, 5, 9, 1, 2, 7, 4),
    (3, 9, 6, 0, 7, 2, 4, 5, 8, 1),
    (7, 4, 0, 6, 3, 1, 9, 8, 2, 5),
    (2, 5, 8, 1, 6, 4, 0, 9, 3, 7),
)
"""For each roll, the tenth of its range in each throw. No order follows another, or the throws'."""
_ORDER_OF = {"damage": 0, "location": 1, "attack": 2}


class EvenDice(Roller):
    def __init__(self, actor: str) -> None:
        super().__init__(b"")
        self._actor = actor
        self.start(None)

    def start(self, throw: int | None, opening: float | None = None, luck: float = 0.5) -> None:
        """Luck runs from 0 to 1. `opening` is that of the actor's first attack roll.

        With no `throw`, the actor's other rolls have `luck`, and the rolls against it the reverse.
        """
        self._throw, self._opening, self._luck = throw, opening, luck
        self._made: dict[tuple[str, str], int] = {}
        self.rolls = []

    @contextmanager
    def aside(self) -> Iterator[None]:
        """Rolls in the block are middling, and no part of the throw."""
        kept = self._throw, self._opening, self._luck, self._made, self.rolls
        self.start(None)
        yield
        self._throw, self._opening, self._luck, self._made, self.rolls = kept

    def roll(
        self, dice: Dice, time: int, roller: str, purpose: str, cause: str, subject: str
    ) -> Roll:
        own, earlier = roller == self._actor, self._made.get((roller, purpose), 0)
        self._made[roller, purpose] = earlier + 1
        if own and purpose == "attack" and cause == OWN_ACTION and self._opening is not None:
            luck, self._opening = self._opening, None
        elif self._throw is None:
            luck = self._luck if own else 1 - self._luck
        else:
            order = _ORDER_OF.get(purpose, 3 + crc32(purpose.encode()) % 4)
            luck = _luck_in(self._throw, order + 3 * earlier + (not own))
        faces = _faces(dice, luck)
        roll = Roll((time, roller, purpose, cause, subject, earlier), faces, dice.total(faces))
        self.rolls.append(roll)
        return roll


def _luck_in(throw: int, order: int) -> float:
    """Each further batch of throws pairs the rolls anew. Only the first order stays as it is."""
    batch, place = divmod(throw, THROWS)
    tenth = _ORDERS[order % len(_ORDERS)][(place + batch * order) % THROWS]
    # Both halves of a tenth, or a d20 would show only even numbers.
    return (tenth + 0.25 + (place + batch) % 2 / 2) / THROWS


def _faces(dice: Dice, luck: float) -> list[int]:
    throws = _ranked(dice)
    return throws[int(luck * len(throws))]


@lru_cache(256)
def _ranked(dice: Dice) -> list[list[int]]:
    """Equally likely throws, from the worst to the best."""
    if prod(dice.sides) <= _MOST_LISTED:
        throws = [list(each) for each in product(*(range(1, side + 1) for side in dice.sides))]
    else:
        roller = Roller(b"")
        throws = [roller.roll(dice, time, "", "", "", "").faces for time in range(100)]
    return sorted(throws, key=dice.total)


@lru_cache(1024)
def chance_of(dice: str, least: int) -> float:
    """That the dice show `least` or more. Their best throw always does, and their worst never."""
    parsed = Dice(dice)
    throws = _ranked(parsed)
    enough = sum(parsed.total(each) >= least for each in throws)
    return max(1, min(enough, len(throws) - 1)) / len(throws)
