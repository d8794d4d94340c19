"""Where features meet each other and the rest of the game."""

import pytest

from vambrace import GM, BadInput, Encounter, Narrator, Recording, load_scenario
from vambrace.testing import Table

SNEAK = {"name": "sneak-attack", "dice": 2}


def action(*effects, **keys):
    return {"it": {"action": "standard", "range": "30 ft", "effects": list(effects), **keys}}


def use(table, **dice):
    return table.do("activate", "mage", feature="it", target="orc", dice=dice)


def shooter(*effects, **keys):
    mage = {"features": ["it", SNEAK], "feats": ["Point Blank Shot"], "abilities": {"str": 18}}
    orc = {"conditions": ["stunned"], "hit_points": 50}
    return Table("d20", features=action(*effects, **keys), mage=mage, orc=orc)


@pytest.mark.parametrize(("kind", "point_blank"), [("ranged-touch", 1), ("melee-touch", 0)])
def test_a_ray_or_touch_takes_sneak_attack_once_and_no_strength(kind, point_blank):
    table = shooter({"damage": "1d6", "type": "fire"}, {"damage": "1d4"}, attack=kind)
    use(table, attack=[15], damage=[3, 1], **{"sneak-attack": [4, 5]})
    assert table["orc"]["hit_points"] == 50 - (3 + 9 + point_blank) - 1


def test_a_critical_ray_doubles_flat_bonuses_and_not_the_sneak_attack():
    table = shooter({"damage": "1d6"}, attack="ranged-touch")
    use(table, attack=[20], confirm=[19], damage=[3, 2], **{"sneak-attack": [4, 5]})
    assert table["orc"]["hit_points"] == 50 - (5 + 2 + 9)


def test_only_the_first_ray_is_a_sneak_attack():
    table = shooter({"damage": "1d6"}, attack="ranged-touch", targets=2, split=True)
    events = use(table, attack=[15, 15], damage=[3, 3], **{"sneak-attack": [4, 5]})
    assert [each["total"] for each in events.all("damage-rolled")] == [13, 4]


def test_a_maneuver_that_the_game_lacks_is_listed_and_told():
    features, mage = action({"maneuver": "trip"}), {"features": ["it"]}
    use(Table("stars", features=features, mage=mage, orc={})).one("no-effect", feature="it")
    for preset, listed in (("stars", 1), ("d20", 0)):
        sheets = {"mage": {**mage, "side": "a", "position": [0, 0]}}
        scenario = {"rules": {"preset": preset}, "features": features, "combatants": sheets}
        assert sum("tries to trip" in it.cause for it in load_scenario(scenario).ignored) == listed


@pytest.mark.parametrize(("hit_points", "left"), [(20, 14), (5, 3)])
def test_hit_points_and_their_maximum_follow_constitution(hit_points, left):
    features = action({"ability_damage": "4", "ability": "con"})
    orc = {"level": 3, "hit_points": hit_points}
    table = Table("d20", features=features, mage={"features": ["it"]}, orc=orc)
    use(table)
    table.do("heal", target="orc", amount=9)
    assert (table["orc"]["hit_points"], table["orc"]["max_hit_points"]) == (left, left)
    table.do("set-value", target="orc", name="con_damage", value=0)
    assert (table["orc"]["hit_points"], table["orc"]["max_hit_points"]) == (hit_points,) * 2


@pytest.mark.parametrize("key", ["feats", "features"])
def test_a_feat_works_in_either_list(key):
    hero = {key: ["Power Attack", "Weapon Focus (club)"], "weapons": ["club"], "base_attack": 2}
    table = Table("d20", hero=hero, orc={})
    dice = {"attack": [15], "damage": [3]}
    events = table.do("attack", "hero", target="orc", options={"power-attack": 2}, dice=dice)
    assert (events.one("attack-rolled")["total"], table["orc"]["hit_points"]) == (16, 15)
    assert Recording.of(table.fight).verify() is None


@pytest.mark.parametrize("key", ["feats", "features"])
def test_a_class_ability_works_in_either_list(key):
    rogue = {key: ["Uncanny Dodge"], "abilities": {"dex": 18}, "conditions": ["flat-footed"]}
    table = Table("d20", orc={"weapons": ["club"]}, rogue=rogue)
    events = table.do("attack", "orc", target="rogue", dice={"attack": [2]})
    assert events.one("attack-rolled")["defense"] == 14


def test_a_feat_among_features_that_no_rule_plays_is_listed():
    sheets = {"a": {"features": ["Cleave"], "side": "a", "position": [0, 0]}}
    (ignored,) = load_scenario({"rules": {"preset": "stars"}, "combatants": sheets}).ignored
    assert ignored.place == "combatants.a.features[0]"


def test_a_troll_that_is_kept_down_for_a_minute_has_lost():
    table = Table("d20", hero={}, troll={"regeneration": 5})
    table.do("damage", target="troll", amount=40, type="slashing")
    for _ in range(6):
        table.do("pass-time", duration="1 round")
        table.do("damage", target="troll", amount=5, type="slashing")
    assert not table.fight.over
    table.do("pass-time", duration="1 round")
    table.do("damage", target="troll", amount=5, type="slashing")
    assert table.fight.over


def test_a_misspelt_feat_among_features_is_named():
    with pytest.raises(BadInput, match="did you mean 'cleave'"):
        Table("d20", a={"features": ["Cleeve"]}, b={})


def test_too_many_targets_are_refused_at_load():
    Table("d20", features=action({"damage": "1"}, targets=100), a={}, b={})
    with pytest.raises(BadInput, match=r"features\.it\.targets: the limit is 100"):
        Table("d20", features=action({"damage": "1"}, targets=101), a={}, b={})


@pytest.mark.parametrize(("preset", "pool"), [("d20", "hit_points"), ("house", "health")])
def test_health_in_a_formula_is_the_outer_pool(preset, pool):
    features = action({"damage": "1", "when": "target.health == target.max_health"}, action="free")
    table = Table(preset, features=features, mage={"features": ["it"]}, orc={pool: 20})
    use(table)
    use(table)
    assert table["orc"][pool] == 19


@pytest.mark.parametrize(("amount", "words"), [(1, "1 hit point,"), (2, "2 hit points,")])
def test_one_hit_point_is_told_in_the_singular(amount, words):
    events = Table("d20", a={}, b={}).do("damage", target="a", amount=amount)
    assert words in Narrator({}).tell(events.one("damaged"))


def test_a_templates_hit_points_are_health_under_house_and_not_listed_as_ignored():
    goblin = {"template": "goblin", "side": "a", "position": [0, 0]}
    scenario = load_scenario({"rules": {"preset": "house"}, "combatants": {"goblin": goblin}})
    assert scenario.ignored == []
    assert Encounter(scenario, seed=1).view(GM)["combatants"]["goblin"]["health"] == 5
