"""A sheet's other speeds, and burrowing."""

from collections.abc import Iterable, Mapping
from typing import Literal

from vambrace.rules.kit.actions import Usage, declares
from vambrace.rules.kit.basics import Entity, Label, Rule
from vambrace.rules.kit.conditions import CAN_FLY, FLOATING
from vambrace.rules.kit.creatures import Creature, SheetFields
from vambrace.rules.kit.measures import Feet
from vambrace.rules.kit.movement import GAIT, GOING, SQUARE_ENTERED, Going, Journey, speed_of

Mode = Literal["fly", "swim", "climb", "burrow"]


class Speeds(SheetFields, frozen=True, tag="speeds"):
    speeds: dict[Mode, Feet]
    """Besides its `speed` on land."""

    labels = (Label("speeds", "Speeds (ft)"),)

    def marks(self) -> Iterable[str]:
        modes = [mode for mode, feet in self.speeds.items() if feet]
        return [CAN_FLY if mode == "fly" else f"speed:{mode}" for mode in modes]

    def shown(self) -> Mapping[str, object]:
        return {"speeds": dict(self.speeds)}


def stated_speed(creature: Entity, mode: Mode) -> int:
    """Its speed of that kind, or else on land, before anything slows it."""
    stated = creature[Speeds].speeds.get(mode) if Speeds in creature else None
    return stated or creature[Creature].speed


def speed_for(creature: Entity, mode: Mode) -> int:
    """Its speed of that kind as it stands now, with all that slows it."""
    return speed_of(creature, start=stated_speed(creature, mode))


class Burrowing(Rule, frozen=True):
    """With the gait `burrow`, one with that speed tunnels under creatures and rough ground."""

    id = "core.burrowing"
    reads = ("sheet.speeds",)
    ruling = "It surfaces where the move ends, and provokes only as it digs in. Walls stop it."

    @GAIT.entry("burrow")
    @declares(Usage("Tunnel under the ground.", targets="square", actor="speed:burrow"))
    def burrow(self, journey: Journey) -> None:
        mover = journey.actor
        if "speed:burrow" not in mover.marks or FLOATING.name in mover.marks:
            journey.fight.reject("cannot-move", "{actor} cannot burrow", actor=mover)
        journey.speed = speed_for(mover, "burrow")

    @GOING.reacts(when="burrow", after="core.flying")
    def tunnel(self, going: Going) -> None:
        going.skims = going.tunnels = True

    @SQUARE_ENTERED.reacts(when="burrow")
    def dig_in(self, journey: Journey) -> None:
        journey.add_traits("careful")
