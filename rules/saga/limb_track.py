"""A condition track for each arm and leg."""

from collections.abc import Iterator, Mapping

from vambrace.rules.core.gear.public import ARMS_USED, Handling
from vambrace.rules.core.wounds.public import threshold_of
from vambrace.rules.kit.advice import DIALS, Dial
from vambrace.rules.kit.attacks import ATTACK_ALLOWED
from vambrace.rules.kit.basics import Component, Entity, Event, Objection, Reason, Rule, any_of
from vambrace.rules.kit.checks import BEFORE_ROLL, CHECK_ALLOWED, Check, Trial
from vambrace.rules.kit.conditions import (
    FALLS,
    GONE,
    NO_RUN,
    USELESS,
    declare_condition,
    set_conditions,
)
from vambrace.rules.kit.creatures import LIMB, Limb
from vambrace.rules.kit.damage import DAMAGE_ARRIVING, Harm
from vambrace.rules.kit.gear import drop_from
from vambrace.rules.kit.healing import REST_BEGUN
from vambrace.rules.kit.measures import HOUR, Count, Name, Positive, Seconds
from vambrace.rules.kit.movement import SPEED
from vambrace.rules.kit.turns import TIMER_DUE, Alarm, start_timer
from vambrace.rules.saga.disadvantage import ExtraDice, impose_disadvantage
from vambrace.rules.saga.limb_attack import SEVERED, before_halving

INJURED = declare_condition("injured", "Rolls that use the limb take a penalty.")
UNUSABLE = declare_condition(
    "unusable", "The limb is too far down its track to be used.", (USELESS,)
)
LAME = declare_condition("lame", "An injured leg slows it, and it cannot run.", (NO_RUN,))
UNABLE_TO_STAND = declare_condition(
    "unable-to-stand", "Its legs do not hold it: it falls, and cannot run.", (FALLS, NO_RUN)
)


class LimbSteps(Component, frozen=True, tag="limb-steps"):
    """On a limb that is down its track."""

    steps: int

    def shown(self) -> Mapping[str, object]:
        return {"track": self.steps}


class HurtLimbs(Component, frozen=True, tag="hurt-limbs"):
    """On a creature with a limb that is down its track."""


class LimbTrackMoved(Event, tag="limb-track-moved"):
    part: str
    steps: int
    track: int
    damage: int | None = None
    threshold: int | None = None
    told = (
        "{target}'s {part} moves {steps:+} on its track, to step {track}"
        "[: {damage} damage against threshold {threshold}]."
    )
    public = None


def _steps(limb: Entity) -> int:
    return limb[LimbSteps].steps if LimbSteps in limb else 0


def _legs(creature: Entity) -> list[Entity]:
    return [part for part in creature.owned(LIMB).values() if part[Limb].kind == "leg"]


