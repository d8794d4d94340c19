"""What the base conditions do to rolls and speed."""

from collections.abc import Iterator
from typing import Literal

from vambrace.rules.core.defense.dodging import DODGE_ALLOWED
from vambrace.rules.kit.actions import COMMAND, Action, Cost, Usage, declares, spend
from vambrace.rules.kit.advice import TACTICS
from vambrace.rules.kit.attacks import ATTACK_ALLOWED, ATTACK_BONUS, ATTACK_PLANNED, DEFENSE, Strike
from vambrace.rules.kit.basics import Entity, Objection, Reason, Rule, any_of
from vambrace.rules.kit.checks import CHECK_BONUS, Check, Trial
from vambrace.rules.kit.conditions import (
    BLINDED,
    BY_HAND,
    CONDITION_GAINED,
    CRAWLS,
    EXHAUSTED,
    FALLS,
    FATIGUED,
    HELPLESS,
    PRONE,
    SHAKEN,
    STUNNED,
    ConditionChange,
    conditions_of,
    impose,
    lift,
)
from vambrace.rules.kit.creatures import ABILITY_NAMES, ABILITY_SCORE, Score
from vambrace.rules.kit.gear import Weapon
from vambrace.rules.kit.healing import REST_BEGUN, Resting
from vambrace.rules.kit.measures import HOUR, SQUARE, Count, Feet, Name, Seconds
from vambrace.rules.kit.movement import SPEED, provoke
from vambrace.rules.kit.turns import TIMER_DUE, Alarm, start_timer

_BODILY = any_of("str", "dex")
AFRAID = "afraid"
"""Implied by a fear that includes being shaken."""
_SHAKEN = any_of(SHAKEN.name, AFRAID)
_ABILITY_CHECK = any_of(*ABILITY_NAMES.values())


class StandUp(Action, frozen=True, tag="stand-up"):
    """Rise from the ground."""


class DropProne(Action, frozen=True, tag="drop-prone"):
    """Lie down."""


class Prone(Rule, frozen=True):
    """The prone strike at -4, are easier to hit in melee and harder at range, and crawl 5 ft.

    Lying down is free. Standing up is a move action and provokes.
    """

    id = "core.prone"

    attack: int = -4
    against_melee: int = -4
    against_ranged: int = 4
    crawl: Feet = 5
    drop_cost: Cost = "free"
    ranged_attack: int = 0
    ranged_skills: tuple[Name, ...] | None = None
    """If given, only the ranged weapons of these skills can be used."""
    point_blank: bool = True
    """Whether `against_ranged` counts against a shot from the next square."""
    when_helpless: tuple[Literal["melee", "ranged"], ...] = ("melee", "ranged")
    """The attacks against which lying down still counts for the helpless."""

    @ATTACK_BONUS.adds(when="melee", actor=PRONE.name)
    def on_the_ground(self, strike: Strike) -> int:
        return self.attack

    @ATTACK_BONUS.adds(when="ranged", actor=PRONE.name)
    def lying_down(self, strike: Strike) -> int:
        return self.ranged_attack

    @ATTACK_ALLOWED.forbids(when="ranged", unless="natural", actor=PRONE.name)
    def no_room_to_draw(self, strike: Strike) -> Objection:
        if self.ranged_skills is None or strike.weapon[Weapon].skill in self.ranged_skills:
            return None
        return Reason("{weapon} cannot be used at range while prone", weapon=strike.weapon)

    @DEFENSE.adds(when="attack", target=PRONE.name, stage="bonus")
    def prone(self, strike: Strike) -> int:
        if HELPLESS in strike.target.marks and strike.traits.isdisjoint(self.when_helpless):
            return 0
        if "melee" in strike.traits:
            return self.against_melee
        return self.against_ranged if self.point_blank or strike.distance > SQUARE else 0

    @SPEED.adjusts(when=CRAWLS, stage="limit")
    def crawling(self, creature: Entity, speed: int) -> int:
        return min(speed, self.crawl)

    @COMMAND.handles(DropProne)
    @declares(Usage())
    def drop_prone(self, actor: Entity, command: DropProne) -> None:
        if PRONE.name in actor.marks:
            actor.fight.reject("no-change", "{actor} is prone already", actor=actor)
        spend(actor, self.drop_cost, feet=0)
        impose(actor, PRONE)

    @COMMAND.handles(StandUp)
    @declares(Usage(actor=PRONE.name))
    def stand_up(self, actor: Entity, command: StandUp) -> None:
        if PRONE.name not in actor.marks:
            actor.fight.reject("no-change", "{actor} is not prone", actor=actor)
        if FALLS in actor.marks:
            actor.fight.reject("cannot-stand", "{actor} cannot stand", actor=actor)
        spend(actor, "move")
        if provoke(actor, "standing") and FALLS not in actor.marks:
            lift(actor, PRONE)

    @TACTICS.offers(when=PRONE.name, unless=FALLS, stage="prepare")
    def get_up(self, creature: Entity) -> Iterator[Action]:
        yield StandUp(creature.name)


