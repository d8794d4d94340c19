"""Small changes to one rule, and the search for a recording that notices each."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from msgspec import Struct
from msgspec.structs import fields, replace

from vambrace.ecs.dispatch.hooks import Hook
from vambrace.ecs.dispatch.rule import Rule
from vambrace.ecs.errors import BadInput
from vambrace.ecs.rolling.notation import Dice
from vambrace.encounters.scenario.loading import Scenario
from vambrace.formats.measures import ROUND, SQUARE, Feet, Reach, Seconds
from vambrace.formats.wire import to_json_ready
from vambrace.replays.recording import Recording
from vambrace.replays.regression.check import shows_difference
from vambrace.replays.regression.todays_scenario import selection_of, todays_scenario
from vambrace.replays.regression.usage import Usage
from vambrace.rules.features.reference import tunable
from vambrace.rules.features.rule import FeatureRule
from vambrace.rules.loading.library import known_rules
from vambrace.rules.loading.ruleset import FEATURES, RuleChoice, narrowed

MOST_TRIED_FOR_A_LONE_DROP = 5
"""Once a drop is noticed along with others, a few more recordings may yet notice it alone."""

# A foot or a second more would be lost on a grid of squares and a clock of rounds.
_STEPS = ((Feet, SQUARE), (Reach, SQUARE), (Seconds, ROUND))


class Mutation(Struct, frozen=True):
    """The dropping of a rule, or a nudge to one of its parameters, and what came of it."""

    rule: str
    parameter: str | None = None
    was: Any = None
    now: Any = None
    along: list[str] = []
    """The rules that need the dropped one, and so were dropped with it."""
    stand_in: str | None = None
    """The rule that took over a mechanic which the drop left with no owner."""
    noticed_by: str | None = None
    refused: str | None = None
    """Why no recording could be tried with this change: its rules or its scenario do not load."""

    @property
    def alone(self) -> bool:
        """Whether no other rule is dropped or added with it, so any difference is due to it."""
        return not self.along and self.stand_in is None

    @property
    def unnoticed(self) -> bool:
        return self.noticed_by is None and self.refused is None


Variant = tuple[Mutation, RuleChoice]
Target = tuple[str, str | None]
"""A rule, and the parameter to nudge, or none to drop it."""


def plan(rules: Iterable[str], usages: Sequence[Usage], nudges: bool, asked: bool) -> list[Target]:
    """A rule that no recording has on is dropped, and so missed, only if it was `asked` for."""
    on, known = {rule for usage in usages for rule in usage.on}, known_rules()
    of_features = sorted({pair for usage in usages for pair in usage.tunable})
    planned: list[Target] = []
    for rule in rules:
        if rule in on or asked:
            planned.append((rule, None))
        if rule in on and nudges:
            planned += [(rule, each.name) for each in fields(known.get(rule, Rule))]
            planned += [pair for pair in of_features if pair[0] == rule]
    return planned


def usual_change(mutation: Mutation, recording: Recording) -> RuleChoice | None:
    """None if the recording has the rule off, or no value in it that can be nudged."""
    scenario = todays_scenario(recording)
    if mutation.rule in scenario.ruleset.rules:
        for _, change in (_nudges if mutation.parameter else _drops)(mutation, scenario):
            with suppress(BadInput):
                return narrowed(change, [mutation.rule])
    return None


def is_likely(mutation: Mutation, usage: Usage) -> bool:
    """Whether the fight draws on what the mutation changes, as far as watching it can tell."""
    if mutation.rule.startswith(FEATURES):
        return mutation.rule in usage.on
    if mutation.parameter:
        return (mutation.rule, mutation.parameter) in usage.read
    return mutation.rule in usage.called or mutation.rule in usage.exercised


def candidate_files(mutation: Mutation, usages: Iterable[Usage]) -> list[str]:
    """The files that could notice a mutation, the likeliest first."""
    rule = mutation.rule
    able = [usage for usage in usages if rule in usage.on and not usage.differs]
    able.sort(
        key=lambda usage: (
            not is_likely(mutation, usage),
            rule not in usage.exercised,
            rule not in usage.called,
        )
    )
    if rule.startswith(FEATURES):
        # Other rules play a feature's action, so none of its own code need run.
        hopeful = able
    elif mutation.parameter:
        hopeful = [usage for usage in able if rule in usage.called]
    else:
        # Dropping a rule turns on those that it replaced, even where its own code never runs.
        hopeful = [] if _is_sole_owner(rule) else able
    # A change that no file could notice is still tried once, to report its values or its error.
    return [usage.file for usage in hopeful or able[:1]]


def try_mutation(mutation: Mutation, recordings: Iterable[Recording]) -> Mutation | None:
    """What comes of a mutation in these recordings. None if it has no value to nudge in any."""
    noticed = unnoticed = refused = None
    patience = MOST_TRIED_FOR_A_LONE_DROP
    for recording in recordings:
        scenario = todays_scenario(recording)
        for tried, change in (_nudges if mutation.parameter else _drops)(mutation, scenario):
            if noticed and not tried.alone:
                break
            try:
                differs = shows_difference(recording, [change])
            except BadInput as error:
                refused = refused or replace(tried, refused=error.cause)
                continue
            if differs:
                noticed = replace(tried, noticed_by=recording.file)
            unnoticed = unnoticed or tried
            break
        patience -= noticed is not None
        if noticed and (noticed.alone or not patience):
            break
    return noticed or unnoticed or refused


def _nudges(mutation: Mutation, scenario: Scenario) -> Iterator[Variant]:
    """A step up or, for a value at its limit, a step down."""
    rule = scenario.ruleset.rules[mutation.rule]
    if isinstance(rule, FeatureRule):
        value, step = tunable(type(rule)).get(mutation.parameter or ""), 1
    else:
        field = next(each for each in fields(rule) if each.name == mutation.parameter)
        step = next((size for kind, size in _STEPS if field.type == kind), 1)
        value = getattr(rule, field.name)
    was = to_json_ready(value)
    for now in to_json_ready([_nudged(value, step), _nudged(value, -step)]):
        if now != was:
            change = RuleChoice(set={f"{rule.id}.{mutation.parameter}": now})
            yield replace(mutation, was=was, now=now), change


def _nudged(value: object, step: int) -> object:
    match value:
        case bool():
            return not value
        case int() | float():
            return value + step
        case Dice():
            return Dice(f"{value}{step:+}")
        case tuple() | list():
            return [_nudged(each, step) for each in value]
        case Mapping():
            return {key: _nudged(each, step) for key, each in value.items()}
    return value


def _drops(mutation: Mutation, scenario: Scenario) -> Iterator[Variant]:
    """The plain drop, and then the drop with each rule that could take over its mechanics."""
    known, on = known_rules(), scenario.ruleset.rules
    if mutation.rule not in known:
        yield mutation, RuleChoice(without=[mutation.rule])
        return
    gone, left = _without(mutation.rule, scenario)
    along = sorted(gone & on.keys() - {mutation.rule})
    yield replace(mutation, along=along), RuleChoice(without=sorted(gone))
    orphaned = _mechanics(known[name] for name in gone) - _mechanics(known[name] for name in left)
    for name in sorted(known.keys() - gone) if orphaned else ():
        if orphaned <= _mechanics([known[name]]):
            change = RuleChoice(with_=[name], without=sorted(gone))
            yield replace(mutation, along=along, stand_in=name), change


def _without(rule: str, scenario: Scenario) -> tuple[set[str], list[str]]:
    """The rule with all that need it, and the rules that are then on, such as those it replaced."""
    known, selection = known_rules(), selection_of(scenario)
    gone: set[str] = set()
    going = [rule]
    while going:
        gone.update(going)
        selection.apply(RuleChoice(without=going))
        left = list(selection.active())
        met = {vars(base).get("id") for name in left for base in known[name].__mro__}
        going = [name for name in left if not met.issuperset(known[name].needs)]
    return gone, left


def _is_sole_owner(rule: str) -> bool:
    others = dict(known_rules())
    owned = _mechanics([others.pop(rule, Rule)])
    return bool(owned and owned - _mechanics(others.values()))


def _mechanics(rules: Iterable[type[Rule]]) -> set[Hook]:
    return {each.hook for rule in rules for _, each in rule.bindings() if each.hook.required}
