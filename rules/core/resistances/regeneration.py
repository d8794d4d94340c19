"""Wounds that close by themselves: regeneration and fast healing."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated

from msgspec import Meta

from vambrace.rules.core.resistances.bypasses import Rating, ways_past
from vambrace.rules.core.resistances.damage_reduction import qualities_of
from vambrace.rules.core.resistances.energy import RESISTANT
from vambrace.rules.core.wounds.health import Health
from vambrace.rules.core.wounds.nonlethal import NONLETHAL_TAKEN
from vambrace.rules.core.wounds.nonlethal_total import (
    Bruises,
    NonlethalTotal,
    judge_nonlethal,
    nonlethal_of,
    shift_nonlethal,
    stamina_of,
)
from vambrace.rules.kit.basics import Component, Entity, Label, Modifier, Rule, Veto
from vambrace.rules.kit.conditions import (
    COMING_ROUND,
    CONDITION_GAINED,
    GONE,
    POOLS_CHANGED,
    UNCONSCIOUS,
    ConditionChange,
)
from vambrace.rules.kit.creatures import SHEET_IGNORED, HitPoints, SheetFields
from vambrace.rules.kit.damage import DAMAGE_ARRIVING, DamageAdjusted, Harm
from vambrace.rules.kit.healing import HIT_POINTS_REGAINED, Regained, heal
from vambrace.rules.kit.measures import MINUTE, ROUND, Count
from vambrace.rules.kit.turns import TIMER_DUE, TURN_STARTING, Alarm, start_timer, timer_of

_USUALLY_OVERCOME_BY = "fire or acid"
_AT_ZERO = ("core.dying", "core.zero-hit-points")
"""The rules that keep a creature down for want of hit points."""


class Mending(Rule, frozen=True):
    """The base of a rule that heals as each turn starts. A timer, named for the rule, keeps the
    pace while time is passed with no turns.
    """

    def is_hurt(self, creature: Entity) -> bool:
        raise NotImplementedError

    def mend(self, creature: Entity) -> None:
        raise NotImplementedError

    def watch(self, creature: Entity) -> None:
        if self._needs_it(creature) and not timer_of(creature, self.id):
            start_timer(creature, self.id, ROUND, anchor=creature)

    def mend_once(self, creature: Entity) -> None:
        """A timer's `amount` says that it was started by a mending."""
        timer = timer_of(creature, self.id)
        just_mended = timer and timer.amount and timer.due == creature.fight.now + ROUND
        if self._needs_it(creature) and not just_mended:
            start_timer(creature, self.id, ROUND, anchor=creature, amount=1)
            self.mend(creature)

    def time_to_mend(self, creature: Entity, points: int, rate: int) -> int:
        """The game time by which it will have regained that much."""
        return creature.fight.now + -(-points // rate) * ROUND

    def _needs_it(self, creature: Entity) -> bool:
        return GONE not in creature.marks and self.is_hurt(creature)


class InnateRegeneration(SheetFields, frozen=True, tag="innate-regeneration"):
    regeneration: Count
    """The points that it heals each round."""

    labels = (Label("regeneration", "Regeneration"),)
    shows_when_struck = True

    def marks(self) -> Iterable[str]:
        return (RESISTANT,)

    def shown(self) -> Mapping[str, object]:
        return {"regeneration": self.regeneration}


def _read(written: object) -> str:
    ways = " or ".join(map(str, written)) if isinstance(written, list | tuple) else str(written)
    return Rating(0, ways_past(ways or "-")).past


class OvercomeBy(SheetFields, frozen=True, tag="overcome-by"):
    overcome_by: Annotated[str, Meta(extra={"read": _read})]
    """What deals lethal damage in spite of regeneration, such as "fire or acid", or "-"."""

    labels = (Label("overcome_by", "Regeneration overcome by"),)
    shows_when_struck = True

    def shown(self) -> Mapping[str, object]:
        return {"overcome_by": self.overcome_by}


class KnockedOut(Component, frozen=True, tag="knocked-out-at"):
    """When one that regenerates last fell unconscious."""

    time: int


REGENERATION_ALLOWED = Veto[Entity](
    "regeneration-allowed", "Says why a sheet's `regeneration` is another rule's to play."
)


def _rate(creature: Entity) -> int:
    return (
        0 if REGENERATION_ALLOWED.objection(creature) else creature[InnateRegeneration].regeneration
    )


class Regeneration(Mending, frozen=True):
    """To one with `regeneration`, damage is nonlethal unless the sheet's `overcome_by` names it:
    fire or acid, if it names nothing.

    That much of the total heals as each of its turns starts. It is staggered when the total
    equals its hit points and unconscious beyond, and then a coup de grace of the right kind kills.
    """

    id = "core.regeneration"
    ruling = (
        "Where there is health, the total is set against that. Such damage hurts no limb and "
        "moves no track. One that will wake within a minute of falling is still in the fight."
    )

    def is_hurt(self, creature: Entity) -> bool:
        return bool(nonlethal_of(creature) and _rate(creature))

    def mend(self, creature: Entity) -> None:
        shift_nonlethal(creature, -_rate(creature))

    @DAMAGE_ARRIVING.reacts(
        target=InnateRegeneration, unless_target=GONE, before=("core.nonlethal", "modern.nonlethal")
    )
    def close_the_wound(self, harm: Harm) -> None:
        amount, target = harm.amount, harm.target
        past = target[OvercomeBy].overcome_by if OvercomeBy in target else _USUALLY_OVERCOME_BY
        overcome = Rating(0, ways_past(past)).yields_to(qualities_of(harm))
        if amount > 0 and _rate(target) and (not overcome or "nonlethal" in harm.traits):
            harm.amount = 0
            harm.nonlethal += amount
            spared = [Modifier(self.id, "regeneration", -amount)]
            harm.fight.emit(DamageAdjusted(amount, 0, spared, target=target.name))
            shift_nonlethal(target, amount)

    @SHEET_IGNORED.offers(when=OvercomeBy, unless=InnateRegeneration)
    def nothing_to_overcome(self, creature: Entity) -> Iterator[tuple[str, str]]:
        yield "overcome_by", "it does nothing without `regeneration`"

    @POOLS_CHANGED.reacts(when=(InnateRegeneration, Bruises), stage="waking")
    def judge(self, creature: Entity) -> None:
        if not NONLETHAL_TAKEN.has_owner(creature.fight):
            judge_nonlethal(creature)
        self.watch(creature)

    @HIT_POINTS_REGAINED.reacts(actor=(InnateRegeneration, Bruises))
    def cure(self, regained: Regained) -> None:
        if not NONLETHAL_TAKEN.has_owner(regained.fight):
            shift_nonlethal(regained.actor, -regained.amount)

    @TURN_STARTING.reacts(when=(InnateRegeneration, Bruises))
    def regenerate(self, creature: Entity) -> None:
        self.mend_once(creature)

    @TIMER_DUE.entry(id)
    def keep_pace(self, alarm: Alarm) -> None:
        if InnateRegeneration in alarm.actor:
            self.mend_once(alarm.actor)

    @CONDITION_GAINED.reacts(when=UNCONSCIOUS.name, actor=InnateRegeneration)
    def fall(self, change: ConditionChange) -> None:
        change.actor.set(KnockedOut(change.fight.now))

    @COMING_ROUND.offers(when=(InnateRegeneration, Bruises))
    def come_round(self, creature: Entity) -> Iterator[tuple[str, int]]:
        stamina = stamina_of(creature)
        if _rate(creature) and stamina >= 0:
            time = self.time_to_mend(creature, nonlethal_of(creature) - stamina, _rate(creature))
            # One that is beaten down as fast as it mends is always about to wake, and has lost.
            if KnockedOut not in creature or time <= creature[KnockedOut].time + MINUTE:
                yield from ((source, time) for source in (self.id, NonlethalTotal.id))


class FastHealer(SheetFields, frozen=True, tag="fast-healer"):
    fast_heal: Count
    """The hit points, or the health, that it regains each round."""

    labels = (Label("fast_heal", "Fast healing"),)

    def shown(self) -> Mapping[str, object]:
        return {"fast_heal": self.fast_heal}


class FastHealing(Mending, frozen=True):
    """As each of its turns starts, a creature heals its sheet's `fast_heal`: nonlethal damage
    first, and then hit points.
    """

    id = "core.fast-healing"
    ruling = "It works on the dying. For one who has health, `modern.fast-heal` takes its place."

    def is_hurt(self, creature: Entity) -> bool:
        pool = creature[HitPoints]
        wounded = pool.current < pool.maximum or nonlethal_of(creature)
        return bool(wounded and creature[FastHealer].fast_heal)

    def mend(self, creature: Entity) -> None:
        rate = creature[FastHealer].fast_heal
        if eased := min(rate, nonlethal_of(creature)):
            shift_nonlethal(creature, -eased)
        heal(creature, rate - eased, "to-hit-points")

    @POOLS_CHANGED.reacts(when=FastHealer, unless=Health, stage="waking")
    def begin(self, creature: Entity) -> None:
        self.watch(creature)

    @TURN_STARTING.reacts(when=FastHealer, unless=Health, after="core.regeneration")
    def heal_fast(self, creature: Entity) -> None:
        self.mend_once(creature)

    @TIMER_DUE.entry(id)
    def keep_pace(self, alarm: Alarm) -> None:
        if FastHealer in alarm.actor:
            self.mend_once(alarm.actor)

    @COMING_ROUND.offers(when=FastHealer, unless=Health)
    def come_round(self, creature: Entity) -> Iterator[tuple[str, int]]:
        if rate := creature[FastHealer].fast_heal:
            short = nonlethal_of(creature) + 1 - creature[HitPoints].current
            time = self.time_to_mend(creature, short, rate)
            sources = _AT_ZERO if InnateRegeneration in creature else (*_AT_ZERO, NonlethalTotal.id)
            yield from ((source, time) for source in sources)
