"""Keeps, of many saved fights, a few that exercise every rule and notice its dropping.

Each is named after the rule that it is kept for, and has its digest beside it.
Those in the suite that still run as recorded stay as they are. `make recordings` runs this.
"""

import sys
from itertools import count
from pathlib import Path

from vambrace import Recording
from vambrace.replays.digest import digest_beside
from vambrace.replays.regression.mutation import Mutation, try_mutation
from vambrace.replays.regression.usage import usage_of
from vambrace.rules.loading.library import known_rules

MOST_TRIED = 60


def unchanged(files):
    return [usage for file in files if not (usage := usage_of(Recording.load(file))).differs]


def choose(files, staying):
    """By file, the rule that each fight is kept for."""
    usages = [*staying, *unchanged(files)]
    sizes = {each.file: Path(each.file).stat().st_size for each in usages}
    fights = {rule: [each for each in usages if rule in each.exercised] for rule in known_rules()}
    kept = {each.file: Path(each.file).stem for each in staying}
    seen = {name for each in staying for name in each.exercised}
    # The fights that rare rules need cover most of the common ones on the way.
    for rule in sorted(fights, key=lambda rule: (len(fights[rule]), rule)):
        held = dropping(rule, [each for each in fights[rule] if each.file in kept])
        if held.noticed_by and held.alone:
            continue
        ranked = sorted(fights[rule], key=lambda f: sizes[f.file] / (1 + len(f.exercised - seen)))
        best = dropping(rule, ranked[:MOST_TRIED])
        if best.noticed_by and (best.alone or not held.noticed_by):
            kept.setdefault(best.noticed_by, rule)
        elif not held.noticed_by:
            cause = best.refused or "no fight notices it"
            print(f"Dropping {rule}: {cause}", file=sys.stderr)
            if ranked and rule not in seen:
                kept[ranked[0].file] = rule
        seen = {name for each in usages if each.file in kept for name in each.exercised}
    return kept


def dropping(rule, usages):
    drop = Mutation(rule)
    return try_mutation(drop, (Recording.load(each.file) for each in usages)) or drop


if __name__ == "__main__":
    source, suite = map(Path, sys.argv[1:])
    staying = unchanged(sorted(suite.glob("*.replay")))
    chosen = choose(sorted(source.glob("*.replay")), staying)
    contents = {}
    for file, rule in chosen.items():
        names = (f"{rule}{f'-{number}' if number > 1 else ''}.replay" for number in count(1))
        contents[next(each for each in names if each not in contents)] = Path(file).read_bytes()
    for old in [*suite.glob("*.replay"), *suite.glob("*.digest")]:
        old.unlink()
    for name, data in contents.items():
        (suite / name).write_bytes(data)
    for file in suite.rglob("*.replay"):
        digest_beside(file).write_bytes(Recording.load(file).digest().encode())
    print(f"Kept {len(chosen)} recordings in {suite}")
