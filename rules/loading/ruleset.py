"""Resolves a choice of rules into the rules that are on, and refuses a mix that cannot work."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Mapping
from fnmatch import filter as matching
from functools import lru_cache
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import replace

from vambrace.ecs.dispatch.rule import Rule, Rulebook
from vambrace.ecs.errors import BadInput, Errors, quoted
from vambrace.ecs.holds import holds
from vambrace.formats.measures import kebab
from vambrace.formats.reading import inside, read, read_field
from vambrace.formats.spelling import find, near_miss, pick
from vambrace.formats.wire import from_wire, to_json_ready
from vambrace.rules.loading import library
from vambrace.rules.loading.conflicts import (
    UserRequests,
    companions,
    in_play,
    replaced_rules,
    require_workable,
    with_base_rules,
)
from vambrace.systems.engine import BUILT_IN

DEFAULT_PRESET = "house"
FEATURES = "features."
"""What the ids of rules that are data start with. They are chosen once the sheets are read."""
SHEET_TABLES = ("combatants", "templates", "weapons", "armor", "items")
"""The tables of a scenario that a key of `set` can start with, in place of a rule's id."""
MAX_DEFINITIONS = 2000

Settings = dict[str, dict[str, Any]]
"""Parameters by name, for each rule by id."""
Definitions = Annotated[dict[str, Any], Meta(max_length=MAX_DEFINITIONS)]
RuleId = Annotated[str, holds("rule")]


