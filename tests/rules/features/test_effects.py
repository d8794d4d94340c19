"""Each kind of effect, from an action or a trigger."""

import pytest

from vambrace import BadInput, Recording
from vambrace.testing import Table


def table_with(*effects, rules="d20", orc=(), mage=(), **keys):
    feature = {"action": "standard", "range": "30 ft", "effects": list(effects), **keys}
    mage = {"features": ["it"], "weapons": ["club"], **dict(mage)}
    return Table(rules, features={"it": feature}, mage=mage, orc=dict(orc), imp={"side": "orc"})


def use(table, dice=None):
    return table.do("activate", "mage", feature="it", target="orc", dice=dice or {})


def test_a_ray_strikes_a_part_and_meets_its_armor():
    orc = {"armor": ["full-plate"]}
    table = table_with({"damage": "2d6"}, rules="house", orc=orc, attack="ranged-touch")
    events = use(table, {"attack": [19], "location": [9], "damage": [6, 4]})
    assert (events.one("armor-struck")["through"], table["orc"]["health"]) == (3, 27)


def test_a_critical_ray_rolls_its_dice_twice():
    table = table_with({"damage": "1d6", "add": 1}, attack="ranged-touch")
    use(table, {"attack": [20], "confirm": [19], "damage": [3, 4]})
    assert table["orc"]["hit_points"] == 11


def test_a_condition_lasts_its_rolled_time_and_can_be_lifted():
    table = table_with({"condition": "shaken", "duration": "1d4 rounds"})
    use(table, {"duration": [2]})
    assert not table.until_turn_of("mage").all("condition-ended")
    table.until_turn_of("mage").one("condition-ended", condition="shaken")
    table = table_with({"lift": ["shaken"]}, orc={"conditions": ["shaken"]})
    use(table).one("condition-ended", condition="shaken")


def test_a_passed_save_can_have_effects_of_its_own():
    keys = {"save": "will", "dc": 12, "passed": [{"condition": "shaken"}]}
    for face, condition in ((11, "dazed"), (12, "shaken")):
        table = table_with({"condition": "dazed"}, **keys)
        use(table, {"orc.will": [face]})
        assert table["orc"]["conditions"] == [condition]


def test_a_repeated_save_ends_the_condition_and_takes_the_turn():
    table = table_with({"condition": "dazed", "repeat_save": True}, save="will", dc=12)
    use(table, {"orc.will": [11]})
    table.do("end-turn", "mage", dice={"orc.will": [11]})
    table.until_turn_of("mage")
    events = table.do("end-turn", "mage", dice={"orc.will": [12]})
    assert (events.one("check-rolled")["rule"], table.turn) == ("core.repeated-saves", "imp")
    table.until_turn_of("orc")
    assert table["orc"]["conditions"] == []


def test_a_poison_calls_for_its_second_save_whatever_came_of_the_first():
    first = {"ability_damage": "1d4", "ability": "str"}
    second = first | {"after": "1 min", "save": "fortitude", "ability": "con"}
    table = table_with(first, second, save="fortitude", dc=12, orc={"level": 3})
    use(table, {"orc.fortitude": [12]})
    assert not table.do("pass-time", duration="9 rounds").all("effect-came")
    dice = {"orc.fortitude": [11], "mage.ability-damage": [4]}
    table.do("pass-time", duration="1 round", dice=dice)
    assert (table["orc"]["ability_damage"], table["orc"]["hit_points"]) == ({"con": 4}, 14)
    table.do("pass-time", duration="8 h", rest=True)
    assert table["orc"]["ability_damage"] == {"con": 3}


@pytest.mark.parametrize(("ability", "state"), [("con", "dead"), ("dex", "paralyzed")])
def test_an_ability_at_zero(ability, state):
    for points, expected in (("9", False), ("10", True)):
        table = table_with({"ability_damage": points, "ability": ability})
        use(table)
        assert (state in table["orc"]["conditions"]) == expected


def test_temporary_hit_points_go_first_and_fade():
    table = table_with({"temporary_hit_points": "1d10", "add": 1, "duration": "1 round"})
    use(table, {"healing": [7]})
    table.do("damage", target="orc", amount=5)
    assert (table["orc"]["temporary_hit_points"], table["orc"]["hit_points"]) == (3, 20)
    table.until_turn_of("mage")
    table.do("damage", target="orc", amount=5)
    assert table["orc"]["hit_points"] == 15


def test_a_push_and_a_free_trip():
    table = table_with({"push": "10 ft"}, orc={"position": [5, 6]})
    use(table)
    assert table["orc"]["position"] == [5, 8]
    table = table_with({"maneuver": "trip"})
    events = use(table, {"strength": [15], "orc.strength": [2]})
    assert (table["orc"]["conditions"], events.all("attack-rolled")) == (["prone"], [])


def test_further_attacks_take_no_penalty_but_their_own():
    table = table_with({"attack": "same", "times": 2, "add": -2}, mage={"base_attack": 6})
    events = use(table, {"attack": [2, 2]})
    assert [each["total"] for each in events.all("attack-rolled")] == [6, 6]


def test_the_immune_make_no_save():
    keys = {"save": "fortitude", "dc": 30, "traits": ["poison"]}
    events = use(table_with({"kill": True}, orc={"immune": ["poison"]}, **keys))
    assert not events.all("check-rolled") + events.all("condition-gained")
    events = use(table_with({"kill": True}, **keys), {"orc.fortitude": [19]})
    events.one("condition-gained", condition="dead")


def test_a_trigger_has_its_save_and_runs_out_of_uses():
    trigger = {"on": "hit", "uses": 1, "save": "will", "dc": 12, "effects": [{"damage": "1d4"}]}
    mage = {"features": ["it"], "weapons": ["club"]}
    table = Table("d20", features={"it": {"triggers": [trigger]}}, mage=mage, orc={})
    dice = {"attack": [15], "damage": [1, 4], "orc.will": [11]}
    table.do("attack", "mage", target="orc", dice=dice)
    table.until_turn_of("mage")
    table.do("attack", "mage", target="orc", dice={"attack": [15], "damage": [1]})
    assert table["orc"]["hit_points"] == 14


def test_a_fight_that_waits_for_a_rays_die_is_stored_and_goes_on():
    later = {"damage": "1d4", "after": "1 round"}
    mage = {"player": "ann", "own_dice": True}
    table = table_with({"damage": "1d6"}, later, attack="ranged-touch", mage=mage)
    table.do("activate", "mage", feature="it", target="orc")

    def answer(face):
        table.fight = Recording.from_bytes(Recording.of(table.fight).to_bytes()).resume()
        table.do("answer", choice=face)

    answer("19")
    answer("5")
    assert table["orc"]["hit_points"] == 15
    for name in ("mage", "orc", "imp"):
        table.do("end-turn", name)
    answer("2")
    assert table["orc"]["hit_points"] == 13
    assert Recording.of(table.fight).verify() is None


@pytest.mark.parametrize(
    ("effect", "cause"),
    [
        ({"damage": "1d6", "heal": "1d6"}, "exactly one of"),
        ({"damage": "1d6", "duration": "1 round"}, "`duration` does nothing beside `damage`"),
        ({"condition": "shaken", "duration": "soon"}, "expected a time"),
        ({"condition": "shaken", "repeat_save": True}, "needs a `save`"),
        ({"push": "10 fet"}, "push"),
    ],
)
def test_a_bad_effect_is_refused_at_load(effect, cause):
    with pytest.raises(BadInput, match=cause):
        table_with(effect)
