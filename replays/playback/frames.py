"""A fight as one viewer saw it: for each step that they noticed, its events and their view."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from itertools import takewhile
from operator import eq
from typing import Annotated, Any, Protocol

from msgspec import Meta, Struct, json

from vambrace.encounters.views.visibility import Viewer, Wire
from vambrace.formats.wire import to_json, to_json_ready

ViewChange = Annotated[list[Any], Meta(min_length=1, max_length=4)]
"""`[keys, value]` sets what the keys lead to, and `[keys]` removes it. No keys mean the whole.

`[keys, start, count, items]` puts `items` in the place of `count` items of a list.
"""

_SHORT_LIST = 16


class Frame(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """Ready for JSON. The first frame's one change is the whole view."""

    events: list[Wire]
    changes: list[ViewChange]


class _Seen(Protocol):
    def wire_for(self, viewer: Viewer) -> list[Wire]: ...


class _Played(Protocol):
    def shared_views(self, viewer: Viewer) -> Iterator[tuple[_Seen, Wire]]: ...


def frames_of(playback: _Played, viewer: Viewer) -> Iterator[Frame]:
    """A step of which the viewer noticed nothing has no frame, so their numbering has no gaps."""
    before: Wire | None = None
    for step, after in playback.shared_views(viewer):
        events = to_json_ready(step.wire_for(viewer))
        changes = list(changes_between(before, after))
        if events or changes:
            yield Frame(events, changes)
        before = after


def changes_between(before: Any, after: Any, keys: tuple[str, ...] = ()) -> Iterator[ViewChange]:
    """The parts that the two share are not looked into. Any part may be encoded already.

    The changes depend only on the JSON of the two, so they tell nothing that it does not.
    A short list is sent whole, and so is a mapping whose keys would end up in another order.
    """
    if not (isinstance(before, dict) and isinstance(after, dict)):
        old, new = to_json(before), to_json(after)
        if old == new:
            return
        before, after = json.decode(old), json.decode(new)
    if isinstance(before, list) and isinstance(after, list) and len(after) > _SHORT_LIST:
        yield [list(keys), *_splice(before, after)]
    elif isinstance(before, dict) and isinstance(after, dict) and _keeps_order(before, after):
        if before.keys() != after.keys():
            yield from ([[*keys, key]] for key in before if key not in after)
        for key, value in after.items():
            if key not in before:
                yield [[*keys, key], to_json_ready(value)]
            elif before[key] is not value:
                yield from changes_between(before[key], value, (*keys, key))
    else:
        yield [list(keys), to_json_ready(after)]


def _splice(before: list[Any], after: list[Any]) -> tuple[int, int, list[Any]]:
    start = _shared_length(before, after)
    end = _shared_length(before[start:][::-1], after[start:][::-1])
    return start, len(before) - start - end, after[start : len(after) - end]


def _shared_length(one: list[Any], other: list[Any]) -> int:
    return sum(takewhile(bool, map(eq, map(to_json, one), map(to_json, other))))


def _keeps_order(before: Wire, after: Wire) -> bool:
    keys = list(after)
    return list(before) == keys or [key for key in before | after if key in after] == keys


def apply_changes(view: Wire, changes: Iterable[ViewChange]) -> None:
    """Bring `view` up to date in place. Start from an empty one."""
    for keys, *value in changes:
        if not keys:
            view.clear()
            view.update(deepcopy(value[0]))
            continue
        holder = view
        for key in keys[:-1]:
            holder = holder[key]
        if len(value) > 1:
            start, count, items = value
            holder[keys[-1]][start : start + count] = deepcopy(items)
        elif value:
            holder[keys[-1]] = deepcopy(value[0])
        else:
            del holder[keys[-1]]
