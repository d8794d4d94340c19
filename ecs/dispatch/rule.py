"""A rule, and the compiling of a set of rules into handler tables."""

# No postponed annotations here: msgspec would compile those of `Rule` again for every rule.

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Any, ClassVar, Literal, TypeVar

from msgspec import Struct, field

from vambrace.ecs.catalog import tag_of
from vambrace.ecs.dispatch.handlers import Handler, HandlerTable
from vambrace.ecs.dispatch.hooks import COMMAND, Binding, Hook
from vambrace.ecs.dispatch.ordering import in_order
from vambrace.ecs.errors import BadInput, Rejected
from vambrace.ecs.events import Event
from vambrace.ecs.identity import Same
from vambrace.ecs.prompts import Choice, QuestionWording

K = TypeVar("K")
V = TypeVar("V")


class Rule(Struct, frozen=True, forbid_unknown_fields=True):
    """One rule. Its fields are its parameters, its docstring says what it does.

    A subclass without an `id` is a base for others, or a part of the engine itself.
    """

    id: ClassVar[str] = ""
    ruling: ClassVar[str] = ""
    """How we read what the book leaves open."""
    needs: ClassVar[tuple[str, ...]] = ()
    replaces: ClassVar[tuple[str, ...]] = ()
    """Rules that are set aside for as long as this one is on."""
    brings: ClassVar[tuple[str, ...]] = ()
    """Rules that come along when this one is borrowed, where no other rule does their job."""
    reads: ClassVar[tuple[str, ...]] = ()
    """What it reads of a scenario besides the marks in its gates, such as `feat:cleave`,
    `trait:keen`, `condition:shaken` or the key `armor.dr`. What no rule reads is reported."""
    rolls_for: ClassVar[tuple[str, ...]] = ()
    """The purposes of its rolls. A command may give faces only for those of rules in play."""
    asks: ClassVar[Mapping[str, tuple[Choice, ...]]] = {}
    """The kinds of prompt that it puts to a combatant, each with its options, or none if they
    vary. A standing answer is checked against them."""
    questions: ClassVar[Mapping[str, QuestionWording]] = {}
    """How each kind of prompt that it puts, to a combatant or to the GM, reads to people."""

    needs_map: ClassVar[bool] = False
    """It has nothing to go on in a fight with no map, and is set aside there."""

    reads_the_turn: ClassVar[bool] = False
    """What it adds to a creature's shown numbers can change with no write to that creature."""

    untold: ClassVar[tuple[type[Event], ...]] = ()
    """Kinds of event that a story leaves out when this rule is their cause."""
    decides_turn: ClassVar[tuple[type[Event], ...]] = ()
    """Its checks that are rolled as a turn comes, and lose that turn if they fail."""

    declared: ClassVar[dict[str, type["Rule"]]] = {}
    families: ClassVar[dict[str, Callable[[str, Mapping[str, Any]], type["Rule"]]]] = {}
    """Books whose rules are not declared: each is made from its id and its settings."""

    def __init_subclass__(cls) -> None:
        cls.id = vars(cls).get("id", "")
        rival = Rule.declared.get(cls.id, cls)
        if rival.__module__ != cls.__module__:
            raise BadInput(f"{rival.__module__} already has a rule {cls.id}", cls.__module__)
        if cls.id:
            if not re.fullmatch(r"[a-z0-9-]+\.[a-z0-9-]+", cls.id):
                raise BadInput(
                    f"a rule id reads like book.rule-name, not {cls.id!r}", cls.__module__
                )
            Rule.declared[cls.id] = cls

    @classmethod
    def bindings(cls) -> Iterator[tuple[str, Binding]]:
        """Each hook that the rule joins, with the name of the method that does so."""
        return iter(_bindings(cls))

    @classmethod
    def inherited(cls, declaration: Literal["reads", "rolls_for"]) -> set[str]:
        """Its own and its bases', since it inherits their handlers."""
        return {name for base in cls.__mro__ for name in vars(base).get(declaration, ())}

    def also_reads(self) -> Iterable[str]:
        """Like `reads`, for what its parameters name."""
        return ()

    def also_rolls_for(self) -> Iterable[str]:
        """Like `rolls_for`, for what its parameters name."""
        return ()


