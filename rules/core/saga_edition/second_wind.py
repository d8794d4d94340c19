"""A hero catches their breath."""

from vambrace.rules.core.saga_edition.heroes import heroic_level
from vambrace.rules.kit.actions import COMMAND, Action, Cost, Usage, declares, spend
from vambrace.rules.kit.basics import Component, Entity, Event, Reason, Rule
from vambrace.rules.kit.creatures import HitPoints, ability_score
from vambrace.rules.kit.healing import heal
from vambrace.rules.kit.measures import DAY, Count, Seconds


class TakeSecondWind(Action, frozen=True, tag="second-wind"):
    """Draw on your reserves, once a day."""


class SecondWindTaken(Event, tag="second-wind-taken"):
    told = "{actor} catches a second wind."


class LastSecondWind(Component, frozen=True, tag="last-second-wind"):
    time: int


class SecondWind(Rule, frozen=True):
    """Once a day, a hero at half hit points or less may take a swift action to heal.

    It heals a quarter of the maximum, or the Constitution score if that is more.
    """

    id = "core.second-wind"
    reads = ("sheet.heroic_level",)
    ruling = "A day is 24 hours from the last use. A hero has at least one heroic level."

    cost: Cost = "swift"
    at_percent: Count = 50
    heals_percent: Count = 25
    interval: Seconds = DAY

    @COMMAND.handles(TakeSecondWind)
    @declares(Usage(for_actor=lambda rule, actor: [] if rule._hindrance(actor) else [Usage()]))
    def second_wind(self, actor: Entity, command: TakeSecondWind) -> None:
        fight = actor.fight
        if hindrance := self._hindrance(actor):
            fight.reject(*hindrance)
        spend(actor, self.cost)
        actor.set(LastSecondWind(fight.now))
        fight.emit(SecondWindTaken(actor=actor.name))
        share = actor[HitPoints].maximum * self.heals_percent // 100
        heal(actor, max(share, ability_score(actor, "con")), "to-hit-points")

    def _hindrance(self, creature: Entity) -> tuple[str, Reason] | None:
        pool, last = creature[HitPoints], creature.get(LastSecondWind)
        if pool.current * 100 > pool.maximum * self.at_percent:
            return "no-change", Reason(
                "{actor} is not hurt enough for a second wind", actor=creature
            )
        if not heroic_level(creature):
            return "not-heroic", Reason("{actor} has no heroic level", actor=creature)
        if last and creature.fight.now < last.time + self.interval:
            return "too-soon", Reason("{actor} has had a second wind already", actor=creature)
        return None
