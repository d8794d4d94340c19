import pytest
from base_game import attack, bonuses, check_bonuses, defenses, zone
from saga_game import saga

from vambrace.ecs.errors import BadInput

HERO = {
    "level": 7,
    "abilities": {"dex": 18, "con": 14, "wis": 8},
    "saves": {"reflex": 1, "fortitude": 2, "will": 3},
}
PISTOL = {"weapons": ["blaster-pistol"]}


@pytest.mark.parametrize(
    ("sheet", "numbers"),
    [
        ({}, (22, 21, 19, 21)),
        ({"armor": ["trooper-armor"]}, (20, 23, 19, 23)),
        ({"heroic_level": 2}, (17, 16, 14, 16)),
        ({"size": "large"}, (21, 21, 19, 26)),
        ({"size": "colossal"}, (12, 21, 19, 71)),
        ({"size": "fine"}, (32, 21, 19, 21)),
    ],
)
def test_the_defenses_and_the_threshold(sheet, numbers):
    entry = saga(b=HERO | sheet)["b"]
    assert tuple(entry[key] for key in ("defense", "fortitude", "will", "threshold")) == numbers


def test_a_table_may_keep_the_better_of_level_and_armor():
    rules = {"set": {"core.three-defenses.better_of": True}}
    table = saga(rules, b=HERO | {"armor": ["blast-vest"]})
    assert defenses(table)["core.three-defenses"] == 5 + 1


def test_the_track_lowers_all_three():
    table = saga(b=HERO)
    table.do("damage", target="b", amount=21)
    assert [table["b"][key] for key in ("defense", "fortitude", "will")] == [21, 20, 18]


@pytest.mark.parametrize(("face", "damage"), [(9, 0), (10, 9), (19, 9), (20, 18)])
def test_a_natural_20_doubles_dice_and_half_level_with_no_second_roll(face, damage):
    table = saga(a=PISTOL | {"level": 7})
    events = attack(table, face, [1, 2, 3] if damage else None)
    assert table["b"]["hit_points"] == 100 - damage
    assert not damage or events.by_rule("damage-rolled")["core.heroic-damage"] == 3


def test_two_hands_double_strength():
    table = saga(a={"weapons": ["vibro-ax"], "abilities": {"str": 16}})
    assert attack(table, 15, [1, 1]).one("damaged")["amount"] == 8


@pytest.mark.parametrize(("skill", "bonus"), [("stealth", 13), ("endurance", 8), ("pilot", 3)])
def test_skills_add_half_the_level_training_and_focus(skill, bonus):
    table = saga(a={"level": 7, "trained": ["stealth", "endurance"], "focus": ["stealth"]})
    assert check_bonuses(table, skill=skill) == {"core.trained-skills": bonus}


def test_initiative_is_a_skill():
    table = saga(a={"level": 4, "trained": ["initiative"], "initiative": None})
    assert table.opening.by_rule("initiative-rolled") == {"core.trained-skills": 7}


@pytest.mark.parametrize(
    ("degree", "cover", "concealment"), [("half", 5, -2), ("nine-tenths", 10, -2)]
)
def test_cover_and_concealment(degree, cover, concealment):
    ground = zone(9, 5, 9, 5, cover=degree, concealment=degree)
    events = attack(saga(map=ground, a=PISTOL, b={"position": [9, 5]}), 20)
    assert events.by_rule("attack-rolled") == {"core.concealment-penalty": concealment}
    assert events.by_rule("attack-rolled", "defense_modifiers")["core.cover"] == cover
    assert not events.all("concealment-rolled")


def test_prone():
    prone = {"conditions": ["prone"]}
    assert bonuses(saga(a=prone)) == {"core.prone": -5}
    assert defenses(saga(b=prone))["core.prone"] == -5
    assert defenses(saga(a=PISTOL, b=prone))["core.prone"] == 5


def test_blinded():
    table = saga(a=PISTOL | {"conditions": ["blinded"], "abilities": {"dex": 16}})
    assert (table["a"]["defense"], table["a"]["speed"]) == (8, 15)
    assert check_bonuses(table, skill="perception") == {"core.blinded": -5}
    assert bonuses(table) == {"core.attack-roll": 3, "core.concealment-penalty": -5}


@pytest.mark.parametrize(("rank", "die"), [(1, "1d6"), (2, "1d8"), (3, "1d10")])
def test_martial_arts(rank, die):
    artist = {"feats": [f"martial-arts-{'i' * rank}"], "base_attack": 3 * rank - 3}
    table = saga(a=artist, b=artist)
    events = attack(table, 19)
    assert events.one("damage-rolled")["dice"] == die
    assert events.by_rule("attack-rolled", "defense_modifiers")["core.martial-arts"] == rank
    assert saga(b=artist | {"conditions": ["flat-footed"]})["b"]["defense"] == 10


@pytest.mark.parametrize(("feat", "bonus"), [("martial-arts-ii", 2), ("martial-arts-iii", 5)])
def test_martial_arts_needs_base_attack(feat, bonus):
    with pytest.raises(BadInput, match=f"base_attack of {bonus + 1}"):
        saga(a={"feats": [feat], "base_attack": bonus})


@pytest.mark.parametrize(("level", "face", "damage"), [(15, 4, 3), (15, 5, 7), (0, 1, 3)])
def test_a_fall_attacks_fortitude(level, face, damage):
    table = saga(b={"level": level})
    table.do("fall", target="b", distance="6 m", dice={"fall": [3, 4], "fall-attack": [face]})
    assert (table["b"]["hit_points"], table["b"]["conditions"]) == (100 - damage, ["prone"])


@pytest.mark.parametrize(
    ("command", "fields", "provokes"),
    [
        ("attack", {"target": "b"}, False),
        ("attack", {"target": "b", "weapon": "unarmed"}, True),
        ("sight-in", {}, True),
        ("move", {"to": [4, 5]}, True),
        ("move", {"to": [2, 5], "gait": "withdraw"}, False),
    ],
)
def test_what_provokes_a_pistol(command, fields, provokes):
    events = saga(a=PISTOL, b=PISTOL).do(command, "a", **fields)
    assert bool(events.all("opportunity-taken")) == provokes


def test_every_diagonal_costs_two_squares():
    assert saga().do("move", "a", to=[2, 2]).one("moved")["feet"] == 30


def test_the_threshold_follows_the_gms_modifier_on_fortitude():
    table = saga()
    table.do("add-modifier", target="b", name="stim", on=["saves"], value=2)
    assert (table["b"]["fortitude"], table["b"]["threshold"]) == (12, 12)
