"""Brings a sheet to its block's printed totals, by a part where one explains the difference."""

from collections import Counter
from collections.abc import Iterator

from vambrace.encounters.scenario.stat_blocks.draft import Draft, Swing, Table
from vambrace.encounters.scenario.stat_blocks.gear import (
    deals_damage,
    define,
    is_held,
    mounted,
    weapon_skills,
)
from vambrace.encounters.scenario.stat_blocks.probe import Blow, Probe
from vambrace.formats.stat_blocks.parsed import StatBlock

_STRENGTH_SHARES = (100, 50, 150, 0, 200)
_ARMS = ("right-arm", "left-arm")
_ROUNDS = 3
_NOT_PROFICIENT = -4

Played = list[tuple[Swing, list[Blow]]]
"""Each weapon of a routine, with the blows that the rules give it."""


def sheet_of(draft: Draft, routine: int = 0) -> Table:
    """The sheet as it stands, with this routine's weapons in hand."""
    routines = [[swing.weapon for swing in each] for each in draft.routines]
    carried: Counter[str] = Counter()
    for names in routines:
        carried |= Counter(names)
    sheet = dict(draft.keys)
    if routines:
        sheet["weapons"] = list(carried.elements())
        held = [name for name in _numbered(routines[routine]) if _is_held(draft, name)]
        if routine or len(held) > 1 or held[:1] not in ([], routines[0][:1]):
            both = len(held) == 1 and draft.weapons[held[0]].get("hands") == len(_ARMS)
            sheet["holding"] = dict(zip(_ARMS, held * 2 if both else held, strict=False))
        if carried.total() > 1:
            sheet["routines"] = [list(each) for each in dict.fromkeys(map(tuple, routines))]
    optional = {
        "features": draft.features,
        "unplayed": list(dict.fromkeys(draft.unplayed)),
        "notes": list(dict.fromkeys(draft.notes)),
        "own_weapons": draft.weapons,
    }
    return sheet | {key: each for key, each in optional.items() if each}


def _numbered(names: list[str]) -> dict[str, str]:
    """The id of each weapon in a fight, and its entry's name."""
    seen: Counter[str] = Counter()
    ids = {}
    for name in names:
        seen[name] += 1
        ids[name if seen[name] == 1 else f"{name}-{seen[name]}"] = name
    return ids


def _is_held(draft: Draft, weapon: str) -> bool:
    return is_held(draft.weapons.get(weapon) or draft.weapons[weapon.rpartition("-")[0]])


def fit_to_print(block: StatBlock, draft: Draft, skills: list[str]) -> None:
    probe, routines = _play(block, draft)
    for _ in range(_ROUNDS):
        if not _adjust_parts(block, draft, routines):
            break
        probe, routines = _play(block, draft)
    _correct_blows(draft, routines)
    keys = draft.keys
    # Base saves and ranks are not printed: they are what the other parts leave over.
    keys["saves"] = {name: each - probe.check("save", name) for name, each in block.saves.items()}
    if skills:
        keys["skills"] = {name: block.skills[name] - probe.check("skill", name) for name in skills}
    if added := {name: each for name, each in _differences(block, probe) if each}:
        keys["as_printed"] = added


def _differences(block: StatBlock, probe: Probe) -> Iterator[tuple[str, int]]:
    printed = block.armor_class
    if block.initiative is not None:
        yield "initiative", block.initiative - probe.initiative()
    if block.grapple is not None:
        yield "grapple", block.grapple - probe.grapple()
    yield "defense", (defense := printed.total - probe.defense())
    if printed.touch is not None:
        yield "touch", printed.touch - probe.defense("touch")
    if printed.flat_footed is not None:
        yield "flat-footed", printed.flat_footed - probe.defense(flat_footed=True) - defense


def _play(block: StatBlock, draft: Draft) -> tuple[Probe, list[Played]]:
    sheets = [sheet_of(draft, at) for at in range(len(draft.routines) or 1)]
    for sheet, swings in zip(sheets, draft.routines, strict=False):
        sheet["routines"] = [[each.weapon for each in swings]]
        if swings is not draft.routines[0]:
            pieces = sheet.get("own_armor", {})
            sheet["armor"] = [name for name in pieces if pieces[name].get("kind") != "shield"]
    probe, routines = Probe(block.game, sheets), []
    for at, swings in enumerate(draft.routines):
        ranged = all(each.printed.ranged for each in swings)
        blows = probe.full_attack(at, swings[0].weapon, ranged)
        ids = _numbered([each.weapon for each in swings])
        routines.append(
            [
                (swing, [blow for blow in blows if blow.weapon == weapon])
                for swing, weapon in zip(swings, ids, strict=True)
            ]
        )
    return probe, routines


