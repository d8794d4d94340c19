"""Sheets that are made of stat blocks."""

import tomllib

import pytest
from stat_blocks import MARSH_STALKER, SEWER_LURKER, TOLL_KEEPER, blows, dummy
from typer.testing import CliRunner

from vambrace import GM, BadInput, Recording, load_scenario
from vambrace.cli.main import app
from vambrace.testing import Table

STALKERS_BLOWS = [(8, "1d10", 4), (3, "1d6", 2), (3, "1d6", 2)]
MISPRINTED = (
    MARSH_STALKER.replace("Initiative:\t+6", "Initiative:\t+9")
    .replace("17 (", "19 (")
    .replace("touch 11, flat-footed 15", "touch 12, flat-footed 13")
    .replace("claws +3 melee (1d6+2", "claws +4 melee (1d6+9")
)


def facing(text, rules="d20", gap=2, flat_footed=False, **keys):
    sheet = {"stat_block": text, "hit_points": None, "health": None, "position": [5, 5], **keys}
    return Table(rules, it=sheet, foe=dummy(5 + gap), flat_footed=flat_footed)


def as_printed(event, field="modifiers"):
    return sum(each["value"] for each in event[field] if each["name"] == "as-printed")


def test_a_block_plays_at_its_printed_numbers_from_its_parts():
    table = facing(MARSH_STALKER)
    assert (table["it"]["name"], table["it"]["hit_points"]) == ("Marsh Stalker", 42)
    assert table["it"]["defense"] == 17
    assert blows(table, "it", "foe", 3) == STALKERS_BLOWS
    for check, bonus in (({"save": "will"}, -1), ({"save": "reflex"}, 6), ({"skill": "hide"}, 3)):
        rolled = table.do("check", "it", **check).one("check-rolled")
        assert rolled["total"] - rolled["faces"][0] == bonus
    assert "as-printed" not in str(table.fight.since(0, GM))
    assert (table["it"]["immune"], table["it"]["vulnerable"]) == (["cold"], ["fire"])


def test_a_fighter_has_his_armor_his_magic_sword_and_his_second_blow():
    table = facing(TOLL_KEEPER, gap=1)
    assert (table["it"]["defense"], list(table["it"]["armor"])) == (
        19,
        ["chainmail", "heavy-steel-shield"],
    )
    assert blows(table, "it", "foe", 2) == [(10, "1d8+1", 3), (5, "1d8+1", 3)]


def test_a_modern_block_plays_at_its_printed_numbers():
    table = facing(SEWER_LURKER, "d20-modern", gap=1)
    assert (table["it"]["hit_points"], table["it"]["defense"]) == (16, 15)
    assert blows(table, "it", "foe", 3) == [(4, "1d4", 2), (4, "1d4", 2), (-1, "1d6", 1)]


def test_the_print_wins_as_a_modifier():
    table = facing(MISPRINTED)
    events = table.do("full-attack", "it", target="foe", dice={"attack": [10] * 3})
    assert [as_printed(each) for each in events.all("attack-rolled")] == [0, 1, 1]
    assert [as_printed(each) for each in events.all("damage-rolled")] == [0, 7, 7]
    assert table["it"]["defense"] == 19
    rolled = facing(MISPRINTED, initiative=None).opening.one("initiative-rolled", actor="it")
    assert (rolled["total"] - rolled["faces"][0], as_printed(rolled)) == (9, 3)


@pytest.mark.parametrize(
    ("traits", "conditions", "printed"), [(["touch"], [], 12), ([], ["flat-footed"], 13)]
)
def test_the_print_wins_for_touch_and_flat_footed_armor_class(traits, conditions, printed):
    table = Table(
        "d20",
        weapons={"rod": {"damage": "1", "traits": traits}},
        foe={"weapons": ["rod"]},
        it={"stat_block": MISPRINTED},
        flat_footed=bool(conditions),
    )
    assert table.do("attack", "foe", target="it").one("attack-rolled")["defense"] == printed


@pytest.mark.parametrize(
    ("text", "claw"), [(MARSH_STALKER, 3), (MISPRINTED, 4)], ids=["right", "misprinted"]
)
def test_a_house_rule_still_bites(text, claw):
    rules = {"preset": "d20", "set": {"core.natural-attacks.penalty": -1}}
    assert blows(facing(text, rules), "it", "foe", 3)[1][0] == claw + 4


@pytest.mark.parametrize(
    ("line", "bonuses"),
    [
        ("Longsword +9 melee (1d8+3)", [9]),
        ("Slam +9/+4 melee (1d8+3)", [9, 4]),
        ("3 longswords +9/+4 melee (1d8+3)", [9, 4] * 3),
    ],
)
def test_the_number_of_blows_is_as_printed(line, bonuses):
    text = TOLL_KEEPER.replace("+1 longsword +10/+5 melee (1d8+4/19-20)", line)
    played = blows(facing(text, gap=1), "it", "foe", len(bonuses))
    assert sorted(played) == sorted((each, "1d8", 3) for each in bonuses)


