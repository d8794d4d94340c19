"""What a hit leaves in the blood: poison, disease and the draining of abilities."""

from vambrace.rules.core.resistances.damage_reduction import STOPPED
from vambrace.rules.core.resistances.immunity import shrugs_off
from vambrace.rules.features.monsters.ailments import afflict, ailments_of, bad_ailments, span_of
from vambrace.rules.features.monsters.stated import NO_BLOWS, Stated, dc_of, resists, text_of, using
from vambrace.rules.kit.advice import RESTORED
from vambrace.rules.kit.attacks import ATTACK_ENDED, Strike
from vambrace.rules.kit.basics import Entity, Rule, any_of
from vambrace.rules.kit.conditions import GONE, declare_condition, imposable, impose, lift
from vambrace.rules.kit.creatures import SHEET_ALLOWED
from vambrace.rules.kit.measures import DAY, MINUTE, Positive, Seconds
from vambrace.rules.kit.turns import TIMER_DUE, Alarm, start_timer, stop_timers, timer_of

POISON = Stated("poison")
DISEASE = Stated("disease")
DRAIN = Stated("ability-drain")
DISEASED = imposable(declare_condition("diseased", "Has caught a disease, which harms it daily."))
_NO_WOUND = any_of(*NO_BLOWS, STOPPED)


class Poison(Rule, frozen=True):
    """With `poison`, a wound calls for a Fortitude save against its `initial` effect.

    A minute later comes another against its `secondary` one, however the first went.
    """

    id = "core.poison"
    reads = (POISON.mark,)
    rolls_for = ("ability-damage", "duration")

    delay: Seconds = MINUTE

    @SHEET_ALLOWED.forbids(when=POISON.mark)
    def unreadable(self, creature: Entity) -> str | None:
        return bad_ailments(POISON.borne(creature), "initial", "secondary")

    @ATTACK_ENDED.reacts(unless=_NO_WOUND, actor=POISON.mark, before="core.improved-grab")
    def envenom(self, strike: Strike) -> None:
        victim = strike.target
        if not (poison := POISON.on_hit(strike)) or shrugs_off(victim, ["poison"]):
            return
        dc, secondary = dc_of(poison), text_of(poison, "secondary")
        with using(poison, victim):
            if not resists(victim, "fortitude", dc, "poison"):
                afflict(victim, text_of(poison, "initial"))
        if ailments_of(secondary) and GONE not in victim.marks:
            dose = 1
            while timer_of(victim, "poison", secondary, str(dose)):
                dose += 1
            start_timer(victim, "poison", self.delay, secondary, str(dose), amount=dc)

    @RESTORED.reacts()
    def purge(self, creature: Entity) -> None:
        stop_timers(creature, "poison")

    @TIMER_DUE.entry("poison")
    def spread(self, alarm: Alarm) -> None:
        victim, dc = alarm.actor, alarm.timer.amount
        if GONE in victim.marks or shrugs_off(victim, ["poison"]):
            return
        if not resists(victim, "fortitude", dc, "poison"):
            afflict(victim, alarm.timer.detail[0])


class Disease(Rule, frozen=True):
    """With `disease`, one who is wounded and fails a Fortitude save is diseased.

    It suffers the `damage` when the `incubation` is over, and then on each day that it fails the
    save again. Two successes in a row cure it.
    """

    id = "core.disease"
    reads = (DISEASE.mark,)
    rolls_for = ("ability-damage", "duration")
    ruling = "A creature has one disease at a time."

    saves_to_cure: Positive = 2

    @SHEET_ALLOWED.forbids(when=DISEASE.mark)
    def unreadable(self, creature: Entity) -> str | None:
        return bad_ailments(DISEASE.borne(creature), "damage", "incubation")

    @ATTACK_ENDED.reacts(
        unless=_NO_WOUND, actor=DISEASE.mark, unless_target=DISEASED.name, after="core.poison"
    )
    def infect(self, strike: Strike) -> None:
        victim = strike.target
        if not (disease := DISEASE.on_hit(strike)) or shrugs_off(victim, ["disease"]):
            return
        with using(disease, victim):
            if not resists(victim, "fortitude", dc := dc_of(disease), "disease"):
                impose(victim, DISEASED)
                wait = span_of(text_of(disease, "incubation")).roll(victim)
                _await(victim, wait, text_of(disease, "damage"), dc, None)

    @TIMER_DUE.entry("disease")
    def fester(self, alarm: Alarm) -> None:
        victim, dc, (damage, run) = alarm.actor, alarm.timer.amount, alarm.timer.detail
        if GONE in victim.marks or DISEASED.name not in victim.marks:
            return
        passed = int(run) + 1 if run and resists(victim, "fortitude", dc, "disease") else 0
        if not passed:
            afflict(victim, damage)
        if passed < self.saves_to_cure:
            _await(victim, DAY, damage, dc, passed)
        else:
            lift(victim, DISEASED)


def _await(victim: Entity, seconds: int, damage: str, dc: int, passed: int | None) -> None:
    """`passed` counts the saves made in a row, once the incubation is over."""
    run = "" if passed is None else str(passed)
    start_timer(victim, "disease", seconds, damage, run, anchor=victim.fight.scene, amount=dc)


class AbilityDrain(Rule, frozen=True):
    """With `ability-drain`, a hit has its `effect`, unless there is a `dc` and the victim saves."""

    id = "core.ability-drain"
    ruling = "Rest heals what is drained, as it does other damage to an ability."
    reads = (DRAIN.mark,)
    rolls_for = ("ability-damage", "duration")

    @SHEET_ALLOWED.forbids(when=DRAIN.mark)
    def unreadable(self, creature: Entity) -> str | None:
        return bad_ailments(DRAIN.borne(creature), "effect")

    @ATTACK_ENDED.reacts(unless=_NO_WOUND, actor=DRAIN.mark)
    def sap(self, strike: Strike) -> None:
        if drain := DRAIN.on_hit(strike):
            with using(drain, strike.target):
                if not ((dc := drain.number("dc")) and resists(strike.target, "fortitude", dc)):
                    afflict(strike.target, text_of(drain, "effect"))
