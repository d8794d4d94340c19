"""Which rules take part in a recorded fight."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from threading import Lock
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple, replace

from vambrace.ecs.dispatch.handlers import Handler, HandlerTable
from vambrace.ecs.dispatch.hooks import Formula, Hook, Mechanic, Poll, Situation, Veto
from vambrace.ecs.dispatch.rule import Rule
from vambrace.ecs.fight import NoMap
from vambrace.ecs.world import Entity
from vambrace.replays.legend import rules_named_in
from vambrace.replays.recording import Recording
from vambrace.replays.regression.check import shows_difference
from vambrace.replays.regression.playthrough import Playthrough
from vambrace.replays.regression.todays_scenario import todays_scenario
from vambrace.rules.features.reference import tunable
from vambrace.rules.features.rule import FeatureRule
from vambrace.rules.loading.ruleset import Ruleset

_ONE_WATCH = Lock()


class Usage(Struct, frozen=True):
    file: str
    on: frozenset[str]
    named: frozenset[str]
    """The rules that the recorded events name."""
    answered: frozenset[str]
    """The rules that settled something when the fight ran again, which no event need show."""
    called: frozenset[str]
    """The rules of which any code ran."""
    differs: bool
    """It differs under today's rules as they are, so it would seem to notice any change."""
    tunable: frozenset[tuple[str, str]] = frozenset()
    """Each feature that is on, with each of its parameters."""
    read: frozenset[tuple[str, str]] = frozenset()
    """Each rule with each of its parameters that was looked at."""

    @property
    def exercised(self) -> frozenset[str]:
        return (self.named | self.answered) & self.on


def usage_of(recording: Recording) -> Usage:
    """Raises `BadInput` if the recording's scenario no longer loads."""
    scenario = todays_scenario(recording)
    watch = _UsageTracker()
    ruleset = watch.over(scenario.ruleset, NoMap not in scenario.blueprint.entities[()])
    with _noting_reads(map(type, ruleset.rules.values()), watch.read):
        played = Playthrough(recording, replace(scenario, ruleset=ruleset))
    return Usage(
        recording.file,
        frozenset(scenario.ruleset.rules),
        frozenset(rules_named_in([step.events for step in recording.steps])),
        frozenset(watch.answered),
        frozenset(watch.called),
        not played.identical and shows_difference(recording, ()),
        frozenset(
            (rule.id, name)
            for rule in scenario.ruleset.rules.values()
            if isinstance(rule, FeatureRule)
            for name in tunable(type(rule))
        ),
        frozenset(watch.read),
    )


def _subjects(arguments: Iterable[object]) -> list[Situation | Entity]:
    return [each for each in arguments if isinstance(each, Situation | Entity)]


@contextmanager
def _noting_reads(kinds: Iterable[type[Rule]], read: set[tuple[str, str]]) -> Iterator[None]:
    """Notes each parameter that is read. A subclass would not do, as rules go by their type."""

    def noting(name: str, slot: Any) -> property:
        def get(rule: Rule) -> object:
            read.add((rule.id, name))
            return slot.__get__(rule)

        return property(get)

    with _ONE_WATCH:
        owners = {base for kind in kinds for base in kind.__mro__ if issubclass(base, Rule)}
        slots = [
            (owner, name, vars(owner)[name])
            for owner in owners
            for name in owner.__struct_fields__
            if name in vars(owner)
        ]
        try:
            for owner, name, slot in slots:
                setattr(owner, name, noting(name, slot))
            yield
        finally:
            for owner, name, slot in slots:
                setattr(owner, name, slot)


class _UsageTracker:
    def __init__(self) -> None:
        self.called: set[str] = set()
        self.answered: set[str] = set()
        self.read: set[tuple[str, str]] = set()

    def over(self, ruleset: Ruleset, has_map: bool) -> Ruleset:
        """A copy of the ruleset whose handlers report to this watch."""
        watched = copy(ruleset)
        rulebook = ruleset.rulebook if has_map else ruleset.rulebook.without_map
        watched.rulebook = copy(rulebook)
        watched.rulebook.without_map = watched.rulebook
        watched.rulebook.tables = {
            hook: HandlerTable(self._watched(hook, handler) for handler in table.handlers)
            for hook, table in rulebook.tables.items()
        }
        return watched

    def _watched(self, hook: Hook, handler: Handler) -> Handler:
        def call(*arguments: object) -> object:
            self.called.add(handler.rule)
            plans = [(each, astuple(each)) for each in arguments if isinstance(each, Situation)]
            # A rule that plays a feature acts in the feature's name, so no event shows its own.
            told = [(each.fight.events, len(each.fight.events)) for each in _subjects(arguments)]
            result = handler.call(*arguments)
            replanned = any(astuple(plan) != before for plan, before in plans)
            if replanned or any(len(events) > before for events, before in told):
                self.answered.add(handler.rule)
            if isinstance(hook, Poll):
                return self._taken(handler.rule, result)
            if isinstance(hook, Formula | Mechanic) or (isinstance(hook, Veto) and result):
                self.answered.add(handler.rule)
            return result

        return replace(handler, call=call)

    def _taken(self, rule: str, offers: Iterable[object]) -> Iterator[object]:
        for offer in offers:
            self.answered.add(rule)
            yield offer
