"""Finds the gates of a host's rules that misspell a known trait, and so would never open."""

import sys
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from functools import lru_cache
from inspect import isclass, isfunction
from types import CodeType
from typing import get_args

from vambrace.components.conditions import DECLARED_CONDITIONS, IMPOSABLE, Condition
from vambrace.components.creature import SIZES
from vambrace.ecs.dispatch.handlers import marks_in
from vambrace.ecs.dispatch.hooks import Hook
from vambrace.ecs.dispatch.rule import Rule, Rulebook
from vambrace.ecs.errors import quoted
from vambrace.encounters.scenario.vocabulary import vocabulary_of
from vambrace.formats.measures import kebab
from vambrace.formats.spelling import near_miss
from vambrace.rules.loading import library
from vambrace.rules.loading.marks import declared_traits
from vambrace.systems.attack.hooks import Strike, Trial
from vambrace.systems.damage.hooks import Harm
from vambrace.systems.reduction.hooks import ON_ARMOR, Impact, Layer

_WITH_A_DAMAGE_TYPE = (Strike, Trial, Harm, Layer, Impact)


class _Known:
    """The names that a gate may test, apart from a scenario's own."""

    def __init__(self, rulebook: Rulebook) -> None:
        traits = declared_traits()
        self.names = {each.name for each in traits if not each.prefix}
        self.names.update(DECLARED_CONDITIONS, IMPOSABLE)
        self.names.update(f"body:{name}" for name in library.body_plans())
        self.names.update(ON_ARMOR + each.name for each in traits if each.bearer == "armor")
        self.names.update(vocabulary_of(rulebook).known_marks)
        self.limbs = {each.name for each in traits if each.bearer == "limb"}
        # A check's name is a trait of it, but most purposes are not those of checks.
        self.purposes = rulebook.purposes

    def meant(self, name: str, hook: Hook) -> str | None:
        if name in self.names or name in self.purposes:
            return None
        about = get_args(getattr(hook, "__orig_class__", None))[:1]
        # The damage type `heat` is no slip for the limb `head`.
        on_a_blow = any(each in _WITH_A_DAMAGE_TYPE for each in about)
        known = self.names - self.limbs if on_a_blow else self.names
        folded = ":".join(map(kebab, name.split(":")))
        prefix, colon, rest = folded.partition(":")
        family = [each.partition(":")[2] for each in known if each.startswith(f"{prefix}:")]
        if not (colon and family):
            return _nearest(folded, known)
        meant = _nearest(rest, family)
        return meant and f"{prefix}:{meant}"


def _nearest(name: str, known: Collection[str]) -> str | None:
    """`mele` is one slip from both `male` and `melee`, and more like the second."""
    near = [each for each in known if near_miss(name, [each])]
    return next(iter(get_close_matches(name, near, n=1, cutoff=0)), None)


def misspelt_gates(rulebook: Rulebook, stated: Collection[str]) -> Iterator[tuple[str, str]]:
    """The cause and place of each. `stated` are the marks of the scenario's creatures and gear."""
    for name, cause, place in _doubtful(rulebook):
        if name not in stated and name.removeprefix(ON_ARMOR) not in stated:
            yield cause, place


@lru_cache(maxsize=64)
def _doubtful(rulebook: Rulebook) -> list[tuple[str, str, str]]:
    hosts = [type(rule) for rule in rulebook.rules if not library.is_ours(type(rule))]
    known = _Known(rulebook)
    own = {name for rule in hosts for name in _used_beside(rule)}
    return [
        (name, cause, f"{rule.id}.{method}")
        for rule in hosts
        for method, binding in rule.bindings()
        for name in sorted(each for each in marks_in(binding.gate) if isinstance(each, str))
        if name not in own and (cause := _complaint(name, known.meant(name, binding.hook)))
    ]


def _complaint(name: str, meant: str | None) -> str | None:
    if meant:
        return (
            f"unknown trait {quoted(name)}; did you mean {quoted(meant)}? "
            "If it is your own, name it in `declare_traits`"
        )
    prefix, _, size = name.partition(":")
    if prefix == "size" and size not in SIZES:
        return f"unknown trait {quoted(name)}; the sizes are {', '.join(SIZES)}"
    return None


def _used_beside(rule: type[Rule]) -> Iterator[str]:
    """The strings in the functions of a rule and its module, where a trait that it adds stands.

    A gate is written in a decorator, which is no part of any function's body.
    """
    module = sys.modules.get(rule.__module__)
    defined = [
        each
        for each in (vars(module).values() if module else ())
        if (isclass(each) or isfunction(each)) and each.__module__ == rule.__module__
    ]
    classes = [*rule.__mro__, *filter(isclass, defined)]
    members = [member for each in classes for member in vars(each).values()]
    for function in filter(isfunction, [*defined, *members]):
        yield from _strings_in(function.__code__, function.__globals__)


def _strings_in(value: object, scope: dict[str, object]) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Condition):
        yield from (value.name, *value.implies)
    elif isinstance(value, CodeType):
        yield from _strings_in((*value.co_consts, *map(scope.get, value.co_names)), scope)
    elif isinstance(value, tuple | frozenset):
        for each in value:
            yield from _strings_in(each, scope)
