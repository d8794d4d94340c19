"""A fight in which one rule can be watched: `ann` strikes `bob` for exactly the damage wanted."""

from vambrace.testing import Table

TORSO, LEFT_LEG, HEAD = 10, 1, 20
"""Faces of the humanoid location die."""

STURDY = {"health": 500, "hit_points": 500}


def house(*without, add=(), tuned=None):
    return {"preset": "house", "with": list(add), "without": list(without), "set": tuned or {}}


def trackless(*without, **changes):
    """The house rules with no condition track, whose penalties would blur every other number."""
    return house("saga.*", *without, **changes)


def spar(rules=None, *, ann=None, bob=None, weapon=None, vest=None, **entries):
    """Ann holds a d100 `probe`. Bob is hard to hurt, and wears a `vest` if one is described."""
    probe = {"damage": "1d100", "type": "slashing", **(weapon or {})}
    sheet = {**STURDY, "position": [8 if "range" in probe else 6, 5]}
    if vest is not None:
        entries["armor"] = {"vest": {"covers": ["torso"], **vest}}
        sheet["armor"] = ["vest"]
    return Table(
        rules or trackless(),
        weapons={"probe": probe},
        ann={"weapons": ["probe"], **(ann or {})},
        bob={**sheet, **(bob or {})},
        **entries,
    )


def swing(table, **fields):
    """Ann misses Bob, which shows the modifiers on both sides."""
    return table.do("attack", "ann", target="bob", dice={"attack": [1]}, **fields)


def hit(table, damage, *, roll=19, location=TORSO, dice=None, **fields):
    faces = {"attack": [roll], "damage": [damage], **(dice or {})}
    if location and "aim" not in fields:
        faces["location"] = [location]
    return table.do("attack", "ann", target="bob", dice=faces, **fields)


def critical(table, damage, choice="multiply", *, times=2, dice=None, **fields):
    """Each roll of the damage die shows `damage`."""
    rolls = [damage] * (times if choice == "multiply" else 1)
    faces = {"confirm": [20], "damage": rolls, **(dice or {})}
    return hit(table, damage, roll=20, dice=faces, answers=[choice], **fields)


def wound(table, amount, part=None, *, who="bob", **faces):
    """The GM deals damage. Keywords script the victim's rolls."""
    dice = {f"{who}.{purpose.replace('_', '-')}": each for purpose, each in faces.items()}
    return table.do("damage", target=who, amount=amount, part=part, dice=dice or None)


def rest(table, duration, **terms):
    return table.do("pass-time", duration=duration, rest=terms or True)


def check_modifiers(table, who, **check):
    return table.do("check", who, **check).by_rule("check-rolled")


def pools(entry):
    return entry["health"], entry["hit_points"]


def frail(*without, **tuned):
    """Rules under which each part of a `STURDY` creature has 20 health and 20 hit points."""
    kinds = ("head", "torso", "arm", "hand", "leg", "foot")
    percents = {"modern.limb-pools.percents": dict.fromkeys(kinds, 4)}
    return trackless(*without, tuned={**percents, **tuned})


def maim(table, part, state, *, who="bob", **faces):
    """Under `frail` rules, deal an unhurt part just the damage that puts it in a state."""
    amount = {"disabled": 20, "broken": 50, "crippled": 60, "destroyed": 70}[state]
    return wound(table, amount, part, who=who, **faces)
