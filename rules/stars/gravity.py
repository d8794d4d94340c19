"""What low, zero and high gravity do to a creature."""

from vambrace.rules.core.movement.public import STOREY
from vambrace.rules.core.vehicles.public import VEHICLE
from vambrace.rules.kit.attacks import ATTACK_BONUS
from vambrace.rules.kit.basics import Entity, Rule, any_of
from vambrace.rules.kit.checks import CHECK_BONUS, Check, Dice, Trial, roll_amount
from vambrace.rules.kit.creatures import SheetFields
from vambrace.rules.kit.damage import hurt
from vambrace.rules.kit.measures import Count
from vambrace.rules.kit.movement import CAPACITY, FALL, FALL_ALLOWED, SPEED, Falling
from vambrace.rules.kit.space import Gravity, InGravity

LIGHT = any_of("low-gravity", "zero-gravity")
HEAVY = "high-gravity"


class GravityScale(Rule, frozen=True):
    light_percent: Count = 200
    heavy_percent: Count = 50

    def scaled(self, creature: Entity, value: int) -> int:
        percent = self.heavy_percent if HEAVY in creature.marks else self.light_percent
        return value * percent // 100


class GravitySpeed(GravityScale, frozen=True):
    """Speed doubles in low or zero gravity and halves in high."""

    id = "stars.gravity-speed"
    reads = ("map.gravity", "zone.gravity")
    ruling = (
        "It holds for every way of moving. Gravity belongs to the map or to a zone and can change "
        "in a fight; a move is priced by the gravity where it starts. A vehicle is no "
        "creature, and keeps its speed."
    )

    @SPEED.adjusts(
        when=InGravity,
        unless=VEHICLE,
        stage="scale",
        after=(
            "core.blinded",
            "core.dying",
            "core.fatigue",
            "core.vehicle-damage",
            "modern.dying",
            "modern.health-penalties",
            "modern.leg-injury",
            "modern.wound-penalties",
            "saga.condition-track",
            "saga.limb-track",
        ),
    )
    def gravity(self, creature: Entity, speed: int) -> int:
        return self.scaled(creature, speed)


class GravityCarrying(GravityScale, frozen=True):
    """Carrying capacity doubles in low or zero gravity and halves in high."""

    id = "stars.gravity-carrying"
    reads = ("map.gravity", "zone.gravity")
    brings = ("core.load",)
    ruling = "Encumbrance follows as soon as the gravity changes. A vehicle is no creature."

    @CAPACITY.adjusts(when=InGravity, unless=VEHICLE)
    def gravity(self, creature: Entity, percent: int) -> int:
        return self.scaled(creature, percent)


class NativeGravity(SheetFields, frozen=True, tag="native-gravity"):
    native_gravity: Gravity


def _is_native(creature: Entity) -> bool:
    home = creature[NativeGravity].native_gravity if NativeGravity in creature else "normal"
    return home == "high" if HEAVY in creature.marks else home in ("low", "zero")


class GravityChecks(Rule, frozen=True):
    """Strange gravity costs 2 on attacks and Evasion saves, unless it is the `native_gravity`.

    Strength checks gain 2 in low or zero gravity and lose 2 in high.
    """

    id = "stars.gravity-checks"
    reads = ("map.gravity", "zone.gravity", "sheet.native_gravity")
    ruling = (
        "It is for creatures, not for vehicles and ships. Natives keep the bonus. Low and zero "
        "gravity are home to each other's natives. Where there is no Evasion save, Reflex stands "
        "for it."
    )

    penalty: int = -2
    light_strength: int = 2

    @ATTACK_BONUS.adds(actor=InGravity, unless_actor=VEHICLE)
    @CHECK_BONUS.adds(when=any_of("reflex", "evasion"), actor=InGravity, unless_actor=VEHICLE)
    @CHECK_BONUS.adds(when="str-based", actor=HEAVY, unless_actor=VEHICLE)
    def gravity(self, trial: Trial) -> int:
        return 0 if _is_native(trial.actor) else self.penalty

    @CHECK_BONUS.adds(when="str-based", actor=LIGHT, unless_actor=VEHICLE)
    def lightness(self, check: Check) -> int:
        return self.light_strength


class GravityFalling(Rule, frozen=True):
    """Each 3 m of a fall deals 1d6: 1d4-1 in low gravity, 1d8+1 in high, and nothing in zero."""

    id = "stars.gravity-falling"
    rolls_for = ("fall",)
    reads = ("map.gravity", "zone.gravity")
    replaces = ("core.falling",)
    ruling = (
        "Only full 3 m count. Neither armor nor a save reduces it. In zero gravity nothing falls, "
        "and what floats there falls when gravity returns."
    )

    low: Dice = Dice("1d4-1")
    normal: Dice = Dice("1d6")
    high: Dice = Dice("1d8+1")

    @FALL_ALLOWED.forbids(when="zero-gravity")
    def float(self, creature: Entity) -> str:
        return "nothing falls in zero gravity"

    @FALL.owns()
    def land(self, falling: Falling) -> None:
        creature, storeys = falling.actor, falling.feet // STOREY
        marks = creature.marks
        dice = self.high if HEAVY in marks else self.low if marks & LIGHT else self.normal
        if storeys:
            hurt(creature, roll_amount(creature, dice.times(storeys), "fall"), "falling")
