"""Feats of a rider's that work through its mount."""

from vambrace.rules.core.feats.cleave import follow_through, plan_extra_blow
from vambrace.rules.core.feats.uses import use_up
from vambrace.rules.core.maneuvers.effects import Gambit
from vambrace.rules.core.maneuvers.opposed import MANEUVER_BEGUN, MANEUVER_WON
from vambrace.rules.core.movement.mounts import RIDDEN, Mounted, mount_of, rider_of
from vambrace.rules.kit.attacks import HIT_CONTESTED, Strike
from vambrace.rules.kit.basics import Rule
from vambrace.rules.kit.checks import skill_check
from vambrace.rules.kit.conditions import CANNOT_ACT
from vambrace.rules.kit.gear import ready_weapons


class RidingFeats(Rule, frozen=True):
    """Once a round, a rider with `mounted-combat` undoes a hit on its mount by a higher Ride check.

    With `trample`, the target of a mounted overrun cannot step aside, and if it falls the mount
    attacks it.
    """

    id = "core.riding-feats"
    reads = ("feat:mounted-combat",)
    rolls_for = ("ride",)
    ruling = "The mount tramples with its first ready weapon."

    @HIT_CONTESTED.reacts(target=RIDDEN.name)
    def swerve(self, strike: Strike) -> None:
        rider = rider_of(strike.target)
        if not (strike.hit and rider and "feat:mounted-combat" in rider.marks):
            return
        if CANNOT_ACT not in rider.marks and use_up(rider, "mounted-combat"):
            strike.hit = not skill_check(rider, "ride", strike.total + 1)

    @MANEUVER_BEGUN.reacts(when="overrun", actor=(Mounted, "feat:trample"))
    def ride_down(self, gambit: Gambit) -> None:
        gambit.add_traits("no-avoiding")

    @MANEUVER_WON.reacts(when="overrun", actor=(Mounted, "feat:trample"))
    def trample(self, gambit: Gambit) -> None:
        mount = mount_of(gambit.actor)
        hooves = ready_weapons(mount) if mount else []
        if mount and hooves and (blow := plan_extra_blow(mount, gambit.target, hooves[0], "armed")):
            follow_through(blow, blow, "trample")