class Shaken(Rule, frozen=True):
    """The shaken take -2 on attacks, grapple checks, saves, and skill and ability checks."""

    id = "core.shaken"

    penalty: int = -2
    ability_checks: bool = True
    initiative: bool = False
    """Initiative counts as an ability check, as in d20 3.5."""

    @ATTACK_BONUS.adds(actor=_SHAKEN)
    @CHECK_BONUS.adds(when=any_of("save", "skill", "grapple", "initiative"), actor=_SHAKEN)
    def shaken(self, trial: Trial) -> int:
        if "initiative" in trial.traits and not self.initiative:
            return 0
        return self.penalty if self.ability_checks or not trial.traits & _ABILITY_CHECK else 0


def _stated(creature: Entity) -> set[str]:
    return {each.name for each in conditions_of(creature) if each.source == BY_HAND}


class Fatigue(Rule, frozen=True):
    """The fatigued lose 2 Strength and Dexterity; the exhausted lose 6 and half their speed.

    Neither can run or charge. An hour's rest makes the exhausted fatigued, and eight end fatigue.
    """

    id = "core.fatigue"
    ruling = "Rest lifts what the GM or the sheet imposed. What a rule imposes ends as it says."

    fatigued_shift: int = -2
    exhausted_shift: int = -6
    exhausted_rest: Seconds = HOUR
    fatigued_rest: Seconds = 8 * HOUR

    @ABILITY_SCORE.adds(when=_BODILY, actor=FATIGUED.name, unless_actor=EXHAUSTED.name)
    def fatigued(self, score: Score) -> int:
        return self.fatigued_shift

    @ABILITY_SCORE.adds(when=_BODILY, actor=EXHAUSTED.name)
    def exhaustion(self, score: Score) -> int:
        return self.exhausted_shift

    @SPEED.adjusts(when=EXHAUSTED.name, stage="scale")
    def exhausted(self, creature: Entity, speed: int) -> int:
        return speed // 2

    @REST_BEGUN.reacts(when=any_of(FATIGUED.name, EXHAUSTED.name))
    def lie_down(self, creature: Entity) -> None:
        stated = _stated(creature)
        if EXHAUSTED.name in stated:
            start_timer(creature, "rested", self.exhausted_rest, EXHAUSTED.name, needs_rest=True)
        elif FATIGUED.name in stated:
            start_timer(creature, "rested", self.fatigued_rest, FATIGUED.name, needs_rest=True)

    @CONDITION_GAINED.reacts(when=any_of(FATIGUED.name, EXHAUSTED.name), actor=Resting)
    def rest_on(self, change: ConditionChange) -> None:
        self.lie_down(change.actor)

    @TIMER_DUE.entry("rested")
    def recover(self, alarm: Alarm) -> None:
        creature, (name,) = alarm.actor, alarm.timer.detail
        was_exhausted = name == EXHAUSTED.name and name in creature.marks
        lift(creature, name, BY_HAND)
        if was_exhausted:
            # To impose it on one who has it would tire the creature again.
            if FATIGUED.name not in _stated(creature):
                impose(creature, FATIGUED, source=BY_HAND)
            self.lie_down(creature)


class Stunned(Rule, frozen=True):
    """The stunned drop what they hold, cannot act or dodge, and have -2 defense."""

    id = "core.stunned"

    defense: int = -2

    @DEFENSE.adds(target=STUNNED.name, stage="bonus")
    def stunned(self, strike: Strike) -> int:
        return self.defense


class Blinded(Rule, frozen=True):
    """To the blinded every foe is totally concealed. Their Dexterity counts as 3.

    They take -4 on skills of Strength and Dexterity.
    """

    id = "core.blinded"

    dexterity: Count = 3
    limits_dexterity: bool = True
    skill_penalty: int = -4
    perception: int = 0
    defense: int = 0
    dodges: bool = True
    """Whether Dexterity and dodge bonuses still add to defense."""
    speed_percent: Count = 100

    @ATTACK_PLANNED.reacts(actor=BLINDED.name)
    def strike_blind(self, strike: Strike) -> None:
        strike.concealment = "total"
        strike.add_traits("concealed")

    @ABILITY_SCORE.adjusts(when="dex", actor=BLINDED.name, stage="limit")
    def groping(self, score: Score, value: int) -> int:
        return min(value, self.dexterity) if self.limits_dexterity else value

    @CHECK_BONUS.adds(
        when=any_of("str-based", "dex-based"), unless=_ABILITY_CHECK, actor=BLINDED.name
    )
    def blinded(self, check: Check) -> int:
        return self.skill_penalty

    @CHECK_BONUS.adds(when="perception", actor=BLINDED.name)
    def unseeing(self, check: Check) -> int:
        return self.perception

    @DEFENSE.adds(target=BLINDED.name, stage="bonus")
    def blind(self, strike: Strike) -> int:
        return self.defense

    @DODGE_ALLOWED.forbids(target=BLINDED.name)
    def sees_nothing_coming(self, strike: Strike) -> str | None:
        return None if self.dodges else "blinded"

    @SPEED.adjusts(when=BLINDED.name, stage="scale")
    def feeling_the_way(self, creature: Entity, speed: int) -> int:
        percent = self.speed_percent
        return (
            speed
            * ((100 + percent) // 2 if "feat:blind-fight" in creature.marks else percent)
            // 100
        )
