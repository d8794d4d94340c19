"""Feats that make a maneuver safer or surer."""

from vambrace.rules.core.attacks.opportunity import OPPORTUNITY_TAKEN, OVERREACHING
from vambrace.rules.core.feats.cleave import follow_through, plan_extra_blow
from vambrace.rules.core.feats.uses import require_option
from vambrace.rules.core.maneuvers.effects import Gambit
from vambrace.rules.core.maneuvers.openings import maneuver_if_legal
from vambrace.rules.core.maneuvers.opposed import (
    MANEUVER_BEGUN,
    MANEUVER_WON,
    OWN_MANEUVER,
    attempt_maneuver,
    melee_weapon,
)
from vambrace.rules.kit.actions import Usage, declares
from vambrace.rules.kit.attacks import (
    ATTACK_BONUS,
    ATTACK_MISSED,
    ATTACK_OPTION,
    DAMAGE_BONUS,
    Strike,
)
from vambrace.rules.kit.basics import Bonus, Rule, any_of
from vambrace.rules.kit.checks import CHECK_BONUS, Check, Dice, Trial, roll_amount, save
from vambrace.rules.kit.conditions import CANNOT_ACT, PRONE, WOUNDED, impose
from vambrace.rules.kit.creatures import sizes_above
from vambrace.rules.kit.damage import Harm, hurt
from vambrace.rules.kit.measures import SQUARE, Feet
from vambrace.rules.kit.movement import provoke, push
from vambrace.rules.kit.space import Position, has_map

_SUNDERS = any_of("feat:improved-sunder", "feat:sunder")
_AWESOME = "awesome-blow"


class ManeuverFeats(Rule, frozen=True):
    """`improved-bull-rush`, `-disarm`, `-grapple`, `-overrun`, `-sunder` and `-trip` each add 4.

    The target gets no attack of opportunity, or for an overrun cannot step aside. A failed disarm
    is not countered, and a trip earns a melee attack. Modern's `sunder` also doubles the damage.
    `combat-throw` adds 2 to either side of a trip or grapple, and with `improved-combat-throw` a
    melee attack that misses opens its maker to a trip. The option `awesome-blow` takes -4, and a
    smaller foe saves by Reflex against the damage or flies 10 ft and falls.
    """

    id = "core.maneuver-feats"
    reads = ("feat:awesome-blow",)
    rolls_for = ("collision",)
    ruling = (
        "An awesome blow throws its target straight away. Only the target is hurt by an obstacle."
    )

    bonus: int = 4
    shared_bonus: int = 4
    """For a bull rush, disarm or trip, where d20 Modern gives none."""
    throw_bonus: int = 2
    awesome_penalty: int = -4
    awesome_feet: Feet = 10

    @MANEUVER_BEGUN.reacts(when="shove", actor="feat:improved-bull-rush")
    @MANEUVER_BEGUN.reacts(when="disarm", actor="feat:improved-disarm")
    @MANEUVER_BEGUN.reacts(when="grab", actor="feat:improved-grapple")
    @MANEUVER_BEGUN.reacts(when="sunder", actor=_SUNDERS)
    def leave_no_opening(self, gambit: Gambit) -> None:
        gambit.add_traits("careful", "no-counter")

    @MANEUVER_BEGUN.reacts(when="trip", actor="feat:improved-trip")
    def count_as_armed(self, gambit: Gambit) -> None:
        if gambit.strike:
            gambit.strike.add_traits("armed")

    @MANEUVER_BEGUN.reacts(when="overrun", actor="feat:improved-overrun")
    def bear_down(self, gambit: Gambit) -> None:
        gambit.add_traits("no-avoiding")

    @CHECK_BONUS.adds(when=(OWN_MANEUVER, "shove"), actor="feat:improved-bull-rush")
    @CHECK_BONUS.adds(when=(OWN_MANEUVER, "trip"), actor="feat:improved-trip")
    @ATTACK_BONUS.adds(when=(OWN_MANEUVER, "disarm"), actor="feat:improved-disarm")
    def improved_maneuver(self, trial: Trial) -> int:
        return self.shared_bonus

    @CHECK_BONUS.adds(when=(OWN_MANEUVER, "overrun"), actor="feat:improved-overrun")
    @CHECK_BONUS.adds(when="grapple", actor="feat:improved-grapple")
    @ATTACK_BONUS.adds(when=(OWN_MANEUVER, "sunder"), actor=_SUNDERS)
    def practised(self, trial: Trial) -> Bonus:
        return Bonus(self.bonus, "improved-maneuver")

    @DAMAGE_BONUS.adjusts(when=(OWN_MANEUVER, "sunder"), actor="feat:sunder", stage="scale")
    def sunder(self, strike: Strike, total: int) -> int:
        return 2 * total

    @MANEUVER_WON.reacts(when="trip", actor="feat:improved-trip", unless_actor=CANNOT_ACT)
    def strike_the_fallen(self, gambit: Gambit) -> None:
        weapon = melee_weapon(gambit.actor)
        blow = weapon and plan_extra_blow(gambit.actor, gambit.target, weapon, "armed")
        if blow:
            follow_through(gambit.strike or blow, blow, "improved-trip")

    @CHECK_BONUS.adds(when=any_of("trip", "grapple"), actor="feat:combat-throw")
    def combat_throw(self, check: Check) -> int:
        return self.throw_bonus

    @ATTACK_MISSED.reacts(when="melee", target="feat:improved-combat-throw")
    def catch_off_balance(self, strike: Strike) -> None:
        if maneuver_if_legal(strike.target, strike.actor, "trip", "opportunity"):
            provoke(strike.actor, OVERREACHING, by=strike.target)

    @OPPORTUNITY_TAKEN.reacts(when=f"provoked:{OVERREACHING}", before="core.maneuver-openings")
    def throw(self, strike: Strike) -> None:
        strike.cancelled = True
        if gambit := maneuver_if_legal(strike.actor, strike.target, "trip", "opportunity"):
            attempt_maneuver(gambit)

    @ATTACK_OPTION.entry(_AWESOME)
    @declares(Usage("Knock a smaller foe flying.", actor=f"feat:{_AWESOME}", when="melee"))
    def wind_up(self, strike: Strike) -> None:
        fits = "melee" in strike.traits and not strike.number and "charge" not in strike.traits
        require_option(strike, _AWESOME, fits, "a melee attack that is a standard action")
        strike.add_traits("maneuver", "sole-attack")

    @ATTACK_BONUS.adds(when=_AWESOME)
    def awesome_blow(self, strike: Strike) -> int:
        return self.awesome_penalty

    @WOUNDED.reacts(when=_AWESOME, unless="fatal", stage="reaction")
    def knock_flying(self, harm: Harm) -> None:
        target, start = harm.target, harm.target[Position]
        if sizes_above(harm.actor, target) <= 0 or save(target, "reflex", harm.amount):
            return
        push(target, harm.actor, self.awesome_feet)
        if not has_map(harm.fight):
            impose(target, PRONE)
            return
        at = target[Position]
        # A diagonal flight of 10 ft covers a single square.
        squares = max(abs(at.x - start.x), abs(at.y - start.y))
        diagonal = at.x != start.x and at.y != start.y
        impose(target, PRONE)
        if (squares + diagonal) * SQUARE < self.awesome_feet:
            hurt(target, roll_amount(target, Dice("1d6"), "collision"), "bludgeoning")
