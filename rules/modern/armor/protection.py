"""Armor turns blows aside and blunts those that land."""

from typing import Annotated

from msgspec import Meta

from vambrace.rules.core.vehicles.public import HullPiercing
from vambrace.rules.kit.attacks import DEFENSE, Strike
from vambrace.rules.kit.basics import Bonus, Rule, any_of
from vambrace.rules.kit.damage import PIECE_DR, TOTAL_DR, Harm, Impact, Layer
from vambrace.rules.kit.gear import Protection, worn_armor
from vambrace.rules.kit.measures import Count

Percent = Annotated[int, Meta(ge=0, le=100)]

ENERGY = any_of("energy", "fire", "electricity", "cold", "acid", "sonic")


class ArmorClass(Rule, frozen=True):
    """Of the suits that are worn, only the best adds to defense. Every shield and barrier does."""

    id = "modern.armor-class"
    reads = ("armor.ac",)
    replaces = ("core.armor-bonus",)

    @DEFENSE.adds(unless="touch", stage="bonus")
    def armor(self, strike: Strike) -> list[Bonus]:
        return [
            Bonus(piece[Protection].ac, piece.name, "equipment" if "suit" in piece.marks else "")
            for piece in worn_armor(strike.target)
            if "add-on" not in piece.marks and piece not in strike.gaps_in
        ]


class ArmorDamageReduction(Rule, frozen=True):
    """The piece over the struck part takes its `dr` off the damage."""

    id = "modern.armor-dr"
    reads = ("armor.dr", "armor.covers", "armor.total")
    ruling = "The book lists no armors, so the catalog's DR values are our own."

    @PIECE_DR.adds()
    def armor(self, layer: Layer) -> Bonus:
        return Bonus(layer.piece[Protection].dr, layer.piece.name)


class ModernArmorInMelee(Rule, frozen=True):
    """In melee, modern armor has DR 2 against edges and points and 4 against blunt force.

    Against energy blades it has half its DR.
    """

    id = "modern.modern-armor-in-melee"
    needs = ("modern.armor-dr",)
    ruling = "It never has more than its own DR."

    against_edges: Count = 2
    against_blunt: Count = 4
    energy_percent: Count = 50

    @PIECE_DR.adjusts(when=(any_of("armor:modern", "armor:rigid"), "melee"), stage="limit")
    def modern_armor_in_melee(self, layer: Layer, dr: int) -> int:
        if layer.harm.type in ENERGY:
            return min(dr, dr * self.energy_percent // 100)
        blunt = layer.harm.type in ("bludgeoning", "concussion")
        return min(dr, self.against_blunt if blunt else self.against_edges)


class ArchaicArmor(Rule, frozen=True):
    """Archaic armor has its full DR in melee, and DR 2 against projectiles and energy."""

    id = "modern.archaic-armor"
    reads = ("armor.make",)
    needs = ("modern.armor-dr",)
    ruling = "It never has more than its own DR. An energy blade counts as energy."

    dr: Count = 2

    @PIECE_DR.adjusts(when=("armor:archaic", ENERGY | {"ranged"}), stage="limit")
    def archaic_armor(self, layer: Layer, dr: int) -> int:
        return min(dr, self.dr)


class RigidArmor(Rule, frozen=True):
    """Hardsuits, exoskeletons and powered armor (`make` is `rigid`) keep their DR in melee."""

    id = "modern.rigid-armor"
    needs = ("modern.modern-armor-in-melee",)
    ruling = "Without this rule, rigid armor counts as modern armor."

    @PIECE_DR.adds(
        when=("armor:rigid", "melee"), stage="limit", after="modern.modern-armor-in-melee"
    )
    def rigid_armor(self, layer: Layer) -> int:
        return -sum(each.value for each in layer.modifiers if each.rule == ModernArmorInMelee.id)


class ArmorPiercing(Rule, frozen=True):
    """A weapon takes its `ap` off the DR of armor, and a `heavy` weapon halves that DR.

    A weapon with the trait `ignores-armor` meets none of it.
    """

    id = "modern.armor-piercing"
    needs = ("modern.armor-dr",)
    ruling = (
        "The DR of all the pieces together is halved first, and `ap` comes off the rest. DR stops "
        "at 0, and what is left of `ap` adds nothing. Natural DR is not pierced."
    )

    heavy_percent: Percent = 50

    @TOTAL_DR.adjusts(when=any_of("heavy", "ignores-armor", HullPiercing), stage="pierce")
    def armor_piercing(self, impact: Impact, dr: int) -> int:
        if "ignores-armor" in impact.traits:
            return 0
        if "heavy" in impact.traits:
            dr = dr * self.heavy_percent // 100
        return max(0, dr - piercing_of(impact.harm))


def piercing_of(harm: Harm) -> int:
    piercing = harm.strike.weapon.get(HullPiercing) if harm.strike else None
    return piercing.ap if piercing else 0
