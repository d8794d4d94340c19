"""What the places of two creatures do to an attack, by the parameters of the rules in play."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TypeVar

from msgspec import Struct

from vambrace.components.grid.place import DEGREES, Degree
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.ecs.dispatch.rule import Rulebook
from vambrace.rules.core.attacks.opportunity import Flanking, OpportunityAttacks
from vambrace.rules.core.defense.concealment import Concealment, ConcealmentPenalty
from vambrace.rules.core.defense.cover import Cover
from vambrace.rules.core.defense.soft_cover import SoftCover
from vambrace.rules.core.firearms.shooting import IntoMelee
from vambrace.rules.core.movement.charge import Charging
from vambrace.rules.core.movement.gaits import FiveFootStep, Withdraw
from vambrace.rules.core.stars_edition.cover_penalties import CoverPenalties
from vambrace.rules.core.stars_edition.engagement import LeavingMelee, ShootingInMelee
from vambrace.rules.core.turns.ready import HoldAction
from vambrace.rules.core.wounds.conditions import Prone

Kind = TypeVar("Kind")
PERCENT_FOR_A_POINT = 10
"""A miss chance that costs about as much as -1 does at even odds."""


class Modifiers(Struct, frozen=True):
    """Each number is added to an attack."""

    cover: Mapping[Degree, int]
    concealment: Mapping[Degree, int]
    flanking: int
    into_melee: int
    soft_cover: int
    moving_provokes: bool
    """Out of any threatened square."""
    leaving_provokes: bool
    """Out of a foe's reach."""
    hinders_shots: bool
    """Whether being threatened is bad for a shooter."""
    has_step: bool
    withdrawal: int
    """The percentage of its speed that one can withdraw and still attack."""
    can_hold: bool
    charging: Charging | None
    lying: Prone | None
    """The rule, if a shooter gains by lying down."""


@lru_cache(32)
def modifiers_of(rulebook: Rulebook) -> Modifiers:
    def rule(kind: type[Kind]) -> Kind | None:
        return next((each for each in rulebook.rules if isinstance(each, kind)), None)

    cover, fog = dict.fromkeys(DEGREES, 0), dict.fromkeys(DEGREES, 0)
    if bonuses := rule(Cover):
        cover |= {degree: -bonus for degree, bonus in bonuses.bonuses.items()}
    if misses := rule(Concealment):
        fog |= {degree: -chance // PERCENT_FOR_A_POINT for degree, chance in misses.chances.items()}
    if dimness := rule(ConcealmentPenalty):
        fog |= dimness.penalties
    if penalties := rule(CoverPenalties):
        cover |= penalties.penalties
        fog |= penalties.penalties
    flanking, into_melee, screen = rule(Flanking), rule(IntoMelee), rule(SoftCover)
    openings, withdraw, prone = rule(OpportunityAttacks), rule(Withdraw), rule(Prone)
    return Modifiers(
        cover,
        fog,
        flanking=flanking.bonus if flanking else 0,
        into_melee=into_melee.penalty if into_melee else 0,
        soft_cover=-screen.bonus if screen else 0,
        moving_provokes=bool(openings and "moving" not in openings.safe),
        leaving_provokes=bool(rule(LeavingMelee)),
        hinders_shots=bool(rule(ShootingInMelee) or (openings and "shooting" not in openings.safe)),
        has_step=bool(rule(FiveFootStep)),
        withdrawal=withdraw.speed_percent if withdraw and withdraw.cost == "move" else 0,
        can_hold=HoldAction in rulebook.tables[COMMAND].entries,
        charging=rule(Charging),
        lying=prone if prone and _pays_to_lie(prone, penalties) else None,
    )


def _pays_to_lie(prone: Prone, penalties: CoverPenalties | None) -> bool:
    defense = prone.against_ranged - (penalties.prone_far if penalties else 0)
    return prone.drop_cost in ("free", "swift") and defense + prone.ranged_attack > 0
