"""Each part of the body has health and hit points of its own."""

from collections.abc import Iterable, Iterator, Mapping
from enum import IntEnum
from typing import Literal

from vambrace.rules.core.wounds.public import HEALTH_REGAINED, Health
from vambrace.rules.kit.advice import DIALS, VALUE_SET, Dial, pool_dials
from vambrace.rules.kit.basics import (
    NO_MARKS,
    Component,
    Entity,
    Event,
    Moment,
    Rule,
    Situation,
    combined,
    table,
)
from vambrace.rules.kit.conditions import (
    GONE,
    WOUNDED,
    Condition,
    declare_condition,
    set_conditions,
)
from vambrace.rules.kit.creatures import LIMB, HitPoints, Limb
from vambrace.rules.kit.damage import PART_HURT, Harm, PoolShift
from vambrace.rules.kit.healing import HIT_POINTS_REGAINED, TEMPORARY
from vambrace.rules.kit.measures import Name, Positive


class Severity(IntEnum):
    SOUND = 0
    DISABLED = 1
    CRIPPLED = 2
    DESTROYED = 3


declare_condition("crippled", "The part is at -10 hit points or less.", ruined=True)
declare_condition("destroyed", "The part is at minus its maximum hit points.", ruined=True)

State = Literal["sound", "disabled", "broken", "crippled", "destroyed"]
SEVERITY = {
    "sound": Severity.SOUND,
    "disabled": Severity.DISABLED,
    "broken": Severity.DISABLED,
    "crippled": Severity.CRIPPLED,
    "destroyed": Severity.DESTROYED,
}


class PartPools(Component, frozen=True, tag="part-pools"):
    """On a part from the first time that it is hurt."""

    health: int
    max_health: int
    """0 on a creature that has no health."""
    hit_points: int
    max_hit_points: int
    state: State = "sound"

    def marks(self) -> Iterable[str]:
        knits = self.hit_points < self.max_hit_points and SEVERITY[self.state] < Severity.CRIPPLED
        return ("mending",) if knits else ()

    def shown(self) -> Mapping[str, object]:
        health = {"health": self.health, "max_health": self.max_health} if self.max_health else {}
        return {**health, "hit_points": self.hit_points, "max_hit_points": self.max_hit_points}


class InjuredParts(Component, frozen=True, tag="injured-parts"):
    """The kinds of part of which a creature has one that is not sound."""

    kinds: tuple[str, ...]

    def marks(self) -> Iterable[str]:
        return [f"injured-{kind}" for kind in self.kinds]


class Injury(Situation, eq=False):
    """`target`, a part of `actor`, has changed severity. The part's kind is the one trait."""

    severity: Severity
    worse: bool
    """It has just got worse, on a living creature: the saves for this severity are due."""
    damage: int


INJURY_CHANGED = Moment[Injury]("injury-changed", "A part is disabled, worse, or better again.")


class PartHurt(Event, tag="part-hurt"):
    part: str
    health: int | None
    hit_points: int
    told = "{target}'s {part} is at [{health} health, ]{hit_points#hit point}."
    public = None


def severity_of(part: Entity) -> Severity:
    return SEVERITY[part[PartPools].state] if PartPools in part else Severity.SOUND


_VITALS = ("groin", "throat", "face", "eye", "hand", "foot")


