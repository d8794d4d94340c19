"""An update says what it accepted, and keeps each answer as it was given."""

import pytest
from random_table_play import played_at_a_table

from vambrace import Difference, Recording, check
from vambrace.replays.regression.answers import with_answers
from vambrace.replays.regression.playthrough import Playthrough
from vambrace.testing import Table


@pytest.fixture
def file(tmp_path):
    """Bob takes an opening and misses with his own die; then the charge hits."""
    a = {"weapons": ["longsword"]}
    b = {"player": "bob", "own_dice": True, "weapons": ["longsword"]}
    table = Table("d20", a=a, b=b, c={"position": [5, 9]})
    table.do("charge", "a", target="c", id="c1", dice={"attack": [15], "damage": [4]})
    table.fight.submit({"do": "answer", "choice": True, "id": "c2", "meta": {"n": 2}}, by="bob")
    table.fight.submit({"do": "answer", "choice": [2], "id": "c3", "meta": {"n": 3}}, by="bob")
    Recording.of(table.fight).save(tmp_path / "a.replay")
    return tmp_path / "a.replay"


BOLDER = {"set": {"core.charge.attack": 3}}


def test_answers_keep_their_steps_senders_ids_and_meta(file):
    (checked,) = check(file, BOLDER, update=True).recordings
    new = Recording.load(file)
    assert (checked.updated, checked.dropped) == (True, [])
    assert [(step.id, step.meta, step.by) for step in new.resume().steps[2:]] == [
        ("c2", {"n": 2}, "bob"),
        ("c3", {"n": 3}, "bob"),
    ]
    assert (new.verify(), check(file).worst) == (None, "same")


def test_answers_to_questions_that_no_longer_come_up_are_listed(file):
    report = check(file, {"without": ["core.opportunity-attacks"]}, update=True)
    assert report.recordings[0].dropped == [2, 3]
    assert "with their `id` and `meta`: 2, 3" in str(report)


def test_it_prints_the_lines_that_changed_and_refreshes_only_a_digest_that_is_there(file):
    lines = str(check(file, BOLDER, update=True)).splitlines()
    for sign, total in (("-", 17), ("+", 18)):
        assert any(each.startswith(f"    {sign}") and f"total={total}" in each for each in lines)
    beside = file.with_suffix(".digest")
    assert not beside.exists()
    beside.write_text("stale")
    check(file, {"set": {"core.charge.attack": 4}})
    assert beside.read_text() == "stale"
    check(file, {"set": {"core.charge.attack": 4}}, update=True)
    assert "total=19" in beside.read_text()


@pytest.mark.parametrize("preset", ["house", "d20", "fantasy", "saga"])
def test_putting_the_answers_back_changes_nothing_else(preset):
    fights = (played_at_a_table(preset, seed, 40) for seed in range(1, 10))
    fight = next(each for each in fights if any(step.pause for step in each.steps[:-1]))
    played = Playthrough(Recording.of(fight), fight.scenario)
    again = with_answers(played.encounter, played.sources)
    assert len(again.steps) > len(played.encounter.steps)
    assert Recording.of(again).verify() is None
    rolls = [[r for step in each.steps for r in step.rolls] for each in (again, played.encounter)]
    assert rolls[0] == rolls[1]


def test_a_difference_prints_names_as_they_were_typed():
    difference = Difference(1, "events.0", {"actor": ["Sir\xa0Kay\n"]}, None)
    assert str(difference) == "step 1, events.0: None, was {'actor': ['Sir\xa0Kay\\n']}"
