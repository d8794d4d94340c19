"""Bodies and implants that close wounds for a while."""

from vambrace.rules.core.resistances.public import (
    REGENERATION_ALLOWED,
    InnateRegeneration,
    OvercomeBy,
)
from vambrace.rules.kit.advice import VALUE_SET
from vambrace.rules.kit.basics import Component, Entity, Rule, any_of
from vambrace.rules.kit.conditions import GONE
from vambrace.rules.kit.creatures import SHEET, HitPoints, ItemFields
from vambrace.rules.kit.damage import HIT_POINTS_LOST, PoolShift
from vambrace.rules.kit.gear import ITEM
from vambrace.rules.kit.healing import TEMPORARY, heal
from vambrace.rules.kit.measures import ROUND, Count, Seconds
from vambrace.rules.kit.turns import TIMER_DUE, Alarm, start_timer, timer_of
from vambrace.rules.modern.medicine.field_treatment import RELAPSING


class ArtificialRegeneration(ItemFields, frozen=True, tag="artificial-regeneration"):
    regeneration: Count
    """Hit points a round, for whoever carries it."""


class Regenerates(Component, frozen=True, tag="regenerates"):
    """On a creature with a source of regeneration."""


def _best_rate(creature: Entity) -> int:
    implants = (item.get(ArtificialRegeneration) for item in creature.owned(ITEM).values())
    sources = (None if OvercomeBy in creature else creature.get(InnateRegeneration), *implants)
    return max((each.regeneration for each in sources if each), default=0)


class Regeneration(Rule, frozen=True):
    """Regeneration restores hit points each round, as field treatment does: for a while.

    Of several sources, natural or artificial, only the best counts.
    """

    id = "modern.regeneration"
    reads = ("sheet.regeneration",)
    needs = ("modern.field-treatment",)
    ruling = (
        "It works as the creature's turn comes, from the round after the wound. It does nothing "
        "for the dead, or during a relapse. A sheet with `overcome_by` regenerates as in the "
        "base game instead."
    )

    period: Seconds = ROUND

    @REGENERATION_ALLOWED.forbids(unless=OvercomeBy)
    def by_this_book(self, creature: Entity) -> str:
        return "it restores hit points for a while"

    @SHEET.reacts()
    def find_sources(self, creature: Entity) -> None:
        if Regenerates not in creature:
            self._take_stock(creature)

    @VALUE_SET.reacts(when=any_of(HitPoints, ArtificialRegeneration))
    def look_again(self, bearer: Entity) -> None:
        self._take_stock(bearer if HitPoints in bearer else bearer.owner)

    @HIT_POINTS_LOST.reacts(actor=Regenerates, unless_actor=any_of(RELAPSING.name, GONE))
    def stir(self, loss: PoolShift) -> None:
        self._await_round(loss.actor)

    @TIMER_DUE.entry("regeneration")
    def close_wounds(self, alarm: Alarm) -> None:
        creature, rate = alarm.actor, _best_rate(alarm.actor)
        if not rate or RELAPSING.name in creature.marks or GONE in creature.marks:
            return
        heal(creature, rate, "to-hit-points", TEMPORARY)
        self._await_round(creature)

    def _take_stock(self, creature: Entity) -> None:
        if _best_rate(creature):
            creature.set(Regenerates())
            self._await_round(creature)

    def _await_round(self, creature: Entity) -> None:
        wounded = creature[HitPoints].current < creature[HitPoints].maximum
        if wounded and not timer_of(creature, "regeneration"):
            start_timer(creature, "regeneration", self.period, anchor=creature)
