"""Finds what a scenario states that has no effect under its rules."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cache
from typing import Any

from msgspec import Struct

from vambrace.components.conditions import IMPOSABLE
from vambrace.components.creature import Veteran
from vambrace.components.gear import ITEM, Item
from vambrace.components.stated import Stated
from vambrace.ecs.dispatch.rule import Rulebook
from vambrace.ecs.errors import BadInput, Errors, quoted
from vambrace.ecs.world import Component, Entity
from vambrace.encounters.scenario.stated_tables import Values, WrittenTable
from vambrace.encounters.scenario.vocabulary import is_the_engines, keys_of, vocabulary_of
from vambrace.formats.reading import inside
from vambrace.formats.spelling import find, near_miss
from vambrace.rules.core.feats.unplayed import UNPLAYED_FEATS
from vambrace.rules.features.bearing import LISTS
from vambrace.rules.features.library import names as library_names
from vambrace.rules.loading import library
from vambrace.systems.sheets import SHEET_IGNORED

_LEFT_TO_RULES = {
    "sheet": "base_attack saves skills carried",
    "weapon": "threat multiplier bonus magazine spare reload size weight",
    "armor": "ac dr make covers total max_dex penalty speed weight",
    "item": "weight",
    "zone": "gravity cover concealment water",
    "map": "gravity",
}
LEFT_TO_RULES = frozenset(
    f"{table}.{key}" for table, keys in _LEFT_TO_RULES.items() for key in keys.split()
)
"""The keys of the engine's own components that do nothing unless a rule reads them."""

_LISTS = {
    "sheet.feats": "feat",
    "sheet.conditions": "condition",
    "weapon.type": "damage type",
    **dict.fromkeys(("weapon.traits", "armor.traits", "item.traits"), "trait"),
}
"""Like `Stated.lists`, for the engine's own components."""

_MET_BY_FEATURES = ("sheet.types", "sheet.spell_resistance")
"""They count against whatever feature comes into the fight, now or with a newcomer."""

_NEEDS = {"weapon.spare": "magazine", "weapon.reload": "magazine", "weapon.thrown": "range"}
_NAMED_READERS = 3
MAX_NAMES = 1000


class Ignored(Struct, frozen=True):
    """Something that was written and has no effect: where it stands, and why."""

    place: str
    cause: str

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}"


@cache
def _in_catalogs(what: str) -> frozenset[str]:
    """The traits, weapon skills or damage types of all shipped gear."""
    key = {"trait": "traits", "weapon skill": "skill", "damage type": "type"}.get(what)
    tables = [table for name in library.catalog_names() for table in library.catalog(name).values()]
    values = [entry[key] for table in tables for entry in table.values() if key in entry]
    return frozenset(name for value in values for name in _names_in(value))


def _names_in(value: Any) -> Collection[str]:
    return [value] if isinstance(value, str) else value or ()


