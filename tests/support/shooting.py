"""Shorthand for tests of shooting under the house rules."""

from scripted_hits import STURDY, trackless

from vambrace import GM
from vambrace.testing import Events, Table

TRAINED = dict.fromkeys(("longarms", "pistols", "heavy-weapons", "grenades", "bows"), 1)
WIDE = {"width": 100, "height": 30}


def firing_range(weapon="ak-47", feet=30, *, ann=None, bob=None, rules=None, **entries):
    """Ann, with one rank in the weapon, stands at 5,5 and Bob so many feet east of her."""
    return Table(
        rules or trackless(),
        **{"map": WIDE, **entries.pop("tables", {})},
        ann={**STURDY, "weapons": [weapon], "training": TRAINED, **(ann or {})},
        bob={**STURDY, "position": [5 + feet // 5, 5], **(bob or {})},
        **entries,
    )


def shoot(table, face=2, **fields):
    """Ann shoots at Bob, and unless told otherwise misses."""
    return table.do("attack", "ann", target="bob", dice={"attack": [face]}, **fields)


def bonus(table, rule, **fields):
    """What the rule adds to Ann's shot."""
    return shoot(table, **fields).by_rule("attack-rolled").get(rule, 0)


def played(table, who):
    """The events of a turn that the built-in tactics play."""
    events = Events()
    while table.turn == who and not events.all("fight-ended"):
        events += table.fight.auto().seen_by(GM)
    return events
