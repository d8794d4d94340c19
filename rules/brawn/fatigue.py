"""Hard fighting tires."""

from collections.abc import Iterator, Mapping

from vambrace.rules.core.movement.public import CHARGE_ENDED
from vambrace.rules.kit.advice import DIALS, VALUE_SET, Dial, pool_dials
from vambrace.rules.kit.attacks import ATTACK_ENDED, Strike
from vambrace.rules.kit.basics import Component, Entity, Event, Label, Rule, any_of
from vambrace.rules.kit.conditions import FATIGUED, impose, lift, set_conditions
from vambrace.rules.kit.creatures import SHEET, ability_score
from vambrace.rules.kit.healing import REST_BEGUN, Healed
from vambrace.rules.kit.measures import MINUTE, Count, Seconds
from vambrace.rules.kit.movement import MOVE_ENDED, Journey
from vambrace.rules.kit.turns import TIMER_DUE, Alarm, start_timer


class FatiguePool(Component, frozen=True, tag="fatigue-pool"):
    current: int
    maximum: int

    labels = (Label("fatigue_points", "Fatigue points", "max_fatigue_points", gauge=True),)

    def shown(self) -> Mapping[str, object]:
        return {"fatigue_points": self.current, "max_fatigue_points": self.maximum}


class Exerted(Event, tag="exerted"):
    effort: str
    left: int
    told = "{actor}'s {effort:words} leaves {left#fatigue point}."
    public = None


class FatiguePoints(Rule, frozen=True):
    """A charge, run, power attack or full attack each cost 1 of a pool equal to Constitution.

    At 0 the creature is fatigued. Ten minutes' rest refills the pool.
    """

    id = "brawn.fatigue"
    needs = ("core.fatigue",)
    ruling = (
        "The book breaks off here, so this rule is our own and no preset has it. The point is paid "
        "once the run or charge is over or the attack is rolled; for a full attack, the second "
        "one. A sprint is a run. An empty pool forbids only what fatigue forbids."
    )

    cost: Count = 1
    rest: Seconds = 10 * MINUTE

    @SHEET.reacts()
    def fill(self, creature: Entity) -> None:
        points = ability_score(creature, "con")
        creature.set(FatiguePool(points, points))

    @MOVE_ENDED.reacts(when=any_of("run", "sprint"), actor=FatiguePool)
    def after_run(self, journey: Journey) -> None:
        self._tire(journey.actor, "run")

    @CHARGE_ENDED.reacts(when=FatiguePool)
    def after_charge(self, creature: Entity) -> None:
        self._tire(creature, "charge")

    @ATTACK_ENDED.reacts(when=any_of("power-attack", "iterative"), actor=FatiguePool)
    def after_attack(self, strike: Strike) -> None:
        if "power-attack" in strike.traits:
            self._tire(strike.actor, "power-attack")
        if "iterative" in strike.traits and strike.number == 1:
            self._tire(strike.actor, "full-attack")

    @REST_BEGUN.reacts(when=FatiguePool)
    def sit_down(self, creature: Entity) -> None:
        start_timer(creature, "fatigue-rest", self.rest, needs_rest=True)

    @TIMER_DUE.entry("fatigue-rest")
    def refill(self, alarm: Alarm) -> None:
        creature, pool = alarm.actor, alarm.actor[FatiguePool]
        if spent := pool.maximum - pool.current:
            creature.change(FatiguePool, current=pool.maximum)
            alarm.fight.emit(Healed("fatigue-points", spent, pool.maximum, target=creature.name))
        lift(creature, FATIGUED, self.id)

    @DIALS.offers(when=FatiguePool)
    def dials(self, creature: Entity) -> Iterator[Dial]:
        return pool_dials(creature, creature[FatiguePool], "fatigue_points", 0)

    @VALUE_SET.reacts(when=FatiguePool)
    def judge(self, creature: Entity) -> None:
        set_conditions(creature, () if creature[FatiguePool].current else (FATIGUED,))

    def _tire(self, creature: Entity, effort: str) -> None:
        left = max(0, creature[FatiguePool].current - self.cost)
        creature.change(FatiguePool, current=left)
        creature.fight.emit(Exerted(effort, left, actor=creature.name))
        if not left:
            impose(creature, FATIGUED)
