"""The reference of features, derived from their definitions."""

from collections.abc import Iterator, Mapping
from typing import Any

from vambrace.rules.features import library
from vambrace.rules.features.definitions import Feature
from vambrace.rules.features.effects.definitions import Resolution
from vambrace.rules.features.rule import FeatureRule
from vambrace.rules.loading.library import rule_kind
from vambrace.rules.loading.reference import Entry, paragraphs
from vambrace.rules.loading.ruleset import FEATURES, Settings


def library_settings() -> Settings:
    settings: Settings = {}
    for table, key in zip(library.TABLES, ("feature", "condition"), strict=True):
        for name in library.names(table):
            settings.setdefault(FEATURES + name, {})[key] = library.entry(table, name)
    return settings


def _definitions(kind: type[FeatureRule]) -> list[Feature]:
    return [each for each in (kind.bearers.feature, kind.bearers.condition) if each]


def tunable(kind: type[FeatureRule]) -> dict[str, Any]:
    """What `set` can change, with its values: the parameters, and a stated `uses` or `dc`."""
    found: dict[str, Any] = {}
    for definition in _definitions(kind):
        parts: list[Resolution] = [definition] if definition.action else [*definition.triggers]
        for key in ("uses", "dc"):
            stated = {getattr(part, key) for part in parts} - {None}
            if len(stated) == 1 and (text := str(stated.pop())).isdigit():
                found.setdefault(key, int(text))
        found |= definition.parameters
    return found


def _offers(kind: type[FeatureRule]) -> Iterator[str]:
    if kind.bearers.condition:
        yield f"condition {kind.name}"
    for definition in _definitions(kind):
        yield from (f"modifier on {name}" for it in definition.modifiers for name in it.on)
        yield from (f"trigger on {name}" for it in definition.triggers for name in it.on)
        if definition.action:
            yield f"command activate ({definition.action})"


def feature_entries(settings: Mapping[str, Mapping[str, Any]]) -> Iterator[Entry]:
    for rule in sorted(each for each in settings if each.startswith(FEATURES)):
        kind = rule_kind(rule, settings[rule])
        assert kind is not None
        assert issubclass(kind, FeatureRule)
        text, definitions = paragraphs(kind), _definitions(kind)
        yield Entry(
            rule,
            text[0],
            " ".join(text),
            "",
            tunable(kind),
            {},
            list(dict.fromkeys(_offers(kind))),
            tuple(need for each in definitions for need in each.needs),
            (),
            tuple(brought for each in definitions for brought in each.brings),
            {},
        )
