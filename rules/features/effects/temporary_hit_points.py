"""The effect `temporary_hit_points`."""

from collections.abc import Mapping

from vambrace.rules.features.effects.amounts import roll_once, roll_seconds
from vambrace.rules.features.effects.definitions import Effect
from vambrace.rules.features.effects.use import Use
from vambrace.rules.kit.basics import Component, Entity, Event, Label, Rule, any_of
from vambrace.rules.kit.damage import DAMAGE_ARRIVING, Damaged, Harm
from vambrace.rules.kit.turns import TIMER_DUE, Alarm, start_timer, stop_timer

_POOL = "temporary-hit-points"


class Buffer(Component, frozen=True, tag="hit-point-buffer"):
    points: int

    labels = (Label("temporary_hit_points", "Temporary HP"),)

    def shown(self) -> Mapping[str, object]:
        return {"temporary_hit_points": self.points}


class BufferChanged(Event, tag="temporary-hit-points-set"):
    points: int
    told = "{target} now has {points} temporary hit points."
    public = None


def give_temporary_hit_points(use: Use, effect: Effect) -> None:
    assert effect.temporary_hit_points is not None
    target = use.target
    points = roll_once(use, effect, effect.temporary_hit_points, "healing")
    if points <= (target[Buffer].points if Buffer in target else 0):
        return
    _set(target, points)
    use.fight.emit(BufferChanged(points, target=target.name))
    if effect.duration is None:
        stop_timer(target, _POOL)
    else:
        times = max(1, use.number(effect.duration_times))
        start_timer(target, _POOL, roll_seconds(use, effect.duration, times=times))


def _set(creature: Entity, points: int) -> None:
    if points:
        creature.set(Buffer(points))
    else:
        creature.remove(Buffer)
        stop_timer(creature, _POOL)


class HitPointBuffer(Rule, frozen=True):
    """Temporary hit points are lost before any others, and healing does not restore them."""

    id = "core.temporary-hit-points"
    ruling = "They do not add up: the larger amount stands. Nonlethal and stun damage pass them by."

    @DAMAGE_ARRIVING.reacts(
        target=Buffer, unless=any_of("nonlethal", "stun"), before="saga.limb-track"
    )
    def absorb(self, harm: Harm) -> None:
        target = harm.target
        if taken := min(harm.amount, target[Buffer].points):
            left = target[Buffer].points - taken
            harm.amount -= taken
            _set(target, left)
            harm.fight.emit(Damaged(_POOL, taken, left, harm.source, target=target.name))

    @TIMER_DUE.entry(_POOL)
    def fade(self, alarm: Alarm) -> None:
        _set(alarm.actor, 0)
        alarm.fight.emit(BufferChanged(0, target=alarm.actor.name))
