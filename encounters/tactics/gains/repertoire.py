"""The plays of each weapon that a combatant holds or could draw, and of its other actions."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from vambrace.components.creature import Body, Creature
from vambrace.components.gear import WEAPON, Weapon
from vambrace.ecs.commands import Action
from vambrace.ecs.dispatch.rule import Rulebook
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

_CLOSE_RANGE = 30
_INCREMENTS = (1, 2, 3, 5, 10)
_ACTION_BANDS = (5, 10, 15, 30, 60, 120)
_WORTH_A_SEARCH = 0.6
"""A weapon's options are tried if its plain attack gains this share of the best weapon's."""


class Armed(NamedTuple):
    """A weapon, and the match in which it is in hand and at the distance that stands for ours."""

    weapon: str
    match: Match


@lru_cache(MOST_KEPT)
def repertoire(rulebook: Rulebook, stance: Stance, foe: Fighter, feet: int | None) -> list[Play]:
    """The best first, in the names of the sparring fight."""
    arms = list(_arms(rulebook, stance.fighter, stance.weapons, foe, feet))
    plain = [_best(plain_attacks(each.match, each.weapon)) for each in arms]
    best = max(plain, default=0)
    found: list[Play] = []
    for each, gain in zip(arms, plain, strict=True):
        search = best_attacks if gain >= _WORTH_A_SEARCH * best or best <= 0 else plain_attacks
        found += _readied(rulebook, stance, each, search(each.match, each.weapon))
    band = _band(_ACTION_BANDS, feet or SQUARE)
    if band:
        at_hand = (each for each in found if each.first is None and each.cost.move == 0)
        to_beat = max(0, _best(list(at_hand)))
        found += other_actions(Match(rulebook, stance.fighter, foe, band), to_beat)
    return sorted(found, key=lambda each: (-each.gain, each.first is not None, each.cost))


@lru_cache(MOST_KEPT)
def plain_gain(
    rulebook: Rulebook, actor: Fighter, foe: Fighter, feet: int | None, full: bool
) -> float:
    """The best of a plain or `full` attack with a weapon at hand, whatever it costs the actor."""
    weapons = tuple(
        path[1]
        for path in actor.likeness.rows
        if path[:1] == (WEAPON,) and (path[1] in actor.grip or _profile(actor, path[1]).natural)
    )
    arms = _arms(rulebook, actor, weapons, foe, feet)
    found = [play for each in arms for play in plain_attacks(each.match, each.weapon)]
    gains = (each.gain - each.if_missed for each in found if full or not each.cost.move)
    return max(gains, default=0)


def _arms(
    rulebook: Rulebook, actor: Fighter, weapons: tuple[str, ...], foe: Fighter, feet: int | None
) -> Iterator[Armed]:
    sheet = actor.likeness.part(Creature)
    for name in weapons:
        profile = _profile(actor, name)
        if band := _distance(profile, sheet.reach, feet):
            yield Armed(name, Match(rulebook, _holding(actor, name), foe, band))


def _profile(actor: Fighter, weapon: str) -> Weapon:
    return actor.likeness.part(Weapon, WEAPON, weapon)


def _holding(actor: Fighter, weapon: str) -> Fighter:
    profile, arms = _profile(actor, weapon), len(actor.likeness.part(Body).arms)
    if profile.natural:
        return actor._replace(grip=())
    if actor.grip.count(weapon) >= profile.hands:
        return actor
    return actor._replace(grip=tuple(weapon if arm < profile.hands else "" for arm in range(arms)))


def _distance(profile: Weapon, own_reach: int, feet: int | None) -> int | None:
    """The distance at which it is tried, for all those alike. None if it cannot get that far."""
    scale = 1 if profile.natural or profile.reach < 0 else max(1, own_reach // SQUARE)
    reach = max(SQUARE, own_reach + profile.reach * scale)
    if feet is None:
        return _CLOSE_RANGE if profile.ranged else reach
    if feet <= reach and not profile.ranged:
        return max(SQUARE, feet)
    if not profile.range:
        return None
    bands = sorted({SQUARE, _CLOSE_RANGE, *(each * profile.range for each in _INCREMENTS)})
    return _band(tuple(bands), feet)


def _band(bands: tuple[int, ...], feet: int) -> int | None:
    return next((each for each in bands if feet <= each), None)


def _readied(rulebook: Rulebook, stance: Stance, armed: Armed, plays: list[Play]) -> Iterator[Play]:
    """The plays with what must come first: a draw, a reload, or a preparation not yet made."""
    weapon, holding = armed.weapon, armed.match.actor
    steps: list[tuple[Action, Cost | None]] = []
    if holding.grip and holding.grip != stance.fighter.grip:
        steps.append((Draw(ACTOR, weapon), cost_to_draw(rulebook, stance.fighter, weapon)))
    if weapon in stance.empty:
        steps.append((Reload(ACTOR, weapon), cost_to_reload(rulebook, holding, weapon)))
    costs = [cost for _, cost in steps if cost is not None]
    for play in plays if len(costs) == len(steps) else ():
        if steps:
            yield replace(play, first=steps[0][0], cost=play.cost.plus(*costs))
        elif play.prepared and play.prepared <= stance.marks:
            yield replace(play, first=None, cost=play.cost.less(play.first_cost))
        else:
            yield play


def _best(plays: list[Play]) -> float:
    return max((each.gain for each in plays), default=0)