@lru_cache(maxsize=4096)
def _bindings(rule: type) -> list[tuple[str, Binding]]:
    # Not `inspect.getmembers_static`, which would be a quarter of a process's first load.
    members = {name: each for base in rule.__mro__[::-1] for name, each in vars(base).items()}
    methods = sorted(name for name, each in members.items() if callable(each))
    return [(name, each) for name in methods for each in getattr(members[name], "bindings", ())]


def is_base_game(rule: str) -> bool:
    """An id is `book.rule-name`, which is checked at load, and the base games' book is `core`."""
    return rule.partition(".")[0] == "core"


def table(default: dict[K, V]) -> dict[K, V]:
    """The default of a parameter that is a table."""
    return field(default_factory=default.copy)


class Rulebook:
    """Rules compiled into one ordered table of handlers for each hook."""

    def __init__(self, rules: Iterable[Rule], has_map: bool = True) -> None:
        self.set_aside: dict[tuple[Hook, str], str] = {}
        """The commands, options and gaits that need a map, each with its rule."""
        joined: dict[Hook, list[Handler]] = {}
        rules = sorted(rules, key=lambda rule: rule.id)
        self.rules = rules
        self.purposes = frozenset(
            purpose
            for rule in rules
            for purpose in (*rule.inherited("rolls_for"), *rule.also_rolls_for())
        )
        self.reads_the_turn = any(rule.reads_the_turn for rule in rules)
        self.has_plugins = any(not rule.__module__.startswith("vambrace.") for rule in rules)
        for rule in rules:
            for hook, handler in _handlers(Same(rule)):
                if rule.needs_map and not has_map:
                    if (entry := handler.entry) is not None:
                        self.set_aside[hook, tag_of(entry) if hook is COMMAND else entry] = rule.id
                    continue
                joined.setdefault(hook, []).append(handler)
        self.tables = {hook: _table(hook, tuple(joined.get(hook, ()))) for hook in Hook.declared}
        self.commands: dict[str, type[Any]] = {
            tag_of(kind): kind for kind in self.tables[COMMAND].entries
        }

    @cached_property
    def without_map(self) -> "Rulebook":
        """The same rules, with no handler of those that need a map."""
        return Rulebook(self.rules, has_map=False)

    def refuse_set_aside(self, hook: Hook, entry: str) -> None:
        if rule := self.set_aside.get((hook, entry)):
            raise Rejected("needs-map", f"{entry} needs a map, and this fight has none", rule)


@lru_cache(maxsize=4096)
def _handlers(key: Same[Rule]) -> list[tuple[Hook, Handler]]:
    rule, handlers = key.it, []
    for method, (hook, gate, adjusts, entry) in rule.bindings():
        name, call = method.replace("_", "-"), getattr(rule, method)
        handlers.append((hook, Handler(rule.id, method, name, call, gate, adjusts, entry)))
    return handlers


@lru_cache(maxsize=2048)
def _table(hook: Hook, handlers: tuple[Handler, ...]) -> HandlerTable:
    """Rulesets that differ in a rule or two share most of their tables."""
    owners: dict[object, Handler] = {}
    for handler in handlers if hook.exclusive else ():
        entry = tag_of(handler.entry) if hook is COMMAND else handler.entry
        rival = owners.setdefault(entry, handler)
        if rival is not handler:
            what = hook.name if entry is None else f"the {hook.name} {entry!r}"
            raise BadInput(
                f"{rival.rule or 'the engine'} and {handler.rule} both own {what}; "
                "drop one of them with `without`"
            )
    return HandlerTable(in_order(hook.name, hook.stages, handlers))
