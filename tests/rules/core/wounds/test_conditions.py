import pytest
from base_game import MACE, PISTOL, attack, base, bonuses, check_bonuses, defenses


def suffering(*conditions, **sheet):
    return {"conditions": list(conditions), **sheet}


@pytest.mark.parametrize(
    ("gear", "own", "against"), [(MACE, {"core.prone": -4}, -4), (PISTOL, {"core.prone": -2}, 4)]
)
def test_lying_prone_is_bad_in_melee_and_good_at_range(gear, own, against):
    assert bonuses(base(a=suffering("prone", **gear))) == own
    assert (
        defenses(base(a=gear, b=suffering("prone", position=[6 if gear is MACE else 7, 5])))[
            "core.prone"
        ]
        == against
    )


def test_lying_down_is_free_and_standing_is_a_move_action_that_provokes():
    table = base(b=MACE)
    assert table.refused("stand-up", "a").code == "no-change"
    table.do("drop-prone", "a")
    assert table["a"]["speed"] == 5
    events = table.do("stand-up", "a", dice={"b.attack": [1]})
    assert events.one("opportunity-taken")["reason"] == "standing"
    assert table["a"]["conditions"] == []
    assert table.refused("move", "a", to=[5, 12]).code == "no-route"
    table.do("move", "a", to=[5, 11])


def test_movement_left_over_from_a_walk_does_not_speed_a_crawl():
    table = base()
    table.do("move", "a", to=[5, 6])
    table.do("drop-prone", "a")
    assert table.refused("move", "a", to=[5, 8]).code == "no-route"
    assert table.do("move", "a", to=[5, 7]).one("moved")["feet"] == 5


def test_the_shaken_take_two_off_attacks_saves_and_skills():
    table = base(a=suffering("shaken", **MACE))
    assert check_bonuses(table, save="will") == {"core.shaken": -2}
    assert check_bonuses(table, skill="spot") == {"core.shaken": -2}
    assert bonuses(table) == {"core.shaken": -2}


@pytest.mark.parametrize(
    ("conditions", "modifier", "speed"),
    [(["fatigued"], -1, 30), (["exhausted"], -3, 15), (["fatigued", "exhausted"], -3, 15)],
)
def test_fatigue_saps_strength_and_dexterity_and_bars_running(conditions, modifier, speed):
    table = base(a=suffering(*conditions))
    for ability in ("strength", "dexterity"):
        assert check_bonuses(table, skill=ability) == {"core.checks": modifier}
    assert check_bonuses(table, skill="constitution") == {}
    assert table["a"]["speed"] == speed
    assert table.refused("move", "a", to=[5, 6], gait="run").code == "cannot-run"


def test_exhaustion_is_named_in_a_move():
    events = base(a=suffering("exhausted")).do("move", "a", to=[5, 6])
    assert events.by_rule("moved", "speed_modifiers") == {"core.fatigue": -15}


def test_the_stunned_drop_their_weapon_and_neither_dodge_nor_act():
    table = base(a=MACE, b={**MACE, "abilities": {"dex": 16}})
    table.do("set-condition", target="b", condition="stunned")
    assert table["b"]["holding"] == {}
    assert defenses(table) == {"core.defense": 10, "core.stunned": -2}
    assert table.do("end-turn", "a").one("turn-started")["actor"] == "a"


@pytest.mark.parametrize(("face", "missed"), [(50, True), (51, False)])
def test_the_blinded_miss_half_the_time(face, missed):
    events = attack(base(a=suffering("blinded", **MACE)), 15, dice={"miss-chance": [face]})
    assert events.one("concealment-rolled")["missed"] is missed


def test_the_blinded_have_dexterity_three_and_fumble_at_bodily_skills():
    table = base(a=suffering("blinded", abilities={"dex": 18}))
    assert table["a"]["defense"] == 6
    assert check_bonuses(table, skill="jump") == {"core.blinded": -4}
    assert check_bonuses(table, skill="listen") == {}
