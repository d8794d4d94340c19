"""Spending the actions of a turn."""

from typing import Any

from msgspec.structs import replace

from vambrace.components.conditions import ONE_ACTION
from vambrace.components.turns import Cost, Outcome, Resting, Turn
from vambrace.ecs.errors import Rejected
from vambrace.ecs.world import Entity
from vambrace.systems.healing.rest import break_rest
from vambrace.systems.initiative.hooks import ACTION_TAKEN, EXERTED, TURN_BUDGET, Exertion


def turn_of(creature: Entity) -> Turn | None:
    """The turn in progress, if it is this creature's."""
    turn = creature.fight.scene.get(Turn)
    return turn if turn and turn.actor == creature.name else None


def fresh_turn(creature: Entity, number: int, index: int) -> Turn:
    budget = TURN_BUDGET.run(creature)
    single = budget.single or ONE_ACTION in creature.marks
    return Turn(number, index, creature.name, budget.standard, budget.move, budget.swift, single)


def after_spending(turn: Turn, cost: Cost) -> Turn | None:
    """What is left of `turn` after an action, or None if it cannot be afforded."""
    if cost == "free":
        return turn
    standard, move, swift = turn.standard, turn.move, turn.swift
    if cost == "full":
        if turn.acted or turn.single or not standard:
            return None
        standard = move = swift = 0
    elif cost == "swift" and swift:
        return replace(turn, swift=swift - 1, acted=True)
    elif cost != "standard" and move:
        move -= 1
    elif standard:
        standard -= 1
    else:
        return None
    if turn.single:
        standard = move = 0
    return replace(turn, standard=standard, move=move, swift=swift, acted=True, feet=0)


def can_afford(creature: Entity, cost: Cost) -> bool:
    """Whether it is the creature's turn, and the turn has this action left."""
    turn = turn_of(creature)
    return turn is not None and after_spending(turn, cost) is not None


def is_restricted(creature: Entity) -> bool:
    """Whether this is its turn, and brings one standard or move action only."""
    turn = turn_of(creature)
    return turn is not None and turn.single


def spend(creature: Entity, cost: Cost, **changes: Any) -> None:
    """Pay for an action, or reject the command. `changes` are made to the turn as well."""
    turn = turn_of(creature)
    left = after_spending(turn, cost) if turn else None
    if left is None:
        kind = "full-round" if cost == "full" else cost
        raise Rejected(
            "no-action", "{creature} has no {kind} action left", creature=creature, kind=kind
        )
    creature.fight.scene.set(replace(left, **changes) if changes else left)
    if Resting in creature.marks:
        break_rest(creature)
    ACTION_TAKEN.fire(creature)
    if cost in ("standard", "full") and EXERTED.is_heard(creature):
        creature.fight.defer(Exertion(creature))


def require_peace(creature: Entity) -> None:
    """Reject the command unless the fight is over."""
    if Outcome not in creature.fight.scene:
        creature.fight.reject("in-combat", "that cannot be done during a fight")
