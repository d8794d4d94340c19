"""Which vehicles are moving, in relation to whom, and how hard that makes them to hit."""

from collections.abc import Iterable

from msgspec.structs import replace

from vambrace.rules.kit.attacks import ATTACK_BONUS, ATTACK_JUDGED, ATTACK_PLANNED, DEFENSE, Strike
from vambrace.rules.kit.basics import NO_MARKS, Component, Entity, Rule, any_of, combined
from vambrace.rules.kit.conditions import OUT, declare_condition, imposable, impose, lift
from vambrace.rules.kit.creatures import COMBATANT, SheetFields
from vambrace.rules.kit.measures import Count, Feet
from vambrace.rules.kit.movement import MOVE_ENDED, Journey
from vambrace.rules.kit.turns import TURN_ENDED, Turn

VEHICLE = "body:vehicle"
UNDER_WAY = imposable(
    declare_condition(
        "under-way", "The vehicle is moving, which makes it harder to hit.", ailment=False
    )
)
SPUTTERING = declare_condition("sputtering", "The vehicle's engine has been hit, and is failing.")
AS_A_CREATURE = "as-a-creature"
SITTING_TARGET = "sitting-target"
NOT_BY_OWN_AC = any_of(AS_A_CREATURE, SITTING_TARGET)


class Craft(SheetFields, frozen=True, tag="craft"):
    """The figures of a combatant whose `body` is `vehicle`."""

    vehicle_speed: int = 0
    vehicle_armor: Count = 0
    vehicle_ac: int = 10
    starship: bool = False
    heavy_only: bool = False
    """Only advanced heavy weapons and ships' guns harm it."""

    shows_when_struck = True

    def marks(self) -> Iterable[str]:
        return ("starship",) if self.starship else ()


class Aboard(SheetFields, frozen=True, tag="aboard"):
    fleeting = True

    aboard: str


class MatchingCourse(Component, frozen=True, tag="matching-course"):
    fleeting = True

    other: str


def craft_of(vehicle: Entity) -> Craft:
    """The vehicle's stated numbers, or the defaults."""
    return vehicle.get(Craft) or Craft()


def speed_rating(vehicle: Entity) -> int:
    """The vehicle's speed, halved while it sputters."""
    return craft_of(vehicle).vehicle_speed // (2 if SPUTTERING.name in vehicle.marks else 1)


def vehicle_or_self(creature: Entity) -> Entity:
    """The vehicle that a creature is aboard, or else itself."""
    if Aboard not in creature:
        return creature
    return creature.fight.scene.owned(COMBATANT).get(creature[Aboard].aboard, creature)


def _is_moving(ride: Entity) -> bool:
    return UNDER_WAY.name in ride.marks and OUT not in ride.marks


def _keep_station(one: Entity, other: Entity) -> bool:
    return (
        one is other
        or not (_is_moving(one) or _is_moving(other))
        or one.get(MatchingCourse) == MatchingCourse(other.name)
        or other.get(MatchingCourse) == MatchingCourse(one.name)
    )


def armor_class(strike: Strike, ac: int) -> int:
    """What turns a creature's defense into `ac`, and leaves cover and the like to add to it."""
    plain = replace(strike, traits=combined(NO_MARKS, AS_A_CREATURE))
    return ac - DEFENSE.tally(plain, [])


def hit_if_within(strike: Strike, feet: int) -> None:
    """Make the strike a hit if it is from no farther than this."""
    if strike.distance <= feet:
        strike.hit = True
        strike.add(0, "automatic-hit")


class Motion(Rule, frozen=True):
    """Gives an attack the trait "stationary". Several rules may do so at once without harm."""

    @MOVE_ENDED.reacts(
        actor=VEHICLE, unless="pushed", after="core.passengers", before="stars.stationary-targets"
    )
    def get_going(self, journey: Journey) -> None:
        impose(journey.actor, UNDER_WAY, source="motion")

    @TURN_ENDED.reacts(when=UNDER_WAY.name, before="stars.stationary-targets")
    def come_to_rest(self, vehicle: Entity) -> None:
        if not vehicle.fight.scene[Turn].moved:
            lift(vehicle, UNDER_WAY, "motion")

    @ATTACK_PLANNED.reacts(target=VEHICLE)
    def compare_courses(self, strike: Strike) -> None:
        if _keep_station(vehicle_or_self(strike.actor), strike.target):
            strike.add_traits("stationary")


class VehicleTargets(Motion, frozen=True):
    """A vehicle has AC 10, and its `vehicle_speed` and the attacker's come off the roll.

    One that is stationary and within 30 ft is hit automatically.
    """

    id = "core.vehicle-targets"
    reads = ("sheet.aboard", "sheet.vehicle_ac", "sheet.vehicle_speed")
    ruling = "Only the Speed of a vehicle that is under way counts. It leaves starships alone."

    automatic_within: Feet = 30

    @DEFENSE.adds(target=VEHICLE, unless_target="starship", unless=NOT_BY_OWN_AC, stage="final")
    def vehicle(self, strike: Strike) -> int:
        return armor_class(strike, craft_of(strike.target).vehicle_ac)

    @ATTACK_BONUS.adds(target=VEHICLE, unless_target="starship", unless="stationary")
    def speed(self, strike: Strike) -> int:
        rides = (vehicle_or_self(strike.actor), strike.target)
        return -sum(speed_rating(ride) for ride in rides if _is_moving(ride))

    @ATTACK_JUDGED.reacts(
        when="stationary",
        unless=SITTING_TARGET,
        unless_target="starship",
        before=("modern.malfunction", "modern.twist-away", "modern.weapon-upkeep"),
    )
    def cannot_miss(self, strike: Strike) -> None:
        hit_if_within(strike, self.automatic_within)
