"""The plays of each weapon that a combatant holds or could draw, and of its other actions."""

import math
from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from vambrace.components.conditions import HELPLESS
from vambrace.components.gear import UNARMED
from vambrace.ecs.commands import Action
from vambrace.ecs.dispatch.rule import Rulebook
from vambrace.encounters.tactics.gains.arms import (
    Armed,
    band_of,
    in_both_hands,
    profile_of,
    ways_to_arm,
    weapons_at_hand,
)
from vambrace.encounters.tactics.gains.attacks import attacks_with
from vambrace.encounters.tactics.gains.mirror import has_other_actions, mirrored, promise_of
from vambrace.encounters.tactics.gains.play import Cost, Play
from vambrace.encounters.tactics.gains.remembered import (
    MOST_KEPT,
    Fighter,
    Match,
    cost_to_draw,
    cost_to_reload,
    other_actions,
)
from vambrace.encounters.tactics.gains.sparring import ACTOR
from vambrace.encounters.tactics.gains.stance import Stance
from vambrace.encounters.tactics.gains.targets import as_target
from vambrace.formats.measures import SQUARE
from vambrace.rules.core.firearms.ammunition import Reload
from vambrace.rules.core.gear.weapon_handling import Draw

_ACTION_BANDS = (5, 10, 15, 30, 60, 120)
_WORTH_A_TRY, _WORTH_A_SEARCH = 0.4, 0.7
"""A weapon that is not in hand needs this share of the best one's promise, and of its gain."""
_WORTH_A_CHANGE = 1.05


@lru_cache(MOST_KEPT)
def repertoire(rulebook: Rulebook, stance: Stance, foe: Fighter, feet: int | None) -> list[Play]:
    """The best first, in the names of the sparring fight."""
    match = Match(rulebook, stance.fighter, foe, feet or SQUARE)
    arms = _worth_a_try(list(ways_to_arm(match, stance.weapons, feet is not None)), match)
    best = max(map(_plain, arms), default=0)
    found: list[Play] = []
    for each in arms:
        is_searched = _plain(each) >= _WORTH_A_SEARCH * best or not best
        found += _readied(stance, each, attacks_with(each, is_searched))
    single = [each.gain for each in found if each.cost.standard + each.cost.move <= 1]
    found += _actions(match, max([0, *single]) * _WORTH_A_CHANGE)
    return sorted(found, key=lambda each: (-each.gain, each.first is not None, each.cost))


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


def _actions(match: Match, to_beat: float) -> list[Play]:
    band, foe = band_of(match.feet, _ACTION_BANDS), match.foe
    if band is None:
        return []
    # Our own actions heed no lesser condition, and those from afar heed little of their target.
    is_ours = not match.rulebook.has_plugins
    if is_ours and not (foe.conditions and HELPLESS in foe.conditions.marks()):
        foe = foe._replace(conditions=None)
    match = match._replace(foe=as_target(foe, may_strike_back=True), feet=band)
    if is_ours and band > SQUARE and not has_other_actions(mirrored(match)):
        return []
    # Rounded down, so that like matches share one search.
    floor = 2 ** math.floor(math.log2(to_beat)) if to_beat else 0
    return [each for each in other_actions(match, floor).plays if each.gain > to_beat]


def _worth_a_try(arms: list[Armed], match: Match) -> list[Armed]:
    """Each in its best grip."""
    if len(arms) > 1:
        promises = [promise_of(_at_ease(each), each.weapon) for each in arms]
        least, grip = _WORTH_A_TRY * max(promises), match.actor.grip
        pairs = zip(arms, promises, strict=True)
        arms = [each for each, promise in pairs if promise >= least or each.weapon in grip]
    return [_best_grip(each, match) for each in arms]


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


def _readied(stance: Stance, armed: Armed, plays: list[Play]) -> Iterator[Play]:
    """The plays with what must come first: a draw, a reload, or a preparation not yet made."""
    steps = list(_steps(stance, armed))
    costs = [cost for _, cost in steps if cost is not None]
    for play in plays if len(costs) == len(steps) else ():
        if steps:
            yield replace(play, first=steps[0][0], cost=play.cost.plus(*costs))
        elif play.preparation and play.preparation.marks and play.preparation.marks <= stance.marks:
            yield play.once_prepared()
        else:
            yield play


def _steps(stance: Stance, armed: Armed) -> Iterator[tuple[Action, Cost | None]]:
    """What readies the weapon, each with its cost, or with None if it cannot be done."""
    weapon, rulebook, holding = armed.weapon, armed.match.rulebook, armed.match.actor
    if holding.grip and holding.grip != stance.fighter.grip:
        hands = holding.grip.count(weapon)
        draw = Draw(ACTOR, weapon, None if hands == profile_of(holding, weapon).hands else hands)
        yield draw, cost_to_draw(rulebook, stance.fighter, weapon, hands)
    if weapon in stance.empty:
        yield Reload(ACTOR, weapon), cost_to_reload(rulebook, holding, weapon)
