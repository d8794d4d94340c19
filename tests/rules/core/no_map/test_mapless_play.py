"""Loading, storing and playing at random, with no map."""

from random import Random

import pytest
from every_preset import every_preset, skirmish_source, under
from paths import TESTS
from random_play import events_of, state_of, whose_turn

from vambrace import GM, Encounter, Recording, Rejected, load_scenario, storage
from vambrace.components.grid.place import Position
from vambrace.ecs.errors import BadInput
from vambrace.encounters.scenario.loading import without_map
from vambrace.replays.format.validation import require_valid_fight
from vambrace.rules.loading import library

DUEL = {
    "map": "none",
    "rules": {"preset": "d20"},
    "combatants": {"ann": {"side": "a"}, "orc": {"side": "b", "count": 2}},
}


def positions(fight):
    return fight.runner.fight.world.having(Position)


def test_what_places_things_is_listed_as_ignored():
    scenario = load_scenario(
        {
            **DUEL,
            "map": {
                "none": True,
                "walls": [[0, 0, 0, 1]],
                "zones": {"pit": {"area": [0, 0, 1, 1]}},
            },
            "combatants": {"ann": {"side": "a", "position": [90, 90]}},
        }
    )
    places = {each.place for each in scenario.ignored}
    assert places == {"map.walls", "map.zones", "combatants.ann.position"}


def test_copies_and_newcomers_have_no_square():
    fight = Encounter(load_scenario(DUEL), 1)
    fight.submit({"do": "add-combatant", "target": "bo", "sheet": {"side": "a"}}, by=GM)
    assert set(fight.view(GM)["combatants"]) == {"ann", "bo", "orc-1", "orc-2"}
    assert not positions(fight)


def _stated_command(fight, random):
    actor, view = whose_turn(fight), fight.view(GM)
    other = random.choice(list(view["combatants"]))
    facts = {
        "distance": random.choice([5, 10, 30]),
        "cover": "half",
        "concealment": "half",
        "flanking": True,
        "targets": [other],
        "openings": [other],
    }
    option = random.choice(fight.options(actor, by=GM))
    return {**dict(random.sample(list(facts.items()), 2)), **option}


def play(fight, random, steps):
    for _ in range(steps):
        if fight.pending:
            fight.submit({"do": "answer", "choice": random.choice(fight.pending.options)}, by=GM)
        elif fight.over:
            return
        elif random.random() < 0.6:
            fight.auto()
        else:
            command, before = _stated_command(fight, random), state_of(fight)
            try:
                fight.submit(command, by=GM)
            except Rejected as rejection:
                assert rejection.code != "needs-map", command
                continue
            if random.random() < 0.3:
                fight.submit({"do": "undo"}, by=GM)
                assert state_of(fight) == before


@every_preset
def test_random_play_undoes_saves_and_verifies(preset, tmp_path):
    fight = Encounter(without_map(under(preset, skirmish_source())), 3)
    play(fight, Random(preset), 20)
    assert not positions(fight)
    assert not any(each.get(key) for each in events_of(fight) for key in ("path", "at", "position"))
    Recording.of(fight).save(tmp_path / "fight.replay")
    assert Recording.load(tmp_path / "fight.replay").verify() is None


def test_a_campaign_goes_from_a_fight_with_no_map_to_one_with_a_map_and_back():
    veteran = {"veteran": True, "position": [1, 1]}
    first = Encounter(load_scenario(DUEL), 1).campaign(["ann"])
    mapped = {"rules": DUEL["rules"], "campaign": first, "combatants": {"ann": veteran}}
    second = Encounter(load_scenario(mapped), 1)
    assert second.view(GM)["combatants"]["ann"]["position"] == [1, 1]
    last = {**DUEL, "campaign": second.campaign(), "combatants": {"ann": {"veteran": True}}}
    assert not positions(Encounter(load_scenario(last), 1))


def test_a_snapshot_resumes_with_no_map():
    fight = Encounter(load_scenario(DUEL), 1)
    restored = storage.restore(storage.snapshot(fight))
    climb = {"do": "move", "actor": whose_turn(fight), "gait": "climb", "distance": 5}
    with pytest.raises(Rejected, match="needs a map"):
        restored.submit(climb, by=GM)


def test_a_stored_position_is_refused():
    world = Encounter(load_scenario(DUEL), 1).runner.fight.world
    world.at(("combatant", "ann")).set(Position(0, 0))
    with pytest.raises(BadInput):
        require_valid_fight(world.entities())


def test_the_docs_list_each_rule_that_needs_a_map():
    page = (TESTS.parent / "docs/reference/no-map.md").read_text()
    needing = [name for name, kind in library.known_rules().items() if kind.needs_map]
    assert needing
    assert [name for name in needing if f"`{name}`" not in page] == []
