"""The best use of each declared action on oneself, on an ally or on a square."""

from collections.abc import Iterator

from vambrace.components.conditions import OUT
from vambrace.components.creature import Creature
from vambrace.components.grid.place import Position
from vambrace.ecs.catalog import tag_of
from vambrace.ecs.dispatch.handlers import is_met
from vambrace.ecs.world import Entity
from vambrace.encounters.tactics.support.areas import on_squares
from vambrace.encounters.tactics.support.features import AFTER_A_MOVE
from vambrace.encounters.tactics.support.harming import spread_of
from vambrace.encounters.tactics.support.helping import RAISED
from vambrace.encounters.tactics.support.outlook import Outlook, Support, afflicted, less_its_price
from vambrace.encounters.tactics.support.patients import is_low, patient_of
from vambrace.encounters.tactics.support.trials import Result
from vambrace.encounters.tactics.support.ways import Way, declared_ways
from vambrace.encounters.tactics.turn.survey import FOE_SPEED, arms_of
from vambrace.formats.measures import SQUARE
from vambrace.rules.core.stars_edition.instant_actions import Guard
from vambrace.rules.modern.health.breather import TakeBreather
from vambrace.systems.movement.space import can_see
from vambrace.systems.usage import Usage

_UNDER_THREAT = 0.7
_SLIGHT = 0.15


def action_supports(outlook: Outlook) -> Iterator[Support]:
    for way, usage, rule in declared_ways(outlook.actor):
        if way.on_square:
            yield from on_squares(
                outlook, way, usage, rule, patient_of(outlook.actor), usage.radius
            )
        elif way.aimed:
            yield from _on_allies(outlook, way, usage)
        elif _is_the_time(outlook, way):
            yield from _unaimed(outlook, way, usage)


def _is_the_time(outlook: Outlook, way: Way) -> bool:
    """Everyone has these two of ours on every turn, and they seldom deserve a trial."""
    if way.kind is Guard:
        return is_low(outlook.actor) and outlook.is_threatened
    return way.kind is not TakeBreather or (is_low(outlook.actor) and outlook.is_safe)


def _on_allies(outlook: Outlook, way: Way, usage: Usage) -> Iterator[Support]:
    actor = outlook.actor
    if usage.target:
        own = afflicted(actor.fight).get(actor[Creature].side, ())
        allies = [each for each in own if is_met(usage.target, each.marks)]
        if not allies or (tag_of(way.kind) == "stabilize" and _is_hard_pressed(outlook)):
            return
        allies = outlook.nearest(allies)
    else:
        allies = outlook.allies
    for ally in allies:
        is_near = usage.admits(actor, ally)
        reach = usage.most if isinstance(usage.most, int) else actor[Creature].reach
        if not (is_near or outlook.is_a_move_from(ally, reach)):
            continue
        result = outlook.help(way, ally, max(SQUARE, usage.least))
        gain = outlook.worth_of_help(result, ally)
        if result is None or gain <= 0 or not outlook.can_afford(result.cost):
            continue
        gain = less_its_price(gain)
        if OUT in ally.marks and result.life < RAISED and _cannot_be_spared(outlook, ally):
            continue
        if is_near:
            gain *= _UNDER_THREAT if OUT in ally.marks and outlook.is_threatened else 1
            yield Support(gain, result.cost, (way.command(actor, target=ally.name),))
        elif result.cost != "full":
            yield Support(AFTER_A_MOVE * gain, "standard", (), ally, reach)


def _cannot_be_spared(outlook: Outlook, patient: Entity) -> bool:
    """Whether kneeling there would make it the next to fall, or lose a close fight."""
    standing = (each for each in outlook.foes if OUT not in each.marks)
    over_it = (outlook.is_within_reach_of(each, patient[Position]) for each in standing)
    return _is_hard_pressed(outlook) or (outlook.mapped and any(over_it))


def _is_hard_pressed(outlook: Outlook) -> bool:
    standing = (each for each in outlook.foes if OUT not in each.marks)
    pressing = (arms_of(each).shoots or outlook.gap(each) <= FOE_SPEED for each in standing)
    return any(pressing) and not outlook.has_one_to_spare


def _unaimed(outlook: Outlook, way: Way, usage: Usage) -> Iterator[Support]:
    """What it does to its user, and to those around whom it is found to touch."""
    actor, user = outlook.actor, patient_of(outlook.actor)
    own = outlook.help(way, actor)
    on_foes, on_allies = spread_of(outlook.fight.rulebook, way, user.fighter)
    if not (on_foes or on_allies or (own and _may_help(outlook, own))):
        return
    gain, cost = outlook.worth_of_help(own, actor), own.cost if own else None

    def around(creatures: list[Entity], feet: int) -> list[Entity]:
        within = (it for it in creatures if outlook.gap(it) <= (usage.radius or feet))
        return [each for each in within if each is not actor and can_see(actor, each)]

    for foe in around(outlook.foes, on_foes) if on_foes else ():
        if result := outlook.harm(way, user.well, foe, SQUARE):
            gain, cost = gain + outlook.worth_of_harm(result, foe), result.cost
    if on_allies and (outlook.mapped or not on_foes):
        gain += outlook.worth_of_area(
            around(outlook.allies, on_allies),
            lambda _: 0,
            lambda ally: outlook.worth_of_help(outlook.help(way, ally), ally),
        )
    if gain > 0 and cost and outlook.can_afford(cost):
        yield Support(gain, cost, (way.command(actor),))


def _may_help(outlook: Outlook, own: Result) -> bool:
    """What can be told without a look at anyone else."""
    is_good = own.life > 0 or own.edge > 0 or own.later > 0
    return is_good and outlook.can_afford(own.cost) and not _is_idle_guard(outlook, own)


def _is_idle_guard(outlook: Outlook, own: Result) -> bool:
    """A turn given up for one round's slight boon only puts the end off, unless the end is near."""
    is_guard = own.gives and own.rounds <= 1 and own.cost in ("standard", "full")
    if not is_guard or own.life or own.later or own.edge > _SLIGHT:
        return False
    return not (is_low(outlook.actor) and outlook.is_threatened)
