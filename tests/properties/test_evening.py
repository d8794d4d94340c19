"""A scene that is changed in every way, stored and restarted, equals its uninterrupted twin."""

from collections import Counter

from quick_tactics import DEFAULT, MINDLESS
from random_evening import require_equal_twins

EVERY_KIND = {"start-fight", "end-fight", "set-turn", "edit-combatant", "set-rules", "reveal"}
EVERY_KIND |= {"add-door", "remove-door", "add-zone", "remove-zone", "set-map", "set-position"}
EVERY_KIND |= {"set-condition", "add-combatant", "during a prompt"}


def test_an_evening_with_restarts_equals_its_twin_and_verifies_and_checks_as_same():
    played = Counter()
    for seed in range(20):
        played += require_equal_twins(seed, 50, MINDLESS if seed else DEFAULT)
        if played.keys() >= EVERY_KIND:
            break
    assert played.keys() >= EVERY_KIND
