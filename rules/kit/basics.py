"""A rule, the fight that it runs in, and the kinds of hook that it joins."""

from vambrace.ecs.caching import cached
from vambrace.ecs.dispatch.hooks import (
    Binding,
    Bonus,
    Mechanic,
    Menu,
    Moment,
    Objection,
    Poll,
    Situation,
    Tally,
    Veto,
)
from vambrace.ecs.dispatch.marks import NO_MARKS, any_of, combined
from vambrace.ecs.dispatch.rule import Rule, table
from vambrace.ecs.dispatch.traits import declare_entry_traits, declare_traits
from vambrace.ecs.errors import Rejected, quoted
from vambrace.ecs.events import Event, Modifier, Summed
from vambrace.ecs.fight import Fight
from vambrace.ecs.labels import Label
from vambrace.ecs.reasons import Reason
from vambrace.ecs.world import Component, Entity
from vambrace.formats.spelling import misspelling

__all__ = [
    "NO_MARKS",
    "Binding",
    "Bonus",
    "Component",
    "Entity",
    "Event",
    "Fight",
    "Label",
    "Mechanic",
    "Menu",
    "Modifier",
    "Moment",
    "Objection",
    "Poll",
    "Reason",
    "Rejected",
    "Rule",
    "Situation",
    "Summed",
    "Tally",
    "Veto",
    "any_of",
    "cached",
    "combined",
    "declare_entry_traits",
    "declare_traits",
    "misspelling",
    "quoted",
    "table",
]
