"""Critical hits."""

from msgspec.structs import replace

from vambrace.rules.core.vehicles.motion import VEHICLE
from vambrace.rules.kit.attacks import (
    ATTACK_HIT,
    ATTACK_JUDGED,
    ATTACK_OUTCOME,
    DAMAGE_BONUS,
    DAMAGE_ROLLS,
    Strike,
)
from vambrace.rules.kit.basics import Rule, Tally, any_of
from vambrace.rules.kit.checks import (
    Rolled,
    natural_of,
    report_roll,
    table_result,
    table_skips,
    table_total,
)
from vambrace.rules.kit.gear import Weapon

THREAT_RANGE = Tally[Strike]("threat-range", "Faces of the die that threaten, beyond the weapon's.")
CONFIRM_BONUS = Tally[Strike]("confirm-bonus", "Modifiers of a roll to confirm a critical hit.")


class ConfirmRolled(Rolled, tag="confirm-rolled"):
    critical: bool
    told = "To confirm: [{roll} ]→ {critical?critical hit|an ordinary hit}."
    public = ("critical",)


def _least_threat(strike: Strike) -> int:
    return strike.weapon[Weapon].threat - THREAT_RANGE.tally(strike, [])


class Criticals(Rule, frozen=True):
    """A hit in the weapon's threat range is critical if a second roll would hit too.

    A critical multiplies the damage, but not extra dice.
    """

    id = "core.criticals"
    rolls_for = ("confirm",)
    reads = ("weapon.threat", "weapon.multiplier")

    confirm: bool = True
    roll_each: bool = False
    """The dice are rolled once for each multiple, as in the d20 games. Otherwise one roll counts
    that many times."""
    against_vehicles: bool = True

    @ATTACK_JUDGED.reacts(stage="threat", unless=any_of("harmless", "at-square"))
    def threaten(self, strike: Strike) -> None:
        immune = VEHICLE in strike.target.marks and not self.against_vehicles
        if strike.hit and not immune and strike.natural >= _least_threat(strike):
            strike.add_traits("threat", *(() if self.confirm else ("critical",)))

    @ATTACK_HIT.reacts(when="threat")
    def make_critical(self, strike: Strike) -> None:
        if not self.confirm or self._confirms(strike):
            strike.add_traits("critical")
            strike.multiplier = strike.weapon[Weapon].multiplier

    @DAMAGE_ROLLS.adds(when="critical")
    def roll_again(self, strike: Strike) -> int:
        return strike.multiplier - 1 if self.roll_each else 0

    @DAMAGE_BONUS.adjusts(when="critical", stage="multiply")
    def critical(self, strike: Strike, total: int) -> int:
        settled = strike.dice_rolled if strike.damage_rolls > 1 else strike.extra_rolled
        return (total - settled) * strike.multiplier + settled

    def _confirms(self, strike: Strike) -> bool:
        fight = strike.fight
        if table_skips(strike.actor, "confirm"):
            return False
        modifiers = strike.modifiers[: strike.known_before]
        CONFIRM_BONUS.tally(strike, modifiers)
        roll = fight.roll(strike.dice, strike.actor, "confirm", strike.target.name)
        natural = natural_of(roll, strike.dice, strike.actor, modifiers)
        total = roll.total + sum(modifier.value for modifier in modifiers)
        total = table_total(fight, roll, total, modifiers)
        critical = ATTACK_OUTCOME.run(replace(strike, natural=natural, total=total))
        critical = table_result(fight, roll, critical)
        event = ConfirmRolled(strike.dice.text, roll.faces, modifiers, total, critical)
        report_roll(fight, event, roll, strike.actor)
        return critical
