"""Ada hits at +7 for 1d8+3 and has AC 10. The wolf has AC 14, and hits at +2 for 1d6."""

import json

import pytest
from typer.testing import CliRunner

from vambrace import GM, BadInput, Encounter, Recording, Rejected, audit, load_scenario
from vambrace.cli.main import app
from vambrace.replays.logs.rows.reading import parse_csv
from vambrace.replays.regression.check import check_recording
from vambrace.rules.loading.ruleset import RuleChoice

SCENARIO = {
    "map": "none",
    "rules": {"preset": "d20"},
    "weapons": {"blade": {"damage": "1d8", "traits": ["one-hand-grip"]}, "club": {"damage": "1d6"}},
    "combatants": {
        "ada": {
            "name": "Ada",
            "side": "party",
            "hit_points": 20,
            "base_attack": 4,
            "abilities": {"str": 16},
            "weapons": ["blade"],
            "features": [{"name": "sneak-attack", "dice": 2}],
        },
        "cub": {"name": "Cub", "side": "party", "hit_points": 2, "weapons": ["shortbow"]},
        "wolf": {
            "name": "Wolf",
            "side": "wild",
            "hit_points": 30,
            "base_attack": 2,
            "natural_armor": 4,
            "weapons": ["club"],
        },
    },
}
LOADED = load_scenario(SCENARIO)
START = """Round,Who,Does,Target,With,Notes,Roll,Total,Result,Damage dice,Damage,HP left
,Wolf,initiative,,,,18,18
,Ada,initiative,,,,12
,Cub,initiative,,,,,3
"""


def audited(*rows, scenario=LOADED, **options):
    """The first of `rows` is row 5. Every audit's recording must verify, and check as same."""
    found = audit(scenario, parse_csv(START + "\n".join(rows), "log.csv"), **options)
    stored = Recording.from_bytes(found.recording.to_bytes())
    assert stored.verify() is None
    assert check_recording(stored)[0].verdict == "same"
    return found


def slips(found):
    return [(each.row, each.logged, each.right) for each in found.slips]


def left(found, who):
    return found.recording.resume().view(GM)["combatants"][who]["hit_points"]


@pytest.mark.parametrize(
    "figures",
    ["8,17,hit,5+2+3,13,17", "8,17,hit,10,13,17", "8,,,5+5,,", ",17,,,13,", "8,,hit,,,17"],
)
def test_faces_sums_and_totals_are_each_enough(figures):
    found = audited(f"1,Ada,attack,Wolf,blade,flanking,{figures}", strict=True)
    assert (slips(found), found.seeded, left(found, "wolf")) == ([], [], 17)


@pytest.mark.parametrize(
    ("figures", "logged", "right", "cause", "after"),
    [
        ("flanking,5,12,miss,,,", 12, 14, "2 short: flanking, so a hit became a miss", 30),
        (",2,11,miss,,,", 11, 9, "2 over: flanking, which the row does not note", 30),
        (",7,14,miss,,,", "miss", "hit", "14 against 14", 30),
        (",6,13,hit,4,7,23", "hit", "miss", "13 against 14", 23),
        (",9,16,hit,4,4,26", 4, 7, "3 short: strength", 26),
        (",9,16,hit,4,8,22", 8, 7, "1 over: bad adding", 22),
        (",9,16,hit,4,7,30", 30, 23, "7 over: the damage was not taken off", 30),
        (",9,16,hit,4,7,21", 21, 23, "2 short: bad adding", 21),
        (",9,16,hit,4+2,9,21", 9, 7, "2 over: 2 dice where the rules roll 1d8", 21),
        (",9,16,critical,4+4,14,16", "critical", "hit", "the roll threatens no critical hit", 16),
        (",,28,hit,4,7,23", 28, 27, "1 over: 1d20 cannot make it", 23),
    ],
)
def test_one_slip_is_one_finding_and_stands(figures, logged, right, cause, after):
    found = audited(
        f"1,Ada,attack,Wolf,blade,{figures}", f"2,Ada,attack,Wolf,blade,,10,17,hit,2,5,{after - 5}"
    )
    assert (slips(found), found.slips[0].cause) == ([(5, logged, right)], cause)
    assert left(found, "wolf") == after - 5


