"""Hit points restored in the field, and how they are lost again."""

from collections.abc import Iterable, Mapping

from vambrace.rules.core.medicine.public import DOSE_GIVEN, PROPER_SURGERY, Dose
from vambrace.rules.kit.advice import RESTORED
from vambrace.rules.kit.basics import Component, Entity, Event, Mechanic, Rule
from vambrace.rules.kit.checks import Dice, roll_amount, save
from vambrace.rules.kit.conditions import (
    CONDITION_GAINED,
    DEAD,
    ConditionChange,
    declare_condition,
    impose,
    lift,
)
from vambrace.rules.kit.creatures import ItemFields, ability_modifier
from vambrace.rules.kit.damage import lose_hit_points
from vambrace.rules.kit.healing import (
    HIT_POINTS_REGAINED,
    REST_BEGUN,
    TEMPORARY,
    Regained,
    Resting,
    heal,
)
from vambrace.rules.kit.measures import HOUR, Positive, Seconds
from vambrace.rules.kit.turns import TIMER_DUE, Alarm, start_long_timer, stop_timer

RELAPSING = declare_condition("relapsing", "Loses temporary hit points each hour.")

TREATMENT_OVERDUE = Mechanic[Entity, None](
    "treatment-overdue", "Temporary hit points have gone too long without care.", required=False
)


class FieldDrug(ItemFields, frozen=True, tag="field-drug"):
    restores: Dice
    """The temporary hit points of one dose."""


class Patched(Component, frozen=True, tag="patched"):
    """How many of a creature's hit points are temporary."""

    points: int

    def marks(self) -> Iterable[str]:
        return ("mending",)

    def shown(self) -> Mapping[str, object]:
        return {"temporary_hit_points": self.points}


class PatchedUp(Event, tag="patched-up"):
    points: int
    told = "{target} now owes {points#hit point} to field treatment."
    public = None


class TreatmentHeld(Event, tag="treatment-held"):
    points: int
    told = "{target} keeps {points#hit point} from field treatment for good."
    public = None


def _strike_off(creature: Entity, points: int) -> None:
    left = creature[Patched].points - points
    if left > 0:
        creature.set(Patched(left))
        return
    creature.remove(Patched)
    stop_timer(creature, "field-treatment")
    lift(creature, RELAPSING)


def _give_back(creature: Entity, points: int) -> None:
    points = min(points, creature[Patched].points)
    lose_hit_points(creature, points, creature.fight.rule)
    _strike_off(creature, points)


class FieldTreatment(Rule, frozen=True):
    """Hit points that drugs, cybernetics or field surgery restore are temporary, unless bed rest
    or medical care begins within 12 hours.
    """

    id = "modern.field-treatment"
    rolls_for = ("restoring",)
    needs = ("core.drugs",)
    ruling = (
        "First aid restores only health. The 12 hours count from the first treatment. Bed rest, a "
        "caregiver or surgery in a facility makes all the points permanent, and healing past the "
        "maximum makes as many permanent. Without modern.relapse they are all lost at once."
    )

    holds_for: Seconds = 12 * HOUR

    @DOSE_GIVEN.reacts(when=FieldDrug)
    def restore(self, dose: Dose) -> None:
        amount = roll_amount(dose.actor, dose.item[FieldDrug].restores, "restoring")
        heal(dose.target, amount, "to-hit-points", TEMPORARY)

    @HIT_POINTS_REGAINED.reacts(when=TEMPORARY)
    def patch_up(self, gain: Regained) -> None:
        creature, before = gain.actor, gain.actor.get(Patched)
        if gain.gained <= 0:
            return
        points = gain.gained + (before.points if before else 0)
        creature.set(Patched(points))
        gain.fight.emit(PatchedUp(points, target=creature.name))
        if before is None:
            start_long_timer(creature, "field-treatment", self.holds_for)
        if Resting in creature:
            self.take_to_bed(creature)

    @HIT_POINTS_REGAINED.reacts(unless=TEMPORARY, actor=Patched)
    def heal_beneath(self, gain: Regained) -> None:
        points = gain.actor[Patched].points
        spare = points if PROPER_SURGERY in gain.traits else gain.amount - gain.gained
        if spare > 0:
            self._keep(gain.actor, min(points, spare))

    @RESTORED.reacts(when=Patched)
    def make_whole(self, creature: Entity) -> None:
        self._keep(creature, creature[Patched].points)

    @REST_BEGUN.reacts(when=Patched)
    def take_to_bed(self, creature: Entity) -> None:
        if creature[Resting].bed or creature[Resting].caregiver:
            self._keep(creature, creature[Patched].points)

    @CONDITION_GAINED.reacts(when=DEAD.name, actor=Patched)
    def die(self, change: ConditionChange) -> None:
        _strike_off(change.actor, change.actor[Patched].points)

    @TIMER_DUE.entry("field-treatment")
    def wear_off(self, alarm: Alarm) -> None:
        if TREATMENT_OVERDUE.has_owner(alarm.fight):
            TREATMENT_OVERDUE.run(alarm.actor)
        else:
            _give_back(alarm.actor, alarm.actor[Patched].points)

    def _keep(self, creature: Entity, points: int) -> None:
        creature.fight.emit(TreatmentHeld(points, target=creature.name))
        _strike_off(creature, points)


class Relapse(Rule, frozen=True):
    """Once field treatment is overdue, a Fortitude save each hour holds off a relapse, in which
    1d10 less the Constitution modifier of the temporary hit points are lost each hour.
    """

    id = "modern.relapse"
    rolls_for = ("relapse",)
    needs = ("modern.field-treatment",)
    ruling = (
        "The first save comes as the 12 hours end. From the first failure on there are no more "
        "saves, and at least 1 is lost at once and each hour, until none is left or care begins."
    )

    dc: int = 15
    period: Seconds = HOUR
    loss: Dice = Dice("1d10")
    least: Positive = 1

    @TREATMENT_OVERDUE.owns()
    def worsen(self, creature: Entity) -> None:
        start_long_timer(creature, "field-treatment", self.period)
        if RELAPSING.name in creature.marks or not save(creature, "fortitude", self.dc):
            impose(creature, RELAPSING)
            toughness = ability_modifier(creature, "con")
            lost = roll_amount(creature, self.loss, "relapse", constitution=-toughness)
            _give_back(creature, max(self.least, lost))
