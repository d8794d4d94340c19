"""Foci for staying alive."""

from vambrace.rules.core.stars_edition.class_hit_points import HIT_POINTS_PER_LEVEL
from vambrace.rules.core.stars_edition.foci.focus import first_level, second_level
from vambrace.rules.core.stars_edition.powered_armor import ADVANCED
from vambrace.rules.core.turns.surprise import Surprised
from vambrace.rules.core.wounds.dying import stabilize
from vambrace.rules.kit.attacks import ATTACK_ALLOWED, DEFENSE, Strike
from vambrace.rules.kit.basics import (
    Bonus,
    Component,
    Entity,
    Event,
    Objection,
    Reason,
    Rule,
    any_of,
)
from vambrace.rules.kit.checks import BEFORE_ROLL, CHECK_BONUS, Check, Dice, Trial
from vambrace.rules.kit.conditions import DYING, WOUNDED
from vambrace.rules.kit.creatures import SHEET, Creature, HitPoints
from vambrace.rules.kit.damage import DAMAGE_ARRIVING, DAMAGE_TAKEN, Harm
from vambrace.rules.kit.measures import DAY, Seconds


class Alert(Rule, frozen=True):
    """`alert` is never surprised or executed, and takes the better of two initiative rolls.

    With `alert-2` it goes first.
    """

    id = "core.alert"
    needs = ("core.execution-attack",)
    ruling = "To go first is +100 on the roll, so the dice rank two who do."

    dice: Dice = Dice("2d8kh1")
    head_start: int = 100

    @SHEET.reacts(when=first_level("alert"))
    def keep_watch(self, creature: Entity) -> None:
        creature.remove(Surprised)

    @ATTACK_ALLOWED.forbids(when="execution", target=first_level("alert"))
    def too_wary(self, strike: Strike) -> Objection:
        return Reason("{target} is too alert for an execution attack", target=strike.target)

    @BEFORE_ROLL.reacts(when="initiative", actor=first_level("alert"))
    def roll_twice(self, check: Trial) -> None:
        check.dice = self.dice
        check.add(0, "alert")

    @CHECK_BONUS.adds(when="initiative", actor=second_level("alert"))
    def always_first(self, check: Check) -> int:
        return self.head_start


class CheatedDeath(Component, frozen=True, tag="cheated-death"):
    """When a creature last stayed up on 1 hit point."""

    at: int


class StayedUp(Event, tag="stayed-up"):
    told = "{target} refuses to fall."


class DieHard(Rule, frozen=True):
    """`die-hard` has 2 more hit points a level, and is stable at once when mortally wounded.

    With `die-hard-2`, once a day, damage that would fell it leaves it 1 hit point.
    """

    id = "core.die-hard"
    needs = ("core.mortal-wounds",)
    ruling = "Neither helps against a `heavy` weapon. Stated `hit_points` already hold the bonus."

    per_level: int = 2
    once_in: Seconds = DAY

    @HIT_POINTS_PER_LEVEL.adds(when=first_level("die-hard"))
    def die_hard(self, creature: Entity) -> int:
        return self.per_level

    @WOUNDED.reacts(
        unless=any_of("heavy", "fatal"),
        target=first_level("die-hard"),
        stage="reaction",
        after="core.execution-attack",
    )
    def cling_on(self, harm: Harm) -> None:
        if DYING.name in harm.target.marks:
            stabilize(harm.target)

    @DAMAGE_ARRIVING.reacts(unless="heavy", target=second_level("die-hard"))
    def stay_up(self, harm: Harm) -> None:
        target, now = harm.target, harm.fight.now
        left, last = target[HitPoints].current, target.get(CheatedDeath)
        if 0 < left <= harm.amount and (last is None or now - last.at >= self.once_in):
            target.set(CheatedDeath(now))
            harm.amount = left - 1
            harm.fight.emit(StayedUp(target=target.name))


class Ironhide(Rule, frozen=True):
    """`ironhide` has an AC of 15 plus half its level, rounded up, unless its armor is better.

    With `ironhide-2` it takes nothing from bare hands or `low-tech` weapons, as in powered armor.
    """

    id = "core.ironhide"
    needs = ("core.powered-armor",)

    bonus: int = 5

    @DEFENSE.adds(target=first_level("ironhide"), unless="touch", stage="bonus")
    def hide(self, strike: Strike) -> Bonus:
        return Bonus(self.bonus + (strike.target[Creature].level + 1) // 2, "ironhide", "suit")

    @DAMAGE_TAKEN.adjusts(
        when=any_of("bare-hands", "low-tech"),
        unless=any_of("heavy", ADVANCED),
        target=second_level("ironhide"),
        stage="scale",
    )
    def ironhide(self, harm: Harm, amount: int) -> int:
        return 0
