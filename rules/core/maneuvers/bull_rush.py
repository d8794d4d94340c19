"""Driving a foe back."""

from vambrace.rules.core.maneuvers.effects import Gambit, apply_maneuver
from vambrace.rules.core.maneuvers.footing import STABLE_RULING, Footing
from vambrace.rules.core.maneuvers.opposed import (
    MANEUVER,
    MANEUVER_ALLOWED,
    attempt_maneuver,
    provoke_others,
    report_maneuver,
    survives_opening,
)
from vambrace.rules.core.movement.charge import CHARGE_ARRIVED
from vambrace.rules.kit.actions import Usage, declares
from vambrace.rules.kit.attacks import ATTACK_OPTION, Strike
from vambrace.rules.kit.basics import NO_MARKS, Entity, Objection, Reason, combined
from vambrace.rules.kit.measures import SQUARE, Feet, Positive
from vambrace.rules.kit.movement import Interrupted, Journey, Router, speed_of
from vambrace.rules.kit.space import Position, can_touch, has_map, side_of
from vambrace.rules.kit.turns import Turn


class BullRush(Footing, frozen=True):
    """A `shove` provokes, then sets Strength against Strength to drive the target back 5 ft.

    Each 5 of the margin adds 5 ft, within the rusher's own movement. Each size step is worth 4,
    and so is being stable. The target can be one size larger at most. A charge with the option
    `bull-rush` ends in a shove at +2.
    """

    id = "core.bull-rush"
    reads = ("feat:stability",)
    needs = ("core.maneuvers",)
    ruling = (
        "It provokes all who threaten the rusher, and being driven back provokes all but the "
        "rusher. No such blow goes astray. The rusher pushes as far as it can, and follows as far "
        "as the footing is safe. It is movement, so it rules out a 5-ft step. " + STABLE_RULING
    )

    charging: int = 2
    feet: Feet = 5
    further: Feet = 5
    further_every: Positive = 5

    @MANEUVER_ALLOWED.forbids(when="shove")
    def cannot_rush(self, gambit: Gambit) -> Objection:
        if gambit.fight.scene[Turn].rooted or not speed_of(gambit.actor):
            return Reason("{actor} cannot move now", actor=gambit.actor)
        return self.too_big(gambit)

    @MANEUVER.entry("shove")
    def shove(self, gambit: Gambit) -> None:
        fight, actor, target = gambit.fight, gambit.actor, gambit.target
        charging, moved = "charge" in gambit.traits, fight.scene[Turn].moved
        left = speed_of(actor)
        if charging:
            left = left * (1 if fight.scene[Turn].single else 2) - moved
        fight.scene.change(Turn, moved=moved + SQUARE)
        if not survives_opening(gambit):
            return
        if not provoke_others(actor, "shove", target):
            fight.emit(Interrupted("shove", actor=actor.name))
            return
        margin = self.margin(gambit, charge=self.charging if charging else 0)
        if report_maneuver(gambit, margin > 0):
            provoke_others(target, "moving", actor)
            start = target[Position]
            further = margin // self.further_every * self.further
            feet = max(self.feet, min(left, self.feet + further))
            apply_maneuver(gambit, feet)
            _follow(actor, start, target[Position], feet)

    @ATTACK_OPTION.entry("bull-rush")
    @declares(Usage("End a charge by shoving the target back.", when="charge"))
    def lower_shoulder(self, strike: Strike) -> None:
        if "charge" not in strike.traits:
            strike.fight.reject("bad-option", "bull-rush is for a `charge`; or else use `maneuver`")
        if not can_touch(strike.actor, strike.target):
            strike.fight.reject("bad-option", "a bull rush cannot be made at a weapon's reach")
        if problem := self.too_big(_attempt_of(strike)):
            strike.fight.reject("forbidden", problem)
        strike.add_traits("maneuver")

    @CHARGE_ARRIVED.reacts(when="bull-rush")
    def crash_into(self, strike: Strike) -> None:
        strike.cancelled = True
        attempt_maneuver(_attempt_of(strike))


def _attempt_of(strike: Strike) -> Gambit:
    return Gambit(strike.fight, strike.actor, strike.target, strike.traits, "shove")


def _follow(rusher: Entity, start: Position, end: Position, feet: int) -> None:
    """Take the steps that the target was driven."""
    fight = rusher.fight
    traits = combined(NO_MARKS, "pushed")
    journey = Journey(fight, rusher, rusher, traits, "following", fight.rule, forced=True)
    if not has_map(fight):
        journey.feet = feet
        fight.settle(journey)
        return
    router = Router(rusher)
    (across, down), node = side_of(start, rusher[Position]), router.start
    for _ in range(max(abs(end.x - start.x), abs(end.y - start.y))):
        square = (node[0][0] + across, node[0][1] + down)
        step = router.step(node, square)
        if step is None or not router.can_stop(square):
            break
        journey.feet, node = journey.feet + step[0], step[1]
        journey.path.append(square)
    if journey.path:
        fight.settle(journey)
