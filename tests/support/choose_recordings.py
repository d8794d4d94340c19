"""Keeps, of many saved fights, a few that exercise every rule and notice its dropping.

Each is named after the rule that it is kept for, and has its digest beside it.
`make recordings` runs this.
"""

import sys
from pathlib import Path

from vambrace import Recording
from vambrace.replays.digest import digest_beside
from vambrace.replays.regression.mutation import Mutation, try_mutation
from vambrace.replays.regression.usage import usage_of
from vambrace.rules.loading.library import known_rules

MOST_TRIED = 60


def choose(files):
    sizes = {str(file): file.stat().st_size for file in files}
    usages = [usage for file in files if not (usage := usage_of(Recording.load(file))).differs]
    fights = {rule: [each for each in usages if rule in each.exercised] for rule in known_rules()}
    kept, seen = {}, set()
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
    chosen = choose(sorted(source.glob("*.replay")))
    suite.mkdir(exist_ok=True)
    for old in [*suite.glob("*.replay"), *suite.glob("*.digest")]:
        old.unlink()
    for file, rule in chosen.items():
        (suite / f"{rule}.replay").write_bytes(Path(file).read_bytes())
    for file in suite.rglob("*.replay"):
        digest_beside(file).write_bytes(Recording.load(file).digest().encode())
    print(f"Kept {len(chosen)} recordings in {suite}")
