"""The values of a command's effects that a check compares: never wording, bytes or internal ids."""

from collections.abc import Iterable, Mapping

from vambrace.components.conditions import Conditions
from vambrace.components.creature import Creature, Hands
from vambrace.components.grid.place import Door, Position
from vambrace.components.turns import Order, Outcome, Timer, Turn
from vambrace.ecs.fight import Clock
from vambrace.ecs.world import Component, Path
from vambrace.encounters.views.visibility import Wire
from vambrace.formats.wire import to_json_ready

State = dict[tuple[Path, str], object]
"""Observable values, by the entity that has them and their name."""

# These tell how a command was sent and answered, not what happened in the fight.
_BOOKKEEPING_EVENTS = frozenset(
    {"prompted", "dice-unused", "command-restarted", "prompt-withdrawn", "command-dropped"}
)
# These tell what the players saw of it.
_SIGHTINGS = frozenset({"sighted", "lost-from-sight", "door-seen", "door-found"})
_PASSED_OVER = _BOOKKEEPING_EVENTS | _SIGHTINGS
_UNCOMPARED = frozenset({"given", "audience", "withheld", "sight"})
_TELLING_FIELDS: Mapping[type[Component], tuple[str, ...]] = {
    Clock: ("seconds",),
    Creature: ("abilities",),
    Door: ("open",),
    Hands: ("held",),
    Order: ("playing",),
    Outcome: ("winner",),
    Position: ("x", "y", "elevation"),
    Timer: ("due",),
    Turn: ("round", "actor", "standard", "move", "swift", "feet"),
}


def compared_events(events: Iterable[Wire]) -> list[Wire]:
    return [event for event in events if event["event"] not in _PASSED_OVER]


def is_modifier_list(field: str) -> bool:
    return field.endswith("modifiers")


def values_of(event: Wire) -> Wire:
    """An event's values. A modifier's name is wording, so only each rule's sum counts."""
    return {
        field: sums_by_rule(value) if is_modifier_list(field) else value
        for field, value in event.items()
        if field not in _UNCOMPARED
    }


def sums_by_rule(modifiers: Iterable[Wire]) -> dict[str, int]:
    sums: dict[str, int] = {}
    for modifier in modifiers:
        sums[modifier["rule"]] = sums.get(modifier["rule"], 0) + modifier["value"]
    return {rule: total for rule, total in sums.items() if total}


def observed(path: Path, component: Component | None) -> State:
    """What a view shows of a component, and when a timer falls due. The rest is bookkeeping."""
    if component is None:
        return {}
    values = dict(component.shown())
    if isinstance(component, Conditions):
        values["conditions"] = component.names
    for field in _TELLING_FIELDS.get(type(component), ()):
        values[field] = getattr(component, field)
    return {(path, name): value for name, value in to_json_ready(values).items()}
