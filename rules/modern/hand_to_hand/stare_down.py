"""A contest of wills before a fight."""

from collections.abc import Iterator

from vambrace.rules.kit.actions import (
    COMMAND,
    Action,
    QuestionWording,
    Usage,
    can_afford,
    declares,
    spend,
)
from vambrace.rules.kit.advice import OPTIONS
from vambrace.rules.kit.attacks import ATTACK_BONUS, Strike
from vambrace.rules.kit.basics import Bonus, Entity
from vambrace.rules.kit.checks import Dice, make_check, new_check, roll_amount
from vambrace.rules.kit.conditions import declare_condition, impose
from vambrace.rules.kit.healing import Interval
from vambrace.rules.kit.measures import DAY, MINUTE, Seconds
from vambrace.rules.modern.hand_to_hand.display import (
    BeforeCombat,
    Names,
    has_from,
    technique_check,
)
from vambrace.rules.modern.hand_to_hand.special_strike import SKILL
from vambrace.rules.modern.training.untrained import require_training
from vambrace.rules.modern.training.weapons import Training

UPPER_HAND = declare_condition(
    "holding-the-upper-hand",
    "Has a bonus on attacks against those whom it stared down.",
    ailment=False,
)
"""Its source is the one who was stared down."""


class StareDown(Action, frozen=True, tag="stare-down"):
    """Challenge rivals to a test of wills."""

    rivals: Names
    synergy: bool = True
    refers_to = ("rivals",)


class StareDowns(BeforeCombat, frozen=True):
    """After a willing `stare-down` of 1d4 minutes, each rolls d20 + `unarmed` ranks + Charisma.

    The highest has +2 on attacks against the losers for 24 hours. Beating the others' Bluff with
    Sense Motive adds 2 to the roll, and so does beating their Sense Motive with Bluff.
    """

    id = "modern.stare-down"
    asks = {"stare-down": (True, False)}
    questions = {
        "stare-down": QuestionWording(
            "{target} challenges {actor} to a stare-down.",
            "Accept?",
            {True: "Accept", False: "Decline"},
        )
    }
    rolls_for = ("minutes", "stare-down")
    ruling = (
        "The minutes pass for everyone, so it comes before the first attack or after the fight. "
        "Only the challenger needs training. Each rolls Bluff and Sense Motive once. Those tied "
        "for highest all win. The bonus lasts into later fights."
    )

    minutes: Dice = Dice("1d4")
    synergy: int = 2
    attack: int = 2
    lasts: Seconds = DAY

    @COMMAND.handles(StareDown)
    @declares(
        Usage(needs=lambda actor: require_training(actor, SKILL), variants=("rivals", "synergy"))
    )
    def stare(self, actor: Entity, command: StareDown) -> None:
        fight, rivals = actor.fight, self.rivals(actor, command.rivals)
        if not can_afford(actor, "full"):
            fight.reject("no-action", "{actor} has no full-round action left", actor=actor)
        if not self.all_agree(actor, rivals, "stare-down"):
            return
        spend(actor, "full")
        fight.settle(
            Interval(fight, max(0, roll_amount(actor, self.minutes, "minutes")) * MINUTE, {})
        )
        everyone = [actor, *rivals]
        edges = _checks_won(everyone) if command.synergy else dict.fromkeys(everyone, 0)
        totals = {
            each: technique_check(each, "stare-down", edges[each] * self.synergy)
            for each in everyone
        }
        for winner in self.announce(totals):
            for loser in (each for each in totals if totals[each] < totals[winner]):
                impose(winner, UPPER_HAND, self.lasts, source=loser.name)

    @ATTACK_BONUS.adds(actor=UPPER_HAND.name)
    def upper_hand(self, strike: Strike) -> Bonus:
        earned = has_from(strike.actor, UPPER_HAND, strike.target)
        return Bonus(self.attack if earned else 0, "upper-hand", "competence")

    @OPTIONS.offers(when=Training)
    def challenges(self, creature: Entity) -> Iterator[Action]:
        for name in self.onlookers(creature):
            yield StareDown(creature.name, (name,))


def _checks_won(everyone: list[Entity]) -> dict[Entity, int]:
    """How many of the two opposed checks each wins against all the others."""
    bluffs, reads = (
        {each: make_check(new_check(each, "skill", skill)).total for each in everyone}
        for skill in ("bluff", "sense-motive")
    )
    return {
        each: sum(
            all(own[each] > theirs[other] for other in everyone if other is not each)
            for own, theirs in ((bluffs, reads), (reads, bluffs))
        )
        for each in everyone
    }
