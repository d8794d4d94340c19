import pytest
from scripted_hits import hit, house, pools, spar, swing, wound

from vambrace import BadInput

SAP = {"traits": ["nonlethal"]}
LIFELESS = {"no_constitution": True, "health": None}


@pytest.mark.parametrize(("damage", "dcs"), [(9, []), (10, []), (11, [16]), (14, [19])])
def test_only_damage_above_constitution_calls_for_a_save(damage, dcs):
    table = spar(house(), weapon=SAP)
    events = hit(table, damage)
    assert [each["dc"] for each in events.all("check-rolled", rule="modern.nonlethal")] == dcs
    assert (*pools(table["bob"]), table["bob"]["track"]) == (500, 500, 0)


def test_a_passed_save_leaves_no_mark():
    table = spar(weapon=SAP)
    hit(table, 11, dice={"bob.fortitude": [16]})
    assert table["bob"]["conditions"] == []


def test_a_failed_save_knocks_out_for_1d4_rounds():
    table = spar(weapon=SAP)
    hit(table, 11, dice={"bob.fortitude": [15], "bob.knock-out": [2]})
    table.do("pass-time", duration="11 s")
    assert "unconscious" in table["bob"]["conditions"]
    table.do("pass-time", duration="1 s")
    assert "unconscious" not in table["bob"]["conditions"]


@pytest.mark.parametrize(("options", "health"), [([], 498), (["nonlethal"], 500)])
def test_an_unarmed_blow_is_nonlethal_only_if_declared(options, health):
    table = spar()
    events = hit(table, 2, weapon="unarmed", options=options)
    assert "modern.nonlethal" not in events.by_rule("attack-rolled")
    assert table["bob"]["health"] == health


def test_a_weapon_is_pulled_at_minus_four_and_a_shot_not_at_all():
    assert swing(spar(), options=["nonlethal"]).by_rule("attack-rolled")["modern.nonlethal"] == -4
    gunfight = spar(weapon={"range": "30 ft"})
    refusal = gunfight.refused("attack", "ann", target="bob", options=["nonlethal"])
    assert refusal.rule == "modern.nonlethal"


@pytest.mark.parametrize(("options", "left", "penalty"), [([], 500, 0), (["lethal"], 498, -4)])
def test_in_the_base_game_an_unarmed_blow_is_nonlethal_unless_declared(options, left, penalty):
    table = spar("d20-modern")
    events = hit(table, 2, location=None, weapon="unarmed", options=options)
    assert events.by_rule("attack-rolled").get("core.nonlethal", 0) == penalty
    assert table["bob"]["hit_points"] == left


@pytest.mark.parametrize(
    ("damage", "rolls", "states"),
    [(9, [], []), (10, [15], ["dazed"]), (10, [14], ["prone", "unconscious"])],
)
def test_in_the_base_game_meeting_constitution_dazes_or_knocks_out(damage, rolls, states):
    table = spar("d20-modern", weapon=SAP)
    hit(table, damage, location=None, dice={"bob.fortitude": rolls} if rolls else None)
    assert table["bob"]["conditions"] == states


def test_without_constitution_there_are_only_hit_points():
    table = spar(bob=LIFELESS)
    wound(table, 7)
    table.do("heal", target="bob", amount=2)
    assert table["bob"]["hit_points"] == 495
    assert "health" not in table["bob"]


def test_without_constitution_nonlethal_and_stun_damage_do_nothing():
    events = hit(spar(bob=LIFELESS, weapon=SAP), 50)
    assert events.by_rule("damage-adjusted") == {"modern.no-constitution": -50}
    assert not events.all("check-rolled")
    table = spar(house(), weapon={"traits": ["stun-setting"]}, bob=LIFELESS)
    hit(table, 50, options=["stun"])
    assert (table["bob"]["hit_points"], table["bob"]["track"]) == (500, 0)


def test_a_sheet_without_constitution_may_not_state_health():
    with pytest.raises(BadInput, match="neither con nor health"):
        spar(bob={"no_constitution": True})
