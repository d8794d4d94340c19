"""`options` against another installation's, such as 0.1.0's, as a Markdown table.

    python benchmarks/options.py OTHER_PYTHON [SCENARIO...]

The two take turns on the first four turns of each fight, and the least CPU time of each counts.
Each call is the first in its state.
"""

import json
import subprocess
import sys
from pathlib import Path
from statistics import geometric_mean
from time import process_time

from vambrace import GM, BadInput, Encounter, load_scenario

HERE = Path(__file__).parent
EXAMPLES = sorted(path.stem for path in (HERE.parent / "encounters/examples").glob("*.toml"))
TURNS = 4
ROUNDS = 2
REPEATS = 4


def first_calls(scenario):
    """The seconds and the number of options at the start of each turn of a new fight."""
    fight = Encounter(scenario, seed=1)
    for _ in range(TURNS):
        while fight.pending:
            fight.auto()
        actor, start = fight.view(GM)["turn"], process_time()
        options = fight.options(actor, by=GM)
        yield process_time() - start, len(options)
        fight.submit({"do": "end-turn", "actor": actor}, by=GM)


def measure(name):
    """The mean milliseconds and the mean number of options, at the start of a turn."""
    scenario = load_scenario(name)
    turns = zip(*(list(first_calls(scenario)) for _ in range(REPEATS)), strict=True)
    seconds, counts = zip(*map(min, turns), strict=True)
    return sum(seconds) * 1000 / TURNS, round(sum(counts) / TURNS)


def measure_or_refusal(name):
    try:
        return measure(name)
    except BadInput as error:
        return str(error)


def measured_by(python, names):
    command = [python, __file__, "--measure", *names]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def compare(other, names):
    runs = [[measured_by(each, names) for each in (other, sys.executable)] for _ in range(ROUNDS)]
    print("| Fight | Other, ms | Ours, ms | Times as fast | Its options | Ours |")
    print("|---" * 6 + "|")
    ratios = []
    for name in names:
        if refusals := [side[name] for side in runs[0] if isinstance(side[name], str)]:
            print(f"{name} is left out: {refusals[0]}", file=sys.stderr)
            continue
        (old, had), (new, has) = (min(run[side][name] for run in runs) for side in (0, 1))
        ratios.append(old / new)
        print(f"| {Path(name).stem} | {old:.2f} | {new:.2f} | {old / new:.1f} | {had} | {has} |")
    print(f"\nGeometric mean: {geometric_mean(ratios):.1f} times as fast.")


if __name__ == "__main__":
    first, *names = sys.argv[1:] or sys.exit(__doc__)
    if first == "--measure":
        print(json.dumps({name: measure_or_refusal(name) for name in names}))
    else:
        compare(first, names or [str(HERE / "ranks.toml"), *EXAMPLES])