class IgnoredFinder:
    """Lists what has no effect in `ignored`, and notes near misses of known names in `errors`."""

    def __init__(
        self,
        rulebook: Rulebook,
        weapon_skills: Collection[str],
        errors: Errors,
        *,
        recorded: bool = False,
    ) -> None:
        """A `recorded` scenario cannot be mended any more, so its near misses are only listed."""
        self._recorded = recorded
        self._vocabulary = vocabulary_of(rulebook)
        self._purposes, self._weapon_skills = rulebook.purposes, weapon_skills
        self._errors = errors
        self._ignored: dict[Ignored, None] = {}
        self._known_names: dict[str, set[str]] = {}
        self._meant: dict[tuple[str, str], str | None] = {}

    @property
    def ignored(self) -> list[Ignored]:
        return list(self._ignored)

    def note(self, place: str, cause: str) -> None:
        self._ignored[Ignored(place, cause)] = None

    def refuse(self, cause: str, place: str) -> None:
        self._errors.add(BadInput(cause, place))

    def table(self, written_table: WrittenTable) -> None:
        stated, place, whole = written_table
        marks = {(kind, key): self._mark(kind, key) for kind, key in stated}
        read = {key for (kind, key), mark in marks.items() if self._reads(kind, mark, stated, key)}
        given = {key for (_, key), value in whole.items() if value}
        for (kind, key), value in stated.items():
            mark, where = marks[kind, key], inside(place, key)
            if key not in read:
                self.note(where, f"no rule in play reads it{self._who_would(mark)}")
            elif value and mark in _NEEDS and _NEEDS[mark] not in given:
                self.note(where, f"it does nothing without a `{_NEEDS[mark]}`")
            elif what := _LISTS.get(mark) or (issubclass(kind, Stated) and kind.lists.get(key)):
                self._names(_names_in(value), what, where)

    def key(self, mark: str, place: str) -> None:
        """A key that fills no component of its own, such as `map.gravity`."""
        if not self._vocabulary.is_read(mark):
            self.note(place, f"no rule in play reads it{self._who_would(mark)}")

    def creature(self, creature: Entity, where: Callable[[str], str]) -> None:
        """Note items that no rule uses, and keys that the sheet's other keys override."""
        for key, cause in SHEET_IGNORED.answers(creature):
            self.note(where(key), cause)
        for name, item in creature.owned(ITEM).items() if Veteran not in creature else ():
            uses = [f"trait:{trait}" for trait in item[Item].traits]
            uses += [
                key
                for each in item.values()
                if type(each) is not Item
                for key in keys_of(type(each))
            ]
            if (
                uses
                and item.marks.isdisjoint(LISTS)
                and not any(map(self._vocabulary.is_read, uses))
            ):
                who = self._who_would(uses[0])
                self.note(where("items"), f"no rule in play has a use for {quoted(name)}{who}")

    @staticmethod
    def _mark(kind: type[Component], key: str) -> str:
        keys = keys_of(kind)
        return keys[kind.__struct_fields__.index(key)] if keys else key

    def _reads(self, kind: type[Component], mark: str, stated: Values, key: str) -> bool:
        if kind in LISTS or mark in _MET_BY_FEATURES:
            return True
        if self._vocabulary.is_read(mark) or (mark, stated[kind, key]) == ("zone.cover", "total"):
            return True
        return is_the_engines(kind) and mark not in LEFT_TO_RULES

    def _who_would(self, mark: str) -> str:
        rules = sorted(set(filter(None, self._vocabulary.readers.get(mark, ()))))
        if not rules or len(rules) > _NAMED_READERS:
            return ""
        return f"; {' or '.join(rules)} would"

    def _names(self, names: Collection[str], what: str, place: str) -> None:
        if len(names) > MAX_NAMES:
            self.refuse(f"the limit is {MAX_NAMES:,} entries", place)
            return
        for name in names:
            if self._plays(name, what):
                continue
            meant = self._near_miss(name, what)
            if what == "weapon skill":
                # The rule itself refuses a typo that leaves one of the sheet's weapons untrained.
                guess = f"; did you mean {quoted(meant)}?" if meant else ""
                self.note(place, f"no weapon here has the skill {quoted(name)}{guess}")
            # Whoever states both means both.
            elif meant is not None and meant not in names and not self._recorded:
                self.refuse(f"unknown {what} {quoted(name)}; did you mean {quoted(meant)}?", place)
            elif what != "damage type":
                who = self._who_would(f"{what}:{name}")
                self.note(place, f"no rule in play reads the {what} {quoted(name)}{who}")

    def _plays(self, name: str, what: str) -> bool:
        if what == "condition":
            # The systems act on what a condition implies. An unknown one is refused elsewhere.
            known = find(name, IMPOSABLE)
            if known is None or IMPOSABLE[known].implies:
                return True
        if what in ("skill", "weapon skill"):
            return name in (self._purposes if what == "skill" else self._weapon_skills)
        return self._vocabulary.is_read(f"{what}:{name}")

    def _near_miss(self, name: str, what: str) -> str | None:
        """All loaded rules count, so that a sheet which loads under one ruleset does under all."""
        if what == "feat" and name.partition("-(")[0] in UNPLAYED_FEATS:
            return None
        if what not in self._known_names:
            self._known_names[what] = set(self._known(what))
        if (name, what) not in self._meant:
            known = self._known_names[what]
            self._meant[name, what] = None if name in known else near_miss(name, known)
        return self._meant[name, what]

    def _known(self, what: str) -> Iterator[str]:
        yield from self._vocabulary.known(what)
        yield from _in_catalogs(what)
        yield from library_names("features") if what == "feat" else ()
        others: Mapping[str, Iterable[str]] = {
            "skill": self._purposes,
            "weapon skill": self._weapon_skills,
        }
        yield from others.get(what, ())
