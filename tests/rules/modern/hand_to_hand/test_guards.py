"""Block, parry, close, evade and bind."""

import pytest
from scripted_hits import STURDY, TORSO, spar, swing, trackless

from vambrace import GM
from vambrace.testing import Table

TRAINED = {"level": 20, "training": {"unarmed": 1}}


def bout(ann=None, bob=None, **others):
    sheets = {"ann": {**TRAINED, **(ann or {})}, "bob": {**STURDY, **(bob or {})}}
    return Table(trackless(), **sheets, **others)


def miss(table, who, whom, **fields):
    events = table.do("attack", who, target=whom, dice={"attack": [1]}, **fields)
    return events.by_rule("attack-rolled", actor=who)


def blocked(table, means, face, **dice):
    """Ann's attack totals 15."""
    faces = {"attack": [15], "bob.block": [face], **dice}
    return table.do("attack", "ann", target="bob", dice=faces, answers=[means])


KNIFE = {"weapons": ["knife"]}


@pytest.mark.parametrize(
    ("means", "face", "stopped"),
    [
        ("knife", 17, True),
        ("knife", 16, False),
        ("light-shield", 13, True),
        ("light-shield", 12, False),
    ],
)
def test_block_must_equal_the_attack(means, face, stopped):
    table = bout(KNIFE, {**KNIFE, "blocks": True, "armor": ["light-shield"]})
    events = blocked(table, means, face)
    assert events.one("blocked", rule="modern.block")["stopped"] == stopped
    assert bool(events.all("damage-rolled")) != stopped
    table.until_turn_of("bob")
    assert table.refused("attack", "bob", target="ann").code == "no-action"
    table.until_turn_of("bob")
    assert miss(table, "bob", "ann") is not None


@pytest.mark.parametrize(("armor", "lost"), [([], 2), (["leather-jacket"], 1), (["plate-mail"], 0)])
def test_a_bare_arm_takes_half_of_a_weapon(armor, lost):
    table = bout(KNIFE, {"blocks": True, "armor": armor, "abilities": {"str": 18}})
    dice = {"attack": [18], "bob.block": [20], **({"damage": [4]} if lost else {})}
    events = table.do("attack", "ann", target="bob", dice=dice, answers=["unarmed"])
    assert events.one("blocked")["stopped"]
    assert table["bob"]["health"] == 500 - lost


@pytest.mark.parametrize("attacked", [False, True])
def test_block_is_offered_only_to_the_willing_who_have_not_attacked(attacked):
    table = bout(KNIFE, {**KNIFE, "initiative": 30})
    table.do("offer-blocks", "bob")
    if attacked:
        miss(table, "bob", "ann")
    table.until_turn_of("ann")
    answers = [] if attacked else ["no"]
    hit = {"attack": [15], "damage": [2], "location": [TORSO]}
    assert table.do("attack", "ann", target="bob", dice=hit, answers=answers).all("damaged")
    assert bout(KNIFE).do("attack", "ann", target="bob", dice=hit).all("damaged")


@pytest.mark.parametrize(("ranks", "points", "turned"), [(5, 1, 1), (6, 2, 2)])
def test_parry(ranks, points, turned):
    others = {"cy": {"position": [4, 5]}, "di": {"position": [5, 4]}}
    table = bout({"training": {"unarmed": ranks}}, **others)
    assert table.refused("parry", "ann", points=points + 1).rule == "modern.parry"
    table.do("parry", "ann", points=points)
    assert miss(table, "ann", "bob")["modern.parry"] == -points
    for number, foe in enumerate(("bob", "cy", "di")):
        table.until_turn_of(foe)
        assert miss(table, foe, "ann").get("modern.parry") == (-points if number < turned else None)
    table.until_turn_of("ann")
    assert "modern.parry" not in miss(table, "ann", "bob")
    assert table.refused("parry", "ann").code == "too-late"


@pytest.mark.parametrize(
    ("rules", "turned"),
    [
        (trackless(tuned={"modern.extra-attacks.first_at": 7}), 1),
        (trackless(tuned={"modern.extra-attacks.first_at": 3, "modern.extra-attacks.every": 3}), 3),
        (trackless("modern.extra-attacks"), 1),
    ],
)
def test_parry_turns_as_many_attacks_as_the_rules_give(rules, turned):
    table = Table(rules, ann={**TRAINED, "training": {"unarmed": 6}}, bob={})
    assert table.do("parry", "ann").one("parry-begun")["attacks"] == turned


