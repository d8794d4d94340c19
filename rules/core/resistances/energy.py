"""Resistance and vulnerability to types of damage."""

from collections.abc import Iterable, Mapping

from vambrace.rules.core.resistances.bypasses import ENERGIES, PHYSICAL
from vambrace.rules.kit.basics import Label, Rule
from vambrace.rules.kit.creatures import SheetFields, Struck
from vambrace.rules.kit.damage import DAMAGE_ARRIVING, DAMAGE_TAKEN, Harm
from vambrace.rules.kit.measures import Count, Name

RESISTANT = "resistant"


class Resistances(SheetFields, frozen=True, tag="resistances"):
    resist: dict[Name, Count]
    """What is taken off damage of each type."""

    lists = {"resist": "damage type"}
    labels = (Label("resist", "Resists"),)
    shows_when_struck = True

    def marks(self) -> Iterable[str]:
        return (RESISTANT,)

    def shown(self) -> Mapping[str, object]:
        return {"resist": dict(self.resist)}


class Vulnerabilities(SheetFields, frozen=True, tag="vulnerabilities"):
    vulnerable: tuple[Name, ...]
    """The types of damage of which it takes more."""

    lists = {"vulnerable": "damage type"}
    labels = (Label("vulnerable", "Vulnerable to"),)
    shows_when_struck = True

    def shown(self) -> Mapping[str, object]:
        return {"vulnerable": list(self.vulnerable)}


class Resistance(Rule, frozen=True):
    """Damage of a type in the sheet's `vulnerable` is half as much again. Its `resist` takes an
    amount off damage of a type.
    """

    id = "core.resistance"
    reads = tuple(f"damage type:{each}" for each in (*PHYSICAL, *ENERGIES))
    ruling = "Resistance counts against each harm, after any save and after vulnerability."

    vulnerable_percent: Count = 150

    @DAMAGE_TAKEN.adjusts(target=Vulnerabilities, stage="scale")
    def vulnerable(self, harm: Harm, amount: int) -> int:
        exposed = harm.type in harm.target[Vulnerabilities].vulnerable
        return amount * self.vulnerable_percent // 100 if exposed else amount

    @DAMAGE_TAKEN.adjusts(target=Resistances, stage="scale", after="vulnerable")
    def resistance(self, harm: Harm, amount: int) -> int:
        return max(0, amount - harm.target[Resistances].resist.get(harm.type, 0))

    @DAMAGE_ARRIVING.reacts(target=RESISTANT, unless_target=Struck, after="core.regeneration")
    def give_it_away(self, harm: Harm) -> None:
        """Its foes learn as much from a blow that leaves no wound as from one that does."""
        if harm.amount <= 0:
            harm.target.set(Struck())
