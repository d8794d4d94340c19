"""Which rules act in a fight: those that its events name, and those that are watched."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import Any, get_args

from msgspec.structs import astuple, fields, replace

from vambrace.components.events.damage import PoolChanged
from vambrace.ecs.dispatch.handlers import Handler, HandlerTable
from vambrace.ecs.dispatch.hooks import Formula, Hook, Moment, Poll, Situation, Tally, Veto
from vambrace.ecs.dispatch.rule import Rulebook
from vambrace.ecs.events import Event, Modifier
from vambrace.ecs.fight import Fight
from vambrace.ecs.witness import Witness


def rules_named_by(events: Iterable[Event]) -> set[str]:
    """As an event's cause, in a modifier, or as the source of damage or healing."""
    named: set[Any] = set()
    for event in events:
        named.add(event.rule)
        kind: type = type(event)
        for field in _modifier_fields(kind):
            for modifier in getattr(event, field) or ():
                named.add(modifier.rule)
        if isinstance(event, PoolChanged):
            named.add(event.source)
    return named - {None, ""}


@cache
def _modifier_fields(kind: type[Event]) -> tuple[str, ...]:
    return tuple(each.name for each in fields(kind) if _holds_modifiers(each.type))


def _holds_modifiers(annotation: object) -> bool:
    return any(each is Modifier or _holds_modifiers(each) for each in get_args(annotation))


def formula_owners(rulebook: Rulebook) -> set[str]:
    """A formula is not told whose fight it serves, so its owner is taken to act in each."""
    formulas = (table for hook, table in rulebook.tables.items() if isinstance(hook, Formula))
    return {handler.rule for table in formulas for handler in table.handlers}


@lru_cache(maxsize=16)
def watched_tables(rulebook: Rulebook, rules: frozenset[str]) -> dict[Hook, HandlerTable]:
    """The rulebook's tables, in which these rules tell the fight's witness when they act."""
    tables = dict(rulebook.tables)
    for hook, table in rulebook.tables.items():
        if not isinstance(hook, Formula) and any(each.rule in rules for each in table.handlers):
            tables[hook] = HandlerTable(
                _watched(hook, each) if each.rule in rules else each for each in table.handlers
            )
    return tables


def _watched(hook: Hook, handler: Handler) -> Handler:
    rule, plain = handler.rule, handler.call

    def call(about: Any, *more: Any) -> Any:
        witness = about.fight.witness
        if witness is None or rule in witness.fired:
            return plain(about, *more)
        if isinstance(hook, Poll):
            return _offers(plain(about), rule, witness)
        before = _traces(about) if isinstance(hook, Moment) else None
        result = plain(about, *more)
        if isinstance(hook, Veto):
            # What it forbids never becomes a step.
            if result:
                witness.fired.add(rule)
        elif isinstance(hook, Tally):
            if result != more[0] if handler.adjusts else result:
                witness.acted.add(rule)
        elif before is None or before != _traces(about):
            witness.acted.add(rule)
        return result

    return replace(handler, call=call)


def _offers(offers: Iterable[object], rule: str, witness: Witness) -> Iterator[object]:
    for offer in offers:
        witness.acted.add(rule)
        yield offer


def _traces(about: Any) -> tuple[object, ...]:
    """All that a reaction can change."""
    fight: Fight = about.fight
    plan = astuple(about) if isinstance(about, Situation) else ()
    return (
        [each.copy() if isinstance(each, list | dict | set) else each for each in plan],
        len(fight.world.journal),
        len(fight.events),
        len(fight.dice.rolls),
        len(fight.queued()),
    )
