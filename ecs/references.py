"""The combatants that an event or a component names."""

from collections.abc import Iterator

from vambrace.ecs.events import Event
from vambrace.ecs.world import Component


def references(record: Event | Component) -> Iterator[str]:
    """The ids in the fields that it lists under `refers_to`. Each holds one, several or None."""
    for field in record.refers_to:
        value = getattr(record, field)
        yield from [value] if isinstance(value, str) else value or ()
