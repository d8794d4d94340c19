"""The sums behind an event's numbers. Each starts from its base, and adds up to its total."""

from collections.abc import Iterator

from vambrace.ecs.events import Event, Summed
from vambrace.encounters.views.visibility import Wire
from vambrace.viewer.shapes import Sum

MODIFIERS = "modifiers"
"""An event explains its field `speed` in `speed_modifiers`, and its main number in this one."""


def sums_of(event: Wire, kind: type[Event]) -> Iterator[Sum]:
    for field in event:
        if field == MODIFIERS and "faces" in event:
            yield _roll(event)
        elif field == MODIFIERS and event[field]:
            yield _main_sum(event, kind.summed)
        elif field.endswith(f"_{MODIFIERS}") and event[field]:
            name = field.removesuffix(f"_{MODIFIERS}")
            label = name.replace("_", " ").capitalize()
            yield _with_base(Sum(label, _terms(event[field]), event.get(name)))


def _terms(modifiers: list[Wire]) -> list[tuple[int, str, str, int]]:
    return [(each["value"], each["name"], each["rule"], each.get("lost", 0)) for each in modifiers]


def _roll(event: Wire) -> Sum:
    label = "Rolled at the table" if event.get("given") else "Roll"
    terms = _terms(event[MODIFIERS])
    roll = Sum(label, terms, event.get("total"), event.get("dice"), event["faces"])
    # What is left over is the dice's own: the 3 of 2d6+3.
    return _with_base(roll)


def _main_sum(event: Wire, summed: Summed) -> Sum:
    base = event.get(summed.base, 0) if isinstance(summed.base, str) else summed.base
    terms = [*([(base, "base", "", 0)] if base else []), *_terms(event[MODIFIERS])]
    reached: int = sum(value for value, *_ in terms)
    total = event[summed.total] if event.get(summed.total) is not None else reached
    if total != reached:
        terms.append((total - reached, "held to its limit", "", 0))
    return Sum(summed.label, terms, total)


def _with_base(found: Sum) -> Sum:
    if found.total is not None:
        base = found.total - sum(found.faces) - sum(value for value, *_ in found.modifiers)
        if base:
            found.modifiers.insert(0, (base, "base", "", 0))
    return found
