"""`set` on sheets and gear gives the fight that the same words in the scenario would."""

from copy import deepcopy

import pytest

from vambrace import GM, BadInput, Encounter, Recording, Rejected, check, load_scenario
from vambrace.components.creature import Creature, HitPoints
from vambrace.components.gear import Armor, Weapon
from vambrace.encounters.scenario.sources import load_ruleset
from vambrace.rules.features.bearing import Features

BLOCK = """Thug
Medium Humanoid
Hit Dice: 2d8+2 (11 hp)
Initiative: +0
Speed: 30 ft.
Armor Class: 12 (+2 leather), touch 10, flat-footed 12
Base Attack/Grapple: +2/+4
Attack: Longsword +4 melee (1d8+2/19-20)
Saves: Fort +4, Ref +0, Will +0
Abilities: Str 14, Dex 10, Con 12, Int 10, Wis 10, Cha 10
"""
FIGHT = {
    "rules": {"preset": "d20"},
    "weapons": {"Old Sword": {"like": "longsword", "threat": 18}},
    "templates": {"guard": {"side": "b", "abilities": {"dex": 14}, "weapons": ["longsword"]}},
    "combatants": {
        "Dr. Hale": {
            "side": "a",
            "position": [0, 0],
            "Hit Points": 20,
            "abilities": {"STR": 16, "con": 14},
            "weapons": ["old sword", "longsword"],
            "armor": ["chainmail"],
            "features": ["evasion", {"name": "sneak-attack", "dice": 1}],
        },
        "guard": {"template": "guard", "position": [5, 0], "count": 2},
        "troll": {"template": "troll", "side": "b", "position": [9, 9]},
        "thug": {"stat_block": BLOCK, "side": "b", "position": [3, 5]},
    },
}
HALE = "Dr. Hale"


def with_set(**settings):
    return load_scenario(FIGHT, {"set": settings})


def row(scenario, *path):
    return scenario.blueprint.entities["combatant", *path]


def damage(scenario, who, weapon):
    return str(row(scenario, who, "weapon", weapon)[Weapon].damage)


@pytest.mark.parametrize(
    ("key", "value", "who", "words"),
    [
        ("dr. hale.hit-points", 33, HALE, {"Hit Points": 33}),
        ("dr. hale.abilities.str", 8, HALE, {"abilities": {"str": 8, "con": 14}}),
        ("dr. hale.abilities", {"dex": 8}, HALE, {"abilities": {"str": 16, "con": 14, "dex": 8}}),
        ("dr. hale.armor", "leather", HALE, {"armor": ["leather"]}),
        ("dr. hale.armor.chainmail", False, HALE, {"armor": []}),
        ("dr. hale.feats.cleave", True, HALE, {"feats": ["cleave"]}),
        ("guard.count", 4, "guard", {"count": 4}),
        ("guard.abilities.str", 18, "guard", {"abilities": {"str": 18}}),
        ("troll.template", "ogre", "troll", {"template": "ogre"}),
        ("troll.hit_points", 9, "troll", {"hit_points": 9}),
        ("th*.abilities.con", 20, "thug", {"abilities": {"con": 20}}),
        (
            "dr. hale.features.sneak-attack.dice",
            4,
            HALE,
            {"features": ["evasion", {"name": "sneak-attack", "dice": 4}]},
        ),
    ],
)
def test_a_setting_is_as_if_the_sheet_said_so(key, value, who, words):
    before, rewritten = deepcopy(FIGHT), deepcopy(FIGHT)
    rewritten["combatants"][who] |= words
    changed = with_set(**{f"combatants.{key}": value})
    assert changed.blueprint.entities == load_scenario(rewritten).blueprint.entities
    assert changed.blueprint.entities != load_scenario(changed.declared).blueprint.entities
    assert before == FIGHT


