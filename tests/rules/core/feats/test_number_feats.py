import pytest
from d20_game import duel

from vambrace import load_scenario
from vambrace.rules.core.feats.unplayed import UNPLAYED_FEATS

NIMBLE = {"abilities": {"str": 8, "dex": 18}}
FAR = {"weapons": ["longbow"], "position": [0, 5]}


@pytest.mark.parametrize(
    ("feats", "sheet", "attack", "damage"),
    [
        (["Weapon Focus (longsword)"] * 2, {}, 1, 0),
        (["Weapon Focus (greatsword)"], {}, 0, 0),
        (["Weapon Focus (longsword)", "Greater Weapon Focus (longsword)"], {}, 2, 0),
        (["Weapon Specialization (longsword)"], {}, 0, 2),
        (
            ["Weapon Specialization (longsword)", "Greater Weapon Specialization (longsword)"],
            {},
            0,
            4,
        ),
        (["Weapon Finesse"], NIMBLE, -1, -1),
        (["Weapon Finesse"], {**NIMBLE, "weapons": ["rapier"]}, 4, -1),
        (["Weapon Finesse"], {**NIMBLE, "weapons": ["dagger"], "armor": ["heavy-shield"]}, 2, -1),
        (["Point Blank Shot"], FAR, 1, 1),
        (["Point Blank Shot"], {**FAR, "position": [13, 5]}, 0, 0),
        (["Point Blank Shot"], {}, 0, 0),
    ],
)
def test_feats_on_attack_and_damage(feats, sheet, attack, damage):
    table = duel(a={"weapons": ["longsword"], "feats": feats, **sheet})
    events = table.do("attack", "a", target="b", dice={"attack": [15], "damage": [4]})
    assert events.one("attack-rolled")["total"] == 15 + attack
    assert events.one("damage-rolled")["total"] == 4 + damage


def test_the_untrained_get_nothing_from_a_weapon_feat():
    table = duel("house", a={"weapons": ["longsword"], "feats": ["Weapon Focus (longsword)"]})
    events = table.do("attack", "a", target="b", dice={"attack": [1]})
    assert "features.weapon-focus" not in events.by_rule("attack-rolled")


@pytest.mark.parametrize(
    ("feat", "weapon", "least"),
    [
        ("Improved Critical (longsword)", "longsword", 17),
        ("Improved Combat Martial Arts", "unarmed", 19),
    ],
)
def test_wider_threats(feat, weapon, least):
    for face, outcome in ((least - 1, "hit"), (least, "threat")):
        table = duel(a={"weapons": ["longsword"], "feats": [feat]})
        events = table.do("attack", "a", target="b", weapon=weapon, dice={"attack": [face]})
        assert events.one("attack-rolled")["outcome"] == outcome


def test_improved_natural_armor_stacks():
    table = duel(b={"natural_armor": 1, "feats": ["Improved Natural Armor"] * 2})
    assert (
        table.do("attack", "a", target="b", dice={"attack": [1]}).one("attack-rolled")["defense"]
        == 13
    )


@pytest.mark.parametrize(
    ("feat", "save"),
    [("Great Fortitude", "fortitude"), ("Lightning Reflexes", "reflex"), ("Iron Will", "will")],
)
def test_a_feat_adds_2_to_one_base_save(feat, save):
    table = duel(a={"feats": [feat], "saves": {"fortitude": 1, "reflex": 1, "will": 1}})
    for each in ("fortitude", "reflex", "will"):
        rolled = table.do("check", "a", save=each, dice={each: [10]}).one("check-rolled")
        assert rolled["total"] == (13 if each == save else 11)


SKILL_FEATS = """acrobatic jump tumble; agile balance escape-artist; alertness listen spot;
animal-affinity handle-animal ride; athletic climb swim; attentive investigate sense-motive;
cautious demolitions disable-device; confident gamble intimidate; deceitful disguise forgery;
deceptive bluff disguise; deft-hands sleight-of-hand use-rope; diligent appraise decipher-script;
focused balance concentration; gearhead computer-use repair; guide navigate survival;
investigator gather-information search; magical-aptitude spellcraft use-magic-device;
medical-expert craft-pharmaceutical treat-injury; meticulous forgery search;
negotiator diplomacy sense-motive; nimble escape-artist sleight-of-hand;
nimble-fingers disable-device open-lock; persuasive bluff intimidate; self-sufficient heal survival;
stealthy hide move-silently; studious decipher-script research;
trustworthy diplomacy gather-information; vehicle-expert drive pilot"""


def test_feats_on_skills():
    rows = [row.split() for row in SKILL_FEATS.split(";")]
    skills = {skill: 0 for row in rows for skill in row[1:]}
    table = duel(a={"feats": [*(row[0] for row in rows), "Skill Focus (Spot)"], "skills": skills})
    for skill in skills:
        expected = {f"features.{row[0]}": 2 for row in rows if skill in row[1:]}
        expected |= {"features.skill-focus": 3} if skill == "spot" else {}
        events = table.do("check", "a", skill=skill, dice={skill: [10]})
        assert events.by_rule("check-rolled") == expected


def test_a_feat_with_no_bearing_is_listed_and_not_refused():
    sheet = {
        "side": "a",
        "position": [0, 0],
        "feats": [*UNPLAYED_FEATS, "Armor Proficiency (light)"],
    }
    scenario = load_scenario({"rules": {"preset": "d20"}, "combatants": {"a": sheet}})
    assert len(scenario.ignored) == len(sheet["feats"])


FLANKER = {"c": {"side": "a", "weapons": ["dagger"]}}


@pytest.mark.parametrize(
    ("rogue", "entries", "extra"),
    [
        ({}, {}, False),
        ({}, FLANKER, True),
        ({}, {"flat_footed": True}, True),
        (FAR, {"flat_footed": True}, True),
        ({**FAR, "position": [13, 5]}, {"flat_footed": True}, False),
        ({}, {**FLANKER, "b": {"immune": ["critical-hits"]}}, False),
    ],
)
def test_sneak_attack(rogue, entries, extra):
    sheet = {"weapons": ["rapier"], "features": [{"name": "sneak-attack", "dice": 3}], **rogue}
    dice = {"attack": [15], "damage": [4], **({"sneak-attack": [1, 2, 3]} if extra else {})}
    events = duel(a=sheet, **entries).do("attack", "a", target="b", dice=dice)
    assert events.one("damage-rolled")["total"] == (10 if extra else 4)
