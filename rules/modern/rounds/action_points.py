"""Points that add a die to a roll."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import ClassVar, Literal

from vambrace.rules.kit.actions import COMMAND, Action, QuestionWording, Usage, declares, turn_of
from vambrace.rules.kit.advice import ANSWER_TACTICS, Decision
from vambrace.rules.kit.attacks import ATTACK_OPTION
from vambrace.rules.kit.basics import (
    Component,
    Entity,
    Event,
    Objection,
    Reason,
    Rejected,
    Rule,
    any_of,
)
from vambrace.rules.kit.checks import (
    BEFORE_ROLL,
    CHECK_OPTION,
    OWN_ACTION,
    Check,
    Dice,
    Trial,
    roll_amount,
)
from vambrace.rules.kit.conditions import CANNOT_ACT
from vambrace.rules.kit.creatures import SheetFields
from vambrace.rules.kit.measures import Count
from vambrace.rules.kit.turns import TURN_ENDED
from vambrace.rules.modern.rounds.declarations import (
    DECLARABLE,
    Declarable,
    require_declared,
    undeclared,
)

ACTION_POINT = "action-point"
MASTERY_POINT = "mastery-point"
POINTS = (ACTION_POINT, MASTERY_POINT)
Point = Literal["action-point", "mastery-point"]
_NONE = "none"


class Points(SheetFields, frozen=True, tag="points"):
    action_points: Count = 0
    mastery_points: Count = 0
    points_on_saves: bool = False
    """Whether to be asked before each save."""

    fields: ClassVar = {ACTION_POINT: "action_points", MASTERY_POINT: "mastery_points"}
    runs_out = ("action_points", "mastery_points")

    def left(self, kind: str) -> int:
        return int(getattr(self, self.fields[kind]))

    def marks(self) -> Iterable[str]:
        return ("points-on-saves",) if self.points_on_saves else ()

    def shown(self) -> Mapping[str, object]:
        return {field: self.left(kind) for kind, field in self.fields.items()}


class PointsUsed(Component, frozen=True, tag="points-used"):
    """The points spent in the round that began at `time`."""

    fleeting = True

    time: int
    kinds: tuple[str, ...]


class ReadyPoint(Action, frozen=True, tag="ready-point"):
    """Put a point on one's next attack, check or save of this turn, whichever command rolls it."""

    point: Point = "action-point"


class PointReady(Component, frozen=True, tag="point-ready"):
    fleeting = True

    kind: Point


class PointReadied(Event, tag="point-readied"):
    point: str

    told = "{actor} will spend one {point:words} on their next roll."
    public = None


class PointSpent(Event, tag="point-spent"):
    point: str
    left: int
    told = "{actor} spends one {point:words}; {left} left."
    public = None


def _used(creature: Entity) -> tuple[str, ...]:
    used = creature.get(PointsUsed)
    return used.kinds if used and used.time == creature.fight.now else ()


def out_of_points(creature: Entity, kind: str = ACTION_POINT) -> Objection:
    has_one = Points in creature and creature[Points].left(kind)
    return (
        None if has_one else Reason("{creature} has no {kind} left", creature=creature, kind=kind)
    )


def _hindrance(creature: Entity, kind: str) -> Objection:
    if reason := out_of_points(creature, kind):
        return reason
    return (
        Reason("{creature} has spent this round's {kind}", creature=creature, kind=kind)
        if kind in _used(creature)
        else None
    )


def require_point(creature: Entity, kind: str = ACTION_POINT) -> None:
    """Reject the command unless the creature has such a point to spend this round."""
    if reason := _hindrance(creature, kind):
        raise Rejected("no-point", reason, ActionPoints.id)


def spend_point(creature: Entity, kind: str = ACTION_POINT) -> None:
    require_point(creature, kind)
    left = creature[Points].left(kind) - 1
    creature.change(Points, **{Points.fields[kind]: left})
    creature.set(PointsUsed(creature.fight.now, (*_used(creature), kind)))
    creature.fight.emit(PointSpent(kind, left, actor=creature.name))


