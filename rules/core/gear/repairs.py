"""The Repair checks that armor and weapons share: routine upkeep, and a spell of mending."""

from vambrace.rules.kit.actions import (
    Action,
    Usage,
    are_allies,
    combatants,
    find_combatant,
    find_owned,
    owned,
    require_consent,
    require_peace,
)
from vambrace.rules.kit.basics import Entity, Rule
from vambrace.rules.kit.checks import attempt, make_check, skill_check
from vambrace.rules.kit.conditions import CANNOT_ACT, declare_condition, impose
from vambrace.rules.kit.gear import has_item
from vambrace.rules.kit.healing import break_rest
from vambrace.rules.kit.measures import HOUR, Name, Seconds
from vambrace.rules.kit.space import require_touch
from vambrace.rules.kit.turns import Outcome, start_timer, timer_of

REPAIRING = declare_condition("repairing", "Busy with a repair.", ailment=False)


class Repair(Action, frozen=True, kw_only=True):
    target: str | None = None
    """Whose gear it is, if not the actor's own."""
    options: list[Name] | None = None

    needs_turn = False


def repair_usage(group: str) -> Usage:
    """The usage of a `Repair` whose field, named as its group is, holds the piece of gear."""
    return Usage(
        most="touch",
        needs=require_peace,
        choices={group: owned(group)},
        variants=("target", "options"),
    )


def maintains(owner: Entity, dc: int) -> bool:
    """Whether the owner maintains a piece of gear. One who cannot act does not."""
    return CANNOT_ACT not in owner.marks and skill_check(owner, "repair", dc)


def gear_to_repair(actor: Entity, command: Repair, group: str, name: str) -> Entity:
    """The gear that a command names. The fight must be over, and its owner near and willing."""
    require_peace(actor)
    owner = actor if command.target is None else find_combatant(actor, command.target)
    require_touch(actor, owner)
    require_consent(actor, owner)
    return find_owned(owner, group, name)


def allies_to_repair_for(creature: Entity) -> list[Entity]:
    """The others whose gear `options` offers to repair."""
    everyone = combatants(creature.fight) if Outcome in creature.fight.scene else []
    return [each for each in everyone if each is not creature and are_allies(creature, each)]


class RepairRule(Rule, frozen=True):
    """A rule with a command that repairs gear."""

    repair_dc: int = 12
    repair_time: Seconds = HOUR
    without_kit: int = -4
    """On a repair by one who has no item with the trait `repair`."""

    def start_repair(self, actor: Entity, command: Repair, gear: Entity, timer: str) -> None:
        """Make the check now. If it passes, the owner's `timer` falls due when the work is done."""
        fight, owner = actor.fight, gear.owner
        if REPAIRING.name in actor.marks:
            fight.reject("busy", "{actor} is still at work on another repair", actor=actor)
        if timer_of(owner, timer, gear.name):
            fight.reject("busy", "{gear} is being repaired already", gear=gear)
        check = attempt(actor, "repair", self.repair_dc, owner, command.options or ())
        if not has_item(actor, "repair"):
            check.add(self.without_kit, "no-kit")
        seconds = self.repair_time * (20 if "take-20" in check.traits else 1)
        if make_check(check).passed:
            start_timer(owner, timer, seconds, gear.name)
        break_rest(actor)
        impose(actor, REPAIRING, seconds)
