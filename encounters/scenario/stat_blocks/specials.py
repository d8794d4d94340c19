"""Turns a block's special attacks, special qualities and riders into features and sheet keys."""

import re

from vambrace.encounters.scenario.stat_blocks import figures
from vambrace.encounters.scenario.stat_blocks.abilities import (
    BY_ITSELF,
    WITH_A_WEAPON,
    Entry,
    ailment,
)
from vambrace.encounters.scenario.stat_blocks.defenses import add_defense
from vambrace.encounters.scenario.stat_blocks.draft import Draft
from vambrace.encounters.scenario.stat_blocks.spell_likes import add_spell_likes
from vambrace.formats.stat_blocks.attacks import singular
from vambrace.formats.stat_blocks.parsed import StatBlock
from vambrace.formats.stat_blocks.text import slug, without_brackets
from vambrace.rules.features import library

_NOT_FOR_COMBAT = re.compile(
    # Senses that find what the map does not hide, and light, which it does not have.
    r"darkvision|low-?light vision|(?:keen )?scent|keen (?:sight|senses|smell|vision)|blindsense"
    r"|tremorsense|see in darkness|light sensitivity|daylight sensitivity|improved tracking"
    # Speech, and ways of living.
    r"|telepathy|tongues|speak with \w+|\w+ empathy|mimicry|sound imitation|tree dependent"
    r"|hold breath|amphibious|aquatic(?: subtype)?|water breathing|water dependent|create spawn"
    # What is done before a fight. Each form of a shapechanger has a block of its own.
    r"|alternate form|change shape|freeze|camouflage|earth glide|woodland stride|trackless step"
)
_OF_ITS_TYPE = re.compile(
    r"(undead|construct|elemental|ooze|plant|vermin|incorporeal|fire|cold)(?: traits| subtype)?"
)
_CONDITIONS = {
    "single actions only": "single-actions",
    "move or attack only": "single-actions",
    "natural invisibility": "invisible",
    "invisible in light": "invisible",  # A map has no darkness.
}
_AFTER_NAME = re.compile(r"[\d+(]")
_ENERGY_RIDER = re.compile(rf"({figures.AMOUNT}) (?:points? of )?({figures.ENERGY})(?: damage)?")


def add_specials(block: StatBlock, draft: Draft) -> None:
    """Each goes into `draft.features` or `keys`, or else into `notes` or `unplayed`."""
    _add_swarm_attack(block, draft)
    carriers: dict[str, list[str]] = {}
    for weapon, riders in draft.riders.items():
        for rider in riders:
            if not _add_figured_rider(rider, weapon, draft):
                carriers.setdefault(rider, []).append(weapon)
    listed = {_name(each.text): each.text for each in block.specials}
    texts = [each.text for each in block.specials]
    for text in dict.fromkeys([*texts, *(each for each in carriers if each not in listed)]):
        weapons = carriers.get(_name(text)) or carriers.get(text, [])
        if _NOT_FOR_COMBAT.fullmatch(_name(text)):
            draft.notes.append(text)
        elif not (
            add_defense(without_brackets(text), block, draft)
            or _is_played_already(_name(text), block, draft)
            or _add_ability(text, weapons, block, draft)
        ):
            draft.unplayed.append(text if text in texts else f"{text} with {', '.join(weapons)}")


def _add_swarm_attack(block: StatBlock, draft: Draft) -> None:
    """A swarm's attack has no roll, and so is no weapon. What rides on it is not played."""
    attacks = [each for routine in block.routines for each in routine] or block.attacks
    for attack in attacks if "swarm" in block.subtypes else ():
        listed = f"{attack.name} attack"
        if attack.damage.dice and listed in draft.unplayed:
            draft.unplayed[:] = [each for each in draft.unplayed if each != listed]
            draft.unplayed += [f"{each} with {attack.name}" for each in attack.damage.riders]
            plus = f"{attack.damage.bonus:+}" if attack.damage.bonus else ""
            draft.features.append({"name": "swarm-attack", "damage": attack.damage.dice + plus})


def _name(text: str) -> str:
    return _AFTER_NAME.split(text, maxsplit=1)[0].strip(" .")


def _add_figured_rider(rider: str, weapon: str, draft: Draft) -> bool:
    """One that states its own figures: `1d6 fire`, `1d4 wisdom drain`."""
    if energy := _ENERGY_RIDER.fullmatch(rider):
        feature = {"name": "extra-damage", "damage": energy[1].replace(" ", ""), "kind": energy[2]}
    elif figures.ability_damage(rider):
        feature = {"name": "ability-drain", "effect": ailment(rider)}
    else:
        return False
    draft.features.append(feature | {"choice": weapon})
    return True


def _is_played_already(name: str, block: StatBlock, draft: Draft) -> bool:
    """By its type, or by a rider of its attacks."""
    if kind := _OF_ITS_TYPE.fullmatch(name):
        return kind[1] in (block.type, *block.subtypes)
    if name == "mindless":
        return block.abilities["int"] is None
    riders = [each for each in draft.features if isinstance(each, dict)]
    kinds = {each.get("kind") for each in riders if each["name"] == "extra-damage"}
    if name in ("heat", "fiery bite"):
        return "fire" in kinds
    drains = [each["effect"] for each in riders if each["name"] == "ability-drain"]
    return name.endswith((" drain", " damage")) and any(name[:3] in each for each in drains)


def _add_ability(text: str, weapons: list[str], block: StatBlock, draft: Draft) -> bool:
    name = _name(text)
    entry = Entry(block, text, block.paragraphs.get(slug(name), ""))
    if name in ("spell-like abilities", "psionics"):
        return add_spell_likes(entry.paragraph, draft)
    if name in _CONDITIONS:
        draft.keys["conditions"] = [*draft.keys.get("conditions", ()), _CONDITIONS[name]]
        return True
    if name.endswith((" ray", "spikes")) and (ray := draft.weapons.get(singular(slug(name)))):
        if feet := figures.feet(entry.paragraph):
            ray["range"] = f"{feet} ft"
        return "damage" in ray
    if name == "dwarf traits":
        draft.keys["feats"] = [*draft.keys.get("feats", ()), "stability"]
    for pattern, (feature, read) in (WITH_A_WEAPON | BY_ITSELF).items():
        playable = re.fullmatch(pattern, name) and feature in library.names("features")
        if playable and (parameters := read(entry)) is not None:
            named = weapons or figures.weapons_named(entry.paragraph, draft.weapons)
            choices = [{"choice": each} for each in named if pattern in WITH_A_WEAPON]
            draft.features += [{"name": feature} | it | parameters for it in choices or [{}]]
            return True
    return False
