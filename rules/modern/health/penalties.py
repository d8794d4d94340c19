"""The two penalty tables, and the drugs that mask one of them."""

from collections.abc import Iterator

from vambrace.rules.core.medicine.public import DOSE_GIVEN, Dose
from vambrace.rules.core.wounds.public import Health
from vambrace.rules.kit.actions import ACTION_ALLOWED, Attempt
from vambrace.rules.kit.attacks import ATTACK_ALLOWED, ATTACK_BONUS, Strike
from vambrace.rules.kit.basics import Entity, Objection, Reason, Rule, any_of
from vambrace.rules.kit.checks import CHECK_BONUS, Trial
from vambrace.rules.kit.conditions import (
    CONDITION_ENDED,
    CONDITION_GAINED,
    CRAWLS,
    FALLS,
    GONE,
    NO_REACTIONS,
    NO_RUN,
    POOLS_CHANGED,
    WALK_ONLY,
    Condition,
    ConditionChange,
    declare_condition,
    impose,
    set_conditions,
)
from vambrace.rules.kit.creatures import HitPoints, ItemFields
from vambrace.rules.kit.measures import Count, Seconds
from vambrace.rules.kit.movement import SPEED, Move

PAIN_MASKED = declare_condition(
    "pain-masked", "Ignores the penalties for lost hit points.", ailment=False
)

_AT_A_WALK = (NO_RUN, WALK_ONLY)
_ON_THE_GROUND = (*_AT_A_WALK, FALLS, CRAWLS, NO_REACTIONS)
_ROLLS = any_of("initiative", "save", "skill")
_HEALTH_ROWS = (
    declare_condition("winded", "At half its health: a small penalty on its rolls."),
    declare_condition(
        "battered",
        "At a quarter of its health: a penalty on its rolls, and it can only walk.",
        _AT_A_WALK,
    ),
    declare_condition(
        "reeling",
        "At a tenth of its health: a large penalty, and it walks at half speed.",
        _AT_A_WALK,
    ),
    declare_condition("collapsed", "At 1 health: it falls, and can only crawl.", _ON_THE_GROUND),
)
_WOUND_ROWS = (
    declare_condition("wounded", "At half its hit points: a small penalty on its rolls."),
    declare_condition(
        "badly-wounded",
        "At a quarter of its hit points: a penalty on its rolls, and it can only walk.",
        _AT_A_WALK,
    ),
    declare_condition(
        "gravely-wounded",
        "At a tenth of its hit points: a large penalty, and it walks at half speed.",
        _AT_A_WALK,
    ),
    declare_condition(
        "at-deaths-door",
        "At 1 hit point: it falls, and can only crawl.",
        _ON_THE_GROUND,
        told="at death's door",
    ),
)
_LOW_HEALTH = any_of(*(row.name for row in _HEALTH_ROWS))
_WOUNDED = any_of(*(row.name for row in _WOUND_ROWS))


def _takes_effort(about: Attempt | Strike) -> bool:
    return isinstance(about, Strike) or about.command.needs_ability


class PenaltyTable(Rule, frozen=True):
    """Each row that a pool has reached is a condition."""

    percents: tuple[Count, Count, Count] = (50, 25, 10)
    penalties: tuple[int, int, int] = (-1, -2, -4)
    cumulative: bool = True
    """If not, only the worst row's penalty counts."""
    speed_percent: Count = 50
    """What the third row leaves of a walk."""
    helpless_at: int = 1

    def reached(self, pool: Health | HitPoints, rows: tuple[Condition, ...]) -> Iterator[Condition]:
        if pool.current >= pool.maximum:
            return
        for percent, row in zip(self.percents, rows, strict=False):
            if 100 * pool.current <= percent * pool.maximum:
                yield row
        if pool.current <= self.helpless_at:
            yield rows[-1]

    def penalty(self, creature: Entity, rows: tuple[Condition, ...]) -> int:
        pairs = zip(self.penalties, rows, strict=False)
        due = [penalty for penalty, row in pairs if row.name in creature.marks]
        return sum(due if self.cumulative else due[-1:])


