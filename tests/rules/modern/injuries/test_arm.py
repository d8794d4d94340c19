import pytest
from scripted_hits import STURDY, check_modifiers, frail, hit, maim, spar, swing

from vambrace.testing import Table

ANN = {**STURDY, "abilities": {"str": 16, "dex": 16}}


def injured(state, *parts, **weapon):
    table = spar(frail(), ann=ANN, weapon=weapon)
    for part in parts:
        maim(table, part, state, who="ann")
    return table


@pytest.mark.parametrize("state", ["disabled", "broken"])
@pytest.mark.parametrize(
    ("part", "weapon", "hampered"),
    [
        ("right-arm", {}, True),
        ("right-hand", {}, True),
        ("right-arm", {"range": 30}, True),
        ("left-arm", {}, False),
        ("left-arm", {"hands": 2}, True),
    ],
)
def test_an_attack_with_it_loses_four_and_four_of_the_ability(state, part, weapon, hampered):
    modifiers = swing(injured(state, part, **weapon)).by_rule("attack-rolled")
    weakened = {"core.attack-roll": 1, "modern.arm-injury": -4}
    assert modifiers == (weakened if hampered else {"core.attack-roll": 3})


def test_the_lost_strength_comes_off_damage():
    assert hit(injured("disabled", "right-arm"), 5).one("damage-rolled")["total"] == 6


@pytest.mark.parametrize(
    ("parts", "skill", "total"),
    [
        (["right-arm"], "climb", 1 - 10),
        (["right-arm"], "jump", 3),
        (["right-arm"], "repair", 0),
        (["right-arm", "left-hand"], "repair", -10),
        (["right-arm", "left-hand"], "sleight-of-hand", 1 - 10),
    ],
)
def test_a_skill_that_needs_it_loses_ten_and_four_of_strength_or_dexterity(parts, skill, total):
    assert sum(check_modifiers(injured("disabled", *parts), "ann", skill=skill).values()) == total


@pytest.mark.parametrize(
    ("state", "care"), [("crippled", "in-need-of-surgery"), ("destroyed", "in-need-of-replacement")]
)
@pytest.mark.parametrize("part", ["right-arm", "right-hand"])
def test_a_ruined_arm_lets_go_and_is_no_use_for_skills(part, state, care):
    table = injured(state, part)
    assert table["ann"]["holding"] == {}
    assert care in table["ann"]["limbs"][part]["conditions"]
    assert table.refused("check", "ann", skill="climb").rule == "modern.arm-injury"


def armed_again(state):
    table = spar(frail(), ann={**ANN, "weapons": ["probe", "knife"]})
    maim(table, "right-arm", state, who="ann")
    return table


def test_using_a_crippled_arm_costs_a_hit_point_and_it_cannot_attack():
    table = armed_again("crippled")
    table.do("draw", "ann", weapon="knife", arm="right-arm")
    assert table["ann"]["hit_points"] == 499
    assert table.refused("attack", "ann", target="bob").rule == "modern.arm-injury"


def test_a_destroyed_arm_holds_nothing_but_the_other_does():
    table = armed_again("destroyed")
    assert table.refused("draw", "ann", weapon="knife", arm="right-arm").code == "no-hands"
    table.do("draw", "ann", weapon="knife")
    assert (table["ann"]["holding"], table["ann"]["hit_points"]) == ({"left-arm": "knife"}, 500)


def test_an_arm_that_an_attack_of_opportunity_disables_hampers_the_shot_that_provoked_it():
    table = Table(a={"weapons": ["beretta-92f"], "health": 10}, b={"weapons": ["heavy-mace"]})
    blow = {"b.attack": [15], "b.location": [17], "b.damage": [4], "a.reflex": [20]}
    events = table.do("attack", "a", target="b", dice={**blow, "attack": [2]})
    added = events.by_rule("attack-rolled", actor="a")
    assert added == {"core.attack-roll": -2, "modern.arm-injury": -4}


def test_a_weapon_in_a_crippled_arm_threatens_nothing():
    table = injured("crippled", "right-arm")
    table.do("pick-up", "ann", weapon="probe")
    table.do("draw", "ann", weapon="probe", arm="right-arm", end_turn=True)
    assert not table.do("move", "bob", to=[9, 5]).all("opportunity-taken")


def test_a_crippled_arm_works_no_gun():
    table = injured("crippled", "right-arm", range=30)
    table.do("pick-up", "ann", weapon="probe")
    table.do("draw", "ann", weapon="probe", arm="right-arm")
    assert table.refused("take-aim", "ann", target="bob").rule == "modern.arm-injury"


def test_a_dose_strains_a_crippled_arm_and_is_beyond_a_destroyed_one():
    table = spar(frail(), ann={**ANN, "items": ["painkillers"]})
    maim(table, "left-arm", "destroyed", who="ann")
    maim(table, "right-arm", "crippled", who="ann")
    table.do("use", "ann", item="painkillers")
    assert table["ann"]["hit_points"] == 499
    maim(table, "right-hand", "destroyed", who="ann")
    table.until_turn_of("ann")
    assert table.refused("use", "ann", item="painkillers").rule == "modern.arm-injury"


@pytest.mark.parametrize("state", ["crippled", "destroyed"])
def test_a_hold_ends_when_the_holders_last_arm_is_useless(state):
    table = spar(frail(), ann={**ANN, "weapons": [], "base_attack": 20})
    dice = {"attack": [15], "grapple": [20], "bob.grapple": [1]}
    table.do("maneuver", "ann", target="bob", kind="grab", dice=dice)
    maim(table, "right-arm", state, who="ann")
    assert "grabbed" in table["bob"]["conditions"]
    maim(table, "left-arm", state, who="ann")
    assert "grabbed" not in table["bob"]["conditions"]
    assert "unconscious" not in table["ann"]["conditions"]


def test_a_stars_hold_ends_when_the_holders_last_arm_is_useless():
    rules = {"preset": "stars", "with": ["fantasy.limb-impaired", "fantasy.limb-useless"]}
    table = Table(rules, ann={"hit_points": 99}, bob={"hit_points": 99})
    dice = {"attack": [20], "exert": [6, 6], "bob.exert": [1, 1]}
    table.do("attack", "ann", target="bob", options=["grab"], dice=dice)
    table.do("damage", target="ann", part="right-arm", amount=50)
    table.do("set-value", target="ann", name="hit_points", value=99)
    assert "restrained" in table["bob"]["conditions"]
    table.do("damage", target="ann", part="left-arm", amount=50)
    assert "restrained" not in table["bob"]["conditions"]
