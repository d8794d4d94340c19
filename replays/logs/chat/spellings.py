"""Finds the rolls in a line of text, as forums, bots and people spell them."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from vambrace.replays.logs.chat.formulas import (
    DICE,
    FORMULA,
    HAS_DICE,
    TAG,
    Unreadable,
    read_dice,
    read_formula,
)
from vambrace.replays.logs.chat.messages import Message, tidy

_ARROW = r"(?:[-=]>|[=:⇒→⟶])"
_NUMBERS = r"[-+*/\d,~ ]"
_FACES = re.compile(rf" ?\({_NUMBERS}{{1,400}}+\)")
_WORKING = rf"(?P<working>(?:(?!{DICE})[-+*/\d,~ ()\[\]]|{TAG}){{1,400}}+)"
_TOTAL = r"(?P<total>-?\d{1,9}+)(?!\w|\.\d)"
_IS = rf" *+(?:{_ARROW}(?: *+total:?)?|(?:total|result) *+[:=]?) *+"
_SHOWN_TERM = rf"(?:{DICE}{_FACES.pattern}|\d{{1,9}}+(?!\w)){TAG}?+"
_NO_MORE = rf"(?! *+[-+,] *+(?!{DICE})[(\[]?\d++(?! ?[a-z]))"
_SPELLINGS = (
    # 2d6 (3, 4) + 6 = 13
    rf"(?P<shown>\(?{_SHOWN_TERM}(?:\)? *+[-+*/] *+{_SHOWN_TERM}){{0,100}}+){_IS}{_TOTAL}",
    # 2d6+6 = (3+4)+6 = 13, and 2d6+6 : 3 + 4 + 6, total 13
    rf"(?P<formula>{FORMULA})\]? *+(?:{_ARROW}|rolls?:)?{_WORKING}{_IS}{_TOTAL}{_NO_MORE}",
    # (2d6+6)[13]
    rf"(?=\()(?P<formula>{FORMULA}) ?\[{_TOTAL}\]{_NO_MORE}",
    # 2d6+6 = 13, and 2d6+6 13 [2d6=3, 4]
    rf"(?P<formula>{FORMULA})(?:,?{_IS}| ++){_TOTAL}{_NO_MORE}"
    rf"(?P<working>(?: ?\[{DICE}={_NUMBERS}{{1,400}}+\]){{1,100}}+)?",
    # rolled 13 using 2d6+6 with rolls of 3,4
    rf"rolled {_TOTAL} using (?P<formula>{FORMULA})"
    rf"(?P<working>(?: with rolls of | \(\()\d{_NUMBERS}{{0,400}}+(?:\)\))?)?\.?",
)
_START = re.compile(rf"rolled -?\d{{1,9}} using |\(?(?:(?<!\d)\d{{1,9}}\+)?{DICE}", re.IGNORECASE)
_UNFINISHED = re.compile(
    rf"(?:{FORMULA}|.)(?P<result> *+[=:⇒→(\[][-+*/\d,~ ()\[\]=]{{0,400}})?", re.IGNORECASE
)
_NAMED_DICE = re.compile(rf"{DICE}=", re.IGNORECASE)
_RESULT_ALONE = re.compile(
    r"\broll(?:s|ed)?:? (?:an? )?\[?\d|\b(?:total|result): *\d|(?<!\w)\d*d\d+\w* ?[-+=:]",
    re.IGNORECASE,
)


class _Found(NamedTuple):
    start: int
    end: int
    roll: re.Match[str] | None


def read_typed_rolls(message: Message, line: str, *, in_prose: bool = False) -> None:
    """Give the line's words and rolls to `message`. In prose, "deals 2d6" is not a roll."""
    found = list(_find(line, in_prose))
    if not found and not in_prose and _RESULT_ALONE.search(line):
        message.cannot_read(line, "it has no formula that can be read, such as 1d20+5")
    edges = [0, *(edge for each in found for edge in each[:2]), len(line)]
    words = [line[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    # "1d20+5 = 17 to hit, 1d8 = 4 damage" has each label after its roll.
    labels = words if tidy(words[0]) else words[1:]
    for (start, end, roll), label in zip(found, labels, strict=False):
        try:
            _read(message, roll, label)
        except Unreadable as error:
            message.cannot_read(line[start:end], error)
    for each in words:
        message.say(each)


def _find(line: str, in_prose: bool) -> Iterator[_Found]:
    at = 0
    while start := _START.search(line, at):
        roll = _match(line, start.start())
        if roll is None and start[0][0] == "(":
            roll = _match(line, start.start() + 1)
        if roll:
            at = roll.end()
            yield _Found(roll.start(), at, roll)
        elif rest := _UNFINISHED.match(line, start.start()):
            at = max(rest.end(), start.end())
            if not in_prose or "=" in (rest["result"] or ""):
                yield _Found(start.start(), at, None)


@cache
def _spellings() -> list[re.Pattern[str]]:
    """Compiling them takes longer than a short command does."""
    return [re.compile(pattern, re.IGNORECASE) for pattern in _SPELLINGS]


def _match(line: str, at: int) -> re.Match[str] | None:
    matches = (spelling.match(line, at) for spelling in _spellings())
    return next((match for match in matches if match and HAS_DICE.search(match[0])), None)


def _read(message: Message, roll: re.Match[str] | None, label: str) -> None:
    if roll is None:
        raise Unreadable("no total follows the dice; write it as in 1d20+5 = (12)+5 = 17")
    parts = roll.groupdict("")
    if shown := parts.get("shown"):
        text, working = _FACES.sub("", shown), "".join(_FACES.findall(shown))
    else:
        text, working = parts["formula"], _NAMED_DICE.sub("", parts.get("working", ""))
    formula, total = read_formula(text), int(parts["total"])
    if text.startswith("(") and text.find(")") == len(text) - 1:
        text = text[1:-1]
    message.roll(text, formula, read_dice(formula, working, total), total, label)
