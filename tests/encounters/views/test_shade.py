"""The squares in a side's sight."""

from vambrace import GM, Encounter, load_scenario
from vambrace.encounters.views.shade import squares_in_sight

ROOMS = {"width": 8, "height": 5, "walls": [[4, 0, 4, 5]], "doors": {"door": {"at": [4, 2, 4, 3]}}}
SQUARES = [(x, y) for x in range(8) for y in range(5)]


def fight_on(plan, **more):
    ann = {"side": "a", "player": "alice", "position": [1, 2]}
    combatants = {"ann": ann, "bob": {"side": "b", "position": [7, 0]}}
    return Encounter(load_scenario({"map": plan, "combatants": combatants, **more}), seed=1)


def seen(fight, viewer="alice"):
    runs = squares_in_sight(fight.runner.fight, viewer)
    return runs and {(x + step, y) for x, y, length in runs for step in range(length)}


def test_a_shut_door_keeps_the_next_room_in_shade_for_players_and_spectators():
    fight = fight_on(ROOMS)
    assert seen(fight) == seen(fight, "guest") == {(x, y) for x, y in SQUARES if x < 4}


def test_a_square_is_lit_just_if_a_foe_on_it_would_be_seen():
    fight = fight_on(ROOMS)
    fight.submit({"do": "set-door", "door": "door", "open": True}, by=GM)
    lit = seen(fight)
    assert (7, 2) in lit and (4, 0) not in lit
    for square in SQUARES:
        fight.submit({"do": "set-position", "target": "bob", "to": square}, by=GM)
        entry = fight.view("alice")["combatants"].get("bob", {"out_of_sight": True})
        assert ("out_of_sight" not in entry) == (square in lit)


def test_nothing_is_shaded_for_the_gm_or_without_walls():
    assert seen(fight_on(ROOMS), GM) is None
    assert seen(fight_on({"width": 8, "height": 5})) is None
