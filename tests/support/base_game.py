"""Shorthand for tests of the d20 Modern base, with no house rule."""

from vambrace.testing import Table

MACE = {"weapons": ["heavy-mace"]}
PISTOL = {"weapons": ["beretta-92f"]}
MISS = {"attack": [1]}


def base(*, settings=None, **entries):
    """A table under the base rules. `a` and `b` are always at it, and act in that order."""
    rules = {"preset": "d20-modern", "set": settings or {}}
    return Table(rules, **{"a": {}, "b": {}, **entries})


def attack(table, face=1, damage=None, **fields):
    """`a` attacks `b`."""
    dice = {"attack": [face], **({"damage": damage} if damage else {}), **fields.pop("dice", {})}
    return table.do("attack", "a", target="b", dice=dice, **fields)


def bonuses(table, **fields):
    """What each rule adds when `a` attacks `b`."""
    return attack(table, **fields).by_rule("attack-rolled")


def defenses(table):
    """What each rule adds to the defense of `b` when `a` attacks it."""
    return attack(table).by_rule("attack-rolled", "defense_modifiers")


def check_bonuses(table, **check):
    return table.do("check", "a", **check).by_rule("check-rolled")


def zone(*area, **fields):
    """A map with one zone."""
    return {"zones": {"zone": {"area": list(area), **fields}}}
