import pytest
from fantasy_game import joust
from scripted_hits import hit, swing

from vambrace import GM

AT_THE_SPOT = {"aim": "torso", "options": ["weak-spot"]}


def defense(table, **fields):
    return swing(table, **fields).one("attack-rolled")["defense"]


def weakened(ann=None, **vest):
    table = joust(ann=ann or {}, vest={"ac": 6, **vest})
    hit(table, 20)
    table.until_turn_of("ann")
    return table


@pytest.mark.parametrize(
    ("size", "aim", "modifier"),
    [
        *[("medium", "left-leg", 1), ("medium", "head", 2), ("medium", "left-hand", 4)],
        *[("large", "left-leg", 0), ("large", "head", 1), ("small", "left-eye", 8)],
    ],
)
def test_a_bare_part_has_its_own_size_and_no_armor(size, aim, modifier):
    events = swing(joust(vest={"ac": 6}, bob={"size": size}), aim=aim)
    assert events.one("attack-rolled")["defense"] == 10 + modifier
    assert events.by_rule("attack-rolled") == {}
    assert events.by_rule("attack-rolled", "defense_modifiers")["fantasy.aimed-attack"] > 0


def test_dexterity_shield_deflection_and_natural_armor_still_count():
    bob = {"abilities": {"dex": 16}, "deflection": 4, "natural_armor": 8}
    table = joust(bob={**bob, "armor": ["breastplate", "heavy-shield"]})
    assert defense(table, aim="left-arm") == 10 + 1 + 3 + 2 + 4 + 8


@pytest.mark.parametrize(("roll", "outcome"), [(13, "miss"), (14, "hit")])
def test_a_weak_spot_is_diminutive_and_has_no_armor(roll, outcome):
    table = weakened()
    before = table["bob"]["hit_points"]
    dice = {"attack": [roll], **({"damage": [5]} if outcome == "hit" else {})}
    events = table.do("attack", "ann", target="bob", dice=dice, **AT_THE_SPOT)
    assert events.one("attack-rolled")["outcome"] == outcome
    assert before - table["bob"]["hit_points"] == (5 if outcome == "hit" else 0)


def test_sound_armor_cannot_be_aimed_at_unless_the_table_allows_it():
    refusal = joust(vest={"ac": 6}).refused("attack", "ann", target="bob", aim="torso")
    assert (refusal.code, refusal.rule) == ("armored-part", "fantasy.aimed-attack")
    lenient = joust(tuned={"fantasy.aimed-attack.armored_parts": True}, vest={"ac": 6})
    assert defense(lenient, aim="torso") == 16


def aim_of_the_tactics(table):
    events = table.fight.auto().seen_by(GM)
    return next(each for each in events if each["event"] == "attack-rolled").get("aim")


def test_the_tactics_aim_past_armor_and_not_at_one_who_has_none():
    assert aim_of_the_tactics(joust(vest={"ac": 6})).endswith(("-arm", "-leg"))
    assert aim_of_the_tactics(joust()) is None


def test_the_mindless_pick_no_weak_spot():
    assert aim_of_the_tactics(weakened({"tactics": "mindless"}, ac=4, covers=[])) is None


def test_the_tactics_aim_at_a_weak_spot_only_where_it_is_no_harder():
    assert aim_of_the_tactics(weakened(ac=4, covers=[])) == "torso"
    assert aim_of_the_tactics(weakened(ac=3, covers=[])) is None
