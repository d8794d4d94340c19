"""Trading accuracy for damage."""

from vambrace.rules.core.attacks.prowess import prowess
from vambrace.rules.kit.actions import Usage, declares
from vambrace.rules.kit.attacks import (
    ATTACK_BONUS,
    ATTACK_OPTION,
    DAMAGE_BONUS,
    Strike,
    option_amount,
)
from vambrace.rules.kit.basics import Rule
from vambrace.rules.kit.gear import Weapon
from vambrace.rules.kit.measures import Count

OPTION = "power-attack"


class PowerAttack(Rule, frozen=True):
    """The option `power-attack` moves points, up to the base attack, from a melee attack to damage.

    It takes the feat `power-attack`.
    """

    id = "core.power-attack"
    reads = ("feat:power-attack", "trait:light")
    ruling = (
        "The number is chosen for each attack. A critical multiplies it. Where ranks with the "
        "weapon replace the base attack, they are the limit."
    )

    two_handed_percent: Count = 100
    light_percent: Count = 100
    """For a weapon with the trait `light`, unless it is part of the body."""

    @ATTACK_OPTION.entry(OPTION)
    @declares(
        Usage(
            "Trade attack bonus for damage.",
            actor="feat:power-attack",
            when="melee",
            amount=lambda rule, actor, weapon: prowess(actor, weapon[Weapon].skill),
        )
    )
    def wind_up(self, strike: Strike) -> None:
        if "feat:power-attack" not in strike.actor.marks:
            strike.fight.reject(
                "bad-option", "{actor} lacks the feat power-attack", actor=strike.actor
            )
        if "melee" not in strike.traits:
            strike.fight.reject("bad-option", "a power attack is a melee attack")
        option_amount(strike, OPTION, prowess(strike.actor, strike.weapon[Weapon].skill))
        strike.add_traits("maneuver")

    # A weapon may bear the option's name as a trait, so the number may be missing.
    @ATTACK_BONUS.adds(when=OPTION)
    def wild_swing(self, strike: Strike) -> int:
        return -int(strike.options.get(OPTION, 0))

    @DAMAGE_BONUS.adds(when=OPTION)
    def power_attack(self, strike: Strike) -> int:
        points = int(strike.options.get(OPTION, 0))
        if "light" in strike.traits and "natural" not in strike.traits:
            return points * self.light_percent // 100
        return points * self.two_handed_percent // 100 if "two-handed" in strike.traits else points
