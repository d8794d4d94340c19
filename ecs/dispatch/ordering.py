"""The order of one hook's handlers: by stage, then by what they declare in `before` and `after`."""

from collections.abc import Iterable, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from heapq import heappop, heappush

from vambrace.ecs.dispatch.handlers import Gate, Handler
from vambrace.ecs.errors import BadInput


def break_ties(handlers: Iterable[Handler]) -> list[Handler]:
    """An order for what nothing declares, so that a rule that relies on one still repeats."""
    return sorted(handlers, key=lambda handler: (handler.rule, handler.method))


def in_order(hook: str, stages: Sequence[str], handlers: Iterable[Handler]) -> list[Handler]:
    """Refuses an order that cannot be met, and names the rules that ask for it."""

    def stage(handler: Handler) -> int:
        return stages.index(handler.gate.get("stage", stages[0]))

    # The engine's own handlers have no id for a rule to name, so they lead their stage.
    listed = sorted(break_ties(handlers), key=lambda each: (stage(each), bool(each.rule)))
    if not any(any(declared_order(handler.gate)) for handler in listed):
        return listed
    place = {handler: rank for rank, handler in enumerate(listed)}
    graph: TopologicalSorter[Handler] = TopologicalSorter(dict.fromkeys(listed, ()))
    for handler in listed:
        for side, name in declared_order(handler.gate):
            named = [each for each in listed if _is_named(each, name, handler)]
            peers = [each for each in named if stage(each) == stage(handler)]
            for other in peers or named:
                first, second = (handler, other) if side == "before" else (other, handler)
                if stage(first) > stage(second):
                    raise BadInput(
                        f"{_label(first)} cannot run before {_label(second)} in {hook}: "
                        f"its stage, {stages[stage(first)]}, is a later one"
                    )
                graph.add(second, first)
                if side == "before":
                    # The one that asks is the one that moves; the others keep their places.
                    place[handler] = min(place[handler], listed.index(other))
    try:
        graph.prepare()
    except CycleError as error:
        cycle = " before ".join(map(_label, error.args[1]))
        raise BadInput(f"the order of {hook} is a cycle: {cycle}") from error
    ordered: list[Handler] = []
    ready: list[tuple[int, int]] = []
    while graph.is_active():
        for handler in graph.get_ready():
            heappush(ready, (place[handler], listed.index(handler)))
        ordered.append(listed[heappop(ready)[1]])
        graph.done(ordered[-1])
    return ordered


def declared_order(gate: Gate) -> Iterator[tuple[str, str]]:
    """Each name that a gate gives, with its side: "before" or "after"."""
    for side, names in (("before", gate.get("before", ())), ("after", gate.get("after", ()))):
        for name in (names,) if isinstance(names, str) else names:
            yield side, name


def _is_named(other: Handler, name: str, by: Handler) -> bool:
    """A name is another rule's id, or a method of the rule that gives it."""
    return name == (other.method if other.rule == by.rule else other.rule)


def _label(handler: Handler) -> str:
    return f"{handler.rule or 'the engine'} ({handler.method})"
