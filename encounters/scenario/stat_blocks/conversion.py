"""The sheet that a stat block stands for."""

from functools import lru_cache

from msgspec.structs import replace

from vambrace.components.creature import NO_SCORE
from vambrace.ecs.errors import BadInput
from vambrace.encounters.scenario.stat_blocks.creature_types import add_type
from vambrace.encounters.scenario.stat_blocks.draft import Draft, Table
from vambrace.encounters.scenario.stat_blocks.feats import add_feats
from vambrace.encounters.scenario.stat_blocks.fitting import fit_to_print, sheet_of
from vambrace.encounters.scenario.stat_blocks.gear import add_weapons, armor_piece, is_held
from vambrace.encounters.scenario.stat_blocks.specials import add_specials
from vambrace.formats.measures import SQUARE
from vambrace.formats.stat_blocks.parsed import StatBlock
from vambrace.formats.stat_blocks.reader import read_block
from vambrace.rules.core.checks.abilities import SKILL_ABILITIES

_DERIVED_PARTS = ("size", "dex")
_DEFENSE_KEYS = {
    "natural": "natural_armor",
    "deflection": "deflection",
    "ring of protection": "deflection",
    "class": "class_defense",
}
_BODIES = {
    **dict.fromkeys(("aberration", "animal", "dragon", "magical-beast", "vermin"), "quadruped"),
    **dict.fromkeys(("ooze", "plant"), "limbless"),
}


@lru_cache(maxsize=256)
def read_sheet(text: str) -> Table:
    """The sheet of a pasted block. It is shared, so it must not be changed."""
    return sheet_for(read_block(text))


def sheet_for(block: StatBlock) -> Table:
    """Raises `BadInput`, whose place is the block's line."""
    try:
        return _sheet(block)
    except BadInput:
        # An ability whose wording was misread must not cost the GM the whole creature.
        left = (*block.unread, *(each.text for each in block.specials))
        return _sheet(replace(block, specials=(), paragraphs={}, unread=left))


def _sheet(block: StatBlock) -> Table:
    draft = Draft(_basics(block), unplayed=list(block.unread))
    has_shield = _add_defense(block, draft)
    add_weapons(block, draft, has_shield)
    if block.type in _BODIES and not any(map(is_held, draft.weapons.values())):
        draft.keys["body"] = _BODIES[block.type]
    add_type(block, draft)
    add_feats(block, draft)
    add_specials(block, draft)
    skills = [name for name in block.skills if name in SKILL_ABILITIES]
    draft.notes += [f"{name} {each:+}" for name, each in block.skills.items() if name not in skills]
    try:
        fit_to_print(block, draft, skills)
    except BadInput as error:
        key = error.place.split(".", 2)[-1]
        raise BadInput(f"{key}: {error.cause}", f"line {block.line}") from error
    return sheet_of(draft)


def _basics(block: StatBlock) -> Table:
    speeds = {mode: f"{feet} ft" for mode, feet in block.speeds.items()}
    lifeless = block.abilities["con"] is None
    keys: Table = {"name": block.name} if block.name else {}
    keys |= {
        "level": block.hit_dice,
        "hit_points" if lifeless else "ordinary_hit_points": block.hit_points,
        "size": block.size,
        "speed": speeds.pop("land", "0 ft"),
        "base_attack": block.base_attack,
        "abilities": {
            name: NO_SCORE if each is None else each for name, each in block.abilities.items()
        },
    }
    if speeds:
        keys["speeds"] = speeds
    if block.reach is not None:
        keys["reach"] = f"{block.reach // SQUARE * SQUARE} ft"
    return keys


def _add_defense(block: StatBlock, draft: Draft) -> bool:
    """The parts of the armor class, and whether a shield is among them."""
    pieces: dict[str, Table] = {}
    for words, bonus in block.armor_class.parts:
        if key := next((key for name, key in _DEFENSE_KEYS.items() if name in words), None):
            draft.keys[key] = draft.keys.get(key, 0) + bonus
        elif words not in _DERIVED_PARTS and bonus > 0:
            pieces.update(filter(None, [armor_piece(block, words, bonus)]))
    if pieces:
        draft.keys |= {"armor": list(pieces), "own_armor": pieces}
    return any(each.get("kind") == "shield" for each in pieces.values())
