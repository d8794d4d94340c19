"""Keyed dice: a roll is a hash of the seed and of what it is for, so no roll moves another."""

from bisect import bisect_left, insort
from collections.abc import Iterable, Mapping, Sequence
from hashlib import blake2b
from struct import Struct as Layout

from msgspec import Struct
from msgspec.msgpack import encode

from vambrace.ecs.errors import Rejected
from vambrace.ecs.rolling.notation import Dice

RollKey = tuple[int, str, str, str, str, int]
"""Game time, roller, purpose, cause, subject, and how many such rolls came before."""

OWN_ACTION = "action"
_VERSION = b"vambrace-dice-1"
_WORD, _WORDS = Layout(">I"), Layout(">16I")


class Roll(Struct, frozen=True, gc=False, array_like=True):
    key: RollKey
    faces: list[int]
    total: int
    given: int = 0
    """How many of the faces, from the first, were rolled at the table."""


class GivenFaces:
    """The faces that a command carries, by `purpose` or `roller.purpose`."""

    def __init__(self, faces: Mapping[str, Sequence[int]], principal: str) -> None:
        self.left = {label: list(each) for label, each in faces.items()}
        self._principal = principal

    def label_for(self, key: RollKey) -> str:
        _, roller, purpose, cause, _, _ = key
        label = f"{roller}.{purpose}"
        bare = not self.left.get(label) and roller == self._principal and cause == OWN_ACTION
        return purpose if bare else label

    def take(self, key: RollKey, sides: Sequence[int]) -> list[int]:
        label = self.label_for(key)
        queue = self.left.get(label, [])
        faces = queue[: len(sides)]
        del queue[: len(sides)]
        for face, die in zip(faces, sides, strict=False):
            if not 1 <= face <= die:
                raise Rejected("impossible-face", f"dice.{label}: a d{die} cannot show {face}")
        return faces

    def unused(self) -> dict[str, list[int]]:
        return {label: faces for label, faces in self.left.items() if faces}


class Roller:
    def __init__(self, seed: bytes) -> None:
        self._keyed = blake2b(_VERSION, key=blake2b(seed).digest())
        # Grouped by game time, so that a snapshot need not scan the whole fight's rolls.
        self._spent: dict[int, set[RollKey]] = {}
        self._times: list[int] = []
        self.rolls: list[Roll] = []
        """The rolls of the command in progress."""
        self.given: GivenFaces | None = None
        self.pinned: Mapping[RollKey, Roll] = {}
        """The rolls that a paused command has shown, which come up the same when it goes on."""

    def roll(
        self, dice: Dice, time: int, roller: str, purpose: str, cause: str, subject: str
    ) -> Roll:
        key = (time, roller, purpose, cause, subject, 0)
        spent = self._spent.get(time) or self._spent_at(time)
        while key in spent:
            key = (time, roller, purpose, cause, subject, key[5] + 1)
        faces, given = self._seeded_faces(key, dice.sides), 0
        if self.pinned and key in self.pinned:
            # The seed reproduces its own faces, scaled if the die has changed.
            earlier = self.pinned[key]
            for face, die in zip(earlier.faces[: earlier.given], dice.sides, strict=False):
                faces[given] = min(face, die)
                given += 1
        elif self.given:
            at_the_table = self.given.take(key, dice.sides)
            given = len(at_the_table)
            faces[:given] = at_the_table
        roll = Roll(key, faces, dice.total(faces), given)
        spent.add(key)
        self.rolls.append(roll)
        return roll

    def spend(self, rolls: Iterable[Roll]) -> None:
        """Count `rolls` as made, so that the next with the same purpose differs."""
        self.spend_keys(roll.key for roll in rolls)

    def spend_keys(self, keys: Iterable[RollKey]) -> None:
        for key in keys:
            self._spent_at(key[0]).add(key)

    def _spent_at(self, time: int) -> set[RollKey]:
        if time not in self._spent:
            self._spent[time] = set()
            insort(self._times, time)
        return self._spent[time]

    def spent_since(self, time: int) -> list[RollKey]:
        times = self._times[bisect_left(self._times, time) :]
        return [key for each in times for key in sorted(self._spent[each])]

    def forget_before(self, time: int) -> None:
        self._times = self._times[bisect_left(self._times, time) :]
        self._spent = {each: self._spent[each] for each in self._times}

    def release(self, rolls: Iterable[Roll]) -> None:
        """Count `rolls` as never made, so that they come up the same again."""
        for roll in rolls:
            self._spent_at(roll.key[0]).discard(roll.key)

    def _seeded_faces(self, key: tuple[int | str, ...], sides: list[int]) -> list[int]:
        hasher = self._keyed.copy()
        hasher.update(encode(key))
        digest = hasher.digest()
        # Scaled, not modulo: a d6 that a rule change turns into a d8 still rolls high or low.
        if len(sides) == 1:
            return [(_WORD.unpack_from(digest)[0] * sides[0] >> 32) + 1]
        words = _WORDS.unpack(digest)
        faces = [(word * die >> 32) + 1 for word, die in zip(words, sides, strict=False)]
        if len(sides) > len(words):
            faces += self._seeded_faces((*key, 0), sides[len(words) :])
        return faces
