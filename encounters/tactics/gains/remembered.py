"""The results of sparring, kept for the process. Each follows from its arguments alone."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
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
_PAIRS_KEPT = 64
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

    @contextmanager
    def begun(self) -> Iterator[Sparring]:
        """Afterwards the fight is put back as it was, and kept for the same two."""
        actor, foe = self.actor, self.foe
        pair = self.rulebook, actor.likeness, actor.grip, foe.likeness, foe.grip
        idle = _idle(*pair)
        # Another thread may take the last one between a look and a `pop`.
        try:
            sparring = idle.pop()
        except IndexError:
            sparring = Sparring(*pair)
        sparring.helpers = self.helpers
        sparring.dice.start(None)
        with sparring.supposing():
            sparring.stand_apart(self.feet)
            for creature, fighter in ((sparring.actor, actor), (sparring.foe, foe)):
                if fighter.conditions:
                    creature.set(fighter.conditions)
            yield sparring
        idle.append(sparring)


@lru_cache(_PAIRS_KEPT)
def _idle(*pair: Hashable) -> list[Sparring]:
    return []


@lru_cache(MOST_KEPT)
def other_actions(match: Match, to_beat: float) -> Findings:
    with match.begun() as sparring:
        return Search(sparring).actions(to_beat)


@lru_cache(MOST_KEPT)
def cost_to_draw(rulebook: Rulebook, actor: Fighter, weapon: str, hands: int) -> Cost | None:
    """None if it cannot be drawn."""
    with Match(rulebook, actor, actor, _APART).begun() as sparring:
        return cost_of(sparring, Draw(ACTOR, weapon, hands))


@lru_cache(MOST_KEPT)
def cost_to_reload(rulebook: Rulebook, actor: Fighter, weapon: str) -> Cost | None:
    with Match(rulebook, actor, actor, _APART).begun() as sparring:
        sparring.actor.owned(WEAPON)[weapon].set(Ammunition(0))
        return cost_of(sparring, Reload(ACTOR, weapon))
