"""Stored state that was edited, and given new checksums, meets the checks that a scenario does."""

import zlib

import msgpack
import pytest

from vambrace import GM, BadInput, Encounter, Recording, check, load_scenario
from vambrace.replays.format import container
from vambrace.storage import advance, restore, snapshot, steps_from

A, HEAD = ["combatant", "a"], ["combatant", "a", "limb", "head"]
SHEETS = {
    "a": {"side": "a", "position": [0, 0], "weapons": ["knife"], "initiative": 30},
    "b": {"side": "b", "position": [1, 0], "initiative": 1},
}
FIELD = {
    "walls": [[9, 0, 9, 5]],
    "zones": {"pit": {"area": [3, 3, 4, 4]}},
    "doors": {"gate": {"at": [7, 0, 7, 1]}},
}
SCENARIO = load_scenario({"map": FIELD, "combatants": SHEETS})

HOLDING = {"target": "b", "weapon": "knife", "watch": "b", "until": "moves"}
EDITS = [
    (A, "body", {"locations": []}, "one face for each location"),
    (A, "body", {"location_die": None}, "one face for each location"),
    (A, "body", {"arms": ["tail"]}, "there is no limb 'tail'"),
    (A, "hands", {"held": {"right-arm": "axe"}}, "unknown weapon 'axe'"),
    (A, "hands", {"held": {"right-hand": "axe"}}, "a part that is no arm"),
    (A, "creature", {"side": ""}, "a side needs a name"),
    (A, "creature", {"base_attack": 2**62}, "past the limit"),
    (A, "position", {"x": 30}, "off the 30 by 30 map"),
    (HEAD, "limb", {"within": "tail"}, "there is no limb 'tail'"),
    ([*A, "weapon", "knife"], "weapon", {"range": -5}, "below 0"),
    (["zone", "pit"], "zone", {"area": [3, 3, 4, 10**6]}, "off the 30 by 30 map"),
    ([], "drawn-walls", {"segments": [[0, 0, 2**40, 0]]}, "at most 1,000 squares"),
    (["door", "gate"], "door", {"segment": [0, 0, 2**40, 0]}, "at most 1,000 squares"),
]
edits = pytest.mark.parametrize(("path", "tag", "fields", "message"), EDITS)


@pytest.fixture
def fight():
    fight = Encounter(SCENARIO, 1)
    fight.submit({"do": "end-turn", "actor": "a"}, by=GM)
    return fight


def records_of(fight):
    return container.unpack(Recording.of(fight).to_bytes()).records


def loaded(records):
    return Recording.from_bytes(b"".join(container.pack(records)), "x.replay")


def component(header, path, tag):
    row = next(row for each, row in header["entities"] if each == path)
    return next(each for each in row if each["component"] == tag)


def edited(data, edit):
    plain = msgpack.unpackb(zlib.decompress(data))
    edit(plain[1])
    return zlib.compress(msgpack.packb(plain))


@edits
def test_an_edited_header_is_refused_at_load(fight, path, tag, fields, message):
    records = records_of(fight)
    component(records[0], path, tag).update(fields)
    with pytest.raises(BadInput, match=rf"x.replay: header: {'.'.join(path[:2])}.*{message}"):
        loaded(records)


@edits
def test_an_edited_patch_is_refused_even_if_a_later_one_mends_it(fight, path, tag, fields, message):
    records = records_of(fight)
    records[1][5].append([path, tag, fields])
    records[2][5].append([path, tag, component(records[0], path, tag)])
    with pytest.raises(BadInput, match=f"x.replay: step 0: .*{message}"):
        loaded(records).resume()
    with pytest.raises(BadInput, match=f"x.replay: step 0: .*{message}"):
        loaded(records).export("alice")
    assert loaded(records).verify().step == 0


def test_a_check_refuses_an_edited_patch_that_it_would_not_compare(fight, tmp_path):
    records = records_of(fight)
    records[2][5].append([A, "body", {"locations": []}])
    loaded(records).save(tmp_path / "x.replay")
    assert "1 unreadable" in str(check(tmp_path))


@edits
def test_an_edited_snapshot_or_stored_step_is_refused(fight, path, tag, fields, message):
    old = component(records_of(fight)[0], path, tag)
    data = edited(snapshot(fight), lambda plain: plain["state"].append([path, tag, old | fields]))
    with pytest.raises(BadInput, match=message):
        restore(data)
    step, change = steps_from(fight, 1)[0].data, [path, tag, old, old | fields]
    data = edited(step, lambda plain: plain["changes"].append(change))
    with pytest.raises(BadInput, match=message):
        advance(restore(snapshot(Encounter(SCENARIO, 1))), [data])


@pytest.mark.parametrize(
    ("path", "tag", "fields", "message"),
    [each for each in EDITS if each[0][:2] == A and each[1] != "position"],
)
def test_an_edited_campaign_is_refused(fight, path, tag, fields, message):
    campaign = fight.campaign(["a"])
    member = campaign["combatants"]["a"]
    (member["owns"][path[2]][path[3]] if path[2:] else member["components"])[tag].update(fields)
    sheets = {"a": {"veteran": True, "position": [0, 0]}}
    with pytest.raises(BadInput, match=f"campaign.combatants.a.*{message}"):
        load_scenario({"campaign": campaign, "combatants": sheets})


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ([[], "order", {"standing": ["a"], "playing": ["a"]}], "each combatant once"),
        ([[], "turn", None], "'turn' is missing"),
        ([A, "hold", {"on": "nobody"}], "there is no combatant 'nobody'"),
        ([A, "track", None], "combatant.a: it has no condition track"),
        ([A, "holding-action", HOLDING], "one who is not watched by it"),
        ([HEAD, "position", {"x": 1, "y": 1}], "only a combatant has 'position'"),
        ([["combatant", "c", "limb", "head"], "limb", {"kind": "head"}], "combatant.c"),
    ],
)
def test_a_snapshot_that_does_not_hold_together_is_refused(fight, row, message):
    with pytest.raises(BadInput, match=message):
        restore(edited(snapshot(fight), lambda plain: plain["state"].append(row)))


@pytest.mark.parametrize("counts", [{"length": 0}, {"standing": 2}, {"counted": -1}])
def test_a_snapshots_counts_must_add_up(fight, counts):
    with pytest.raises(BadInput, match="do not add up"):
        restore(edited(snapshot(fight), lambda plain: plain["tallies"].update(counts)))


def test_a_hold_has_two_sides():
    rules = {"preset": "stars", "gear": ["modern"]}
    fight = Encounter(load_scenario({"rules": rules, "combatants": SHEETS}), 1)
    row = [A, "restraining", {"captive": "b"}]
    with pytest.raises(BadInput, match="knows nothing of its hold"):
        restore(edited(snapshot(fight), lambda plain: plain["state"].append(row)))


def test_a_snapshot_at_a_prompt_is_checked_as_it_was_before_the_command():
    sheets = SHEETS | {"b": SHEETS["b"] | {"player": "bo", "own_dice": True}}
    fight = Encounter(load_scenario({"combatants": sheets}), 1)
    fight.submit({"do": "check", "actor": "b", "save": "will"}, by=GM)
    assert restore(snapshot(fight)).pending == fight.pending is not None
    row = [A, "holding-action", HOLDING]
    with pytest.raises(BadInput, match="one who is not watched by it"):
        restore(edited(snapshot(fight), lambda plain: plain["state"].append(row)))
