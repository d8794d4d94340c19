"""Where a scenario or a ruleset comes from: a file, a shipped one's name, or a mapping."""

import os
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from vambrace.ecs.errors import BadInput, Errors, errors_in_file
from vambrace.encounters.scenario.features import catalog_of
from vambrace.encounters.scenario.settings.applying import refuse_sheet_settings
from vambrace.encounters.scenario.shared_files import with_included
from vambrace.formats.files import read_file
from vambrace.formats.measures import kebab
from vambrace.formats.reading import inside, read, read_field, table_of
from vambrace.formats.spelling import pick
from vambrace.rules.features.bearing import Named
from vambrace.rules.features.library import TABLES
from vambrace.rules.loading import library
from vambrace.rules.loading.ruleset import RuleChoice, Ruleset, narrowed, resolve

Source = str | PathLike[str] | Mapping[str, Any]
Choices = list[tuple[RuleChoice, str]]


def locate(source: str | PathLike[str], shipped: Mapping[str, Path], what: str) -> Path:
    """A file of the user's, or else the shipped one of that name."""
    path = Path(source)
    # `Path.is_file` raises for a name that is too long.
    if os.path.isfile(path) or path.suffix or path.name != str(source):  # noqa: PTH113
        return path
    return shipped[pick(str(source), shipped, f"file or {what}")]


def load_ruleset(rules: Source | Sequence[Source]) -> Ruleset:
    """The rules that `load_scenario` would lay over a scenario that names none.

    Each feature that they define is among them.
    """
    choices, errors = rule_choices(rules), Errors()
    for choice, place in choices:
        refuse_sheet_settings(choice, place, "a setting for a sheet or gear needs a scenario")
    ruleset = resolve(choices)[0]
    catalog = catalog_of({}, [(RuleChoice(), ""), *choices], ruleset.rules, errors)
    for name, place in catalog.places["features"].items():
        catalog.bear(Named(name), place)
    errors.raise_any()
    return ruleset.with_more(catalog.settings)


def rule_choices(rules: Source | Sequence[Source]) -> Choices:
    """Each choice of rules, with the place that an error in it should name."""
    layers = [rules] if isinstance(rules, str | PathLike | Mapping) else rules
    choices, errors = [], Errors()
    for layer in layers:
        with errors:
            choices.append(_rule_choice(layer))
    errors.raise_any()
    return choices


def read_choice(data: object, place: str, errors: Errors) -> RuleChoice:
    """The keys of a `[rules]` that can be read. What is wrong with the others is in `errors`."""
    keys = dict(zip(RuleChoice.__struct_encode_fields__, RuleChoice.__struct_fields__, strict=True))
    fields = {}
    with errors:
        for key, value in table_of(data, keys, place, errors=errors).items():
            with errors:
                fields[keys[key]] = read_field(value, RuleChoice, keys[key], inside(place, key))
    return RuleChoice(**fields)


def _unwrapped(data: object) -> object:
    """A ruleset's keys may stand under `rules`, as in a scenario, beside its definitions."""
    table = (
        {kebab(str(key)): each for key, each in data.items()} if isinstance(data, Mapping) else {}
    )
    if "rules" not in table or not table.keys() <= {"rules", "include", *TABLES}:
        return data
    rules = table.pop("rules")
    if not isinstance(rules, Mapping):
        return rules
    if twice := sorted(table.keys() & {kebab(str(key)) for key in rules}):
        raise BadInput("it is given both here and under `rules`", twice[0])
    return {**rules, **table}


def _rule_choice(source: Source) -> tuple[RuleChoice, str]:
    if isinstance(source, Mapping):
        return read(source, RuleChoice, "rules"), "rules"
    path = locate(source, library.preset_files(), "preset")
    if path in library.preset_files().values():
        return RuleChoice(path.stem), "rules"
    data = read_file(path)
    with errors_in_file(path):
        if isinstance(data, Mapping):
            data = {key: each for key, each in data.items() if key != "$schema"}
        errors = Errors()
        choice = read_choice(with_included(_unwrapped(data), path.parent), "", errors)
        # A file is checked by itself, so that an error in it is not blamed on the scenario.
        with errors:
            if choice.preset is not None:
                resolve([(choice, "")])
            else:
                narrowed(choice, ())
        errors.raise_any()
    return choice, f"{path}: rules"
