"""How many of a file's stat blocks play at their printed numbers.

    python benchmarks/stat_blocks.py FILE... [--list]

Each block is loaded under its own game and played against a dummy, and the numbers are taken from
the events. A block that cannot be read counts as wrong in all three figures.
"""

import argparse
from collections import Counter
from pathlib import Path

from vambrace import GM, BadInput, Encounter, Rejected, load_scenario
from vambrace.ecs.errors import Errors
from vambrace.encounters.scenario.stat_blocks.conversion import sheet_for
from vambrace.encounters.scenario.stat_blocks.gear import deals_damage
from vambrace.formats.files import read_text
from vambrace.formats.stat_blocks.reader import read_blocks

WIDTHS = {"large": 2, "huge": 3, "gargantuan": 4, "colossal": 6}
# What the moment adds to a roll, and no block prints.
CIRCUMSTANCES = {
    "core.range",
    "core.prone",
    "core.helpless",
    "core.invisible",
    "core.higher-ground",
    "features.earth-mastery",
    "features.water-mastery",
}
DUMMY = {
    "side": "dummy",
    "level": 100,
    "hit_points": 1_000_000,
    "initiative": -100,
    "natural_armor": -200,
    "base_attack": 200,  # It wins every grapple, which would hinder the rest of a routine.
    "immune": ["critical-hits", "massive-damage", "trip", "prone", "stunning"],
    "saves": {"fortitude": 200, "reflex": 200, "will": 200},
}


def begin(block, sheet, gap=1, seed=0):
    """A fight in which both have had a turn, so that neither is flat-footed."""
    dummy = DUMMY | {"position": [WIDTHS.get(block.size, 1) + max(gap, 1) - 1, 0]}
    combatants = {"it": sheet | {"side": "it", "position": [0, 0]}, "dummy": dummy}
    rules = {"preset": block.game}
    fight = Encounter(load_scenario({"rules": rules, "combatants": combatants}), seed)
    for actor in ("it", "dummy"):
        fight.submit({"do": "end-turn", "actor": actor}, by=GM)
    if not gap:
        fight.submit({"do": "set-position", "target": "it", "to": [1, 0]}, by=GM)
    return fight


def send(fight, do, **fields):
    """The events of a command, with any question left to the tactics."""
    events = list(fight.submit({"do": do, **fields}, by=GM).seen_by(GM))
    while fight.pending:
        events += fight.auto().seen_by(GM)
    return events


def bonus(event):
    return sum(m["value"] for m in event["modifiers"] if m["rule"] not in CIRCUMSTANCES)


def first(events, kind, actor):
    return next(each for each in events if each["event"] == kind and each.get("actor") == actor)


def printed_blows(block):
    routine = block.routines[0] if block.routines else ()
    return sorted(
        (each, attack.damage.dice, attack.damage.bonus) if deals_damage(attack) else (each, "", 0)
        for attack in routine
        for each in attack.bonuses * attack.count
    )


def blows_in(events):
    """Each attack's bonus, dice and damage bonus, or None if one missed."""
    rolls = [e for e in events if e["event"] in ("attack-rolled", "damage-rolled")]
    rolls = [each for each in rolls if each.get("actor") == "it"]
    blows = []
    for roll, after in zip(rolls, [*rolls[1:], None], strict=False):
        if roll["event"] != "attack-rolled" or roll.get("cause") or is_a_features(roll):
            continue
        if roll["outcome"] == "miss":
            return None
        if after and after["event"] == "damage-rolled" and not is_a_features(after):
            dice, _, plus = after["dice"].partition("+")
            added = sum(m["value"] for m in after["modifiers"] if is_printed_damage(m))
            blows.append((bonus(roll), dice, added + int(plus or 0)))
        else:
            blows.append((bonus(roll), "", 0))
    return sorted(blows)


def is_a_features(event):
    return (event.get("rule") or "").startswith("features.")


def is_printed_damage(modifier):
    return modifier["name"] != "minimum" and modifier["rule"] not in CIRCUMSTANCES


def full_attack(block, sheet):
    """From beside the dummy or, if that is refused or the weapon shoots, from where it can."""
    if not block.routines:
        return []
    if not all(each.bonuses for each in block.routines[0]):
        return None
    gaps = (8,) if all(each.ranged for each in block.routines[0]) else (1, 2, 3, 4, 6, 0)
    for gap in gaps:
        try:
            for seed in range(20):
                fight = begin(block, sheet, gap, seed)
                events = send(fight, "full-attack", actor="it", target="dummy")
                if (blows := blows_in(events)) is not None:
                    return blows
        except (Rejected, BadInput):
            continue
    return None


def differences(block, sheet):
    """What plays at another number than is printed."""
    fight = begin(block, sheet)
    played = {
        "hit points": fight.view(GM)["combatants"]["it"]["max_hit_points"],
        "initiative": bonus(first(fight.steps[0].seen_by(GM), "initiative-rolled", "it")),
    }
    for name in block.saves:
        rolled = send(fight, "check", actor="it", save=name)
        played[name] = bonus(first(rolled, "check-rolled", "it"))
    send(fight, "end-turn", actor="it")
    send(fight, "set-condition", target="it", condition="dazed")
    swing = send(fight, "attack", actor="dummy", target="it")
    defenses = first(swing, "attack-rolled", "dummy")["defense_modifiers"]
    # A block leaves out the feat Dodge, which counts against one foe.
    played["AC"] = sum(each["value"] for each in defenses if each["name"] != "dodge")
    played["full attack"] = full_attack(block, sheet)
    printed = {
        "hit points": block.hit_points,
        "initiative": block.initiative,
        **block.saves,
        "AC": block.armor_class.total,
        "full attack": printed_blows(block),
    }
    return [
        f"{key} {played[key]}, printed {each}"
        for key, each in printed.items()
        if each is not None and played[key] != each
    ]


def corrections(sheet):
    tables = {"sheet": sheet, **sheet.get("own_weapons", {})}
    return [f"{name} {each['as_printed']}" for name, each in tables.items() if "as_printed" in each]


def faults(block):
    """For each figure, what keeps the block out of it."""
    sheet = sheet_for(block)
    ignored = begin(block, sheet).scenario.ignored
    return {
        "at their printed numbers": differences(block, sheet),
        "with no as-printed": corrections(sheet),
        "with no combat ability unplayed": [f"{each.place}: {each.cause}" for each in ignored],
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--list", action="store_true", help="say what falls short in each block")
    arguments = parser.parse_args()
    total, right = 0, Counter()
    for file in arguments.files:
        errors = Errors()
        for block in read_blocks(read_text(file), errors):
            with errors:
                for figure, found in faults(block).items():
                    right[figure] += not found
                    if found and arguments.list:
                        print(f"{block.name}: not {figure}: {'; '.join(found)}")
                total += 1
        total += errors.count
        try:
            errors.raise_any()
        except BadInput as error:
            print(error.in_file(file))
    print(f"{total} blocks")
    for figure, number in right.items():
        print(f"{number / total:6.1%} {figure} ({number})")


if __name__ == "__main__":
    main()
