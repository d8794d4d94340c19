"""Gathers one message's words and rolls, and makes its entries."""

import math
from dataclasses import dataclass, field
from datetime import datetime

from msgspec.structs import replace

from vambrace.replays.logs.chat.formulas import HAS_DICE, Formula, Unreadable, with_stored_dice
from vambrace.replays.logs.chat.rolls import Entry, LoggedDice, LoggedRoll, Remark, Unread

MAX_WORDS = 1000
_SEPARATORS = " :;,|-=>*`\u2014\u2192"


def tidy(words: str) -> str:
    return " ".join(words.split()).strip(_SEPARATORS)[:MAX_WORDS]


@dataclass(slots=True)
class Message:
    number: int
    line: int
    speaker: str = ""
    time: datetime | None = None
    whisper: bool = False
    round: int | None = None
    shares_line: bool = False
    _shown_again: frozenset[tuple[str, int]] = frozenset()
    _words: list[str] = field(default_factory=list)
    _found: list[LoggedRoll | Unread] = field(default_factory=list)

    @property
    def place(self) -> str:
        return f"line {self.line}" + (f", message {self.number}" if self.shares_line else "")

    def expect_repeats(self) -> None:
        """A card shows its message's rolls again in its text: those are not further rolls."""
        self._shown_again = frozenset(
            (each.formula.replace(" ", ""), each.total)
            for each in self._found
            if isinstance(each, LoggedRoll)
        )

    def say(self, words: str) -> None:
        self._words.append(words)

    def roll(
        self, text: str, formula: Formula, dice: tuple[LoggedDice, ...], total: int, label: str = ""
    ) -> None:
        if (text.strip().replace(" ", ""), total) in self._shown_again:
            return
        roll = LoggedRoll(
            line=self.line,
            place=self.place,
            formula=text.strip(),
            dice=dice,
            bonus=formula.bonus,
            total=total,
            speaker=self.speaker,
            time=self.time,
            label=tidy(label),
            tags=formula.tags,
            message=self.number,
            round=self.round,
            whisper=self.whisper,
        )
        self._found.append(roll)

    def stored_roll(self, text: str, dice: list[LoggedDice], total: float, label: str) -> None:
        """A roll that a program stored with its dice. One with no dice is only a number."""
        try:
            if not dice and not HAS_DICE.search(text):
                self.say(f"{total:g}")
            elif not abs(total) < 1e9:
                raise Unreadable("its total is too large")
            else:
                formula = with_stored_dice(text, dice)
                self.roll(text, formula, formula.dice, math.floor(total), label)
        except Unreadable as error:
            self.cannot_read(text, error)

    @property
    def has_rolls(self) -> bool:
        return bool(self._found)

    def cannot_read(self, text: str, cause: object) -> None:
        unread = Unread(
            line=self.line,
            place=self.place,
            text=" ".join(text.split())[:MAX_WORDS],
            cause=str(cause),
            speaker=self.speaker,
            time=self.time,
            message=self.number,
        )
        self._found.append(unread)

    def entries(self) -> list[Entry]:
        words = tidy(" ".join(self._words))
        if self._found or not words:
            return [replace(e, words=words) if type(e) is LoggedRoll else e for e in self._found]
        remark = Remark(
            line=self.line,
            place=self.place,
            words=words,
            speaker=self.speaker,
            time=self.time,
            message=self.number,
        )
        return [remark]
