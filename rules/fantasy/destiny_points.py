"""Points that bend a die."""

from collections.abc import Iterable, Iterator, Mapping

from vambrace.rules.kit.actions import Choice, QuestionWording
from vambrace.rules.kit.advice import ANSWER_TACTICS, Decision
from vambrace.rules.kit.basics import Entity, Event, Modifier, Rule
from vambrace.rules.kit.checks import AFTER_ROLL, DICE_SEEN, Cast, Check, Dice, Trial
from vambrace.rules.kit.creatures import SHEET, SheetFields
from vambrace.rules.kit.damage import PoolSet
from vambrace.rules.kit.measures import Count, Name
from vambrace.rules.kit.turns import SESSION_ENDED, Order

_WORTH_SPENDING = 3
"""The most that the built-in tactics pay for the top face."""


class Destiny(SheetFields, frozen=True, tag="destiny"):
    destiny_points: Count
    """Those that are left of this game session's."""

    runs_out = ("destiny_points",)

    def marks(self) -> Iterable[str]:
        return ("destined",) if self.destiny_points else ()

    def shown(self) -> Mapping[str, object]:
        return {"destiny_points": self.destiny_points}


class DestinySpent(Event, tag="destiny-spent"):
    points: int
    natural: int
    left: int
    told = "{actor} spends {points} of their destiny points for a natural {natural}; {left} left."
    public = None


class DestinyPoints(Rule, frozen=True):
    """A player character has 10 points a game session. Each raises a natural roll by 1."""

    id = "fantasy.destiny-points"
    asks = {"destiny-points": ()}
    questions = {
        "destiny-points": QuestionWording(
            "{actor} has rolled {natural} of {top} for {roll:words}, for a total of {total}.",
            "How many destiny points go into it?",
            {0: "None"},
        )
    }
    ruling = (
        "They are offered on each of the holder's rolls, after the dice are seen and before the "
        "outcome: attacks, confirmations, hit locations, damage, saves, checks and healing. They "
        "raise dice up to their top faces, and the result counts as natural. Nobody is asked "
        "about the rolls that set a fight up. None carry over."
    )

    points: Count = 10
    never_on: tuple[Name, ...] = (
        *("coma", "exhaustion", "eyes", "fall", "fatigue", "hit-points", "hours", "knock-out"),
        *("life-support", "organs", "recovery", "relapse", "surgeries"),
    )
    """Rolls that a higher face only makes worse, or that build the sheet."""

    @SHEET.reacts(when="player-character", unless=Destiny)
    @SESSION_ENDED.reacts(when="player-character")
    def refill(self, creature: Entity) -> None:
        creature.set(Destiny(self.points))
        creature.fight.emit(PoolSet("destiny-points", self.points, actor=creature.name))

    @AFTER_ROLL.reacts(actor="destined")
    def offer(self, trial: Trial) -> None:
        purpose = trial.name if isinstance(trial, Check) else "attack"
        if points := self._spend(trial.actor, purpose, trial.dice, trial.natural, trial.total):
            trial.natural += points
            trial.add(points, "destiny")

    @DICE_SEEN.reacts(actor="destined")
    def offer_on_other_dice(self, cast: Cast) -> None:
        total = cast.natural + sum(each.value for each in cast.modifiers)
        if points := self._spend(cast.actor, cast.purpose, cast.dice, cast.natural, total):
            cast.natural += points
            cast.modifiers.append(Modifier(self.id, "destiny", points))

    def _spend(self, holder: Entity, purpose: str, dice: Dice, natural: int, total: int) -> int:
        fight, left, top = holder.fight, holder[Destiny].destiny_points, dice.maximum
        if natural >= top or purpose in self.never_on or Order not in fight.scene:
            return 0
        options = range(min(left, top - natural) + 1)
        points = fight.ask(
            holder,
            "destiny-points",
            options,
            0,
            roll=purpose,
            natural=natural,
            top=top,
            total=total,
        )
        if points:
            holder.set(Destiny(left - points))
            fight.emit(DestinySpent(points, natural + points, left - points, actor=holder.name))
        return points

    @ANSWER_TACTICS.offers(when="destiny-points")
    def reach_for_the_top(self, decision: Decision) -> Iterator[Choice]:
        """Only a natural 20 is worth more than the points that it adds."""
        details = decision.question.details
        short = int(details["top"]) - int(details["natural"])
        if short <= _WORTH_SPENDING and details["top"] == 20 and details.get("roll") != "location":
            yield short
