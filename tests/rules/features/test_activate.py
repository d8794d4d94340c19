"""`activate`: its cost, limits and targets, and casting among foes."""

import pytest

from vambrace import GM
from vambrace.testing import Table

BOLT = {"action": "standard", "range": "30 ft", "effects": [{"damage": "1d6", "type": "fire"}]}
BLAST = BOLT | {"area": {"burst": "10 ft"}, "save": "reflex", "dc": 14, "passed": "half"}
BREATH = {key: each for key, each in BLAST.items() if key != "range"} | {"area": {"cone": "15 ft"}}
FAR = {"position": [9, 5]}


def table_with(feature, rules="d20", mage=(), **others):
    mage = {"features": ["it"], **dict(mage)}
    return Table(rules, features={"it": feature}, mage=mage, **(others or {"orc": FAR}))


def use(table, **fields):
    return table.do("activate", "mage", feature="it", **fields)


def refusal(table, **fields):
    return table.refused("activate", "mage", feature="it", **fields).code


def test_it_takes_its_action_and_a_use_and_a_night_restores_the_uses():
    table = table_with(BOLT | {"uses": 1})
    assert table["mage"]["uses"] == {"it": 1}
    events = use(table, target="orc", dice={"damage": [4]})
    assert events.one("feature-used")["rule"] == events.one("damaged")["source"] == "features.it"
    assert (table["orc"]["hit_points"], table.fight.view(GM)["actions"]["standard"]) == (16, 0)
    table.until_turn_of("mage")
    assert refusal(table, target="orc") == "no-uses"
    table.do("pass-time", duration="7 h", rest=True)
    assert table["mage"]["uses"] == {"it": 0}
    table.do("pass-time", duration="1 h", rest=True).one("feature-restored")
    assert table["mage"]["uses"] == {"it": 1}


def test_undo_gives_the_use_back():
    table = table_with(BOLT | {"uses": 2})
    use(table, target="orc")
    table.do("undo")
    assert (table["mage"]["uses"], table["orc"]["hit_points"]) == ({"it": 2}, 20)


def test_an_item_spends_its_doses_and_no_rest_restores_them():
    drink = {"action": "standard", "effects": [{"heal": "1d8", "add": 1}]}
    items = {"flask": {"doses": 1, "features": ["it"]}}
    table = table_with(drink, mage={"features": [], "items": ["flask"]}, items=items, orc=FAR)
    table.do("damage", target="mage", amount=10)
    use(table, dice={"healing": [3]})
    assert table["mage"]["hit_points"] == 14
    table.do("pass-time", duration="8 h", rest=True)
    assert refusal(table) == "no-uses"


def test_it_recharges_after_the_rounds_rolled():
    table = table_with(BREATH | {"recharge": "1d4 rounds"})
    use(table, at=[6, 5], dice={"recharge": [2]})
    table.until_turn_of("mage")
    assert (refusal(table, at=[6, 5]), table["mage"]["recharging"]) == ("too-soon", ["it"])
    table.until_turn_of("mage").one("feature-restored")
    use(table, at=[6, 5])


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"target": "far"}, "out-of-reach"),
        ({"target": "walled"}, "no-line"),
        ({"targets": ["orc", "mage"]}, "too-many"),
        ({"at": [6, 5]}, "bad-command"),
        ({}, "bad-command"),
    ],
)
def test_a_target_must_be_in_range_and_in_line(fields, code):
    others = {"orc": [11, 5], "far": [12, 5], "walled": [5, 8]}
    sheets = {name: {"position": at} for name, at in others.items()}
    table = table_with(BOLT, map={"width": 20, "height": 20, "walls": [[0, 7, 20, 7]]}, **sheets)
    assert refusal(table, **fields) == code
    use(table, target="orc")


def test_missiles_are_shared_among_their_targets():
    table = table_with(BOLT | {"targets": 3, "split": True}, orc=FAR, imp={})
    use(table, targets=["orc", "imp"], dice={"damage": [1, 2, 4]})
    assert (table["orc"]["hit_points"], table["imp"]["hit_points"]) == (15, 18)


@pytest.mark.parametrize(
    "change",
    [
        {"targets": "level * 1000000", "split": True},
        {"effects": [{"damage": "1d6", "times": 1_000_000}]},
        {"effects": [{"attack": "same", "times": 1_000_000}]},
    ],
)
def test_a_million_of_anything_is_refused(change):
    assert refusal(table_with(BOLT | change), target="orc") == "too-many"


