"""Dying and death."""

from vambrace.rules.core.vehicles.motion import VEHICLE
from vambrace.rules.kit.actions import EXERTED
from vambrace.rules.kit.basics import Component, Entity, Rule, any_of
from vambrace.rules.kit.checks import Dice, roll_amount, save, table_skips
from vambrace.rules.kit.conditions import (
    DEAD,
    DISABLED,
    DYING,
    FALLS,
    GONE,
    POOLS_CHANGED,
    STABLE,
    UNCONSCIOUS,
    Condition,
    Conditions,
    Reassess,
    conditions_of,
    declare_condition,
    impose,
    lift,
    set_conditions,
)
from vambrace.rules.kit.creatures import HitPoints
from vambrace.rules.kit.damage import HIT_POINTS_LOST, Damaged, PoolShift, lose_hit_points
from vambrace.rules.kit.healing import HIT_POINTS_REGAINED, REST_BEGUN, Regained, Resting
from vambrace.rules.kit.measures import DAY, HOUR, ROUND, Count
from vambrace.rules.kit.movement import SPEED
from vambrace.rules.kit.turns import TIMER_DUE, Alarm, start_timer, stop_timer, timer_of

D100 = Dice("1d100")
BEYOND_REVIVAL = declare_condition("beyond-revival", "Dead, and cannot be brought back.")
WRECKED = declare_condition(
    "wrecked",
    "The vehicle is out of the fight for good.",
    tuple(each for each in DEAD.implies if each != FALLS),
)
CANNOT_WAKE = "cannot-wake"
"""Implied by a condition in which the stable make no save to wake."""


def die(creature: Entity) -> None:
    impose(creature, WRECKED if VEHICLE in creature.marks else DEAD, source="death")


def kill(creature: Entity, beyond_revival: bool = False) -> None:
    """Make the creature dead, whatever its hit points."""
    die(creature)
    if beyond_revival:
        impose(creature, BEYOND_REVIVAL, source="death")
    creature.fight.send(Reassess(creature))


class Unaided(Component, frozen=True, tag="unaided"):
    """On one who became stable alone, and will waste away unless it is helped or lucky."""


def stabilize(creature: Entity) -> None:
    """Make a dying creature stable."""
    creature.remove(Unaided)
    impose(creature, STABLE, source="stabilized")
    creature.fight.send(Reassess(creature))


class Awake(Component, frozen=True, tag="awake"):
    """On a stable creature that has come round."""


class Dying(Rule, frozen=True):
    """At 0 hit points a creature is disabled, below that it is dying, and at -10 it is dead.

    Each round the dying make a Fortitude save or lose a hit point. One who saves is stable, and
    saves each hour to wake, disabled. The disabled have one action a turn, and a standard one
    costs them a hit point. With the feat `diehard`, the dying are stable and disabled at once.
    """

    id = "core.dying"
    reads = ("feat:diehard",)
    rolls_for = ("recovery",)
    ruling = (
        "The first save comes in the round after the wound. Any loss makes the stable bleed. "
        "A vehicle is wrecked where a creature would be dying. A tended rest counts as help."
    )

    dying_at: int = -1
    dead_at: int = -10
    dc: int = 20
    percent: Count | None = None
    """A chance on d100 that takes the place of the save, as 10 does in d20 3.5."""
    disabled_speed_percent: Count = 100
    healing_stabilizes: bool = False
    needs_help: bool = False
    """As in d20 3.5, one who is stable with no help does not heal with rest. It loses a hit point
    for each hour that it fails to wake, and then for each day that it fails to start mending."""

    @POOLS_CHANGED.reacts()
    def judge(self, creature: Entity) -> None:
        hit_points = creature[HitPoints].current
        if hit_points > max(0, self.dying_at, self.dead_at) and Conditions not in creature:
            return
        if hit_points <= (self.dying_at if VEHICLE in creature.marks else self.dead_at):
            die(creature)
        if GONE in creature.marks or hit_points > self.dying_at:
            lift(creature, STABLE)
            creature.remove(Awake)
            creature.remove(Unaided)
            self._enter(
                creature, DISABLED if hit_points == 0 and GONE not in creature.marks else None
            )
        elif "feat:diehard" in creature.marks:
            impose(creature, STABLE, source="stabilized")
            self._enter(creature, DISABLED)
        elif STABLE.name not in creature.marks:
            self._enter(creature, DYING)
        else:
            self._enter(creature, DISABLED if Awake in creature else UNCONSCIOUS)

    @HIT_POINTS_LOST.reacts(actor=STABLE.name)
    def reopen_wounds(self, loss: PoolShift) -> None:
        lift(loss.actor, STABLE)
        loss.actor.remove(Awake)
        loss.actor.remove(Unaided)

    @HIT_POINTS_REGAINED.reacts(actor=any_of(DYING.name, Unaided))
    def stop_bleeding(self, gain: Regained) -> None:
        if gain.gained and (self.healing_stabilizes or Unaided in gain.actor):
            stabilize(gain.actor)

    @REST_BEGUN.reacts(when=Unaided)
    def be_tended(self, creature: Entity) -> None:
        if _is_tended(creature):
            stabilize(creature)

    @EXERTED.reacts(when=DISABLED.name, unless=VEHICLE)
    def strain(self, creature: Entity) -> None:
        lose_hit_points(creature, 1, self.id)

    @SPEED.adjusts(when=DISABLED.name, stage="scale")
    def disabled(self, creature: Entity, speed: int) -> int:
        return speed * self.disabled_speed_percent // 100

    @TIMER_DUE.entry("dying")
    def struggle(self, alarm: Alarm) -> None:
        creature = alarm.actor
        if table_skips(creature, "fortitude" if self.percent is None else "recovery"):
            return
        if STABLE.name in creature.marks:
            if not self.pulls_through(creature):
                _lose_hit_point(creature)
            elif Awake in creature:
                creature.remove(Unaided)
            else:
                creature.set(Awake())
            alarm.fight.send(Reassess(creature))
        elif self.pulls_through(creature):
            stabilize(creature)
            if self.needs_help and not _is_tended(creature):
                creature.set(Unaided())
        else:
            lose_hit_points(creature, 1)

    def pulls_through(self, creature: Entity) -> bool:
        if self.percent is not None:
            return roll_amount(creature, D100, "recovery") <= self.percent
        return save(creature, "fortitude", self.dc)

    def _enter(self, creature: Entity, state: Condition | None) -> None:
        before = [each.name for each in conditions_of(creature) if each.source == self.id]
        if before or state:
            set_conditions(creature, [state] if state else [])
        asleep = state is UNCONSCIOUS and CANNOT_WAKE in creature.marks
        if state is None or asleep or (state is DISABLED and Unaided not in creature):
            stop_timer(creature, "dying")
        elif before != [state.name] or not timer_of(creature, "dying"):
            wait = ROUND if state is DYING else HOUR if state is UNCONSCIOUS else DAY
            start_timer(creature, "dying", wait, anchor=creature)


def _is_tended(creature: Entity) -> bool:
    return Resting in creature and creature[Resting].tended


def _lose_hit_point(creature: Entity) -> None:
    """Other rules are not told of this loss, since a wound would end the stable condition."""
    if Unaided in creature:
        left = creature[HitPoints].current - 1
        creature.change(HitPoints, current=left)
        creature.fight.emit(Damaged("hit-points", 1, left, target=creature.name))
