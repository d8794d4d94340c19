"""Folds what keeps happening over a long stretch of time into one event for each kind."""

from collections.abc import Hashable

from msgspec.structs import replace

from vambrace.components.events import PoolChanged, Recurred
from vambrace.ecs.catalog import tag_of
from vambrace.ecs.events import Event
from vambrace.ecs.prompts import Answered

MAX_UNFOLDED = 3
_NAMING_FIELDS = ("pool", "check", "purpose", "condition", "part", "armor", "weapon", "ability")


def summarize(events: list[Event], start: int) -> None:
    """Fold the events from `start` on. The step's rolls still hold every die."""
    # What came before a prompt has been shown as it was.
    answers = [index + 1 for index in range(start, len(events)) if type(events[index]) is Answered]
    start = max(answers, default=start)
    groups: dict[Hashable, list[Event]] = {}
    for event in events[start:]:
        groups.setdefault(_grouping_key(event), []).append(event)
    told = []
    for event in events[start:]:
        group = groups[_grouping_key(event)]
        if len(group) <= MAX_UNFOLDED:
            told.append(event)
        elif event is group[-1]:
            told += _folded(group)
    events[start:] = told


def _subject(event: Event) -> str:
    return " ".join(str(value) for name in _NAMING_FIELDS if (value := getattr(event, name, None)))


def _grouping_key(event: Event) -> Hashable:
    source, audience = getattr(event, "source", None), repr((event.audience, event.sight))
    return type(event), event.actor, event.target, event.rule, source, audience, _subject(event)


def _folded(group: list[Event]) -> list[Event]:
    last = group[-1]
    if isinstance(last, PoolChanged):
        return [replace(last, amount=sum(getattr(each, "amount", 0) for each in group))]
    outcomes = [getattr(each, "outcome", None) for each in group]
    summary = Recurred(tag_of(type(last)), _subject(last), len(group))
    summary.passes = outcomes.count("pass") if any(outcomes) else None
    summary.actor, summary.target = last.actor, last.target
    summary.rule, summary.audience, summary.sight = last.rule, last.audience, last.sight
    # The last is kept, so that whoever follows the events ends in the right state.
    return [last, summary]
