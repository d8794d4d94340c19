"""The defense of one who is at the attacker's mercy."""

from msgspec.structs import replace

from vambrace.rules.core.vehicles.motion import VEHICLE
from vambrace.rules.kit.attacks import DEFENSE, Strike
from vambrace.rules.kit.basics import Rule, any_of, combined
from vambrace.rules.kit.checks import CHECK_BONUS, Check
from vambrace.rules.kit.conditions import HELPLESS
from vambrace.rules.kit.creatures import ability_modifier

_COMPARING = "comparing-defenses"


def _defense(strike: Strike, trait: str) -> int:
    return DEFENSE.tally(replace(strike, traits=combined(strike.traits, trait)), [])


class HelplessDefender(Rule, frozen=True):
    """The helpless have a defense of 5 and their size, and Reflex saves as at Dexterity 0.

    In d20 3.5 they keep their armor, and are 4 easier to hit in melee.
    """

    id = "core.helpless"
    needs = ("core.defense",)
    ruling = "Cover still counts."

    keeps_armor: bool = False
    against_melee: int = 0
    reflexes: int = -5
    """Stands for the Dexterity modifier."""

    @DEFENSE.adds(when="melee", target=HELPLESS, stage="bonus")
    def at_their_mercy(self, strike: Strike) -> int:
        return self.against_melee

    @DEFENSE.adds(
        target=HELPLESS, unless=any_of("touch", _COMPARING), unless_target=VEHICLE, stage="bonus"
    )
    def armor_is_no_help(self, strike: Strike) -> int:
        """Takes back all that a touch attack would pass by."""
        return 0 if self.keeps_armor else _defense(strike, "touch") - _defense(strike, _COMPARING)

    @CHECK_BONUS.adds(when=("save", "reflex"), actor=HELPLESS)
    def helpless(self, check: Check) -> int:
        return self.reflexes - ability_modifier(check.actor, "dex")
