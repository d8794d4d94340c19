"""Ways of moving besides a walk."""

from vambrace.rules.core.gear.load import HEAVILY_ENCUMBERED
from vambrace.rules.kit.actions import Cost, Usage, combatants, declares, is_hidden, is_restricted
from vambrace.rules.kit.attacks import DEFENSE, Strike
from vambrace.rules.kit.basics import Entity, Moment, Objection, Reason, Rule, any_of
from vambrace.rules.kit.conditions import (
    BLINDED,
    CRAWLS,
    NO_DODGE,
    NO_RUN,
    WALK_ONLY,
    declare_condition,
    impose,
)
from vambrace.rules.kit.gear import worn_armor
from vambrace.rules.kit.measures import ROUND, SQUARE, Positive
from vambrace.rules.kit.movement import (
    GAIT,
    MOVE_ALLOWED,
    MOVE_ENDED,
    MOVE_STARTED,
    SQUARE_ENTERED,
    Journey,
    provoke,
)
from vambrace.rules.kit.space import Position, board_of, diagonals_of, has_map
from vambrace.rules.kit.turns import Turn


def _is_difficult_terrain(journey: Journey) -> bool:
    if not has_map(journey.fight):
        return False
    footing, width = board_of(journey.fight).footing, journey.actor[Position].width
    return any(footing(*square, width).difficult for square in journey.path)


def is_one_square(journey: Journey) -> bool:
    return len(journey.path) == 1 if has_map(journey.fight) else journey.feet == SQUARE


def require_sight(journey: Journey) -> None:
    if BLINDED.name in journey.actor.marks:
        journey.fight.reject(
            "cannot-see", "{actor} cannot {gait} blind", actor=journey.actor, gait=journey.gait
        )


def set_move_cost(journey: Journey, cost: Cost, percent: int) -> None:
    """Price a move. One who has a single action pays a standard one, and goes only its speed."""
    if cost == "full" and is_restricted(journey.actor):
        cost, percent = "standard", min(100, percent)
    journey.cost, journey.allowance = cost, journey.speed * percent // 100


class FiveFootStep(Rule, frozen=True):
    """With the gait `step`, one who does not otherwise move shifts a square, free and safe."""

    id = "core.five-foot-step"

    needs_sight: bool = False
    """The blinded cannot, as in d20 3.5."""

    @GAIT.entry("step")
    @declares(
        Usage(
            "Take one careful step, as the turn's only movement.", targets="square", most="adjacent"
        )
    )
    def step(self, journey: Journey) -> None:
        if journey.fight.scene[Turn].moved:
            journey.fight.reject("already-moved", "a 5-ft step is the turn's only movement")
        if journey.speed <= SQUARE:
            journey.fight.reject("too-slow", "a 5-ft step takes a speed above 5 ft")
        if self.needs_sight:
            require_sight(journey)
        journey.cost, journey.allowance = "free", diagonals_of(journey.fight)[0]
        journey.feet = SQUARE
        journey.add_traits("careful")

    @MOVE_ALLOWED.forbids(when="step")
    def one_square(self, journey: Journey) -> str | None:
        if not is_one_square(journey) or _is_difficult_terrain(journey):
            return "a 5-ft step is one square of easy ground"
        return None

    @MOVE_ENDED.reacts(when="step")
    def stay_put(self, journey: Journey) -> None:
        journey.fight.scene.change(Turn, rooted=True)


RUNNING = declare_condition(
    "running", "Has run, and cannot dodge until its next turn.", (NO_DODGE,), ailment=False
)


def require_legs(journey: Journey) -> None:
    if journey.actor.marks & {NO_RUN, WALK_ONLY}:
        journey.fight.reject(
            "cannot-run", "{actor} cannot {gait} now", actor=journey.actor, gait=journey.gait
        )


