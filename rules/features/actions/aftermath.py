"""Brings on the effects that were put off."""

from vambrace.rules.features.bearing import Borne
from vambrace.rules.features.definitions import Feature
from vambrace.rules.features.effects.delays import DELAYED, Awaited
from vambrace.rules.features.effects.resolution import apply_effects
from vambrace.rules.features.effects.use import Use
from vambrace.rules.features.variants import Variant
from vambrace.rules.kit.basics import NO_MARKS, Event, Rule, combined
from vambrace.rules.kit.conditions import GONE
from vambrace.rules.kit.creatures import COMBATANT
from vambrace.rules.kit.turns import TIMER_DUE, Alarm


class EffectCame(Event, tag="effect-came"):
    feature: str
    told = "{target} feels the later effect of {feature:words}."
    public = None


class DelayedEffects(Rule, frozen=True):
    """An effect with `after` comes when that time has passed, as strong as when it was caused."""

    id = "core.delayed-effects"
    ruling = "It comes even if the one who caused it is dead or gone."

    @TIMER_DUE.entry(DELAYED)
    def come(self, alarm: Alarm) -> None:
        fight, victim = alarm.fight, alarm.actor
        entry = victim.owned(DELAYED)[alarm.timer.detail[0]]
        awaited = entry[Awaited]
        entry.despawn()
        if GONE in victim.marks:
            return
        fight.emit(EffectCame(awaited.feature, target=victim.name))
        user = fight.scene.owned(COMBATANT).get(awaited.user, victim)
        borne = Borne(awaited.feature, user, user, Variant(Feature()))
        use = Use(fight, user, victim, combined(NO_MARKS, *awaited.traits), borne, victim, {})
        use.save, use.dc, fight.rule = awaited.save, awaited.dc, borne.rule
        apply_effects(use, [awaited.effect])
