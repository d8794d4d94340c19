"""Plays random legal commands under each preset, and checks invariants after every one.

python benchmarks/soak.py [--commands N] [--minutes M] [--seed S] [PRESET...]
A failure is printed with its seed; `--seed S --commands 1 PRESET` plays that fight again.
"""

import argparse
import signal
import sys
import time
import traceback
from collections import Counter
from contextlib import suppress
from itertools import count
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "support"))

from invariants import check_invariants
from random_play import SKIRMISH, next_move

from vambrace import BadInput, Encounter, load_scenario
from vambrace.encounters.scenario.loading import examples
from vambrace.formats.wire import to_wire
from vambrace.rules.loading import library
from vambrace.rules.loading.ruleset import RuleChoice, resolve

STEPS_A_FIGHT = 250
SECONDS_A_FIGHT = 60
SPECIALISTS = Path(__file__).with_name("specialists.toml")


def scenarios_of(preset):
    """Every example, and each of two busier scenarios, that loads under the preset."""
    _, own = resolve([(RuleChoice(preset), "")])
    rules = {"preset": preset, "gear": sorted(library.catalog_names(), key=own.__contains__)}
    found = []
    for source in (*examples(), SKIRMISH, SPECIALISTS):
        with suppress(BadInput):
            found.append(load_scenario(source, rules))
    return found


def play(scenario, seed, sent):
    fight, random = Encounter(scenario, seed), Random(seed)
    for _ in range(STEPS_A_FIGHT):
        if step := next_move(fight, random)(fight):
            sent[to_wire(step.command)["do"]] += 1
            check_invariants(fight)


def _hung(*_):
    raise TimeoutError(f"a fight took more than {SECONDS_A_FIGHT} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("presets", nargs="*", default=list(library.preset_files()))
    parser.add_argument("--commands", type=int, default=100_000, help="for each preset")
    parser.add_argument("--minutes", type=float, default=float("inf"), help="stop early")
    parser.add_argument("--seed", type=int, default=0, help="of the first fight")
    flags = parser.parse_args()
    scenarios = {preset: scenarios_of(preset) for preset in flags.presets}
    sent = {preset: Counter() for preset in scenarios}
    deadline, failures = time.monotonic() + 60 * flags.minutes, Counter()
    signal.signal(signal.SIGALRM, _hung)
    for seed in count(flags.seed):
        short = [preset for preset in scenarios if sent[preset].total() < flags.commands]
        if not short or time.monotonic() > deadline:
            break
        for preset in short:
            signal.alarm(SECONDS_A_FIGHT)
            try:
                play(scenarios[preset][seed % len(scenarios[preset])], seed, sent[preset])
            except Exception:
                failures[preset] += 1
                print(f"{preset}, seed {seed}:\n{traceback.format_exc(limit=-3)}", flush=True)
    signal.alarm(0)
    for preset, counts in sent.items():
        never = sorted(scenarios[preset][0].ruleset.rulebook.commands.keys() - counts.keys())
        print(
            f"{preset}: {counts.total():,} commands on {len(scenarios[preset])} scenarios, "
            f"{failures[preset]} failures; never legal: {', '.join(never) or 'none'}"
        )
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
