import os
import warnings

import msgpack
import pytest
from random_play import SKIRMISH, to_the_end

from vambrace import GM, BadInput, CutRecordingWarning, Encounter, Recording, load_scenario
from vambrace.ecs.dispatch.rule import Rule
from vambrace.replays.format import container
from vambrace.rules.kit import DEFENSE, WOUNDED, Component, Event, Position, near
from vambrace.rules.modern.armor.protection import ArmorDamageReduction
from vambrace.testing import Table


@pytest.fixture(scope="module")
def fight():
    return to_the_end(Encounter(load_scenario(SKIRMISH), 4))


@pytest.fixture(scope="module")
def data(fight):
    return Recording.of(fight).to_bytes()


def edited(data, edit):
    records = container.unpack(data).records
    edit(records)
    return Recording.from_bytes(b"".join(container.pack(records)), "edited.replay")


def test_the_file_is_a_msgpack_stream_that_only_grows(fight, data):
    stream = msgpack.Unpacker()
    stream.feed(data)
    opening, *frames, ending = stream
    assert opening == {"format": "vambrace-recording", "version": 2}
    assert len(frames) == 1 + len(fight.steps)
    earlier = Recording.of(Encounter(load_scenario(SKIRMISH), 4)).to_bytes()
    assert data.startswith(earlier[: -len(msgpack.packb(ending))])


def test_records_hold_no_floats_and_only_text_keys(data):
    def check(value):
        assert not isinstance(value, float)
        if isinstance(value, dict):
            assert all(isinstance(key, str) for key in value)
            value = list(value.values())
        for each in value if isinstance(value, list) else ():
            check(each)

    check(container.unpack(data).records)


def test_a_cut_file_gives_back_each_whole_step_and_says_so(data):
    pieces = list(container.pack(container.unpack(data).records))
    for steps in (1, 2, len(pieces) - 3):
        whole = len(b"".join(pieces[: steps + 2]))
        for end in (whole, whole + 1, whole + len(pieces[steps + 2]) - 1):
            with pytest.warns(CutRecordingWarning):
                recording = Recording.from_bytes(data[:end])
            assert (recording.cut, len(recording.steps)) == (True, steps)


def test_no_flipped_bit_goes_unnoticed(data):
    for at in [*range(60), *range(60, len(data), 37), *range(len(data) - 45, len(data))]:
        damaged = bytearray(data)
        damaged[at] ^= 1 << at % 8
        with (
            warnings.catch_warnings(action="error"),
            pytest.raises((BadInput, CutRecordingWarning)),
        ):
            Recording.from_bytes(bytes(damaged))


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        (b"", "not a Vambrace recording"),
        (b"name = 'a scenario'", "not a Vambrace recording"),
        (msgpack.packb({"format": "vambrace-recording", "version": 3}), "format 3 is not known"),
        (b"".join(container.pack([b"\0" * 2**25])), "unpacks to more than"),
        (b"".join(container.pack([{}, []])), "does not hold together"),
    ],
    ids=["empty", "foreign", "newer", "bomb", "nonsense"],
)
def test_a_file_that_is_no_recording_of_ours_is_refused_by_name(tmp_path, contents, message):
    (tmp_path / "x.replay").write_bytes(contents)
    with pytest.raises(BadInput, match=rf"x\.replay: .*{message}"):
        Recording.load(tmp_path / "x.replay")


def test_a_failed_save_leaves_the_old_file_whole(fight, tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "fight.replay"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        Recording.of(fight).save(path)
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"old")


def test_verify_compares_values_and_names_the_first_difference(data):
    def raise_defense(records):
        records[0]["rules"]["core.defense"]["start"] = 11

    difference = edited(data, raise_defense).verify()
    assert (difference.step, difference.place) == (0, "derived.brick.defense")
    assert difference.now == difference.recorded + 1


def test_verify_reports_a_command_that_is_no_longer_legal(data):
    def change_actor(records):
        records[2][0]["actor"] = "nobody"

    assert "rejected: unknown combatant" in str(edited(data, change_actor).verify())


def test_playback_runs_no_rule(fight, data, monkeypatch):
    last_view = fight.view(GM)
    monkeypatch.delitem(Rule.declared, ArmorDamageReduction.id)
    playback = Recording.from_bytes(data).playback()
    playback.seek(-1)
    assert playback.view(GM) == last_view


class Scar(Component, frozen=True, tag="recording-test-scar"):
    depth: int


class Scarred(Event, tag="recording-test-scarred"):
    depth: int


class Scarring(Rule, frozen=True):
    id = "recording-test.scars"

    @WOUNDED.reacts()
    def scar(self, harm):
        harm.target.set(Scar(harm.amount))
        harm.fight.emit(Scarred(harm.amount, target=harm.target.name))


def test_a_recording_plays_back_without_its_plugin_and_keeps_its_secrets():
    table = Table({"with": [Scarring.id]}, a={"player": "alice"}, b={})
    table.do("damage", target="b", amount=3)
    packed = msgpack.packb(container.unpack(Recording.of(table.fight).to_bytes()).records)
    records = msgpack.unpackb(packed.replace(b"recording-test", b"somebody-elses"))
    recording = Recording.from_bytes(b"".join(container.pack(records)))
    playback = recording.playback()
    step = playback.seek(-1)
    assert (step.seen_by(GM)[-1]["depth"], "depth" in step.seen_by("alice")[-1]) == (3, False)
    assert playback.unread == ["somebody-elses-scar"]
    with pytest.raises(BadInput, match=r"the rule somebody-elses\.scars is not loaded"):
        recording.resume()


class Crowding(Rule, frozen=True):
    id = "recording-test.crowding"

    @DEFENSE.adds()
    def crowded(self, strike):
        return 1 - len(near(strike.fight, strike.target[Position], 5))


def test_a_plugins_number_that_depends_on_a_neighbour_is_right_in_views_and_playback():
    table = Table({"with": [Crowding.id]}, a={"position": [0, 0]}, b={"position": [2, 0]})
    assert table["b"]["defense"] == 10
    table.do("move", "a", to=[1, 0])
    playback = Recording.of(table.fight).playback()
    playback.seek(-1)
    assert table["b"]["defense"] == playback.view(GM)["combatants"]["b"]["defense"] == 9


def test_a_byte_that_is_no_msgpack_is_named_as_the_cause():
    opening = msgpack.packb({"format": "vambrace-recording", "version": 1})
    with pytest.raises(BadInput, match=r"header: the recording is damaged \(bad msgpack\)"):
        Recording.from_bytes(opening + b"\xc1")
