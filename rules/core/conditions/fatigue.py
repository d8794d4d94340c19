"""Fatigue on top of fatigue."""

from vambrace.rules.kit.basics import Rule, any_of
from vambrace.rules.kit.conditions import (
    BY_HAND,
    CONDITION_COMING,
    EXHAUSTED,
    FATIGUED,
    SOURCES_CHANGED,
    ConditionChange,
    Imposition,
    conditions_of,
    set_conditions,
)


class MountingFatigue(Rule, frozen=True):
    """One who is fatigued, and is fatigued again, is exhausted."""

    id = "core.mounting-fatigue"
    needs = ("core.fatigue",)
    ruling = (
        "That lasts while both causes do. One cause does not add to itself, but each of the GM's "
        "commands is a new one."
    )

    @CONDITION_COMING.reacts(when=FATIGUED.name, actor=FATIGUED.name, stage="change")
    def tire_again(self, imposition: Imposition) -> None:
        sources = {it.source for it in conditions_of(imposition.actor) if it.name == FATIGUED.name}
        if imposition.source == BY_HAND and BY_HAND in sources:
            imposition.condition = EXHAUSTED

    @SOURCES_CHANGED.reacts(when=FATIGUED.name, actor=any_of(FATIGUED.name, EXHAUSTED.name))
    def mount(self, change: ConditionChange) -> None:
        causes = sum(each.name == FATIGUED.name for each in conditions_of(change.actor))
        set_conditions(change.actor, [EXHAUSTED] if causes > 1 else [], self.id)
