"""Reads a stat block's attack lines, in either game's word order."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from vambrace.formats.stat_blocks.parsed import Damage, PrintedAttack, Routine
from vambrace.formats.stat_blocks.text import (
    outside_brackets,
    signed,
    slug,
    split_list,
    without_brackets,
)

_BONUS = r"[+-] ?\d{1,3}"
_ROLL = re.compile(
    rf"(?P<bonuses>{_BONUS}(?: ?/ ?[+-]? ?\d{{1,3}})*) ?"
    r"(?:(?P<how>(?:(?:melee|ranged|incorporeal|touch|attack)\b ?)+)|(?=\(|$))"
)
_DAMAGE = re.compile(
    r"(?P<dice>[1-9]\d?d[1-9]\d{0,2}|\d{1,3}(?!d\d))(?!\d)"
    rf"(?: ?(?P<bonus>{_BONUS})(?!\d|d\d))?"
)
_THREAT = re.compile(r"[/,] ?(1\d) ?- ?20")
_MULTIPLIER = re.compile(r"/ ?x? ?([2-6])\b|\bx ?([2-6])\b")
_COUNTS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8}
_COUNT = re.compile(rf"(?:([1-9]\d?)|({'|'.join(_COUNTS)})|(\dd\d+)) ")
_TWO_DAMAGES = re.compile(r"([2-9]) ([^()]+)\((\d+d\d[^(),]*), ?(\d+d\d[^(),]*)\)")
_ENHANCEMENT = re.compile(r"\+ ?(\d)\b")
_RATING = re.compile(r"\(\+ ?(\d{1,2})(?: str|\))")
_MASTERWORK = re.compile(r"\b(?:masterwork|mastercraft|mwk)\b")
_PLURALS = (("hooves", "hoof"), ("knives", "knife"), ("sses", "ss"), ("shes", "sh"), ("ches", "ch"))


def singular(name: str) -> str:
    for several, one in (*_PLURALS, ("ss", "ss"), ("s", "")):
        if name.endswith(several):
            return name.removesuffix(several) + one
    return name


def read_routines(text: str, unread: list[str]) -> tuple[Routine, ...]:
    """Each of the line's alternatives. What cannot be read is added to `unread`."""
    routines: list[Routine] = []
    for alternative in split_list(text.lower(), r"\bor\b"):
        written = split_list(alternative, r"\band\b|[;,]|(?<=\)) plus\b")
        written = [part for each in written for part in _by_hand(each)]
        choices = [found for each in written if (found := list(_attacks(each, unread)))]
        if not choices:
            continue
        usual = tuple(each[0] for each in choices)
        routines.append(usual)
        for at, each in enumerate(choices):
            routines += [(*usual[:at], other, *usual[at + 1 :]) for other in each[1:]]
    return tuple(routines)


def _by_hand(text: str) -> list[str]:
    """`4 claws +5 melee (1d4+2, 1d4+1)` is one blow at the first damage and three at the second."""
    if found := _TWO_DAMAGES.fullmatch(text):
        count, attack, first, others = found.groups()
        return [f"1 {attack}({first})", f"{int(count) - 1} {attack}({others})"]
    return [text]


def _attacks(text: str, unread: list[str]) -> Iterator[PrintedAttack]:
    """One attack or, where Modern's bracket gives a choice of weapons, each of them."""
    bare = outside_brackets(text)
    roll = _ROLL.search(bare)
    opens = bare.find("(", roll.end() if roll else 0)
    closes = bare.find(")", opens)
    bracket = "" if opens < 0 else text[opens + 1 : closes if closes > 0 else None]
    if roll is None:
        if _DAMAGE.match(bracket):
            yield _named(text[:opens], PrintedAttack("", damage=read_damage(bracket)), unread)
        else:
            unread.append(text)
        return
    how = roll["how"] or ""
    bonuses = tuple(map(signed, roll["bonuses"].split("/")))
    attack = PrintedAttack("", bonuses=bonuses, ranged="ranged" in how, touch="touch" in how)
    if slug(name := text[: roll.start()]):
        yield _named(name, replace(attack, damage=read_damage(bracket)), unread)
        return
    # Modern's bare `+4 ranged` is the bonus for a weapon that the creature does not have.
    for choice in split_list(bracket, r"\bor\b(?= \d)"):
        damage, comma, name = choice.rpartition(",")
        if not comma:
            damage, _, name = choice.partition(" ") if _DAMAGE.match(choice) else ("", "", choice)
        yield _named(name, replace(attack, damage=read_damage(damage)), unread)


def _named(written: str, attack: PrintedAttack, unread: list[str]) -> PrintedAttack:
    name, count = without_brackets(written), 1
    if several := _COUNT.match(name):
        count = int(several[1] or _COUNTS.get(several[2], 1))
        if several[3]:
            unread.append(f"the number in {name}")
        name = singular(name[several.end() :])
    enhancement, rating = _ENHANCEMENT.search(name), _RATING.search(written)
    plain = slug(_MASTERWORK.sub("", _ENHANCEMENT.sub("", name))).removeprefix("primary-")
    return replace(
        attack,
        name=plain or "attack",
        count=count,
        enhancement=int(enhancement[1]) if enhancement else 0,
        masterwork=bool(_MASTERWORK.search(name)),
        strength_rating=int(rating[1]) if rating else None,
    )


def read_damage(text: str) -> Damage:
    """`1d8+5/19-20 plus 1d6 fire`, in lower case."""
    first, *riders = split_list(text, r"\bplus\b|\band\b|\+ ?(?=\d+d\d)") or [""]
    numbers = _DAMAGE.match(first)
    if numbers is None:
        return Damage(riders=tuple(filter(None, (first, *riders))))
    threat, multiplier = _THREAT.search(text), _MULTIPLIER.search(text)
    words = _without_critical(first[numbers.end() :]).partition(",")[0]
    return Damage(
        numbers["dice"],
        signed(numbers["bonus"] or "0"),
        int(threat[1]) if threat else 20,
        int(multiplier[1] or multiplier[2]) if multiplier else 2,
        words.strip(" /;"),
        tuple(map(_without_critical, riders)),
    )


def _without_critical(text: str) -> str:
    return _MULTIPLIER.sub("", _THREAT.sub("", text)).strip()
