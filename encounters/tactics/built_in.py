"""The built-in tactics: each combatant plays its style, for the most that it expects to gain.

They use only what the combatant's side knows, and never roll.
"""

from collections.abc import Callable, Iterator
from functools import cache

from vambrace.components.commands import EndFight, EndTurn
from vambrace.components.conditions import CANNOT_ACT
from vambrace.components.creature import COMBATANT
from vambrace.components.tactics import StatedTactics
from vambrace.components.turns import LastHarm, Turn
from vambrace.ecs.commands import Command
from vambrace.ecs.fight import Fight
from vambrace.ecs.prompts import Choice, Question
from vambrace.ecs.world import Entity
from vambrace.encounters.tactics.mindless import mindless_turn
from vambrace.encounters.tactics.morale import morale_commands
from vambrace.encounters.tactics.styles import is_mindless
from vambrace.systems.advice import ANSWER_TACTICS, Decision

STALEMATE_ROUNDS = 50
MAX_ROUNDS = 1000


@cache
def _default_turn() -> Callable[[Entity, Turn], Iterator[Command]]:
    """Loaded on first use, so that a host who plays every turn itself does not wait for it."""
    from vambrace.encounters.tactics.turn.default import default_turn

    return default_turn


class Tactics:
    """Subclass this and pass it to `Encounter.auto` to play the combatants your own way."""

    def commands(self, fight: Fight) -> Iterator[Command]:
        """What to do now, the best first. The first legal command is sent."""
        turn = fight.scene[Turn]
        actor = fight.scene.owned(COMBATANT)[turn.actor]
        quiet_rounds = turn.round - fight.scene[LastHarm].round
        if quiet_rounds > STALEMATE_ROUNDS or turn.round > MAX_ROUNDS:
            yield EndFight("stalemate")
        if StatedTactics in actor:
            yield from morale_commands(actor, turn)
        if CANNOT_ACT not in actor.marks:
            play = mindless_turn if is_mindless(actor) else _default_turn()
            yield from play(actor, turn)
        yield EndTurn(actor.name)

    def answer(self, fight: Fight, question: Question) -> Choice:
        everyone = fight.scene.owned(COMBATANT)
        chooser = everyone.get(question.combatant or "", fight.scene)
        subject = everyone.get(question.subject or "", chooser)
        decision = Decision(fight, chooser, subject, frozenset({question.kind}), question)
        advice = (each for each in ANSWER_TACTICS.answers(decision) if each in question.options)
        return next(advice, question.default)
