"""Encumbrance."""

from fractions import Fraction

from vambrace.rules.core.defense.armor import (
    HAMPERED_SKILLS,
    ArmorBurden,
    armor_penalty_multiple,
    slowed,
)
from vambrace.rules.core.defense.armor_class import dexterity_against
from vambrace.rules.core.gear.masterwork import Masterwork
from vambrace.rules.kit.attacks import ATTACK_BONUS, DEFENSE, Strike
from vambrace.rules.kit.basics import Entity, Event, Modifier, Rule, Summed, any_of
from vambrace.rules.kit.checks import CHECK_BONUS, Check, Trial
from vambrace.rules.kit.conditions import (
    CONDITION_ENDED,
    CONDITION_GAINED,
    CRAWLS,
    EXHAUSTED,
    FATIGUED,
    HELPLESS,
    NO_DODGE,
    NO_RUN,
    ConditionChange,
    declare_condition,
    set_conditions,
)
from vambrace.rules.kit.creatures import LIMB, SIZES, Creature, Limb, ability_score
from vambrace.rules.kit.measures import POUND, Count, Feet
from vambrace.rules.kit.movement import CAPACITY, LOAD_CHANGED, SPEED, Load, Reweigh

ENCUMBERED = declare_condition(
    "encumbered", "Slowed by its load, with a penalty on attacks and some skills.", ailment=False
)
HEAVILY_ENCUMBERED = declare_condition(
    "heavily-encumbered", "Slowed more by its load, with a larger penalty.", ailment=False
)
OVERLOADED = declare_condition(
    "overloaded",
    "Carries too much to dodge, and can only shuffle.",
    (CRAWLS, NO_RUN, NO_DODGE),
    ailment=False,
)

_BURDENED = any_of(ENCUMBERED.name, HEAVILY_ENCUMBERED.name, OVERLOADED.name)
_ARMOR_PENALTIES = (ArmorBurden.id, Masterwork.id)
_POUNDS_FROM_STRENGTH_11 = (115, 130, 150, 175, 200, 230, 260, 300, 350, 400)
_EIGHTHS_BY_SIZE = dict(zip(SIZES, (1, 2, 4, 6, 8, 16, 32, 64, 128), strict=True))
_EIGHTHS_ON_FOUR_LEGS = dict(zip(SIZES, (2, 4, 6, 8, 12, 24, 48, 96, 192), strict=True))


class Weighed(Event, tag="weighed"):
    grams: int
    capacity: int
    modifiers: list[Modifier]
    summed = Summed("Capacity, in percent", base=100)
    told = (
        "{target} carries {grams:weight} of at most {capacity:weight}[ (in percent, {modifiers})]."
    )
    public = None


def _heaviest_load(creature: Entity) -> Fraction:
    strength = ability_score(creature, "str")
    fourfolds, row = divmod(strength - 11, 10)
    pounds = strength * 10 if strength <= 10 else _POUNDS_FROM_STRENGTH_11[row] * 4**fourfolds
    legs = sum(part[Limb].kind == "leg" for part in creature.owned(LIMB).values())
    eighths = _EIGHTHS_ON_FOUR_LEGS if legs >= 4 else _EIGHTHS_BY_SIZE
    return POUND * pounds * eighths[creature[Creature].size] / 8


class Encumbrance(Rule, frozen=True):
    """Strength, size and legs set the heaviest load. Above a third, one is slowed and takes -3.

    Above two thirds it is slower still and takes -6, and above the whole it can only shuffle.
    The penalty is on attacks and on the skills that armor hampers, and limits Dexterity as armor
    does.
    """

    id = "core.load"
    reads = ("sheet.carried", "weapon.weight", "armor.weight", "item.weight")

    penalties: tuple[int, int] = (-3, -6)
    speeds: tuple[Feet, Feet] = (20, 15)
    max_dex: tuple[Count, Count] = (3, 1)
    like_armor: bool = False
    """As in d20 3.5: attacks are spared, and a skill takes the worse of load and armor."""

    @LOAD_CHANGED.reacts(unless_actor="body:vehicle")
    def weigh(self, load: Load) -> None:
        creature = load.actor
        if not load.grams and not creature.marks & _BURDENED:
            return
        modifiers: list[Modifier] = []
        capacity = _heaviest_load(creature) * CAPACITY.tally(creature, modifiers, 100) / 100
        thirds = sum(load.grams * 3 > capacity * share for share in (1, 2, 3))
        burden = (None, ENCUMBERED, HEAVILY_ENCUMBERED, OVERLOADED)[thirds]
        if creature.marks & _BURDENED != ({burden.name} if burden else set()):
            load.fight.emit(Weighed(load.grams, int(capacity), modifiers, target=creature.name))
            set_conditions(creature, [burden] if burden else [])

    @CONDITION_GAINED.reacts(when=any_of(FATIGUED.name, EXHAUSTED.name))
    @CONDITION_ENDED.reacts(when=any_of(FATIGUED.name, EXHAUSTED.name))
    def weigh_again(self, change: ConditionChange) -> None:
        change.fight.send(Reweigh(change.actor))

    @ATTACK_BONUS.adds(actor=_BURDENED)
    @CHECK_BONUS.adds(when=("skill", HAMPERED_SKILLS), actor=_BURDENED)
    def encumbered(self, trial: Trial) -> int:
        return 0 if self.like_armor else self.penalties[_tier(trial.actor)]

    @CHECK_BONUS.adds(when="skill", actor=_BURDENED, stage="final")
    def load_beyond_armor(self, check: Check) -> int:
        armor = sum(each.value for each in check.modifiers if each.rule in _ARMOR_PENALTIES)
        load = self.penalties[_tier(check.actor)] * armor_penalty_multiple(check)
        return min(0, load - armor) if self.like_armor else 0

    @DEFENSE.adds(target=_BURDENED, unless_target=HELPLESS, stage="bonus")
    def weighed_down(self, strike: Strike) -> int:
        return min(0, self.max_dex[_tier(strike.target)] - dexterity_against(strike))

    @SPEED.adjusts(when=_BURDENED, stage="burden", after="core.armor-burden")
    def load(self, creature: Entity, speed: int) -> int:
        return min(speed, slowed(creature[Creature].speed, self.speeds[_tier(creature)]))


def _tier(creature: Entity) -> int:
    return 0 if ENCUMBERED.name in creature.marks else 1
