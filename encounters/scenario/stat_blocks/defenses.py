"""The special qualities that become keys of a sheet: reduction, immunity, resistance, healing."""

import re
from collections.abc import Callable

from vambrace.encounters.scenario.stat_blocks import figures
from vambrace.encounters.scenario.stat_blocks.draft import Draft
from vambrace.formats.stat_blocks.parsed import StatBlock
from vambrace.formats.stat_blocks.text import slug, split_list
from vambrace.rules.core.resistances.bypasses import ENERGIES, PHYSICAL, QUALITIES, rating_of
from vambrace.rules.core.resistances.immunity import CATEGORIES

_TYPES = (*ENERGIES, *PHYSICAL)
_IMMUNITIES = {
    **{name: name for name in (*_TYPES, *CATEGORIES)},
    "stun": "stunning",
    "transformation": "polymorph",
    "lightning": "electricity",
    "death": "death-effects",
    "mind-influencing": "mind-affecting",
}
_FILLER = re.compile(r"\b(?:damage|effects?|attacks?|weapons?|spells?|magical|magic(?= \w)|all)\b")
_ENERGY = rf"(?:{figures.ENERGY})"
_BEYOND_SPELLS = 100
"""No caster level check reaches it."""

Reader = Callable[[re.Match[str], StatBlock, Draft], bool]


def _listed(text: str) -> list[str]:
    return split_list(text, r",|\band\b")


def _extend(draft: Draft, key: str, names: list[str]) -> None:
    if names:
        draft.keys[key] = list(dict.fromkeys([*draft.keys.get(key, ()), *names]))


def _reduction(found: re.Match[str], block: StatBlock, draft: Draft) -> bool:
    try:
        _extend(draft, "damage_reduction", [str(rating_of(found[1]))])
    except ValueError:
        return False
    return True


def _immunity(found: re.Match[str], block: StatBlock, draft: Draft) -> bool:
    for each in _listed(found[1]):
        if immunity := _IMMUNITIES.get(slug(_FILLER.sub("", each))):
            _extend(draft, "immune", [immunity])
        else:
            draft.unplayed.append(f"immunity to {each}")
    return True


def _immunities(found: re.Match[str], block: StatBlock, draft: Draft) -> bool:
    sentence = block.paragraphs.get("immunities", "").lower().partition(".")[0]
    listed = re.search(r"immun(?:e|ity) to (.+)", sentence)
    return bool(listed and _immunity(listed, block, draft))


def _magic_immunity(found: re.Match[str], block: StatBlock, draft: Draft) -> bool:
    draft.keys["spell_resistance"] = _BEYOND_SPELLS
    draft.unplayed.append(f"the exceptions to {found[0]}")
    return True


def _resistance(found: re.Match[str], block: StatBlock, draft: Draft) -> bool:
    """Each type has the first number that follows it."""
    pairs = re.findall(rf"\b({_ENERGY})\b(?=\D*(\d{{1,3}}))", found[0])
    draft.keys["resist"] = draft.keys.get("resist", {}) | {name: int(it) for name, it in pairs}
    return bool(pairs)


def _vulnerability(found: re.Match[str], block: StatBlock, draft: Draft) -> bool:
    names = _listed(found[1] or found[2])
    _extend(draft, "vulnerable", [each for each in names if each in _TYPES])
    draft.unplayed += [f"vulnerability to {each}" for each in names if each not in _TYPES]
    return True


def _regeneration(found: re.Match[str], block: StatBlock, draft: Draft) -> bool:
    """Qualities that stand together are all needed; those of different clauses are alternatives."""
    sentence = block.paragraphs.get("regeneration", "").lower().partition(". ")[0]
    weapons = re.sub(r"spells? or effects?.*", "", sentence).replace("cold iron", "cold-iron")
    words = "|".join(each for each in (*QUALITIES, *_TYPES) if each[0] != "+")
    ways = [
        re.findall(rf"\b({words})(?:ed)?\b", each)
        for each in re.split(r",|\band\b|\bor\b", weapons)
    ]
    past = " or ".join(dict.fromkeys(" and ".join(way) for way in ways if way))
    if sentence and not past and not re.match("no (?:form|kind|attack)", sentence):
        return False
    draft.keys["regeneration"] = int(found[1])
    if sentence:
        draft.keys["overcome_by"] = past or "-"
    return True


def _immune_to(*names: str) -> Reader:
    def read(found: re.Match[str], block: StatBlock, draft: Draft) -> bool:
        _extend(draft, "immune", list(names))
        return True

    return read


def _number(key: str) -> Reader:
    def read(found: re.Match[str], block: StatBlock, draft: Draft) -> bool:
        draft.keys[key] = int(found[1])
        return True

    return read


_READERS: dict[str, Reader] = {
    r"(?:damage reduction|dr) (\d.*)": _reduction,
    r"immunity to magic|magic immunity": _magic_immunity,
    r"immun(?:e|ity) to weapon damage": _immune_to(*PHYSICAL),
    r"immun(?:e|ity|ities)(?: to)? (.+)": _immunity,
    rf"({_ENERGY}|poison) immunity": _immunity,
    r"immunities": _immunities,
    r"all-around vision": _immune_to("flanking"),
    r"(?:can't|cannot) be tripped": _immune_to("trip"),
    r"amorphous": _immune_to("critical-hits", "flanking"),
    rf"(?:resist(?:ances?|ant)?(?: to)? )?(?:(?:{_ENERGY}|resistance|and|\d+),? ?)+": _resistance,
    r"vulnerab(?:le|ility) to (.+)|(\w+) vulnerability": _vulnerability,
    r"regeneration (\d{1,3})": _regeneration,
    r"fast healing (\d{1,3})": _number("fast_heal"),
    r"(?:spell resistance|sr) (\d{1,3})": _number("spell_resistance"),
}


def add_defense(text: str, block: StatBlock, draft: Draft) -> bool:
    """Whether the entry is one that gives keys."""
    for pattern, read in _READERS.items():
        if found := re.fullmatch(pattern, text):
            return read(found, block, draft)
    return False