def test_the_sheets_own_keys_win():
    table = facing(MARSH_STALKER, hit_points=7, abilities={"str": 21}, name="Old Reedy")
    assert (table["it"]["name"], table["it"]["hit_points"], table["it"]["defense"]) == (
        "Old Reedy",
        7,
        17,
    )
    assert blows(table, "it", "foe", 3)[0] == (9, "1d10", 5)
    assert list(facing(TOLL_KEEPER, weapons=["dagger"])["it"]["weapons"]) == ["dagger", "unarmed"]


def test_what_is_not_played_is_listed_and_shown():
    table = facing(MARSH_STALKER)
    assert [str(each) for each in table.fight.scenario.ignored if ".it." in each.place] == [
        "combatants.it.stat_block.unplayed: no rule plays mire song"
    ]
    assert (table["it"]["unplayed"], table["it"]["notes"]) == (["mire song"], ["track"])


@pytest.mark.parametrize("preset", ["d20", "d20-modern", "house", "fantasy", "modern", "brawn"])
def test_a_block_fights_under_any_d20_preset_and_its_recording_verifies(preset):
    scenario = {
        "templates": {"keeper": {"stat_block": TOLL_KEEPER}},
        "a": {"stat_block": MARSH_STALKER + "It hums. " * 500, "position": [3, 5]},
        "b": {"template": "keeper", "position": [5, 5]},
    }
    table = Table(preset, **scenario)
    sheet = {
        "stat_block": SEWER_LURKER + "\n" + "It drips. " * 500,
        "side": "c",
        "position": [0, 0],
    }
    table.do("add-combatant", target="c", sheet=sheet)
    assert (table["c"]["name"], table["c"]["unplayed"]) == ("Sewer Lurker", ["slick hide"])
    assert table.do("full-attack", "a", target="b").all("attack-rolled", weapon="bite")
    assert Recording.of(table.fight).verify() is None


def test_under_the_house_rules_the_printed_hit_points_are_health():
    assert facing(MARSH_STALKER, "house")["it"]["health"] == 42
    assert Table("house", it={"template": "ogre", "health": None})["it"]["health"] == 29


def test_a_sheets_own_gear_is_checked_as_a_scenarios_is():
    horn = {"damage": "1d6", "natural": True, "traits": ["curly"]}
    ignored = facing(
        TOLL_KEEPER, weapons=["Horn"], own_weapons={"horn": horn}
    ).fight.scenario.ignored
    assert "combatants.it.own_weapons.horn.traits" in [each.place for each in ignored]
    with pytest.raises(BadInput, match=r"combatants\.it\.own_weapons\.horn\.damage"):
        facing(TOLL_KEEPER, own_weapons={"horn": {"damage": "lots"}})


def test_an_error_names_the_sheet_and_the_line():
    template = {"stat_block": MARSH_STALKER.replace("\t17 (", "\t(")}
    with pytest.raises(BadInput) as raised:
        load_scenario({"templates": {"t": template}, "combatants": {"a": {"template": "t"}}})
    assert str(raised.value).startswith(
        "templates.t.stat_block: line 6: 'Marsh Stalker' has no armor"
    )


def test_imported_templates_play_the_same_and_a_bad_block_is_named(tmp_path):
    file = tmp_path / "blocks.txt"
    file.write_text("\n".join([MISPRINTED, MARSH_STALKER, TOLL_KEEPER]))
    result = CliRunner().invoke(app, ["import-sheet", str(file), "--rules", "d20"])
    templates = tomllib.loads(result.stdout)["templates"]
    assert (result.exit_code, list(templates)) == (
        0,
        ["marsh-stalker", "marsh-stalker-2", "toll-keeper"],
    )
    assert "templates.marsh-stalker.unplayed: no rule plays mire song" in result.stderr
    it = {"template": "marsh-stalker", "hit_points": None, "health": None}
    imported, pasted = Table("d20", templates=templates, it=it, foe=dummy(7)), facing(MISPRINTED)
    assert imported["it"] == pasted["it"]
    assert blows(imported, "it", "foe", 3) == blows(pasted, "it", "foe", 3)

    file.write_text("\n".join([TOLL_KEEPER.replace("Class: 19", "Class:"), MARSH_STALKER]))
    result = CliRunner().invoke(app, ["import-sheet", str(file)])
    assert (result.exit_code, list(tomllib.loads(result.stdout)["templates"])) == (
        2,
        ["marsh-stalker"],
    )
    assert f"{file}: line 6: 'Toll Keeper' has no armor class" in result.stderr
