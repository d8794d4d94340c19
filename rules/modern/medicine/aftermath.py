"""What having been dead does to a creature."""

from collections.abc import Mapping

from vambrace.rules.kit.advice import RESTORED
from vambrace.rules.kit.basics import Component, Entity, Event, Rule, any_of
from vambrace.rules.kit.checks import Dice, roll_amount
from vambrace.rules.kit.conditions import (
    CONDITION_ENDED,
    EXHAUSTED,
    FATIGUED,
    GONE,
    ConditionChange,
    impose,
)
from vambrace.rules.kit.creatures import (
    ABILITY_MODIFIER,
    ABILITY_NAMES,
    ABILITY_SCORE,
    USUAL_SCORE,
    Ability,
    Creature,
    Score,
)
from vambrace.rules.kit.healing import REST_BEGUN, Resting
from vambrace.rules.kit.measures import DAY, Count, Positive, Seconds
from vambrace.rules.kit.movement import Reweigh
from vambrace.rules.kit.turns import TIMER_DUE, Alarm, start_timer
from vambrace.rules.modern.medicine.resuscitation import COMA, RESUSCITATED

_NOT_RECOVERING = any_of(GONE, COMA.name)


class Wasted(Component, frozen=True, tag="wasted"):
    """No ability is above `limit` until the creature has rested it back."""

    limit: int

    def shown(self) -> Mapping[str, object]:
        return {"ability_limit": self.limit}


class AbilitiesLimited(Event, tag="abilities-limited"):
    limit: int
    told = "None of {target}'s abilities is above {limit}."
    public = None


class AbilitiesRestored(Event, tag="abilities-restored"):
    told = "{target}'s abilities are back to their full scores."
    public = None


def _full_score(creature: Entity, ability: Ability) -> int:
    score = creature[Creature].abilities.get(ability, USUAL_SCORE)
    return score if isinstance(score, int) else USUAL_SCORE


class Aftermath(Rule, frozen=True):
    """One who has been dead has every ability at 1. It is exhausted for 1d10 days, and fatigued
    for a further 5d6 days less its Constitution modifier.
    """

    id = "modern.resuscitation-aftermath"
    rolls_for = ("exhaustion", "fatigue")
    needs = ("modern.resuscitation",)
    ruling = (
        "Each ability regains 1 for each unbroken day of rest, from the end of the coma. The days "
        "of exhaustion count from waking too, and the modifier is that of the full Constitution."
    )

    abilities: Count = 1
    regained: Positive = 1
    period: Seconds = DAY
    exhausted_days: Dice = Dice("1d10")
    fatigued_days: Dice = Dice("5d6")

    @RESUSCITATED.reacts()
    def waste(self, creature: Entity) -> None:
        self._limit(creature, self.abilities)

    @RESTORED.reacts(when=Wasted)
    def make_whole(self, creature: Entity) -> None:
        self._limit(creature, max(_full_score(creature, each) for each in ABILITY_NAMES))

    @ABILITY_SCORE.adds(actor=Wasted)
    def wasted(self, score: Score) -> int:
        return min(0, score.actor[Wasted].limit - _full_score(score.actor, score.ability))

    @REST_BEGUN.reacts(when=Wasted, unless=_NOT_RECOVERING)
    def convalesce(self, creature: Entity) -> None:
        start_timer(creature, "convalescence", self.period, needs_rest=True)

    @TIMER_DUE.entry("convalescence")
    def regain(self, alarm: Alarm) -> None:
        creature = alarm.actor
        if Wasted in creature and creature.marks.isdisjoint(_NOT_RECOVERING):
            self._limit(creature, creature[Wasted].limit + self.regained)
            if Wasted in creature:
                self.convalesce(creature)

    @CONDITION_ENDED.reacts(when=COMA.name, unless_actor=GONE, after="modern.resuscitation")
    def wake_spent(self, change: ConditionChange) -> None:
        fight, creature = change.fight, change.actor
        if Wasted in creature and Resting in creature:
            self.convalesce(creature)
        toughness = ABILITY_MODIFIER.apply(fight, _full_score(creature, "con"))
        spent = roll_amount(creature, self.exhausted_days, "exhaustion")
        tired = roll_amount(creature, self.fatigued_days, "fatigue", constitution=-toughness)
        impose(creature, EXHAUSTED, spent * DAY, anchor=fight.scene)
        # Fatigue adds nothing to exhaustion, so it may run from now as well.
        impose(creature, FATIGUED, (spent + max(0, tired)) * DAY, anchor=fight.scene)

    def _limit(self, creature: Entity, limit: int) -> None:
        fight = creature.fight
        if any(_full_score(creature, each) > limit for each in ABILITY_NAMES):
            creature.set(Wasted(limit))
            fight.emit(AbilitiesLimited(limit, target=creature.name))
        else:
            creature.remove(Wasted)
            fight.emit(AbilitiesRestored(target=creature.name))
        fight.send(Reweigh(creature))
