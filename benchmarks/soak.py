"""Plays random legal commands, and checks invariants after every one.

python benchmarks/soak.py [--commands N] [--minutes M] [--seed S]
It fails if an invariant does, or if some command was never accepted. What a fight seeks depends on
the fights before it, so the same `--seed` repeats a failure.
"""

import argparse
import signal
import sys
import time
import traceback
from itertools import count
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "support"))

from random_soak import Soak

STEPS_A_FIGHT = 60
CPU_SECONDS_A_FIGHT = 30
MAX_FAILURES = 10


def _hung(*_):
    raise TimeoutError(f"a fight took more than {CPU_SECONDS_A_FIGHT} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--commands", type=int, default=100_000)
    parser.add_argument("--minutes", type=float, default=float("inf"), help="stop early")
    parser.add_argument("--seed", type=int, default=0, help="of the first fight")
    flags = parser.parse_args()
    soak, deadline, failures = Soak(), time.monotonic() + 60 * flags.minutes, 0
    signal.signal(signal.SIGPROF, _hung)
    for seed in count(flags.seed):
        if (
            soak.accepted.total() >= flags.commands
            or time.monotonic() > deadline
            or failures >= MAX_FAILURES
        ):
            break
        signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS_A_FIGHT)
        try:
            soak.play(seed, STEPS_A_FIGHT)
        except Exception:
            failures += 1
            print(f"seed {seed}:\n{traceback.format_exc(limit=-4)}", flush=True)
    signal.setitimer(signal.ITIMER_PROF, 0)
    for name in () if failures else soak.missed:
        print(
            f"never accepted: {name}",
            *(why for why, _ in soak.refusals[name].most_common(3)),
            sep="; ",
        )
    print("fights:", ", ".join(f"{kind} {number}" for kind, number in soak.kinds.items()))
    reached = f"{len(soak.accepted) - len(soak.missed)} of {len(soak.accepted)} kinds"
    print(f"{soak.accepted.total():,} commands of {reached}; {failures} failures")
    return bool(failures or soak.missed)


if __name__ == "__main__":
    sys.exit(main())
