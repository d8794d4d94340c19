"""A block's weapons and armor. The catalogs give what the block does not print."""

from collections.abc import Mapping
from functools import cache
from itertools import pairwise

from vambrace.components.creature import ABILITY_NAMES
from vambrace.encounters.scenario.gear import in_catalogs
from vambrace.encounters.scenario.stat_blocks.draft import Draft, Swing, Table
from vambrace.formats.stat_blocks.attacks import singular
from vambrace.formats.stat_blocks.parsed import Game, PrintedAttack, Routine, StatBlock
from vambrace.formats.stat_blocks.text import slug
from vambrace.rules.loading import library

_NATURAL = {
    word: kind
    for kind, words in {
        "piercing": "antler barb beak bite fang gore horn mandible proboscis quill snake spike "
        "spine sting stinger talon tusk",
        "slashing": "claw foreclaw rake",
        "bludgeoning": "arm butt fist hoof pincer ram slam slap stamp tail tendril tentacle touch "
        "vine wing",
    }.items()
    for word in words.split()
}
_ENERGIES = ("acid", "cold", "electricity", "fire", "sonic", "force")
_ORDINALS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
# A block's figures allow for these already: its dice for size, and its speed for what it carries.
_PRINTED_ALREADY = ("medium_damage", "weight", "speed", "like")
_ROCK = {"range": "120 ft", "strength_percent": 100}
_SIZE_WORDS = {"tiny", "small", "medium", "large", "huge", "gargantuan", "colossal"}
_MOST_HELD = 2


@cache
def _catalog(game: Game, table: str) -> dict[str, Table]:
    return in_catalogs(library.preset(game)["gear"], table)


def weapon_skills(game: Game) -> list[str]:
    return sorted({each["skill"] for each in _catalog(game, "weapons").values() if "skill" in each})


def _from_catalog(game: Game, table: str, name: str) -> tuple[str, Table]:
    """The entry whose name has the most words, all of them in this one."""
    catalog, words = _catalog(game, table), name.split("-")
    spellings = {*words, *map("".join, pairwise(words))}
    fitting = [
        each
        for each in catalog
        if spellings.issuperset(each.split("-")) or each.replace("-", "") in spellings
    ]
    if not fitting:
        return name, {}
    best = max(fitting, key=lambda each: (each.count("-"), len(each)))
    entry = catalog[best]
    whole = {**catalog.get(entry.get("like", ""), {}), **entry}
    return best, {key: each for key, each in whole.items() if key not in _PRINTED_ALREADY}


def armor_piece(block: StatBlock, words: str, bonus: int) -> tuple[str, Table] | None:
    """What gives this term of the armor class, if it is a suit or a shield."""
    plain = "-".join(each for each in slug(words).split("-") if not each.isdigit())
    name, entry = _from_catalog(block.game, "armor", plain)
    parts = set(plain.split("-"))
    if not entry and not parts.isdisjoint(("shield", "buckler")):
        entry = {"kind": "shield"}
    elif not entry and parts.isdisjoint(("armor", "barding", "mail", "plate", "hide", "vest")):
        return None
    entry |= {"ac": bonus}
    if "max_dex" in entry:
        entry["max_dex"] = max(entry["max_dex"], dict(block.armor_class.parts).get("dex", 0))
    return name, entry


def add_weapons(block: StatBlock, draft: Draft, has_shield: bool) -> None:
    """Each routine, and each single attack that is in none."""
    known = {singular(each.name) for routine in block.routines for each in routine}
    singles = [(each,) for each in block.attacks if singular(each.name) not in known]
    # Beside a held weapon every claw is secondary, so only the other routines tell.
    secondary: dict[tuple[str, str], bool] = {}
    for routine in block.routines:
        if all(each.bonuses and not is_held(_weapon(block, each)[1]) for each in routine):
            for attack in routine:
                lesser = attack.bonuses[0] < routine[0].bonuses[0] - 1
                secondary.setdefault(_identity(attack), lesser)
    for routine in (*block.routines, *singles):
        for attack in routine:
            if not attack.bonuses:
                draft.unplayed.append(f"{attack.name} attack")
        rolled = tuple(each for each in routine if each.bonuses)
        if rolled:
            draft.routines.append(_swings(block, draft, rolled, secondary, has_shield))


def _identity(attack: PrintedAttack) -> tuple[str, str]:
    return attack.name, attack.damage.dice


def _swings(
    block: StatBlock,
    draft: Draft,
    routine: Routine,
    secondary: Mapping[tuple[str, str], bool],
    has_shield: bool,
) -> list[Swing]:
    entries = [_weapon(block, each) for each in routine]
    held = sum(
        each.count for each, (_, entry) in zip(routine, entries, strict=True) if is_held(entry)
    )
    swings: list[Swing] = []
    # For any routine but the usual one, the shield can be put away.
    hands, shielded = 0, has_shield and not draft.routines
    for attack, (name, entry) in zip(routine, entries, strict=True):
        if is_held(entry) and (held > 1 or shielded):
            entry.pop("hands", None)
        if secondary.get(_identity(attack)):
            entry["secondary"] = True
        alike = [each for each in swings if _identity(each.printed) == _identity(attack)]
        if not is_held(entry) and any(each.printed.damage != attack.damage for each in alike):
            name = define(draft, name, entry, attack, new=True)
        for _ in range(attack.count):
            hands += is_held(entry)
            # A body plan has two arms, so a weapon in any other is mounted.
            own = mounted(entry) if is_held(entry) and hands + shielded > _MOST_HELD else entry
            swings.append(Swing(define(draft, name, own, attack), attack, attack.bonuses))
    return swings