class HealthPenalties(PenaltyTable, frozen=True):
    """At half, a quarter and a tenth of its health a creature takes -1, -2 and -4 on attacks,
    initiative, saves and skills.

    From a quarter it can only walk, and from a tenth at half speed. At 1 health it falls, and
    can do nothing but crawl.
    """

    id = "modern.health-penalties"
    needs = ("modern.health-pool",)
    ruling = "The rows add up, to -1, -3 and -7. A pool that is full brings no penalty."

    @POOLS_CHANGED.reacts(when=Health, stage="waking", after="modern.health-collapse")
    def judge(self, creature: Entity) -> None:
        living = GONE not in creature.marks
        set_conditions(creature, self.reached(creature[Health], _HEALTH_ROWS) if living else ())

    @ATTACK_BONUS.adds(actor=_LOW_HEALTH)
    @CHECK_BONUS.adds(when=_ROLLS, actor=_LOW_HEALTH)
    def low_health(self, trial: Trial) -> int:
        return self.penalty(trial.actor, _HEALTH_ROWS)

    @SPEED.adjusts(when="reeling", stage="scale")
    def reeling(self, creature: Entity, speed: int) -> int:
        return speed * self.speed_percent // 100

    @ACTION_ALLOWED.forbids(unless=Move, actor="collapsed")
    @ATTACK_ALLOWED.forbids(actor="collapsed")
    def only_crawl(self, about: Attempt | Strike) -> Objection:
        reason = Reason(
            "{actor} has so little health left that it can only crawl", actor=about.actor
        )
        return reason if _takes_effort(about) else None


class WoundPenalties(PenaltyTable, frozen=True):
    """At half, a quarter and a tenth of its hit points a creature takes -1, -2 and -4 on attacks,
    initiative, saves and skills.

    From a quarter it can only walk, and from a tenth at half speed. At 1 hit point it falls, and
    can do nothing but crawl.
    """

    id = "modern.wound-penalties"
    ruling = (
        "The rows add up, to -1, -3 and -7, and are added to those for health. Where both tables "
        "halve speed, it is halved twice."
    )

    @POOLS_CHANGED.reacts(stage="waking", after="modern.health-penalties")
    def judge(self, creature: Entity) -> None:
        felt = creature.marks.isdisjoint((GONE, PAIN_MASKED.name))
        set_conditions(creature, self.reached(creature[HitPoints], _WOUND_ROWS) if felt else ())

    @CONDITION_GAINED.reacts(when=PAIN_MASKED.name)
    @CONDITION_ENDED.reacts(when=PAIN_MASKED.name)
    def feel_anew(self, change: ConditionChange) -> None:
        self.judge(change.actor)

    @ATTACK_BONUS.adds(actor=_WOUNDED)
    @CHECK_BONUS.adds(when=_ROLLS, actor=_WOUNDED)
    def wounds(self, trial: Trial) -> int:
        return self.penalty(trial.actor, _WOUND_ROWS)

    @SPEED.adjusts(when="gravely-wounded", stage="scale")
    def gravely_wounded(self, creature: Entity, speed: int) -> int:
        return speed * self.speed_percent // 100

    @ACTION_ALLOWED.forbids(unless=Move, actor="at-deaths-door")
    @ATTACK_ALLOWED.forbids(actor="at-deaths-door")
    def only_crawl(self, about: Attempt | Strike) -> Objection:
        reason = Reason("{actor} is so badly wounded that it can only crawl", actor=about.actor)
        return reason if _takes_effort(about) else None


class Painkiller(ItemFields, frozen=True, tag="painkiller"):
    masks_pain: Seconds
    """How long a dose masks the penalties for lost hit points."""


class Painkillers(Rule, frozen=True):
    """A painkiller lets a creature ignore the penalties for lost hit points while it lasts."""

    id = "modern.painkillers"
    needs = ("core.drugs",)
    ruling = (
        "It masks the whole table of modern.wound-penalties and nothing else, and the hit points "
        "stay lost. Doses do not add up: the later end counts."
    )

    @DOSE_GIVEN.reacts(when=Painkiller, after=("core.drugs", "modern.arm-injury"))
    def numb(self, dose: Dose) -> None:
        impose(dose.target, PAIN_MASKED, dose.item[Painkiller].masks_pain)
