"""The figures in a paragraph of a stat block: a DC, dice, a distance, a duration.

Each reader gives None for what the text does not state.
"""

import re
from collections.abc import Iterable

from vambrace.components.creature import ABILITY_NAMES, SIZES

DICE = r"\d{1,3}d\d{1,3}(?: ?[+-] ?\d{1,3}(?![\dd]))?"
AMOUNT = rf"{DICE}|\d{{1,3}}"
ENERGY = "acid|cold|electricity|fire|sonic"
_ABILITY = "|".join((*ABILITY_NAMES.values(), *ABILITY_NAMES))
_FEET = r"(\d{1,3})[- ]?(?:foot|feet|ft\b\.?)"
_UNIT = r"(round|minute|hour|day)s?\b"
_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
COUNT = "|".join((r"\d{1,2}", "once", "twice", *_COUNTS))


def found(pattern: str, text: str) -> str | None:
    """The first group of the first match that took part in it, in lower case."""
    match = re.search(pattern, text, re.IGNORECASE)
    return None if match is None else next(filter(None, match.groups()), match[0]).lower()


def number(pattern: str, text: str) -> int | None:
    """Like `found`, for a number in digits or in words."""
    if (word := found(pattern, text)) is None:
        return None
    word = {"once": "one", "twice": "two"}.get(word, word)
    return _COUNTS.index(word) + 1 if word in _COUNTS else int(word)


def dice(text: str, pattern: str = f"({DICE})") -> str | None:
    stated = found(pattern, text)
    return stated and stated.replace(" ", "")


def dc(text: str) -> int | None:
    """None too if the usual formula is spelt out, or one sentence gives several creatures' DCs."""
    for sentence in text.split(". "):
        if stated := set(re.findall(r"\bDC (?:is |of )?(\d\d?)\b(?! ?\+)", sentence, re.I)):
            return int(stated.pop()) if len(stated) == 1 else None
    return None


def save(text: str) -> str | None:
    return found(r"\b(fortitude|reflex|(?-i:Will))\b", text)


def feet(text: str) -> int | None:
    return number(_FEET, text)


def duration(text: str) -> str | None:
    """As in "for 1d4+1 rounds"."""
    match = re.search(rf"\bfor (?:another |an additional )?({AMOUNT}) {_UNIT}", text, re.IGNORECASE)
    return match and f"{match[1].replace(' ', '')} {match[2].lower()}s"


def recharge(text: str) -> str | None:
    """As in "once every 1d4 rounds" or "once per hour"."""
    match = re.search(rf"\b(?:every|once per|once an?) (?:({AMOUNT}) )?{_UNIT}", text, re.I)
    return match and f"{(match[1] or '1').replace(' ', '')} {match[2].lower()}s"


def uses(text: str) -> int | None:
    return number(rf"\b({COUNT})(?: times)?(?: per | a |/)day", text)


def area(text: str) -> tuple[str, int] | None:
    """The shape of a cone or line, and its length."""
    shape = found(r"\b(cone|line)\b", text)
    length = number(rf"{_FEET}[- ](?:long|cone|line)|(?:cone|line)\b[^.;\d]{{0,30}}{_FEET}", text)
    return (shape, length) if shape and length else None


def ability_damage(text: str) -> list[tuple[str, str]]:
    """Each amount of an ability, as in "1d3 Dex and 1 point of Constitution damage"."""
    pattern = rf"(?<!DC )\b({AMOUNT}) (?:points? of )?(?:temporary |permanent )?({_ABILITY})\b"
    return [
        (amount.replace(" ", ""), ability[:3].lower())
        for amount, ability in re.findall(pattern, text, re.IGNORECASE)
    ]


def size_limit(text: str, own_size: str) -> int | None:
    """By how many size steps a victim may be larger than the creature."""
    if found(r"\bany size\b", text):
        return len(SIZES)
    if found(r"\b(?:its|her|his) (?:own )?size\b|\bsame size\b", text):
        return 0
    if match := re.search(
        rf"\b({COUNT})(?: or more)? sizes? (?:categor\w+ )?(smaller|larger)", text
    ):
        return (number(r"\w+", match[1]) or 0) * (1 if match[2] == "larger" else -1)
    sizes = "|".join(SIZES)
    named = found(rf"\b({sizes})(?:-size| size)? or smaller|\bup to ({sizes})\b", text)
    order: tuple[str, ...] = SIZES
    return None if named is None else order.index(named) - order.index(own_size)


def weapons_named(text: str, weapons: Iterable[str]) -> list[str]:
    """Those that the first sentence names, in the singular or the plural."""
    sentence = text.partition(". ")[0]
    return [
        name
        for name in weapons
        if found(rf"\b{re.escape(name.replace('-', ' ').removesuffix('s'))}s?\b", sentence)
    ]
