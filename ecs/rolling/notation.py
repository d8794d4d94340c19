"""Dice notation: sums of `NdM` and numbers, `d%`, and keep highest or lowest (`4d6kh3`)."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from vambrace.ecs.errors import quoted

MAX_DICE = 1000
MAX_SIDES = 1000
MAX_LENGTH = 100
MAX_BONUS = 999_999

_TERM = re.compile(r"([+-])(?:(\d*)d(\d+|%)(?:k([hl]?)(\d*))?|(\d{1,6}))", re.ASCII)
_EXAMPLES = "write dice like 2d6+1, d% or 4d6kh3"
_TOO_LONG = f"dice notation is limited to {MAX_LENGTH} characters"


class Term(NamedTuple):
    number: int
    sides: int
    keep: int = 0
    """How many dice count: the highest if positive, the lowest if negative, all if 0."""
    sign: int = 1

    def __str__(self) -> str:
        kept = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        return f"{'+' if self.sign > 0 else '-'}{self.number}d{self.sides}{kept}"

    def total(self, faces: Sequence[int]) -> int:
        if self.keep:
            faces = sorted(faces, reverse=self.keep > 0)[: abs(self.keep)]
        return self.sign * sum(faces)


class Dice:
    """A dice expression. `Dice("2d6+1")` raises ValueError, with the cause, on bad notation."""

    __slots__ = ("_plain", "bonus", "sides", "terms", "text")

    def __init__(self, notation: str) -> None:
        self.terms, self.bonus = _parse(notation)
        self.sides = [term.sides for term in self.terms for _ in range(term.number)]
        """The size of each die, in the order in which they are rolled."""
        self.text = _format(self.terms, self.bonus)
        # The text is what is stored, so it must be fit to read again.
        if len(self.text) > MAX_LENGTH:
            raise ValueError(_TOO_LONG)
        self._plain = all(term.sign > 0 and not term.keep for term in self.terms)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Dice({self.text!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Dice) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def total(self, faces: Sequence[int]) -> int:
        if self._plain:
            return sum(faces) + self.bonus
        total, start = self.bonus, 0
        for term in self.terms:
            total += term.total(faces[start : start + term.number])
            start += term.number
        return total

    @property
    def maximum(self) -> int:
        best = [t.sides if t.sign > 0 else 1 for t in self.terms for _ in range(t.number)]
        return self.total(best)

    def changed_to(self, notation: str) -> Dice:
        """What a rule makes of these dice, or these as they are if that is past a roll's limits."""
        try:
            return Dice(notation)
        except ValueError:
            return self

    def times(self, factor: int) -> Dice:
        """These dice rolled `factor` times and added, up to the most that one roll may have."""
        factor = min(factor, MAX_DICE // max(1, len(self.sides)))
        factor = min(factor, MAX_BONUS // max(1, abs(self.bonus)))
        pooled = [t._replace(number=t.number * factor, keep=t.keep * factor) for t in self.terms]
        # Each roll keeps its own best dice, as far as the notation has room to say so.
        apart = [
            each
            for term, pool in zip(self.terms, pooled, strict=True)
            for each in ([term] * factor if term.keep else [pool])
        ]
        text = _format(apart if factor > 0 else (), self.bonus * factor)
        if len(text) > MAX_LENGTH:
            text = _format(pooled, self.bonus * factor)
        return Dice(text) if len(text) <= MAX_LENGTH else self.times(factor // 2)


def _format(terms: Sequence[Term], bonus: int) -> str:
    number = f"{bonus:+}" if bonus or not terms else ""
    return ("".join(map(str, terms)) + number).removeprefix("+")


def _parse(notation: str) -> tuple[tuple[Term, ...], int]:
    if len(notation) > MAX_LENGTH:
        raise ValueError(_TOO_LONG)
    text = re.sub(r"\s*([+-])\s*", r"\1", notation.strip().lower().replace("\N{MINUS SIGN}", "-"))
    text = text if text.startswith(("+", "-")) else f"+{text}"
    matches = list(_TERM.finditer(text))
    if "".join(match[0] for match in matches) != text:
        raise ValueError(f"bad dice {quoted(notation)}; {_EXAMPLES}")
    terms = tuple(_term(match, notation) for match in matches if match[3])
    if sum(term.number for term in terms) > MAX_DICE:
        raise ValueError(f"bad dice {quoted(notation)}; one roll has at most {MAX_DICE} dice")
    bonus = sum(int(match[1] + match[6]) for match in matches if match[6])
    if abs(bonus) > MAX_BONUS:
        raise ValueError(f"bad dice {quoted(notation)}; its numbers add up to over {MAX_BONUS:,}")
    return terms, bonus


def _term(match: re.Match[str], notation: str) -> Term:
    sign, number, sides, end, keep, _ = match.groups()
    term = Term(int(number or 1), 100 if sides == "%" else int(sides), sign=int(f"{sign}1"))
    if term.number < 1 or not 1 <= term.sides <= MAX_SIDES:
        raise ValueError(
            f"bad dice {quoted(notation)}; roll 1 or more dice of 1 to {MAX_SIDES} sides"
        )
    if end is None:
        return term
    kept = int(keep or 1)
    if not 1 <= kept <= term.number:
        raise ValueError(f"bad dice {quoted(notation)}; cannot keep {kept} of {term.number}")
    return term._replace(keep=-kept if end == "l" else kept)
