"""The results of sparring, kept for the process. Each follows from its arguments alone."""

from functools import lru_cache
from typing import NamedTuple

from vambrace.components.conditions import Conditions
from vambrace.components.gear import WEAPON, Ammunition
from vambrace.ecs.dispatch.rule import Rulebook
from vambrace.encounters.tactics.gains.costs import cost_of
from vambrace.encounters.tactics.gains.likeness import Likeness
from vambrace.encounters.tactics.gains.play import Cost
from vambrace.encounters.tactics.gains.search import Findings, Search
from vambrace.encounters.tactics.gains.sparring import ACTOR, Grip, Sparring
from vambrace.rules.core.firearms.ammunition import Reload
from vambrace.rules.core.gear.weapon_handling import Draw

MOST_KEPT = 4096
_APART = 60


class Fighter(NamedTuple):
    likeness: Likeness
    grip: Grip
    conditions: Conditions | None = None


class Match(NamedTuple):
    rulebook: Rulebook
    actor: Fighter
    foe: Fighter
    feet: int
    helpers: int = 0

    def begin(self) -> Sparring:
        actor, foe = self.actor, self.foe
        sparring = Sparring(self.rulebook, actor.likeness, actor.grip, foe.likeness, foe.grip)
        sparring.stand_apart(self.feet)
        sparring.helpers = self.helpers
        for creature, fighter in ((sparring.actor, actor), (sparring.foe, foe)):
            if fighter.conditions:
                creature.set(fighter.conditions)
        return sparring


@lru_cache(MOST_KEPT)
def other_actions(match: Match, to_beat: float) -> Findings:
    return Search(match.begin()).actions(to_beat)


@lru_cache(MOST_KEPT)
def cost_to_draw(rulebook: Rulebook, actor: Fighter, weapon: str, hands: int) -> Cost | None:
    """None if it cannot be drawn."""
    sparring = Match(rulebook, actor, actor, _APART).begin()
    return cost_of(sparring, Draw(ACTOR, weapon, hands))


@lru_cache(MOST_KEPT)
def cost_to_reload(rulebook: Rulebook, actor: Fighter, weapon: str) -> Cost | None:
    sparring = Match(rulebook, actor, actor, _APART).begin()
    sparring.actor.owned(WEAPON)[weapon].set(Ammunition(0))
    return cost_of(sparring, Reload(ACTOR, weapon))
