"""Completes each sheet as a fight begins."""

from vambrace.components.creature import HitPoints, StatedConditions, StatedHitPoints, Veteran
from vambrace.components.events import PoolSet
from vambrace.ecs.dispatch.hooks import Mechanic, Moment, Poll, Tally, Veto
from vambrace.ecs.errors import Rejected
from vambrace.ecs.events import Modifier
from vambrace.ecs.world import Entity
from vambrace.systems.condition.labels import impose_by_name

SHEET_ALLOWED = Veto[Entity]("sheet-allowed", "Refuses a sheet as the scenario is loaded.")
STORED_STATE = Veto[Entity](
    "stored-state", "Refuses a stored combatant that lacks what a rule takes for granted."
)
SHEET_IGNORED = Poll[Entity, tuple[str, str]](
    "sheet-ignored", "Keys of a sheet that its other keys leave without effect, each with why."
)
SHEET = Moment[Entity](
    "sheet", "Derives a sheet's values as the fight begins.", stages=("pools", "derived")
)
HIT_POINT_BONUS = Tally[Entity]("hit-point-bonus", "Added to the hit points that it starts with.")
STARTING_HIT_POINTS = Mechanic[Entity, None](
    "starting-hit-points", "Calls `set_hit_points` for a sheet that states none."
)


def objections_to(creature: Entity) -> list[Rejected]:
    """Every rule's objection to a sheet. `SHEET_ALLOWED.objection` gives only the first."""
    reasons = [(each.call(creature), each.rule) for each in creature.select(SHEET_ALLOWED)]
    return [Rejected("forbidden", reason, rule) for reason, rule in reasons if reason]


def set_hit_points(creature: Entity, maximum: int) -> None:
    """Give it full hit points with this maximum, of at least 1."""
    maximum = max(1, maximum)
    creature.set(HitPoints(maximum, maximum))
    creature.fight.emit(PoolSet("hit-points", maximum, actor=creature.name))


def complete_sheet(creature: Entity) -> None:
    if Veteran in creature:
        _fill_gaps(creature)
    else:
        if stated := creature.get(StatedHitPoints):
            creature.set(HitPoints(stated.hit_points, stated.hit_points))
        else:
            STARTING_HIT_POINTS.run(creature)
        if HIT_POINT_BONUS.is_heard(creature):
            _add_hit_points(creature)
        SHEET.fire(creature)
    if conditions := creature.get(StatedConditions):
        for name in conditions.conditions:
            impose_by_name(creature, name)


def _add_hit_points(creature: Entity) -> None:
    modifiers: list[Modifier] = []
    HIT_POINT_BONUS.tally(creature, modifiers)
    fight, outer = creature.fight, creature.fight.rule
    for each in modifiers:
        fight.rule = each.rule
        set_hit_points(creature, creature[HitPoints].maximum + each.value)
    fight.rule = outer


def _fill_gaps(veteran: Entity) -> None:
    """Let new gear and new rules add what they need, and keep all that the veteran came with."""
    fight = veteran.fight
    writes, events = len(fight.world.journal), len(fight.events)
    SHEET.fire(veteran)
    first_writes = {change[:2]: change for change in reversed(fight.world.journal[writes:])}
    fight.world.revert([change for change in first_writes.values() if change[2] is not None])
    del fight.events[events:]
