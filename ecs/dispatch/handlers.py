"""A handler, the gate that says when it applies, and the table that selects handlers by gate."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cached_property
from typing import Any, TypedDict

from msgspec import Struct

from vambrace.ecs.dispatch.marks import MAX_CACHED, Marks
from vambrace.ecs.events import Modifier


class Gate(TypedDict, total=False):
    """When a handler runs. Each value is a mark, a tuple (all of them) or `any_of(...)`."""

    when: Hashable
    """Traits of the situation; for a hook about one entity, its marks."""
    unless: Hashable
    actor: Hashable
    unless_actor: Hashable
    target: Hashable
    unless_target: Hashable
    stage: str
    """One of the hook's stages; the first if not given."""
    before: str | tuple[str, ...]
    """Rules, by id, that it runs ahead of in its stage, if they are on; or its rule's methods."""
    after: str | tuple[str, ...]


_ORDERING = frozenset({"stage", "before", "after"})


def is_met(wanted: Hashable, marks: Marks) -> bool:
    if isinstance(wanted, tuple):
        return all(is_met(each, marks) for each in wanted)
    return not marks.isdisjoint(wanted) if isinstance(wanted, frozenset) else wanted in marks


def _named(wanted: Hashable) -> set[Hashable]:
    if isinstance(wanted, tuple):
        return {mark for each in wanted for mark in _named(each)}
    return set(wanted) if isinstance(wanted, frozenset) else {wanted}


def marks_in(gate: Gate) -> set[Hashable]:
    return _named(tuple(marks for key, marks in gate.items() if key not in _ORDERING))


class Handler(Struct, frozen=True, eq=False):
    rule: str
    method: str
    name: str
    """What its modifiers are called."""
    call: Callable[..., Any]
    gate: Gate
    adjusts: bool = False
    entry: Any = None
    """What it is listed as, in a menu."""
    modifiers: dict[int, Modifier] = {}
    """Those that it has given, by value. History keeps every one, so rolls share them."""

    def modifier(self, value: int) -> Modifier:
        _store_bounded(self.modifiers, value, made := Modifier(self.rule, self.name, value))
        return made

    def passes(self, wanted: str, barred: str, marks: Marks) -> bool:
        gate: Mapping[str, Any] = self.gate
        if wanted in gate and not is_met(gate[wanted], marks):
            return False
        return barred not in gate or not is_met(gate[barred], marks)


class HandlerTable:
    """One hook's handlers, in order.

    Each set of marks is tested against the gates once, for a bit set of the handlers that it lets
    by. From then on a selection is a few lookups, so a rule that is idle costs nothing.
    """

    def __init__(self, handlers: Iterable[Handler]) -> None:
        self.handlers = tuple(handlers)
        self.last = self.handlers[-1] if self.handlers else None
        self.entries = {handler.entry: handler for handler in self.handlers}
        # Plain dicts, filled by `learn`: a lookup in a subclass of dict takes twice as long.
        self.by_traits: dict[Marks, int] = {}
        self.by_actor: dict[Marks, int] = {}
        self.by_target: dict[Marks, int] = {}
        self.by_own: dict[Marks, tuple[Handler, ...]] = {}
        self.selected: dict[int, tuple[Handler, ...]] = {}

    @cached_property
    def _named(self) -> set[Hashable]:
        return {mark for each in self.handlers for mark in marks_in(each.gate)}

    def learn(self, traits: Marks, actor: Marks, target: Marks) -> tuple[Handler, ...]:
        """Select handlers by testing each gate, and cache the result."""
        bits = (
            self._passing(self.by_traits, "when", "unless", traits)
            & self._passing(self.by_actor, "actor", "unless_actor", actor)
            & self._passing(self.by_target, "target", "unless_target", target)
        )
        selection = self.selected.get(bits)
        if selection is None:
            selection = tuple(each for rank, each in enumerate(self.handlers) if bits >> rank & 1)
            _store_bounded(self.selected, bits, selection)
        if traits is actor is target:
            _store_bounded(self.by_own, traits, selection)
        return selection

    def admits(self, actor: Marks) -> bool:
        return self._passing(self.by_actor, "actor", "unless_actor", actor) != 0

    def _passing(self, known: dict[Marks, int], wanted: str, barred: str, marks: Marks) -> int:
        bits = known.get(marks)
        if bits is None:
            # Most new sets differ from a known one only in marks that no gate here names.
            telling = marks & self._named
            bits = known.get(telling)
            if bits is None:
                passing = [each.passes(wanted, barred, telling) for each in self.handlers]
                bits = sum(passes << rank for rank, passes in enumerate(passing))
                _store_bounded(known, telling, bits)
            _store_bounded(known, marks, bits)
        return bits

    def after(self, handler: Handler, selection: tuple[Handler, ...]) -> tuple[Handler, ...]:
        later = self.handlers[self.handlers.index(handler) + 1 :]
        return tuple(each for each in selection if each in later)


def _store_bounded(cache: dict[Any, Any], key: object, value: object) -> None:
    if len(cache) >= MAX_CACHED:
        cache.clear()
    cache[key] = value
