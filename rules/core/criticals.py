"""Critical hits."""

from msgspec.structs import replace

from vambrace.rules.kit import (
    ATTACK_HIT,
    ATTACK_JUDGED,
    ATTACK_OUTCOME,
    DAMAGE_BONUS,
    Rolled,
    Rule,
    Strike,
    Weapon,
    any_of,
    natural_of,
    report_roll,
)


class ConfirmRolled(Rolled, tag="confirm-rolled"):
    critical: bool
    told = "To confirm: [{roll} ]→ {critical?critical hit|an ordinary hit}."
    public = ("critical",)


class Criticals(Rule, frozen=True):
    """A hit in the weapon's threat range is critical if a second roll would hit too.

    A critical multiplies the damage, but not extra dice.
    """

    id = "core.criticals"
    ruling = "The damage is rolled once and multiplied."

    confirm: bool = True

    @ATTACK_JUDGED.reacts(stage="threat", unless=any_of("harmless", "at-square"))
    def threaten(self, strike: Strike) -> None:
        if strike.hit and strike.natural >= strike.weapon[Weapon].threat:
            strike.add_traits("threat", *(() if self.confirm else ("critical",)))

    @ATTACK_HIT.reacts(when="threat")
    def make_critical(self, strike: Strike) -> None:
        if not self.confirm or self._confirms(strike):
            strike.add_traits("critical")
            strike.multiplier = strike.weapon[Weapon].multiplier

    @DAMAGE_BONUS.adjusts(when="critical", stage="multiply")
    def critical(self, strike: Strike, total: int) -> int:
        return (total - strike.extra_rolled) * strike.multiplier + strike.extra_rolled

    def _confirms(self, strike: Strike) -> bool:
        fight = strike.fight
        modifiers = strike.modifiers[: strike.known_before]
        roll = fight.roll(strike.dice, strike.actor, "confirm", strike.target.name)
        natural = natural_of(roll, strike.dice, strike.actor, modifiers)
        total = roll.total + sum(modifier.value for modifier in modifiers)
        critical = ATTACK_OUTCOME.run(replace(strike, natural=natural, total=total))
        event = ConfirmRolled(strike.dice.text, roll.faces, modifiers, total, critical)
        report_roll(fight, event, roll, strike.actor)
        return critical
