"""What rule code works through: the world, events, work, dice and prompts of one fight."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Sequence
from typing import TYPE_CHECKING, NoReturn, TypeVar, cast

from vambrace.ecs.corrections import Corrections
from vambrace.ecs.dispatch.schedule import Frame, Schedule
from vambrace.ecs.errors import Rejected
from vambrace.ecs.events import Event
from vambrace.ecs.prompts import Answered, Asker, Choice, Question
from vambrace.ecs.reasons import Reason
from vambrace.ecs.references import references
from vambrace.ecs.rolling.dice import OWN_ACTION, Roll, Roller
from vambrace.ecs.rolling.notation import Dice
from vambrace.ecs.witness import Witness
from vambrace.ecs.world import Blueprint, Component, Entity, World

if TYPE_CHECKING:
    from vambrace.ecs.dispatch.rule import Rulebook

MAX_DEPTH = 40
MAX_TICKS = 10_000

Option = TypeVar("Option", bound=Choice)


class Clock(Component, frozen=True, tag="clock"):
    seconds: int = 0


class Secrecy(Component, frozen=True, tag="secrecy"):
    """On the scene while anyone is hidden: each hidden combatant, and the side that knows it."""

    hidden: dict[str, str]

    def narrow(self, event: Event) -> None:
        """Keep the event from every side that does not know of all whom it names."""
        for name in (event.actor, event.target, *references(event)):
            if name in self.hidden:
                side = self.hidden[name]
                event.audience = [side] if event.audience is None or side in event.audience else []


class RuleChange(Component, frozen=True, tag="rule-change"):
    """On the scene: how the rules in play differ from those that the fight began with."""

    changes_rules = True

    def applied_to(self, rulebook: Rulebook) -> Rulebook:
        return rulebook


class NoMap(Component, frozen=True, tag="no-map"):
    """On the scene of a fight with no map. Rules that need one are set aside."""

    changes_rules = True


class Committed(BaseException):
    """Ends a rehearsal: the command got to its first roll, prompt or tick, so it is legal."""


class Fight:
    """What a rule acts on: the scene, and the means to roll, ask, emit and reject."""

    def __init__(
        self, blueprint: Blueprint, rulebook: Rulebook, schedule: Schedule, seed: bytes
    ) -> None:
        self.rulebook = self._first_rulebook = rulebook
        self.tables = rulebook.tables
        self.world = World(self, blueprint)
        self.scene = self.world.scene
        if NoMap in self.scene:
            self.follow_rules()
        self.dice = Roller(seed)
        self.asker = Asker([], None)
        self.events: list[Event] = []
        self.corrections: Corrections | None = None
        self.rule: str | None = None
        """The rule whose handler is running."""
        self.cause = OWN_ACTION
        self.by_gm = True
        self.rehearsing = False
        self.lookout: Callable[[Event], None] | None = None
        """While walls keep something from players, it notes on each event what they saw."""
        self.witness: Witness | None = None
        """While a simulation counts this fight."""
        self.overlooked: Collection[str] = ()
        """While a player's options are listed, the foes that are out of their sight."""
        self.statement: object = None
        """With no map, what the action that is under way states in its place."""
        self.counts: Counter[Hashable] = Counter()
        """For rules that bound how often something happens in one command."""
        self._schedule, self._system_for = schedule, schedule.system_for
        self._frame: Frame = {}
        self._deferred: list[object] = []
        self._depth = 0

    @property
    def now(self) -> int:
        """Game time in seconds."""
        return self.scene[Clock].seconds

    @property
    def depth(self) -> int:
        """How many interrupts are under way."""
        return self._depth

    def start_from(self, rulebook: Rulebook) -> None:
        """Play as if it had begun under these rules."""
        self._first_rulebook = rulebook
        self.follow_rules()

    def follow_rules(self) -> None:
        """Take up the rules that the scene calls for, so that undo and resuming follow too."""
        rulebook = self._first_rulebook
        for component in self.scene.values():
            if isinstance(component, RuleChange):
                rulebook = component.applied_to(rulebook)
        if NoMap in self.scene:
            rulebook = rulebook.without_map
        self.rulebook, self.tables = rulebook, rulebook.tables
        self.world.cache.clear()
        self.world.entity_caches.clear()

    def begin(self, asker: Asker, by_gm: bool) -> None:
        """Start a command."""
        self.asker = asker
        self.by_gm = by_gm
        self.lookout = None
        # A rejection that was caught outside any command, as in advice, leaves `rule` set.
        self.rule = None
        self.events = []
        self.corrections = None
        self.dice.rolls = []
        self.counts.clear()
        if self.witness:
            self.witness.begin()

    def abandon(self) -> None:
        """Let go of the work that a command left when it was stopped."""
        self.rule = None
        self.cause = OWN_ACTION
        self._frame = {}
        self._deferred = []
        self._depth = 0

    def emit(self, event: Event) -> None:
        if event.rule is None:
            event.rule = self.rule
        if Secrecy in self.scene.marks:
            self.scene[Secrecy].narrow(event)
        if self.lookout:
            self.lookout(event)
        self.events.append(event)

    def reject(self, code: str, reason: str | Reason, **params: object) -> NoReturn:
        """Refuse the command in the name of the running rule. Do so before the first roll.

        Given parameters, the reason is a template for them: see `Reason`.
        """
        raise Rejected(code, reason, self.rule, **params)

    def send(self, work: object) -> None:
        """Queue `work` for its system, in the frame that is being served."""
        self._frame.setdefault(self._system_for[type(work)], []).append(work)

    def queued(self) -> list[object]:
        """The work that waits in the frame that is being served."""
        return [work for queue in self._frame.values() for work in queue]

    def settle(self, work: object, cause: str | None = None) -> None:
        """Do `work` and all that follows from it in a frame of its own, then return."""
        if self._depth >= MAX_DEPTH:
            raise RuntimeError(f"rules interrupted each other {MAX_DEPTH} deep")
        outer = self._frame, self.rule, self.cause
        self._frame = {self._system_for[type(work)]: [work]}
        self.cause = cause or self.cause
        self._depth += 1
        self._drain()
        self._depth -= 1
        self._frame, self.rule, self.cause = outer

    def defer(self, work: object) -> None:
        """Do `work` once, after all else that the command does."""
        if work not in self._deferred:
            self._deferred.append(work)

    def finish(self) -> None:
        """Do all the work that the command has left."""
        self._drain()
        while self._deferred:
            self.settle(self._deferred.pop(0))

    def _drain(self) -> None:
        if self.rehearsing:
            raise Committed
        rule, self.rule = self.rule, None
        frame, ticks = self._frame, 0
        while frame:
            self._schedule.tick(frame)
            ticks += 1
            if ticks > MAX_TICKS:
                raise RuntimeError(f"rules kept each other busy for {MAX_TICKS} ticks")
        self.rule = rule

    def roll(self, dice: Dice, roller: Entity, purpose: str, subject: str = "") -> Roll:
        """Roll for `roller`. A command gives its own faces for this under `purpose`."""
        if self.rehearsing:
            raise Committed
        now = self.scene[Clock].seconds
        return self.dice.roll(dice, now, roller.name, purpose, self.cause, subject)

    def ask(
        self,
        chooser: Entity | None,
        kind: str,
        options: Sequence[Option],
        default: Option,
        subject: Entity | None = None,
        **details: int | str,
    ) -> Option:
        """The choice of whoever controls `chooser`, or of the GM for None."""
        if self.rehearsing:
            raise Committed
        question = Question(
            kind,
            None if chooser is None else chooser.name,
            list(options),
            default,
            None if subject is None else subject.name,
            details,
            self.rule,
        )
        choice = self.asker.ask(question)
        self.emit(Answered(kind, choice, actor=question.combatant))
        return cast(Option, choice)
