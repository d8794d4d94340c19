"""Recordings, exports, snapshots and stored steps that were edited and given new checksums."""

import zlib
from collections import Counter, defaultdict
from contextlib import suppress
from copy import deepcopy
from functools import cache
from random import Random

import msgpack
from random_evening import Host, scene_of, take_any_step

from fuzzing.damage import corrupted, mutated, saved
from fuzzing.scenarios import play_on, run
from vambrace import GM, Encounter, Recording, Rejected, VambraceError, load_scenario, storage
from vambrace.replays.format import container
from vambrace.replays.format.records import StoredStep
from vambrace.replays.regression.check import check_recording

FIGHTS = 6


@cache
def evening(number):
    """Fights with prompts, edits and undos, with and without a map, and with features."""
    scenario = (
        scene_of(["house", "d20", "saga", "stars"][number], True, number != 1)
        if number < 4
        else load_scenario(["troll-hollow", "cellar"][number - 4])
    )
    fight, random = Encounter(scenario, number), Random(number)
    while len(fight.steps) < 14:
        take_any_step(fight, random, Counter()) if number < 4 or fight.over else fight.auto()
    return fight


def _replay(recording):
    playback = recording.playback()
    for viewer in ("alice", GM):
        for step in playback:
            step.seen_by(viewer)
        playback.view(viewer)
    return playback.players


def _resume(recording):
    random = Random(len(recording.to_bytes()))
    fight = recording.resume()
    fight.since(0, "alice")
    fight.campaign()
    play_on(random, fight)
    with suppress(Rejected):
        for _ in range(len(fight.steps)):
            fight.undo(by=GM)
    play_on(random, fight)


def _on_the_command_line(recording, *arguments):
    with saved("fight.replay", recording.to_bytes()) as path:
        run(*(each.format(path) for each in arguments))


USES = {
    "playback": _replay,
    "export": lambda recording: recording.export("alice").to_bytes(),
    "digest": lambda recording: recording.digest(),
    "resume": _resume,
    "verify": lambda recording: str(recording.verify()),
    "check": lambda recording: check_recording(recording, (), False),
    "replay": lambda recording: _on_the_command_line(recording, "replay", "{}"),
    "rows": lambda recording: _on_the_command_line(recording, "replay", "{}", "--csv"),
    "view": lambda recording: _on_the_command_line(recording, "view", "{}", "--out", "{}.html"),
}


@cache
def _records(number, export):
    recording = Recording.of(evening(number))
    return container.unpack((recording.export("alice") if export else recording).to_bytes())


def _edited(random, export=False, header=False):
    records, _, format = _records(random.randrange(FIGHTS), export)
    at = 0 if header else random.randrange(len(records))
    records = [*records[:at], mutated(records[at], random), *records[at + 1 :]]
    return Recording.from_bytes(b"".join(container.pack(records, format)))


def _use(recording, uses):
    for use in uses:
        with suppress(VambraceError):
            use(recording)


def recording(random):
    _use(_edited(random), random.sample(list(USES.values()), 4))


def recorded_start(random):
    _use(_edited(random, header=True), [_resume, *random.sample(list(USES.values()), 2)])


def component(random):
    """One value of the state is wrong, from the start. Every kind of component is as likely."""
    (header, *steps), _, format = _records(random.randrange(FIGHTS), False)
    header, steps, found = deepcopy(header), deepcopy(steps), defaultdict(list)
    for _, row in header["entities"]:
        for fields in row:
            found[fields["component"]].append(fields)
    for step in steps:
        for _, tag, fields in step[StoredStep.__struct_fields__.index("patches")]:
            if fields:
                found[tag].append(fields)
    fields = random.choice(random.choice(list(found.values())))
    fields |= mutated({key: each for key, each in fields.items() if key != "component"}, random)
    _resume(Recording.from_bytes(b"".join(container.pack([header, *steps], format))))


def export(random):
    _use(_edited(random, export=True), USES.values())


def recording_bytes(random):
    data = Recording.of(evening(0)).to_bytes()
    with saved("fight.replay", corrupted(data, random)) as path:
        run("replay", path)


def _repacked(data, random):
    if random.random() < 0.05:
        return corrupted(data, random)
    return zlib.compress(msgpack.packb(mutated(msgpack.unpackb(zlib.decompress(data)), random)))


@cache
def _host(number):
    return Host(evening(number))


def snapshot(random):
    host = _host(random.randrange(FIGHTS))
    play_on(random, storage.restore(_repacked(host.snapshot, random), host))


@cache
def _first_snapshot(number):
    return storage.snapshot(Encounter(evening(number).scenario, number))


def stored_step(random):
    number = random.randrange(FIGHTS)
    fight, rows = storage.restore(_first_snapshot(number), _host(number)), _host(number).rows[1:]
    at = random.randrange(len(rows))
    storage.advance(fight, [*rows[:at], _repacked(rows[at], random), *rows[at + 1 :]])
    fight.since(0, "alice")
    play_on(random, fight)


FUZZERS = [recording, recorded_start, component, export, recording_bytes, snapshot, stored_step]
