"""Shooting on the move."""

from typing import Literal, get_args

from vambrace.rules.core.movement.public import Running
from vambrace.rules.kit.actions import Usage, choose, declares, turn_of
from vambrace.rules.kit.attacks import (
    ATTACK_BONUS,
    ATTACK_DECLARED,
    ATTACK_OPTION,
    ATTACK_PLANNED,
    Strike,
)
from vambrace.rules.kit.basics import Bonus, Component, Entity, Objection, Reason, any_of, table
from vambrace.rules.kit.conditions import NO_RUN, WALK_ONLY
from vambrace.rules.kit.measures import SQUARE, Positive
from vambrace.rules.kit.movement import GAIT, MOVE_ALLOWED, MOVE_STARTED, Journey, speed_of
from vambrace.rules.kit.turns import TURN_ENDED, TURN_STARTED, Turn

Gait = Literal["walk", "jog", "run", "sprint"]
_GAITS: tuple[Gait, ...] = get_args(Gait)
_FAST = _GAITS[1:]
_STILL = "step"


class Pace(Component, frozen=True, tag="pace"):
    """The gait to which a creature is bound for the rest of its turn."""

    fleeting = True

    gait: str
    shot_left: bool = False
    """The round that went on a fast gait still holds its one ranged attack."""


def _gait_so_far(creature: Entity) -> str | None:
    turn = turn_of(creature)
    if turn and Pace in creature:
        return creature[Pace].gait
    if turn is None or not turn.moved:
        return None
    # Closing and evading take the 5-ft step with no move.
    return _STILL if turn.rooted and turn.moved <= SQUARE else "walk"


def _gait_of(strike: Strike) -> str:
    stated = strike.options.get("moving")
    if stated is None:
        return _gait_so_far(strike.actor) or _STILL
    return "walk" if stated is True else choose(str(stated), _GAITS, "gait")


def _resume_move(creature: Entity, turn: Turn) -> None:
    """Give back the rest of the move, which paying for an attack gave up."""
    creature.fight.scene.change(Turn, feet=max(0, speed_of(creature) - turn.moved))


def _bound_to(creature: Entity, gait: str) -> Reason:
    if gait == _STILL:
        return Reason(
            "{creature} stands still this turn; to shoot and then move, use `moving`",
            creature=creature,
        )
    return Reason("{creature}'s gait this turn is a {gait}", creature=creature, gait=gait)


class MovingFire(Running, frozen=True):
    """A creature may move before and after a shot: -2 at a walk, -4 jog, -8 run, -12 sprint.

    The gaits `jog`, `run` and `sprint` take the full round, for 2, 3 and 4 times the speed and
    one ranged attack. One who shoots first names the gait in the attack's option `moving`.
    """

    id = "modern.moving-fire"
    replaces = ("core.run",)
    ruling = (
        "A melee attacker may walk before and after the blow too, at no penalty. The turn's first "
        "move or shot fixes the gait, so a shot with no `moving` leaves only the 5-ft step, which "
        "costs no accuracy. A run or sprint may bend, crosses no difficult ground, and loses the "
        "Dexterity bonus to defense for a round."
    )

    penalties: dict[Gait, int] = table({"walk": -2, "jog": -4, "run": -8, "sprint": -12})
    jog_factor: Positive = 2
    factor: Positive = 3
    """For a run."""
    sprint_factor: Positive = 4

    @GAIT.entry("jog")
    @GAIT.entry("run")
    @GAIT.entry("sprint")
    @declares(Usage("Jog, faster than a walk.", targets="square"), "jog")
    @declares(Usage("Run, faster than a jog.", targets="square"), "run")
    @declares(Usage("Sprint, at top speed.", targets="square"), "sprint")
    def run(self, journey: Journey) -> None:
        mover, gait = journey.actor, journey.gait
        self._require_able(mover, gait)
        factor = {"jog": self.jog_factor, "run": self.factor, "sprint": self.sprint_factor}[gait]
        journey.cost = "free" if Pace in mover else "full"
        journey.allowance = max(0, journey.speed * factor - journey.fight.scene[Turn].moved)
        if gait == "sprint":
            journey.add_traits("run")

    def _require_able(self, creature: Entity, gait: str) -> None:
        so_far = _gait_so_far(creature)
        if so_far not in (None, gait):
            creature.fight.reject("gait-fixed", _bound_to(creature, so_far or gait))
        barred = {WALK_ONLY} if gait == "jog" else {WALK_ONLY, NO_RUN}
        if gait in _FAST and creature.marks & barred:
            creature.fight.reject(
                "cannot-run", "{creature} cannot {gait} now", creature=creature, gait=gait
            )

    @MOVE_ALLOWED.forbids(actor=Pace, unless=_STILL)
    def keep_the_gait(self, journey: Journey) -> Objection:
        gait = journey.actor[Pace].gait
        return None if journey.gait == gait else _bound_to(journey.actor, gait)

    @MOVE_STARTED.reacts(when=any_of(*_FAST, _STILL), unless_actor=Pace, after="modern.held-action")
    def set_off(self, journey: Journey) -> None:
        journey.actor.set(Pace(journey.gait, shot_left=journey.gait in _FAST))

    @ATTACK_OPTION.entry("moving")
    @declares(
        Usage(
            "Shoot on the move, at a walk or the gait that is given.",
            when="ranged",
            variants=("moving",),
        )
    )
    def name_the_gait(self, strike: Strike) -> None:
        if "ranged" not in strike.traits:
            strike.fight.reject("bad-option", "only a ranged attack is made on the move")
        gait = _gait_of(strike)
        self._require_able(strike.actor, gait)
        if gait in ("run", "sprint"):
            strike.add_traits("on-the-run")

    @ATTACK_PLANNED.reacts(when="ranged", unless="opportunity", stage="final")
    def fit_into_the_round(self, strike: Strike) -> None:
        gait, pace = _gait_of(strike), strike.actor.get(Pace)
        if gait not in _FAST:
            return
        if strike.cost != "standard" or (pace and not pace.shot_left):
            strike.fight.reject(
                "no-action", "a {gait} leaves time for one ordinary shot", gait=gait
            )
        strike.cost = "free" if pace else "full"

    @ATTACK_DECLARED.reacts(when="ranged", unless="opportunity")
    def fix_the_gait(self, strike: Strike) -> None:
        actor, gait, turn = strike.actor, _gait_of(strike), turn_of(strike.actor)
        if turn is None:
            return
        if gait == "walk" and turn.moved:
            _resume_move(actor, turn)
        actor.set(Pace(gait))

    @ATTACK_DECLARED.reacts(when="melee", unless=any_of("opportunity", "held", "charge"))
    def strike_in_passing(self, strike: Strike) -> None:
        turn = turn_of(strike.actor)
        if turn and turn.moved and not turn.rooted and not strike.number and not turn.move:
            _resume_move(strike.actor, turn)

    @ATTACK_BONUS.adds(when="ranged", unless="opportunity")
    def on_the_move(self, strike: Strike) -> list[Bonus]:
        gait = _gait_of(strike)
        return [Bonus(value, each) for each, value in self.penalties.items() if each == gait]

    @TURN_STARTED.reacts(when=Pace)
    @TURN_ENDED.reacts(when=Pace)
    def come_to_rest(self, creature: Entity) -> None:
        creature.remove(Pace)