class ActionPoints(Rule, frozen=True):
    """The option `action-point` or `mastery-point` spends a point to add 1d6 to an attack or check.

    A sheet states its `action_points` and `mastery_points`. With `points_on_saves`, the creature
    is asked before each save. `ready-point` puts one on the roll of any other command, such as
    `stabilize` or `maneuver`.
    """

    id = "modern.action-points"
    asks = {"spend-point": ()}
    questions = {
        "spend-point": QuestionWording(
            "{actor} is about to roll a {save:words} save.",
            "Spend a point on it?",
            {_NONE: "Spend nothing"},
        )
    }
    rolls_for = ("action-point", "mastery-point")
    ruling = (
        "A point is spent before the roll. Mastery points are a second pool that works alike. One "
        "of each may be spent in a round. Nobody has any unless the sheet says so. A readied point "
        "goes on no roll that an interruption calls for, and is kept if the turn ends first."
    )

    die: Dice = Dice("1d6")

    @ATTACK_OPTION.entry(ACTION_POINT)
    @CHECK_OPTION.entry(ACTION_POINT)
    @declares(Usage("Spend an action point on the roll.", needs=require_point))
    def choose_action_point(self, trial: Trial) -> None:
        self._choose(trial, ACTION_POINT)

    @ATTACK_OPTION.entry(MASTERY_POINT)
    @CHECK_OPTION.entry(MASTERY_POINT)
    @declares(
        Usage(
            "Spend a mastery point on the roll.",
            needs=lambda actor: require_point(actor, MASTERY_POINT),
        )
    )
    def choose_mastery_point(self, trial: Trial) -> None:
        self._choose(trial, MASTERY_POINT)

    def _choose(self, trial: Trial, kind: str) -> None:
        require_point(trial.actor, kind)
        require_declared(trial.actor, kind)

    @BEFORE_ROLL.reacts(when="save", actor="points-on-saves", unless=any_of(*POINTS))
    def offer(self, trial: Trial) -> None:
        actor = trial.actor
        kinds = [
            each for each in POINTS if not (_hindrance(actor, each) or undeclared(actor, each))
        ]
        if kinds and isinstance(trial, Check) and CANNOT_ACT not in actor.marks:
            choice = trial.fight.ask(actor, "spend-point", [_NONE, *kinds], _NONE, save=trial.name)
            if choice != _NONE:
                self._add_die(trial, choice)

    @ANSWER_TACTICS.offers(when="spend-point")
    def save_with_a_point(self, decision: Decision) -> Iterator[str]:
        """The last is kept for a Fortitude save, which may be against death."""
        points, question = decision.actor[Points], decision.question
        is_vital = question.details.get("save") == "fortitude"
        yield from (kind for kind in POINTS if is_vital or points.left(kind) > 1)

    @BEFORE_ROLL.reacts(when=any_of(*POINTS), actor=Points)
    def spend_chosen(self, trial: Trial) -> None:
        for kind in POINTS:
            # A save that interrupted the attack may have taken this round's point.
            if kind in trial.traits and not _hindrance(trial.actor, kind):
                self._add_die(trial, kind)

    @COMMAND.handles(ReadyPoint)
    @declares(Usage(actor=Points, choices={"point": (ACTION_POINT, MASTERY_POINT)}))
    def ready(self, actor: Entity, command: ReadyPoint) -> None:
        require_point(actor, command.point)
        require_declared(actor, command.point)
        if actor.get(PointReady) == PointReady(command.point):
            actor.fight.reject("no-change", "{actor} has readied that point already", actor=actor)
        actor.set(PointReady(command.point))
        actor.fight.emit(PointReadied(command.point, actor=actor.name))

    @BEFORE_ROLL.reacts(actor=PointReady)
    def spend_readied(self, trial: Trial) -> None:
        actor, kind = trial.actor, trial.actor[PointReady].kind
        if turn_of(actor) and trial.fight.cause == OWN_ACTION:
            actor.remove(PointReady)
            if not _hindrance(actor, kind):
                self._add_die(trial, kind)

    @TURN_ENDED.reacts(when=PointReady)
    def keep_unspent(self, creature: Entity) -> None:
        creature.remove(PointReady)

    def _add_die(self, trial: Trial, kind: str) -> None:
        spend_point(trial.actor, kind)
        trial.add(roll_amount(trial.actor, self.die, kind), kind)

    @DECLARABLE.offers(when=Points)
    def declarable(self, creature: Entity) -> list[Declarable]:
        return [Declarable(kind, lack=partial(out_of_points, kind=kind)) for kind in POINTS]
