"""The definitions that a scenario can name, and the rules that its choices and sheets call for."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from fnmatch import filter as matching
from fnmatch import fnmatchcase
from typing import Any

from vambrace.components.conditions import IMPOSABLE
from vambrace.ecs.errors import BadInput, Errors, quoted
from vambrace.formats.measures import kebab
from vambrace.formats.reading import inside, table_of
from vambrace.formats.spelling import near_miss, pick
from vambrace.formats.wire import to_json, to_json_ready
from vambrace.rules.features import library
from vambrace.rules.features.bearing import Named, name_and_choice
from vambrace.rules.features.checking import check, require_parameters
from vambrace.rules.features.definitions import ConditionEntry, Feature
from vambrace.rules.features.effects.definitions import EFFECT_RULES
from vambrace.rules.features.fields import texts_in
from vambrace.rules.features.library import TABLES, Table
from vambrace.rules.features.variants import NOTHING_GIVEN, Written, variant_of, with_given
from vambrace.rules.loading.conflicts import is_met
from vambrace.rules.loading.ruleset import FEATURES, RuleChoice, Settings, settings_in

MAX_SIZE = 20_000
MAX_IN_PLAY = 1000
_KINDS: Mapping[Table, type[Feature]] = {"features": Feature, "conditions": ConditionEntry}
_SETTING: Mapping[Table, str] = {"features": "feature", "conditions": "condition"}


@contextmanager
def _within(place: str) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        first, *others = (
            BadInput(each.cause, inside(place, each.place) if each.place else place, each.file)
            for each in error.errors
        )
        raise BadInput(first.cause, first.place, first.file, others) from None


def unknown_condition(name: str, meant: str) -> str:
    return f"unknown condition {quoted(name)}; did you mean {quoted(meant)}?"


class Catalog:
    """Later definitions replace earlier ones, and the library comes last.

    What is used is gathered in `settings`, with the rules in Python that it brings.
    """

    def __init__(self, rules: Collection[str], errors: Errors) -> None:
        self.settings: Settings = {}
        self.idle: list[tuple[str, str]] = []
        """The place of each thing that has no effect, and why."""
        self.places: dict[Table, dict[str, str]] = {table: {} for table in TABLES}
        """Where each definition that is not the library's was written."""
        self.asked_for: set[str] = set()
        """The features that something bears, even those that stay idle."""
        self._rules, self._errors = rules, errors
        self._written: dict[Table, dict[str, Written]] = {table: {} for table in TABLES}
        self._broken: set[tuple[Table, str]] = set()
        self._dropped: list[str] = []
        self._kept: set[str] = set()
        self._seen: set[tuple[Table, str, str]] = set()

    def define(self, table: Table, entries: Mapping[str, Any], place: str) -> None:
        spelt: set[str] = set()
        for written, entry in entries.items():
            name, where = kebab(written), inside(place, written)
            self._written[table][name], self.places[table][name] = {}, where
            self._broken.add((table, name))
            with self._errors:
                if name in spelt:
                    raise BadInput(f"{quoted(name)} is given twice", place)
                spelt.add(name)
                self._written[table][name] = _as_written(name, entry, _KINDS[table], where)
                self._broken.remove((table, name))

    def choose(self, choices: Iterable[tuple[RuleChoice, str]]) -> None:
        """Check what is defined, then apply each choice's `set`, `without` and `everyone`."""
        for table in TABLES:
            for name, place in self.places[table].items():
                before = self._errors.count
                with self._errors, _within(place):
                    self._checked(table, name)
                if self._errors.count > before:
                    self._broken.add((table, name))
        everyone: dict[str, str] = {}
        tunings: list[tuple[str, object, str]] = []
        for choice, place in choices:
            if choice.preset is not None:
                everyone, tunings, self._dropped, self._kept = {}, [], [], set()
            everyone |= self._switch(choice, place)
            tunings += [
                (key, value, inside(inside(place, "set"), key))
                for key, value in settings_in(choice)
                if kebab(key).startswith(FEATURES)
            ]
        for key, value, place in tunings:
            with self._errors:
                self._tune(key, value, place)
        for name, place in everyone.items():
            self.bear(Named(name), place, "everyone")
        for name, place in self.places["conditions"].items():
            self.condition(name, place)

    def bear(
        self, named: Named, place: str, how: str = "", feats: Callable[[], Collection[str]] = tuple
    ) -> None:
        """Bring a feature into play. `how` is "everyone" or "on_gear", if not by a sheet.

        `feats` gives the other names that could have stood there.
        """
        with self._errors:
            name = named.name
            if not self.defines(name):
                name = pick(name, [*self.names("features"), *feats()], "feature", place)
            if not self.defines(name):
                raise BadInput(f"the feat {quoted(name)} takes no parameters", place)
            self.asked_for.add(name)
            if self._use("features", name, named.given, place) and how:
                self.settings[FEATURES + name][how] = True

    def feat(self, text: str, place: str) -> None:
        """Bring the feature of a feat's name into play, if there is one."""
        name = name_and_choice(text)[0]
        if self._has("features", name) and self._entry("features", name).get("feat", True):
            # A feat that stays idle is reported as one that no rule reads.
            noted = len(self.idle)
            self.bear(Named(name), place)
            del self.idle[noted:]

    def defines(self, name: str) -> bool:
        return self._has("features", name)

    def brings_rules(self, feat: str) -> bool:
        """Whether a feat is a feature that rules in Python help to play."""
        entry = self._entry("features", feat) if self.defines(feat) else {}
        return bool(entry.get("feat", True) and entry.get("brings"))

    def plays_any(self, rules: Iterable[str]) -> bool:
        return any(each in self._rules or each in self.settings for each in rules)

    def condition(self, name: str, place: str) -> None:
        with self._errors:
            if name not in IMPOSABLE or name in self._written["conditions"]:
                self._use("conditions", self._find("conditions", name, place), NOTHING_GIVEN, place)

    def knows_condition(self, name: str) -> bool:
        return name in IMPOSABLE or self._has("conditions", name)

    def condition_like(self, name: str) -> str | None:
        """The known condition that this name is a typo of, if any."""
        return near_miss(name, [*self.names("conditions"), *IMPOSABLE])

    def condition_or_label(self, name: str, place: str) -> None:
        if self.knows_condition(name):
            self.condition(name, place)
        elif meant := self.condition_like(name):
            way_out = "To have it as it is, define it under `conditions` in the scenario"
            self._errors.add(BadInput(f"{unknown_condition(name, meant)} {way_out}", place))
        else:
            self.idle.append((place, f"no rule plays {quoted(name)}, so it is only a label"))

    def _has(self, table: Table, name: str) -> bool:
        return name in self._written[table] or name in library.names(table)

    def names(self, table: Table) -> list[str]:
        return sorted({*self._written[table], *library.names(table)})

    def _find(self, table: Table, name: str, place: str) -> str:
        if self._has(table, name):
            return name
        known = [*self.names(table), *(IMPOSABLE if table == "conditions" else ())]
        return pick(name, known, _SETTING[table], place)

    def _entry(self, table: Table, name: str) -> Written:
        own = self._written[table]
        return own[name] if name in own else library.entry(table, name)

    def _checked(self, table: Table, name: str, given: str = NOTHING_GIVEN) -> Feature:
        written = to_json(self._entry(table, name)).decode()
        definition = variant_of(written, table == "conditions", given).definition
        check(definition, self._written["conditions"])
        if definition.brings and name in library.names(table):
            require_parameters(definition, library.entry(table, name))
        for what, text, place in texts_in(definition):
            if what == "condition" and text not in IMPOSABLE:
                self._find("conditions", text, place)
        return definition

    def _expand(self, pattern: str, place: str) -> list[str]:
        known = [*self.names("features"), *self.names("conditions")]
        name = kebab(pattern).removeprefix(FEATURES)
        return matching(known, name) or [pick(name, set(known), "feature", place)]

    def _switch(self, choice: RuleChoice, place: str) -> dict[str, str]:
        """The features that it gives to everyone. `with` does so, unless it undoes a `without`."""
        everyone: dict[str, str] = {}
        for key, patterns in (("everyone", choice.everyone), ("with", choice.with_)):
            where = inside(place, key)
            for pattern in patterns:
                if key == "everyone" or kebab(pattern).startswith(FEATURES):
                    with self._errors:
                        name = kebab(pattern).removeprefix(FEATURES)
                        for each in self._expand(name, where):
                            restores = key == "with" and self._is_dropped(FEATURES + each)
                            self._kept.add(FEATURES + each)
                            everyone |= {} if restores else {each: where}
        for pattern in map(kebab, choice.without):
            with self._errors:
                if pattern.startswith(FEATURES):
                    self._expand(pattern, inside(place, "without"))
                self._dropped.append(pattern)
                self._kept.difference_update(matching(self._kept, pattern))
        return everyone

    def _is_dropped(self, rule: str) -> bool:
        return rule not in self._kept and any(fnmatchcase(rule, each) for each in self._dropped)

    def _tune(self, key: str, value: object, place: str) -> None:
        rule, _, parameter = kebab(key).rpartition(".")
        if not rule.startswith(FEATURES) or "*" in rule:
            raise BadInput("expected a key like features.sneak-attack.dice", place)
        (name, *_), refusals = self._expand(rule, place), []
        tables = [table for table in TABLES if self._has(table, name)]
        for table in tables:
            before = self._entry(table, name)
            try:
                tuned = with_given(before, {parameter: value})
                self._written[table][name] = _as_written(name, tuned, _KINDS[table], place)
                self._checked(table, name)
            except BadInput as error:
                self._written[table][name] = before
                refusals.append(error.cause)
        if len(refusals) == len(tables):
            raise BadInput(refusals[0], place)

    def _use(self, table: Table, name: str, given: str, place: str) -> bool:
        """Whether it comes into play."""
        rule = FEATURES + name
        if (table, name) in self._broken:
            return False
        if (table, name, given) in self._seen:
            return True
        with _within(place):
            definition = self._checked(table, name, given)
        if cause := self._why_idle(rule, definition):
            self.idle.append((place, cause))
            return False
        self._seen.add((table, name, given))
        self.settings.setdefault(rule, {})[_SETTING[table]] = self._entry(table, name)
        if len(self.settings) > MAX_IN_PLAY:
            raise BadInput(f"the limit is {MAX_IN_PLAY:,} features and conditions in play", place)
        acts = definition.action or definition.triggers
        for brought in (*definition.brings, *(EFFECT_RULES if acts else ())):
            if brought not in self._rules and not self._is_dropped(brought):
                self.settings.setdefault(brought, {})
        for what, text, _ in texts_in(definition):
            if what == "condition" and text not in self.places["conditions"]:
                self.condition(text, place)
        return True

    def _why_idle(self, rule: str, definition: Feature) -> str | None:
        if self._is_dropped(rule):
            return f"{rule} is dropped"
        for need in definition.needs:
            if not is_met(need, self._rules):
                return f"{rule} needs {need}, which is not in play"
        for rival in definition.replaced_by:
            if rival in self._rules:
                return f"{rival} replaces {rule}"
        return None


def _as_written(name: str, entry: object, kind: type[Feature], place: str) -> Written:
    if not name.replace("-", "").isalnum():
        raise BadInput("a name has only letters, digits and hyphens", place)
    table = table_of(entry, kind.__struct_encode_fields__, place)
    try:
        text = to_json(table)
    except (NotImplementedError, RecursionError, TypeError, ValueError) as error:
        raise BadInput(f"it cannot be stored ({error})", place) from None
    if len(text) > MAX_SIZE or text.count(b"[") + text.count(b"{") > MAX_SIZE // 50:
        raise BadInput(f"a definition has at most {MAX_SIZE:,} characters and 400 tables", place)
    written: Written = to_json_ready(table)
    return written
