"""Shooting at vehicles and starships."""

from vambrace.rules.core.stars_edition.public import wears_powered_armor
from vambrace.rules.core.vehicles.public import (
    NOT_BY_OWN_AC,
    SITTING_TARGET,
    VEHICLE,
    MatchingCourse,
    Motion,
    armor_class,
    craft_of,
    hit_if_within,
    speed_rating,
)
from vambrace.rules.kit.actions import COMMAND, Command, find_combatant
from vambrace.rules.kit.attacks import ATTACK_JUDGED, ATTACK_PLANNED, DAMAGE_BONUS, DEFENSE, Strike
from vambrace.rules.kit.basics import Entity, Event, Rule
from vambrace.rules.kit.measures import Feet, Positive


class ShipWeapons(Rule, frozen=True):
    """A `ship-class` weapon deals four times the damage to vehicles and to `powered` armor."""

    id = "stars.ship-weapons"
    reads = ("trait:powered",)
    ruling = "It is multiplied before armor is subtracted. A starship is not a vehicle here."

    factor: Positive = 4

    @DAMAGE_BONUS.adjusts(when="ship-class", unless_target="starship", stage="scale")
    def ship_class(self, strike: Strike, total: int) -> int:
        outclassed = VEHICLE in strike.target.marks or wears_powered_armor(strike.target)
        return total * self.factor if outclassed else total


class MatchCourse(Command, frozen=True, tag="match-course"):
    """Mark a combatant as keeping station with another or, with no `other`, with nobody."""

    target: str
    other: str | None = None
    refers_to = ("other",)


class CourseSet(Event, tag="course-set"):
    matching: bool
    told = "{actor} {matching?matches course with|breaks away}[ {target}]."
    public = ("matching",)


class StationaryTargets(Motion, frozen=True):
    """A vehicle or starship that is stationary in relation to its attacker has AC 10.

    Within 10 m it is hit automatically.
    """

    id = "stars.stationary-targets"
    ruling = (
        "The two are stationary if neither is under way, or if the GM has marked them with "
        "`match-course`. A vehicle is under way from its move until it ends a turn without one, or "
        "while the sheet or the GM gives it the condition `under-way`. One on foot never is. "
        "Cover still counts."
    )

    ac: int = 10
    automatic_within: Feet = 33

    @ATTACK_PLANNED.reacts(when="stationary", target=VEHICLE, stage="house")
    def take_time(self, strike: Strike) -> None:
        strike.add_traits(SITTING_TARGET)

    @DEFENSE.adds(when=SITTING_TARGET, stage="final")
    def stationary(self, strike: Strike) -> int:
        return armor_class(strike, self.ac)

    @ATTACK_JUDGED.reacts(
        when=SITTING_TARGET,
        before=("modern.malfunction", "modern.weapon-upkeep"),
        after="modern.twist-away",
    )
    def cannot_miss(self, strike: Strike) -> None:
        strike.add(0, "stationary-target")
        hit_if_within(strike, self.automatic_within)

    @COMMAND.handles(MatchCourse)
    def match_course(self, scene: Entity, command: MatchCourse) -> None:
        target = find_combatant(scene, command.target)
        other = None if command.other is None else find_combatant(scene, command.other).name
        if other is None:
            target.remove(MatchingCourse)
        else:
            target.set(MatchingCourse(other))
        scene.fight.emit(CourseSet(other is not None, actor=target.name, target=other))


class MovingVehicles(Motion, frozen=True):
    """A vehicle in motion has its own AC plus its `vehicle_speed`."""

    id = "stars.moving-vehicles"
    reads = ("sheet.aboard",)
    replaces = ("core.vehicle-targets",)
    ruling = (
        "Its AC is 10 unless it states `vehicle_ac`; size and Dexterity do not count, and cover "
        "does. Motion is in relation to the attacker. No Speed comes off the attack roll."
    )

    @DEFENSE.adds(target=VEHICLE, unless_target="starship", unless=NOT_BY_OWN_AC, stage="final")
    def vehicle(self, strike: Strike) -> int:
        return armor_class(strike, craft_of(strike.target).vehicle_ac)

    @DEFENSE.adds(
        when="attack", target=VEHICLE, unless_target="starship", unless="stationary", stage="final"
    )
    def speed(self, strike: Strike) -> int:
        return speed_rating(strike.target)


class StarshipArmorClass(Rule, frozen=True):
    """A `starship` has its own `vehicle_ac` against every attacker."""

    id = "stars.starship-ac"
    ruling = "No Speed is added. A ship that is a stationary target has that rule's AC."

    @DEFENSE.adds(target="starship", unless=NOT_BY_OWN_AC, stage="final")
    def starship(self, strike: Strike) -> int:
        return armor_class(strike, craft_of(strike.target).vehicle_ac)
