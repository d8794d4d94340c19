"""Running through a foe's space."""

from collections.abc import Iterator

from vambrace.rules.core.maneuvers.effects import Gambit
from vambrace.rules.core.maneuvers.footing import STABLE_RULING, Footing
from vambrace.rules.core.maneuvers.opposed import (
    MANEUVER_BEGUN,
    MANEUVER_WON,
    body_weapon,
    will_counter,
)
from vambrace.rules.core.movement.mounts import mount_of
from vambrace.rules.kit.actions import (
    COMMAND,
    Action,
    QuestionWording,
    Usage,
    are_allies,
    can_afford,
    declares,
    find_combatant,
    has_standing_answer,
    spend,
)
from vambrace.rules.kit.basics import NO_MARKS, Component, Entity, Event, Situation, combined
from vambrace.rules.kit.conditions import CANNOT_ACT, IMMOBILE, PRONE, impose
from vambrace.rules.kit.measures import SQUARE
from vambrace.rules.kit.movement import (
    PASSAGE,
    Interrupted,
    Journey,
    new_journey,
    pay_for,
    provoke,
    route,
)
from vambrace.rules.kit.space import Position, Square, has_map, side_of, span
from vambrace.rules.kit.turns import Turn


class Overrun(Action, frozen=True, tag="overrun"):
    """Run over a foe in the next square, and on to the far side."""

    target: str
    to: Square | None = None
    """Where the move ends, if not just beyond the target."""

    travels = True


class Overrunning(Component, frozen=True, tag="overrunning"):
    """On a creature while it may pass through one foe."""

    fleeting = True
    refers_to = ("foe",)

    foe: str


class SteppedAside(Event, tag="stepped-aside"):
    told = "{actor} lets {target} by."


def _way_through(actor: Entity, target: Entity, to: Square | None) -> Journey:
    journey = new_journey(actor)
    if not has_map(actor.fight):
        journey.feet = 2 * SQUARE
        route(journey, [])
        return journey
    at, foe = actor[Position], target[Position]
    across, down = side_of(foe, at)
    steps = at.width + foe.width
    beyond = to or (at.x + across * steps, at.y + down * steps)
    route(journey, [(at.x + across, at.y + down), beyond])
    return journey


class Overruns(Footing, frozen=True):
    """An `overrun` is a standard action within a move, against a foe at most one size larger.

    It provokes. The foe may step aside, and then it costs only the movement. Otherwise it is
    rolled as a trip is: success leaves the foe prone and the move goes on, and failure ends the
    move and allows a counter. A rider's mount makes the check.
    """

    id = "core.overrun"
    reads = ("feat:stability",)
    asks = {"step-aside": (True, False), "counter": (True, False)}
    questions = {
        "step-aside": QuestionWording(
            "{target} is trying to overrun {actor}.",
            "Step aside?",
            {True: "Step aside", False: "Stand in the way"},
        )
    }
    ruling = (
        "It is sent from the square next to the foe. The GM's creatures block, unless they have a "
        "standing answer. d20 Modern uses the same rolls. " + STABLE_RULING
    )

    @COMMAND.handles(Overrun)
    @declares(Usage(targets="foes", most="adjacent", variants=("to",)))
    def overrun(self, actor: Entity, command: Overrun) -> None:
        fight, target = actor.fight, find_combatant(actor, command.target)
        if are_allies(actor, target) or span(actor[Position], target[Position]) != SQUARE:
            fight.reject("bad-target", "{target} is no foe in the next square", target=target)
        traits, runner = combined(NO_MARKS, "overrun"), mount_of(actor) or actor
        contest = Gambit(fight, runner, target, traits, "overrun")
        if problem := self.too_big(contest):
            fight.reject("forbidden", problem)
        actor.set(Overrunning(target.name))
        journey = _way_through(actor, target, command.to)
        pay_for(journey)
        if not can_afford(actor, "standard"):
            fight.reject("no-action", "{actor} has no standard action left", actor=actor)
        gambit = Gambit(fight, actor, target, traits, "overrun")
        MANEUVER_BEGUN.fire(gambit)
        if self._gets_through(gambit, contest):
            fight.settle(journey)
        else:
            fight.scene.change(Turn, rooted=True)
        actor.remove(Overrunning)

    @PASSAGE.offers(actor=Overrunning)
    def through(self, meeting: Situation) -> Iterator[bool]:
        yield meeting.actor[Overrunning].foe == meeting.target.name

    def _gets_through(self, gambit: Gambit, contest: Gambit) -> bool:
        fight, actor, target = gambit.fight, gambit.actor, gambit.target
        if not provoke(actor, "moving", by=target):
            fight.emit(Interrupted("overrun", actor=actor.name))
            return False
        if CANNOT_ACT in target.marks:
            return True
        if self._steps_aside(gambit):
            fight.emit(SteppedAside(actor=target.name, target=actor.name))
            return True
        spend(actor, "standard", feet=fight.scene[Turn].feet)
        if self.topples(contest):
            impose(target, PRONE)
            MANEUVER_WON.fire(gambit)
            return True
        counter = Gambit(fight, target, contest.actor, NO_MARKS, "trip")
        if will_counter(gambit, body_weapon(target)) and self.topples(counter):
            impose(contest.actor, PRONE)
        return False

    def _steps_aside(self, gambit: Gambit) -> bool:
        target = gambit.target
        if "no-avoiding" in gambit.traits or IMMOBILE in target.marks:
            return False
        asked = "player-character" in target.marks or has_standing_answer(target, "step-aside")
        return asked and gambit.fight.ask(target, "step-aside", (True, False), False, gambit.actor)
