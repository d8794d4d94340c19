"""What rules say that they read of a scenario: its keys, feats, traits and conditions."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import cache, cached_property, lru_cache

from vambrace.components.stated import TABLES
from vambrace.ecs.catalog import subclasses
from vambrace.ecs.dispatch.handlers import marks_in
from vambrace.ecs.dispatch.rule import Rule, Rulebook
from vambrace.ecs.world import Component
from vambrace.rules.loading import library
from vambrace.systems.reduction.hooks import ON_ARMOR

_ENGINE = ("vambrace.components.", "vambrace.systems.", "vambrace.encounters.")


@cache
def keys_of(kind: type[Component]) -> tuple[str, ...]:
    """The keys that fill a component, such as `sheet.health`."""
    tables = [table for base, table in TABLES.items() if issubclass(kind, base)]
    return tuple(f"{table}.{key}" for table in tables for key in kind.__struct_fields__)


def is_the_engines(kind: type[Component]) -> bool:
    return kind.__module__.startswith(_ENGINE)


@lru_cache(maxsize=4096)
def _declared_by(rule: type[Rule]) -> frozenset[str]:
    """Its `reads`, and whatever its gates name."""
    names = rule.inherited("reads")
    for _, binding in rule.bindings():
        for mark in marks_in(binding.gate):
            if isinstance(mark, type) and issubclass(mark, Component):
                names.update(() if is_the_engines(mark) else keys_of(mark))
            elif isinstance(mark, str):
                # A bare mark may come from a trait or from a condition.
                bare = mark.removeprefix(ON_ARMOR)
                names.update([mark] if ":" in bare else [f"trait:{bare}", f"condition:{bare}"])
    return frozenset(names)


class Vocabulary:
    """The names that a ruleset reads, and who would read the others."""

    def __init__(self, rulebook: Rulebook, loaded: Iterable[type[Rule]]) -> None:
        self._on = on = {type(rule): rule for rule in rulebook.rules}
        self._kinds = kinds = list(dict.fromkeys([*loaded, *on]))
        self._names = names = {kind: _declared_by(kind) for kind in kinds}
        in_module: dict[str, list[type[Rule]]] = {}
        for kind in kinds:
            in_module.setdefault(kind.__module__, []).append(kind)
            if kind.also_reads is not Rule.also_reads:
                names[kind] = names[kind].union(_by_parameters(kind, on.get(kind)))
        # Keys that no rule declares belong to the rules that are defined beside them.
        declared = set[str]().union(*names.values())
        for component in (each for base in TABLES for each in subclasses(base)):
            keys = () if is_the_engines(component) else set(keys_of(component)) - declared
            for kind in in_module.get(component.__module__, ()) if keys else ():
                names[kind] = names[kind].union(keys)
                declared.update(keys)
        self._read = set[str]().union(*map(names.__getitem__, on))
        self._patterns = [name for name in self._read if "*" in name]

    @cached_property
    def readers(self) -> dict[str, list[str]]:
        """For each name that any loaded rule reads, those rules' ids."""
        readers: dict[str, list[str]] = {}
        for kind, names in self._names.items():
            for name in sorted(names):
                readers.setdefault(name, []).append(kind.id)
        return readers

    def is_read(self, name: str) -> bool:
        return name in self._read or any(fnmatchcase(name, each) for each in self._patterns)

    @property
    def known_marks(self) -> set[str]:
        """The marks that rules list in `reads` or their parameters, and that ours gate on."""
        marks = set()
        for kind in self._kinds:
            names = _declared_by(kind) if library.is_ours(kind) else kind.inherited("reads")
            for name in (*names, *_by_parameters(kind, self._on.get(kind))):
                what, colon, rest = name.partition(":")
                if colon and "*" not in name:
                    marks.add(rest if what in ("trait", "condition") else name)
        return marks

    def known(self, what: str) -> list[str]:
        """The feats, say, that any loaded rule reads."""
        prefix = f"{what}:"
        names = (name for name in self.readers if name.startswith(prefix) and "*" not in name)
        return [name.removeprefix(prefix) for name in names]


def _by_parameters(kind: type[Rule], rule: Rule | None) -> Iterator[str]:
    if kind.also_reads is not Rule.also_reads:
        # A rule that is off has its defaults, if it has them all.
        with suppress(TypeError):
            rule = rule or kind()
        yield from rule.also_reads() if rule else ()


def feat_readers() -> dict[str, list[str]]:
    """The feats that rules in Python play, each with the ids of those rules."""
    readers: dict[str, list[str]] = {}
    for kind in library.known_rules().values():
        for name in (*_declared_by(kind), *_by_parameters(kind, None)):
            if name.startswith("feat:") and "*" not in name:
                readers.setdefault(name.removeprefix("feat:"), []).append(kind.id)
    return readers


def vocabulary_of(rulebook: Rulebook) -> Vocabulary:
    return _vocabulary(rulebook, tuple(library.known_rules().values()))


_vocabulary = lru_cache(maxsize=64)(Vocabulary)
