"""Any mix of rules is refused with the way out, or plays without a crash."""

import re
import tomllib
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis.strategies import integers
from invariants import check_invariants
from quick_tactics import DEFAULT, MINDLESS
from random_play import next_move

from vambrace import GM, BadInput, Encounter, Recording, load_scenario
from vambrace.encounters.scenario.loading import examples
from vambrace.rules.loading import library
from vambrace.rules.loading.reference import entries
from vambrace.rules.loading.ruleset import FEATURES

RULES = {
    entry.id: entry
    for entry in entries()
    if "vambrace." in library.known_rules()[entry.id].__module__
}
WITH_A_CAR = {
    "combatants": {
        "car": {"template": "gravcar", "side": "crew", "position": [0, 0]},
        "guard": {"side": "station", "position": [5, 5]},
    }
}
RULE_ID = re.compile(r"\b[a-z0-9]+\.[a-z][a-z0-9-]+\b")


def retuned(value, random):
    if isinstance(value, bool):
        return not value
    return random.choice([0, 1, -1, value + 1, value * 2]) if isinstance(value, int) else value


def mixed_scenario(random):
    """An example under a random mix, which is mended as each refusal says, if it can be."""
    scenario = tomllib.loads(random.choice(list(examples().values())).read_text(encoding="utf-8"))
    scenario.pop("rules", None)
    gear = random.sample(library.catalog_names(), len(library.catalog_names()))
    added, dropped = (
        random.sample(list(RULES), random.randint(1, 25)),
        random.sample(list(RULES), 6),
    )
    rules = {"preset": random.choice(list(library.preset_files())), "gear": gear}
    for _ in range(80):
        try:
            loaded = load_scenario(scenario, {**rules, "with": added, "without": dropped})
            break
        except BadInput as refusal:
            named = [each for each in RULE_ID.findall(refusal.cause) if each in RULES]
            assert named, refusal
            culprit = random.choice(named)
            if "no rule owns" in refusal.cause or (culprit in dropped and random.random() < 0.7):
                added, dropped = [*added, culprit], [each for each in dropped if each != culprit]
            else:
                dropped = [*dropped, culprit]
    else:
        return None
    changes = [{**rules, "with": added, "without": dropped}]
    coded = [name for name in loaded.ruleset.rules if not name.startswith(FEATURES)]
    for name in random.sample(coded, 12):
        for key, value in random.sample(list(RULES[name].parameters.items()) or [(None, None)], 1):
            change = {"set": {f"{name}.{key}": retuned(value, random)}}
            try:
                loaded = load_scenario(scenario, [*changes, change])
                changes.append(change)
            except BadInput:
                pass
    return loaded


def play_a_mix(seed, tactics=DEFAULT, steps=60):
    random = Random(seed)
    if scenario := mixed_scenario(random):
        fight = Encounter(scenario, seed)
        for _ in range(steps):
            if next_move(fight, random, tactics)(fight):
                check_invariants(fight)
        assert Recording.from_bytes(Recording.of(fight).to_bytes()).verify() is None
    return scenario is not None


@settings(max_examples=10)
@given(integers(0, 2**32))
def test_a_mix_that_loads_never_crashes(seed):
    assume(play_a_mix(seed, MINDLESS))


@settings(max_examples=3)
@given(integers(0, 2**32))
def test_the_default_tactics_never_crash_under_a_mix(seed):
    assume(play_a_mix(seed))


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        (
            {"with": ["stars.called-shot"]},
            "modern.called-shot and stars.called-shot both own aiming",
        ),
        (
            {"preset": "d20", "with": ["modern.breather"]},
            "modern.breather needs modern.health-pool",
        ),
    ],
)
def test_a_mix_that_cannot_work_names_both_rules_and_the_way_out(rules, message):
    with pytest.raises(BadInput, match=f"{message}.*`without`"):
        load_scenario("duel", rules)


def test_a_damaged_vehicle_does_not_heal_while_its_crew_rests():
    fight = Encounter(load_scenario(WITH_A_CAR), 1)
    fight.submit({"do": "damage", "target": "car", "amount": 9}, by=GM)
    before = fight.view(GM)["combatants"]["car"]
    fight.submit({"do": "pass-time", "duration": "2 days", "rest": True}, by=GM)
    after = fight.view(GM)["combatants"]["car"]
    assert after["hit_points"] == before["hit_points"] < before["max_hit_points"]
