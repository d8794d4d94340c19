"""Weapons too frail for their wielder's strength."""

from vambrace.rules.brawn.strength_dice import with_more
from vambrace.rules.kit.actions import Usage, declares
from vambrace.rules.kit.attacks import (
    ATTACK_ENDED,
    ATTACK_HIT,
    ATTACK_OPTION,
    ATTACK_PLANNED,
    Strike,
)
from vambrace.rules.kit.basics import Event, Rule
from vambrace.rules.kit.checks import Dice, roll_amount
from vambrace.rules.kit.conditions import USELESS, Condition, impose
from vambrace.rules.kit.creatures import WeaponFields
from vambrace.rules.kit.gear import Weapon
from vambrace.rules.kit.measures import Positive

FULL_STRENGTH = "full-strength"
BROKEN = Condition("broken", (USELESS,))


class DiceLimit(WeaponFields, frozen=True, tag="dice-limit"):
    max_dice: Positive


def dice_over(strike: Strike) -> int:
    """How many more dice the strike has than its weapon can bear."""
    weapon = strike.weapon
    if DiceLimit not in weapon or "melee" not in strike.traits:
        return 0
    bearable = max(weapon[DiceLimit].max_dice, len(weapon[Weapon].damage.sides))
    return max(0, len(strike.damage.sides) - bearable)


class HeldBack(Event, tag="held-back"):
    weapon: str
    told = "{actor} holds back, to spare {weapon}."
    public = ("weapon",)


class WeaponLimit(Rule, frozen=True):
    """The wielder of a weapon with `max_dice` holds back, and rolls no more damage dice."""

    id = "brawn.weapon-limit"
    needs = ("brawn.strength-dice",)
    ruling = (
        "The maximum is a number of dice, and the modifier for Strength stays. A weapon always "
        "bears its own dice."
    )

    @ATTACK_PLANNED.reacts(when=DiceLimit, unless=FULL_STRENGTH, stage="final")
    def hold_back(self, strike: Strike) -> None:
        if over := dice_over(strike):
            strike.damage = with_more(strike.damage, -over)
            strike.add_traits("held-back")

    @ATTACK_HIT.reacts(when="held-back", unless="harmless", stage="effect")
    def tell(self, strike: Strike) -> None:
        strike.fight.emit(HeldBack(strike.weapon.name, actor=strike.actor.name))


class WeaponBreakage(Rule, frozen=True):
    """The option `full-strength` ignores a weapon's maximum, and may break the weapon.

    One die over, it breaks on 1 to 3 of a d6. Each further die adds one to that.
    """

    id = "brawn.weapon-breakage"
    rolls_for = ("breakage",)
    reads = ("weapon.max_dice",)
    needs = ("brawn.weapon-limit",)
    ruling = "The blow lands first, and a miss risks nothing. A broken weapon is useless for good."

    die: Dice = Dice("1d6")
    breaks_on: int = 2
    """Before the dice over are added."""

    @ATTACK_OPTION.entry(FULL_STRENGTH)
    @declares(Usage("Strike with full strength, past what the weapon can bear.", when=DiceLimit))
    def let_loose(self, strike: Strike) -> None:
        if DiceLimit not in strike.weapon:
            strike.fight.reject(
                "bad-option", "{weapon} has no maximum to ignore", weapon=strike.weapon
            )

    @ATTACK_ENDED.reacts(when=FULL_STRENGTH, unless="harmless")
    def strain(self, strike: Strike) -> None:
        over = dice_over(strike) if strike.hit else 0
        if over and roll_amount(strike.actor, self.die, "breakage") <= self.breaks_on + over:
            impose(strike.weapon, BROKEN)
