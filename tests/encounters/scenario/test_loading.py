import json
import tomllib

import pytest
from quick_tactics import MINDLESS
from random_play import SKIRMISH, events_of, to_the_end

from vambrace import GM, BadInput, Encounter, load_scenario
from vambrace.encounters.scenario.loading import examples
from vambrace.testing import Table

TEXT = SKIRMISH.read_text()


def fight_from(source):
    return events_of(to_the_end(Encounter(load_scenario(source), 2), MINDLESS))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("health = 24", "helth = 24", "combatants.vex.helth: unknown key 'helth'; did you mean 'health'?"),
        ("[map]", "[mapp]", "mapp: unknown key 'mapp'; did you mean 'map'?"),
        ('"katana"', '"katanna"', "combatants.brick.weapons: unknown weapon 'katanna'; did you mean 'katana'?"),
        ("secret-die", "secret-dye", "rules.with: unknown rule 'fantasy.secret-dye'; did you mean 'fantasy.secret-die'?"),
        ('"zero"', '"zreo"', "map.zones.shaft.gravity: unknown value 'zreo'; did you mean 'zero'?"),
        ("[map]", "weapons.x.damage = '2d'\n[map]", "weapons.x.damage: bad dice '2d'"),
        ("[map]", "weapons.x.type = 'fire'\n[map]", "weapons.x: 'damage' is missing"),
        ("[map]", "armor.x.covers = ['torsoo']\n[map]", "armor.x.covers: unknown part 'torsoo'; did you mean 'torso'?"),
        ("[4, 4]", "[3, 2]", "combatants.brick.position: [3, 2] is taken by vex"),
        ("[7, 1]", "[6, 6]", "combatants.lurker.position: [6, 6] is taken by ogre"),
        ("[7, 1]", "[9, 1]", "[9, 1] is off the 9 by 7 map; the nearest square is [8, 1]"),
        ("[5, 5]", "[8, 5]", "combatants.ogre.position: [8, 5] is off the 9 by 7 map"),
        ("level = 5", "level = 'five'", "combatants.vex.level: expected a whole number, not 'five'"),
        ("width = 9", "width = 100000", "map.width: expected a number from 1 to 1,000"),
        ('"10 ft"', '"10 yards"', "combatants.ogre.reach: expected a number and a unit"),
        ('side = "crew"\n', "", "combatants.vex: 'side' is missing"),
        ("level = 5", "level = 5\nLevel = 6", "combatants.vex: 'level' is given twice"),
        ("level = 5", "level = = 5", "(at line 19, column 9)"),
        ("with = [", "set.modern.first-aid.cd = 1, with = [", "unknown parameter 'cd'; did you mean 'dc'?"),
        ("with = [", "without = ['modern.health-pool'], with = [", "needs modern.health-pool; take modern.health-pool out of `without`"),
        ("with = [", "with = ['core.dying', ", "modern.dying replaces core.dying; add modern.dying, modern.life-support"),
        ("with = [", "without = ['core.initiative'], with = [", "no rule owns initiative; take core.initiative out of `without`"),
        ("level = 5", "saves.fort = 3", "combatants.vex: unknown save 'fort'; saves are fortitude, reflex, will"),
        ("treat-injury", "treat-injry", "unknown skill 'treat-injry'; did you mean 'treat-injury'?"),
        ("pistols =", "pistol =", "combatants.vex: unknown training 'pistol'; did you mean 'pistols'?"),
        ("pistols =", "colt-m1911 =", "training is by skill, and that of colt-m1911 is 'pistols'"),
        ("level = 5", "size = 'big'", "size: unknown value 'big'; choose from 'colossal', 'diminutive', "),
        ('"katana"', '"Leather Jacket"', "brick.weapons: 'Leather Jacket' belongs under `armor`"),
        ("[map]", "armor.x.kind = 'add-on'\n[map]", "armor.x: an add-on must say which parts it `covers`"),
        ("[map]", "bodies.x.parts = {}\n[map]", "bodies.x.parts: expected at least one entry"),
        ("[map]", "items = { drug = {}, Rangefinder = {}, rangefinder = {} }\n[map]", "items: 'rangefinder' is given twice"),
        ('"10 ft"', "2", "combatants.ogre.reach: 2 ft reaches no square; give 0, or 5 ft or more"),
        ('"10 ft"', "-10", "combatants.ogre.reach: expected 0 or more, not '-10 ft'"),
        ('side = "crew"', 'side = " "', "combatants.vex.side: a side needs a name"),
        ("walls = [", "walls = [[6, 5, 6, 7], ", "combatants.ogre.position: a wall or shut door runs through"),
        ("level = 5", "level = " + "[" * 5000, "nested too deeply"),
    ],
    ids=lambda value: value[:20],
)  # fmt: skip
def test_bad_input_names_the_file_the_place_and_the_cause(tmp_path, old, new, message):
    path = tmp_path / "bad.toml"
    path.write_text(TEXT.replace(old, new, 1))
    with pytest.raises(BadInput) as caught:
        load_scenario(path)
    assert str(caught.value).startswith(f"{path}: ")
    assert message in str(caught.value)


def test_json_and_a_mapping_give_the_same_fight_as_toml(tmp_path):
    data = tomllib.loads(TEXT)
    (tmp_path / "same.JSON").write_text(json.dumps(data))
    assert fight_from(tmp_path / "same.JSON") == fight_from(data) == fight_from(SKIRMISH)


def test_a_file_as_people_save_it_gives_the_same_fight(tmp_path):
    text = TEXT.replace('"katana"', '" Katana "').replace("health =", "Health =")
    text = text.replace("treat-injury", '"Treat Injury"').replace('"3 m"', '"2 Squares"')
    text = text.replace('"station"\nposition = [5', '"Station"\nposition = [5')
    (tmp_path / "typed.toml").write_bytes(text.replace("\n", "\r\n\r\n").encode("utf-8-sig"))
    assert fight_from(tmp_path / "typed.toml") == fight_from(SKIRMISH)


