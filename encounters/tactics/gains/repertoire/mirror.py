"""What a fighter learns once against its own image, to spare most of the sparring with each foe."""

from functools import lru_cache

from vambrace.components.commands import Attack
from vambrace.components.gear import WEAPON
from vambrace.ecs.commands import Action
from vambrace.encounters.tactics.gains import candidates
from vambrace.encounters.tactics.gains.estimates import Estimator, Glance
from vambrace.encounters.tactics.gains.remembered import MOST_KEPT, Match, other_actions
from vambrace.encounters.tactics.gains.repertoire.targets import as_target
from vambrace.encounters.tactics.gains.search import Search
from vambrace.encounters.tactics.gains.sparring import ACTOR, FOE

LEAST_GAIN = 0.02
"""For less than this it would stand and posture, where it should close in."""
_ALIKE = 0.02


def mirrored(match: Match) -> Match:
    """The same match, with the actor's image for the foe and the foe's conditions on it."""
    image = as_target(match.actor._replace(grip=(), conditions=None))
    return match._replace(foe=image._replace(conditions=match.foe.conditions))


def promise_of(match: Match, weapon: str) -> float:
    glances = _glances(mirrored(match), weapon)
    return glances[0].promise if glances else 0


@lru_cache(MOST_KEPT)
def bonus_between(usual: Match, other: Match, weapon: str) -> int | None:
    """How much easier it is to hit in the other of two mirrored matches.

    None if more than that differs, for the plain attack or for any option.
    """
    before, after = _glances(usual, weapon), _glances(other, weapon)
    if [each.command for each in before] != [each.command for each in after]:
        return None
    pairs = list(zip(before, after, strict=True))
    bonuses = {one.needed - two.needed for one, two in pairs}
    both_hit = (pair for pair in pairs if all(each.hit for each in pair))
    is_alike = all(abs(one.gain - two.gain) < _ALIKE for one, two in both_hit)
    return bonuses.pop() if is_alike and len(bonuses) == 1 else None


@lru_cache(MOST_KEPT)
def useful_preparations(match: Match, weapon: str) -> list[Action]:
    with match.begun() as sparring:
        return Search(sparring).useful_preparations(sparring.actor.owned(WEAPON)[weapon])


def gain_of_actions(match: Match) -> float:
    """The most that anything but an attack gains, in a mirrored match."""
    return max((each.gain for each in other_actions(match, LEAST_GAIN).plays), default=0)


@lru_cache(MOST_KEPT)
def _glances(match: Match, weapon: str) -> list[Glance]:
    """The plain attack, and it with each option. Empty if the plain one is not legal."""
    plain = Attack(ACTOR, FOE, weapon)
    with match.begun() as sparring:
        estimator, actor = Estimator(sparring), sparring.actor
        if (first := estimator.glance(plain)) is None:
            return []
        options = candidates.attack_options(actor, sparring.foe, actor.owned(WEAPON)[weapon])
        glances = (estimator.glance(candidates.with_options(plain, each)) for each in options)
        return [first, *(each for each in glances if each and each.chance)]
