"""The built-in tactics: close with the nearest known foe and attack it.

They use only what the combatant's side knows, and never roll.
"""

from collections.abc import Iterator

from vambrace.components.commands import Attack, EndFight, EndTurn, FullAttack
from vambrace.components.conditions import CANNOT_ACT
from vambrace.components.creature import COMBATANT
from vambrace.components.gear import Weapon
from vambrace.components.grid.geometry import span
from vambrace.components.grid.place import Position
from vambrace.components.grid.unmapped import has_map
from vambrace.components.turns import LastHarm, Turn
from vambrace.ecs.commands import Command
from vambrace.ecs.dispatch.marks import combined
from vambrace.ecs.fight import Fight
from vambrace.ecs.prompts import Choice, Question
from vambrace.ecs.world import Entity
from vambrace.encounters.tactics.approach import close_in
from vambrace.encounters.tactics.features import use_features
from vambrace.encounters.tactics.foes import nearest_foes
from vambrace.encounters.tactics.mindless import mindless_turn
from vambrace.encounters.tactics.styles import is_mindless
from vambrace.systems.advice import (
    ANSWER_TACTICS,
    APPROACH_TACTICS,
    ATTACK_TACTICS,
    FOLLOW_UP_TACTICS,
    TACTICS,
    Decision,
    Opening,
)
from vambrace.systems.hands import ready_weapons
from vambrace.systems.movement.space import reach_of

STALEMATE_ROUNDS = 50
MAX_ROUNDS = 1000


class Tactics:
    """Subclass this and pass it to `Encounter.auto` to play the combatants your own way."""

    def commands(self, fight: Fight) -> Iterator[Command]:
        """What to do now, the best first. The first legal command is sent."""
        turn = fight.scene[Turn]
        actor = fight.scene.owned(COMBATANT)[turn.actor]
        quiet_rounds = turn.round - fight.scene[LastHarm].round
        if quiet_rounds > STALEMATE_ROUNDS or turn.round > MAX_ROUNDS:
            yield EndFight("stalemate")
        if CANNOT_ACT in actor.marks:
            pass
        elif is_mindless(actor):
            yield from mindless_turn(actor, turn)
        else:
            if turn.attacks and FOLLOW_UP_TACTICS.concerns(actor):
                yield from _follow_up(actor)
            if turn.standard or (turn.move and not turn.attacks):
                yield from TACTICS.answers(actor)
            if "activate" in fight.rulebook.commands:
                yield from use_features(actor)
            if turn.standard:
                yield from _engage(actor, turn)
        yield EndTurn(actor.name)

    def answer(self, fight: Fight, question: Question) -> Choice:
        everyone = fight.scene.owned(COMBATANT)
        chooser = everyone.get(question.combatant or "", fight.scene)
        subject = everyone.get(question.subject or "", chooser)
        decision = Decision(fight, chooser, subject, frozenset({question.kind}), question)
        advice = (each for each in ANSWER_TACTICS.answers(decision) if each in question.options)
        return next(advice, question.default)


def _opening(actor: Entity, foe: Entity, weapon: Entity) -> Opening:
    traits = combined(weapon.marks, "ranged") if weapon[Weapon].ranged else weapon.marks
    return Opening(actor.fight, actor, foe, traits, weapon)


def _follow_up(actor: Entity) -> Iterator[Command]:
    for weapon in ready_weapons(actor)[:1]:
        for foe in nearest_foes(actor):
            opening = _opening(actor, foe, weapon)
            yield from FOLLOW_UP_TACTICS.answers(opening)


def _engage(actor: Entity, turn: Turn) -> Iterator[Command]:
    foes, position = nearest_foes(actor), actor[Position]
    last, mapped = not FOLLOW_UP_TACTICS.concerns(actor), has_map(actor.fight)
    for weapon in ready_weapons(actor) if foes else ():
        profile = weapon[Weapon]
        # A shooter closes to two increments if it has a move to spare, but shoots from afar too.
        reach = 2 * profile.range if profile.ranged else reach_of(actor, weapon)
        for foe in foes:
            is_near = not mapped or span(position, foe[Position]) <= reach
            if is_near or (profile.ranged and turn.acted):
                opening = _opening(actor, foe, weapon)
                yield from ATTACK_TACTICS.answers(opening)
                if not last:
                    yield FullAttack(actor.name, foe.name, weapon.name)
                yield Attack(actor.name, foe.name, weapon.name, end_turn=last)
        if not mapped:
            continue
        for foe in foes:
            opening = _opening(actor, foe, weapon)
            yield from APPROACH_TACTICS.answers(opening)
        yield from close_in(actor, foes, reach)
        for foe in foes if profile.range else ():
            yield Attack(actor.name, foe.name, weapon.name, end_turn=last)
