"""Runs the tests' fuzzers for longer, under a cap on memory and time, and lists what escapes.

python benchmarks/fuzz.py SECONDS [--seed S] [FUZZER...]
Each fuzzer gets an equal share of the time. `0 --seed S FUZZER` runs one case again.
"""

import argparse
import resource
import signal
import sys
import time
import traceback
from collections import Counter
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "support"))

from fuzzing import FUZZERS
from fuzzing.serving import server_fuzzer

from vambrace import VambraceError

MAX_BYTES, CPU_SECONDS_A_CASE = 2**30, 5


class Hung(BaseException):
    """No `Exception`, which a reader might catch and report as bad input."""


def _hung(*_):
    raise Hung


def fuzz(fuzzers, seconds, first_seed):
    spent, cases, refused, escaped = dict.fromkeys(fuzzers, 0.0), Counter(), Counter(), Counter()
    deadline = time.monotonic() + seconds
    while len(cases) < len(fuzzers) or time.monotonic() < deadline:
        fuzzer = min(spent, key=spent.get)
        seed, began = first_seed + cases[fuzzer], time.process_time()
        signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS_A_CASE)
        try:
            fuzzer(Random(seed))
        except VambraceError:
            refused[fuzzer] += 1
        except (Exception, Hung) as error:
            frames = traceback.extract_tb(error.__traceback__)
            where = " > ".join(f"{Path(each.filename).name}:{each.lineno}" for each in frames[-5:])
            escaped[last := (frames[-1].filename, frames[-1].lineno)] += 1
            if escaped[last] == 1:
                said = traceback.format_exc() if not seconds else f"{error!r:.150} at {where}"
                print(f"{fuzzer.__name__}, seed {seed}: {said}", flush=True)
        signal.setitimer(signal.ITIMER_PROF, 0)
        cases[fuzzer] += 1
        spent[fuzzer] += time.process_time() - began
    print(", ".join(f"{each.__name__} {cases[each]:,} ({refused[each]:,})" for each in fuzzers))
    print(f"{cases.total():,} cases ({refused.total():,} refused); {escaped.total()} escaped")
    return bool(escaped)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seconds", type=float)
    parser.add_argument("fuzzers", nargs="*")
    parser.add_argument("--seed", type=int, default=0, help="of each fuzzer's first case")
    flags = parser.parse_intermixed_args()
    resource.setrlimit(resource.RLIMIT_DATA, (MAX_BYTES, MAX_BYTES))
    signal.signal(signal.SIGPROF, _hung)
    with server_fuzzer() as server:
        known = {each.__name__: each for each in (*FUZZERS, server)}
        return fuzz([known[each] for each in flags.fuzzers or known], flags.seconds, flags.seed)


if __name__ == "__main__":
    sys.exit(main())
