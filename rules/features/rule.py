"""A definition as a rule, `features.NAME`. Its settings hold the whole of the definition."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, ClassVar

from msgspec import ValidationError, convert, defstruct, json

from vambrace.ecs.errors import BadInput
from vambrace.formats.spelling import pick
from vambrace.rules.core.maneuvers.opposed import MANEUVER
from vambrace.rules.features import modifiers, triggers
from vambrace.rules.features.bearing import (
    ArmorFeatures,
    Borne,
    ConditionParameters,
    Features,
    ItemFeatures,
    Named,
    WeaponFeatures,
    name_and_choice,
    set_condition_parameters,
)
from vambrace.rules.features.definitions import ConditionEntry, Feature
from vambrace.rules.features.fields import texts_in
from vambrace.rules.features.formulas import parse
from vambrace.rules.features.joining import Joint, method_for
from vambrace.rules.features.moments import MOMENTS
from vambrace.rules.features.names import NAMES
from vambrace.rules.features.tallies import TALLIES
from vambrace.rules.features.unmapped import lost_without_map
from vambrace.rules.features.variants import NOTHING_GIVEN, OTHER, Written, mark_of, variant_of
from vambrace.rules.kit.basics import Entity, Fight, Rule, any_of, misspelling
from vambrace.rules.kit.conditions import (
    CONDITION_ENDED,
    DEFINED_CONDITIONS,
    IMPOSABLE,
    Condition,
    ConditionChange,
)
from vambrace.rules.kit.creatures import SHEET_IGNORED, Creature
from vambrace.rules.kit.gear import ITEM, WEAPON, held_weapons, worn_armor
from vambrace.rules.kit.space import has_map

BOOK = "features"
_OF_THE_TURN = ("round", "own_turn", "moved")


class FeatureRule(Rule, frozen=True, omit_defaults=True):
    """A feature, a condition, or one of each that share a name."""

    name: ClassVar[str]
    bearers: ClassVar[Bearers]

    feature: Written | None = None
    condition: Written | None = None
    everyone: bool = False
    on_gear: bool = False
    """Some gear has it, so a creature's marks do not tell whether it applies."""


class Bearers:
    """Finds the times that a creature bears one feature, or has one condition."""

    def __init__(self, name: str, settings: FeatureRule) -> None:
        self._name, self._settings = name, settings
        self._feature = json.encode(settings.feature).decode()
        self._condition = json.encode(settings.condition).decode()
        self.feature = self.condition = None
        if settings.feature is not None:
            self.feature = variant_of(self._feature, False).definition
        if settings.condition is not None:
            self.condition = variant_of(self._condition, True).definition
        feats = (f"feat:{name}", f"chosen:{name}") if self.feature and self.feature.feat else ()
        self._feats = frozenset(feats)
        self._marks = any_of(f"feature:{name}", *feats)
        self.gate = () if settings.everyone or settings.on_gear else self._marks

    def of_feature(self, creature: Entity, weapon: Entity | None = None) -> Iterator[Borne]:
        """In an attack, only the `weapon` that makes it counts; otherwise all that are held."""
        if self.feature is None:
            return
        own = self._on_sheet(creature) if not self._marks.isdisjoint(creature.marks) else []
        for each in own or ([Named(self._name)] if self._settings.everyone else []):
            yield self._borne(creature, creature, each)
        if not self._settings.on_gear:
            return
        weapons = held_weapons(creature) if weapon is None else [weapon]
        for piece in (*weapons, *worn_armor(creature), *creature.owned(ITEM).values()):
            listed = (
                piece.get(WeaponFeatures) or piece.get(ArmorFeatures) or piece.get(ItemFeatures)
            )
            for each in listed.features if listed else ():
                if each.name == self._name:
                    yield self._borne(creature, piece, each)

    def of_condition(self, creature: Entity, _weapon: Entity | None = None) -> Iterator[Borne]:
        if self.condition is not None and self._name in creature.marks:
            held = creature.get(ConditionParameters)
            given = held.given.get(self._name, NOTHING_GIVEN) if held else NOTHING_GIVEN
            yield Borne(self._name, creature, creature, variant_of(self._condition, True, given))

    def _on_sheet(self, creature: Entity) -> list[Named]:
        listed = creature[Features].features if Features in creature else ()
        own = [each for each in listed if each.name == self._name]
        if self._feats.isdisjoint(creature.marks):
            return own
        stated = [each.choice for each in own]
        feats = map(name_and_choice, creature[Creature].feats)
        return own + [Named(*it) for it in feats if it[0] == self._name and it[1] not in stated]

    def _borne(self, creature: Entity, holder: Entity, named: Named) -> Borne:
        variant = variant_of(self._feature, False, named.given)
        return Borne(self._name, creature, holder, variant, named.choice)


