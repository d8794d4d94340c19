"""The plays of each weapon that a combatant holds or could draw, and of its other actions."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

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
from vambrace.encounters.tactics.gains.play import Cost, Play
from vambrace.encounters.tactics.gains.remembered import (
    MOST_KEPT,
    Fighter,
    Match,
    best_attacks,
    cost_to_draw,
    cost_to_reload,
    other_actions,
    plain_attacks,
)
from vambrace.encounters.tactics.gains.sparring import ACTOR
from vambrace.encounters.tactics.gains.stance import Stance
from vambrace.formats.measures import SQUARE
from vambrace.rules.core.firearms.ammunition import Reload
from vambrace.rules.core.gear.weapon_handling import Draw

_ACTION_BANDS = (5, 10, 15, 30, 60, 120)
_WORTH_A_SEARCH = 0.6
"""A stowed weapon's options are tried if its plain attack gains this share of the best one's."""
_WORTH_A_CHANGE = 1.05


@lru_cache(MOST_KEPT)
def repertoire(rulebook: Rulebook, stance: Stance, foe: Fighter, feet: int | None) -> list[Play]:
    """The best first, in the names of the sparring fight."""
    match = Match(rulebook, stance.fighter, foe, feet or SQUARE)
    arms = [
        _best_grip(each, match) for each in ways_to_arm(match, stance.weapons, feet is not None)
    ]
    best = max(map(_plain, arms), default=0)
    found: list[Play] = []
    for each in arms:
        is_held = each.weapon in stance.fighter.grip
        has_promise = is_held or best <= 0 or _plain(each) >= _WORTH_A_SEARCH * best
        findings = (best_attacks if has_promise else plain_attacks)(each.match, each.weapon)
        found += _readied(stance, each, findings.plays)
    if band := band_of(match.feet, _ACTION_BANDS):
        single = [each.gain for each in found if each.cost.standard + each.cost.move <= 1]
        to_beat = max([0, *single]) * _WORTH_A_CHANGE
        # Rounded, so that like distances share one search.
        actions = other_actions(match._replace(feet=band), int(to_beat * 20) / 20).plays
        found += [each for each in actions if each.gain > to_beat]
    return sorted(found, key=lambda each: (-each.gain, each.first is not None, each.cost))


@lru_cache(MOST_KEPT)
def plain_gain(
    rulebook: Rulebook, actor: Fighter, foe: Fighter, feet: int | None, full: bool
) -> float:
    """The best of a plain or `full` attack with a weapon at hand, whatever it costs the actor."""
    match = Match(rulebook, actor, foe, feet or SQUARE)
    arms = ways_to_arm(match, weapons_at_hand(actor), feet is not None)
    found = [play for each in arms for play in plain_attacks(each.match, each.weapon).plays]
    gains = (each.gain - each.if_missed for each in found if full or not each.cost.move)
    return max(gains, default=0)


def _plain(armed: Armed) -> float:
    return max((each.gain for each in plain_attacks(armed.match, armed.weapon).plays), default=0)


def _best_grip(armed: Armed, match: Match) -> Armed:
    firmer = in_both_hands(armed)
    if firmer and cost_to_draw(match.rulebook, match.actor, armed.weapon, 2) is not None:
        return firmer if _plain(firmer) > _WORTH_A_CHANGE * abs(_plain(armed)) else armed
    return armed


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
