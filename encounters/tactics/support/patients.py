"""How one of the actor's own side fares, coarsely, so that like states share their trials."""

from typing import NamedTuple

from msgspec.structs import replace

from vambrace.components.conditions import FLAT_FOOTED, OUT, PRONE, REVIVABLE, Conditions
from vambrace.components.creature import HitPoints
from vambrace.components.stated import Stated
from vambrace.components.turns import Outcome
from vambrace.ecs.caching import cached_for_creature
from vambrace.ecs.world import Component, Entity
from vambrace.encounters.tactics.gains.likeness import Likeness, likeness_of
from vambrace.encounters.tactics.gains.remembered import Fighter
from vambrace.encounters.tactics.gains.sparring import Grip, grip_of
from vambrace.rules.core.wounds.health import Health
from vambrace.rules.saga.condition_track import Track
from vambrace.systems.condition.hooks import Reassess
from vambrace.systems.condition.states import conditions_of, imposable_in

_STEP_BELOW_ZERO = 3
_PASSING = (FLAT_FOOTED.name, PRONE.name)


class Patient(NamedTuple):
    likeness: Likeness
    grip: Grip
    pools: tuple[HitPoints | Health, ...] = ()
    """Those that are at half or less. Lighter wounds are not worth an action or a use."""
    state: tuple[Component, ...] = ()
    is_out: bool = False

    @property
    def fighter(self) -> Fighter:
        return Fighter(self.likeness, self.grip)

    @property
    def is_well(self) -> bool:
        return not (self.pools or self.state)

    @property
    def conditions(self) -> int:
        return sum(len(each.held) for each in self.state if isinstance(each, Conditions))

    @property
    def well(self) -> "Patient":
        return Patient(self.likeness, self.grip)

    def put_on(self, creature: Entity) -> None:
        """Bring its likeness in a sparring fight to this state."""
        fight = creature.fight
        for pool in self.pools:
            creature.set(pool)
        if self.is_out:
            # The rules may keep more about the fallen than a condition.
            fight.settle(Reassess(creature))
            fight.finish()
            fight.scene.remove(Outcome)
        for component in self.state:
            creature.set(component)


@cached_for_creature
def patient_of(creature: Entity) -> Patient:
    pools = _pools(creature)
    low = tuple(_coarse(each) for each in pools if 2 * each.current <= each.maximum)
    is_out = OUT in creature.marks
    grip = () if is_out else grip_of(creature)
    return Patient(likeness_of(creature), grip, low, _state(creature), is_out)


def is_low(creature: Entity) -> bool:
    return any(2 * each.current <= each.maximum for each in _pools(creature))


def _pools(creature: Entity) -> list[HitPoints | Health]:
    return [each for each in (creature.get(HitPoints), creature.get(Health)) if each]


def _coarse(pool: HitPoints | Health) -> HitPoints | Health:
    if pool.current <= 0:
        rounded = -1 - (-1 - pool.current) // _STEP_BELOW_ZERO * _STEP_BELOW_ZERO
        return replace(pool, current=rounded if pool.current else 0)
    part = 4 if 4 * pool.current <= pool.maximum else 2
    return replace(pool, current=max(1, pool.maximum // part))


def _state(creature: Entity) -> tuple[Component, ...]:
    """Its place on the track, the conditions that stand alone, and what a host's rules keep."""
    state: list[Component] = [creature[Track]] if "down-the-track" in creature.marks else []
    fight = creature.fight
    held = [each for each in conditions_of(creature) if each.name not in _PASSING]
    hosts = set()
    if fight.rulebook.has_plugins:
        hosts = {each.id for each in fight.rulebook.rules if _is_hosts(type(each))}
        own = (each for each in creature.values() if _is_kept_by_host(each))
        state += sorted(own, key=lambda each: type(each).__name__)
    known = imposable_in(fight) if held else {}
    held = [
        each
        for each in held
        if each.name in known or each.source in hosts or {OUT, REVIVABLE} & {*each.implies}
    ]
    if held:
        state.append(Conditions(tuple(sorted(held, key=lambda each: (each.name, each.source)))))
    return tuple(state)


def _is_hosts(kind: type) -> bool:
    return not kind.__module__.startswith("vambrace.")


def _is_kept_by_host(component: Component) -> bool:
    if not _is_hosts(type(component)) or isinstance(component, Stated) or component.refers_to:
        return False
    try:
        hash(component)
    except TypeError:
        return False
    return True
