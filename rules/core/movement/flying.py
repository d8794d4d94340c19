"""Flight."""

from collections.abc import Iterator

from vambrace.rules.core.movement.speeds import speed_for, stated_speed
from vambrace.rules.kit.actions import Action, Usage, declares
from vambrace.rules.kit.advice import APPROACH_TACTICS, Opening
from vambrace.rules.kit.basics import Entity, Rule, any_of
from vambrace.rules.kit.conditions import (
    CAN_FLY,
    CONDITION_ENDED,
    CONDITION_GAINED,
    CRAWLS,
    FALLS,
    FLYING,
    HELPLESS,
    PRONE,
    ConditionChange,
    impose,
)
from vambrace.rules.kit.creatures import Creature
from vambrace.rules.kit.gear import Weapon
from vambrace.rules.kit.measures import SQUARE
from vambrace.rules.kit.movement import (
    FALL_ALLOWED,
    GAIT,
    GOING,
    MOVE_PLANNED,
    MOVE_STARTED,
    OWN_SPEED,
    Alight,
    Going,
    Journey,
    Move,
    provoke,
    walking_range,
)
from vambrace.rules.kit.space import Position, has_map, reach_of, span

_GROUNDED = (HELPLESS, CRAWLS)


def _goes_by_air(creature: Entity) -> bool:
    faster = stated_speed(creature, "fly") >= creature[Creature].speed
    return faster or FLYING.name in creature.marks


class Flying(Rule, frozen=True):
    """One with a `fly` speed moves at it, chooses its `elevation` and stays there.

    It passes over rough ground and those below it. If it is helpless or prone, it falls.
    """

    id = "core.flying"
    reads = ("sheet.speeds",)
    ruling = (
        "Every flyer can hover and turn freely. Height counts as distance, and changes at the end "
        "of a move. On the ground, one that is faster on foot walks unless its gait is `fly`."
    )

    @OWN_SPEED.offers(when=CAN_FLY, unless=any_of(*_GROUNDED))
    def on_the_wing(self, creature: Entity) -> Iterator[int]:
        if _goes_by_air(creature):
            yield stated_speed(creature, "fly")

    @FALL_ALLOWED.forbids(when=CAN_FLY, unless=any_of(*_GROUNDED))
    def stays_up(self, creature: Entity) -> str:
        return "it flies"

    @GAIT.entry("fly")
    @declares(Usage("Fly, though walking would be faster.", targets="square", actor=CAN_FLY))
    def fly(self, journey: Journey) -> None:
        mover = journey.actor
        if CAN_FLY not in mover.marks or not mover.marks.isdisjoint(_GROUNDED):
            journey.fight.reject("cannot-move", "{actor} cannot fly", actor=mover)
        journey.speed = speed_for(mover, "fly")

    @MOVE_PLANNED.reacts(when="walk", actor=CAN_FLY, unless_actor=any_of(*_GROUNDED))
    def take_off(self, journey: Journey) -> None:
        mover = journey.actor
        rises = has_map(mover.fight) and (journey.elevation or 0) > mover[Position].elevation
        if FLYING.name in mover.marks or rises:
            journey.gait, journey.rule, journey.speed = "fly", self.id, speed_for(mover, "fly")

    @GOING.reacts(actor=CAN_FLY, unless_actor=any_of(*_GROUNDED))
    def skim(self, going: Going) -> None:
        going.skims = "fly" in going.traits or _goes_by_air(going.actor)

    @MOVE_STARTED.reacts(actor=CAN_FLY, unless="careful")
    def rise_from_reach(self, journey: Journey) -> None:
        """A move with a path provokes as it leaves each square."""
        if has_map(journey.fight) and not journey.path and not journey.forced:
            journey.halted = not provoke(journey.actor, "moving")

    @CONDITION_GAINED.reacts(when=any_of(*_GROUNDED), actor=FLYING.name)
    @CONDITION_ENDED.reacts(when=CAN_FLY, actor=FLYING.name)
    def stall(self, change: ConditionChange) -> None:
        change.fight.send(Alight(change.actor))

    @CONDITION_ENDED.reacts(when=FLYING.name, actor=FALLS)
    def crash(self, change: ConditionChange) -> None:
        impose(change.actor, PRONE, source="fall")

    @APPROACH_TACTICS.offers(actor=CAN_FLY)
    def match_height(self, opening: Opening) -> Iterator[Action]:
        """Level with the foe or, if someone is in the way, just within reach above it."""
        if not has_map(opening.fight):
            return
        actor, here, there = opening.actor, opening.actor[Position], opening.target[Position]
        overhead = Position(there.x, there.y, here.elevation, here.width)
        reach = reach_of(actor, opening.weapon)
        if opening.weapon[Weapon].ranged or span(overhead, there) <= reach:
            return
        feet = walking_range(actor, speed_for(actor, "fly")) // SQUARE * SQUARE
        for wanted in (there.elevation, there.elevation + there.width * SQUARE):
            rise = max(-feet, min(feet, wanted - here.elevation))
            yield Move(actor.name, elevation=here.elevation + rise)
