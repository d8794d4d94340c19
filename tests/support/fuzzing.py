"""Small random damage to plain data, and everything that a user can do with the result."""

import tomllib
import zlib
from contextlib import suppress
from copy import deepcopy
from functools import cache

import msgpack
from random_commands import drawn_actions, drawn_gm_command
from random_play import SKIRMISH, played

from vambrace import GM, Encounter, Recording, VambraceError, import_map, load_scenario
from vambrace.replays.format import container
from vambrace.replays.regression.check import check_recording
from vambrace.storage import restore, snapshot

ODD = [None, True, 0, 1, -1, 7, 10**6, 2**62, 1.5, float("nan"), float("inf"), b"\xff"]
ODD += ["", " ", "x", "vex", "head", "\0", "é", "999999d999999", "1000000 years", "x" * 2000]
ODD += [[], [[]], [0], ["x"], [1, 2], ["combatant", "nobody"], {}, {"x": 1}, {"": {}}]


def _places(data):
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in keys:
        yield data, key
        yield from _places(data[key])


def mutated(data, random):
    """A copy with one value replaced, dropped, renamed, or swapped for another of the copy's."""
    data = deepcopy(data)
    places = list(_places(data))
    holder, key = random.choice(places)
    chance = random.random()
    if chance < 0.15:
        del holder[key]
    elif chance < 0.2 and isinstance(holder, dict):
        holder[random.choice([each for each in ODD if isinstance(each, str)])] = holder.pop(key)
    elif chance < 0.35:
        other, its_key = random.choice(places)
        holder[key] = deepcopy(other[its_key])
    else:
        alike = [each for each in ODD if type(each) is type(holder[key])]
        holder[key] = deepcopy(random.choice(alike if alike and chance < 0.7 else ODD))
    return data


def play_on(fight, steps=6):
    with suppress(VambraceError):
        fight.view(GM)
        for _ in range(steps):
            fight.auto()
        Recording.of(fight).to_bytes()


def start(scenario):
    play_on(Encounter(scenario, 1))


def _replay(recording):
    playback = recording.playback()
    for viewer in ("alice", GM):
        for step in playback:
            step.seen_by(viewer)
        playback.view(viewer)
    return playback.players


USES = {
    "replay": _replay,
    "export": lambda recording: recording.export("alice").to_bytes(),
    "resume": lambda recording: play_on(recording.resume()),
    "verify": lambda recording: str(recording.verify()),
    "check": lambda recording: check_recording(recording, (), False),
}


@cache
def _fight():
    *_, fight = played(3, 10)
    return fight


@cache
def _records(export):
    recording = Recording.of(_fight())
    return container.unpack((recording.export("alice") if export else recording).to_bytes())


@cache
def _skirmish():
    return tomllib.loads(SKIRMISH.read_text(encoding="utf-8"))


def scenario(random):
    start(load_scenario(mutated(_skirmish(), random)))


def ruleset(random):
    rules = {"preset": "house", "with": ["fantasy.flaws"], "without": ["stars.gravity-*"]}
    rules |= {"set": {"modern.first-aid.dc": 14, "core.defense.start": 11}, "gear": ["modern"]}
    start(load_scenario("duel", mutated(rules, random)))


def campaign(random):
    export = mutated(_fight().campaign(["vex"]), random)
    foe = {"side": "station", "position": [1, 0], "weapons": ["knife"]}
    sheets = {"vex": {"veteran": True, "position": [0, 0]}, "foe": foe}
    start(load_scenario({"campaign": export, "combatants": sheets}))


def universal_vtt(random):
    line = [{"x": 1, "y": 1}, {"x": 4.5, "y": 1}, {"x": 9, "y": 3}]
    file = {"resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 8, "y": 6}}}
    file |= {"line_of_sight": [line], "objects_line_of_sight": [line[:2]]}
    file |= {"portals": [{"bounds": line[1:], "closed": True}]}
    sheets = {"vex": {"side": "crew", "position": [0, 0]}}
    start(load_scenario({"map": import_map(mutated(file, random)), "combatants": sheets}))


def command(random):
    fight = Encounter(_fight().scenario, 1)
    for _ in range(10):
        sent = random.choice([next(drawn_actions(fight, random)), drawn_gm_command(fight, random)])
        sent |= random.choice([{}, {"dice": {"attack": [3]}, "id": "a", "meta": {"x": [1]}}])
        with suppress(VambraceError):
            fight.submit(mutated(sent, random), by=GM)
    play_on(fight, 1)


def dice(random):
    pieces = ["d", "d", "%", "+", "-", "kh", "kl", " ", "0", "1", "2", "6", "999999", "²", "٣"]
    notation = "".join(random.choices(pieces, k=random.randint(0, 6)))
    sheets = {
        side: {"side": side, "position": [x, 0], "weapons": ["odd"]} for x, side in enumerate("ab")
    }
    start(load_scenario({"weapons": {"odd": {"damage": notation}}, "combatants": sheets}))


def recording(random, export=False):
    records, _, format = _records(export)
    at = random.randrange(len(records))
    records = [*records[:at], mutated(records[at], random), *records[at + 1 :]]
    loaded = Recording.from_bytes(b"".join(container.pack(records, format)))
    for use in USES.values():
        with suppress(VambraceError):
            use(loaded)


def export(random):
    recording(random, export=True)


def stored_snapshot(random):
    plain = msgpack.unpackb(zlib.decompress(snapshot(_fight())))
    play_on(restore(zlib.compress(msgpack.packb(mutated(plain, random)))))


FUZZERS = [scenario, ruleset, campaign, universal_vtt, command, dice, recording, export]
FUZZERS += [stored_snapshot]
