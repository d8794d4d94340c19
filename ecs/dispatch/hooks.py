"""The kinds of hook point that a system offers, and how each calls its handlers."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import lru_cache
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar, Unpack

from msgspec import Struct
from msgspec.structs import replace

from vambrace.ecs.dispatch.handlers import Gate, Handler
from vambrace.ecs.dispatch.marks import MAX_CACHED, Marks, combined
from vambrace.ecs.errors import Rejected
from vambrace.ecs.events import Modifier
from vambrace.ecs.fight import Fight
from vambrace.ecs.reasons import Reason
from vambrace.ecs.world import Entity


class Situation(Struct, eq=False, gc=False):
    """What a hook's handlers are told, and may change. A hook about one entity passes just that."""

    fight: Fight
    actor: Entity
    target: Entity
    traits: Marks

    def select(self, hook: Hook) -> tuple[Handler, ...]:
        """The hook's handlers whose gates are open."""
        table = self.fight.tables[hook]
        try:
            bits = table.by_traits[self.traits]
            if not bits:
                return ()
            bits &= table.by_actor[self.actor.marks] & table.by_target[self.target.marks]
            return table.selected[bits]
        except KeyError:
            return table.learn(self.traits, self.actor.marks, self.target.marks)

    def add_traits(self, *traits: Hashable) -> None:
        self.traits = combined(self.traits, *traits)

    def drop_traits(self, *traits: Hashable) -> None:
        self.traits = self.traits.difference(traits)


class Bonus(Struct, frozen=True, gc=False):
    """A modifier with a name of its own. Of several with one `kind`, only the best counts."""

    value: int
    name: str
    kind: str = ""


About = TypeVar("About", bound=Situation | Entity)
Result = TypeVar("Result")
Owner = TypeVar("Owner")
Amount = TypeVar("Amount", bound=int | Bonus | list[Bonus])


class Binding(NamedTuple):
    hook: Hook
    gate: Gate
    adjusts: bool
    entry: Any


class Hook:
    """Handlers run by stage, then by `before` and `after`; never in a ruleset's own order."""

    declared: ClassVar[list[Hook]] = []
    exclusive: ClassVar[bool] = False
    """Whether two handlers for one entry are a clash."""
    required = False

    def __init__(self, name: str, about: str, stages: tuple[str, ...] = ("main",)) -> None:
        self.name = name
        self.about = about
        self.stages = stages
        Hook.declared.append(self)

    def is_heard(self, about: Situation | Entity) -> bool:
        return bool(about.select(self))

    def concerns(self, actor: Entity) -> bool:
        """Whether any handler's gate passes this actor, whatever the rest of the situation."""
        table = actor.fight.tables[self]
        try:
            return table.by_actor[actor.marks] != 0
        except KeyError:
            return table.admits(actor.marks)

    def _binder(self, gate: Gate, adjusts: bool = False, entry: Any = None) -> Any:
        if gate.get("stage", self.stages[0]) not in self.stages:
            raise ValueError(f"the stages of {self.name} are {', '.join(self.stages)}")

        def bind(method: Any) -> Any:
            vars(method).setdefault("bindings", []).append(Binding(self, gate, adjusts, entry))
            return method

        return bind


# History keeps every modifier, and most are the same from one roll to the next.
_shared_modifier = lru_cache(MAX_CACHED, typed=True)(Modifier)


class Tally(Hook, Generic[About]):
    """A number to which rules add named modifiers. Its handlers only read."""

    def adds(
        self, **gate: Unpack[Gate]
    ) -> Callable[[Callable[[Owner, About], Amount]], Callable[[Owner, Any], Amount]]:
        """The handler returns a number, named after the handler, or its own `Bonus`es."""
        return self._binder(gate)  # type: ignore[no-any-return]

    def adjusts(
        self, **gate: Unpack[Gate]
    ) -> Callable[[Callable[[Owner, About, int], int]], Callable[[Owner, Any, int], int]]:
        """The handler gets the total so far and returns a new one; the difference is noted."""
        return self._binder(gate, adjusts=True)  # type: ignore[no-any-return]

    def tally(self, about: About, modifiers: list[Modifier], total: int = 0) -> int:
        """Add this hook's modifiers to `total`, and append them to `modifiers`."""
        for handler in about.select(self):
            value = handler.call(about, total) - total if handler.adjusts else handler.call(about)
            if not value:
                continue
            if type(value) is int:
                total += value
                modifiers.append(handler.modifiers.get(value) or handler.modifier(value))
            elif type(value) is list:
                for bonus in value:
                    total += _stack(modifiers, handler.rule, bonus)
            else:
                total += _stack(modifiers, handler.rule, value)
        return total


def _stack(modifiers: list[Modifier], rule: str, bonus: Bonus) -> int:
    """The one place where bonuses stack. A loser stays in the list, worth nothing."""
    value, kind = bonus.value, bonus.kind
    if not value:
        return 0
    new = _shared_modifier(rule, bonus.name, value, kind)
    if kind and value > 0:
        for rival in modifiers:
            if rival.kind == kind and rival.value > 0:
                if rival.value >= value:
                    modifiers.append(replace(new, value=0, lost=value))
                    return 0
                modifiers[modifiers.index(rival)] = replace(rival, value=0, lost=rival.value)
                value -= rival.value
    modifiers.append(new)
    return value


