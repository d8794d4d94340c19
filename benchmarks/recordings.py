"""Saving, loading and checking against another installation's, such as 0.1.0's, as a table.

    python benchmarks/recordings.py OTHER_PYTHON [SCENARIO...]

The other's tactics choose the commands. Each installation records them, as far as they fit its
rules, and works on its own recordings. The least CPU time for an event counts, so what a
process does once for a scenario is left out.
"""

import gc
import json
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path
from time import process_time

from vambrace import GM, Encounter, Recording, Rejected, check, load_scenario

RANKS = str(Path(__file__).with_name("ranks.toml"))
LONG, LONG_COMMANDS = "long", 1000
SEEDS, ROUNDS = 6, 2
CHANGE = {"without": ["modern.armor-wear"]}


def scenario_of(name):
    if name != LONG:
        return load_scenario(name)
    scenario = tomllib.loads(Path(RANKS).read_text())
    scenario["templates"]["soldier"].update(health=50_000, hit_points=50_000)
    return load_scenario(scenario, {"without": ["saga.*"]})


def chosen_commands(name):
    scenario = scenario_of(name)
    for seed in range(1 if name == LONG else SEEDS):
        fight = Encounter(scenario, seed)
        while not fight.over and len(fight.steps) <= LONG_COMMANDS:
            fight.auto()
        yield [step.command for step in Recording.of(fight).steps[1:]]


def played(scenario, seed, commands):
    fight = Encounter(scenario, seed)
    try:
        for command in commands:
            while fight.pending and command["do"] != "answer":
                fight.auto()
            fight.submit(command, by=GM)
    except Rejected:
        while not fight.over and len(fight.steps) <= len(commands):
            fight.auto()
    return fight


def checked(files):
    with tempfile.TemporaryDirectory() as folder:
        for number, data in enumerate(files):
            Path(folder, f"{number}.replay").write_bytes(data)
        return check(folder, CHANGE)


def measure(name, scripts):
    """Microseconds for an event."""
    scenario, times = scenario_of(name), {}
    fights = [played(scenario, seed, commands) for seed, commands in enumerate(scripts)]
    # Where the rules differ, tactics play on, and their commands can hold more or less.
    events = sum(len(step.events) for fight in fights for step in fight.steps)

    def timed(label, work, items):
        # So that none pays for the garbage of those before it.
        gc.collect()
        start = process_time()
        results = [work(each) for each in items]
        gc.collect(0)
        times[label] = (process_time() - start) * 1e6 / events
        return results

    files = timed("Save", lambda fight: Recording.of(fight).to_bytes(), fights)
    recordings = timed("Load", Recording.from_bytes, files)
    timed("Resume", Recording.resume, recordings)
    timed("Play back", lambda recording: recording.playback().seek(-1), recordings)
    timed("Check a change", checked, [files])
    return times


def least(name, scripts):
    rounds = [measure(name, scripts) for _ in range(ROUNDS)]
    return {label: min(times[label] for times in rounds) for label in rounds[0]}


def asked(python, question, data):
    command = [python, __file__, question]
    done = subprocess.run(
        command, input=json.dumps(data).encode(), stdout=subprocess.PIPE, check=True
    )
    return json.loads(done.stdout)


def compare(other, names):
    scripts = asked(other, "--choose", names)
    sides = (other, sys.executable)
    runs = [[asked(python, "--measure", scripts) for python in sides] for _ in range(ROUNDS)]
    labels = list(runs[0][0][names[0]])
    print(f"| Times as fast (µs an event) | {' | '.join(labels)} |\n|---{'|--:' * len(labels)}|")
    for name in names:
        pairs = [[min(run[at][name][each] for run in runs) for at in (0, 1)] for each in labels]
        cells = (f"{old / new:.2f} ({new:.0f})" for old, new in pairs)
        print(f"| {Path(name).stem} | {' | '.join(cells)} |")


if __name__ == "__main__":
    first, *names = sys.argv[1:] or sys.exit(__doc__)
    if first == "--choose":
        print(json.dumps({name: list(chosen_commands(name)) for name in json.load(sys.stdin)}))
    elif first == "--measure":
        print(json.dumps({name: least(name, it) for name, it in json.load(sys.stdin).items()}))
    else:
        compare(first, names or ["duel", RANKS, "checkpoint", LONG])
