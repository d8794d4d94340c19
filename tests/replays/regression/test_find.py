import json

import pytest
from typer.testing import CliRunner

from vambrace import BadInput, Recording, Workers, check, coverage, load_scenario
from vambrace.cli.main import app
from vambrace.replays.regression.search import cut
from vambrace.replays.regression.trial_fights import RANDOM_EVERY
from vambrace.replays.rerun.rerunning import commands_of
from vambrace.testing import Table

FIGHTER = {
    "hit_points": 6,
    "abilities": {"str": 14},
    "weapons": ["longsword"],
    "tactics": "mindless",
}
SPAR = {
    "name": "Spar",
    "rules": {"preset": "d20"},
    "map": {"width": 3, "height": 2},
    "combatants": {
        "ann": {**FIGHTER, "side": "a", "position": [0, 0]},
        "bob": {**FIGHTER, "side": "b", "position": [1, 0]},
    },
}
DEATH = {"set": {"core.dying.dead_at": -2}}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "recordings").mkdir()
    Recording.of(Table("d20", ann={}, bob={}).fight).save(tmp_path / "recordings" / "idle.replay")
    return tmp_path / "recordings"


@pytest.fixture
def spar(tmp_path):
    (tmp_path / "spar.json").write_text(json.dumps(SPAR))
    return tmp_path / "spar.json"


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def test_the_added_fight_is_under_the_old_rules_and_ends_where_it_notices(folder, spar):
    change = ("--set", "core.dying.dead_at=-2")
    result = run("check", folder, *change, "--find", spar)
    added = folder / "core.dying.replay"
    assert (result.exit_code, f"Added {added}" in result.stdout) == (0, True)
    assert sorted(contents(folder)) == ["core.dying.replay", "idle.replay"]
    assert (run("check", folder, *change).exit_code, run("check", folder).exit_code) == (1, 0)
    recording = Recording.load(added)
    assert recording.verify() is None
    cut(recording, list(commands_of(recording.steps))[-1].number).save(added)
    assert check(folder, DEATH).worst == "same"


def test_nothing_is_added_if_a_recording_notices(folder, spar):
    check(folder, DEATH, find=SPAR)
    before = contents(folder)
    result = run("check", folder, "--set", "core.dying.dead_at=-2", "--find", spar)
    assert (result.exit_code, contents(folder)) == (1, before)
    assert "Nothing was searched for" in result.stderr


def test_no_file_is_overwritten_and_digests_are_kept_up(folder):
    (folder / "idle.replay").rename(folder / "core.dying.replay")
    (folder / "core.dying.digest").write_text("mine")
    (folder / "core.dying-2.digest").write_text("mine too")
    before = contents(folder)
    (added,) = check(folder, DEATH, find=load_scenario(SPAR)).search.added
    assert added.file == str(folder / "core.dying-3.replay")
    assert before.items() < contents(folder).items()
    assert (folder / "core.dying-3.digest").read_text() == Recording.load(added.file).digest()


def test_workers_find_the_same_fight_and_an_empty_folder_will_do(tmp_path):
    for jobs in (1, 2):
        (tmp_path / str(jobs)).mkdir()
        check(tmp_path / str(jobs), DEATH, find=SPAR, workers=Workers(jobs=jobs))
    assert contents(tmp_path / "1") == contents(tmp_path / "2") != {}


def test_a_vain_search_says_how_far_it_went_and_what_fired(folder, spar):
    changes = ("--set", "core.falling.most_dice=3", "--set", "core.dying.dead_at=-99")
    report = check(
        folder, {"set": {"core.falling.most_dice": 3, "core.range.most": 3}}, find=SPAR, fights=4
    )
    assert (report.search.added, report.search.fights, report.search.random) == ([], 4, 1)
    assert "no fight notices the change (4 fights, 1 with random commands)" in str(report)
    assert "core.falling never fired" in str(report)
    result = run("check", folder, *changes, "--find", spar, "--fights", 2, "--json")
    assert json.loads(result.stdout)["search"]["fired"] == {"core.dying": 2, "core.falling": 0}
    assert list(contents(folder)) == ["idle.replay"]


def test_a_rule_that_the_scenario_lacks_is_not_searched_for(folder):
    report = check(folder, {"set": {"modern.armor-wear.dr_lost": 1}}, find=SPAR)
    assert "Nothing was searched" in str(report)


def test_random_commands_reach_what_the_tactics_never_do(folder):
    change = {"set": {"core.prone.against_melee": 9}}
    assert not check(folder, change, find=SPAR, fights=RANDOM_EVERY - 1).search.added
    assert check(folder, change, find=SPAR).search.added


def test_a_change_to_a_sheet_is_found_too(tmp_path):
    change = {"set": {"weapons.longsword.damage": "3d8"}}
    assert check(tmp_path, change, find=SPAR, fights=3).search.added
    assert check(tmp_path, change).worst != "same"


def test_a_rule_that_a_feature_brings_can_be_set(tmp_path):
    table = Table("d20", ann={"features": ["uncanny-dodge"]}, bob={})
    Recording.of(table.fight).save(tmp_path / "a.replay")
    assert check(tmp_path, {"set": {"core.uncanny-dodge.levels": 1}}).worst == "same"


def test_coverage_finds_for_its_misses_and_reports_the_folder_as_it_then_is(folder, spar):
    only = ["core.dying", "core.falling", "core.strength-damage"]
    before = coverage(folder, only=only, mutate=True)
    report = coverage(folder, only=only, mutate=True, find=[SPAR, spar], fights=1)
    after = coverage(folder, only=only, mutate=True)
    assert 0 < len(report.search.added) < len(before.unnoticed) - len(after.unnoticed)
    assert (report.unnoticed, report.recordings) == (after.unnoticed, after.recordings)
    assert check(folder).worst == "same"
    result = run("coverage", folder, "--mutate", "--only", only[1], "--find", spar, "--fights", 1)
    assert "core.falling.most_dice = 21, was 20 (the rule never fired)" in result.stdout
    assert result.exit_code == 1


def test_a_search_that_makes_no_sense_is_refused(folder):
    with pytest.raises(BadInput, match="needs a change"):
        check(folder, find=SPAR)
    with pytest.raises(BadInput, match="update in a later run"):
        check(folder, DEATH, find=SPAR, update=True)
    with pytest.raises(BadInput, match="needs a folder"):
        check(folder / "idle.replay", DEATH, find=SPAR)
    with pytest.raises(BadInput, match="needs `mutate`"):
        coverage(folder, find=SPAR)
