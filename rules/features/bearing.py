"""Who bears a feature: by a sheet, a feat, a piece of gear, a condition, or as everyone does."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Annotated, Any

from msgspec import Meta, Struct, json

from vambrace.formats.measures import kebab
from vambrace.formats.wire import to_json
from vambrace.rules.features.definitions import Feature
from vambrace.rules.features.names import Scope
from vambrace.rules.features.variants import NOTHING_GIVEN, Variant
from vambrace.rules.kit.basics import Component, Entity, Label, Situation, declare_traits
from vambrace.rules.kit.creatures import ArmorFields, ItemFields, SheetFields, WeaponFields
from vambrace.rules.kit.measures import Name

MAX_FEATURES = 200

declare_traits(
    "creature",
    {
        "feature:*": "A feature on its sheet, as in `feature:rage`.",
        "chosen:*": "A feat on its sheet that has a choice, as in `chosen:weapon-focus`.",
    },
)


@lru_cache(maxsize=4096)
def name_and_choice(text: str) -> tuple[str, str]:
    """`Weapon Focus (greatsword)` is `weapon-focus` with the choice `greatsword`."""
    name, _, choice = kebab(text).partition("(")
    return name.strip("-"), choice.removesuffix(")").strip("-")


class Named(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One entry of a list of `features`."""

    name: str
    choice: Name = ""
    given: Annotated[str, Meta(max_length=10_000)] = NOTHING_GIVEN
    """Its parameters, as JSON text."""


def read_named(entry: Any) -> dict[str, Any]:
    if not isinstance(entry, str | Mapping):
        raise ValueError("expected a feature's name, or a table with `name` and its parameters")
    given = {"name": entry} if isinstance(entry, str) else {kebab(k): v for k, v in entry.items()}
    if not isinstance(given.get("name"), str):
        raise ValueError("'name' is missing")
    name, choice = name_and_choice(given.pop("name"))
    choice = given.pop("choice", choice)
    try:
        return {"name": name, "choice": choice, "given": to_json(given).decode()}
    except NotImplementedError as error:
        raise ValueError(str(error)) from None


NamedFeature = Annotated[Named, Meta(extra={"read": read_named})]
FeatureList = Annotated[tuple[NamedFeature, ...], Meta(max_length=MAX_FEATURES)]


def _marks(features: Iterable[Named]) -> list[str]:
    return [f"feature:{each.name}" for each in features]


def _names(features: Iterable[Named]) -> list[str]:
    return [f"{each.name} ({each.choice})" if each.choice else each.name for each in features]


class Features(SheetFields, frozen=True, tag="features"):
    features: FeatureList
    """Names, or tables with a `name` and parameters."""

    labels = (Label("features", "Features"),)

    def marks(self) -> Iterable[str]:
        return _marks(self.features)

    def shown(self) -> Mapping[str, object]:
        return {"features": _names(self.features)}


class WeaponFeatures(WeaponFields, frozen=True, tag="weapon-features"):
    features: FeatureList

    def shown(self) -> Mapping[str, object]:
        return {"features": _names(self.features)}


class ArmorFeatures(ArmorFields, frozen=True, tag="armor-features"):
    features: FeatureList

    def shown(self) -> Mapping[str, object]:
        return {"features": _names(self.features)}


class ItemFeatures(ItemFields, frozen=True, tag="item-features"):
    features: FeatureList

    def shown(self) -> Mapping[str, object]:
        return {"features": _names(self.features)}


LISTS = (Features, WeaponFeatures, ArmorFeatures, ItemFeatures)


class ConditionParameters(Component, frozen=True, tag="condition-parameters"):
    """What a creature's conditions were given as they were imposed, as JSON text by name."""

    given: dict[str, str]


def set_condition_parameters(creature: Entity, name: str, values: Mapping[str, int]) -> None:
    """For a condition that is about to be imposed. They are forgotten when it ends."""
    held = creature[ConditionParameters].given if ConditionParameters in creature else {}
    given = {other: each for other, each in held.items() if other != name}
    if values:
        given[name] = json.encode(values).decode()
    if given:
        creature.set(ConditionParameters(given))
    else:
        creature.remove(ConditionParameters)


class Borne(Struct, gc=False):
    """A feature as one creature bears it."""

    name: str
    creature: Entity
    holder: Entity
    """The creature, or the piece of its gear that has the feature."""
    variant: Variant
    choice: str = ""

    @property
    def rule(self) -> str:
        return f"features.{self.name}"

    @property
    def definition(self) -> Feature:
        """With this bearer's parameters."""
        return self.variant.definition

    def number(
        self, formula: str, other: Entity | None = None, about: Situation | None = None
    ) -> int:
        """The value of a formula, or of a parameter by its name. `other` is its `target`."""
        return self.variant.value(formula, Scope(self.creature, other, about, self.choice))

    def holds(
        self, when: str | None, other: Entity | None = None, about: Situation | None = None
    ) -> bool:
        return when is None or bool(self.number(when, other, about))
