"""Finds rules that cannot be on together, and the changes that would fix that."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from functools import cache
from typing import Literal, NamedTuple

from vambrace.ecs.catalog import tag_of
from vambrace.ecs.dispatch.hooks import COMMAND, Hook
from vambrace.ecs.dispatch.rule import Rule, is_base_game
from vambrace.ecs.errors import BadInput
from vambrace.rules.loading.library import known_rules
from vambrace.systems.engine import BUILT_IN


class Remedy(NamedTuple):
    key: Literal["with", "without"]
    rule: str


class Conflict(NamedTuple):
    cause: str
    remedies: list[Remedy]
    """Each ends this conflict, and may bring on others."""


class UserRequests(NamedTuple):
    """What the user has asked for, beyond a preset."""

    added: frozenset[str] = frozenset()
    dropped: frozenset[str] = frozenset()
    named: frozenset[str] = frozenset()
    """Those just added by their full id, which must not be set aside in silence."""


def replaced_rules(chosen: Iterable[str]) -> dict[str, str]:
    """The rules that the chosen ones replace, each with one that does."""
    known = known_rules()
    return {old: name for name in sorted(chosen) for old in known[name].replaces}


def in_play(chosen: Collection[str]) -> list[str]:
    return sorted(set(chosen) - replaced_rules(chosen).keys())


def with_base_rules(name: str, chosen: Collection[str]) -> set[str]:
    """A borrowed rule, and the base-game mechanics that it stands on and the chosen ones lack."""
    known, found = known_rules(), {name}
    for need in known[name].needs:
        if is_base_game(need) and need in known and not is_met(need, {*chosen, *found}):
            found |= with_base_rules(need, {*chosen, *found})
    return found


def companions(added: Iterable[str], chosen: Collection[str]) -> Iterator[str]:
    """The rules that the added ones list in `brings`, where no other rule does that job."""
    known = known_rules()
    for name in sorted(added):
        for other in known[name].brings:
            if other not in chosen and other not in replaced_rules(chosen):
                owned = _owned(known[other])
                if all(owned.isdisjoint(_owned(known[on])) for on in in_play(chosen)):
                    yield other


def require_workable(chosen: Collection[str], requests: UserRequests) -> None:
    """Refuse a mix that cannot work, with each whole change that would mend it."""
    conflict = next(_conflicts(chosen, requests.named), None)
    if conflict is None:
        return
    ways = [
        way for remedy in conflict.remedies if (way := _remedies(set(chosen), remedy, requests))
    ]
    giving_up = {Remedy("without", name) for name in requests.added}
    ways.sort(key=lambda way: not giving_up.isdisjoint(way))
    # A remedy that ends up dropping what was asked for is offered only if there is no other.
    ways[1:] = [way for way in ways[1:] if giving_up.isdisjoint(way[1:])]
    told = ", or ".join(_describe(way, requests) for way in ways)
    raise BadInput(f"{conflict.cause}; {told}" if told else conflict.cause)


def is_met(need: str, rules: Collection[str]) -> bool:
    """A rule that extends another stands in for it."""
    known = known_rules()
    return need in rules or (
        need in known and any(issubclass(known[on], known[need]) for on in rules)
    )


@cache
def _owned(kind: type[Rule]) -> frozenset[str]:
    """The names of the mechanics, options and commands that no second rule may have."""
    return frozenset(
        hook.name
        if entry is None
        else f"the {hook.name} {tag_of(entry) if hook is COMMAND else entry!r}"
        for _, (hook, _, _, entry) in kind.bindings()
        if hook.exclusive
    )


def _conflicts(chosen: Collection[str], named: Iterable[str]) -> Iterator[Conflict]:
    known, rivals, on = known_rules(), replaced_rules(chosen), in_play(chosen)
    for name in sorted(named):
        if name in rivals and name in chosen:
            yield Conflict(f"{rivals[name]} replaces {name}", [Remedy("without", rivals[name])])
    owners: dict[str, str] = {}
    for name in on:
        for what in sorted(_owned(known[name])):
            if (rival := owners.setdefault(what, name)) != name:
                remedies = [Remedy("without", rival), Remedy("without", name)]
                yield Conflict(f"{rival} and {name} both own {what}", remedies)
    for name in on:
        for need in known[name].needs:
            if is_met(need, on):
                continue
            cause, drop = f"{name} needs {need}", Remedy("without", name)
            if need in rivals:
                rival = rivals[need]
                yield Conflict(f"{cause}, which {rival} replaces", [Remedy("without", rival), drop])
            elif need in known:
                yield Conflict(cause, [Remedy("with", need), drop])
            else:
                yield Conflict(f"{cause}, which is not loaded", [drop])
    built_in = {what for rule in BUILT_IN for what in _owned(type(rule))}
    for hook in Hook.declared:
        if hook.required and hook.name not in owners and hook.name not in built_in:
            able = [name for name in sorted(known) if hook.name in _owned(known[name])]
            yield Conflict(f"no rule owns {hook.name}", [Remedy("with", name) for name in able])


def _remedies(chosen: set[str], step: Remedy | None, requests: UserRequests) -> list[Remedy]:
    """`step` and the remedies that must follow it, or nothing if they cannot fix the mix."""
    way: list[Remedy] = []
    while step is not None:
        way.append(step)
        if step.key == "with":
            chosen |= with_base_rules(step.rule, chosen)
        else:
            chosen.discard(step.rule)
        conflict = next(_conflicts(chosen, requests.named), None)
        if conflict is None:
            return way
        step = _next_remedy(conflict, way, requests)
    return []


def _next_remedy(conflict: Conflict, way: list[Remedy], requests: UserRequests) -> Remedy | None:
    """The remedy that goes least against what the user wants, and undoes no earlier step."""
    taken = {step.rule for step in way}
    wanted = _with_needs(requests.added | {step.rule for step in way if step.key == "with"})

    def regret(step: Remedy) -> int:
        if step.key == "without":
            return 3 * (step.rule in wanted)
        return 2 if step.rule in requests.dropped else int(step.rule not in wanted)

    untried = [step for step in conflict.remedies if step.rule not in taken]
    return min(untried, key=regret, default=None)


def _with_needs(rules: Iterable[str]) -> set[str]:
    known = known_rules()
    return {
        each for name in rules if name in known for each in (name, *_with_needs(known[name].needs))
    }


def _describe(way: list[Remedy], requests: UserRequests) -> str:
    added = [step.rule for step in way if step.key == "with"]
    clauses = {
        "take {} out of `without`": [name for name in added if name in requests.dropped],
        "add {} to `with`": [name for name in added if name not in requests.dropped],
        "add {} to `without`": [step.rule for step in way if step.key == "without"],
    }
    return " and ".join(text.format(", ".join(ids)) for text, ids in clauses.items() if ids)
