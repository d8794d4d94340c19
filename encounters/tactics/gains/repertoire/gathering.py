"""The plays of each weapon that a combatant holds or could draw, and of its other actions."""

from functools import lru_cache

from vambrace.components.gear import UNARMED
from vambrace.ecs.dispatch.rule import Rulebook
from vambrace.encounters.tactics.gains.play import Play
from vambrace.encounters.tactics.gains.remembered import MOST_KEPT, Fighter, Match, cost_to_draw
from vambrace.encounters.tactics.gains.repertoire.actions import actions_beating
from vambrace.encounters.tactics.gains.repertoire.arms import (
    Armed,
    in_both_hands,
    profile_of,
    ways_to_arm,
    weapons_at_hand,
)
from vambrace.encounters.tactics.gains.repertoire.attacks import attacks_with
from vambrace.encounters.tactics.gains.repertoire.mirror import promise_of
from vambrace.encounters.tactics.gains.repertoire.readying import readied
from vambrace.encounters.tactics.gains.stance import Stance
from vambrace.formats.measures import SQUARE

_WORTH_A_TRY, _WORTH_A_SEARCH = 0.4, 0.7
"""A weapon that is not in hand needs this share of the best one's promise, and of its gain."""
_WORTH_A_CHANGE = 1.05
_THRIFT = 0.8


@lru_cache(MOST_KEPT)
def repertoire(rulebook: Rulebook, stance: Stance, foe: Fighter, feet: int | None) -> list[Play]:
    """The best first, in the names of the sparring fight."""
    match = Match(rulebook, stance.fighter, foe, feet or SQUARE)
    arms = _worth_a_try(list(ways_to_arm(match, stance.weapons, feet is not None)), match)
    best = max(map(_plain, arms), default=0)
    found: list[Play] = []
    for each in arms:
        is_searched = _plain(each) >= _WORTH_A_SEARCH * best or not best
        attacks = attacks_with(each, is_searched and not _is_a_toss(each))
        found += readied(
            stance, each, _thrifty(attacks) if each.weapon in stance.scarce else attacks
        )
    single = [each.gain for each in found if each.cost.standard + each.cost.move <= 1]
    found += actions_beating(match, max([0, *single]) * _WORTH_A_CHANGE)
    return _ranked(found)


@lru_cache(MOST_KEPT)
def with_helpers(
    rulebook: Rulebook, stance: Stance, foe: Fighter, feet: int, helpers: int
) -> list[Play]:
    """The same where allies have the foe in reach, and so gain by a trip or a disarm."""
    alone = repertoire(rulebook, stance, foe, feet)
    attacks = [each for each in alone if each.weapon]
    to_beat = max([0, *(it.gain for it in attacks if it.cost.standard + it.cost.move <= 1)])
    match = Match(rulebook, stance.fighter, foe, feet, helpers)
    actions = actions_beating(match, to_beat * _WORTH_A_CHANGE)
    return _ranked(attacks + actions) if actions else alone


def _ranked(found: list[Play]) -> list[Play]:
    return sorted(found, key=lambda each: (-each.gain, each.first is not None, each.cost))


def _thrifty(attacks: list[Play]) -> list[Play]:
    """Without those that get less from each round than the first, the plain attack, does."""
    least = attacks[0].gain / max(1, attacks[0].shots) if attacks else 0
    return [
        each for each in attacks if each.shots <= 1 or each.gain / each.shots >= _THRIFT * least
    ]


@lru_cache(MOST_KEPT)
def plain_gain(
    rulebook: Rulebook, actor: Fighter, foe: Fighter, feet: int | None, full: bool
) -> float:
    """The best of a plain or `full` attack with a weapon at hand, whatever it costs the actor."""
    match, weapons = Match(rulebook, actor, foe, feet or SQUARE), weapons_at_hand(actor)
    weapons = [each for each in weapons if each != UNARMED] or weapons
    arms = ways_to_arm(match, weapons, feet is not None)
    found = [play for each in arms for play in attacks_with(each, False)]
    gains = (each.gain - each.if_missed for each in found if full or not each.cost.move)
    return max(gains, default=0)


def _worth_a_try(arms: list[Armed], match: Match) -> list[Armed]:
    """Each in its best grip. One who can shoot does not throw its sidearm."""
    profiles = (profile_of(each.match.actor, each.weapon) for each in arms)
    if any(each.ranged and not each.thrown for each in profiles):
        arms = [each for each in arms if not _is_a_toss(each)]
    if len(arms) > 1:
        promises = [promise_of(_at_ease(each), each.weapon) for each in arms]
        least, grip = _WORTH_A_TRY * max(promises), match.actor.grip
        pairs = zip(arms, promises, strict=True)
        arms = [each for each, promise in pairs if promise >= least or each.weapon in grip]
    return [_best_grip(each, match) for each in arms]


def _is_a_toss(armed: Armed) -> bool:
    """Throwing a weapon that is made for melee too is seldom worth a search."""
    is_thrown = profile_of(armed.match.actor, armed.weapon).thrown and armed.usual_feet > SQUARE
    return is_thrown and not armed.match.rulebook.has_plugins


def _at_ease(armed: Armed) -> Match:
    match = armed.match
    return match._replace(foe=match.foe._replace(conditions=None))


def _plain(armed: Armed) -> float:
    return max([0, *(each.gain for each in attacks_with(armed, False))])


def _best_grip(armed: Armed, match: Match) -> Armed:
    firmer, weapon = in_both_hands(armed), armed.weapon
    if firmer is None or cost_to_draw(match.rulebook, match.actor, weapon, 2) is None:
        return armed
    is_better = promise_of(_at_ease(firmer), weapon) > promise_of(_at_ease(armed), weapon)
    return firmer if is_better else armed
