"""The commands that a combatant may send now, each with the `info` that a button needs."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import product
from math import prod
from operator import itemgetter
from typing import Any

from vambrace.components.commands import Attack, Move, RollCheck
from vambrace.components.creature import Creature
from vambrace.components.grid.sight import unseen_by
from vambrace.components.grid.unmapped import has_map
from vambrace.components.turns import Peace
from vambrace.ecs.catalog import required_fields
from vambrace.ecs.commands import Action
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.ecs.world import Entity
from vambrace.encounters.options.attacks import Attacks
from vambrace.encounters.options.destinations import moves
from vambrace.encounters.options.forecasts import Forecaster
from vambrace.encounters.options.nearest import nearest
from vambrace.encounters.options.rehearsal import Offer, Rehearsal, Verdict
from vambrace.encounters.options.squares import on_a_square
from vambrace.encounters.options.unmapped import facts_that_bear, moves_by_distance
from vambrace.encounters.play.runner import Runner
from vambrace.encounters.views.visibility import GM, Viewer, Wire
from vambrace.formats.wire import to_json_ready
from vambrace.systems.advice import OPTIONS
from vambrace.systems.initiative.budget import turn_of
from vambrace.systems.initiative.peace import free_turn
from vambrace.systems.lookup import combatants, knows_of
from vambrace.systems.usage import Usage, open_usages


@contextmanager
def as_offered(actor: Entity, by: Viewer) -> Iterator[bool]:
    """The fight in which `by` weighs the actor's commands. It yields whether they cost nothing."""
    fight, is_free = actor.fight, Peace in actor.fight.scene
    if is_free:
        fight.scene.set(free_turn(actor))
        # Committed, since each rehearsal rolls the journal back.
        lent = fight.world.commit()
    fight.overlooked = () if by is GM else frozenset(unseen_by(fight, actor[Creature].side))
    try:
        yield is_free
    finally:
        fight.overlooked, fight.by_gm = (), True
        if is_free:
            fight.world.revert(lent)
            fight.world.commit()


def options_of(runner: Runner, actor: Entity, by: Viewer) -> list[Wire]:
    with as_offered(actor, by) as is_free:
        found = list(_offers(Rehearsal(runner, actor, by)))
    for offered, told in () if has_map(actor.fight) else found:
        if facts := facts_that_bear(actor, offered, told):
            told["states"] = facts
    commands, infos = to_json_ready(list(zip(*found, strict=True))) or ((), ())
    for command, info in zip(commands, infos, strict=True):
        command["info"] = info | {"cost": {}} if is_free else info
    return list(commands)


def _offers(rehearsal: Rehearsal) -> Iterator[Offer]:
    actor = rehearsal.actor
    known = [each for each in combatants(actor.fight) if knows_of(actor, each)]
    forecaster = Forecaster(rehearsal)
    attacks = Attacks(rehearsal, forecaster, known)
    usages = _open_actions(rehearsal)
    listed: dict[type, list[Action]] = {}
    for kind, ways in usages.items():
        for usage in ways:
            if issubclass(kind, Attack):
                yield from attacks.offers(kind, usage)
            elif kind not in (Move, RollCheck):
                for command, info in _confirmed(kind, usage, forecaster, known):
                    listed.setdefault(kind, []).append(command)
                    yield command, info
    for command in list(OPTIONS.answers(actor)):
        kind = type(command)
        on_square = isinstance(command, Attack) and command.target is None
        is_new = usages.get(kind) and not on_square and command not in listed.get(kind, ())
        if is_new and isinstance(verdict := forecaster.describe(command, usages[kind][0]), dict):
            yield command, verdict
    for usage in usages.get(Move, ()):
        yield from (moves if has_map(actor.fight) else moves_by_distance)(rehearsal, usage)


def _open_actions(rehearsal: Rehearsal) -> dict[type[Action], list[Usage]]:
    actor = rehearsal.actor
    own_turn = turn_of(actor) is not None
    with rehearsal.runner.supposing(rehearsal.by) as fight:
        return {
            kind: open_usages(actor, handler)
            for kind, handler in fight.tables[COMMAND].entries.items()
            if issubclass(kind, Action) and (own_turn or not kind.needs_turn)
        }


def _confirmed(
    kind: type[Action], usage: Usage, forecaster: Forecaster, known: list[Entity]
) -> Iterator[Offer]:
    """All that a usage admits. If it leaves a required field open, `OPTIONS` has to fill that."""
    actor = forecaster.actor
    fields: dict[str, list[Any]] = {"actor": [actor.name]}
    choices = usage.values(actor) if usage.choices else {}
    if usage.targets not in ("nobody", "square"):
        targets = [each for each in known if usage.admits(actor, each)]
        kept = nearest(actor, targets, prod(map(len, choices.values())))
        fields["target"] = [each.name for each in kept]
    fields |= choices
    if usage.least and not (has_map(actor.fight) or kind.travels):
        fields["distance"] = [usage.least]
    filled = (*fields, "at") if usage.targets == "square" and has_map(actor.fight) else fields
    if not all(fields.values()) or set(required_fields(kind)).difference(filled):
        return
    # A host's veto may tell apart what the usage declares to be alike.
    alike = () if actor.fight.rulebook.has_plugins else usage.alike
    deciding = itemgetter(*(field for field in fields if field not in alike))
    verdicts: dict[object, Verdict] = {}
    for values in product(*fields.values()):
        given = dict(zip(fields, values, strict=True))
        if usage.targets == "square":
            yield from on_a_square(partial(kind, **given), usage, forecaster, known)
            continue
        command = kind(**given)
        if not alike:
            verdict = forecaster.describe(command, usage)
        elif (key := deciding(given)) in verdicts:
            verdict = verdicts[key]
        else:
            verdict = verdicts[key] = forecaster.describe(command, usage)
        if isinstance(verdict, dict):
            yield command, verdict.copy() if alike else verdict
