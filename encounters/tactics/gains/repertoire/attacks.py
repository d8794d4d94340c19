"""The attacks with one weapon. One match is searched in full, and those like it draw on that."""

from functools import lru_cache

from vambrace.components.gear import UNARMED, WEAPON
from vambrace.encounters.tactics.gains.play import Play
from vambrace.encounters.tactics.gains.remembered import MOST_KEPT, Match
from vambrace.encounters.tactics.gains.repertoire.arms import Armed, profile_of
from vambrace.encounters.tactics.gains.repertoire.mirror import (
    bonus_between,
    mirrored,
    useful_preparations,
)
from vambrace.encounters.tactics.gains.repertoire.targets import as_target
from vambrace.encounters.tactics.gains.search import Findings, Search
from vambrace.formats.measures import SQUARE


@lru_cache(MOST_KEPT)
def attacks_with(armed: Armed, searched: bool) -> list[Play]:
    """The plain ones or, if `searched`, those too that beat them."""
    weapon, match, usual_feet = armed
    provokes = match.feet == SQUARE and (
        weapon == UNARMED or profile_of(match.actor, weapon).ranged
    )
    foe = match.foe._replace(conditions=None)
    usual = match._replace(foe=as_target(foe, provokes and usual_feet == SQUARE), feet=usual_feet)
    match = match._replace(foe=as_target(match.foe, provokes))
    bonus = 0 if match == usual else bonus_between(mirrored(usual), mirrored(match), weapon)
    tried = match if bonus is None else usual
    found = _searched(tried, usual, weapon) if searched else _plain(tried, weapon)
    return [each.with_bonus(bonus or 0) for each in found.plays]


@lru_cache(MOST_KEPT)
def _plain(match: Match, weapon: str) -> Findings:
    with match.begun() as sparring:
        return Search(sparring).plain(sparring.actor.owned(WEAPON)[weapon])


@lru_cache(MOST_KEPT)
def _searched(match: Match, usual: Match, weapon: str) -> Findings:
    known = _plain(match, weapon).estimates
    with match.begun() as sparring:
        held, search = sparring.actor.owned(WEAPON)[weapon], Search(sparring, known)
        if match == usual:
            return search.attacks(held, useful_preparations(mirrored(usual), weapon))
        return search.attacks_again(held, _searched(usual, usual, weapon).estimates)
