"""The tactics give up a long search only where foes close off every square that it could end in."""

from vambrace import GM, Encounter, load_scenario
from vambrace.components.creature import COMBATANT
from vambrace.encounters.tactics.approach import close_in

RING = [(x, y) for x in range(10, 14) for y in range(10, 15) if x in (10, 13) or y in (10, 14)]


def first_move(guards):
    """The hero's, toward a chief who stands among `guards`, on the side nearest the hero."""
    foes = {f"guard-{x}-{y}": {"side": "foes", "position": [x, y]} for x, y in guards}
    combatants = {
        "hero": {"side": "heroes", "position": [9, 12], "initiative": 99},
        "chief": {"side": "foes", "position": [11, 12]},
        **foes,
    }
    fight = Encounter(
        load_scenario({"map": {"width": 30, "height": 30}, "combatants": combatants}), 1
    )
    assert fight.view(GM)["turn"] == "hero"
    everyone = fight.runner.fight.scene.owned(COMBATANT)
    return next(close_in(everyone["hero"], [everyone["chief"]], 5), None)


def test_a_gap_on_the_far_side_is_walked_toward():
    move = first_move([square for square in RING if square != (13, 12)])

    assert move.path[-1][0] > 10


def test_a_closed_ring_leaves_no_move():
    assert first_move(RING) is None
