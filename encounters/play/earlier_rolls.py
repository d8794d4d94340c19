"""The dice of a command's earlier run, for when it is sent again."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterable

from vambrace.ecs.rolling.dice import Roll, RollKey


class EarlierRolls:
    """Hands each roll out once, to the next that is for the same thing.

    Not by key, which a change before it can move, nor by its place among all the rolls.
    """

    def __init__(
        self,
        rolls: Iterable[Roll],
        *,
        any_subject: bool = False,
        keep_seeded: bool = False,
        corrected: Collection[str] = (),
    ) -> None:
        """With `any_subject`, a face stands against another target too. With `keep_seeded`, so do
        the seed's faces at another time. For the `corrected` purposes, a command's own faces win.
        """
        self.corrected = corrected
        self._keep_seeded = keep_seeded
        self._alike = slice(1, 4 if any_subject else 5)
        self._waiting: dict[object, deque[Roll]] = defaultdict(deque)
        for roll in rolls:
            self._waiting[roll.key[self._alike]].append(roll)

    def take(self, key: RollKey) -> list[int] | None:
        """The faces to put back: none if the seed is to roll, and None if the roll is new."""
        waiting = self._waiting.get(key[self._alike])
        if not waiting:
            return None
        roll = waiting.popleft()
        # The seed repeats a roll only at the same game time, and after as many rolls like it.
        return roll.faces if self._keep_seeded and roll.key != key else roll.faces[: roll.given]
