"""What a command takes of the turn in a sparring fight, and the play that an estimate makes."""

from vambrace.components.commands import FullAttack
from vambrace.components.conditions import CRAWLS, IMMOBILE, Conditions
from vambrace.components.creature import Hands
from vambrace.components.grid.place import Position
from vambrace.components.turns import Turn
from vambrace.ecs.commands import Action
from vambrace.ecs.world import Entity
from vambrace.encounters.tactics.gains.estimates import Estimate, Glance
from vambrace.encounters.tactics.gains.play import Cost, Play, Preparation
from vambrace.encounters.tactics.gains.sparring import ACTOR, Sparring
from vambrace.systems.attack.full_attack import plan_routine
from vambrace.systems.attack.planning import is_ranged

_LUCKY = 0.9


def cost_of(sparring: Sparring, command: Action) -> Cost | None:
    """None if it is not legal."""
    scene = sparring.fight.scene
    turn = scene[Turn]
    with sparring.supposing():
        return _between(turn, scene[Turn]) if sparring.accepts(command) else None


def preparation(sparring: Sparring, command: Action) -> Preparation | None:
    """None unless it is legal, and the actor could tell afterwards that it has been done."""
    actor, scene = sparring.actor, sparring.fight.scene
    marks, hands, turn = actor.marks, actor[Hands], scene[Turn]
    sparring.dice.start(None, luck=_LUCKY)
    with sparring.supposing():
        if not sparring.accepts(command) or actor[Hands] != hands:
            return None
        gained, cost = frozenset(actor.marks - marks - {Conditions}), _between(turn, scene[Turn])
        # Whether to give up moving is for the turn to say, which has the map in view.
        if not gained.isdisjoint((CRAWLS, IMMOBILE)):
            return None
        if gained or (any(cost) and sparring.can_attack):
            return Preparation(gained, cost, not sparring.can_attack)
        return None


def play_of(sparring: Sparring, estimate: Estimate, weapon: Entity | None) -> Play:
    glance = estimate.glance
    prepared = preparation(sparring, glance.first) if glance.first else None
    return Play(
        glance.command,
        estimate.gain,
        prepared.cost if prepared and prepared.takes_a_turn else _cost(sparring, glance),
        weapon.name if weapon else None,
        glance.first,
        weapon is not None and is_ranged(sparring.actor, weapon, sparring.foe[Position]),
        glance.moves,
        glance.chance,
        estimate.loss,
        frozenset() if weapon else glance.inflicts,
        prepared,
        glance.shots,
    )


def _cost(sparring: Sparring, glance: Glance) -> Cost:
    command, turn = glance.command, sparring.fight.scene[Turn]
    # A full attack that drops its foe at once seems to take less.
    if isinstance(command, FullAttack) and plan_routine(sparring.actor, command).full_round:
        return Cost(1, 1)
    return _between(turn, glance.left)


def _between(turn: Turn, left: Turn) -> Cost:
    if left.actor != ACTOR:
        return Cost(turn.standard, turn.move)
    standard, move = max(0, turn.standard - left.standard), max(0, turn.move - left.move)
    return Cost(standard, move, 0 if standard and move else max(0, turn.swift - left.swift))
