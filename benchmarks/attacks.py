"""Attacks a second, ours against the peer's, in one run.

Our fighters are mindless, as the peer's are. Set-up, tactics, history and reading every event are
inside the timing. The two engines take turns, so that a busy moment on the machine slows both.
Both of our fights are set against the peer on ranks, where it has no route to find and is quickest.
"""

import platform
import sys
import time
import tomllib
from functools import partial
from operator import truediv
from pathlib import Path
from statistics import median

import peer

from vambrace import GM, Encounter, load_scenario

FIGHTS = ("ranks", "skirmish")
PEER = "dnd5e-engine, ranks"


def mindless(name):
    data = tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text())
    sheets = {key: {**sheet, "tactics": "mindless"} for key, sheet in data["combatants"].items()}
    return load_scenario({**data, "combatants": sheets})


def fight(seed, scenario):
    encounter, attacks = Encounter(scenario, seed=seed), 0
    while not encounter.over:
        attacks += sum(event["event"] == "attack-rolled" for event in encounter.auto().seen_by(GM))
    return attacks


def rate(play, fights, batch):
    """Attacks a second of CPU time. Each batch has seeds of its own."""
    start = time.process_time()
    attacks = sum(play(seed) for seed in range(batch * fights, (batch + 1) * fights))
    return attacks / (time.process_time() - start)


def main(rounds=15):
    ours = {name: partial(fight, scenario=mindless(name)) for name in FIGHTS}
    rates = {name: [] for name in (PEER, *ours)}
    for batch in range(rounds + 1):
        rates[PEER].append(rate(peer.fight, 6, batch))
        for name, play in ours.items():
            rates[name].append(rate(play, 50, batch))
    print(f"Python {platform.python_version()}, median of {rounds} rounds after one to warm up")
    for name, speeds in rates.items():
        ratio = median(map(truediv, speeds[1:], rates[PEER][1:]))
        print(f"{name:>20}: {median(speeds[1:]):8,.0f} attacks/s, {ratio:4.1f} times the peer")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
