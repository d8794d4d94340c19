"""What an action, an attack option, a check option or a gait declares about its use."""

from __future__ import annotations

import sys
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cache
from typing import Any, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from vambrace.components.commands import Attack
from vambrace.components.creature import Creature
from vambrace.components.gear import ARMOR, ITEM, WEAPON
from vambrace.components.grid.geometry import span
from vambrace.components.grid.place import Position
from vambrace.components.grid.unmapped import has_map
from vambrace.ecs.catalog import required_fields
from vambrace.ecs.commands import Action
from vambrace.ecs.dispatch.handlers import Handler, is_met
from vambrace.ecs.dispatch.hooks import Hook
from vambrace.ecs.errors import Rejected
from vambrace.ecs.world import Entity
from vambrace.formats.measures import SQUARE
from vambrace.systems.hands import ready_weapons
from vambrace.systems.lookup import are_allies, known_doors
from vambrace.systems.movement.space import feet_between

Method = TypeVar("Method", bound=Callable[..., None])
Targets = Literal["nobody", "anyone", "others", "allies", "foes", "square"]
Values = Iterable[object] | Callable[[Entity], Iterable[object]]


class Usage(Struct, frozen=True):
    """How something may be used. `options` rehearses all that this admits, and nothing else."""

    does: str = ""
    """One line. By default the docstring of the action, or else of the rule."""
    targets: Targets = "nobody"
    """Whom `target` may name, or with "square" that it takes `at`. For an attack option,
    "square" says that it lets any weapon attack one."""
    least: int = 0
    """Feet to the target."""
    most: int | Literal["adjacent", "touch", "weapon"] | None = None
    """Feet to the target, or as far as the actor or the attack's weapon reaches."""
    radius: int = 0
    """Feet around the target that it catches."""
    catches: Callable[[Any, Entity, Position], Iterable[Entity]] | None = None
    """Given the rule, the actor and a square, whom it catches, if no `radius` can say that."""
    actor: Hashable = ()
    """Marks that the actor needs, written as in a gate."""
    target: Hashable = ()
    when: Hashable = ()
    """For an attack option, the traits that the attack needs."""
    needs: Callable[[Entity], bool | None] | None = None
    """Given the actor, it returns False or rejects if this is of no use now."""
    choices: Mapping[str, Values] = {}
    """The values of fields, or of the option under its own name. Each is offered."""
    alike: tuple[str, ...] = ()
    """Those of its `choices` that bear on neither whether it is legal nor what it costs."""
    amount: Callable[[Any, Entity, Entity], int] | None = None
    """For an attack option, the most that it takes, given the rule, the actor and the weapon."""
    variants: tuple[str, ...] = ()
    """Fields that a sender may add to what is offered, or change in it. With no map, so are
    those in which an action states what a map would give."""
    info: Mapping[str, object] = {}
    """More for the `info` of each offer."""
    for_actor: Callable[[Any, Entity], Iterable[Usage]] | None = None
    """Given the rule and the actor, the usages that stand in for this one."""

    def is_open(self, actor: Entity) -> bool:
        if self.actor and not is_met(self.actor, actor.marks):
            return False
        try:
            return self.needs is None or self.needs(actor) is not False
        except Rejected:
            return False

    def values(self, actor: Entity) -> dict[str, list[object]]:
        """The actor's `choices`."""
        return {
            field: list(values(actor) if callable(values) else values)
            for field, values in self.choices.items()
        }

    def admits(self, actor: Entity, other: Entity) -> bool:
        """Whether `other` is of the kind that it targets and, on a map, in range."""
        if self.target and not is_met(self.target, other.marks):
            return False
        if self.targets == "others" and other is actor:
            return False
        if self.targets in ("allies", "foes") and (
            are_allies(actor, other) != (self.targets == "allies")
        ):
            return False
        if not has_map(actor.fight):
            return True
        if self.least and feet_between(actor, other) < self.least:
            return False
        if self.most in ("touch", "adjacent"):
            reach = actor[Creature].reach if self.most == "touch" else SQUARE
            return span(actor[Position], other[Position]) <= reach
        return not isinstance(self.most, int) or feet_between(actor, other) <= self.most


def declares(usage: Usage, entry: str | None = None) -> Callable[[Method], Method]:
    """Declare the usage of what a handler serves; of its one `entry`, if it serves several."""

    def note(method: Method) -> Method:
        vars(method).setdefault("usages", {})[entry] = usage
        return method

    return note


@cache
def declared_usage(rule: type, method: object, entry: object) -> Usage:
    """What a rule's method declares for an action's class or a menu's entry."""
    usages = getattr(method, "usages", {})
    usage: Usage = usages.get(entry) or usages.get(None) or _undeclared(entry)
    text = (entry if isinstance(entry, type) else rule).__doc__ or ""
    return replace(usage, does=usage.does or " ".join(text.strip().split("\n\n")[0].split()))


def usage_of(handler: Handler) -> Usage:
    """The usage as it is declared, whoever the actor."""
    method: Any = handler.call
    return declared_usage(method.__self__.__class__, method.__func__, handler.entry)


def rule_of(handler: Handler) -> object:
    return getattr(handler.call, "__self__", None)


def open_usages(actor: Entity, handler: Handler) -> list[Usage]:
    usage = usage_of(handler)
    if not usage.is_open(actor):
        return []
    if usage.for_actor is None:
        return [usage]
    return [
        each if each.does else replace(each, does=usage.does)
        for each in usage.for_actor(rule_of(handler), actor)
        if each.is_open(actor)
    ]


def usages_of(actor: Entity, hook: Hook) -> dict[Any, list[Usage]]:
    """The actor's usages of each entry of `COMMAND`, `ATTACK_OPTION`, `CHECK_OPTION` or `GAIT`."""
    return {
        entry: open_usages(actor, handler)
        for entry, handler in actor.fight.tables[hook].entries.items()
        if isinstance(entry, str) or issubclass(entry, Action)
    }


def owned(group: str) -> Callable[[Entity], Iterable[str]]:
    """The choice among the actor's weapons, armor or items."""
    return lambda actor: actor.owned(group)


def doors(actor: Entity) -> Iterable[str]:
    """The choice among the doors of the map."""
    return known_doors(actor.fight)


def any_ready_weapon(actor: Entity) -> list[str | None]:
    """The choice of a `weapon` that may be left out for the first that is ready."""
    return [None, *(weapon.name for weapon in ready_weapons(actor)[1:])]


ATTACK_USAGE = Usage(targets="others", most="weapon", variants=("aim", "options", "at"))
MAX_AMOUNT = 1000
_UNDECLARED_OPTION = Usage(
    targets="square", most=sys.maxsize, amount=lambda rule, actor, weapon: MAX_AMOUNT
)
"""Nothing is known of it, so every target, distance and amount is tried."""

_DEFAULT_CHOICES = {"door": doors, **{group: owned(group) for group in (WEAPON, ARMOR, ITEM)}}


def _undeclared(entry: object) -> Usage:
    """The widest usage. "Writing a rule" promises these defaults for an action's fields."""
    if not (isinstance(entry, type) and issubclass(entry, Struct)):
        return _UNDECLARED_OPTION
    if issubclass(entry, Attack):
        return replace(ATTACK_USAGE, most=None)
    required = required_fields(entry)
    return Usage(
        targets="anyone" if "target" in required else "nobody",
        choices={name: values for name, values in _DEFAULT_CHOICES.items() if name in required},
    )
