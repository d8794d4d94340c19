import json
import subprocess
from contextlib import chdir
from pathlib import Path
from xml.etree import ElementTree

import pytest
from paths import TESTS
from quick_tactics import MINDLESS
from random_play import SKIRMISH, played, to_the_end
from typer.testing import CliRunner

from vambrace import GM, BadInput, Encounter, Recording, Workers, check, coverage, load_scenario
from vambrace.cli.main import app
from vambrace.ecs.dispatch.rule import Rule
from vambrace.replays.regression.check import check_recording
from vambrace.rules.kit import ATTACK_HIT, ROUND_STARTING, WOUNDED, Component, shift_initiative
from vambrace.rules.loading.ruleset import RuleChoice
from vambrace.testing import Table

OLDER = TESTS / "recordings" / "must-fail" / "older-wear.replay"
MISS = {"attack": [2]}
WEAR = ["--set", "modern.armor-wear.dr_lost=0"]


@pytest.fixture(scope="module")
def suite(tmp_path_factory):
    folder = tmp_path_factory.mktemp("suite")
    for name in ("checkpoint", "cargo-bay", "duel"):
        for seed in (0, 2, 3):
            fight = to_the_end(Encounter(load_scenario(name), seed))
            Recording.of(fight).save(folder / f"{name}-{seed}.replay")
    return folder


def duel(*commands):
    """Vex hits the guard through a vest, with physical dice. The vest fails its save."""
    table = Table(
        armor={"vest": {"ac": 3, "dr": 4, "make": "archaic", "covers": ["torso"]}},
        vex={"name": "Vex", "weapons": ["longsword"]},
        guard={"name": "Guard", "armor": ["vest"], "health": 9},
    )
    for damage in commands:
        dice = {"attack": [18], "location": [9], "damage": [damage], "guard.armor-save": [1]}
        table.do("attack", "vex", target="guard", dice=dice, end_turn=True)
        if not table.fight.over:
            table.do("end-turn", "guard")
    return Recording.of(table.fight)


def tuned(recording, finish=False, **settings):
    return check_recording(recording, [RuleChoice(set=settings)], finish)[0]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    duel(6).save("a.replay")
    return tmp_path


def vambrace(*arguments, code):
    result = CliRunner().invoke(app, ["check", *map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result


def test_with_no_change_nothing_is_reported(suite):
    assert str(check(suite)) == "9 recordings: 9 the same"


@pytest.mark.parametrize("seed", range(6))
def test_prompts_undos_and_gm_commands_are_no_change(seed):
    *_, fight = played(seed, 70, MINDLESS)
    assert check_recording(Recording.of(fight))[0].verdict == "same"
    assert tuned(Recording.of(fight), **{"modern.parry.ranks_per_point": 2}).verdict == "same"


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("core.cover.bonuses", {"half": 5}),
        ("core.damage-threshold.start", 6),
        ("core.defense.start", 11),
        ("core.diagonals.second", 5),
        ("core.fatigue.fatigued_shift", -4),
        ("core.initiative.die", "1d12"),
        ("core.into-melee.penalty", -2),
        ("core.range.penalty", -1),
        ("core.strength-damage.two_handed_percent", 200),
        ("modern.arm-hit-drops.dc", 15),
        ("modern.armor-wear.dc", 9),
        ("modern.armor-wear.dr_lost", 1),
        ("modern.head-injury.knock_out_dc", 14),
        ("modern.health-pool.floor", -5),
        ("modern.hit-points.per_level", "1d6"),
        ("modern.limb-pools.percents", {"torso": 50, "head": 20}),
        ("modern.modern-armor-in-melee.against_edges", 1),
        ("saga.condition-track.penalties", [-2, -2, -5, -10, -10]),
        ("core.size.modifiers", {"small": 2}),
        ("stars.gravity-speed.light_percent", 300),
    ],
)
def test_the_changed_rule_is_named_first(suite, key, value):
    report = check(suite, {"set": {key: value}})
    assert {group.rule for group in report.groups} == {key.rpartition(".")[0]}


def test_one_change_is_found_once_in_each_command_that_it_touches_and_reads_well():
    checked = tuned(duel(6, 3, 5), **{"modern.armor-wear.dr_lost": 1})
    assert [str(finding) for finding in checked.findings] == [
        "round 1, Vex hits Guard's torso: vest DR 3, was 2 (modern.armor-wear)",
        "round 2, Vex hits Guard's torso: vest DR 1, was 0 (modern.armor-wear)",
    ]
    assert checked.verdict == "numbers"


def test_two_changes_are_each_blamed_on_their_own_rule(suite):
    report = check(suite, {"set": {"core.diagonals.second": 5, "core.fatigue.fatigued_shift": -4}})
    assert {group.rule for group in report.groups} == {"core.diagonals", "core.fatigue"}


def test_a_dropped_rule_is_blamed_although_the_one_that_it_replaced_comes_back():
    table = Table(a={}, b={"position": [15, 5]})
    table.do("move", "a", to=[8, 5], gait="sprint")
    change = RuleChoice(without=["modern.moving-fire"])
    (finding,) = check_recording(Recording.of(table.fight), [change])[0].findings
    assert finding.rule == "modern.moving-fire"