def footwork(table, move, own, theirs=10):
    dice = {"reflex": [own], "bob.reflex": [theirs]}
    return table.do(move, "ann", target="bob", dice=dice).one("footwork")["won"]


@pytest.mark.parametrize(("face", "penalty"), [(11, -4), (10, None)])
def test_close_hampers_all_but_light_weapons(face, penalty):
    table = bout(KNIFE, {"weapons": ["metal-baton"]})
    footwork(table, "close", face)
    assert table.refused("close", "ann", target="bob").rule == "modern.close"
    assert "modern.close" not in miss(table, "ann", "bob")
    table.until_turn_of("bob")
    assert miss(table, "bob", "ann").get("modern.close") == penalty
    table.until_turn_of("bob")
    table.do("move", "bob", to=[6, 4], gait="step")
    assert "modern.close" not in miss(table, "bob", "ann")


@pytest.mark.parametrize(("size", "barred"), [("medium", False), ("large", True)])
def test_the_small_close_more_easily_and_get_underfoot(size, barred):
    table = bout({"size": "small"}, {"size": size, "weapons": ["metal-baton"]})
    assert footwork(table, "close", 10)
    table.until_turn_of("bob")
    if barred:
        assert table.refused("attack", "bob", target="ann").rule == "modern.close"
    assert (
        "modern.close" in miss(table, "bob", "ann", weapon="unarmed" if barred else None)
    ) != barred


def test_evade_keeps_both_from_striking_for_a_round():
    assert not footwork(bout(), "evade", 9)
    table = bout()
    assert footwork(table, "evade", 10)
    assert table.refused("attack", "ann", target="bob").rule == "modern.evade"
    assert table.refused("evade", "ann", target="bob").code == "cannot-move"
    table.until_turn_of("bob")
    assert table.refused("attack", "bob", target="ann").rule == "modern.evade"
    table.until_turn_of("bob")
    assert table.do("attack", "bob", target="ann").all("attack-rolled")


@pytest.mark.parametrize(
    ("square", "face", "won"), [([4, 5], 18, True), ([4, 5], 17, False), ([5, 4], 10, True)]
)
def test_evade_is_harder_when_flanked(square, face, won):
    assert footwork(bout(cy={"position": square}), "evade", face) == won


@pytest.mark.parametrize(("face", "won"), [(18, True), (17, False)])
def test_evade_counts_a_big_foe_that_flanks_from_one_of_its_squares(face, won):
    table = bout(bob={"position": [6, 6]}, cy={"size": "large", "position": [3, 4]})
    assert footwork(table, "evade", face) == won


def test_tumble_serves_and_a_gun_may_fire():
    table = bout({"skills": {"tumble": 3}, "weapons": ["colt-m1911"]})
    dice = {"tumble": [7], "bob.reflex": [10]}
    assert table.do("evade", "ann", target="bob", dice=dice).one("footwork")["won"]
    assert table.do("attack", "ann", target="bob").all("attack-rolled")


def bind(table, face=14):
    """Ann adds 1 rank, and Bob's roll totals 10."""
    dice = {"bind": [face], "bob.bind": [10]}
    return table.do("bind", "ann", target="bob", dice=dice).one("bind-tried", rule="modern.bind")


def bound():
    table = bout(bob=KNIFE)
    bind(table)
    return table


@pytest.mark.parametrize(
    ("items", "face", "won"),
    [([], 14, True), ([], 13, False), (["cloak"], 10, True), (["cloak"], 9, False)],
)
def test_bind_must_roll_higher(items, face, won):
    table = bout({"items": items}, KNIFE, items={"cloak": {"traits": ["flexible"]}})
    assert bind(table, face)["won"] == won


@pytest.mark.parametrize(("face", "freed"), [(11, True), (10, False)])
def test_a_bound_weapon_is_useless_until_freed(face, freed):
    table = bound()
    table.until_turn_of("bob")
    refusal = table.refused("attack", "bob", target="ann", weapon="knife")
    assert (refusal.rule, refusal.reason) == ("modern.bind", "knife is bound")
    table.do("break-bind", "bob", target="ann", dice={"strength": [face], "ann.strength": [10]})
    assert ("binds" not in table["ann"]) == freed


