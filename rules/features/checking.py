"""Checks a definition as it is loaded: its formulas, and that no part of it is idle or endless."""

from collections.abc import Collection, Iterator
from difflib import get_close_matches
from functools import lru_cache

from vambrace.components.conditions import DECLARED_CONDITIONS
from vambrace.ecs.errors import BadInput, Errors, quoted
from vambrace.formats.spelling import hint, pick
from vambrace.rules.features import library
from vambrace.rules.features.definitions import ConditionEntry, Feature
from vambrace.rules.features.effects.definitions import Activation
from vambrace.rules.features.fields import texts_in
from vambrace.rules.features.formulas import parse
from vambrace.rules.features.names import NAMES
from vambrace.rules.features.rule import joints_in
from vambrace.rules.features.variants import OTHER, Written, mark_of
from vambrace.rules.kit.actions import MAX_TARGETS
from vambrace.rules.loading.library import known_rules
from vambrace.rules.loading.marks import declared_traits


@lru_cache(maxsize=4)
def _traits(_loaded_rules: int) -> dict[str, set[str]]:
    """The names of the declared traits, and under "condition" what a condition may imply."""
    traits = [each for each in declared_traits() if not each.prefix]
    return {
        "any": {each.name for each in traits if each.bearer != "question"},
        "condition": {each.name for each in traits if each.bearer == "condition"},
    }


def check(definition: Feature, conditions: Collection[str]) -> None:
    """`conditions` are those that the scenario defines. Raises `BadInput`."""
    errors = Errors()
    with errors:
        list(joints_in(definition))
    for what, text, place in texts_in(definition):
        if what == "formula":
            with errors:
                _check_formula(text, definition.parameters, conditions, place)
    for key in ("needs", "replaced_by", "brings"):
        for rule in getattr(definition, key):
            with errors:
                pick(rule, known_rules(), "rule", key)
    for name in definition.implies if isinstance(definition, ConditionEntry) else ():
        with errors:
            known = {*_traits(len(known_rules()))["condition"], *DECLARED_CONDITIONS, *conditions}
            pick(name, sorted(known), "implication", "implies")
    for index, part in enumerate((definition, *definition.triggers)):
        if (part.targets or "").isdecimal() and float(part.targets or 0) > MAX_TARGETS:
            place = f"triggers[{index - 1}].targets" if index else "targets"
            errors.add(BadInput(f"the limit is {MAX_TARGETS} targets", place))
    for cause, place in _idle_parts(definition):
        errors.add(BadInput(cause, place))
    errors.raise_any()


def require_parameters(definition: Feature, original: Written) -> None:
    """A rule in Python that plays a feature of the library reads its parameters by name."""
    if rules := [each for each in definition.brings if each in original.get("brings", ())]:
        for name in original.get("parameters", ()):
            if name not in definition.parameters:
                raise BadInput(f"{quoted(name)} is missing, and {rules[0]} reads it", "parameters")


def _idle_parts(definition: Feature) -> Iterator[tuple[str, str]]:
    for index, modifier in enumerate(definition.modifiers):
        if isinstance(definition, ConditionEntry) and "hit-points" in modifier.on:
            yield "hit points are set before any condition is", f"modifiers[{index}].on"
    unset = Activation()
    for key in () if definition.action else Activation.__struct_fields__:
        if getattr(definition, key) != getattr(unset, key):
            yield "it does nothing without an `action`; for a trigger, state it there", key


def _check_formula(
    text: str, parameters: dict[str, int | bool | str], conditions: Collection[str], place: str
) -> None:
    try:
        names = [leaf.text for leaf in parse(text).leaves() if leaf.op == "name"]
    except ValueError as error:
        raise BadInput(f"{error} in {quoted(text)}", place) from None
    for name in names:
        if isinstance(value := parameters.get(name), str):
            _check_formula(value, {}, conditions, f"parameters.{name}")
        if name in parameters or (word := name.removeprefix(OTHER)) in NAMES:
            continue
        marks = (_traits(len(known_rules()))["any"], DECLARED_CONDITIONS, conditions)
        if any(mark_of(word) in each for each in marks):
            continue
        if mark_of(word) not in library.names("conditions"):
            known = {each.replace("-", "_") for names in marks for each in names if ":" not in each}
            known |= {*NAMES, *parameters}
            # `mele` is one slip from both `male` and `melee`, and more like the second.
            close = get_close_matches(word, known, n=1, cutoff=0.8)
            meant = f"did you mean {quoted(close[0])}?" if close else hint(word, sorted(known))
            if "." in word:
                meant = f"only `{OTHER}` can stand before a name"
            raise BadInput(f"unknown name {quoted(name)}; {meant}", place)