class LimbTrack(Rule, frozen=True):
    """A limb attack for more than the threshold moves that arm or leg down a track of its own.

    From the first step, rolls that use the limb take -5, and from the second disadvantage too. At
    the fifth it is unusable and at the sixth severed. From the third, a leg halves speed.
    """

    id = "saga.limb-track"
    needs = ("saga.limb-attack", "core.damage-threshold")
    ruling = (
        "The book names the track and gives no steps, so these are ours. A hit is one step at "
        "most, judged on the damage after DR and before halving. A roll that uses two limbs "
        "counts the worse, and one that needs an unusable limb is refused. An unusable arm holds "
        "nothing. With an unusable leg a creature cannot run, and with no other it cannot stand. "
        "Stun and nonlethal damage leave it alone. Eight hours of rest clear the track of any limb "
        "that is not severed."
    )

    penalty: int = -5
    penalty_at: Positive = 1
    disadvantage_at: Positive = 2
    extra_dice: ExtraDice = 1
    slowed_at: Positive = 3
    speed_percent: Count = 50
    unusable_at: Positive = 5
    severed_at: Positive = 6
    leg_skills: tuple[Name, ...] = (
        *("acrobatics", "balance", "climb", "jump"),
        *("move-silently", "stealth", "swim", "tumble"),
    )
    rest: Seconds = 8 * HOUR

    @DAMAGE_ARRIVING.reacts(when=any_of("at-arm", "at-leg"), unless=any_of("nonlethal", "stun"))
    def test_threshold(self, harm: Harm) -> None:
        damage, threshold = before_halving(harm), threshold_of(harm.target)
        if harm.part is not None and damage > threshold:
            self._move(harm.part, 1, damage, threshold)

    @BEFORE_ROLL.reacts(actor=HurtLimbs)
    def hamper(self, trial: Trial) -> None:
        steps = max(map(_steps, self._limbs_used(trial)), default=0)
        if steps >= self.penalty_at:
            trial.add(self.penalty, "injured-limb")
        if steps >= self.disadvantage_at:
            impose_disadvantage(trial, self.extra_dice)

    @ATTACK_ALLOWED.forbids(actor=HurtLimbs)
    @CHECK_ALLOWED.forbids(actor=HurtLimbs)
    def needs_the_limb(self, trial: Trial) -> Objection:
        for limb in self._limbs_used(trial):
            if self._is_unusable(limb):
                return Reason("{actor}'s {part} is unusable", actor=trial.actor, part=limb)
        return None

    @ARMS_USED.reacts(actor=HurtLimbs)
    def fail_to_hold(self, handling: Handling) -> None:
        for arm in handling.arms:
            if self._is_unusable(handling.actor.owned(LIMB)[arm]):
                handling.fight.reject(
                    "no-hands", "{actor}'s {arm} is unusable", actor=handling.actor, arm=arm
                )

    @SPEED.adjusts(when=HurtLimbs, stage="scale")
    def limping(self, creature: Entity, speed: int) -> int:
        slowed = any(_steps(leg) >= self.slowed_at for leg in _legs(creature))
        return speed * self.speed_percent // 100 if slowed else speed

    @DIALS.offers(when=any_of("arm", "leg"))
    def dials(self, limb: Entity) -> Iterator[Dial]:
        if Limb in limb:
            yield Dial(
                "track", lambda to: self._move(limb, to - _steps(limb)), 0, self.severed_at, whole=0
            )

    @REST_BEGUN.reacts(when=HurtLimbs)
    def start_resting(self, creature: Entity) -> None:
        start_timer(creature, "limb-rest", self.rest, needs_rest=True)

    @TIMER_DUE.entry("limb-rest")
    def mend(self, alarm: Alarm) -> None:
        for limb in alarm.actor.owned(LIMB).values():
            if 0 < _steps(limb) < self.severed_at and GONE not in alarm.actor.marks:
                self._move(limb, -_steps(limb))

    def _limbs_used(self, trial: Trial) -> list[Entity]:
        limbs = [trial.actor.owned(LIMB)[arm] for arm in trial.arms]
        on_foot = isinstance(trial, Check) and trial.name in self.leg_skills
        return limbs + _legs(trial.actor) if on_foot else limbs

    def _is_unusable(self, limb: Entity) -> bool:
        return _steps(limb) >= min(self.unusable_at, self.severed_at)

    def _move(
        self, limb: Entity, by: int, damage: int | None = None, threshold: int | None = None
    ) -> None:
        creature, steps = limb.owner, _steps(limb) + by
        limb.fight.emit(
            LimbTrackMoved(limb.name, by, steps, damage, threshold, target=creature.name)
        )
        if steps:
            limb.set(LimbSteps(steps))
            state = UNUSABLE if self._is_unusable(limb) else INJURED
            set_conditions(limb, (SEVERED if steps >= self.severed_at else state,))
        else:
            limb.remove(LimbSteps)
            set_conditions(limb, ())
        if self._is_unusable(limb):
            drop_from(creature, limb.name)
        self._take_stock(creature)

    def _take_stock(self, creature: Entity) -> None:
        if any(LimbSteps in limb for limb in creature.owned(LIMB).values()):
            creature.set(HurtLimbs())
        else:
            creature.remove(HurtLimbs)
        lost = [self._is_unusable(leg) for leg in _legs(creature)]
        gait = UNABLE_TO_STAND if all(lost) else LAME
        set_conditions(creature, (gait,) if any(lost) else ())
