"""Reads a logged formula, and finds its faces in the working that follows it."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from vambrace.ecs.errors import quoted
from vambrace.replays.logs.chat.rolls import LoggedDice

MAX_FORMULA = 1000
_MODIFIERS = r"(?:(?:k[hl]?|d[hl]|d(?=\d)|c[sf]|r[or]?|xo?|min?|max?|e|!+p?)[<>=]{0,2}\d{0,4})*+"
DICE = rf"(?<![^\W_])\d{{0,4}}d(?:\d{{1,4}}|%){_MODIFIERS}(?![^\W_])"
"""A pattern for one term of dice, with what it keeps, rerolls or marks."""
HAS_DICE = re.compile(DICE, re.IGNORECASE)
TAG = r"(?: ?\[[^\W\d_][^\[\]=]{0,60}\])"
_TERM = rf"(?:{DICE}|\d{{1,9}}+(?!\w)){TAG}?+"
_SUM = rf"{_TERM}(?: *+(?:[-+] *+)?[-+*/] *+(?:{_TERM}|\( *+-?{_TERM} *+\))){{0,100}}+"
FORMULA = rf"(?=\(?(?:\d{{1,9}}\+)?{DICE})(?:\({_SUM}\)(?: *+[-+*/] *+{_SUM})?+|{_SUM})"
"""A pattern for a formula among words."""
_TOKEN = re.compile(
    rf"\s*+(?:(?P<dice>{DICE})|(?P<number>\d{{1,9}}(?:\.\d+)?)|\[(?P<tag>[^\[\]]*+)\]"
    r"|(?P<sign>[-+])|(?P<open>[({])|(?P<close>[)}])"
    r"|(?P<other>[*/,%×]|floor|ceil|round|abs|max|min|(?<=\})k[hl]?\d*))",  # noqa: RUF001
    re.IGNORECASE,
)
_PARTS = re.compile(r"(\d*)d(\d+|%)(.*)")
_KEEPS = re.compile(r"(kh|kl|k|dh|dl|d)(\d*)")
_CHANGES_COUNT = re.compile(r"[!re]|(?<!a)x")
_BRACKETED = re.compile(r"[(\[]([^()\[\]]*+)[)\]]")
_NUMBER = re.compile(r"\d{1,9}")
_LABEL = re.compile(r"\[[^\[\]a-z]*+[a-z][^\[\]]*+\]", re.IGNORECASE)
_STRUCK = re.compile(r"~~[^~]*+~~")


class Unreadable(ValueError):
    """Why a roll cannot be read."""


class Formula(NamedTuple):
    terms: tuple[LoggedDice | int, ...]
    dice: tuple[LoggedDice, ...]
    modifiers: tuple[str, ...]
    """What follows each term of dice: "kh1"."""
    bonus: int | None
    tags: tuple[str, ...]


def plain_signs(text: str) -> str:
    """Word processors and forums put in their own minus signs and spaces."""
    return text.replace("\u2212", "-").replace("\u2013", "-").replace("\xa0", " ")


@lru_cache(maxsize=1024)
def read_formula(text: str) -> Formula:
    if len(text) > MAX_FORMULA:
        raise Unreadable(f"the formula is longer than the limit of {MAX_FORMULA:,} characters")
    text = plain_signs(text).strip()
    terms: list[LoggedDice | int] = []
    modifiers: list[str] = []
    tags: list[str] = []
    signs, sign, is_sum, at = [1], 1, True, 0
    while at < len(text):
        token = _TOKEN.match(text, at)
        if token is None:
            raise Unreadable(f"{quoted(text[at:].strip())} is not dice notation")
        at, kind = token.end(), token.lastgroup
        value = token[kind or 0]
        if kind == "sign":
            sign *= -1 if value == "-" else 1
            continue
        if kind == "dice":
            [(count, sides, rest)] = _PARTS.findall(value.lower())
            size = 100 if sides == "%" else int(sides)
            terms.append(LoggedDice(int(count or 1), size, sign=sign * signs[-1]))
            modifiers.append(rest)
        elif kind == "number":
            terms.append(sign * signs[-1] * int(float(value)))
            is_sum &= "." not in value
        elif kind == "tag":
            tags.append(value.strip())
            if terms and isinstance(terms[-1], LoggedDice):
                terms[-1] = replace(terms[-1], label=value.strip())
        elif kind == "open":
            signs.append(sign * signs[-1])
        elif kind == "close":
            signs = signs[:-1] or [1]
        else:
            is_sum = False
        sign = 1
    dice = tuple(term for term in terms if isinstance(term, LoggedDice))
    bonus = sum(term for term in terms if isinstance(term, int)) if is_sum else None
    return Formula(tuple(terms), dice, tuple(modifiers), bonus, tuple(filter(None, tags)))


def read_dice(formula: Formula, working: str, total: int) -> tuple[LoggedDice, ...]:
    """The dice with their results, from working such as `(3+4)+6`, `3 + 4 + 6` or `7 + 6`."""
    working = _LABEL.sub("", working)
    if not _NUMBER.search(working):
        return _from_total(formula, total)
    readings = []
    for shown in _ways_to_share(formula, working):
        dice = tuple(map(_with_results, formula.dice, formula.modifiers, shown))
        if formula.bonus is None or _total(dice) + formula.bonus == total:
            return dice
        readings.append(dice)
    if not readings:
        raise Unreadable(f"the numbers of {quoted(working.strip())} do not fit the formula")
    return readings[0]


def read_sums(formula: Formula, working: str, total: int) -> tuple[LoggedDice, ...]:
    """As `read_dice`, for working that has one number for each term."""
    numbers = _numbers(working)
    if len(numbers) != len(formula.terms):
        # Foundry shows a bracket or a pool as one number.
        return _from_total(formula, total)
    pairs = zip(formula.terms, numbers, strict=True)
    return tuple(_with_sum(term, n) for term, n in pairs if isinstance(term, LoggedDice))


def with_stored_dice(text: str, stored: list[LoggedDice]) -> Formula:
    """The formula, with the dice that a program stored beside it."""
    try:
        formula = read_formula(text)
    except Unreadable:
        # A game system's own functions are not ours to read, but the dice are all there.
        formula = Formula((), (), (), None, ())
    if [term.sides for term in formula.dice] != [term.sides for term in stored]:
        if not stored:
            raise Unreadable("its dice have no results")
        return formula._replace(dice=tuple(stored), bonus=None)
    dice = (
        replace(shown, sign=term.sign, label=term.label or shown.label)
        for term, shown in zip(formula.dice, stored, strict=True)
    )
    return formula._replace(dice=tuple(dice))


def _numbers(text: str) -> list[int]:
    return [int(number) for number in _NUMBER.findall(text)]


def _total(dice: Sequence[LoggedDice]) -> int:
    return sum(term.sign * (term.sum or 0) for term in dice)


def _from_total(formula: Formula, total: int) -> tuple[LoggedDice, ...]:
    if len(formula.dice) != 1 or formula.bonus is None:
        return formula.dice
    [term] = formula.dice
    return (_with_sum(term, term.sign * (total - formula.bonus)),)


def _ways_to_share(formula: Formula, working: str) -> Iterator[list[list[int]]]:
    """Each way to share the working's numbers among the terms of dice, the likeliest first."""
    groups = [group for text in _BRACKETED.findall(working) if (group := _numbers(text))]
    if len(groups) == len(formula.dice) and all(
        len(group) in (1, term.count) or _CHANGES_COUNT.search(modifiers)
        for group, term, modifiers in zip(groups, formula.dice, formula.modifiers, strict=True)
    ):
        struck = [_numbers(_STRUCK.sub("", text)) for text in _BRACKETED.findall(working)]
        left = [group for group in struck if group]
        rerolls = any("r" in modifiers for modifiers in formula.modifiers)
        yield left if rerolls and len(left) == len(groups) else groups
        return
    numbers = _numbers(working)
    # The plain numbers may be shown in their places, left out, or added up at the end.
    for terms, spare in (formula.terms, 0), (formula.dice, 0), (formula.dice, 1):
        for singly in True, False:
            sizes = [t.count if singly and isinstance(t, LoggedDice) else 1 for t in terms]
            if sum(sizes) + spare == len(numbers) and (formula.bonus or not spare):
                rest = iter(numbers)
                shares = [[next(rest) for _ in range(size)] for size in sizes]
                yield [s for s, t in zip(shares, terms, strict=True) if isinstance(t, LoggedDice)]