@lru_cache(maxsize=64)
def _by_name(rulebook: Any) -> Mapping[str, FeatureRule]:
    return {rule.name: rule for rule in rulebook.rules if isinstance(rule, FeatureRule)}


def features_in(fight: Fight) -> Mapping[str, FeatureRule]:
    """The features and defined conditions that are in play, by name."""
    return _by_name(fight.rulebook)


def borne_by(creature: Entity, name: str | None = None) -> list[Borne]:
    """All that a creature bears, or each time that it bears the feature `name`."""
    rules = features_in(creature.fight)
    wanted = rules.values() if name is None else [rules[name]] if name in rules else []
    return [
        borne
        for rule in wanted
        for find in (rule.bearers.of_feature, rule.bearers.of_condition)
        for borne in find(creature, None)
    ]


def joints_in(definition: Feature) -> Iterator[Joint]:
    """Raises `BadInput` for a part that can join nothing."""
    for index, modifier in enumerate(definition.modifiers):
        with _part(f"modifiers[{index}]", modifier.on, TALLIES, "tally"):
            yield from modifiers.joints_of(modifier, index)
    for index, trigger in enumerate(definition.triggers):
        with _part(f"triggers[{index}]", trigger.on, MOMENTS, "moment"):
            yield from triggers.joints_of(trigger, index)


@contextmanager
def _part(place: str, on: tuple[str, ...], known: Collection[str], what: str) -> Iterator[None]:
    for name in on:
        pick(name, known, what, f"{place}.on")
    try:
        yield
    except ValueError as error:
        raise BadInput(str(error), place) from None


def _methods(name: str, bearers: Bearers) -> Iterator[Callable[..., Any]]:
    if bearers.feature:

        @SHEET_IGNORED.offers(when=any_of(f"feature:{name}", f"chosen:{name}"))
        def misspelt_choice(_rule: Rule, creature: Entity) -> Iterator[tuple[str, str]]:
            for borne in bearers.of_feature(creature):
                if cause := misspelling([borne.choice], creature.owned(WEAPON), "weapon"):
                    key = "feats" if f"chosen:{name}" in creature.marks else "features"
                    yield key, f"the choice of {name} is an {cause}"

        parts = (bearers.feature, *bearers.feature.triggers)
        maneuvers = {it.maneuver for part in parts for it in part.all_effects() if it.maneuver}

        @SHEET_IGNORED.offers(when=bearers.gate)
        def missing_maneuver(_rule: Rule, creature: Entity) -> Iterator[tuple[str, str]]:
            if any(bearers.of_feature(creature)):
                for kind in sorted(maneuvers.difference(MANEUVER.names(creature.fight))):
                    yield "features", f"{name} tries to {kind}, and no rule in play lets one"

        yield misspelt_choice
        if maneuvers:
            yield missing_maneuver
        for joint in joints_in(bearers.feature):
            yield method_for(joint, bearers.gate, bearers.of_feature)
    if isinstance(entry := bearers.condition, ConditionEntry):
        for joint in joints_in(entry):
            yield method_for(joint, name, bearers.of_condition)
        built_in = IMPOSABLE[name].implies if name in IMPOSABLE else ()
        condition = Condition(
            name, tuple(dict.fromkeys((*built_in, *entry.implies))), told=entry.told
        )

        @DEFINED_CONDITIONS.offers()
        def define(_rule: Rule, _scene: Entity) -> list[Condition]:
            return [condition]

        @CONDITION_ENDED.reacts(when=name, actor=ConditionParameters)
        def forget(_rule: Rule, change: ConditionChange) -> None:
            set_condition_parameters(change.actor, name, {})

        yield from (define, forget)
    if feature := bearers.feature:

        @SHEET_IGNORED.offers(when=bearers.gate)
        def missing_map(_rule: Rule, creature: Entity) -> Iterator[tuple[str, str]]:
            if not has_map(creature.fight) and any(bearers.of_feature(creature)):
                for cause in lost_without_map(feature, creature.fight):
                    yield "features", f"{name} {cause}"

        yield missing_map


