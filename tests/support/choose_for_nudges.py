"""Adds to the suite's `nudges` folder the saved fights that notice what the suite misses.

What is there stays, whatever it came from. One that differs is recorded again, or else removed.
`make recordings` runs this.
"""

import sys
from contextlib import suppress
from functools import lru_cache
from itertools import product
from pathlib import Path

from vambrace import BadInput, Recording
from vambrace.regression.check import check_file
from vambrace.replays.digest import digest_beside
from vambrace.replays.regression.check import check_recording
from vambrace.replays.regression.mutation import Mutation, is_likely, plan, try_mutation
from vambrace.replays.regression.search import SoughtMutation, add_all
from vambrace.replays.regression.usage import usage_of
from vambrace.rules.loading.ruleset import RuleChoice

MOST_TRIED = 80
MOST_ALTERED = 3
ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
HARDY = {"health": 1000, "hit_points": 1000}
SHEETS = [
    {"speed": "1000 ft"},
    {"abilities.str": 200},
    {"abilities.dex": 200},
    {"level": 100},
    HARDY,
    {"abilities.str": 190, "abilities.dex": 190, **HARDY},
    {f"abilities.{name}": 15 for name in ABILITIES},
    {"feats": ["stability"]},
]
ALTERED = [
    *({f"combatants.*.{key}": value for key, value in sheet.items()} for sheet in SHEETS),
    {"weapons.*.damage": "1d6+200"},
    {"armor.*.dr": 100},
    {"armor.*.dr": 100, "weapons.*.damage": "1d6+200"},
]

load = lru_cache(maxsize=1024)(Recording.load)


def usages_of(files):
    return [usage for file in sorted(files) if not (usage := usage_of(load(file))).differs]


def refresh(folder):
    for file in folder.glob("*.replay"):
        checked = check_file(file, update=True)
        if checked.kept:
            Path(checked.kept).unlink()
        if checked.verdict in ("cannot-continue", "unreadable"):
            print(f"Removed {file}: {checked.stopped}", file=sys.stderr)
            file.unlink()
            digest_beside(file).unlink(missing_ok=True)


def noticer(mutation, usages):
    tried = try_mutation(mutation, (load(each.file) for each in usages))
    return next((each for each in usages if tried and each.file == tried.noticed_by), None)


def likely(mutation, usages):
    able = [each for each in usages if is_likely(mutation, each)]
    return sorted(able, key=lambda each: mutation.rule not in each.named)


def choose(fights, kept, done):
    """Yields a name and a fight for each miss. A fight may bring new features to be mutated."""
    while planned := [each for each in targets(kept) if each not in done]:
        wanted = set(planned)
        # The fights that rare values need cover many of the common ones on the way.
        for target in sorted(planned, key=lambda it: len(likely(Mutation(*it), fights))):
            mutation = Mutation(*target)
            if not noticer(mutation, likely(mutation, kept)):
                able = likely(mutation, fights)
                able.sort(key=lambda each: (mutation.rule not in each.named, -worth(each, wanted)))
                if found := noticer(mutation, able[:MOST_TRIED]):
                    kept.append(found)
                    yield SoughtMutation(mutation).name, load(found.file)
                elif altered := altered_noticer(mutation, able or fights):
                    yield SoughtMutation(mutation).name, altered
            done.add(target)
            wanted.remove(target)


def altered_noticer(mutation, fights):
    """A fight played again with other sheets: one percent more shows only in large numbers."""
    sought = SoughtMutation(mutation)
    named = [each for each in fights if mutation.rule in each.named]
    usages = (likely(mutation, fights) or named)[:MOST_ALTERED]
    for usage, settings in product(usages if mutation.parameter else (), ALTERED):
        with suppress(BadInput):
            _, fight = check_recording(load(usage.file), [RuleChoice(set=settings)], to_save=True)
            altered = Recording.from_bytes(Recording.of(fight).to_bytes())
            if sought.is_noticed_by(altered) and not usage_of(altered).differs:
                return altered
    return None


def targets(usages):
    """The drops of rules in Python are `choose_recordings.py`'s."""
    rules = sorted({rule for each in usages for rule in each.on})
    planned = plan(rules, usages, nudges=True, asked=False)
    return [each for each in planned if each[1] or each[0].startswith("features.")]


def worth(usage, wanted):
    return (1 + len(usage.read & wanted)) / Path(usage.file).stat().st_size


if __name__ == "__main__":
    source, suite = map(Path, sys.argv[1:])
    refresh(suite / "nudges")
    fights, kept = usages_of(source.glob("*.replay")), usages_of(suite.rglob("*.replay"))
    added = add_all(suite / "nudges", dict(choose(fights, kept, set())))
    print(f"Added {len(added)} recordings to {suite / 'nudges'}")