class LimbPools(Rule, frozen=True):
    """A part has a share of the creature's health and hit points, and damage to it hurts both.

    At 0 health it is disabled, at 0 hit points broken, at -10 crippled, and at minus its maximum
    destroyed.
    """

    id = "modern.limb-pools"
    needs = ("modern.health-pool",)
    ruling = (
        "Each pool is at least 1. A part's hit points fall once its health is at the floor, which "
        "costs the creature none of its own. Broken acts as disabled until the hit points heal. "
        "Parts heal along with the creature, unless crippled or destroyed, but not by hit points "
        "that are temporary. Eyes count as vitals and feet as hands. On a creature with no "
        "health, only limbs and eyes have pools, of hit points alone."
    )

    percents: dict[Name, Positive] = table(
        {"head": 20, "arm": 40, "leg": 40, "torso": 60, **dict.fromkeys(_VITALS, 10)}
    )
    """By kind of part. A kind that is not listed has no pools."""
    without_health: tuple[Name, ...] = ("arm", "hand", "leg", "foot", "eye")
    """The kinds that have a pool on a creature with no health."""
    crippled_at: int = -10
    cripple_first: bool = False
    """The nearer of the two limits cripples, so that a small part is not destroyed before that."""

    @PART_HURT.reacts()
    def take_damage(self, harm: Harm) -> None:
        part = harm.part
        assert part is not None
        pools = part.get(PartPools) or self._fresh(part)
        if pools is None:
            return
        floor = harm.target[Health].floor if pools.max_health and Health in harm.target else 0
        absorbed = 0 if "to-hit-points" in harm.traits else min(harm.amount, pools.health - floor)
        health = max(floor, pools.health - harm.amount)
        hit_points = pools.hit_points - (harm.amount - absorbed)
        part.set(PartPools(health, pools.max_health, hit_points, pools.max_hit_points, pools.state))
        shown = health if pools.max_health else None
        harm.fight.emit(PartHurt(part.name, shown, hit_points, target=harm.target.name))

    @WOUNDED.reacts(stage="injury")
    def suffer(self, harm: Harm) -> None:
        if harm.part is not None and PartPools in harm.part:
            self._judge(harm.part, harm.amount)

    @HEALTH_REGAINED.reacts()
    def regain_health(self, gain: PoolShift) -> None:
        for part in _healable_parts(gain.actor):
            pools = part[PartPools]
            if pools.health < pools.max_health:
                part.change(PartPools, health=min(pools.max_health, pools.health + gain.amount))
                self._judge(part)

    @HIT_POINTS_REGAINED.reacts(unless=TEMPORARY)
    def regain_hit_points(self, gain: PoolShift) -> None:
        for part in _healable_parts(gain.actor):
            pools = part[PartPools]
            if pools.hit_points < pools.max_hit_points:
                healed = min(pools.max_hit_points, pools.hit_points + gain.amount)
                part.change(PartPools, hit_points=healed)
                self._judge(part)

    @DIALS.offers(when=Limb)
    def dials(self, part: Entity) -> Iterator[Dial]:
        if pools := part.get(PartPools) or self._fresh(part):
            if pools.max_health:
                floor = part.owner[Health].floor
                yield from pool_dials(part, pools, "health", floor, ("health", "max_health"))
            yield from pool_dials(
                part, pools, "hit_points", fields=("hit_points", "max_hit_points")
            )

    @VALUE_SET.reacts(when=PartPools)
    def judge_anew(self, part: Entity) -> None:
        self._judge(part)

    def _fresh(self, part: Entity) -> PartPools | None:
        kind, pool = part[Limb].kind, part.owner.get(Health)
        percent = self.percents.get(kind)
        if percent is None or (pool is None and kind not in self.without_health):
            return None
        health = max(1, pool.maximum * percent // 100) if pool else 0
        hit_points = max(1, part.owner[HitPoints].maximum * percent // 100)
        return PartPools(health, health, hit_points, hit_points)

    def _state(self, pools: PartPools) -> State:
        crippled_at, destroyed_at = self.crippled_at, -pools.max_hit_points
        if self.cripple_first and destroyed_at > crippled_at:
            crippled_at, destroyed_at = destroyed_at, crippled_at
        if pools.hit_points <= destroyed_at:
            return "destroyed"
        if pools.hit_points <= crippled_at:
            return "crippled"
        if pools.hit_points <= 0:
            return "broken"
        return "disabled" if pools.health <= 0 < pools.max_health else "sound"

    def _judge(self, part: Entity, damage: int = 0) -> None:
        state = self._state(part[PartPools])
        if state != part[PartPools].state:
            enter_state(part, state, damage)


def enter_state(part: Entity, state: State, damage: int = 0) -> None:
    """Put a part that has pools in a state, and let the injury tables follow."""
    creature, before = part.owner, severity_of(part)
    part.change(PartPools, state=state)
    set_conditions(part, () if state == "sound" else (Condition(state),), LimbPools.id)
    severity = SEVERITY[state]
    if severity == before:
        return
    hurt = [each for each in creature.owned(LIMB).values() if PartPools in each.marks]
    injured = {each[Limb].kind for each in hurt if severity_of(each)}
    creature.set(InjuredParts(tuple(sorted(injured))))
    worse = severity > before and GONE not in creature.marks
    traits = combined(NO_MARKS, part[Limb].kind)
    INJURY_CHANGED.fire(Injury(part.fight, creature, part, traits, severity, worse, damage))


def _healable_parts(creature: Entity) -> list[Entity]:
    parts = creature.owned(LIMB).values()
    return [each for each in parts if PartPools in each and severity_of(each) < Severity.CRIPPLED]
