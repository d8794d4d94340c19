"""The commands that the declared usages admit, for the actor of a sparring fight."""

from collections.abc import Iterator
from itertools import islice, product
from typing import Any

from msgspec.structs import replace

from vambrace.components.commands import Activate, Attack, Delay, EndTurn, FullAttack, Move
from vambrace.components.creature import LIMB, Body, Limb
from vambrace.components.grid.place import Position
from vambrace.ecs.catalog import required_fields
from vambrace.ecs.commands import Action
from vambrace.ecs.dispatch.handlers import is_met
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.ecs.dispatch.marks import combined
from vambrace.ecs.prompts import Choice
from vambrace.ecs.world import Entity
from vambrace.rules.core.movement.charge import Charge
from vambrace.rules.core.turns.ready import HoldAction
from vambrace.systems.attack.hooks import AIMING, ATTACK_OPTION
from vambrace.systems.attack.planning import is_ranged
from vambrace.systems.usage import MAX_AMOUNT, Usage, open_usages, rule_of, usages_of

Options = dict[str, Choice]
MOST_CHOICES = 12
_UNDECLARED_AMOUNTS = (1, 2, 5)
_NOT_PLAYS = (Activate, Attack, Charge, Delay, EndTurn, FullAttack, HoldAction, Move)
"""Attacks are tried weapon by weapon. The rest are chosen with the map in view."""


def attack_options(actor: Entity, foe: Entity, weapon: Entity, *traits: str) -> Iterator[Options]:
    """Each option that suits the weapon, at a few of its amounts."""
    manner = "ranged" if is_ranged(actor, weapon, foe[Position]) else "melee"
    marks = combined(weapon.marks, "attack", manner, *traits)
    for name, handler in actor.fight.tables[ATTACK_OPTION].entries.items():
        for usage in open_usages(actor, handler):
            if is_met(usage.when, marks) and usage.admits(actor, foe):
                values: list[Any] = usage.values(actor)[name] if usage.choices else [True]
                if usage.amount:
                    values = _amounts(usage.amount(rule_of(handler), actor, weapon))
                yield from ({name: value} for value in values[:MOST_CHOICES])


def aiming_options(actor: Entity, foe: Entity, weapon: Entity) -> list[Options]:
    """Those that only an aimed attack can take."""
    usual = list(attack_options(actor, foe, weapon))
    return [each for each in attack_options(actor, foe, weapon, "aimed") if each not in usual]


def _amounts(most: int) -> list[int]:
    if most >= MAX_AMOUNT:
        return list(_UNDECLARED_AMOUNTS)
    return sorted({-(-most * quarters // 4) for quarters in (1, 2, 3, 4)} - {0})


def aims(foe: Entity) -> list[str]:
    """One part of each kind."""
    if not AIMING.has_owner(foe.fight):
        return []
    limbs = foe.owned(LIMB)
    return list({limbs[name][Limb].kind: name for name in reversed(foe[Body].parts)}.values())


def actions_on(actor: Entity, foe: Entity) -> Iterator[Action]:
    """All but its attacks and features that it could do to the foe."""
    for kind, usage in _usages(actor):
        if usage.targets in ("anyone", "others", "foes") and usage.admits(actor, foe):
            yield from _filled(kind, usage, actor, target=foe.name)


def preparations(actor: Entity, foe: Entity) -> Iterator[Action]:
    """What it could do before an attack."""
    for kind, usage in _usages(actor):
        if usage.targets == "nobody":
            yield from _filled(kind, usage, actor)
    yield from actions_on(actor, foe)


def other_attacks(attack: Attack, actor: Entity) -> Iterator[Action]:
    """The same attack as each other kind of command that a rule derives from `attack`."""
    for kind, usages in usages_of(actor, COMMAND).items():
        if usages and issubclass(kind, Attack) and kind is not Attack:
            yield kind(attack.actor, attack.target, attack.weapon, options=attack.options)


def with_options(command: Attack | FullAttack, options: Options) -> Attack | FullAttack:
    given = command.options if isinstance(command.options, dict) else {}
    return replace(command, options={**given, **options})


def _usages(actor: Entity) -> Iterator[tuple[type[Action], Usage]]:
    for kind, handler in actor.fight.tables[COMMAND].entries.items():
        if issubclass(kind, Action) and kind.needs_turn and not issubclass(kind, _NOT_PLAYS):
            yield from ((kind, usage) for usage in open_usages(actor, handler))


def _filled(kind: type[Action], usage: Usage, actor: Entity, **given: str) -> Iterator[Action]:
    fields: dict[str, list[Any]] = usage.values(actor)
    if {"actor", *given, *fields}.issuperset(required_fields(kind)):
        for values in islice(product(*fields.values()), MOST_CHOICES):
            yield kind(**{"actor": actor.name, **given, **dict(zip(fields, values, strict=True))})
