"""Spoiling a shot at a soft spot."""

from collections.abc import Iterator

from vambrace.rules.core.vehicles.public import VEHICLE
from vambrace.rules.kit.actions import Choice, QuestionWording, knows_of
from vambrace.rules.kit.advice import ANSWER_TACTICS, Decision
from vambrace.rules.kit.attacks import ATTACK_DECLARED, ATTACK_JUDGED, ATTACK_PLANNED, Strike
from vambrace.rules.kit.basics import Event, Rule, any_of
from vambrace.rules.kit.checks import make_check, new_check
from vambrace.rules.kit.conditions import BLINDED, CANNOT_ACT, NO_DODGE
from vambrace.rules.kit.measures import Count
from vambrace.rules.modern.armor.soft_spots import SOFT_SPOT
from vambrace.rules.modern.firearms.shouldering import KEEPS_AIM


class Twisted(Event, tag="twisted"):
    outcome: str
    told = "{actor} tries to twist away from {target}'s aim: {outcome:words}."
    public = ("outcome",)


class TwistAway(Rule, frozen=True):
    """One who sees a shot at a soft spot coming may force an opposed Reflex save.

    A win makes it an ordinary attack, and a win by 5 or more a miss. A natural 1 makes a hit a
    threat.
    """

    id = "modern.twist-away"
    asks = {"twist-away": ("twist", "stand")}
    questions = {
        "twist-away": QuestionWording(
            "{target} aims at a soft spot of {actor}.",
            "Try to twist away?",
            {"twist": "Twist away", "stand": "Stand firm"},
        )
    }
    needs = ("modern.soft-spot-shot", "core.criticals")
    ruling = (
        "A tie goes to the target. Whoever cannot dodge, is blind, or is shot at from hiding is "
        "not asked, nor is a vehicle. A spoiled shot loses its aim and the penalties for it, and "
        "still takes the round. The attacker's roll does not lower a shouldered weapon."
    )

    miss_margin: Count = 5

    @ATTACK_PLANNED.reacts(when=SOFT_SPOT, stage="house")
    def note_ambush(self, strike: Strike) -> None:
        """By the time the attack is declared, it has given the attacker away."""
        if not knows_of(strike.target, strike.actor):
            strike.add_traits("from-hiding")

    @ATTACK_DECLARED.reacts(
        when=SOFT_SPOT,
        unless="from-hiding",
        unless_target=any_of(NO_DODGE, CANNOT_ACT, BLINDED.name, VEHICLE),
        stage="defender",
    )
    def offer(self, strike: Strike) -> None:
        fight, actor, target = strike.fight, strike.actor, strike.target
        if fight.ask(target, "twist-away", ("twist", "stand"), "stand", actor) == "twist":
            outcome = self._contest(strike)
            fight.emit(Twisted(outcome, actor=target.name, target=actor.name))

    def _contest(self, strike: Strike) -> str:
        aim = make_check(new_check(strike.actor, "save", "reflex", None, KEEPS_AIM)).total
        twist = make_check(new_check(strike.target, "save", "reflex", aim))
        if twist.natural == 1:
            strike.add_traits("target-blundered")
            return "blunder"
        if not twist.passed:
            return "too-slow"
        strike.aim = None
        strike.drop_traits(SOFT_SPOT, "called-shot", "aimed")
        if twist.total - aim < self.miss_margin:
            return "spoiled"
        strike.add_traits("twisted-clear")
        return "clear"

    @ATTACK_JUDGED.reacts(when="twisted-clear")
    def miss(self, strike: Strike) -> None:
        strike.hit = False
        strike.add(0, "twisted-clear")

    @ATTACK_JUDGED.reacts(when="target-blundered", unless="harmless", stage="threat")
    def threaten(self, strike: Strike) -> None:
        if strike.hit:
            strike.add_traits("threat")
            strike.add(0, "blunder")

    @ANSWER_TACTICS.offers(when="twist-away")
    def always_twist(self, decision: Decision) -> Iterator[Choice]:
        yield "twist"
