"""What every reader of a chat log gives: its rolls as they were logged."""

from collections.abc import Callable
from datetime import datetime

import msgspec

Progress = Callable[[int, int], None]
"""Told how much of a file is read, and how much there is."""


class LoggedDice(msgspec.Struct, frozen=True, gc=False):
    """One term of a formula, such as `3d6[sneak]`, with as much of its result as the log has."""

    count: int
    """As the formula has it: 2 for `2d20kh1`."""
    sides: int
    faces: tuple[int, ...] = ()
    """The faces that count. Empty where the log has only their sum."""
    sum: int | None = None
    """None where the log has only the whole roll's total, and that does not tell."""
    sign: int = 1
    label: str = ""
    dropped: tuple[int, ...] = ()
    """Faces that were rolled and not kept."""


class LoggedRoll(msgspec.Struct, frozen=True, kw_only=True, gc=False):
    """One roll. Its faces need not add up to its total: both are as logged."""

    line: int
    place: str
    """For messages: "line 12", or "line 1, message 40" where a line holds many."""
    formula: str
    dice: tuple[LoggedDice, ...]
    bonus: int | None
    """The sum of the formula's plain numbers. None if it is more than a sum, as `(1d8+3)*2` is."""
    total: int
    speaker: str = ""
    time: datetime | None = None
    label: str = ""
    """The words that belong to this roll alone: "Greatclub vs Brom", "damage"."""
    words: str = ""
    """All the words of its message, without the rolls."""
    tags: tuple[str, ...] = ()
    """The labels in its formula: "base" and "flank" of `1d20+7[base]+2[flank]`."""
    message: int = 0
    """The same for the rolls of one message."""
    round: int | None = None
    """From the last heading such as "Round 2"."""
    whisper: bool = False


class Remark(msgspec.Struct, frozen=True, kw_only=True, gc=False):
    """A message with no roll."""

    line: int
    place: str
    words: str
    speaker: str = ""
    time: datetime | None = None
    message: int = 0


class Unread(msgspec.Struct, frozen=True, kw_only=True, gc=False):
    """What looks like a roll and cannot be read. Whoever uses the log must show it."""

    line: int
    place: str
    text: str
    cause: str
    speaker: str = ""
    time: datetime | None = None
    message: int = 0


Entry = LoggedRoll | Remark | Unread


class ChatLog(msgspec.Struct, frozen=True):
    file: str
    kind: str
    entries: list[Entry]
    """In the order of play."""
    unsure_date: str = ""
    """A date such as 01/02/2026, if nothing in the log says which number is the day."""

    @property
    def rolls(self) -> list[LoggedRoll]:
        return [entry for entry in self.entries if isinstance(entry, LoggedRoll)]

    @property
    def unread(self) -> list[Unread]:
        return [entry for entry in self.entries if isinstance(entry, Unread)]
