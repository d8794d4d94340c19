"""What a creature has by its type and subtypes, whether or not its block lists it."""

from vambrace.encounters.scenario.stat_blocks.draft import Draft
from vambrace.formats.stat_blocks.parsed import StatBlock
from vambrace.formats.stat_blocks.text import slug
from vambrace.rules.core.resistances.bypasses import ALIGNMENTS

_NO_ORGANS = ("poison", "sleep", "paralysis", "stunning", "critical-hits")
_LIFELESS = (
    *_NO_ORGANS,
    *("mind-affecting", "disease", "death-effects", "nonlethal", "massive-damage"),
    *("ability-drain", "energy-drain", "fatigue"),
)
_IMMUNE = {
    "undead": _LIFELESS,
    "construct": (*_LIFELESS, "ability-damage"),
    "elemental": (*_NO_ORGANS, "flanking"),
    "ooze": (*_NO_ORGANS, "mind-affecting", "polymorph", "flanking", "gaze"),
    "plant": (*_NO_ORGANS, "mind-affecting", "polymorph"),
    "dragon": ("sleep", "paralysis"),
    "vermin": ("mind-affecting",),
}
_IMMUNE_BY_SUBTYPE = {
    "fire": ("fire",),
    "cold": ("cold",),
    "elf": ("sleep",),
    "swarm": ("critical-hits", "flanking", "trip"),
}
_ALLEGIANCES = {"chaos": "chaotic", "law": "lawful"}
_VULNERABLE = {"fire": "cold", "cold": "fire"}


def add_type(block: StatBlock, draft: Draft) -> None:
    subtypes, keys = block.subtypes, draft.keys
    words = [_ALLEGIANCES.get(each, each) for each in slug(block.alignment).split("-")]
    leanings = [each for each in ALIGNMENTS if each in words and "or" not in words]
    if types := [*filter(None, [block.type]), *subtypes, *leanings]:
        keys["types"] = list(dict.fromkeys(types))
    immune = [*_IMMUNE.get(block.type, ())]
    immune += [name for each in subtypes for name in _IMMUNE_BY_SUBTYPE.get(each, ())]
    if block.abilities["int"] is None:
        immune.append("mind-affecting")
    if immune:
        keys["immune"] = list(dict.fromkeys(immune))
    if vulnerable := [_VULNERABLE[each] for each in subtypes if each in _VULNERABLE]:
        keys["vulnerable"] = vulnerable
    if "incorporeal" in subtypes:
        keys["conditions"] = ["incorporeal"]
    if aligned := [each for each in subtypes if each in ALIGNMENTS]:
        for weapon in draft.weapons.values():
            weapon["traits"] = [*weapon.get("traits", ()), *aligned]
