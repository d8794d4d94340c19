"""The soak's openings stay legal. `benchmarks/soak.py` plays on from them."""

from random_soak import Soak
from rare_openings import OPENINGS


def test_every_opening_is_accepted_and_keeps_the_invariants():
    soak = Soak()
    for number in range(len(OPENINGS)):
        soak.play(2 * number + 1, steps=0)
    scripted = {command["do"] for *_, commands in OPENINGS for command in commands}
    assert scripted.isdisjoint(soak.missed)
    assert "set-map" in soak.missed
