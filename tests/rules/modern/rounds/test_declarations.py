import pytest
from scripted_hits import spar

from vambrace import BadInput

RULE = "modern.combat-sequence"
RIFLE = {"range": 100, "magazine": 30, "traits": ["automatic", "semiautomatic"]}
EXPERT = {"training": {"simple": 4, "unarmed": 4}, "initiative": 40}
BESIDE = {"position": [6, 5], "weapons": ["knife"], "conditions": ["flat-footed"]}


def duel(*declared, **ann):
    return spar("modern", ann={**EXPERT, "declare": declared, **ann}, weapon=RIFLE, bob=BESIDE)


def option(name, **fields):
    return name, "attack", {"target": "bob", "options": [name], **fields}


@pytest.mark.parametrize(
    ("name", "command", "fields"),
    [
        *map(option, ["burst", "double-tap", "ranging"]),
        option("autofire", target=None, at=[8, 5]),
        *[
            option(name, weapon="unarmed")
            for name in ("kick", "defensive-strike", "sacrifice-strike", "sacrifice-lunge")
        ],
        *[
            (kind, "maneuver", {"target": "bob", "kind": kind})
            for kind in ("trip", "disarm", "grab", "shove")
        ],
        ("bind", "bind", {"target": "bob"}),
    ],
)
def test_a_special_attack_must_have_been_declared(name, command, fields):
    assert duel().refused(command, "ann", **fields).rule == RULE
    assert duel(name).do(command, "ann", **fields)


@pytest.mark.parametrize(
    ("name", "sheet"),
    [
        ("snap-shot", {"weapons": []}),
        ("snap-shot", {"training": {"unarmed": 1}}),
        ("lightning-strike", {"training": {"simple": 1}}),
        ("snap-kick", {"body": "limbless", "weapons": []}),
        ("called-shot", {"training": {}}),
        ("defensive-strike", {"training": {"unarmed": 3}}),
        ("sight", {}),
        ("action-point", {"action_points": 0, "mastery_points": 1}),
        ("all-out-haymaker", {}),
        ("technique", {"techniques": {"flare": 5}}),
    ],
)
def test_only_what_one_can_do_can_be_declared(name, sheet):
    assert duel(**sheet).refused("declare", "ann", maneuvers=[name]).rule == RULE
    with pytest.raises(BadInput, match=RULE):
        duel(name, **sheet)


def test_a_base_attack_is_training_enough_for_a_sheets_declaration():
    table = duel("called-shot", training=None, base_attack=1)
    assert table.opening.one("declaration-revealed")["maneuvers"] == ["called-shot"]


def test_one_quick_attack_at_most():
    table = duel()
    assert table.refused("declare", "ann", maneuvers=["snap-shot", "snap-kick"]).rule == RULE
    table.do("declare", "ann", maneuvers=["snap-shot", "burst"])
    assert table.until_turn_of("ann").one("declaration-revealed")["by"] == 2


def test_a_declaration_lapses_with_the_weapon():
    table = duel()
    table.do("declare", "ann", maneuvers=["snap-shot"])
    table.do("drop", "ann", weapon="probe")
    assert not table.until_turn_of("ann").all("declaration-revealed")


@pytest.mark.parametrize("next_round", [False, True])
def test_a_held_shot_pays_for_its_haste(next_round):
    ann = {**EXPERT, "declare": ["snap-shot"], "initiative": 1 if next_round else 40}
    table = spar("modern", ann=ann, weapon=RIFLE)
    if next_round:
        table.until_turn_of("ann")
    table.do("hold-action", "ann", target="bob", until="moves", end_turn=True)
    events = table.do("move", "bob", to=[9, 5], dice={"ann.attack": [1]}, answers=[True])
    assert events.by_rule("attack-rolled")["modern.snap-shot"] == -2


def test_no_other_weapon_can_be_held_in_its_place():
    held = {"target": "bob", "until": "moves", "weapon": "unarmed"}
    assert duel("snap-shot").refused("hold-action", "ann", **held).code == "wrong-weapon"


def test_the_tactics_declare_their_fire_modes_and_keep_their_word():
    table = spar("modern", ann={**EXPERT, "declare": ["snap-shot"]}, weapon=RIFLE)
    assert table.fight.auto().command.maneuvers == ["autofire", "burst", "double-tap"]
    assert table.fight.auto().command.options == ["snap-shot"]
