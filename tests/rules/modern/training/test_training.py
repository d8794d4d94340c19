import pytest
from scripted_hits import check_modifiers, spar, swing, trackless

from vambrace import GM, BadInput


def trained(ranks, **sheet):
    return {"training": {"simple": ranks}, **sheet}


@pytest.mark.parametrize(("ranks", "bonus", "counted"), [(0, 2, 0), (1, 2, 2), (0, -1, -1)])
def test_only_the_trained_get_a_weapons_bonus(ranks, bonus, counted):
    table = spar(ann=trained(ranks, proficiencies=[]), weapon={"bonus": bonus})
    assert swing(table).one("attack-rolled")["total"] == 1 + ranks + counted


def test_a_maneuver_takes_one_rank():
    weapon = {"traits": ["maneuver"]}
    assert spar(weapon=weapon).refused("attack", "ann", target="bob").rule == "modern.untrained"
    assert swing(spar(ann=trained(1), weapon=weapon)).all("attack-rolled")


@pytest.mark.parametrize(("ranks", "penalty"), [(0, -4), (1, None)])
def test_a_feat_takes_one_rank(ranks, penalty):
    ann = trained(ranks, feats=["precise-shot"])
    table = spar(ann=ann, weapon={"range": 30}, cy={"side": "ann", "position": [8, 6]})
    assert swing(table).by_rule("attack-rolled").get("core.into-melee") == penalty


@pytest.mark.parametrize(("ranks", "attacks"), [(5, 1), (6, 2), (11, 2), (12, 3), (24, 5)])
def test_each_six_ranks_give_an_attack_five_lower(ranks, attacks):
    table = spar(ann=trained(ranks))
    totals = [swing(table).one("attack-rolled")["total"] for _ in range(attacks)]
    assert totals == [1 + ranks - 5 * number for number in range(attacks)]
    assert table.refused("attack", "ann", target="bob").code == "no-action"


def test_extra_attacks_take_the_full_round_and_ranks_in_that_weapon():
    moved = spar(ann=trained(6))
    moved.do("move", "ann", to=[5, 4])
    for table in (moved, spar(ann={"training": {"axes": 12}})):
        swing(table)
        assert table.refused("attack", "ann", target="bob").code == "no-action"


def test_the_tactics_take_extra_attacks():
    table = spar(ann=trained(6), weapon={"damage": "1"})
    assert [each["event"] for each in table.fight.auto().seen_by(GM)].count("attack-rolled") == 2


@pytest.mark.parametrize(("covers", "aims"), [(["torso", "arm", "leg"], True), ([], False)])
def test_the_tactics_aim_at_a_part_that_heavy_armor_leaves_bare(covers, aims):
    vest = {"dr": 12, "covers": covers, "total": not covers}
    table = spar(ann=trained(5), weapon={"damage": "1d6"}, vest=vest)
    assert bool(getattr(table.fight.auto().command, "aim", None)) == aims


@pytest.mark.parametrize(("ranks", "dodge"), [(2, 0), (3, 1), (5, 1), (6, 2)])
def test_three_ranks_of_combat_mastery_give_a_dodge_and_a_class_nothing(ranks, dodge):
    table = spar(bob={"combat_mastery": ranks, "class_defense": 4})
    assert swing(table).one("attack-rolled")["defense"] == 10 + dodge


def test_the_flat_footed_lose_combat_mastery():
    assert spar(bob={"combat_mastery": 6, "conditions": ["flat-footed"]})["bob"]["defense"] == 10


@pytest.mark.parametrize(
    ("sheet", "most"),
    [
        ({"proficiencies": ["simple"]}, 7),
        ({"class_skills": ["simple"]}, 7),
        ({"class_skills": [], "feats": ["simple-proficiency"]}, 7),
        ({"proficiencies": ["axes"]}, 3),
    ],
)
def test_ranks_are_capped_by_level(sheet, most):
    assert spar(ann=trained(most, level=4, **sheet)).opening.one("class-skills-set")["most"] == 7
    with pytest.raises(BadInput, match=f"simple has {most + 1} ranks.*may have {most}"):
        spar(ann=trained(most + 1, level=4, **sheet))


def test_any_armor_proficiency_makes_armor_training_a_class_skill():
    sheet = {"class_skills": [], "armor_training": 4}
    events = spar(ann={**sheet, "feats": ["armor-proficiency-light"]}).opening
    assert events.one("class-skills-set")["skills"] == ["armor-training"]
    with pytest.raises(BadInput, match="armor-training has 4 ranks"):
        spar(ann=sheet)


@pytest.mark.parametrize(
    ("make", "ranks", "check", "bonus"),
    [
        ("rigid", 5, {"save": "reflex"}, 5),
        ("rigid", 0, {"save": "reflex"}, 0),
        ("rigid", 5, {"skill": "pilot"}, 5),
        ("rigid", 5, {"save": "will"}, 2),
        ("modern", 5, {"save": "reflex"}, 3),
    ],
)
def test_armor_training_stands_in_within_a_rigid_suit(make, ranks, check, bonus):
    bob = {"armor_training": ranks, "saves": {"reflex": 3, "will": 2}, "skills": {"pilot": 1}}
    table = spar(bob=bob, vest={"make": make})
    assert sum(check_modifiers(table, "bob", **check).values()) == bonus


def test_a_technique_needs_as_many_weapon_ranks():
    options, known = {"technique": "flame"}, {"flame": 3}
    short = spar(trackless(), ann=trained(2, techniques=known))
    assert short.refused("attack", "ann", target="bob", options=options).rule == (
        "modern.technique-ranks"
    )
    events = swing(spar(ann=trained(3, techniques=known)), options=options)
    assert events.one("technique-used")["ranks"] == 3
    assert events.one("attack-rolled")["total"] == 4


def test_ordinary_armor_takes_no_proficiency():
    sheet = {"armor": ["tactical-vest"], "armor_proficiencies": []}
    assert spar("d20-modern", ann=sheet)["ann"]["defense"] < 16
    assert spar(ann=sheet)["ann"]["defense"] == 16
    assert swing(spar(ann=sheet)).one("attack-rolled")["total"] == 1
