"""How much faster the command line is by default than with `--jobs 1`, start-up included.

    python benchmarks/workers.py [COMMAND...]

Each COMMAND is in quotes, as in "check tests/recordings". The machine must be idle.
"""

import shlex
import subprocess
import sys
from time import perf_counter

LINES = ("simulate duel --seed 1", "simulate ford --seed 1 -n 400", "simulate duel --seed 1 -n 5")


def timed(line):
    start = perf_counter()
    command = [sys.executable, "-m", "vambrace", *shlex.split(line)]
    done = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    return perf_counter() - start, done.stdout


def main(lines):
    for line in lines:
        (one, alone), (every, shared) = timed(f"{line} --jobs 1"), timed(line)
        if alone != shared or not alone:
            sys.exit(f"{line}: the results differ, or there are none")
        print(f"{line}: one process {one:.1f} s, by default {every:.1f} s, ratio {one / every:.2f}")


if __name__ == "__main__":
    main(sys.argv[1:] or LINES)
