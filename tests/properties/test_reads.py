"""Calls that only read change nothing, wherever they come."""

from contextlib import suppress
from functools import cache
from random import Random

from every_preset import every_preset, skirmish_source, under
from hypothesis import given, settings
from hypothesis.strategies import integers
from invariants import check_invariants
from quick_tactics import DEFAULT, MINDLESS
from random_play import next_move, state_of, whose_turn

from vambrace import GM, Encounter, Recording, Rejected, storage
from vambrace.testing import Table


@cache
def skirmish(preset):
    return under(preset, skirmish_source())


def preview(fight, random):
    step = random.randrange(max(0, len(fight.steps) - 4), len(fight.steps))
    correction = {"do": "damage", "target": whose_turn(fight), "amount": 3}
    fight.amend(step, correction, by=GM, preview=True)


READS = [
    preview,
    lambda fight, random: fight.view(random.choice([GM, "alice"])),
    lambda fight, random: fight.options(whose_turn(fight), by=random.choice([GM, "alice"])),
    lambda fight, random: fight.options(random.choice(fight.view(GM)["order"]), by=GM),
    lambda fight, random: fight.since(0, "bob"),
    lambda fight, random: fight.campaign(),
    lambda fight, random: storage.snapshot(fight),
]


def retune(fight, random):
    """Set one of the numbers that something kept may have been worked out from."""
    name, entry = random.choice(list(fight.view(GM)["combatants"].items()))
    of_a_weapon = [{"weapon": each, "name": "reach"} for each in entry["weapons"]]
    number = random.choice([{"name": "reach"}, {"name": "speed"}, *of_a_weapon])
    command = {"do": "set-value", "target": name, "value": random.choice([5, 10, 15]), **number}
    with suppress(Rejected):
        fight.submit(command, by=GM)


@every_preset
@settings(max_examples=2)
@given(seed=integers(0, 2**32))
def test_a_fight_with_reads_between_its_commands_equals_one_with_none(preset, seed):
    fight, random = Encounter(skirmish(preset), seed), Random(seed)
    for _ in range(30):
        before = state_of(fight), len(fight.steps), fight.pending
        with suppress(Rejected):
            random.choice(READS)(fight, random)
        assert (state_of(fight), len(fight.steps), fight.pending) == before
        if random.random() < 0.15:
            retune(fight, random)
        else:
            next_move(fight, random, DEFAULT if preset in ("house", "d20") else MINDLESS)(fight)
        check_invariants(fight)
    # Verifying sends the commands alone, to a fight that nobody has looked at.
    recording = Recording.of(fight)
    assert recording.verify() is None
    unread = recording.resume()
    assert [unread.view(each) for each in (GM, "bob")] == [fight.view(each) for each in (GM, "bob")]


def test_a_weapon_that_grows_after_a_call_to_options_takes_its_opening():
    table = Table("d20", a={"weapons": ["longsword"]}, b={"position": [7, 5]})
    table.fight.options("a", by=GM)
    table.do("set-value", target="a", weapon="longsword", name="reach", value=5)
    table.do("end-turn", "a")
    events = table.do("move", "b", to=[10, 5], dice={"a.attack": [2]})
    assert events.one("attack-rolled")["cause"] == "opportunity"
    assert Recording.of(table.fight).verify() is None
