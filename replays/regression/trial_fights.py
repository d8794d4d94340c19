"""The fights that a search plays: by the tactics, or with commands drawn at random."""

from collections.abc import Collection, Iterable
from random import Random
from typing import Any

from vambrace.components.commands import Answer, StartFight
from vambrace.components.turns import Turn
from vambrace.ecs.catalog import tag_of
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.ecs.errors import Rejected
from vambrace.encounters.encounter import Encounter
from vambrace.encounters.scenario.loading import Scenario
from vambrace.encounters.views.visibility import GM, Wire

MOST_STEPS = 200
MOST_RANDOM_STEPS = 80
RANDOM_EVERY = 4
"""Listing the options makes a random fight several times as slow, so there are fewer."""
LEFT_TO_TACTICS = 0.4
"""The share of a random fight's commands that are the tactics', so that it comes to blows."""
AIMED = 0.3
FAVOUR = 8


def is_random(number: int) -> bool:
    return number % RANDOM_EVERY == 0


def trial_fight(scenario: Scenario, number: int, rules: Collection[str] = ()) -> Encounter:
    """Always the same fight for one `number`. A random one favours what `rules` offer."""
    fight, random = Encounter(scenario, f"find/{number}"), Random(number)
    favoured = {
        tag_of(handler.entry) if hook is COMMAND else handler.entry
        for hook, table in fight.runner.rulebook.tables.items()
        for handler in table.handlers
        if handler.rule in rules and handler.entry is not None
    }
    if not (fight.fighting or fight.over):
        fight.submit(StartFight(), by=GM)
    for _ in range(MOST_RANDOM_STEPS if is_random(number) else MOST_STEPS):
        if not (fight.fighting or fight.pending):
            break
        drawn = is_random(number) and random.random() > LEFT_TO_TACTICS
        if not (drawn and _send_drawn(fight, random, favoured)):
            fight.auto()
    return fight


def _send_drawn(fight: Encounter, random: Random, favoured: Collection[object]) -> bool:
    """Whether the command that was drawn is accepted: an aim may not go with the rest of it."""
    command: Answer | Wire
    if fight.pending:
        if not fight.pending.options:
            return False
        command = Answer(random.choice(fight.pending.options))
    elif options := fight.options(fight.runner.fight.scene[Turn].actor, by=GM):
        command = _drawn(map(dict, options), random, favoured)
    else:
        return False
    try:
        fight.submit(command, by=GM)
    except Rejected:
        return False
    return True


def _drawn(options: Iterable[dict[str, Any]], random: Random, favoured: Collection[object]) -> Wire:
    """First a kind and then one of that kind, or else nearly all would be moves."""
    kinds: dict[tuple[str, ...], list[Wire]] = {}
    for option in options:
        kind = (option["do"], option.get("gait", ""), *option.get("options", ()))
        kinds.setdefault(kind, []).append(option)
    weights = [FAVOUR if any(name in favoured for name in kind) else 1 for kind in kinds]
    command = random.choice(random.choices(list(kinds.values()), weights)[0])
    if (aims := command.pop("info").get("aims")) and random.random() < AIMED:
        command["aim"] = random.choice(aims)
    return command
