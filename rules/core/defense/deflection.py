"""Magic that turns blows aside."""

from vambrace.rules.kit.attacks import DEFENSE, Strike
from vambrace.rules.kit.basics import Bonus, Rule
from vambrace.rules.kit.creatures import SheetFields


class DeflectionBonus(SheetFields, frozen=True, tag="deflection"):
    deflection: int

    shows_when_struck = True


class Deflection(Rule, frozen=True):
    """Defense adds the sheet's `deflection`, against every kind of attack."""

    id = "core.deflection"

    @DEFENSE.adds(target=DeflectionBonus, stage="bonus")
    def deflection(self, strike: Strike) -> Bonus:
        return Bonus(strike.target[DeflectionBonus].deflection, "deflection", "deflection")