def _reads(name: str, bearers: Bearers) -> Iterator[str]:
    if bearers.feature and bearers.feature.feat:
        yield from (f"feat:{name}", f"feat:{name}-(*", f"feat:{name}(*")
    if bearers.condition:
        yield f"condition:{name}"
    for definition in filter(None, (bearers.feature, bearers.condition)):
        for what, text, _ in texts_in(definition):
            for leaf in parse(text).leaves() if what == "formula" else ():
                word = leaf.text.removeprefix(OTHER)
                if word == "base_attack":
                    yield "sheet.base_attack"
                elif (
                    leaf.op != "number" and word not in NAMES and word not in definition.parameters
                ):
                    mark = mark_of(word)
                    yield from [mark] if ":" in mark else (f"trait:{mark}", f"condition:{mark}")


def _reads_the_turn(definition: Feature) -> bool:
    formulas = (it for each in definition.modifiers for it in (each.add, each.when) if it)
    return any(leaf.text in _OF_THE_TURN for text in formulas for leaf in parse(text).leaves())


def _purposes(name: str, definition: Feature) -> Iterator[str]:
    yield name
    yield from (each.name for each in definition.modifiers if each.name)
    for part in (definition, *definition.triggers):
        yield from part.purposes()


@lru_cache(maxsize=1024)
def _kind(rule: str, settings: bytes) -> type[Rule]:
    name = rule.removeprefix(f"{BOOK}.")
    bearers = Bearers(name, convert(json.decode(settings), FeatureRule))
    definitions = [each for each in (bearers.feature, bearers.condition) if each]
    asks = any(each.optional for it in definitions for each in it.triggers)
    namespace: dict[str, Any] = {
        "__doc__": " ".join(each.about for each in definitions).strip() or f"The feature {name}.",
        "name": name,
        "bearers": bearers,
        "reads": tuple(_reads(name, bearers)),
        "asks": {name: (True, False)} if asks else {},
        "reads_the_turn": any(map(_reads_the_turn, definitions)),
        "rolls_for": tuple(each for it in definitions for each in _purposes(name, it)),
        **{f"part_{at:04}": method for at, method in enumerate(_methods(name, bearers))},
    }
    kind: Any = defstruct(
        "Defined", [], bases=(FeatureRule,), module=__name__, namespace=namespace, frozen=True
    )
    # Only now, or it would be declared for the whole process.
    kind.id = rule
    return kind  # type: ignore[no-any-return]


def _defined_by(rule: str, settings: Mapping[str, Any]) -> type[Rule]:
    try:
        return _kind(rule, json.encode(settings))
    except BadInput as error:
        raise BadInput(str(error), rule) from None
    except (ValidationError, ValueError) as error:
        raise BadInput(str(error), rule) from None


Rule.families[BOOK] = _defined_by
