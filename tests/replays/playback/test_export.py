"""A player's playback-only copy."""

import json

import pytest
from page_data import data_of
from random_play import SKIRMISH, events_of, played
from typer.testing import CliRunner

from vambrace import GM, BadInput, Encounter, Recording, load_scenario
from vambrace.cli.main import app
from vambrace.replays.format import container
from vambrace.replays.playback.frames import apply_changes, changes_between


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


@pytest.fixture
def files(tmp_path):
    whole, copy = tmp_path / "gm.replay", tmp_path / "alice.replay"
    run("run", SKIRMISH, "--seed", 5, "--out", whole)
    assert run("export", whole, "--as", "Alice", "--out", copy).exit_code == 0
    return whole, copy


def test_it_shows_each_moment_that_the_player_noticed_and_no_other():
    noticed = []
    for fight in played(4, 40):
        moment = (fight.steps[-1].seen_by("alice"), fight.view("alice"))
        if moment[0] or moment[1] != noticed[-1][1]:
            noticed.append(moment)
    playback = Recording.from_bytes(Recording.of(fight).export("alice").to_bytes()).playback()
    assert [(step.seen_by("alice"), playback.view("alice")) for step in playback] == noticed
    assert (playback.seek(1).seen_by("alice"), playback.view("alice")) == noticed[1]
    assert [event for events, _ in noticed for event in events] == events_of(fight, "alice")


def test_it_holds_no_secret():
    fight = Encounter(load_scenario(SKIRMISH), seed="swordfish")
    fight.submit({"do": "damage", "target": "lurker", "amount": 1, "meta": "gm-note"}, by=GM)
    records = container.unpack(Recording.of(fight).export("alice").to_bytes()).records
    assert len(records) == 2
    assert not any(word in json.dumps(records) for word in ("swordfish", "lurker", "gm-note"))


def test_it_shows_the_dr_of_armor_that_no_blow_has_struck(tmp_path):
    copy = tmp_path / "alice.replay"
    Recording.of(Encounter(load_scenario(SKIRMISH), seed=1)).export("alice").save(copy)
    assert "DR 4" in run("replay", copy).output


def test_replay_tells_it_as_it_tells_the_whole_recording_to_that_player(files):
    whole, copy = files
    assert run("replay", copy).output == run("replay", whole, "--as", "alice").output != ""
    assert run("replay", copy, "--as", "bob").exit_code == 2


@pytest.mark.parametrize("command", ["verify", "check", "carry", "coverage"])
def test_what_needs_the_causes_refuses_it_by_name(files, command):
    result = run(command, files[1])
    assert result.exit_code == 2
    assert "playback-only export for alice" in " ".join(result.output.split())


def test_it_neither_resumes_nor_shows_another_view(files):
    copy = Recording.load(files[1])
    with pytest.raises(BadInput, match=r"alice\.replay.*playback-only"):
        copy.resume()
    with pytest.raises(BadInput, match="what alice saw, not what the GM did"):
        copy.playback().view(GM)


def test_it_never_overwrites_its_source(files):
    assert run("export", files[0], "--as", "alice", "--out", files[0]).exit_code == 2
    assert Recording.load(files[0]).verify() is None


@pytest.mark.parametrize("changes", [[[["a", "b"], 1]], [[[], {"round": 1}]], [[]]])
def test_a_malformed_one_is_bad_input(tmp_path, changes):
    records = [{"engine": "1", "name": "x", "player": "alice"}, [[], changes]]
    (tmp_path / "x").write_bytes(b"".join(container.pack(records, container.EXPORT_FORMAT)))
    assert run("replay", tmp_path / "x").exit_code == 2


def test_changes_set_remove_and_keep_the_order_of_keys():
    view = {"gone": 1, "same": [1], "inner": {"b": 1}}
    after = {"same": [1], "inner": {"a": None, "b": 1}, "new": None}
    changes = list(changes_between(view, after))
    assert changes == [[["gone"]], [["inner"], after["inner"]], [["new"], None]]
    apply_changes(view, changes)
    assert json.dumps(view) == json.dumps(after)


@pytest.mark.parametrize(
    ("after", "splice"),
    [
        ([*range(30), 29], [30, 0, [29]]),
        ([*range(7), *range(8, 30)], [7, 1, []]),
        ([9, 9, *range(1, 30)], [0, 1, [9, 9]]),
    ],
)
def test_only_what_changed_in_a_long_list_is_sent(after, splice):
    view = {"walls": list(range(30))}
    changes = list(changes_between(view, {"walls": after}))
    assert changes == [[["walls"], *splice]]
    apply_changes(view, changes)
    assert view == {"walls": after}


def test_its_web_page_is_the_one_that_the_recording_gives_the_player(files, tmp_path):
    whole, copy = files
    pages = tmp_path / "whole.html", tmp_path / "copy.html"
    assert run("view", whole, "--as", "alice", "--out", pages[0]).exit_code == 0
    assert run("view", copy, "--out", pages[1]).exit_code == 0
    of_whole, of_copy = (data_of(page.read_text(encoding="utf-8")) for page in pages)
    # An export holds no geometry of sight, so its map has no shade.
    assert of_whole["grounds"]
    assert of_copy == of_whole | {"grounds": []}
