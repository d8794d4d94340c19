import pytest
from scripted_hits import STURDY, check_modifiers, frail, maim, rest, spar, swing, wound


def is_out(table):
    return "unconscious" in table["bob"]["conditions"]


@pytest.mark.parametrize(("roll", "out"), [(14, True), (15, False), (16, False)])
def test_a_disabled_head_saves_at_dc_15(roll, out):
    table = spar(frail())
    events = maim(table, "head", "disabled", fortitude=[roll])
    assert events.one("check-rolled")["rule"] == "modern.head-injury"
    assert is_out(table) == out


def test_the_knock_out_lasts_1d4_rounds():
    table = spar(frail())
    maim(table, "head", "disabled", fortitude=[2], knock_out=[3])
    table.do("pass-time", duration="17 s")
    assert is_out(table)
    table.do("pass-time", duration="1 s")
    assert not is_out(table)


def test_alt_the_knock_out_lasts_until_revived():
    table = spar(
        frail(**{"modern.head-injury.until_revived": True}), ann={"items": ["first-aid-kit"]}
    )
    maim(table, "head", "disabled", fortitude=[2])
    rest(table, "1 h")
    assert is_out(table)
    table.do("revive", "ann", target="bob", dice={"treat-injury": [15]})
    assert not is_out(table)


def test_the_save_is_made_once_for_disabled_and_broken():
    table = spar(frail())
    maim(table, "head", "disabled", fortitude=[20])
    assert not wound(table, 30, "head").all("check-rolled")
    assert table["bob"]["limbs"]["head"]["conditions"] == ["broken"]


def test_a_disabled_head_costs_six_on_attacks_and_four_of_each_mental_ability():
    table = spar(frail(), ann=STURDY)
    maim(table, "head", "disabled", who="ann", fortitude=[20])
    assert swing(table).by_rule("attack-rolled") == {"modern.head-injury": -6}
    for ability in ("intelligence", "wisdom", "charisma"):
        assert sum(check_modifiers(table, "ann", skill=ability).values()) == -2
    assert check_modifiers(table, "ann", skill="strength") == {}
    rest(table, "10 min")
    assert check_modifiers(table, "ann", skill="wisdom") == {}


@pytest.mark.parametrize(("roll", "dying"), [(11, True), (12, False), (13, False)])
def test_a_crippled_head_saves_at_dc_12_or_is_dying(roll, dying):
    table = spar(frail())
    maim(table, "head", "crippled", fortitude=[roll])
    assert ("dying" in table["bob"]["conditions"]) == dying
    assert is_out(table)


def test_only_surgery_wakes_one_whose_head_is_crippled():
    table = spar(frail())
    maim(table, "head", "crippled", fortitude=[20])
    table.refused("revive", "ann", target="bob")
    rest(table, "1000 h")
    assert is_out(table)
    assert "in-need-of-surgery" in table["bob"]["limbs"]["head"]["conditions"]


def test_a_destroyed_head_kills_beyond_revival():
    table = spar(frail())
    assert not maim(table, "head", "destroyed").all("check-rolled")
    assert {"dead", "beyond-revival"} <= set(table["bob"]["conditions"])
