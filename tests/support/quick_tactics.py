"""Tactics for a test that needs some fight, and is not about how well it is played.

The default tactics spar with each new sheet, which costs far more than the fight itself.
"""

from hypothesis import example, given
from hypothesis.strategies import integers, just

from vambrace import Tactics
from vambrace.components.commands import EndFight, EndTurn
from vambrace.components.conditions import CANNOT_ACT
from vambrace.components.creature import COMBATANT
from vambrace.components.turns import LastHarm, Turn
from vambrace.encounters.tactics.built_in import STALEMATE_ROUNDS
from vambrace.encounters.tactics.mindless import mindless_turn


class Mindless(Tactics):
    """Plays everyone as `mindless`, whatever their sheets say."""

    def commands(self, fight):
        turn = fight.scene[Turn]
        actor = fight.scene.owned(COMBATANT)[turn.actor]
        if turn.round - fight.scene[LastHarm].round > STALEMATE_ROUNDS:
            yield EndFight("stalemate")
        if CANNOT_ACT not in actor.marks:
            yield from mindless_turn(actor, turn)
        yield EndTurn(actor.name)


DEFAULT, MINDLESS = Tactics(), Mindless()


def any_seed_and_tactics(test):
    """Each drawn seed is played mindlessly, and one more by the default tactics."""
    drawn = given(seed=integers(0, 2**32), tactics=just(MINDLESS))
    return example(seed=1, tactics=DEFAULT)(drawn(test))
