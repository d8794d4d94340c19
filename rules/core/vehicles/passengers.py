"""Those aboard a vehicle."""

from vambrace.rules.core.stars_edition.checks import target_save
from vambrace.rules.core.vehicles.motion import VEHICLE, Aboard, vehicle_or_self
from vambrace.rules.kit.actions import (
    COMMAND,
    Action,
    Usage,
    combatants,
    declares,
    find_combatant,
    spend,
)
from vambrace.rules.kit.basics import Entity, Event, Rule, quoted
from vambrace.rules.kit.checks import make_check
from vambrace.rules.kit.conditions import CONDITION_GAINED, GONE, IMMOBILE, LEAVING, ConditionChange
from vambrace.rules.kit.creatures import SHEET_ALLOWED, HitPoints
from vambrace.rules.kit.damage import hurt
from vambrace.rules.kit.movement import MOVE_ENDED, MOVE_STARTED, TAKEN_ALONG, Alight, Journey
from vambrace.rules.kit.space import Position, has_map, require_touch


class Embark(Action, frozen=True, tag="embark"):
    """Get aboard a vehicle within reach."""

    target: str


class Embarked(Event, tag="embarked"):
    told = "{actor} gets aboard {target}."


class Carried(Event, tag="carried-along"):
    at: list[int]
    told = "{actor} carries {target}[ to {at:square}]."
    public = ("at",)


def _occupants(vehicle: Entity) -> list[Entity]:
    return [
        each for each in combatants(vehicle.fight) if vehicle_or_self(each) is vehicle is not each
    ]


class Passengers(Rule, frozen=True):
    """Those `aboard` a vehicle go where it goes.

    If it is destroyed each takes its maximum hit points as damage, or half with a Physical save.
    """

    id = "core.passengers"
    rolls_for = ("fortitude",)
    ruling = "To `embark` is a move action, and to move is to get off. A vehicle gives no cover."

    @SHEET_ALLOWED.forbids(when=Aboard)
    def nothing_to_board(self, creature: Entity) -> str | None:
        if VEHICLE in creature.marks or VEHICLE not in vehicle_or_self(creature).marks:
            named = quoted(creature[Aboard].aboard)
            return f"`aboard` puts a creature on a vehicle, not on {named}"
        return None

    @COMMAND.handles(Embark)
    @declares(Usage(targets="others", most="touch", target=VEHICLE))
    def embark(self, actor: Entity, command: Embark) -> None:
        vehicle = find_combatant(actor, command.target)
        if VEHICLE in actor.marks or VEHICLE not in vehicle.marks or GONE in vehicle.marks:
            actor.fight.reject(
                "bad-target", "{actor} cannot get aboard {vehicle}", actor=actor, vehicle=vehicle
            )
        if vehicle_or_self(actor) is vehicle:
            actor.fight.reject("no-change", "{actor} is aboard already", actor=actor)
        if IMMOBILE in actor.marks:
            actor.fight.reject("forbidden", "{actor} cannot move", actor=actor)
        require_touch(actor, vehicle)
        spend(actor, "move")
        actor.set(Aboard(vehicle.name))
        actor.fight.emit(Embarked(actor=actor.name, target=vehicle.name))

    @MOVE_STARTED.reacts(actor=Aboard)
    def get_off(self, journey: Journey) -> None:
        journey.actor.remove(Aboard)

    @TAKEN_ALONG.offers(when=VEHICLE)
    def drive_off(self, vehicle: Entity) -> list[Entity]:
        return _occupants(vehicle)

    @LEAVING.reacts(when=VEHICLE)
    def leave_behind(self, vehicle: Entity) -> None:
        for each in _occupants(vehicle):
            each.remove(Aboard)

    @MOVE_ENDED.reacts(actor=VEHICLE)
    def carry(self, journey: Journey) -> None:
        vehicle, at = journey.actor, journey.actor[Position]
        for each in _occupants(vehicle):
            if not has_map(journey.fight):
                journey.fight.emit(Carried([], actor=vehicle.name, target=each.name))
            elif each[Position].width <= at.width:
                each.change(Position, x=at.x, y=at.y, elevation=at.elevation)
                journey.fight.emit(Carried([at.x, at.y], actor=vehicle.name, target=each.name))
                journey.fight.send(Alight(each))

    @CONDITION_GAINED.reacts(when=GONE, actor=VEHICLE)
    def crash(self, change: ConditionChange) -> None:
        amount = change.actor[HitPoints].maximum
        for each in _occupants(change.actor):
            each.remove(Aboard)
            if GONE not in each.marks:
                saved = make_check(target_save(each, "physical")).passed
                hurt(each, amount // 2 if saved else amount, "crash")
