"""What the default tactics ever choose in the shipped examples: `python benchmarks/choices.py`.

It rewrites the tables of docs/design/tactics-choices.md. Why a thing is never chosen is in
choices.toml.
"""

import sys
import tomllib
from collections import defaultdict
from pathlib import Path
from typing import get_args

from vambrace import GM, Encounter, load_scenario
from vambrace.ecs.catalog import tag_of
from vambrace.ecs.commands import Action
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.encounters.scenario.loading import examples
from vambrace.formats.wire import to_wire
from vambrace.rules.core.maneuvers.effects import Kind
from vambrace.rules.features.rule import borne_by
from vambrace.rules.loading.library import known_rules
from vambrace.systems.attack.hooks import ATTACK_OPTION
from vambrace.systems.engine import BUILT_IN
from vambrace.systems.lookup import combatants
from vambrace.systems.movement.hooks import GAIT

HERE = Path(__file__).parent
PAGE = HERE.parent / "docs/design/tactics-choices.md"
FIGHTS, FIGHTS_LISTED = 30, 1
"""Of each example. Listing the options is slow, so only the first few fights do."""

GROUPS = ("Actions", "Maneuvers", "Attack options", "Gaits", "Features")
ACTIONS, MANEUVERS, OPTIONS, GAITS, FEATURES = GROUPS


def declared_by(rules):
    for rule in rules:
        for _, (hook, _, _, entry) in rule.bindings():
            if hook is COMMAND and issubclass(entry, Action):
                yield ACTIONS, tag_of(entry)
                if tag_of(entry) == "maneuver":
                    yield from ((MANEUVERS, kind) for kind in get_args(Kind))
            elif hook in (ATTACK_OPTION, GAIT):
                yield GAITS if hook is GAIT else OPTIONS, entry


def all_declared(rules):
    return {*declared_by([*BUILT_IN, *rules]), (OPTIONS, "aim")}


def named_in(command):
    yield ACTIONS, command["do"]
    if command["do"] == "maneuver":
        yield MANEUVERS, command["kind"]
    if command["do"] != "check":
        yield from ((OPTIONS, name) for name in command.get("options") or ())
    if command.get("aim"):
        yield OPTIONS, "aim"
    for group, key in ((GAITS, "gait"), (FEATURES, "feature")):
        if command.get(key):
            yield group, command[key]


def play(name, chosen, legal, in_play):
    scenario = load_scenario(name)
    for seed in range(FIGHTS):
        fight = Encounter(scenario, seed)
        for each in combatants(fight.runner.fight):
            in_play |= {(FEATURES, it.name) for it in borne_by(each) if it.definition.action}
        while not fight.over:
            if seed < FIGHTS_LISTED and not fight.pending:
                options = fight.options(fight.view(GM)["turn"], by=GM)
                legal.update(each for option in options for each in named_in(option))
            for each in named_in(to_wire(fight.auto().command)):
                chosen[each].add(name)
    in_play.update(declared_by(fight.runner.fight.rulebook.rules))


def main():
    chosen, legal, in_play = defaultdict(set), set(), set()
    for name in examples():
        play(name, chosen, legal, in_play)
    written = tomllib.loads((HERE / "choices.toml").read_text(encoding="utf-8"))
    reasons = {
        (group, name): why
        for group, table in written.items()
        for why, names in table.items()
        for name in names.split()
    }
    everything = sorted(all_declared(known_rules().values()) | in_play)
    lines, unexplained = [], []
    for group in GROUPS:
        lines += ["", f"## {group}", "", "| Name | Chosen in | Or why not |", "|---|---|---|"]
        for thing in (each for each in everything if each[0] == group):
            where, why = sorted(chosen.get(thing, ())), ""
            if not where:
                why = reasons.get(thing, "")
                if thing not in in_play:
                    why = why or "No example plays its rule."
                elif not why:
                    unexplained.append(f"{thing}, {'' if thing in legal else 'never '}legal")
            shown = "all" if len(where) == len(examples()) else ", ".join(where)
            lines.append(f"| `{thing[1]}` | {shown} | {why} |")
    opening = PAGE.read_text(encoding="utf-8").partition("\n## ")[0]
    PAGE.write_text(opening + "\n".join(lines) + "\n", encoding="utf-8")
    if unexplained:
        sys.exit("\n".join(["Never chosen, and with no reason in choices.toml:", *unexplained]))


if __name__ == "__main__":
    main()