class Running(Rule, frozen=True):
    """The base of a rule that has the gait `run`: what running does to a creature."""

    against_ranged: int = 0
    """Added to a runner's defense against shots."""

    @DEFENSE.adds(when="ranged", target=RUNNING.name, stage="bonus")
    def running(self, strike: Strike) -> int:
        return self.against_ranged

    @MOVE_ALLOWED.forbids(when=any_of("run", "charge"))
    def easy_ground(self, journey: Journey) -> Objection:
        if _is_difficult_terrain(journey):
            return Reason("nobody can {gait} over difficult ground", gait=journey.gait)
        return None

    @MOVE_STARTED.reacts(when="run")
    def drop_guard(self, journey: Journey) -> None:
        impose(journey.actor, RUNNING, ROUND)


class Run(Running, frozen=True):
    """With the gait `run`, a full round buys four times the speed, at no Dexterity bonus.

    The feat `run` adds one more multiple, and keeps the bonus.
    """

    id = "core.run"
    reads = ("trait:heavy-armor", "feat:run")
    ruling = "A run keeps within a square of a straight line, and crosses no difficult ground."

    factor: Positive = 4
    heavy_factor: Positive | None = None
    """Under a heavy load, or in armor with the trait `heavy-armor`, as 3 is in d20 3.5."""
    needs_sight: bool = False
    feat_keeps_dodge: bool = True

    @MOVE_STARTED.reacts(when="run")
    def drop_guard(self, journey: Journey) -> None:
        if not (self.feat_keeps_dodge and "feat:run" in journey.actor.marks):
            super().drop_guard(journey)

    @GAIT.entry("run")
    @declares(Usage("Run in a straight line, as a full-round action.", targets="square"))
    def run(self, journey: Journey) -> None:
        require_legs(journey)
        if self.needs_sight:
            require_sight(journey)
        factor = (
            self.heavy_factor
            if self.heavy_factor and is_weighed_down(journey.actor)
            else self.factor
        )
        factor += "feat:run" in journey.actor.marks
        journey.cost, journey.allowance, journey.straight = "full", journey.speed * factor, True


def is_weighed_down(creature: Entity) -> bool:
    return HEAVILY_ENCUMBERED.name in creature.marks or any(
        "heavy-armor" in piece.marks for piece in worn_armor(creature)
    )


WITHDRAWING = Moment[Journey]("withdrawing", "A withdrawal has its usual cost, which may change.")


class Withdraw(Rule, frozen=True):
    """With the gait `withdraw`, a full round buys twice the speed, and the first step is safe.

    One who has a single action withdraws at its speed.
    """

    id = "core.withdraw"

    cost: Cost = "full"
    speed_percent: Positive = 200
    needs_sight: bool = False
    """As in d20 3.5, the blinded cannot, and it is no guard against a hidden foe."""
    crawling: bool = True
    """Whether one who can only crawl may."""

    @GAIT.entry("withdraw")
    @declares(Usage("Back out of a fight with care.", targets="square"))
    def withdraw(self, journey: Journey) -> None:
        mover = journey.actor
        if self.needs_sight:
            require_sight(journey)
        if CRAWLS in mover.marks and not self.crawling:
            journey.fight.reject("cannot-run", "{actor} cannot withdraw at a crawl", actor=mover)
        percent = min(100, self.speed_percent) if WALK_ONLY in mover.marks else self.speed_percent
        set_move_cost(journey, self.cost, percent)
        journey.add_traits("careful")
        WITHDRAWING.fire(journey)

    @MOVE_STARTED.reacts(when="withdraw")
    def overlook_the_hidden(self, journey: Journey) -> None:
        for foe in combatants(journey.fight) if self.needs_sight else ():
            if is_hidden(foe) and foe is not journey.actor:
                provoke(journey.actor, "moving", by=foe)

    @SQUARE_ENTERED.reacts(when=("withdraw", "careful"))
    def leave_safety(self, journey: Journey) -> None:
        journey.drop_traits("careful")