class Moment(Hook, Generic[About]):
    """A point at which rules react. They may roll, ask, write and emit."""

    def reacts(
        self, **gate: Unpack[Gate]
    ) -> Callable[[Callable[[Owner, About], None]], Callable[[Owner, Any], None]]:
        """A gate is tested when the handler's turn comes, so it sees what earlier ones did."""
        return self._binder(gate)  # type: ignore[no-any-return]

    def fire(self, about: About) -> None:
        waiting = selection = about.select(self)
        if not waiting:
            return
        fight = about.fight
        outer, table = fight.rule, fight.tables[self]
        while waiting:
            for handler in waiting:
                fight.rule = handler.rule
                handler.call(about)
                if handler is not table.last and about.select(self) is not selection:
                    selection = about.select(self)
                    waiting = table.after(handler, selection)
                    break
            else:
                break
        fight.rule = outer


class Mechanic(Hook, Generic[About, Result]):
    """Something that exactly one rule decides. Two owners, or none if required, cannot load."""

    exclusive = True

    def __init__(self, name: str, about: str, *, required: bool = True) -> None:
        super().__init__(name, about)
        self.required = required

    def owns(self) -> Callable[[Callable[[Owner, About], Result]], Callable[[Owner, Any], Result]]:
        return self._binder({})  # type: ignore[no-any-return]

    def has_owner(self, fight: Fight) -> bool:
        return bool(fight.tables[self].handlers)

    def run(self, about: About) -> Result:
        fight = about.fight
        (owner,) = fight.tables[self].handlers
        outer, fight.rule = fight.rule, owner.rule
        result: Result = owner.call(about)
        fight.rule = outer
        return result


class Formula(Hook):
    """A function of one number that exactly one rule supplies."""

    exclusive = True
    required = True

    def owns(self) -> Callable[[Callable[[Owner, int], int]], Callable[[Owner, int], int]]:
        return self._binder({})  # type: ignore[no-any-return]

    def apply(self, fight: Fight, value: int) -> int:
        result: int = fight.tables[self].handlers[0].call(value)
        return result


Objection = Reason | str | None
"""What a veto's handler returns: its reason, if it says no."""


class Veto(Hook, Generic[About]):
    """Any rule may say no, by returning its reason. Its handlers only read."""

    def forbids(
        self, **gate: Unpack[Gate]
    ) -> Callable[[Callable[[Owner, About], Objection]], Callable[[Owner, Any], Objection]]:
        return self._binder(gate)  # type: ignore[no-any-return]

    def objection(self, about: About) -> Rejected | None:
        for handler in about.select(self):
            if reason := handler.call(about):
                return Rejected("forbidden", reason, handler.rule)
        return None

    def enforce(self, about: About) -> None:
        for handler in about.select(self):
            if reason := handler.call(about):
                raise Rejected("forbidden", reason, handler.rule)


class Poll(Hook, Generic[About, Result]):
    """Rules each offer any number of answers, the earliest stage first. Its handlers only read."""

    def offers(
        self, **gate: Unpack[Gate]
    ) -> Callable[
        [Callable[[Owner, About], Iterable[Result]]], Callable[[Owner, Any], Iterable[Result]]
    ]:
        return self._binder(gate)  # type: ignore[no-any-return]

    def answers(self, about: About) -> Iterator[Result]:
        for handler in about.select(self):
            yield from handler.call(about)


class Menu(Hook, Generic[About]):
    """Named entries, each served by one rule."""

    exclusive = True

    def entry(
        self, name: str
    ) -> Callable[[Callable[[Owner, About], None]], Callable[[Owner, Any], None]]:
        return self._binder({}, entry=name)  # type: ignore[no-any-return]

    def names(self, fight: Fight) -> list[str]:
        return list(fight.tables[self].entries)

    def serve(self, name: str, about: About) -> str:
        """Run the entry, and return the id of its rule."""
        fight = about.fight
        handler = fight.tables[self].entries[name]
        outer, fight.rule = fight.rule, handler.rule or None
        handler.call(about)
        fight.rule = outer
        return handler.rule


class Commands(Hook):
    """The commands that rules offer, keyed by their type."""

    exclusive = True

    def handles(
        self, kind: type[Result]
    ) -> Callable[[Callable[[Owner, Entity, Result], None]], Callable[[Owner, Entity, Any], None]]:
        """The handler gets the actor (the scene, for a GM's command) and the command."""
        return self._binder({}, entry=kind)  # type: ignore[no-any-return]

    def serve(self, actor: Entity, command: object) -> None:
        fight = actor.fight
        handler = fight.tables[self].entries.get(type(command))
        if handler is None:
            # An amendment sends later commands again, under the rules as it leaves them.
            raise Rejected("unknown-command", "no rule in play has this command")
        outer, fight.rule = fight.rule, handler.rule or None
        handler.call(actor, command)
        fight.rule = outer


COMMAND = Commands("command", "Carries out a command. It rejects, if at all, before any roll.")
