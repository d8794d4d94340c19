"""Changes one value deep in what a user wrote, and leaves the original as it was."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from vambrace.ecs.errors import BadInput, quoted
from vambrace.formats.measures import kebab
from vambrace.formats.spelling import find, pick
from vambrace.rules.features.bearing import name_and_choice

_LISTS = ("features", "feats", "weapons", "armor", "items", "traits", "conditions", "immune")
"""Keys whose entries go by name, even on a sheet that states none."""
_SHORT_FORMS = {"tactics": "style"}
"""Keys that take one word in place of a table, and the table's key for that word."""


def stated(table: object, key: str) -> Any:
    """The value of `key`, however it is spelt, or None."""
    if not isinstance(table, Mapping):
        return None
    return table.get(find(key, [each for each in table if isinstance(each, str)]))


def inherited(layers: Iterable[object], key: str) -> Any:
    """The value of `key` in these tables, the lowest first. Tables merge, as a sheet's do."""
    value = None
    for layer in layers:
        own = stated(layer, key)
        if isinstance(own, Mapping) and isinstance(value, Mapping) and key not in _SHORT_FORMS:
            for name, each in own.items():
                value = with_key(value, str(name), each)
        elif own is not None:
            value = own
    return value


def with_key(table: object, key: str, value: object) -> dict[str, Any]:
    kept = dict(table) if isinstance(table, Mapping) else {}
    return kept | {find(key, [str(each) for each in kept]) or key: value}


def names_in(listed: object) -> list[str]:
    return [_name_of(each) for each in _as_list(listed)]


def split_name(path: Sequence[str], known: Collection[str]) -> tuple[str | None, Sequence[str]]:
    """The known name that `path` starts with, which may have dots in it, and the rest."""
    for length in range(len(path), 0, -1):
        if (name := find(".".join(path[:length]), known)) is not None:
            return name, path[length:]
    return None, path[1:]


def changed(key: str, now: object, path: Sequence[str], value: object, place: str) -> object:
    """`now`, which is the value of `key`, with `value` at `path` inside it."""
    if not path:
        return value
    if key in _LISTS:
        return _changed_list(key, _as_list(now), path, value, place)
    if key in _SHORT_FORMS and isinstance(now, str):
        now = {_SHORT_FORMS[key]: now}
    if now is not None and not isinstance(now, Mapping):
        raise BadInput(f"{quoted(key)} has no keys of its own; set it whole", place)
    inner = kebab(path[0])
    return with_key(now, path[0], changed(inner, stated(now, inner), path[1:], value, place))


def _changed_list(
    key: str, entries: list[Any], path: Sequence[str], value: object, place: str
) -> list[Any]:
    """`true` adds a name and `false` takes it away. A feature also has parameters."""
    wanted, *rest = path
    names = names_in(entries)
    if not rest and value is True:
        return entries if find(wanted, set(names)) else [*entries, wanted]
    wanted = pick(wanted, dict.fromkeys(names), f"entry of `{key}`", place)
    if not rest and value is False:
        return [entry for entry, name in zip(entries, names, strict=True) if name != wanted]
    if not rest or key != "features":
        raise BadInput("expected true or false, to add it or take it away", place)
    return [
        changed(name, {"name": entry} if isinstance(entry, str) else entry, rest, value, place)
        if name == wanted
        else entry
        for entry, name in zip(entries, names, strict=True)
    ]


def _as_list(listed: object) -> list[Any]:
    return list(listed) if isinstance(listed, list | tuple) else [listed] if listed else []


def _name_of(entry: object) -> str:
    return name_and_choice(str(stated(entry, "name") or entry))[0]
