"""Timers are data: each is an entity that its creature owns, with a kind that a rule serves."""

from collections.abc import Iterator
from heapq import heappop, heappush

from vambrace.components.turns import TIMER, Timer, Turn
from vambrace.ecs.dispatch.marks import NO_MARKS
from vambrace.ecs.fight import Clock, Fight
from vambrace.ecs.world import Entity, Path
from vambrace.systems.initiative.hooks import TIMER_DUE, Alarm


def timer_name(kind: str, detail: tuple[str, ...]) -> str:
    return repr((kind, *detail)) if detail else kind


def start_timer(
    creature: Entity,
    kind: str,
    seconds: int,
    *detail: str,
    anchor: Entity | None = None,
    amount: int = 0,
    needs_rest: bool = False,
) -> None:
    """Set, or set anew, the creature's timer of this kind and detail.

    In a fight it falls due at the start of `anchor`'s turn; by default, whoever's turn it is now.
    Anchored to the scene, as one that needs rest is, it falls due as the round ends.
    """
    fight = creature.fight
    turn = fight.scene.get(Turn)
    anchor = fight.scene if needs_rest else anchor
    anchored = anchor.name if anchor else (turn and turn.actor) or creature.name
    timer = Timer(fight.now + max(1, seconds), kind, anchored, detail, amount, needs_rest)
    creature.spawn(TIMER, timer_name(kind, detail), timer)


def start_long_timer(creature: Entity, kind: str, seconds: int, amount: int = 0) -> None:
    """Start a timer of minutes or hours, for which nobody's turn matters."""
    start_timer(creature, kind, seconds, anchor=creature.fight.scene, amount=amount)


def timer_of(creature: Entity, kind: str, *detail: str) -> Timer | None:
    """The running timer of this kind and detail, if any."""
    entity = creature.owned(TIMER).get(timer_name(kind, detail))
    return entity[Timer] if entity else None


def stop_timer(creature: Entity, kind: str, *detail: str) -> None:
    """Cancel the timer, if it is running."""
    if entity := creature.owned(TIMER).get(timer_name(kind, detail)):
        entity.remove(Timer)


def stop_timers(creature: Entity, kind: str) -> None:
    """Cancel every timer of this kind, whatever its detail."""
    for entity in list(creature.owned(TIMER).values()):
        if entity[Timer].kind == kind:
            entity.remove(Timer)


def has_due_timer(anchor: Entity) -> bool:
    """Whether a timer falls due as this combatant's turn starts."""
    fight = anchor.fight
    now = fight.scene[Clock].seconds
    for entity in fight.world.index.get((Timer, anchor.name), ()):
        if entity[Timer].due <= now:
            return True
    return False


def due_timers(fight: Fight, until: int, anchor: str | None = None) -> Iterator[Entity]:
    """The timers due by `until`, earliest first, of all or of those anchored to one combatant.

    Those started along the way are read off the journal, so the rest are looked at only once.
    """
    world = fight.world
    queue: list[tuple[int, Path]] = []
    unseen = world.having(Timer) if anchor is None else world.index.get((Timer, anchor), [])
    while True:
        for entity in unseen:
            timer = entity.get(Timer)
            if timer and timer.due <= until and anchor in (None, timer.anchor):
                heappush(queue, (timer.due, entity.path))
        if not queue:
            return
        due, path = heappop(queue)
        entity, seen = world.at(path), len(world.journal)
        if Timer in entity and entity[Timer].due == due:
            yield entity
        unseen = [each for each, kind, _, _ in world.journal[seen:] if kind is Timer]


def run_timer(entity: Entity) -> None:
    timer, creature = entity[Timer], entity.owner
    entity.remove(Timer)
    creature.fight.settle(Alarm(creature.fight, creature, creature, NO_MARKS, timer), "timer")


def run_due_timers(fight: Fight, anchor: str | None = None) -> None:
    for entity in due_timers(fight, fight.now, anchor):
        run_timer(entity)


def fire_timer(alarm: Alarm) -> None:
    # A timer can outlive its rule: a creature may come from a fight under other rules.
    if alarm.timer.kind in TIMER_DUE.names(alarm.fight):
        TIMER_DUE.serve(alarm.timer.kind, alarm)
