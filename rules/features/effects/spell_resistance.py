"""Spell resistance."""

from vambrace.rules.features.effects.amounts import unseen
from vambrace.rules.features.effects.use import FEATURE_REACHED, Use
from vambrace.rules.kit.actions import are_allies
from vambrace.rules.kit.basics import Rule
from vambrace.rules.kit.checks import CHECK_BONUS, Rolled, new_check, report_roll, throw
from vambrace.rules.kit.creatures import SheetFields
from vambrace.rules.kit.measures import Count

_CHECK = "caster-level"


class SpellResistance(SheetFields, frozen=True, tag="spell-resistance"):
    spell_resistance: Count

    shows_when_struck = True


class ResistanceTested(Rolled, tag="resistance-tested"):
    resistance: int
    overcome: bool
    told = (
        "{actor} tests {target}'s spell resistance: [{roll} ][against {resistance} ]"
        "→ {overcome?overcome|the spell fails}."
    )
    public = ("overcome",)
    for_target = ("resistance",)


class SpellsResisted(Rule, frozen=True):
    """A spell works on one with `spell_resistance` only if a d20 and the caster level reach it."""

    id = "core.spell-resistance"
    rolls_for = (_CHECK,)
    ruling = "It is tested once for each casting and target, and never against an ally's spell."

    @FEATURE_REACHED.reacts(target=SpellResistance)
    def resist(self, use: Use) -> None:
        if use.stopped or use.caster_level is None or are_allies(use.actor, use.target):
            return
        key = _CHECK, use.target.name
        if key not in use.rolled:
            use.rolled[key] = _overcomes(use, use.caster_level)
        use.stopped = not use.rolled[key]


def _overcomes(use: Use, caster_level: int) -> bool:
    caster, target = use.actor, use.target
    needed = target[SpellResistance].spell_resistance
    check = new_check(caster, _CHECK, _CHECK, needed, target=target)
    check.add(caster_level, _CHECK)
    roll = throw(check, CHECK_BONUS, unseen(use, _CHECK), target.name)
    won = check.total >= needed
    event = ResistanceTested(check.dice.text, roll.faces, check.modifiers, check.total, needed, won)
    report_roll(use.fight, event, roll, caster, target)
    return won
