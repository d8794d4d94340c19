"""A fight that another version began says so, however it has been stored since."""

import zlib

import msgpack
import pytest
from random_table_play import reloaded
from typer.testing import CliRunner

import vambrace
from vambrace import GM, BadInput, Encounter, Recording, Rejected
from vambrace.cli.main import app
from vambrace.replays.format import container
from vambrace.replays.regression.check import check_recording
from vambrace.storage import restore, snapshot, steps_from
from vambrace.testing import Table


def stored(fight, engine, edit):
    records = container.unpack(Recording.of(fight).to_bytes()).records
    records[0]["engine"] = engine
    edit(records)
    return Recording.from_bytes(b"".join(container.pack(records)))


def with_another_defense(engine):
    fight = Table({"preset": "d20"}, a={}, b={}).fight
    return stored(fight, engine, lambda rows: rows[0]["rules"]["core.defense"].update(start=11))


def test_a_difference_names_another_version_and_points_to_check_and_the_changelog(tmp_path):
    with_another_defense("0.1.0").save(tmp_path / "old.replay")
    result = CliRunner().invoke(app, ["verify", str(tmp_path / "old.replay")])
    difference = Recording.load(tmp_path / "old.replay").verify()
    assert (result.exit_code, difference.engine) == (1, "0.1.0")
    for words in ("from Vambrace 0.1.0", vambrace.__version__, "vambrace check", "changelog"):
        assert words in result.output and words in str(difference)


def test_a_difference_within_one_version_blames_none():
    assert str(with_another_defense(vambrace.__version__).verify()).endswith("11, was 10")


def test_a_fight_keeps_the_version_that_it_began_under_and_a_new_one_has_todays():
    fight = with_another_defense("0.1.0").resume()
    fight.auto()
    steps = [each.data for each in steps_from(fight, 0)]
    restored = restore(snapshot(fight), type("Archive", (), {"step": steps.__getitem__}))
    assert reloaded(fight).header.engine == reloaded(restored).header.engine == "0.1.0"
    rematch = Encounter(restored.scenario, 1)
    assert reloaded(rematch).header.engine == restore(snapshot(rematch)).engine
    assert rematch.engine == vambrace.__version__


def test_a_paused_command_that_is_no_longer_legal_says_so_and_can_be_undone():
    a = {"weapons": ["longsword"], "player": "alice", "own_dice": True}
    fight = Table({"preset": "d20"}, a=a, b={}).fight
    fight.submit({"do": "attack", "actor": "a", "target": "b"}, by="alice")
    fight = stored(fight, "0.1.0", lambda rows: rows[2][0].update(weapon="axe")).resume()
    for by, cause in (("alice", "legal; the GM can undo it"), (GM, "axe")):
        with pytest.raises(Rejected, match=cause) as caught:
            fight.submit({"do": "answer", "choice": [12]}, by=by)
        assert caught.value.code == "no-longer-legal"
    assert fight.auto().seen_by(GM) == [{"event": "undone"}]
    assert fight.pending is None


def test_a_near_miss_that_another_version_accepted_does_not_stop_a_check():
    def misspell(records):
        records[0]["declared"] = records[0]["declared"].replace("power-attack", "power-atack")

    fight = Table({"preset": "d20"}, a={"feats": ["power-attack"]}, b={}).fight
    recording = stored(fight, "0.1.0", misspell)
    assert "power-atack" in recording.header.declared
    assert check_recording(recording)[0].verdict == "same"


def test_all_that_is_stored_is_marked_as_a_format_that_0_1_0_refuses():
    fight = Table({"preset": "d20"}, a={}, b={}).fight
    recording = Recording.of(fight)
    for file in (recording, recording.export("alice")):
        stream = msgpack.Unpacker()
        stream.feed(file.to_bytes())
        assert stream.unpack()["version"] == 2
    for data in (snapshot(fight), steps_from(fight, 0)[0].data):
        assert msgpack.unpackb(zlib.decompress(data))[0] == 2
    assert fight.campaign()["version"] == 2


def test_a_snapshot_of_a_newer_format_says_to_upgrade():
    with pytest.raises(BadInput, match=r"format 3 is not known.*upgrade"):
        restore(zlib.compress(msgpack.packb([3, {}])))