def test_gear_changes_for_all_or_for_one():
    everyone = with_set(**{"weapons.longsword.damage": "3d4", "armor.chainmail.ac": 9})
    bearers = (HALE, "guard-1", "thug")
    assert [damage(everyone, who, "longsword") for who in bearers] == ["3d4"] * 3
    assert row(everyone, HALE, "armor", "chainmail")[Armor].ac == 9
    one = with_set(
        **{
            "combatants.guard.weapons.longsword.damage": "2d6",
            "weapons.longsword.threat": 15,
            "weapons.old-sword.damage": "1d12",
            "weapons.claw.damage": "2d8",
        }
    )
    assert [damage(one, who, "longsword") for who in bearers] == ["1d8", "2d6", "1d8"]
    assert row(one, "guard-2", "weapon", "longsword")[Weapon].threat == 15
    assert damage(one, HALE, "Old Sword") == "1d12"
    assert (damage(one, "troll", "claw-2"), damage(one, "troll", "bite")) == ("2d8", "1d6")


def test_a_template_of_the_bestiary_changes_for_newcomers_too_after_a_reload():
    scenario = with_set(
        **{"templates.troll.abilities.str": 30, "templates.troll.features.rend.damage": "1d4"}
    )
    assert row(scenario, "troll")[Creature].abilities["dex"] == 14
    assert "1d4" in row(scenario, "troll")[Features].features[0].given
    assert scenario.ignored == load_scenario(FIGHT).ignored
    fight = Recording.from_bytes(Recording.of(Encounter(scenario, 1)).to_bytes()).resume()
    sheet = {"template": "troll", "side": "b", "position": [20, 20]}
    fight.submit({"do": "add-combatant", "target": "mate", "sheet": sheet}, by=GM)
    mate = fight.runner.fight.scene.owned("combatant")["mate"]
    assert (mate[Creature].abilities["str"], mate[HitPoints].maximum) == (30, 63)


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("combatants.trol.level", 1, "unknown combatant 'trol'; did you mean 'troll'"),
        ("combatant.troll.level", 1, "did you mean `combatants`"),
        ("combatants.troll.hit_pionts", 1, "did you mean 'hit_points'"),
        ("combatants.troll.abilities.strength", 1, "did you mean 'str'"),
        ("combatants.troll.str", 1, "write abilities.str"),
        ("combatants.troll.level", "high", "expected a whole number"),
        ("combatants.troll.level.x", 1, "no keys of its own"),
        ("combatants.troll", 1, "expected a key like combatants.NAME.KEY"),
        ("combatants.guard-2.level", 1, "share one sheet"),
        ("combatants.troll.weapons.clow.damage", "1d4", "did you mean 'claw'"),
        ("combatants.troll.features.rendd.damage", "1d4", "did you mean 'rend'"),
        ("templates.gaurd.level", 1, "did you mean 'guard'"),
        ("weapons.longswrod.damage", "1d4", "did you mean 'longsword'"),
        ("weapons.longsword.damge", "1d4", "did you mean 'damage'"),
    ],
)
def test_a_slip_names_the_setting_and_the_nearest_name(key, value, cause):
    with pytest.raises(BadInput, match=cause) as refusal:
        with_set(**{key: value})
    assert refusal.value.place == f"rules.set.{key}"


@pytest.mark.parametrize(
    "key", ["weapons.dagger.threat", "templates.ogre.level", "templates.troll.side"]
)
def test_a_setting_that_reaches_nobody_is_told(key):
    ignored = with_set(**{key: "c" if key.endswith("side") else 19}).ignored
    assert f"rules.set.{key}" in [each.place for each in ignored]


def test_where_there_are_no_sheets_to_set_it_is_refused():
    change = {"set": {"combatants.troll.level": 2}}
    with pytest.raises(BadInput, match="needs a scenario"):
        load_ruleset(change)
    with pytest.raises(Rejected, match="edit-combatant"):
        Encounter(load_scenario(FIGHT), 1).submit({"do": "set-rules", "rules": change}, by=GM)


def test_check_sets_the_recordings_that_have_the_combatant(tmp_path):
    for name in ("duel", "pit"):
        fight = Encounter(load_scenario(name, {"set": {"combatants.*.tactics": "mindless"}}), 1)
        while not fight.over:
            fight.auto()
        Recording.of(fight).save(tmp_path / f"{name}.replay")
    report = check([tmp_path], {"set": {"combatants.raider.abilities.str": 30}})
    assert (report.counts["same"], sum(report.counts.values())) == (1, 2)
    with pytest.raises(BadInput, match="did you mean 'raider'"):
        check([tmp_path], {"set": {"combatants.raidr.level": 3}})