def _with_sum(term: LoggedDice, value: int) -> LoggedDice:
    return replace(term, faces=(value,) if term.count == 1 else (), sum=value)


def _with_results(term: LoggedDice, modifiers: str, shown: list[int]) -> LoggedDice:
    if len(shown) == 1:
        return _with_sum(term, shown[0])
    kept, dropped = list(shown), _dropped(modifiers, shown)
    for face in dropped:
        kept.remove(face)
    return replace(term, faces=tuple(kept), sum=sum(kept), dropped=tuple(dropped))


def _dropped(modifiers: str, faces: list[int]) -> list[int]:
    if not (keeps := _KEEPS.search(modifiers)):
        return []
    how, count = keeps[1], int(keeps[2] or 1)
    ranked = sorted(faces, reverse=how in ("k", "kh", "dh"))
    return ranked[count:] if how.startswith("k") else ranked[:count]


def formula_end(text: str) -> int:
    """Where the formula that `text` starts with ends, and its words begin."""
    at = end = 0
    needs_term = True
    while at < MAX_FORMULA and (token := _TOKEN.match(text, at)):
        at, kind = token.end(), token.lastgroup
        if kind in ("dice", "number", "open") and not needs_term:
            break
        needs_term = kind in ("sign", "open", "other") and not token[0].lower().startswith("k")
        if not needs_term:
            end = at
    return end
