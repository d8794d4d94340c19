"""Each command on a small input, against another installation's, as a Markdown table.

    python benchmarks/commands.py OTHER_PYTHON

The two take turns, with their bytecode cached, and the least CPU time of each counts.
"""

import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from vambrace import GM, Recording, load_scenario, recording_csv, simulated_fight

ROUNDS = 2
LINES = (
    "--help",
    "run duel --seed 1 --out duel.replay",
    "replay duel.replay",
    "verify duel.replay",
    "check duel.replay",
    "view duel.replay --out duel.html",
    "audit duel duel.csv",
    "import-sheet guard.txt",
    "rules",
)
GUARD = """Guard
Medium Humanoid
Hit Dice: 2d8+2 (11 hp)
Initiative: +1
Speed: 30 ft.
Armor Class: 11 (+1 Dex), touch 11, flat-footed 10
Base Attack/Grapple: +2/+4
Attack: Longsword +4 melee (1d8+2/19-20)
Saves: Fort +4, Ref +1, Will +0
Abilities: Str 14, Dex 12, Con 12, Int 10, Wis 10, Cha 10
"""


def spent():
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def milliseconds(python, arguments, folder):
    """None if the installation has no such command."""
    caching = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "bytecode")}
    start = spent()
    done = subprocess.run(
        [python, *arguments], cwd=folder, env=os.environ | caching, capture_output=True, check=False
    )
    if done.returncode and python == sys.executable:
        sys.exit(f"{' '.join(arguments)}: {done.stderr.decode()}")
    return None if done.returncode else (spent() - start) * 1000


def compare(other, folder):
    sides = {other: folder / "other", sys.executable: folder / "ours"}
    for place in sides.values():
        place.mkdir()
        (place / "guard.txt").write_text(GUARD)
    log = recording_csv(Recording.of(simulated_fight(load_scenario("duel"), 1, 1)), GM)
    (sides[sys.executable] / "duel.csv").write_text(log)
    rows = {"import vambrace": ["-c", "import vambrace"]}
    rows |= {line.split()[0]: ["-m", "vambrace", *line.split()] for line in LINES}
    print("| Command | Other, ms | Ours, ms | Times as long |\n|---|--:|--:|--:|")
    for name, arguments in rows.items():
        runs = [
            [milliseconds(it, arguments, at) for it, at in sides.items()] for _ in range(ROUNDS)
        ]
        theirs, ours = zip(*runs, strict=True)
        old, new = None if None in theirs else min(theirs), min(ours)
        cells = f"{old:.0f} | {new:.0f} | {new / old:.1f}" if old else f"| {new:.0f} |"
        print(f"| `{name}` | {cells} |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        compare(str(Path((sys.argv[1:] or sys.exit(__doc__))[0]).absolute()), Path(scratch))