def _adjust_parts(block: StatBlock, draft: Draft, routines: list[Played]) -> bool:
    """State what the print implies of each weapon, and say whether anything was new."""
    changed, seen = _drop_proficiencies(block, draft, routines), set()
    for swings, played in zip(draft.routines, routines, strict=True):
        for swing, blows in played:
            if swing.weapon not in seen and blows:
                entry = draft.weapons[swing.weapon]
                implied = _implied(block, entry, swing, blows)
                changed |= not implied.items() <= entry.items()
                entry |= implied
            seen.add(swing.weapon)
            if blows and len(blows) < len(swing.bonuses):
                at = next(at for at, each in enumerate(swings) if each is swing) + 1
                swings[at:at] = _further_blows(draft, swing, blows)
                changed = True
    return changed


def _drop_proficiencies(block: StatBlock, draft: Draft, routines: list[Played]) -> bool:
    """It lacks a weapon skill if every weapon of that skill is printed 4 below its full bonus."""
    lacking: dict[str, bool] = {}
    for swing, blows in (each for played in routines for each in played):
        entry = draft.weapons[swing.weapon]
        if blows and is_held(entry) and (skill := entry.get("skill")):
            below = swing.bonuses[0] - blows[0].attack == _NOT_PROFICIENT
            lacking[skill] = below and lacking.get(skill, True)
    if not any(lacking.values()):
        return False
    skills = draft.keys.get("proficiencies") or weapon_skills(block.game)
    draft.keys["proficiencies"] = [each for each in skills if not lacking.get(each)]
    return True


def _implied(block: StatBlock, entry: Table, swing: Swing, blows: list[Blow]) -> Table:
    if len(blows) > len(swing.bonuses):
        return {"most_blows": len(swing.bonuses)}
    blow, multiattack = blows[0], any(each.name == "multiattack" for each in block.feats)
    penalty = -2 if multiattack else -5
    if not is_held(entry) and blow.use == "usual" and swing.bonuses[0] - blow.attack == penalty:
        return {"secondary": True}
    # The catalog's Colt Python is mastercraft, and a block's may be an ordinary one.
    stated = swing.printed.enhancement or swing.printed.masterwork
    quality = 0 if stated else entry.get("bonus", 0)
    if quality and swing.bonuses[0] - blow.attack + quality in (0, _NOT_PROFICIENT):
        return {"bonus": 0}
    strength = ((block.abilities["str"] or 10) - 10) // 2
    wanted = swing.printed.damage.bonus
    if not deals_damage(swing.printed) or wanted == blow.damage or "strength_percent" in entry:
        return {}
    others = blow.damage - blow.strength
    for percent in _STRENGTH_SHARES:
        share = strength if strength < 0 < percent else strength * percent // 100
        if others + share == wanted and blow.use in ("usual", "secondary"):
            return {"strength_percent": percent}
    return {}


def _further_blows(draft: Draft, swing: Swing, blows: list[Blow]) -> list[Swing]:
    """Blows that the rules do not give this weapon are made with weapons of their own."""
    entry = mounted(draft.weapons[swing.weapon])
    # Of a flurry's +14/+14/+9, the rules give the first and the last.
    given = tuple(swing.bonuses[0] + each.attack - blows[0].attack for each in blows)
    if not Counter(given) <= Counter(swing.bonuses):
        given = swing.bonuses[: len(blows)]
    further = (Counter(swing.bonuses) - Counter(given)).elements()
    swing.bonuses = given
    return [
        Swing(define(draft, swing.weapon, entry, swing.printed, new=True), swing.printed, (bonus,))
        for bonus in further
    ]


def _correct_blows(draft: Draft, routines: list[Played]) -> None:
    """The first routine that uses a weapon in some way decides what is added to it."""
    decided = set()
    for swing, blows in (each for played in routines for each in played):
        if not blows:
            draft.unplayed.append(f"{swing.printed.name} in its full attack")
        elif (swing.weapon, (blow := blows[0]).use) not in decided:
            decided.add((swing.weapon, blow.use))
            damage = swing.printed.damage.bonus - blow.damage if deals_damage(swing.printed) else 0
            differences = {"attack": swing.bonuses[0] - blow.attack, "damage": damage}
            if added := {key: each for key, each in differences.items() if each}:
                draft.weapons[swing.weapon].setdefault("as_printed", {})[blow.use] = added
