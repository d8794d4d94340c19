import json

import pytest
from msgspec import to_builtins
from typer.testing import CliRunner

from vambrace import BadInput, Tactics, Workers, load_scenario, simulate, sweep
from vambrace.cli.main import app
from vambrace.components.commands import Attack, EndFight
from vambrace.simulation.ranges import values_of

ONE_BLOW = {
    "rules": {"preset": "d20"},
    "map": "none",
    "weapons": {"maul": {"damage": "1d4+40"}},
    "combatants": {
        "hero": {"side": "party", "initiative": 20, "weapons": ["maul"]},
        "rat": {"side": "vermin", "initiative": 1, "hit_points": 1},
    },
}
TOUGH = "--vary combatants.rat.hit_points=40,41"
ARMOR = "combatants.rat.natural_armor"


class OneBlow(Tactics):
    """The party wins if a d20 reaches 10 plus the rat's natural armor: (11 - armor) in 20."""

    struck = False

    def commands(self, fight):
        struck, self.struck = self.struck, True
        yield EndFight() if struck else Attack(actor="hero", target="rat")


@pytest.fixture
def run(tmp_path):
    (tmp_path / "blow.json").write_text(json.dumps(ONE_BLOW))

    def run(line, code=0):
        start = ["simulate", str(tmp_path / "blow.json"), "--seed", "2", "-n", "60"]
        result = CliRunner().invoke(
            app, [*start, "--tactics", f"{__name__}:OneBlow", *line.split()]
        )
        assert result.exit_code == code, result.output
        return result.output

    return run


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("3,1,2,2", [1, 2, 3]),
        ("2d6, 1d8+1", ["2d6", "1d8+1"]),
        ("[spear, dagger],[]", [["spear", "dagger"], []]),
        ("false,true", [False, True]),
        ("30..70", list(range(30, 71, 5))),
        ("2..-2", [-2, -1, 0, 1, 2]),
        ("1..1000000", [1, *range(100_000, 1_000_001, 100_000)]),
        ("1d6..3d6", ["1d6", "2d6", "3d6"]),
        ("1d8+9..1d8+11", ["1d8+9", "1d8+10", "1d8+11"]),
        ("1..3 rounds", ["1 rounds", "2 rounds", "3 rounds"]),
        ("0.8..1", [0.8, 0.9, 1.0]),
        (range(10, 31, 10), [10, 20, 30]),
    ],
)
def test_the_values_that_are_tried_first(text, first):
    values = values_of(text, "")
    assert [values.at(each) for each in values.first_tries()] == first


@pytest.mark.parametrize("text", ["", "1,,2", "1..", "a..b", "1d4..2d6", "1..3,7", "1..2..3", []])
def test_values_that_cannot_be_read(text):
    with pytest.raises(BadInput):
        values_of(text, "")


def test_the_aim_is_met_where_the_d20_says():
    found = sweep(ONE_BLOW, ARMOR, "0..9", 250, aim=("Party", 0.3), seed=1, tactics=OneBlow)
    for point in found.sweep:
        assert point.odds.wins["party"].rate.value == pytest.approx(
            (11 - point.value) / 20, abs=0.09
        )
    wins = [point.odds.wins["party"].fights for point in found.sweep]
    assert wins == sorted(wins, reverse=True), "the seeds are paired"
    assert found.solved in (4, 5, 6)
    assert found.aim.low < 5 < found.aim.high
    assert found.aim.rate.low < (11 - found.solved) / 20 < found.aim.rate.high


def test_a_point_is_the_simulation_with_that_setting_whatever_the_workers():
    base = {"set": {"combatants.hero.base_attack": 2}}
    same = {"seed": 2, "against": "scenario"}
    found = sweep(load_scenario(ONE_BLOW, base), ARMOR, [0, 9], 20, workers=Workers(2), **same)
    for point in found.sweep:
        alone = simulate(load_scenario(ONE_BLOW, [base, {"set": {ARMOR: point.value}}]), 20, **same)
        assert (point.odds, point.difference) == (alone.odds, alone.difference)
    assert found.sweep[0].odds != found.sweep[1].odds
    assert alone.changes.settings == base["set"] | {ARMOR: 9}
    assert alone.changes.combatants == ["hero", "rat"]


def test_the_command_gives_what_the_library_does(run):
    printed = json.loads(run(f"--vary {ARMOR}=0,5,9 --aim party=30% --json"))
    found = sweep(ONE_BLOW, ARMOR, [0, 5, 9], 60, aim=("party", 0.3), seed=2, tactics=OneBlow)
    assert printed == json.loads(json.dumps(to_builtins(found)))
    assert ([each["value"] for each in printed["sweep"]], printed["solved"]) == ([0, 5, 9], 5)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        (f"--vary {ARMOR}=0,5,9 --aim party=0.3", f"For party 30%: {ARMOR}=5"),
        (f"--vary {ARMOR}=0,9 --aim party=30%", f"Try --vary {ARMOR}=0..9"),
        (f"--set weapons.maul.damage=1d1+40 {TOUGH} --aim party=25%", "the rate jumps from"),
        (f"--vary {ARMOR}=0,9 --aim party=99", "No value of these gives party 99%"),
        ("--vary combatants.rat.saves.will=1,2", "made no difference"),
        ("--vary core.falling.dice=1d6,1d8", "core.falling never fired"),
        ("--vary weapons.dagger.damage=1d6,1d8", "no combatant's sheet lists it"),
    ],
)
def test_the_report_tells_what_was_found(run, line, told):
    report = run(line)
    assert told in report
    assert report.count("●") == line.count(",") + 1


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--aim party=60%", "say what to change"),
        (f"--vary {ARMOR}=1,2 --aim party=160%", "0% to 100%"),
        (f"--vary {ARMOR}=1,2 --aim prty=60%", "did you mean 'party'"),
        (f"--vary {ARMOR}=1,lots", f"{ARMOR}=lots: expected a whole number"),
        (f"--vary {ARMOR}=1 --vary {ARMOR}=2", "one key at a time"),
        (f"--vary {ARMOR}=1 --save 1 --out one.replay", "give it with --set"),
    ],
)
def test_a_slip_is_refused(run, line, cause):
    assert cause in run(line, code=2)
