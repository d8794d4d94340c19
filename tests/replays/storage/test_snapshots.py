from random import Random

import pytest
from hypothesis import given, settings
from hypothesis.strategies import integers
from quick_tactics import MINDLESS, any_seed_and_tactics
from random_play import SKIRMISH, events_of, next_move, state_of

from vambrace import GM, BadInput, Encounter, Recording, Rejected, load_scenario, storage
from vambrace.replays.storage.snapshots import recording, shed
from vambrace.testing import Table

SCENARIO = load_scenario(SKIRMISH)


class Store:
    """A host's database: a stateless worker restores from it and saves to it."""

    def __init__(self, fight):
        self.rows, self.keys, self.reads = [], {}, 0
        self.save(fight)

    def save(self, fight):
        for step in storage.steps_from(fight, len(self.rows)):
            self.rows.append(step.data)
            self.keys[step.key] = step.number
        self.snapshot = storage.snapshot(fight)

    def restore(self):
        return storage.restore(self.snapshot, self)

    def step(self, number):
        self.reads += 1
        return self.rows[number]

    def find(self, key):
        return self.keys.get(key)


@settings(max_examples=4)
@any_seed_and_tactics
def test_a_stateless_worker_equals_an_uninterrupted_twin(seed, tactics):
    twin, store, random = Encounter(SCENARIO, seed), Store(Encounter(SCENARIO, seed)), Random(seed)
    for _ in range(70):
        move, cursor = next_move(twin, random, tactics), twin.revision("alice")
        move(twin)
        move(fight := store.restore())
        store.save(fight)
        fight = store.restore()
        assert (state_of(fight), fight.pending) == (state_of(twin), twin.pending)
        assert fight.since(cursor, "alice") == twin.since(cursor, "alice")
    assert fight.since(0, "bob")["events"] == events_of(twin, "bob")
    assert Recording.of(fight).steps == Recording.of(twin).steps


@settings(max_examples=5)
@given(integers(0, 2**32))
def test_a_fight_that_sheds_its_history_equals_the_twin(seed):
    twin, store, random = Encounter(SCENARIO, seed), Store(Encounter(SCENARIO, seed)), Random(seed)
    fight = store.restore()
    for _ in range(70):
        move, cursor = next_move(twin, random, MINDLESS), twin.revision("alice")
        move(twin)
        move(fight)
        store.save(fight)
        shed(fight)
        assert fight.since(cursor, "alice") == twin.since(cursor, "alice")
    reads = store.reads
    assert Recording.of(fight).steps == Recording.of(twin).steps
    assert store.reads > reads


def test_undoing_into_an_earlier_round_remembers_its_rolls():
    twin = Table(a={}, b={}).fight
    store = Store(Table(a={}, b={}).fight)
    spot = {"do": "check", "actor": "a", "skill": "spot"}
    ends = [{"do": "end-turn", "actor": name} for name in "ab"]
    for command in (spot, spot, *ends, {"do": "undo"}, spot):
        fight = store.restore()
        assert fight.submit(command, by=GM).rolls == twin.submit(command, by=GM).rolls
        store.save(fight)


def test_neither_the_snapshot_nor_the_reads_grow_with_the_fight():
    store, sizes = Store(Table(a={"player": "alice"}, b={}).fight), []
    for number in range(200):
        fight = store.restore()
        fight.submit({"do": "end-turn", "actor": "ab"[number % 2], "id": str(number)}, by=GM)
        store.save(fight)
        sizes.append(len(store.snapshot))
    assert (store.reads, max(sizes) - min(sizes) < 50) == (0, True)


def test_an_id_is_applied_once_after_a_restart():
    store = Store(Table(a={}, b={}).fight)
    command = {"do": "damage", "target": "b", "amount": 3, "id": "one"}
    first = (fight := store.restore()).submit(command, by=GM)
    store.save(fight)
    for again in (store.restore(), Recording.of(fight).resume()):
        assert again.submit(command, by=GM).seen_by(GM) == first.seen_by(GM)
        assert again.view(GM)["combatants"]["b"]["health"] == 27


def test_a_snapshot_alone_goes_on_even_at_a_prompt_but_cannot_look_back():
    table = Table(a={"weapons": ["longsword"]}, b={})
    table.do("attack", "a", target="b", dice={"attack": [20], "confirm": [20]})
    fight = storage.restore(storage.snapshot(table.fight))
    fight.submit({"do": "answer", "choice": "multiply"}, by=GM)
    with pytest.raises(Rejected, match="pass an archive"):
        fight.undo(by=GM)
    assert fight.view(GM)["combatants"]["b"]["health"] < 30


def test_damaged_bytes_are_refused():
    data = storage.snapshot(Table(a={}, b={}).fight)
    for damaged in (b"", data[:-3], data[:40] + b"x" + data[41:]):
        with pytest.raises(BadInput, match="damaged"):
            storage.restore(damaged)


@settings(max_examples=2)
@given(integers(0, 2**32))
def test_an_old_snapshot_and_the_later_steps_equal_the_twin(seed):
    twin, store, random = Encounter(SCENARIO, seed), Store(Encounter(SCENARIO, seed)), Random(seed)
    for number in range(70):
        if number % 9 == 0:
            old = store.snapshot
        fight, move = storage.restore(old, store), next_move(twin, random, MINDLESS)
        storage.advance(fight, store.rows[len(fight.steps) :])
        assert (state_of(fight), fight.pending) == (state_of(twin), twin.pending)
        assert fight.revision("alice") == twin.revision("alice")
        move(twin)
        move(fight)
        store.save(fight)
    assert Recording.of(fight).steps == Recording.of(twin).steps


@pytest.mark.parametrize("advancing", [False, True])
def test_steps_that_were_stored_together_undo_to_the_same_dice(advancing):
    twin = Table(a={}, b={}).fight
    store = Store(fight := Table(a={}, b={}).fight)
    spot = {"do": "check", "actor": "a", "skill": "spot"}
    ends, undo = [{"do": "end-turn", "actor": name} for name in "ab"], {"do": "undo"}
    for batch in ((spot, *ends, spot), (undo, undo), (spot, ends[1], spot)):
        for command in batch:
            assert fight.submit(command, by=GM).rolls == twin.submit(command, by=GM).rolls
        old = store.snapshot
        store.save(fight)
        fight = storage.restore(old if advancing else store.snapshot, store)
        storage.advance(fight, store.rows[len(fight.steps) :])


def test_storing_many_steps_looks_through_the_rolls_once(monkeypatch):
    fight, looks = Table(a={}, b={}).fight, []
    for name in "ab" * 20:
        fight.submit({"do": "check", "actor": name, "skill": "spot"}, by=GM)
        fight.submit({"do": "end-turn", "actor": name}, by=GM)
    dice = type(fight.runner.fight.dice)
    spent_since = dice.spent_since
    monkeypatch.setattr(dice, "spent_since", lambda *at: looks.append(1) or spent_since(*at))
    assert (len(storage.steps_from(fight, 0)), len(looks)) == (81, 1)


@settings(max_examples=2)
@given(integers(0, 2**32))
def test_the_stored_steps_make_the_same_recording(seed):
    fight, random = Encounter(SCENARIO, seed), Random(seed)
    for _ in range(60):
        next_move(fight, random, MINDLESS)(fight)
    store = Store(fight)
    assert recording(store.snapshot, store.rows).to_bytes() == Recording.of(fight).to_bytes()
