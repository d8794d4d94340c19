"""The ways in which a fighter could be armed against a foe, each as a match to spar."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from vambrace.components.creature import Body, Creature
from vambrace.components.gear import SECONDARY, WEAPON, Weapon
from vambrace.encounters.tactics.gains.likeness import likeness
from vambrace.encounters.tactics.gains.remembered import MOST_KEPT, Fighter, Match
from vambrace.formats.measures import SQUARE

CLOSE_RANGE = 30
_INCREMENTS = (1, 2, 3, 5, 10)


class Armed(NamedTuple):
    weapon: str
    match: Match
    """In it the weapon is in hand, and the distance is the one that stands for the real one."""
    usual_feet: int
    """Where the weapon is mostly used in this manner: swung, thrown or shot."""


def ways_to_arm(match: Match, weapons: Iterable[str], has_map: bool) -> Iterator[Armed]:
    """Each of the weapons that can get to the foe."""
    actor = match.actor
    own_reach = actor.likeness.part(Creature).reach
    for name in _distinct(actor, weapons):
        profile = profile_of(actor, name)
        if feet := _distance(profile, own_reach, match.feet if has_map else None):
            usual = _distance(profile, own_reach, None) or feet
            if profile.thrown and feet > usual:
                usual = _distance(profile, own_reach, usual + SQUARE) or feet
            elif not profile.ranged:
                usual = feet
            holding = _holding(actor, name)
            # What else it carries matters only to one who throws its weapon away.
            holding = holding if profile.thrown and feet > own_reach else _unburdened(holding)
            yield Armed(name, match._replace(actor=holding, feet=feet), usual)


def in_both_hands(armed: Armed) -> Armed | None:
    """For a melee weapon that is held in one hand, while the other is free."""
    actor = armed.match.actor
    if actor.grip[:2] != (armed.weapon, "") or profile_of(actor, armed.weapon).range:
        return None
    grip = (armed.weapon, armed.weapon, *actor.grip[2:])
    return armed._replace(match=armed.match._replace(actor=actor._replace(grip=grip)))


def weapons_at_hand(actor: Fighter) -> list[str]:
    names = (path[1] for path in actor.likeness.rows if path[:1] == (WEAPON,))
    return [each for each in names if each in actor.grip or profile_of(actor, each).natural]


def profile_of(actor: Fighter, weapon: str) -> Weapon:
    return actor.likeness.part(Weapon, WEAPON, weapon)


def band_of(feet: int, bands: Iterable[int]) -> int | None:
    return min((each for each in bands if feet <= each), default=None)


def _distinct(actor: Fighter, weapons: Iterable[str]) -> list[str]:
    """One of each kind, that in hand first. A full attack brings in the lesser natural ones."""
    rows = actor.likeness.rows
    kinds: list[str] = []
    names = sorted(weapons, key=lambda name: name not in actor.grip)
    natural = [profile_of(actor, each) for each in names if profile_of(actor, each).natural]
    reach = max((it.reach for it in natural if SECONDARY not in it.traits), default=None)
    for name in names:
        profile = profile_of(actor, name)
        is_lesser = SECONDARY in profile.traits and reach is not None and profile.reach <= reach
        is_like = any(rows[WEAPON, name] == rows[WEAPON, each] for each in kinds)
        if not (is_like or (is_lesser and not profile.range and len(natural) > 2)):
            kinds.append(name)
    return kinds


def _holding(actor: Fighter, weapon: str) -> Fighter:
    profile, arms = profile_of(actor, weapon), len(actor.likeness.part(Body).arms)
    if profile.natural:
        return actor._replace(grip=())
    if actor.grip.count(weapon) >= profile.hands or not arms:
        return actor
    return actor._replace(grip=tuple(weapon if arm < profile.hands else "" for arm in range(arms)))


@lru_cache(MOST_KEPT)
def _unburdened(actor: Fighter) -> Fighter:
    """Without its stowed weapons, so that taking up another does not make it a new fighter."""
    kept = {(WEAPON, each) for each in weapons_at_hand(actor)}
    rows = actor.likeness.rows.items()
    left = {path: row for path, row in rows if path[:1] != (WEAPON,) or path in kept}
    return actor._replace(likeness=likeness(left))


def _distance(profile: Weapon, own_reach: int, feet: int | None) -> int | None:
    """The distance at which it is tried, for all those alike. None if it cannot get that far."""
    scale = 1 if profile.natural or profile.reach < 0 else max(1, own_reach // SQUARE)
    reach = max(SQUARE, own_reach + profile.reach * scale)
    if feet is None:
        return CLOSE_RANGE if profile.ranged else reach
    if feet <= reach and not profile.ranged:
        return max(SQUARE, feet)
    if not profile.range:
        return None
    return band_of(feet, (SQUARE, CLOSE_RANGE, *(each * profile.range for each in _INCREMENTS)))
