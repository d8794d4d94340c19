"""Joins a feature's triggers to the moments that they are on."""

from collections.abc import Iterator
from functools import partial

from vambrace.rules.features.bearing import Borne
from vambrace.rules.features.definitions import Trigger
from vambrace.rules.features.joining import Joint
from vambrace.rules.features.moments import MOMENTS, MomentName
from vambrace.rules.kit.attacks import ATTACK_DECLARED, Strike
from vambrace.rules.kit.basics import NO_MARKS, Entity, Moment, Situation, Veto, declare_traits
from vambrace.rules.kit.conditions import GONE, OUT

MAX_REPEATS = 50
MAX_CHAIN = 25
MAX_INTERRUPTS = 32
_CHAIN = "triggers under way"

declare_traits("attack", {"target-was-down": "Its target was out of the fight before it."})


class Firing(Situation, eq=False):
    """A trigger of `actor`'s has met its moment. `target` is the other party, or `actor` again."""

    borne: Borne
    trigger: Trigger
    index: int
    """Which of its feature's triggers it is."""
    about: Situation | None
    """The attack, damage or the like that set it off."""


TRIGGER_ALLOWED = Veto[Firing]("trigger-allowed", "Says why a trigger is spent or out of reach.")
TRIGGERED = Moment[Firing]("triggered", "A trigger takes effect.")


def joints_of(trigger: Trigger, index: int) -> Iterator[Joint]:
    """Raises ValueError if it is bound to set itself off."""
    if not trigger.on or not trigger.effects:
        raise ValueError("a trigger needs `on` and `effects`")
    for name in trigger.on:
        moment = MOMENTS[name]
        if moment.follows in trigger.sets_off() and trigger.when is None and not trigger.optional:
            raise ValueError(
                f"its effects bring about {name!r} again, so it could go on for ever; "
                "give it `uses`, a `recharge` or a `when`"
            )
        serve = partial(_react, index, moment)
        yield Joint(moment.hook, serve, moment.when, moment.stage, moment.defends)
        if name == "drop":
            yield Joint(ATTACK_DECLARED, _note_if_down)


def _note_if_down(_borne: Borne, _other: Entity | None, strike: Strike) -> None:
    if OUT in strike.target.marks:
        strike.add_traits("target-was-down")


def _react(
    index: int, moment: MomentName, borne: Borne, other: Entity | None, about: Situation | None
) -> None:
    trigger, me = borne.definition.triggers[index], borne.creature
    if (moment.only and not moment.only(about)) or (OUT in me.marks and not moment.while_down):
        return
    if (GONE in me.marks and about is None) or not borne.holds(trigger.when, other, about):
        return
    fight = me.fight
    firing = Firing(fight, me, other or me, NO_MARKS, borne, trigger, index, about)
    if TRIGGER_ALLOWED.objection(firing):
        return
    if trigger.optional and not fight.ask(me, borne.name, (True, False), True, other):
        return
    counts, key = fight.counts, (borne.rule, me, fight.now)
    counts.update((key, _CHAIN))
    if counts[key] > MAX_REPEATS or counts[_CHAIN] > MAX_CHAIN or fight.depth > MAX_INTERRUPTS:
        place = f"{borne.rule}.triggers[{index}]"
        fight.reject(
            "endless-feature", "{place} is set off without end; give it `uses`", place=place
        )
    TRIGGERED.fire(firing)
    counts[_CHAIN] -= 1
