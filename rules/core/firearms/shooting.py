"""Range, and shots that are awkward to make."""

from vambrace.rules.core.attacks.training import can_use_feat
from vambrace.rules.core.firearms.ammunition import Reload
from vambrace.rules.kit.actions import ACTION_ALLOWED, Attempt, are_allies, is_hidden
from vambrace.rules.kit.attacks import (
    ATTACK_ALLOWED,
    ATTACK_BONUS,
    ATTACK_PLANNED,
    Strike,
    weapon_for,
)
from vambrace.rules.kit.basics import Entity, Objection, Reason, Rule, Tally
from vambrace.rules.kit.conditions import HELPLESS, OUT
from vambrace.rules.kit.creatures import WeaponFields
from vambrace.rules.kit.gear import Weapon, arms_holding
from vambrace.rules.kit.measures import SQUARE, Name, Positive
from vambrace.rules.kit.space import (
    Position,
    can_see,
    has_map,
    near,
    span,
    stated,
    threatening_weapon,
)

RANGE_INCREMENT = Tally[Strike]("range-increment", "The feet in one range increment of a shot.")


def increment_of(strike: Strike) -> int:
    return max(1, RANGE_INCREMENT.tally(strike, [], strike.weapon[Weapon].range))


class RangeIncrements(Rule, frozen=True):
    """Each full range increment costs -2. A shot carries ten increments and a throw five."""

    id = "core.range"

    penalty: int = -2
    most: Positive = 10
    most_thrown: Positive = 5

    @ATTACK_ALLOWED.forbids(when="ranged")
    def too_far(self, strike: Strike) -> Objection:
        limit = increment_of(strike) * (
            self.most_thrown if "thrown" in strike.traits else self.most
        )
        return (
            Reason("{weapon} carries {limit} ft", weapon=strike.weapon, limit=limit)
            if strike.distance > limit
            else None
        )

    @ATTACK_BONUS.adds(when="ranged")
    def range(self, strike: Strike) -> int:
        return self.penalty * (strike.distance // increment_of(strike))


class IntoMelee(Rule, frozen=True):
    """A shot at a foe who is next to an active ally takes -4, without the feat `precise-shot`.

    There is none if the target is helpless, or so big that a part of it is 10 ft from every ally.
    """

    id = "core.into-melee"
    reads = ("feat:precise-shot",)

    penalty: int = -4
    needs_threat: bool = False
    """As in d20 3.5: one of the two must also threaten the other."""

    @ATTACK_BONUS.adds(when="ranged", unless="at-square", unless_target=HELPLESS)
    def into_melee(self, strike: Strike) -> int:
        actor, target, at = strike.actor, strike.target, strike.at
        if can_use_feat(actor, "precise-shot", strike.weapon):
            return 0
        if not has_map(strike.fight):
            return self.penalty if stated(actor, target).into_melee else 0
        friends = [
            each
            for each in near(strike.fight, at, SQUARE)
            if each not in (actor, target) and are_allies(each, actor) and not is_hidden(each)
        ]
        if not any(self._are_engaged(each, target) for each in friends):
            return 0
        parts = (Position(x, y, at.elevation) for x, y in at.squares)
        clear = any(all(span(each[Position], part) > SQUARE for each in friends) for part in parts)
        return 0 if clear else self.penalty

    def _are_engaged(self, friend: Entity, target: Entity) -> bool:
        if OUT in friend.marks or HELPLESS in friend.marks or are_allies(friend, target):
            return False
        if self.needs_threat:
            return bool(threatening_weapon(friend, target) or threatening_weapon(target, friend))
        return can_see(friend, target)


class Longarms(Rule, frozen=True):
    """A longarm takes -4 against a foe in the next square."""

    id = "core.longarms"

    penalty: int = -4
    skills: tuple[Name, ...] = ("longarms",)

    @ATTACK_BONUS.adds(when="ranged", unless="at-square")
    def too_close(self, strike: Strike) -> int:
        long = strike.weapon[Weapon].skill in self.skills
        return self.penalty if long and span(strike.actor[Position], strike.at) <= SQUARE else 0


class OneHandPenalty(WeaponFields, frozen=True, tag="one-hand-penalty"):
    one_hand_penalty: int


class OneHandedShots(Rule, frozen=True):
    """A weapon that states a `one_hand_penalty`, as a crossbow does, shoots from one hand with it.

    Loading it takes both.
    """

    id = "core.one-handed-shots"

    @ATTACK_PLANNED.reacts(when=("one-handed", "ranged", OneHandPenalty))
    def allow(self, strike: Strike) -> None:
        strike.drop_traits("needs-two-hands")

    @ATTACK_BONUS.adds(when=("one-handed", "ranged", OneHandPenalty))
    def one_hand(self, strike: Strike) -> int:
        return strike.weapon[OneHandPenalty].one_hand_penalty

    @ACTION_ALLOWED.forbids(when=Reload)
    def load_with_both(self, attempt: Attempt) -> Objection:
        assert isinstance(attempt.command, Reload)
        weapon = weapon_for(attempt.actor, attempt.command.weapon)
        if OneHandPenalty in weapon and len(arms_holding(attempt.actor, weapon)) == 1:
            return (
                Reason("loading {weapon} takes two hands", weapon=weapon)
                if weapon[Weapon].hands > 1
                else None
            )
        return None