def test_a_changed_default_is_caught():
    recording = Recording.load(OLDER)
    assert recording.verify() is None
    assert {each.rule for each in check_recording(recording)[0].findings} == {"modern.armor-wear"}


def test_wording_is_no_change():
    recording = Recording.from_bytes(duel(6).to_bytes())
    recording.steps[1].events[0]["defense_modifiers"][0]["name"] = "an older name"
    assert check_recording(recording)[0].verdict == "same"


def test_the_ending_is_found_by_playing_through():
    checked = tuned(duel(8, 7), **{"modern.armor-wear.dr_lost": 0})
    assert (checked.verdict, checked.was.winner, checked.now.over) == ("outcome", "vex", False)
    assert tuned(duel(8, 7), finish=True, **{"modern.armor-wear.dr_lost": 0}).now.over


def test_a_redo_of_physical_dice_is_no_change():
    fight = duel(6).resume()
    for command in ("undo", "undo", "redo"):
        fight.submit({"do": command}, by=GM)
    assert check_recording(Recording.of(fight))[0].verdict == "same"


@pytest.mark.parametrize("finish", [False, True])
@pytest.mark.parametrize(("damage", "dr_lost"), [(6, 4), (7, 0)])
def test_a_blow_that_was_taken_back_decides_no_ending(damage, dr_lost, finish):
    """The second blow fells the guard under one setting only. It is undone, and Vex misses."""
    fight = duel(8, damage).resume()
    while fight.view(GM)["combatants"]["guard"]["health"] < 5:
        fight.undo(by=GM)
    fight.submit({"do": "attack", "actor": "vex", "target": "guard", "dice": MISS}, by=GM)
    checked = tuned(Recording.of(fight), finish, **{"modern.armor-wear.dr_lost": dr_lost})
    assert (checked.verdict, checked.stopped) == ("numbers", None)


class Watched(Rule, frozen=True):
    id = "check-test.watched"

    @ATTACK_HIT.reacts()
    def roll_and_ask(self, strike):
        strike.fight.roll(strike.dice, strike.actor, "location", "something else")
        strike.fight.ask(strike.actor, "watched", ("yes", "no"), "no")


class Crashing(Rule, frozen=True):
    id = "check-test.crashing"

    @WOUNDED.reacts()
    def crash(self, harm):
        raise KeyError("oops")


def test_a_rule_that_only_adds_a_roll_changes_no_other_die_and_its_question_takes_its_default():
    for recording in (
        duel(6, 5),
        Recording.of(to_the_end(Encounter(load_scenario(SKIRMISH), 1), MINDLESS)),
    ):
        checked, fight = check_recording(recording, [RuleChoice(with_=[Watched.id])])
        before = {roll.key: roll.faces for step in recording.steps for roll in step.rolls}
        after = {roll.key: roll.faces for step in fight.steps for roll in step.rolls}
        assert before.items() < after.items()
        assert {(each.rule, each.field) for each in checked.findings} == {(Watched.id, "answered")}
        assert Recording.of(fight).verify() is None


class Grudge(Component, frozen=True, tag="check-test-grudge"):
    steps: int


class Grudging(Rule, frozen=True):
    id = "check-test.grudging"
    steps: int = 1

    @ATTACK_HIT.reacts()
    def resent(self, strike):
        strike.target.set(Grudge(self.steps))

    @ROUND_STARTING.reacts()
    def hurry(self, start):
        for each in start.fight.world.entities():
            if Grudge in each:
                shift_initiative(each, each[Grudge].steps)


def grudge():
    table = Table({"with": [Grudging.id]}, a={}, b={})
    table.do("attack", "a", target="b", dice={"attack": [18]}, end_turn=True)
    table.do("attack", "b", target="a", dice={"attack": [2]}, end_turn=True)
    return Recording.from_bytes(Recording.of(table.fight).to_bytes())


def test_renaming_a_rules_own_state_is_no_change():
    recording = grudge()
    (patch,) = (each for each in recording.steps[1].patches if "grudge" in each.component)
    patch.fields["older_name"] = patch.fields.pop("steps")
    assert check_recording(recording)[0].verdict == "same"


def test_a_change_in_the_next_round_is_not_laid_to_the_last_attack():
    (finding,) = tuned(grudge(), **{f"{Grudging.id}.steps": 2}).findings
    assert finding.text.startswith("as round 2 begins: ")


def test_a_rule_that_crashes_is_a_finding():
    checked, _ = check_recording(duel(6), [RuleChoice(with_=[Crashing.id])])
    assert (checked.verdict, checked.findings[0].rule) == ("cannot-continue", Crashing.id)
    assert "KeyError('oops')" in checked.stopped


def test_results_do_not_depend_on_the_workers(suite):
    changes = {"set": {"modern.armor-wear.dc": 9}}
    assert check(suite, changes, workers=Workers(jobs=2)) == check(suite, changes)