def test_an_initiative_that_slipped_sets_the_order():
    log = parse_csv(START.replace("12", "12,19") + "1,Ada,attack,Wolf,,,2\n1,Wolf,attack,Ada,,,2")
    found = audit(LOADED, log)
    assert (slips(found), found.notes) == ([(3, 19, 12)], [])
    assert check_recording(found.recording)[0].verdict == "same"


def test_an_illegal_attack_is_a_slip_and_its_harm_stands():
    hit = "1,Ada,attack,Wolf,blade,,10,17,hit,2,5,"
    found = audited(hit + "25", hit + "20", "2" + hit[1:] + "15")
    assert [(each.row, each.kind) for each in found.slips] == [(6, "illegal")]
    assert left(found, "wolf") == 15


def test_one_who_is_down_cannot_act():
    found = audited("1,Wolf,attack,Cub,club,,15,17,hit,4,4,-2", "1,Cub,attack,Wolf,,,2")
    assert str(found.slips[0]) == "row 6: Cub's attack is illegal: Cub cannot act"


def test_a_newcomer_rolls_its_initiative_in_the_next_row():
    joins = '1,GM,add-combatant,imp,,"sheet={""side"": ""wild""}"'
    found = audited(joins, "1,Imp,initiative,,,,1,1", "1,Imp,end-turn", strict=True)
    assert (slips(found), found.notes) == ([], [])


def test_with_no_round_a_spent_turn_is_followed_by_the_next():
    found = audited(*[",Ada,attack,Wolf,blade,,10,17,hit,2,5"] * 3)
    assert (slips(found), found.recording.resume().view(GM)["round"]) == ([], 3)


def test_turns_out_of_order_are_delays():
    found = audited("1,Cub,attack,Wolf,,,2", "1,Wolf,attack,Ada,,,2", "1,Ada,attack,Wolf,,,2")
    assert slips(found) == []
    assert "Cub goes before Wolf, who is taken to delay" in found.notes[0]


def test_skipped_rolls_are_reported_and_left_out():
    found = audited(
        "1,Wolf,attack,Cub,club,,15,17,hit,4,4,-2",
        "1,Ada,attack,Wolf,blade,,20,27,hit,4,7,23",
        "3,Ada,attack,Wolf,blade,,2",
        strict=True,
    )
    texts = [each.text.partition(" (")[0] for each in found.skipped]
    assert texts == ["Ada's confirm was not rolled", "Cub's recovery was not rolled"]
    assert (slips(found), left(found, "cub"), left(found, "wolf")) == ([], -2, 23)


def test_a_blow_that_the_table_forgot_is_not_rolled():
    ada = SCENARIO["combatants"]["ada"] | {"base_attack": 6}
    veteran = load_scenario(SCENARIO | {"combatants": SCENARIO["combatants"] | {"ada": ada}})
    found = audited("1,Ada,full-attack,Wolf,blade,,9,18,hit,4,7,23", scenario=veteran, strict=True)
    assert (slips(found), left(found, "wolf")) == ([], 23)
    assert [each.text for each in found.skipped] == ["Ada's attack was not rolled"]


def test_a_confirmed_critical_takes_its_further_row():
    found = audited("1,Ada,attack,Wolf,,,20,27,critical,4+2,12,18", "1,Ada,confirm,,,,7,14")
    assert (slips(found), found.skipped, found.notes) == ([], [], [])


