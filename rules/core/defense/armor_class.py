"""Defense, and what size adds to it."""

from collections.abc import Mapping

from vambrace.rules.core.defense.dodging import DODGE_ALLOWED, is_off_guard
from vambrace.rules.kit.attacks import ATTACK_BONUS, DEFENSE, Strike
from vambrace.rules.kit.basics import Entity, Rule
from vambrace.rules.kit.conditions import HELPLESS, NO_DODGE
from vambrace.rules.kit.creatures import SIZES, Creature, SheetFields, Size, ability_modifier
from vambrace.rules.kit.gear import Armor, worn_armor

SIZE_MODIFIERS: Mapping[Size, int] = dict(zip(SIZES, (8, 4, 2, 1, 0, -1, -2, -4, -8), strict=True))


def dexterity_to_defense(creature: Entity) -> int:
    """The Dexterity modifier, as far as armor and the creature's state let it count."""
    modifier = ability_modifier(creature, "dex")
    if modifier <= 0:
        return modifier
    if NO_DODGE in creature.marks and is_off_guard(creature):
        return 0
    for piece in worn_armor(creature):
        limit = piece[Armor].max_dex
        if limit is not None and limit < modifier:
            modifier = limit
    return modifier


def dexterity_against(strike: Strike) -> int:
    """The same, against one attack, which may be one that the target cannot react to."""
    modifier = dexterity_to_defense(strike.target)
    return 0 if modifier > 0 and DODGE_ALLOWED.objection(strike) else modifier


class NaturalArmor(SheetFields, frozen=True, tag="natural-armor"):
    natural_armor: int

    shows_when_struck = True


class Defense(Rule, frozen=True):
    """Defense is 10, plus Dexterity and the sheet's `natural_armor`.

    Armor limits the Dexterity bonus, and one who cannot dodge loses it. The helpless count -5.
    """

    id = "core.defense"
    reads = ("armor.max_dex",)

    start: int = 10
    helpless_dexterity: int = -5

    @DEFENSE.adds()
    def base(self, strike: Strike) -> int:
        return self.start

    @DEFENSE.adds(unless_target=HELPLESS, stage="bonus")
    def dexterity(self, strike: Strike) -> int:
        return dexterity_against(strike)

    @DEFENSE.adds(target=HELPLESS, stage="bonus")
    def helpless(self, strike: Strike) -> int:
        return self.helpless_dexterity

    @DEFENSE.adds(target=NaturalArmor, unless="touch", stage="bonus")
    def natural_armor(self, strike: Strike) -> int:
        return strike.target[NaturalArmor].natural_armor


class ClassDefenseBonus(SheetFields, frozen=True, tag="class-defense"):
    class_defense: int

    shows_when_struck = True


class ClassDefense(Rule, frozen=True):
    """Defense adds the sheet's `class_defense`, unless the creature is helpless."""

    id = "core.class-defense"

    @DEFENSE.adds(target=ClassDefenseBonus, unless_target=HELPLESS, stage="bonus")
    def class_defense(self, strike: Strike) -> int:
        return strike.target[ClassDefenseBonus].class_defense


class SizeModifiers(Rule, frozen=True):
    """The small hit more easily and are harder to hit; the large, the other way round."""

    id = "core.size"

    modifiers: dict[Size, int] = {}
    """Sizes whose modifier is not the usual +8, +4, +2, +1, 0, -1, -2, -4, -8."""
    on_attacks: bool = True

    @ATTACK_BONUS.adds(unless_actor="size:medium")
    def own_size(self, strike: Strike) -> int:
        return self._modifier(strike.actor) if self.on_attacks else 0

    @DEFENSE.adds(unless_target="size:medium", stage="bonus")
    def size(self, strike: Strike) -> int:
        return self._modifier(strike.target)

    def _modifier(self, creature: Entity) -> int:
        size = creature[Creature].size
        return self.modifiers.get(size, SIZE_MODIFIERS[size])
