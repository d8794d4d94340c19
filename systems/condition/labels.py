"""Conditions that no rule knows. They are shown, and bear no marks, so they have no effect."""

from vambrace.components.conditions import BY_HAND, Labels
from vambrace.components.events import ConditionEnded, ConditionGained
from vambrace.ecs.events import Event
from vambrace.ecs.world import Entity
from vambrace.systems.condition.states import imposable_in, impose
from vambrace.systems.initiative.timers import start_timer, stop_timer

LABEL_EXPIRY = "label-ends"
MAX_LABELS = 100


class OnlyALabel(Event, tag="only-a-label"):
    condition: str
    told = "No rule plays “{condition}”: it is a label on {target}, with no effect."
    public = None


def labels_of(creature: Entity) -> tuple[str, ...]:
    return creature[Labels].names if Labels in creature else ()


def impose_by_name(creature: Entity, name: str) -> None:
    """Give it the condition that a sheet names, or else a label."""
    if condition := imposable_in(creature.fight).get(name):
        impose(creature, condition, source=BY_HAND)
    elif name not in labels_of(creature):
        add_label(creature, name)


def add_label(creature: Entity, name: str, seconds: int | None = None) -> None:
    fight, held = creature.fight, labels_of(creature)
    if name not in held:
        if len(held) >= MAX_LABELS:
            fight.reject("too-many", "the limit is {limit:,} labels", limit=MAX_LABELS)
        creature.set(Labels((*held, name)))
        fight.emit(ConditionGained(name, None, seconds, target=creature.name))
    if seconds is None:
        stop_timer(creature, LABEL_EXPIRY, name)
    else:
        start_timer(creature, LABEL_EXPIRY, seconds, name)
    fight.emit(OnlyALabel(name, target=creature.name, audience=[]))


def remove_label(creature: Entity, name: str) -> None:
    if name not in labels_of(creature):
        return
    if kept := tuple(each for each in labels_of(creature) if each != name):
        creature.set(Labels(kept))
    else:
        creature.remove(Labels)
    stop_timer(creature, LABEL_EXPIRY, name)
    creature.fight.emit(ConditionEnded(name, None, target=creature.name))