def test_an_opening_is_taken_only_by_a_row():
    rows = ["1,Wolf,attack,Cub,club,,2", "1,Cub,attack,Wolf,shortbow,5 ft,2"]
    (skipped,) = audited(*rows).skipped
    assert str(skipped) == "row 6: Wolf did not take the opening that Cub left (shooting)"
    taken = audited(*rows, "1,Wolf,opportunity,Cub,club,flanking,15,19,hit,1,1,1")
    assert (slips(taken), taken.skipped, left(taken, "cub")) == ([], [], 1)


def test_a_missing_roll_comes_from_the_seed_unless_strict():
    row = "1,Ada,attack,Wolf,blade,,10,17,hit"
    assert [each.row for each in audited(row).seeded] == [5]
    with pytest.raises(BadInput, match="row 5: Ada's damage is missing"):
        audited(row, strict=True)


def test_it_says_whether_the_slips_changed_who_fell():
    found = audited("1,Wolf,attack,Cub,club,,15,17,hit,4,1,1")
    assert found.changed_who_fell
    assert "Cub stays up; by the rules, falls at row 5." in str(found)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("1,Adda,attack,Wolf,,,9", "unknown combatant 'Adda'; did you mean 'ada'"),
        ("1,Ada,attack,Wolf,blaed,,9", "unknown weapon 'blaed'"),
        ("1,Ada,atack,Wolf,,,9", "unknown action 'atack'"),
        ("1,Ada,attack,Wolf,,,21", "Ada's attack: a d20 cannot show 21"),
        ("1,Ada,attack,Wolf,,,12,,,9", "Ada's damage: a d8 cannot show 9"),
        ("99999,Ada,attack,Wolf,,,9", "more than 1,000 rounds"),
    ],
)
def test_a_bad_row_is_named(row, cause):
    with pytest.raises(BadInput, match=f"log.csv: row 5: {cause}"):
        audited(row)


def test_a_changed_rule_shows_through_a_correction():
    found = audited("1,Ada,attack,Wolf,blade,flanking,5,12,miss")
    change = RuleChoice(set={"core.flanking": {"bonus": 4}})
    fight = check_recording(found.recording, [change])[1]
    (attack,) = (e for e in fight.since(0, GM)["events"] if e["event"] == "attack-rolled")
    assert (attack["total"], attack["outcome"]) == (14, "hit")


def test_only_the_gm_corrects():
    sheets = {name: sheet | {"player": "pat"} for name, sheet in SCENARIO["combatants"].items()}
    fight = Encounter(load_scenario(SCENARIO | {"combatants": sheets}), 1)
    correction = {"of": "pool", "who": "wolf", "purpose": "hit_points", "by": -30}
    command = {"do": "end-turn", "actor": fight.view(GM)["turn"], "corrections": [correction]}
    with pytest.raises(Rejected, match="only the GM"):
        fight.submit(command, by="pat")


def test_a_scenario_with_a_map_is_played_without_it():
    sheets = enumerate(SCENARIO["combatants"].items())
    placed = {name: sheet | {"position": [3 * x, 0]} for x, (name, sheet) in sheets}
    mapped = load_scenario(SCENARIO | {"map": {"width": 9, "height": 2}, "combatants": placed})
    assert "without its map" in audited("1,Ada,attack,Wolf,,,2", scenario=mapped).notes[0]


def test_the_command_exits_1_on_a_slip_and_records(tmp_path):
    scenario, log, out = (tmp_path / name for name in ("s.json", "log.csv", "a.replay"))
    scenario.write_text(json.dumps(SCENARIO))
    command = ["audit", str(scenario), str(log), "--json", "--out", str(out)]
    log.write_text(START + "1,Ada,attack,Wolf,blade,,2,9,miss")
    assert CliRunner().invoke(app, command).exit_code == 0
    log.write_text(START + "1,Ada,attack,Wolf,blade,,2,6,miss")
    result = CliRunner().invoke(app, command)
    (slip,) = json.loads(result.stdout)["slips"]
    assert (result.exit_code, slip["row"], slip["logged"], slip["right"]) == (1, 5, 6, 9)
    assert Recording.load(out).verify() is None