class RuleChoice(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A scenario's `[rules]`, or a ruleset file. With no preset it changes the choice before it."""

    preset: str | None = None
    with_: list[RuleId] = field(name="with", default_factory=list)
    without: list[RuleId] = []
    set: dict[str, Any] = {}
    gear: list[str] | None = None
    everyone: list[str] = []
    """Features that every combatant bears."""
    features: Definitions = {}
    conditions: Definitions = {}


class Ruleset:
    """The rules that are on, each with all its parameters, compiled."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self.rules = {rule.id: rule for rule in sorted(rules, key=lambda rule: rule.id)}
        require_workable(self.rules.keys() & library.known_rules().keys(), UserRequests())
        self.rulebook = Rulebook([*BUILT_IN, *self.rules.values()])

    @property
    def settings(self) -> Settings:
        settings: Settings = to_json_ready(self.rules)
        return settings

    @staticmethod
    def of(settings: Settings) -> Ruleset:
        """The ruleset with exactly these rules. Equal ones are compiled once."""
        known, kinds = library.known_rules(), []
        for name, values in settings.items():
            if (kind := known.get(name) or library.rule_kind(name, values)) is None:
                raise BadInput(f"the rule {name} is not loaded; import the module that defines it")
            kinds.append(kind)
        return _compiled(msgspec.json.encode(settings), tuple(kinds))

    def with_more(self, settings: Settings) -> Ruleset:
        return Ruleset.of(self.settings | settings) if settings else self


@lru_cache(maxsize=64)
def _compiled(settings: bytes, kinds: tuple[type[Rule], ...]) -> Ruleset:
    each = msgspec.json.decode(settings, type=dict[str, msgspec.Raw]).values()
    return Ruleset(map(_rule, kinds, map(bytes, each)))


@lru_cache(maxsize=4096)
def _rule(kind: type[Rule], settings: bytes) -> Rule:
    """One object for equal settings, so that rulesets can share its handlers."""
    values = msgspec.json.decode(settings)
    # Reading a type's annotations is slow, and most rules have no setting to read.
    as_shipped = values == {} and library.is_ours(kind) and kind.id in library.known_rules()
    try:
        return kind() if as_shipped else from_wire(values, kind)
    except msgspec.ValidationError as error:
        raise BadInput(str(error), kind.id) from error


class Selection:
    """Choices applied one after another, starting from nothing."""

    def __init__(self) -> None:
        self.chosen: Settings = {}
        self.gear: list[str] = []
        self.requests = UserRequests()

    def apply(self, choice: RuleChoice, place: str = "") -> None:
        if choice.preset is not None:
            name = pick(choice.preset, library.preset_files(), "preset")
            preset = _preset(name, tuple(library.known_rules().values()))
            self.chosen = {rule: dict(settings) for rule, settings in preset.chosen.items()}
            self.gear = list(preset.gear)
            self.requests = UserRequests()
        if choice.gear is not None:
            self.gear = [pick(each, library.catalog_names(), "gear") for each in choice.gear]
        self._add_and_drop(choice, place)
        errors = Errors()
        for key, value in settings_in(choice):
            with errors:
                self._tune(key, value, inside(inside(place, "set"), key))
        errors.raise_any()

    def refuse_idle(self, place: str) -> None:
        """A rule that a user names must not be set aside in silence."""
        if not self.requests.named.isdisjoint(replaced_rules(self.chosen)):
            self.refuse_conflict(inside(place, "with"))

    def refuse_conflict(self, place: str) -> None:
        try:
            require_workable(self.chosen, self.requests)
        except BadInput as error:
            raise BadInput(error.cause, place) from error

    def active(self) -> Settings:
        return {name: self.chosen[name] for name in in_play(self.chosen)}

    def _add_and_drop(self, choice: RuleChoice, place: str) -> None:
        added = list(_expand(choice.with_, inside(place, "with")))
        unwanted = set(_expand(choice.without, inside(place, "without")))
        new = set(added) - self.chosen.keys() - unwanted
        self._add(added)
        dropped = self.requests.dropped.difference(added) | (unwanted & self.chosen.keys())
        for name in unwanted:
            self.chosen.pop(name, None)
        self._add(sorted(set(companions(new, self.chosen)) - unwanted - dropped))
        named = set(_expand([each for each in choice.with_ if "*" not in each], place))
        self.requests = UserRequests(
            self.requests.added.union(added) - unwanted, dropped, frozenset(named - unwanted)
        )

    def _add(self, names: Iterable[str]) -> None:
        for name in names:
            for each in with_base_rules(name, self.chosen):
                self.chosen.setdefault(each, {})

    def _tune(self, key: str, value: object, place: str) -> None:
        rule, parameter, setting = _setting(key, value, place)
        if rule.startswith(FEATURES):
            return
        if rule not in self.chosen:
            raise BadInput(f"{rule} is not in play; add it to `with`", place)
        self.chosen[rule][parameter] = setting


@lru_cache(maxsize=64)
def _preset(name: str, loaded: tuple[type[Rule], ...]) -> Selection:
    """Worked out again when other rules are `loaded`, since its patterns may match them."""
    selection = Selection()
    selection.apply(read(library.preset(name), RuleChoice))
    return selection


def _require_known(choice: RuleChoice, place: str) -> None:
    """Refuse every name in it that is unknown, and every setting that cannot be read."""
    errors = Errors()
    if choice.preset is not None:
        with errors:
            pick(choice.preset, library.preset_files(), "preset", inside(place, "preset"))
    for catalog in choice.gear or ():
        with errors:
            pick(catalog, library.catalog_names(), "gear", inside(place, "gear"))
    for key, patterns in (("with", choice.with_), ("without", choice.without)):
        for pattern in patterns:
            with errors:
                list(_expand([pattern], inside(place, key)))
    for key, value in settings_in(choice):
        with errors:
            _setting(key, value, inside(inside(place, "set"), key))
    errors.raise_any()


def _setting(key: str, value: object, place: str) -> tuple[str, str, Any]:
    known = library.known_rules()
    rule, _, parameter = key.rpartition(".")
    if "." not in rule:
        raise BadInput("expected a key like modern.first-aid.dc or combatants.ID.level", place)
    if kebab(rule).startswith(FEATURES):
        return kebab(rule), parameter, value
    if not find(rule, known) and (table := near_miss(kebab(key.partition(".")[0]), SHEET_TABLES)):
        raise BadInput(f"unknown rule {quoted(rule)}; did you mean `{table}`?", place)
    rule = pick(rule, known, "rule", place)
    parameter = pick(parameter, known[rule].__struct_fields__, "parameter", place)
    return rule, parameter, to_json_ready(read_field(value, known[rule], parameter, place))


def narrowed(choice: RuleChoice, rules: Container[str], place: str = "rules") -> RuleChoice:
    """`choice` with only those settings that are for `rules` or sheets. Names are checked."""
    _require_known(choice, place)
    settings = {
        key: value for key, value in settings_in(choice) if _setting(key, value, place)[0] in rules
    }
    return replace(choice, set=settings | dict(sheet_settings_in(choice)))


def rules_set_by(choice: RuleChoice) -> set[str]:
    return {_setting(key, value, "")[0] for key, value in settings_in(choice)}


def idle_settings(
    choices: Iterable[tuple[RuleChoice, str]], ruleset: Ruleset
) -> Iterator[tuple[str, str]]:
    """The place of each setting whose rule ends up dropped or set aside, and why it is idle."""
    for choice, place in choices:
        for key, value in settings_in(choice):
            if (rule := _setting(key, value, place)[0]) not in ruleset.rules:
                yield inside(inside(place, "set"), key), f"{rule} is dropped or set aside"


def needing_a_map(
    choices: Iterable[tuple[RuleChoice, str]], ruleset: Ruleset
) -> Iterator[tuple[str, str]]:
    """The place of each rule that is asked for or tuned and needs a map, and why it is idle."""
    for choice, place in choices:
        tuned = [_setting(key, value, place)[0] for key, value in settings_in(choice)]
        for key, rules in (("with", _expand(choice.with_, place)), ("set", tuned)):
            for rule in rules:
                if rule in ruleset.rules and ruleset.rules[rule].needs_map:
                    yield inside(place, key), f"{rule} needs a map, and is set aside"


def resolve(choices: Iterable[tuple[RuleChoice, str]]) -> tuple[Ruleset, list[str]]:
    """The ruleset and the gear catalogs that these choices, each with its place, lead to."""
    selection, place = Selection(), ""
    selection.apply(RuleChoice(DEFAULT_PRESET))
    for choice, place in choices:
        _require_known(choice, place)
        selection.apply(choice, place)
        selection.refuse_idle(place)
    return _workable(selection, place)


def laid_over(
    present: Settings, earlier: Iterable[RuleChoice], choice: RuleChoice, place: str
) -> Ruleset:
    """`choice` over the rules that are on, whatever the presets have become since.

    The `earlier` choices tell only which rules are set aside, and so may come back.
    """
    selection, known = Selection(), library.known_rules()
    for each in (RuleChoice(DEFAULT_PRESET), *earlier):
        selection.apply(replace(each, set={}))
    on = {rule: dict(settings) for rule, settings in present.items() if rule in known}
    aside = replaced_rules(selection.chosen).keys() & selection.chosen.keys()
    while still := replaced_rules(on).keys() & aside - on.keys():
        on |= {rule: selection.chosen[rule] for rule in sorted(still)}
    selection.chosen = on
    _require_known(choice, place)
    selection.apply(choice, place)
    selection.refuse_idle(place)
    return _workable(selection, place)[0]


def gear_of(choices: Iterable[RuleChoice]) -> list[str]:
    """The gear catalogs that these choices lead to."""
    selection = Selection()
    for each in (RuleChoice(DEFAULT_PRESET), *choices):
        selection.apply(RuleChoice(each.preset, gear=each.gear))
    return selection.gear


def _workable(selection: Selection, place: str) -> tuple[Ruleset, list[str]]:
    try:
        return Ruleset.of(selection.active()), selection.gear
    except BadInput as error:
        # The selection also knows the rules that are set aside, and what the user is after.
        selection.refuse_conflict(place)
        raise BadInput(error.cause, inside(place, error.place) if error.place else place) from error


def _expand(patterns: Iterable[str], place: str) -> Iterator[str]:
    known = library.known_rules()
    for pattern in patterns:
        if kebab(pattern).startswith(FEATURES):
            continue
        found = matching(known, kebab(pattern)) if "*" in pattern else []
        yield from found or [pick(pattern, known, "rule", place)]


def settings_in(choice: RuleChoice) -> Iterator[tuple[str, Any]]:
    """Each key of its `set` that is for a rule, written out with its dots, and its value."""
    return (each for each in _flatten(choice.set) if not _is_for_sheets(each[0]))


def sheet_settings_in(choice: RuleChoice) -> Iterator[tuple[str, Any]]:
    """The others, which are for sheets and gear."""
    return (each for each in _flatten(choice.set) if _is_for_sheets(each[0]))


def _is_for_sheets(key: str) -> bool:
    # A host's rule may be called `armor.rust`.
    return kebab(key.partition(".")[0]) in SHEET_TABLES and not find(
        key.rpartition(".")[0], library.known_rules()
    )


def _flatten(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """TOML makes nested tables of a dotted key that is not in quotes."""
    for key, value in table.items():
        path = inside(prefix, key)
        if isinstance(value, Mapping) and path.count(".") < 2:
            yield from _flatten(value, path)
        else:
            yield path, value
