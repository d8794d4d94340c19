"""The library's calls on small and large fights, as Markdown tables.

Times are CPU time. Work that can be repeated is, and its least time counts.
"""

import gc
import os
import platform
import subprocess
import sys
from functools import partial
from statistics import mean, median, quantiles
from time import process_time

from fights import battle, gunfight
from long_fight import RANKS, TIRELESS, long_fight

from vambrace import GM, Encounter, Recording, Tactics, load_scenario
from vambrace.components.commands import Answer
from vambrace.formats.wire import to_json_ready
from vambrace.replays.storage.snapshots import restore, snapshot

REPEATS = 3
COMMANDS = 600
LONG = 10_000
EXAMPLES = {
    "house": ("duel", "checkpoint", "cargo-bay", "dojo"),
    "d20": ("ford",),
    "modern": ("rooftop",),
    "fantasy": ("toll-bridge",),
    "saga": ("docking-bay",),
    "stars": ("landing-pad",),
    "brawn": ("pit",),
}


def timed(call, *arguments, **keywords):
    """Milliseconds."""
    start = process_time()
    call(*arguments, **keywords)
    return (process_time() - start) * 1000


def least(call, *arguments, **keywords):
    return min(timed(call, *arguments, **keywords) for _ in range(REPEATS))


def played(scenario, commands=COMMANDS):
    """Fights on one seed after another, until the tactics have sent so many commands."""
    fights = []
    while commands:
        fights.append(fight := Encounter(scenario, len(fights)))
        while commands and not fight.over:
            fight.auto()
            commands -= 1
    return fights


def as_sent(fight):
    """What a host would send to play it again: each command, and an answer to each prompt."""
    again = Encounter(fight.scenario, fight.seed)
    for step in fight.steps[1:]:
        if not isinstance(step.command, Answer):
            again.submit(step.command, by=GM)
        while again.pending:
            choice = TIRELESS.answer(again.runner.fight, again.pending.question)
            again.submit(Answer(choice), by=GM)
    return [to_json_ready(step.command) for step in again.steps[1:]]


def each_least(run):
    """For a run that gives a list of times, the least of each."""
    return [min(times) for times in zip(*(run() for _ in range(REPEATS)), strict=True)]


def submit_times(fights):
    logs = [(fight, as_sent(fight)) for fight in fights]

    def run():
        fresh = ((Encounter(fight.scenario, fight.seed), log) for fight, log in logs)
        return [timed(fight.submit, command, by=GM) for fight, log in fresh for command in log]

    return each_least(run)


def auto_times(fights):
    tactics = TIRELESS if len(fights[0].steps) > LONG else Tactics()

    def run():
        fresh = ((Encounter(fight.scenario, fight.seed), fight.steps[1:]) for fight in fights)
        return [timed(fight.auto, tactics) for fight, steps in fresh for _ in steps]

    return each_least(run)


def undo_time(fight):
    def once():
        fight.auto()
        return timed(fight.undo, by=GM)

    return min(once() for _ in range(REPEATS))


def turn_calls(fight):
    """`options`, `view` and undo as a turn starts, at five points of the fight."""
    again, rows = Encounter(fight.scenario, fight.seed), []
    for _ in range(5):
        actor = again.view(GM)["turn"]
        options = least(again.options, actor, by=GM)
        undo = undo_time(again)
        again.auto()
        rows.append((options, timed(again.view, GM), undo))
        for _ in range(len(fight.steps) // 8):
            if not again.over:
                again.auto()
        while not again.over and (again.pending or again.view(GM)["turn"] == actor):
            again.auto()
        if again.over:
            break
    return dict(
        zip(("`options`", "`view`", "Undo"), map(median, zip(*rows, strict=True)), strict=True)
    )


def stored_calls(fight):
    # Only the first saving of a fight encodes all its steps.
    save = timed(lambda: Recording.of(fight).to_bytes())
    data, frozen = Recording.of(fight).to_bytes(), snapshot(fight)
    recording = Recording.from_bytes(data)
    return {
        "Save": save,
        "Load": least(Recording.from_bytes, data),
        "Resume": least(recording.resume),
        "Seek to the end": least(lambda: recording.playback().seek(-1)),
        "Snapshot": least(snapshot, fight),
        "Restore": least(restore, frozen),
    }


def column(fights, submits, autos):
    return {
        "Commands in the fight": len(fights[0].steps) - 1,
        "`submit`, p50": median(submits),
        "`submit`, p99": quantiles(submits, n=100)[-1],
        "`auto`, mean": mean(autos),
        **turn_calls(fights[0]),
        **stored_calls(fights[0]),
    }


def bytes_a_turn(fights):
    size = turns = 0
    for fight in fights:
        recording = Recording.of(fight)
        size += len(recording.to_bytes()) - len(Recording(recording.header, []).to_bytes())
        turns += sum(each["event"] == "turn-started" for each in fight.since(0, GM)["events"])
    return round(size / turns), round(turns / len(fights))


def import_time():
    code = "from time import process_time as now; t = now(); import vambrace; print(now() - t)"
    cached = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}
    run = partial(subprocess.check_output, [sys.executable, "-c", code], env=cached)
    return min(float(run()) for _ in range(7)) * 1000


def cell(value):
    if isinstance(value, str):
        return value
    return f"{value:,.0f}" if isinstance(value, int) or value >= 10 else f"{value:#.2g}"


def table(heads, rows):
    print(f"\n| {' | '.join(heads)} |\n|---|{'--:|' * (len(heads) - 1)}")
    for row in rows:
        print(f"| {' | '.join(map(cell, row))} |", flush=True)


def example_rows():
    for preset, names in EXAMPLES.items():
        for name in (RANKS, *names) if preset == "house" else names:
            fights = played(load_scenario(name))
            # The last fight was stopped short.
            size, turns = bytes_a_turn(fights[:-1])
            rate = int(round(1000 / mean(auto_times(fights)), -2))
            yield getattr(name, "stem", name), f"`{preset}`", rate, turns, size


def main():
    print(f"Python {platform.python_version()}; `import vambrace` takes {import_time():.0f} ms.")
    fights = {
        "Duel": played(load_scenario("duel")),
        "Gunfight": played(gunfight()),
        "Ranks": played(load_scenario(RANKS)),
        "200 combatants": played(battle(200, gap=6)),
        "Long fight": [long_fight(LONG + 1)],
    }
    # The collector is not to go over these fights again and again while others are timed.
    gc.freeze()
    Recording.of(Encounter(load_scenario("duel"))).to_bytes()  # The first save imports a module.
    submits = {name: submit_times(each) for name, each in fights.items()}
    autos = {name: auto_times(each) for name, each in fights.items()}
    columns = [column(fights[name], submits[name], autos[name]) for name in fights]
    table(("Milliseconds", *fights), ([key, *(c[key] for c in columns)] for key in columns[0]))

    small, tenth = played(battle(20, gap=6)), LONG // 10
    rows = []
    for name, times, few in (("`submit`", submits, submit_times), ("`auto`", autos, auto_times)):
        long = times["Long fight"]
        crowd = mean(times["200 combatants"]) / mean(few(small))
        rows.append((name, crowd, mean(long[-tenth:]) / mean(long[tenth // 2 :][:tenth])))
    table(("Mean cost, as a ratio", "200 combatants to 20", "Step 10,000 to 1,000"), rows)
    table(("Fight", "Preset", "Commands a second", "Turns", "Bytes a turn"), example_rows())


if __name__ == "__main__":
    main()
