"""The condition track."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping

from vambrace.rules.core.saga_edition.public import (
    BLACKED_OUT,
    CAME_ROUND,
    INNER_DEFENSE,
    PERSISTENT,
)
from vambrace.rules.core.wounds.public import SETBACK, THRESHOLD, Setback, threshold_of
from vambrace.rules.kit.actions import COMMAND, Action, Cost, Usage, declares, spend
from vambrace.rules.kit.advice import DIALS, Dial
from vambrace.rules.kit.attacks import ATTACK_BONUS, DEFENSE, Strike
from vambrace.rules.kit.basics import (
    Component,
    Entity,
    Event,
    Label,
    Modifier,
    Rule,
    Situation,
    Summed,
    Tally,
    any_of,
)
from vambrace.rules.kit.checks import CHECK_BONUS
from vambrace.rules.kit.conditions import GONE, UNCONSCIOUS, WOUNDED, set_conditions
from vambrace.rules.kit.creatures import RULES_SET, SHEET, STORED_STATE
from vambrace.rules.kit.damage import Harm
from vambrace.rules.kit.healing import REST_BEGUN
from vambrace.rules.kit.measures import MINUTE, ROUND, Positive, Seconds
from vambrace.rules.kit.movement import SPEED
from vambrace.rules.kit.turns import TIMER_DUE, Alarm, start_timer


class Track(Component, frozen=True, tag="track"):
    steps: int
    length: int

    labels = (Label("track", "Track", note="track {value}", gauge=True),)

    def marks(self) -> Iterable[str]:
        return ("down-the-track",) if self.steps else ()

    def shown(self) -> Mapping[str, object]:
        return {"track": self.steps}


class Jolt(Situation, eq=False):
    """`amount` of damage to `target` has met its `threshold`."""

    amount: int
    threshold: int


TRACK_STEPS = Tally[Jolt]("track-steps", "The steps for damage that meets the threshold.")


class TrackMoved(Event, tag="track-moved"):
    steps: int
    track: int
    modifiers: list[Modifier] = []
    damage: int | None = None
    threshold: int | None = None
    threshold_modifiers: list[Modifier] = []
    summed = Summed("Steps", "steps")
    told = (
        "{target} moves {steps:+} on the track, to step {track}"
        "[: {damage} damage against threshold {threshold}]."
    )
    public = None
    tone = "setback"


class Recover(Action, frozen=True, tag="recover"):
    """Move one step up the condition track."""


class Recovering(Component, frozen=True, tag="recovering"):
    """The actions put toward Recover so far, the last of them at `time`."""

    fleeting = True

    actions: int
    time: int


class QuickToRecover(Component, frozen=True, tag="quick-to-recover"):
    """No rule reads it. Stored fights have it where Recover takes only swift actions."""


class RecoveryAdvanced(Event, tag="recovery-advanced"):
    actions: int
    needed: int
    told = "{actor} works to recover[: {actions} of {needed}]."


class ConditionTrack(Rule, frozen=True):
    """Damage that meets a creature's threshold moves it a step down a track of 15 in six tiers.

    Each tier has a penalty on attacks, checks, saves, defense and the threshold. The fifth also
    halves speed, and at the last step the creature is unconscious.
    """

    id = "saga.condition-track"
    reads = ("condition:persistent",)
    needs = ("core.damage-threshold",)
    ruling = (
        "The book gives no penalties, so the tiers take the base game's: -1, -2, -5, -10, and -10 "
        "with half speed. Every creature has the track. The threshold counts damage after DR and "
        "never falls below 1. Recover moves one step up, and rest clears the track. The "
        "check to wake from 0 hit points takes no penalty."
    )

    tier_starts: tuple[Positive, ...] = (1, 4, 7, 10, 13)
    penalties: tuple[int, ...] = (-1, -2, -5, -10, -10)
    slowed_at: Positive = 13
    length: Positive = 15
    recover_cost: Cost = "full"
    recover_actions: Positive = 1
    """How many such actions one step takes, in the same or consecutive rounds."""
    rest: Seconds = 10 * MINUTE

    def __post_init__(self) -> None:
        if len(self.tier_starts) != len(self.penalties):
            raise ValueError("give one penalty for each tier start")

    @SHEET.reacts(stage="derived")
    def start_at_the_top(self, creature: Entity) -> None:
        creature.set(Track(0, self.length))

    @RULES_SET.reacts(when=Track)
    def keep_place(self, creature: Entity) -> None:
        """One at the bottom stays there, and nobody else is put there."""
        track = creature[Track]
        if track.length != self.length:
            at_bottom = track.steps >= track.length
            steps = self.length if at_bottom else min(track.steps, self.length - 1)
            creature.set(Track(steps, self.length))

    @STORED_STATE.forbids(unless=Track)
    def no_track(self, creature: Entity) -> str:
        return "it has no condition track"

    @WOUNDED.reacts(unless=any_of("fatal", "spares-track"), stage="track")
    def test_threshold(self, harm: Harm) -> None:
        jolt(harm, harm.amount)

    @TRACK_STEPS.adds()
    def threshold_met(self, jolt: Jolt) -> int:
        return 1

    @ATTACK_BONUS.adds(actor="down-the-track")
    @CHECK_BONUS.adds(actor="down-the-track", unless="unconscious")
    @INNER_DEFENSE.adds(actor="down-the-track")
    def track(self, about: Situation) -> int:
        return self._penalty(about.actor)

    @DEFENSE.adds(target="down-the-track", stage="bonus")
    def condition(self, strike: Strike) -> int:
        return self._penalty(strike.target)

    @SETBACK.reacts(target=Track)
    def set_back(self, setback: Setback) -> None:
        move_track(setback.target, setback.steps)

    @THRESHOLD.adds(when="down-the-track", stage="penalty")
    def worn_down(self, creature: Entity) -> int:
        return self._penalty(creature)

    @SPEED.adjusts(when="down-the-track", stage="scale")
    def staggering(self, creature: Entity, speed: int) -> int:
        return speed // 2 if creature[Track].steps >= self.slowed_at else speed

    @COMMAND.handles(Recover)
    @declares(Usage(actor="down-the-track"))
    def recover(self, actor: Entity, command: Recover) -> None:
        if not actor[Track].steps:
            actor.fight.reject("no-change", "{actor} is at the top of the track", actor=actor)
        if PERSISTENT.name in actor.marks:
            actor.fight.reject("persistent", "{actor} has a persistent condition", actor=actor)
        spend(actor, self.recover_cost)
        now, before = actor.fight.now, actor.get(Recovering)
        actions = 1 + (before.actions if before and now - before.time <= ROUND else 0)
        if actions < self.recover_actions:
            actor.set(Recovering(actions, now))
            actor.fight.emit(RecoveryAdvanced(actions, self.recover_actions, actor=actor.name))
        else:
            actor.remove(Recovering)
            move_track(actor, -1)

    @DIALS.offers(when=Track)
    def dials(self, creature: Entity) -> Iterator[Dial]:
        track = creature[Track]
        yield Dial(
            "track", lambda to: move_track(creature, to - track.steps), 0, track.length, whole=0
        )

    @BLACKED_OUT.reacts()
    def sink(self, creature: Entity) -> None:
        move_track(creature, self.length)

    @CAME_ROUND.reacts()
    def surface(self, creature: Entity) -> None:
        move_track(creature, -1)

    @REST_BEGUN.reacts(when="down-the-track")
    def start_resting(self, creature: Entity) -> None:
        start_timer(creature, "track-rest", self.rest, needs_rest=True)

    @TIMER_DUE.entry("track-rest")
    def clear(self, alarm: Alarm) -> None:
        if GONE not in alarm.actor.marks:
            move_track(alarm.actor, -alarm.actor[Track].steps)

    def _penalty(self, creature: Entity) -> int:
        tier = bisect_right(self.tier_starts, creature[Track].steps)
        return self.penalties[tier - 1] if tier else 0


def jolt(harm: Harm, amount: int) -> None:
    """Move the target of `harm` down the track if `amount` meets its threshold."""
    target = harm.target
    terms: list[Modifier] = []
    threshold = threshold_of(target, terms)
    if amount >= threshold:
        modifiers: list[Modifier] = []
        met = Jolt(harm.fight, harm.actor, target, harm.traits, amount, threshold)
        if event := move_track(target, TRACK_STEPS.tally(met, modifiers)):
            event.modifiers, event.damage, event.threshold = modifiers, amount, threshold
            event.threshold_modifiers = terms


def move_track(creature: Entity, steps: int) -> TrackMoved | None:
    """Move a creature down the track, or up it, as far as there is room."""
    track = creature[Track]
    after = min(max(0, track.steps + steps), track.length)
    if after == track.steps:
        return None
    creature.set(Track(after, track.length))
    event = TrackMoved(after - track.steps, after, target=creature.name)
    creature.fight.emit(event)
    if track.length in (after, track.steps):
        set_conditions(creature, (UNCONSCIOUS,) if after == track.length else (), ConditionTrack.id)
    return event


class ThresholdMultiples(Rule, frozen=True):
    """Each further multiple of the threshold that damage passes is one more step down."""

    id = "saga.threshold-multiples"
    needs = ("saga.condition-track",)
    ruling = "A multiple must be exceeded: against 15, 30 damage is one step and 31 is two."

    @TRACK_STEPS.adds()
    def multiples(self, jolt: Jolt) -> int:
        return max(0, (jolt.amount - 1) // jolt.threshold - 1)