def test_the_bar_json_and_junit(folder):
    assert (
        "vest DR 4, was 2 (modern.armor-wear)"
        in vambrace(".", *WEAR, "--junit", "j.xml", code=1).stdout
    )
    suite = ElementTree.parse("j.xml").find("testsuite")
    assert (suite.get("tests"), suite.get("failures")) == ("1", "1")
    report = json.loads(vambrace(".", *WEAR, "--json", "--fail-on", "outcome", code=0).stdout)
    assert (report["counts"], report["groups"][0]["field"]) == ({"numbers": 1}, "armor-worn.dr")


def test_a_setting_is_for_the_recordings_that_have_its_rule_and_a_misspelt_one_is_refused(folder):
    assert check(".", {"set": {"fantasy.secret-die.bonus": 1}}).worst == "same"
    assert (
        "did you mean 'dr_lost'"
        in vambrace(".", "--set", "modern.armor-wear.dr_loss=1", code=2).stderr
    )


def test_update_accepts_and_keeps_the_old_file_unless_git_has_it(folder):
    old = Path("a.replay").read_bytes()
    assert (
        "Accepted:\n  a.replay: changed in numbers"
        in vambrace(".", *WEAR, "--update", code=0).stdout
    )
    assert Path("a.replay.1.old").read_bytes() == old
    assert (check(".").worst, Recording.load("a.replay").verify()) == ("same", None)
    for command in (
        "init",
        "add a.replay",
        "-c user.name=t -c user.email=t@example.org commit -m t",
    ):
        subprocess.run(["git", *command.split()], check=True, capture_output=True)
    vambrace(".", "--set", "modern.armor-wear.dr_lost=1", "--update", code=0)
    assert [path.name for path in folder.glob("*.old")] == ["a.replay.1.old"]


def test_update_refuses_a_fight_that_cannot_continue(folder):
    table = Table(a={"weapons": ["longsword"]}, b={"position": [15, 5], "health": 3})
    table.do("move", "a", to=[8, 5], gait="run")
    Recording.of(table.fight).save("a.replay")
    old, change = (
        Path("a.replay").read_bytes(),
        ["--without", "modern.moving-fire", "--without", "core.run"],
    )
    result = vambrace(".", *change, "--update", code=1)
    assert ("cannot continue" in result.stderr, Path("a.replay").read_bytes()) == (True, old)
    vambrace(".", *change, "--update", "--finish", code=0)
    assert Recording.load("a.replay").resume().view(GM)["over"]


def test_a_bad_file_is_named_and_the_rest_are_checked(folder):
    Path("foreign.replay").write_text("hello")
    Path("cut.replay").write_bytes(Path("a.replay").read_bytes()[:-40])
    result = vambrace(".", code=2)
    assert "foreign.replay: not a Vambrace recording" in result.stderr
    assert "cut.replay: cut short" in result.stderr
    assert "1 the same, 2 unreadable" in result.stdout


def test_a_worker_in_another_folder_finds_and_updates_the_callers_file(folder, monkeypatch):
    def elsewhere(function, items, *_, **__):
        for item in items:
            with chdir(folder.parent):
                result = function(item)
            yield result

    for module in ("check", "coverage"):
        monkeypatch.setattr(f"vambrace.regression.{module}.run_each", elsewhere)
    report = coverage(".", only="modern.armor-wear", mutate=True, nudges=False)
    assert [each.noticed_by for each in report.mutations] == ["a.replay"]
    (checked,) = check(".", {"set": {"modern.armor-wear.dr_lost": 0}}, update=True).recordings
    assert (checked.file, checked.kept) == ("a.replay", "a.replay.1.old")
    assert Path(checked.kept).read_bytes() != Path(checked.file).read_bytes()


def test_a_report_is_never_written_over_a_recording(folder):
    duel(5).save("b.replay")
    assert "overwrite this recording" in vambrace("--junit", "a.replay", "b.replay", code=2).stderr
    assert check(".").counts == {"same": 2}


def test_a_recording_whose_plugin_is_missing_says_so(folder, monkeypatch):
    Recording.of(Table({"with": [Watched.id]}, a={}, b={}).fight).save("a.replay")
    monkeypatch.delitem(Rule.declared, Watched.id)
    assert f"the rule {Watched.id} is not loaded" in vambrace(".", code=2).stderr


def test_finding_no_recording_is_an_error(tmp_path):
    with pytest.raises(BadInput, match="no recording"):
        check(tmp_path)


def test_the_pytest_plugin_makes_a_test_of_each_recording(pytester):
    pytester.makepyprojecttoml(
        '[tool.pytest.ini_options]\ntestpaths = ["tests"]\n[tool.vambrace]\nrecordings = ["fights"]'
    )
    pytester.mkdir("tests")
    fights = pytester.mkdir("fights")
    assert "no recording" in pytester.runpytest().stderr.str()
    duel(6).save(fights / "fine.replay")
    (fights / "older.replay").write_bytes(OLDER.read_bytes())
    assert pytester.runpytest("--help").ret == 0
    result = pytester.runpytest()
    result.assert_outcomes(passed=1, failed=1)
    result.stdout.fnmatch_lines(
        ["*DR *, was * (modern.armor-wear)", "*--update fights/older.replay"]
    )
