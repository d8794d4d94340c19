import json

import pytest
from paths import TESTS
from scripted_hits import hit, spar, swing, trackless
from typer.testing import CliRunner

from vambrace import BadInput, Recording, Workers, coverage
from vambrace.cli.main import app
from vambrace.replays.regression.usage import usage_of
from vambrace.rules.loading.library import known_rules
from vambrace.testing import Table

SUITE = sorted((TESTS / "recordings").glob("*.replay"))
WEAR = "modern.armor-wear"


def save(table, path):
    Recording.of(table.fight).save(path)
    return path


def run(*arguments):
    return CliRunner().invoke(app, ["coverage", *map(str, arguments)])


def tried(path, rule, **options):
    return {m.parameter: m for m in coverage(path, only=rule, mutate=True, **options).mutations}


@pytest.fixture
def miss(tmp_path):
    table = spar(vest={"dr": 4})
    swing(table)
    return save(table, tmp_path / "miss.replay")


@pytest.fixture
def fall(tmp_path):
    table = Table("d20", ann={}, bob={})
    table.do("fall", target="bob", distance="20 ft")
    return save(table, tmp_path / "fall.replay")


def test_our_suite_exercises_every_rule_and_notices_each_drop():
    books = [f"{book}.*" for book in ("brawn", "fantasy", "modern", "saga", "stars")]
    report = coverage(SUITE, only=[*books, "core.*"], mutate=True, nudges=False)
    assert (report.unexercised, report.differing, report.unreadable) == ([], [], [])
    noticed = {each.rule for each in report.mutations if each.noticed_by}
    assert len([rule for rule in noticed if not rule.startswith("core.")]) == 149
    assert report.unnoticed == []
    assert sum(file.stat().st_size for file in SUITE) < 5_000 * len(SUITE)


def test_every_known_rule_is_exercised_or_not_and_being_on_is_not_enough(miss):
    result = run(miss, "--json")
    report = json.loads(result.stdout)
    assert result.exit_code == 0
    assert sorted(report["exercised"] + report["unexercised"]) == sorted(known_rules())
    assert "core.attack-roll" in report["exercised"]
    assert WEAR in set(report["unexercised"]) - set(report["off"])
    assert "brawn.fatigue" in report["off"]


def test_a_ruleset_narrows_the_report(miss):
    report = coverage(miss, rules="d20")
    assert {rule.partition(".")[0] for rule in report.exercised + report.unexercised} == {"core"}


def test_a_rule_that_no_event_names_is_exercised_only_where_it_decides(tmp_path):
    table = Table(ann={}, bob={"position": [9, 9]})
    assert coverage(save(table, tmp_path / "a.replay"), only="core.diagonals").exercised == []
    table.do("move", "ann", to=[3, 3])
    assert coverage(save(table, tmp_path / "a.replay"), only="core.diagonals").unexercised == []


def test_a_fight_with_no_map_is_watched_too(tmp_path):
    table = Table("d20", map="none", ann={}, bob={})
    table.do("fall", target="bob", distance="20 ft")
    assert tried(save(table, tmp_path / "a.replay"), "core.falling")["lands_prone"].noticed_by
    assert "core.falling" in usage_of(Recording.of(table.fight)).called


def test_watching_shows_the_parameters_that_a_fight_reads():
    table = Table(ann={"kick_technique": 2}, bob={"level": 20})
    table.do("attack", "ann", target="bob", options=["kick"], dice={"attack": [18]})
    read = usage_of(Recording.of(table.fight)).read
    assert ("modern.kick", "per_level") in read
    assert ("modern.haymaker", "all_out_factor") not in read


def test_a_change_is_noticed_only_by_a_recording_that_it_alters(miss, tmp_path):
    result = run(tmp_path, "--mutate", "--only", WEAR)
    assert result.exit_code == 1
    assert f"dropping {WEAR}" in result.stdout.partition("No recording notices")[2]
    table = spar(trackless(tuned={f"{WEAR}.dr_lost": 1}), vest={"dr": 4})
    hit(table, 90)
    worn = str(save(table, tmp_path / "worn.replay"))
    found = tried(tmp_path, WEAR)
    assert found[None].noticed_by == found["dr_lost"].noticed_by == worn
    assert (found["dr_lost"].was, found["dr_lost"].now) == (1, 2)
    assert run(tmp_path, "--mutate", "--no-nudges", "--only", WEAR).exit_code == 0
    assert tried(tmp_path, WEAR, workers=Workers(jobs=2)) == found


def test_a_refused_drop_is_not_noticed_and_a_limit_is_nudged_down(miss):
    found = tried(miss, "core.diagonals")
    assert found[None].noticed_by is None
    assert "no rule owns diagonals" in found[None].refused
    assert (found["second"].was, found["second"].now) == (10, 9)


def test_a_drop_says_what_went_along_and_what_stood_in(miss, fall):
    assert tried(miss, "modern.malfunction", nudges=False)[None].along == ["modern.weapon-upkeep"]
    assert tried(fall, "core.falling", nudges=False)[None].stand_in == "stars.gravity-falling"


def test_a_rule_that_is_off_fails_only_if_it_is_asked_for(fall):
    assert tried(fall, WEAR)[None].unnoticed
    assert WEAR not in {each.rule for each in coverage(fall, mutate=True, nudges=False).mutations}


def test_a_recording_that_already_differs_notices_nothing(miss):
    recording = Recording.load(miss)
    recording.steps[-1].events.pop()
    recording.save(miss)
    report = coverage(miss, only=WEAR, mutate=True)
    assert report.differing == [str(miss)]
    assert report.mutations == report.unnoticed != []


def test_a_damaged_file_is_named_and_the_rest_are_used(miss, tmp_path):
    (tmp_path / "cut.replay").write_bytes(miss.read_bytes()[:-10])
    (tmp_path / "foreign.replay").write_text("hello")
    result = run(tmp_path)
    assert result.exit_code == 2
    assert "cut.replay: cut short" in result.stderr
    assert "foreign.replay: not a Vambrace recording" in result.stderr
    assert result.stdout.startswith("1 recording exercises")


def test_no_recording_and_an_unknown_rule_are_errors(tmp_path, miss):
    with pytest.raises(BadInput, match="armor-wear"):
        coverage(miss, only="modern.armour-wear")
    miss.unlink()
    assert run(tmp_path).exit_code == 2
