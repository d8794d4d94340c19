import pytest

from vambrace.testing import Table

ARMED = {"weapons": ["longsword"], "hit_points": 40}


def table_with(*modifiers, preset="d20", on="ann", **more):
    sheets = {"ann": dict(ARMED), "bob": dict(ARMED)}
    sheets[on]["features"] = ["it"]
    return Table(preset, features={"it": {"modifiers": list(modifiers)}}, **sheets, **more)


def swing(table, attack=15, **dice):
    return table.do("attack", "ann", target="bob", dice={"attack": [attack], **dice})


@pytest.mark.parametrize(("lost", "bonus"), [(19, None), (20, 2)])
def test_a_house_rule_applies_to_everyone_when_its_formula_holds(lost, bonus):
    modifier = {
        "on": "damage",
        "add": "bonus",
        "when": "melee and hit_points * 2 <= max_hit_points",
    }
    features = {"bloodied": {"parameters": {"bonus": 2}, "modifiers": [modifier]}}
    rules = {"preset": "d20", "everyone": ["bloodied"]}
    table = Table(rules, features=features, ann=ARMED, bob=ARMED)
    table.do("damage", target="ann", amount=lost)
    assert swing(table, damage=[3]).by_rule("damage-rolled").get("features.bloodied") == bonus


def test_only_the_best_of_a_kind_counts_but_dodge_bonuses_add_up():
    kinds = [("luck", 1), ("luck", 3), ("dodge", 1), ("dodge", 2), ("luck", -1)]
    table = table_with(*({"on": "defense", "kind": k, "add": n} for k, n in kinds), on="bob")
    assert table["bob"]["defense"] == 10 + 3 + 1 + 2 - 1
    table.do("set-condition", target="bob", condition="flat-footed")
    assert table["bob"]["defense"] == 10 + 3 - 1


def test_a_critical_multiplies_a_number_and_not_dice():
    table = table_with({"on": "damage", "add": 2}, {"on": "damage", "dice": "1d6", "times": 2})
    swing(table, 20, confirm=[15], damage=[1, 1], it=[6, 5])
    assert table["bob"]["hit_points"] == 40 - (2 + 2 * 2 + 11)


def test_a_rider_of_another_type_is_dealt_by_itself():
    events = swing(table_with({"on": "damage", "add": "1d6", "type": "fire"}), damage=[3], it=[4])
    fire = events.one("damage-rolled", rule="features.it")
    assert (fire["type"], fire["total"]) == ("fire", 4)
    assert [each["amount"] for each in events.all("damaged")] == [3, 4]


def test_dice_add_to_an_attack_roll():
    events = swing(table_with({"on": "attacks", "dice": "1d4"}), 6, it=[4], damage=[1])
    assert events.one("attack-rolled")["total"] == 10


@pytest.mark.parametrize(("face", "outcome"), [(17, "threat"), (16, "hit")])
def test_the_threat_range_widens(face, outcome):
    table = table_with({"on": "threat", "add": "threat_range"})
    events = swing(table, face, damage=[1], **({"confirm": [1]} if face == 17 else {}))
    assert events.one("attack-rolled")["outcome"] == outcome


def test_a_score_that_names_itself_reads_the_sheet():
    table = table_with({"on": "str", "add": "str"}, {"on": "speed", "add": 10})
    assert swing(table, 1).one("attack-rolled")["total"] == 1 + 5
    assert table["ann"]["speed"] == 40


def test_a_shown_number_follows_the_turn():
    table = table_with({"on": "defense", "add": "round + own_turn"})
    assert table["ann"]["defense"] == 12
    table.do("end-turn", "ann")
    assert table["ann"]["defense"] == 11


def test_hit_points_saves_and_the_other_party():
    table = table_with(
        {"on": "hit-points", "add": 3},
        {"on": "will", "add": 2},
        {"on": "attacks", "add": "target.hit_points / 10", "when": "target.prone"},
    )
    assert table["ann"]["max_hit_points"] == 43
    for save, total in (("will", 7), ("reflex", 5)):
        rolled = table.do("check", "ann", save=save, dice={save: [5]})
        assert rolled.one("check-rolled")["total"] == total
    table.do("set-condition", target="bob", condition="prone")
    assert swing(table, 1).by_rule("attack-rolled")["features.it"] == 4


@pytest.mark.parametrize(("feat", "bonus"), [("Knack (Longsword)", 1), ("Knack (mace)", None)])
def test_a_feat_reaches_a_feature_with_its_choice(feat, bonus):
    features = {"knack": {"modifiers": [{"on": "attacks", "add": 1, "when": "chosen"}]}}
    table = Table("d20", features=features, ann={**ARMED, "feats": [feat]}, bob=ARMED)
    assert not [each for each in table.fight.scenario.ignored if "feat" in each.place]
    assert swing(table, 1).by_rule("attack-rolled").get("features.knack") == bonus


def test_gear_bears_a_feature_with_its_own_parameters():
    modifier = {"on": ["attacks", "defense"], "add": "plus", "kind": "$kind"}
    table = Table(
        "d20",
        features={"fine": {"parameters": {"plus": 1, "kind": "luck"}, "modifiers": [modifier]}},
        weapons={"blade": {"damage": "1d8", "features": [{"name": "fine", "plus": "level + 2"}]}},
        items={"ring": {"features": ["fine"]}},
        ann={"weapons": ["blade"]},
        bob={"items": ["ring"]},
    )
    events = swing(table, 1)
    assert events.by_rule("attack-rolled")["features.fine"] == 3
    assert events.one("attack-rolled")["defense"] == 11


def test_a_defined_condition_is_imposed_told_and_lifted():
    dizzy = {"modifiers": [{"on": "attacks", "add": -2}], "implies": ["no-run"], "told": "a-spin"}
    table = Table("d20", conditions={"dizzy": dizzy}, ann=ARMED, bob=ARMED)
    gained = table.do("set-condition", target="ann", condition="Dizzy", duration="1 round")
    assert gained.one("condition-gained")["words"] == "a-spin"
    assert table.refused("move", "ann", to=[0, 5], gait="run")
    assert swing(table, 1).by_rule("attack-rolled")["features.dizzy"] == -2
    table.until_turn_of("bob")
    assert table.until_turn_of("ann").one("condition-ended")["words"] == "a-spin"
    assert "features.dizzy" not in swing(table, 1).by_rule("attack-rolled")
