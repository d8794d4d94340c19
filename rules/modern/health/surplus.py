"""Health above its maximum."""

from vambrace.rules.core.wounds.public import Health
from vambrace.rules.kit.attacks import ATTACK_BONUS
from vambrace.rules.kit.basics import Component, Entity, Rule, any_of
from vambrace.rules.kit.checks import CHECK_BONUS, Trial
from vambrace.rules.kit.conditions import POOLS_CHANGED, declare_condition, lift, set_conditions
from vambrace.rules.kit.healing import Healing
from vambrace.rules.kit.measures import HOUR, Count, Feet, Positive, Seconds
from vambrace.rules.kit.movement import SPEED
from vambrace.rules.kit.turns import TIMER_DUE, Alarm, start_timer
from vambrace.rules.modern.health.pool import ORDINARY_HEALING, lose_health, restore_health

INVIGORATED = declare_condition(
    "invigorated", "Health well above its maximum adds to its rolls and speed.", ailment=False
)


class Stimulated(Component, frozen=True, tag="stimulated"):
    """On a creature whose health may be above its maximum."""


class HealthSurplus(Rule, frozen=True):
    """With health 10 or more above its maximum, a creature has +1 on attacks, initiative, saves
    and skills, and 5 ft more speed.

    The healing of an item with the trait `stimulant` can raise health that far.
    """

    id = "modern.health-surplus"
    needs = ("modern.health-pool",)
    ruling = (
        "The book sets no limits, so these are ours: health goes at most 20 above the maximum, "
        "and what is left of the surplus fades an hour after the last dose."
    )

    margin: Positive = 10
    bonus: int = 1
    speed: Feet = 5
    most: Count = 20
    lasts: Seconds = HOUR

    @ORDINARY_HEALING.reacts(when="stimulant")
    def stimulate(self, healing: Healing) -> None:
        healing.target.set(Stimulated())
        start_timer(healing.target, "stimulant", self.lasts)
        restore_health(healing, self.most)

    @TIMER_DUE.entry("stimulant")
    def wear_off(self, alarm: Alarm) -> None:
        creature = alarm.actor
        creature.remove(Stimulated)
        lift(creature, INVIGORATED)
        lose_health(creature, creature[Health].current - creature[Health].maximum, self.id)

    @POOLS_CHANGED.reacts(when=Stimulated, stage="waking")
    def judge(self, creature: Entity) -> None:
        surplus = creature[Health].current - creature[Health].maximum
        set_conditions(creature, [INVIGORATED] if surplus >= self.margin else [])

    @ATTACK_BONUS.adds(actor=INVIGORATED.name)
    @CHECK_BONUS.adds(when=any_of("initiative", "save", "skill"), actor=INVIGORATED.name)
    def invigorated(self, trial: Trial) -> int:
        return self.bonus

    @SPEED.adds(when=INVIGORATED.name, stage="shift")
    def spring_in_the_step(self, creature: Entity) -> int:
        return self.speed
