"""Items whose dose is a feature's action."""

from vambrace.rules.core.medicine.drugs import DOSE_GIVEN, Dose
from vambrace.rules.features.bearing import ItemFeatures
from vambrace.rules.features.effects.resolution import begin_use, resolve
from vambrace.rules.features.rule import borne_by
from vambrace.rules.kit.basics import Rule
from vambrace.rules.kit.conditions import CANNOT_ACT
from vambrace.rules.kit.movement import Interrupted, provoke


class Potions(Rule, frozen=True):
    """To `use` an item that has a feature with an action provokes, and works it on the taker."""

    id = "core.potions"
    ruling = "It is a standard action, for oneself or another. Only being felled spills it."

    @DOSE_GIVEN.reacts(when=ItemFeatures)
    def drink(self, dose: Dose) -> None:
        actions = [
            each
            for each in borne_by(dose.actor)
            if each.holder is dose.item and each.definition.action
        ]
        if not actions:
            return
        provoke(dose.actor, "casting")
        if CANNOT_ACT in dose.actor.marks:
            dose.fight.emit(Interrupted("use", actor=dose.actor.name))
            return
        for borne in actions:
            dose.fight.rule = borne.rule
            resolve(begin_use(borne, borne.definition), borne.definition, [dose.target])
