"""Creatures that lack an ability altogether, as the undead lack Constitution."""

from vambrace.rules.core.wounds.dying import die
from vambrace.rules.kit.attacks import ATTACK_PLANNED, Strike
from vambrace.rules.kit.basics import Entity, Rule, any_of
from vambrace.rules.kit.checks import BEFORE_ROLL, Check, Trial
from vambrace.rules.kit.conditions import GONE, POOLS_CHANGED
from vambrace.rules.kit.creatures import ABILITY_NAMES, HitPoints
from vambrace.rules.kit.movement import SPEED

_LACKS_ANY = any_of(*(f"lacks:{ability}" for ability in ABILITY_NAMES))


class Nonabilities(Rule, frozen=True):
    """A creature fails the checks of an ability that it lacks, whose modifier is +0.

    With no Strength it attacks with Dexterity. With no Dexterity it cannot move, fails Reflex
    saves and rolls initiative with Intelligence. With no Constitution it passes every Fortitude
    save, takes no ability damage, and is destroyed at 0 hit points.
    """

    id = "core.nonabilities"
    ruling = (
        "The die of a foregone check is still rolled. Skills are rolled as usual. Every Fortitude "
        "save passes, even against what harms objects."
    )

    @ATTACK_PLANNED.reacts(actor="lacks:str", stage="final")
    def attack_with_dexterity(self, strike: Strike) -> None:
        if strike.ability == "str":
            strike.ability = "dex"

    @BEFORE_ROLL.reacts(actor=_LACKS_ANY, unless="attack")
    def settle_check(self, check: Trial) -> None:
        if not isinstance(check, Check) or check.ability is None:
            return
        ability, name = check.ability, ABILITY_NAMES[check.ability]
        if f"lacks:{ability}" not in check.actor.marks:
            return
        saving = "save" in check.traits
        if "initiative" in check.traits:
            check.ability = "int"
        elif saving and ability == "con":
            check.foregone = True
        elif check.name in (ability, name) or (saving and ability == "dex"):
            check.foregone = False
        else:
            return
        check.add(0, f"no-{name}")

    @SPEED.adjusts(when="lacks:dex", stage="scale")
    def no_dexterity(self, creature: Entity, speed: int) -> int:
        return 0

    @POOLS_CHANGED.reacts(when="lacks:con", unless=GONE, before="core.dying")
    def destroy(self, creature: Entity) -> None:
        if creature[HitPoints].current <= 0:
            die(creature)
