"""Audits the logs of simulated fights: a clean one must give no slip, and a planted slip its own.

python benchmarks/slips.py [--seconds N] [--seed S] [--keep FOLDER] [PRESET...]
Each failure is printed with its scenario and seed, and `--keep` saves its log.
"""

import argparse
import sys
import time
from collections import Counter
from itertools import count, zip_longest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "support"))

from planted_slips import scenarios_of, trials

from vambrace.replays.logs.rows.writing import write_csv
from vambrace.rules.loading import library


def fights(presets, first_seed):
    """The presets take turns, so that a short run has as much of each."""
    scenarios = [[(preset, *each) for each in scenarios_of(preset)] for preset in presets]
    # Each starts at another scenario, for the same reason.
    turned = [each[3 * n :] + each[: 3 * n] for n, each in enumerate(scenarios)]
    for seed in count(first_seed):
        for group in zip_longest(*turned):
            yield from ((*each, seed) for each in group if each)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("presets", nargs="*", default=list(library.preset_files()))
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--seed", type=int, default=0, help="of the first fights")
    parser.add_argument("--keep", type=Path, help="a folder for the logs that fail")
    flags = parser.parse_args()
    deadline, tried, right = time.monotonic() + flags.seconds, Counter(), Counter()
    for preset, name, scenario, seed in fights(flags.presets, flags.seed):
        if time.monotonic() > deadline:
            break
        for trial, log, slips, found in trials(scenario, seed):
            tried.update([trial, preset])
            if found == slips:
                right.update([trial, preset])
                continue
            case = f"{preset}, {name}, seed {seed}, {trial}"
            print(f"{case}: has {slips}, found {found}"[:300], flush=True)
            if flags.keep:
                (flags.keep / f"{case}.csv").write_text(write_csv(log.rows), encoding="utf-8")
    for key in sorted(tried, key=flags.presets.__contains__):
        print(f"{key}: {right[key]:,} of {tried[key]:,} audits right")
    return tried != right


if __name__ == "__main__":
    sys.exit(main())
