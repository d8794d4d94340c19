"""Runs the tests' fuzzers for longer, under a cap on memory and time, and lists what escapes.

python benchmarks/fuzz.py SECONDS [FUZZER...]
"""

import resource
import signal
import sys
import time
import traceback
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "support"))

from fuzzing import FUZZERS

from vambrace import VambraceError

MAX_BYTES, SECONDS_A_CASE = 2**30, 10


def _hung(*_):
    raise TimeoutError


def main(seconds, *names):
    resource.setrlimit(resource.RLIMIT_AS, (MAX_BYTES, MAX_BYTES))
    signal.signal(signal.SIGALRM, _hung)
    fuzzers = [each for each in FUZZERS if not names or each.__name__ in names]
    deadline, escaped = time.monotonic() + float(seconds), Counter()
    for seed in count():
        for fuzzer in fuzzers:
            signal.alarm(SECONDS_A_CASE)
            try:
                fuzzer(Random(seed))
            except VambraceError:
                pass
            except Exception as error:
                frames = traceback.extract_tb(error.__traceback__)[-4:]
                where = " > ".join(f"{Path(each.filename).name}:{each.lineno}" for each in frames)
                escaped[where] += 1
                if escaped[where] == 1:
                    print(f"{fuzzer.__name__}, seed {seed}: {error!r:.120} at {where}", flush=True)
        if time.monotonic() > deadline:
            print(f"{seed + 1:,} cases for each fuzzer; {escaped.total()} escaped")
            return bool(escaped)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