def is_held(entry: Table) -> bool:
    return not entry.get("natural")


def mounted(entry: Table) -> Table:
    kept = {key: each for key, each in entry.items() if key not in ("hands", "magazine", "thrown")}
    if entry.get("thrown"):
        del kept["range"]
    if "bare-hands" in kept.get("traits", ()):
        # A fist shares the blows of the base attack, and a mounted weapon has its own.
        kept["traits"] = [each for each in kept["traits"] if each != "bare-hands"]
    return kept | {"natural": True}


def define(draft: Draft, name: str, entry: Table, attack: PrintedAttack, new: bool = False) -> str:
    """The name that this weapon goes by. Another of the same name is `second-bite`."""
    riders, own, number = _riders(attack), name, 0
    while own in draft.weapons:
        same = draft.weapons[own] == entry and draft.riders[own] == riders
        if same and not new:
            return own
        own = f"{_ORDINALS[number] if number < len(_ORDINALS) else number + 2}-{name}"
        number += 1
    draft.weapons[own], draft.riders[own] = dict(entry), riders
    words = [each for each in attack.name.split("-") if each not in name.replace("-", "")]
    if others := "-".join(each for each in words if each not in _SIZE_WORDS):
        draft.properties[own] = others
    return own


def deals_damage(attack: PrintedAttack) -> bool:
    """Whether its dice come off hit points, and not an ability score."""
    words = set(attack.damage.kind.split())
    drains = not words.isdisjoint((*ABILITY_NAMES, *ABILITY_NAMES.values()))
    return bool(attack.damage.dice) and not drains


def _riders(attack: PrintedAttack) -> tuple[str, ...]:
    damage = attack.damage
    if damage.dice and not deals_damage(attack):
        return (f"{damage.dice} {damage.kind}", *damage.riders)
    if damage.kind and damage.kind not in (*_ENERGIES, "nonlethal"):
        return (damage.kind, *damage.riders)
    return damage.riders


def _weapon(block: StatBlock, attack: PrintedAttack) -> tuple[str, Table]:
    name, entry = _kind_of_weapon(block, attack)
    damage, traits = attack.damage, list(entry.pop("traits", ()))
    if deals_damage(attack):
        plus = f"+{attack.enhancement}" if attack.enhancement and "d" in damage.dice else ""
        entry = {**entry, "damage": damage.dice + plus}
    else:
        entry, traits = {**entry, "damage": "0"}, [*traits, "harmless"]
    traits += ["touch"] * attack.touch + ["nonlethal"] * (damage.kind == "nonlethal")
    traits += [f"+{min(attack.enhancement, 5)}"] * bool(attack.enhancement)
    if damage.kind in _ENERGIES:
        entry["type"] = damage.kind
    stated = {
        "threat": damage.threat != 20 and damage.threat,
        "multiplier": damage.multiplier != 2 and damage.multiplier,
        "bonus": attack.enhancement or int(attack.masterwork) or entry.get("bonus"),
        "strength_rating": attack.strength_rating,
        "traits": list(dict.fromkeys(traits)),
    }
    for key, value in stated.items():
        entry.pop(key, None)
        if value:
            entry[key] = value
    words = set(singular(attack.name).split("-"))
    reaches = [feet for each, feet in block.reach_with.items() if words >= set(each.split("-"))]
    further = max(reaches, default=0) - (block.reach or 0)
    if further > 0 and not is_held(entry):
        entry["reach"] = f"{min(further, 200)} ft"
    return name, entry


def _kind_of_weapon(block: StatBlock, attack: PrintedAttack) -> tuple[str, Table]:
    words = [singular(each) for each in attack.name.split("-")]
    if attack.name.replace("-", "").startswith("unarmed"):
        return "unarmed", _from_catalog(block.game, "weapons", "unarmed")[1]
    name, entry = _from_catalog(block.game, "weapons", attack.name)
    if entry and (attack.ranged <= ("range" in entry)):
        return name, entry
    kind = next((_NATURAL[each] for each in reversed(words) if each in _NATURAL), None)
    if "rock" in words or "boulder" in words:
        return attack.name, {"natural": True, **_ROCK, "traits": ["rock"]}
    if attack.ranged and kind is None and block.game == "d20-modern":
        return attack.name, {"type": "ballistic", "range": "30 ft"}
    if attack.ranged:
        energy = next((each for each in words if each in _ENERGIES), kind or "piercing")
        return attack.name, {"type": energy, "natural": True, "range": "60 ft"}
    made = len(attack.bonuses) > 1 or attack.enhancement or attack.masterwork
    if kind is None and attack.count == 1 and (made or block.type == "humanoid"):
        return attack.name, {}
    return attack.name, {"type": kind or "bludgeoning", "natural": True}
