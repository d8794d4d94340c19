import pytest

from vambrace import GM
from vambrace.testing import Table

FOE = {"side": "foes", "hit_points": 100}


def bearing(*features, **sheet):
    """`a` bears the features. `b` and `c` are its foes, and `d` its friend."""
    return Table(
        {"preset": "d20", "with": ["core.cover-saves"]},
        map="none",
        a={"features": list(features), "hit_points": 100, **sheet},
        b=FOE,
        c=FOE,
        d={"side": "a", "hit_points": 100},
    )


def losses(table):
    return [100 - table[name]["hit_points"] for name in "abcd"]


def sneak_dice(faces):
    return {"attack": [15], "damage": [4], **({"sneak-attack": faces} if faces else {})}


def activate(table, feature, **fields):
    return table.do("activate", "a", feature=feature, **fields)


@pytest.mark.parametrize(("facts", "faces"), [({"flanking": True}, [2, 5]), ({}, [])])
def test_stated_flanking_earns_the_sneak_dice(facts, faces):
    table = bearing({"name": "sneak-attack", "dice": 2}, weapons=["rapier"])
    table.do("attack", "a", target="b", dice=sneak_dice(faces), **facts)
    assert losses(table) == [0, 4 + sum(faces), 0, 0]


@pytest.mark.parametrize(("feet", "faces"), [(None, [2]), (30, [2]), (35, [])])
def test_a_sneak_shot_is_held_to_30_ft(feet, faces):
    table = bearing("sneak-attack", weapons=["longbow"])
    table.do("set-condition", target="b", condition="stunned")
    table.do("attack", "a", target="b", distance=feet, dice=sneak_dice(faces))
    assert losses(table)[1] == 4 + sum(faces)


def test_an_area_catches_the_targets_and_nobody_else():
    table = bearing("fireball", level=2)
    dice = {"damage": [3, 5], "b.reflex": [2], "a.reflex": [19]}
    events = activate(table, "fireball", targets=["b", "a"], dice=dice)
    assert losses(table) == [4, 8, 0, 0]
    assert events.one("feature-used")["targets"] == ["b", "a"]


def test_an_area_must_say_whom_it_catches_and_may_catch_nobody():
    table = bearing("fireball")
    assert table.refused("activate", "a", feature="fireball").code == "bad-command"
    assert table.refused("activate", "a", feature="fireball", at=[1, 1]).code == "needs-map"
    assert not activate(table, "fireball", targets=[]).all("in-area")


@pytest.mark.parametrize(
    ("feature", "most"), [("burning-hands", 15), ("fireball", 460), ("magic-missile", 110)]
)
def test_a_stated_distance_is_held_to_the_range_and_the_area(feature, most):
    table, fields = bearing(feature, level=1), {"feature": feature, "target": "b"}
    assert table.refused("activate", "a", distance=most + 5, **fields).code == "out-of-reach"
    assert table.refused("activate", "a", cover="total", **fields).code == "no-line"
    table.do("activate", "a", distance=most, dice={"damage": [4]}, **fields)
    assert losses(table)[1]


@pytest.mark.parametrize(("cover", "bonus"), [(None, 0), ("half", 2)])
def test_stated_cover_helps_a_save_against_an_area(cover, bonus):
    events = activate(bearing("fireball"), "fireball", targets=["b"], cover=cover)
    assert events.by_rule("check-rolled").get("core.cover-saves", 0) == bonus


def test_an_area_for_allies_takes_in_its_user_and_spares_a_foe():
    table = bearing("bless")
    activate(table, "bless", targets=["d", "b"])
    assert [name for name in "abcd" if "bless" in table[name]["conditions"]] == ["a", "d"]


def test_an_area_is_offered_against_each_other_creature():
    table = bearing("burning-hands")
    offers = [each for each in table.fight.options("a", by=GM) if each["do"] == "activate"]
    assert [each["target"] for each in offers] == ["b", "c", "d"]
    table.fight.submit({**offers[0], "dice": {"damage": [4]}}, by=GM)
    assert sum(losses(table)) in (2, 4)


@pytest.mark.parametrize(("feet", "condition"), [(30, "exhausted"), (35, "fatigued")])
def test_a_formula_reads_the_stated_distance(feet, condition):
    table = bearing("roar")
    activate(table, "roar", targets=["b"], distance=feet, dice={"b.will": [1]})
    assert condition in table["b"]["conditions"]


def test_a_swarm_covers_whom_it_names():
    table = bearing("swarm-attack")
    activate(table, "swarm-attack", targets=["c"], dice={"damage": [3]})
    assert losses(table) == [0, 0, 3, 0]


@pytest.mark.parametrize(
    ("weapon", "facts", "burnt"),
    [
        ("longsword", {}, [0, 2, 0, 0]),
        ("longsword", {"targets": ["d"]}, [0, 2, 0, 2]),
        ("longbow", {}, [0, 0, 0, 0]),
        ("longbow", {"distance": 10}, [0, 2, 0, 0]),
    ],
)
def test_the_area_of_a_trigger_catches_whom_the_action_puts_close_by(weapon, facts, burnt):
    trigger = {"on": "attacked", "area": {"burst": "10 ft"}, "effects": [{"damage": "2"}]}
    table = Table(
        "d20",
        map="none",
        features={"flare": {"triggers": [trigger]}},
        b={**FOE, "weapons": [weapon]},
        a={"features": ["flare"], "hit_points": 100},
        c=FOE,
        d=FOE,
    )
    table.do("attack", "b", target="a", dice={"attack": [1]}, **facts)
    assert losses(table) == burnt


def test_a_trample_covers_the_target_and_the_targets():
    table = bearing({"name": "trample", "damage": "1d6"}, size="large")
    assert table.refused("trample", "a", target="b", distance=65).code == "no-route"
    dice = {"trample": [4, 4], "b.reflex": [1], "c.reflex": [20]}
    events = table.do("trample", "a", target="b", targets=["c", "d"], distance=60, dice=dice)
    assert losses(table) == [0, 4, 2, 0]
    assert sum(each["feet"] for each in events.all("moved")) == 60