def test_an_area_rolls_once_and_each_saves_for_half_unless_a_wall_shelters_it():
    table = table_with(
        BLAST,
        map={"width": 20, "height": 20, "walls": [[0, 6, 20, 6]]},
        orc=FAR,
        ogre={"position": [10, 3], "size": "large"},
        walled={"position": [9, 6]},
        outside={"position": [6, 4]},
    )
    use(table, at=[9, 5], dice={"damage": [5], "orc.reflex": [14], "ogre.reflex": [13]})
    left = [table[name]["hit_points"] for name in ("orc", "ogre", "walled", "outside")]
    assert left == [18, 15, 20, 20]


def test_a_player_is_not_told_of_a_hidden_creature_in_the_area():
    def seen(lurker_at):
        lurker = {"position": lurker_at, "hidden": True, "spell_resistance": 5, "side": "orc"}
        orc = {"position": [15, 15]}
        table = table_with(BLAST | {"spell": True}, mage={"player": "ann"}, orc=orc, lurker=lurker)
        use(table, at=[9, 5], dice={"damage": [4]})
        return table.fight.steps[-1].wire_for("ann"), table["lurker"]["hit_points"]

    (caught, hurt), (missed, unhurt) = seen([9, 5]), seen([1, 1])
    assert caught == missed
    assert hurt < unhurt


@pytest.mark.parametrize(("face", "left"), [(9, 20), (10, 17)])
def test_a_ray_needs_only_to_touch(face, left):
    table = table_with(BOLT | {"attack": "ranged-touch"}, orc=FAR | {"natural_armor": 8})
    use(table, target="orc", dice={"attack": [face], **({"damage": [3]} if left < 20 else {})})
    assert table["orc"]["hit_points"] == left


@pytest.mark.parametrize(("face", "left"), [(9, 16), (8, 18)])
def test_under_saga_the_user_rolls_against_a_defense(face, left):
    orc = FAR | {"level": 3}
    table = table_with(BLAST | {"save": "fortitude"}, "saga", orc=orc)
    events = use(table, at=[9, 5], dice={"damage": [4], "attack": [face]})
    assert (events.one("defense-tested")["defense"], table["orc"]["hit_points"]) == (13, left)


@pytest.mark.parametrize(("face", "left"), [(15, 18), (14, 16)])
def test_under_stars_the_save_is_against_the_victims_own_number(face, left):
    table = table_with(BLAST | {"dc": 5}, "stars")
    use(table, at=[9, 5], dice={"damage": [4], "orc.reflex": [face]})
    assert table["orc"]["hit_points"] == left


@pytest.mark.parametrize(("face", "overcome"), [(9, False), (10, True)])
def test_spell_resistance_needs_a_caster_level_check(face, overcome):
    table = table_with(
        BOLT | {"spell": True}, mage={"level": 5}, orc=FAR | {"spell_resistance": 15}
    )
    events = use(table, target="orc", dice={"caster-level": [face]})
    assert events.one("resistance-tested")["overcome"] == bool(events.all("damaged")) == overcome


@pytest.mark.parametrize(("face", "lost"), [(14, True), (15, False)])
def test_casting_provokes_and_a_wound_calls_for_concentration(face, lost):
    table = table_with(BOLT | {"spell": True, "spell_level": 2}, orc={"weapons": ["club"]})
    dice = {"orc.attack": [15], "orc.damage": [3], "concentration": [face]}
    events = use(table, target="orc", dice=dice)
    assert bool(events.all("feature-lost")) == (table["orc"]["hit_points"] == 20) == lost


@pytest.mark.parametrize(("face", "lost"), [(16, True), (17, False)])
def test_casting_defensively_does_not_provoke(face, lost):
    table = table_with(BOLT | {"spell": True, "spell_level": 2}, orc={"weapons": ["club"]})
    events = use(table, target="orc", defensively=True, dice={"concentration": [face]})
    assert (bool(events.all("feature-lost")), events.all("attack-rolled")) == (lost, [])


def test_options_offer_each_usable_feature_with_its_terms():
    features = {"it": BOLT | {"about": "A bolt.", "uses": 1}, "breath": BREATH}
    sheets = {"orc": FAR, "far": {"position": [15, 5]}}
    table = Table("d20", features=features, mage={"features": list(features)}, **sheets)

    def offered():
        found = [each for each in table.fight.options("mage", by=GM) if each["do"] == "activate"]
        return {(each["feature"], each.get("target")): each["info"] for each in found}

    assert set(offered()) == {("it", "mage"), ("it", "orc"), ("breath", None)}
    terms = {"does": "A bolt.", "cost": {"standard": 1}, "range": 30, "uses": 1}
    assert offered()["it", "orc"] == terms
    assert offered()["breath", None]["area"] == {"cone": 15}
    use(table, target="orc")
    table.until_turn_of("mage")
    assert set(offered()) == {("breath", None)}