@pytest.mark.parametrize(
    ("command", "fields"),
    [("drop", {"weapon": "knife"}), ("stow", {"weapon": "knife"}), ("move", {"to": [7, 5]})],
)
def test_letting_go_or_leaving_ends_a_bind(command, fields):
    table = bound()
    table.until_turn_of("bob")
    events = table.do(command, "bob", **fields)
    assert events.one("condition-ended", condition="bound")
    assert bool(events.all("weapon-dropped")) == (command != "move")


def test_an_empty_arm_can_be_bound():
    assert bind(bout())["caught"] == "right-arm"


@pytest.mark.parametrize(("face", "disarmed"), [(10, True), (9, False)])
def test_the_disarm_comes_next_round_and_is_never_countered(face, disarmed):
    table = bound()
    assert table.refused("bind-disarm", "ann").code == "too-soon"
    table.until_turn_of("ann")
    events = table.do("bind-disarm", "ann", dice={"disarm": [face], "bob.disarm": [10]})
    assert bool(events.all("weapon-dropped")) == disarmed
    assert len(events.all("maneuver-decided")) == 1
    assert events.one("condition-ended", condition="bound")


@pytest.mark.parametrize("command", ["bind", "close", "evade"])
def test_the_untrained_are_refused(command):
    assert bout({"training": {}}).refused(command, "ann", target="bob").rule == "modern.untrained"


def test_a_held_attack_can_be_spent_on_a_block():
    table = bout(KNIFE, {**KNIFE, "blocks": True, "initiative": 30})
    table.do("hold-action", "bob", target="ann", until="moves", end_turn=True)
    assert blocked(table, "knife", 17).one("blocked")["stopped"]
    assert "holds_until" not in table["bob"]


@pytest.mark.parametrize("move", ["close", "evade"])
def test_the_step_of_footwork_costs_a_shot_no_accuracy(move):
    table = bout({"weapons": ["colt-m1911"]})
    footwork(table, move, 1)
    assert "modern.moving-fire" not in miss(table, "ann", "bob")


def test_too_few_ranks_for_a_parry_are_named():
    refusal = bout({"training": {"unarmed": 2}}).refused("parry", "ann")
    assert (refusal.rule, refusal.reason) == (
        "modern.parry",
        "that parry takes 3 ranks in unarmed, not 2",
    )


@pytest.mark.parametrize(
    ("wielder", "weapon", "penalty"),
    [
        ("medium", "small", None),
        ("medium", "medium", -4),
        ("large", "medium", None),
        ("small", "small", -4),
    ],
)
def test_at_close_quarters_a_weapon_smaller_than_its_wielder_is_light(wielder, weapon, penalty):
    ann = {"training": {"unarmed": 1}, "size": wielder}
    table = spar(ann=ann, weapon={"size": weapon}, bob={"position": [4, 5]})
    table.do("close", "ann", target="bob", dice={"ann.reflex": [20], "bob.reflex": [2]})
    assert swing(table).by_rule("attack-rolled").get("modern.close") == penalty


def test_a_defensive_strike_combines_with_fighting_defensively_alone():
    table = spar(ann={"training": {"unarmed": 4}, "weapons": []})
    strike = {"target": "bob", "options": ["defensive-strike"]}
    assert table.refused("attack", "ann", aim="head", **strike).rule == "modern.defensive-strike"
    table.do("parry", "ann")
    assert table.refused("attack", "ann", **strike).rule == "modern.defensive-strike"


def test_a_bind_ends_when_the_gm_edits_the_bound_weapon_away():
    table = bound()
    table.do("edit-combatant", target="bob", sheet={"weapons": []})
    assert ("binds" in table["ann"], "entangled" in table["bob"]["conditions"]) == (False, False)


@pytest.mark.parametrize(
    ("ranks", "points"), [(6, [1, 2]), (63, [*range(1, 22)]), (999_999, [*range(1, 21), 333_333])]
)
def test_parries_past_twenty_points_are_offered_only_at_their_most(ranks, points):
    options = bout({"training": {"unarmed": ranks}}).fight.options("ann", by=GM)
    assert [each.get("points", 1) for each in options if each["do"] == "parry"] == points
