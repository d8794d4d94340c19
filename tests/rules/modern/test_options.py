"""Commands that random play seldom meets are offered when legal, and can be sent as offered."""

import pytest

from vambrace import GM
from vambrace.testing import Table

ANN = {
    "level": 9,
    "training": {"unarmed": 3, "longarms": 3},
    "weapons": ["hk-psg1"],
    "items": ["surgery-kit", "stasis-bag", "prosthetic", "rangefinder", "morphine"],
    "action_points": 1,
    "declare": ["sight", "action-point", "bind", "grab"],
}
BOB = {
    "training": {"unarmed": 3},
    "weapons": ["knife"],
    "abilities": {"con": 18},
    "declare": ["bind"],
}
NURSE = {"side": "ann", "skills": {"treat-injury": 1}}


def ann(command, dice=None, **fields):
    return {"do": command, "actor": "ann", "dice": dice, **fields}


def bob_at(hit_points, **fields):
    return {"do": "set-value", "target": "bob", "name": "hit_points", "value": hit_points, **fields}


NEXT_ROUND = [ann("end-turn"), {"do": "end-turn", "actor": "bob"}]
BOB_SAFE = {"do": "set-condition", "target": "bob", "condition": "flat-footed"}
BIND = ann("bind", {"bind": [20], "bob.bind": [1]}, target="bob")
BOBS_BIND = {"do": "bind", "actor": "bob", "target": "ann", "dice": {"bind": [20], "ann.bind": [1]}}
GRAB = ann(
    "maneuver", {"attack": [19], "grapple": [20], "bob.grapple": [1]}, target="bob", kind="grab"
)
IN_HOSPITAL = [{"do": "end-fight"}, {"do": "admit", "target": "bob"}]
NO_LEG = bob_at(-20, part="left-leg")
JAM = [BOB_SAFE, ann("attack", {"attack": [1]}, target="bob"), *NEXT_ROUND]
NEGLECT = [
    *JAM,
    {"do": "end-fight"},
    {"do": "pass-time", "duration": "1 h", "dice": {"ann.repair": [1]}},
]

LEADING_UP = {
    "bind": [],
    "bind-disarm": [BIND, *NEXT_ROUND],
    "break-bind": [ann("end-turn"), {**BOBS_BIND, "end_turn": True}],
    "clear-jam": JAM,
    "close": [],
    "display-contest": [],
    "evade": [],
    "find-range": [],
    "first-aid": [],
    "heads-up": [BOB_SAFE, ann("shoulder"), ann("sight")],
    "let-go": [BOB_SAFE, GRAB],
    "life-support": [bob_at(-10)],
    "maneuver": [],
    "ready-point": [],
    "reconstruct": [NO_LEG, *IN_HOSPITAL],
    "repair-weapon": NEGLECT,
    "replace-part": [NO_LEG, *IN_HOSPITAL],
    "resuscitate": [*IN_HOSPITAL, bob_at(-10)],
    "sight": [BOB_SAFE, ann("shoulder")],
    "stabilize": [bob_at(-1)],
    "surgery": [bob_at(5), {"do": "end-fight"}],
    "suspend": [bob_at(-10)],
    "take-aim": [],
    "use": [],
}


@pytest.mark.parametrize("preset", ["house", "modern"])
@pytest.mark.parametrize("command", LEADING_UP)
def test_it_is_offered_and_accepted(command, preset):
    # Ann's lead outlasts what her maneuvers cost in initiative.
    staff = {"cy": NURSE, "di": NURSE} if command == "resuscitate" else {}
    fight = Table(preset, ann={**ANN, "initiative": 40}, bob=BOB, **staff).fight
    for each in LEADING_UP[command]:
        fight.submit(each, by=GM)
    offered = [each for each in fight.options("ann", by=GM) if each["do"] == command]
    assert offered
    assert fight.submit(offered[0], by=GM).seen_by(GM)