def test_a_key_that_json_repeats_is_refused(tmp_path):
    (tmp_path / "twice.json").write_text('{"combatants": {"a": {}, "a": {}}}')
    with pytest.raises(BadInput, match="the key 'a' is given twice"):
        load_scenario(tmp_path / "twice.json")


def test_a_sheet_overrides_its_template_key_by_key():
    template = {"side": "red", "abilities": {"str": 18, "dex": 14}, "weapons": ["longsword"]}
    sheet = {"template": "t", "position": [0, 0], "abilities": {"str": 8}, "speed": "12 m"}
    scenario = load_scenario({"templates": {"t": template}, "combatants": {"a": sheet}})
    entry = Encounter(scenario, 1).view(GM)["combatants"]["a"]
    assert (entry["holding"], entry["speed"]) == ({"right-arm": "longsword"}, 40)


def test_a_ruleset_file_replaces_the_scenarios_rules_and_later_changes_add_to_it(tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text('preset = "d20-modern"\n[set]\ncore.flanking.bonus = 3\n')
    rules = load_scenario(SKIRMISH, [path, {"without": ["core.run"]}]).ruleset.settings
    assert rules["core.flanking"] == {"bonus": 3}
    assert not rules.keys() & {"core.run", "fantasy.secret-die", "modern.health-pool"}


def test_a_slip_in_a_ruleset_file_is_not_blamed_on_the_scenario(tmp_path):
    (file := tmp_path / "mine.toml").write_text('with = ["modern.armr-wear"]')
    with pytest.raises(BadInput, match=r"did you mean 'modern\.armor-wear'") as caught:
        load_scenario("duel", file)
    assert caught.value.file == str(file)


def test_a_name_that_is_too_long_for_a_file_is_merely_unknown():
    with pytest.raises(BadInput, match="unknown file or example"):
        load_scenario("x" * 300)


def test_dropping_a_rule_brings_back_the_one_that_it_replaced():
    rules = load_scenario(SKIRMISH, {"without": ["stars.gravity-falling"]}).ruleset.rules
    assert "core.falling" in rules
    assert "core.falling" not in load_scenario(SKIRMISH).ruleset.rules


@pytest.mark.parametrize("name", examples())
def test_each_example_is_fought_to_a_win(name):
    scenario = load_scenario(name)
    winners = [to_the_end(Encounter(scenario, seed)).view(GM)["winner"] for seed in range(4)]
    assert all(winners)


@pytest.mark.parametrize(
    ("body", "part"), [("quadruped", "left-hindleg"), ("limbless", "torso"), ("vehicle", "drive")]
)
def test_a_body_plan_brings_its_own_parts_and_location_table(body, part):
    sheets = {"a": {"side": "a", "position": [0, 0], "initiative": 99}}
    sheets["b"] = {"side": "b", "position": [1, 0], "body": body}
    fight = Encounter(load_scenario({"combatants": sheets}), 1)
    attack = {
        "do": "attack",
        "actor": "a",
        "target": "b",
        "dice": {"attack": [19], "location": [1]},
    }
    events = fight.submit(attack, by=GM).seen_by(GM)
    assert [each["part"] for each in events if each["event"] == "location-rolled"] == [part]
    assert "left-arm" not in fight.view(GM)["combatants"]["b"]["limbs"]


def test_names_that_are_merely_new_are_accepted():
    sheet = {"skills": {"research": 4, "survive": 1}, "training": {"pistols": 2, "blade": 1}}
    assert Table(a={**sheet, "weapons": ["beretta-92f"], "carried": 0}, b={})["a"]["speed"] == 30


def test_a_blank_player_is_nobody():
    table = Table(a={}, b={"player": "", "weapons": ["knife"]})
    assert table.do("move", "a", to=[3, 5]).all("opportunity-taken")


def test_an_entry_replaces_a_shipped_one_in_any_letter_case():
    table = Table(
        weapons={"Unarmed": {"damage": "1d6"}},
        bodies={"Humanoid": {"parts": {"blob": {"kind": "torso"}}, "arms": ["blob"]}},
        templates={"Gravcar": {"speed": 5}},
        a={"template": "gravcar"},
        b={},
    )
    assert (list(table["a"]["limbs"]), table["a"]["holding"], table["a"]["speed"]) == (
        ["blob"],
        {},
        5,
    )
    events = table.do("attack", "a", target="b", dice={"attack": [19]})
    assert events.one("damage-rolled")["dice"] == "1d6"


@pytest.mark.parametrize(
    ("wall", "doors"),
    [
        ([6, 0, 6, 30], [[6, 5, 6, 6]]),
        ([6, 30, 6, 0], [[6, 6, 6, 5], [6, 1, 6, 2]]),
        ([6, 0, 6, 30], [[6, 4, 6, 6], [6, 4.5, 6, 5]]),
        ([1, 0.5, 11, 10.5], [[5, 4.5, 7, 6.5]]),
    ],
)
def test_a_door_on_top_of_a_wall_leads_through_it(wall, doors):
    field = {"walls": [wall], "doors": {str(n): {"at": at} for n, at in enumerate(doors)}}
    table = Table(map=field, a={}, b={"position": [20, 20]})
    assert table.refused("move", "a", to=[6, 5], gait="step").code == "no-route"
    table.do("open-door", "a", door="0")
    assert table.do("move", "a", to=[6, 5]).one("moved")["feet"] == 5
    assert len(table.fight.view(GM)["map"]["walls"]) >= 2
