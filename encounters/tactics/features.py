"""When the built-in tactics use a feature: when it is plainly worth more than a weapon."""

from collections.abc import Iterator
from heapq import nlargest, nsmallest
from typing import NamedTuple

from msgspec.structs import replace

from vambrace.components.commands import Activate
from vambrace.components.conditions import GONE, NO_REACTIONS, OUT
from vambrace.components.creature import Creature
from vambrace.components.grid.geometry import STEPS, span
from vambrace.components.grid.place import Position
from vambrace.components.grid.unmapped import has_map
from vambrace.components.turns import Turn
from vambrace.ecs.commands import Command
from vambrace.ecs.errors import Rejected
from vambrace.ecs.world import Entity
from vambrace.encounters.tactics.approach import close_in
from vambrace.encounters.tactics.unmapped import facing_first, number_caught
from vambrace.encounters.tactics.worth import worth_of_weapons, worth_to
from vambrace.formats.measures import SQUARE
from vambrace.rules.features.actions.activation import actions_of, why_unusable
from vambrace.rules.features.actions.aiming import area_aimed, most_targets, targets_named
from vambrace.rules.features.actions.casting import provokes
from vambrace.rules.features.bearing import Borne
from vambrace.rules.features.effects.limits import uses_left
from vambrace.rules.features.effects.reach import caught_by, may_affect
from vambrace.systems.initiative.budget import can_afford
from vambrace.systems.lookup import are_allies, combatants, knows_of
from vambrace.systems.movement.planning import speed_of
from vambrace.systems.movement.space import feet_between, threatening_weapon

CREATURES_CONSIDERED = 12
FOE_IS_NEAR = 60
"""Feet. With none so near, a boon for oneself would be wasted."""
SURE_CASTER = 5
"""The ranks in Concentration with which casting defensively is the better risk."""
_KEEPS_SPELL = 0.7


class Plan(NamedTuple):
    worth: float
    command: Activate
    beyond: Entity | None = None
    """Whom it must first get to."""
    reach: int = 0


def use_features(actor: Entity) -> Iterator[Command]:
    usable = [each for each in actions_of(actor).values() if _is_usable(each)]
    if not usable:
        return
    here, turn = actor[Position], actor.fight.scene[Turn]
    nearby, mapped = _nearby(actor), has_map(actor.fight)
    foes = [each for each in nearby if not are_allies(actor, each) and OUT not in each.marks]
    gap = span(here, foes[0][Position]) if foes else FOE_IS_NEAR + SQUARE
    # One who has a way to go gets one blow at the most.
    to_beat = worth_of_weapons(actor) / (1 if gap <= actor[Creature].reach else 2)
    watchful = (it for it in foes if NO_REACTIONS not in it.marks)
    threatened = mapped and any(threatening_weapon(it, actor) for it in watchful)
    is_free = mapped and not (turn.moved or threatened or turn.single)
    may_move = is_free and turn.standard and turn.move
    plans = []
    for borne in usable:
        is_quick = borne.definition.action in ("free", "swift")
        if borne.definition.reaches is None and not borne.definition.area and gap > FOE_IS_NEAR:
            continue
        at_risk = threatened and borne.definition.spell and provokes(borne)
        guarded = at_risk and actor[Creature].skills.get("concentration", 0) >= SURE_CASTER
        for plan in _plans(borne, nearby, bool(may_move) and borne.definition.action != "full"):
            if plan.worth * (_KEEPS_SPELL if at_risk else 1) > (0 if is_quick else to_beat):
                command = replace(plan.command, defensively=guarded)
                plans.append((is_quick, plan._replace(command=command)))
    for _, plan in sorted(plans, key=lambda each: (each[0], each[1].worth), reverse=True):
        if plan.beyond is None:
            yield plan.command
        else:
            yield from close_in(actor, [plan.beyond], plan.reach)


def _nearby(actor: Entity) -> list[Entity]:
    known = (it for it in combatants(actor.fight) if knows_of(actor, it) and GONE not in it.marks)
    if has_map(actor.fight):
        here = actor[Position]
        return nsmallest(CREATURES_CONSIDERED, known, key=lambda each: span(here, each[Position]))
    others = [each for each in known if each is not actor]
    foes = [each for each in others if not are_allies(actor, each) and OUT not in each.marks]
    allies = [each for each in others if are_allies(actor, each)]
    most = CREATURES_CONSIDERED
    return [actor, *facing_first(actor, foes)[:most], *allies[:most]]


def _is_usable(borne: Borne) -> bool:
    feature = borne.definition
    # A free action with no limit could be taken for ever.
    has_limit = feature.action != "free" or feature.recharge or uses_left(borne, feature)
    affordable = can_afford(borne.creature, feature.action or "free")
    return bool(has_limit) and affordable and not why_unusable(borne)


def _plans(borne: Borne, nearby: list[Entity], may_move: bool) -> Iterator[Plan]:
    actor, feature = borne.creature, borne.definition
    worths = {each: worth_to(borne, each) for each in nearby if may_affect(actor, feature, each)}
    wanted = nlargest(len(worths), (it for it in worths if worths[it] > 0), key=worths.__getitem__)
    if not wanted:
        return
    reach = borne.number(feature.reaches or (feature.area.size if feature.area else "0"))
    if not feature.area:
        yield from _on_targets(borne, wanted, worths)
    elif has_map(actor.fight):
        yield from _on_an_area(borne, wanted, worths)
    else:
        caught = wanted[: number_caught(feature.area.shape, borne.number(feature.area.size))]
        command = Activate(actor.name, borne.name, targets=[each.name for each in caught])
        yield Plan(sum(worths[each] for each in caught), command)
    for target in wanted if may_move and reach else ():
        if reach < feet_between(actor, target) <= reach + speed_of(actor):
            # Diagonals make a range shorter than the squares that an approach counts.
            near_enough = max(SQUARE, reach * 2 // 3)
            spread = borne.number(feature.area.size) // 2 if feature.area else 0
            around = (each for each in wanted if feet_between(target, each) <= spread)
            worth = sum(worths[each] for each in around)
            yield Plan(worth * 0.9, Activate(actor.name, borne.name), target, near_enough)
            break


def _on_targets(borne: Borne, wanted: list[Entity], worths: dict[Entity, float]) -> Iterator[Plan]:
    actor, most = borne.creature, most_targets(borne)
    chosen = [each for each in wanted if _can_target(borne, each)][:most]
    if chosen and (borne.definition.split or len(chosen) == 1):
        worth = worths[chosen[0]] * (most if borne.definition.split else 1)
        yield Plan(worth, Activate(actor.name, borne.name, chosen[0].name))
    elif chosen:
        command = Activate(actor.name, borne.name, targets=[each.name for each in chosen])
        yield Plan(sum(worths[each] for each in chosen), command)


def _can_target(borne: Borne, target: Entity) -> bool:
    try:
        targets_named(borne, Activate(borne.creature.name, borne.name, target.name))
    except Rejected:
        return False
    return True


def _on_an_area(borne: Borne, wanted: list[Entity], worths: dict[Entity, float]) -> Iterator[Plan]:
    actor, feature, best = borne.creature, borne.definition, None
    for command in _aims(borne, wanted):
        try:
            caught = caught_by(borne, feature, area_aimed(borne, command))
        except Rejected:
            continue
        worth = sum(
            worths[each] if each in worths else worth_to(borne, each)
            for each in caught
            if knows_of(actor, each)
        )
        if best is None or worth > best.worth:
            best = Plan(worth, command)
    if best:
        yield best


def _aims(borne: Borne, wanted: list[Entity]) -> Iterator[Activate]:
    feature, command = borne.definition, Activate(borne.creature.name, borne.name)
    assert feature.area is not None
    if not feature.area.burst:
        yield from (replace(command, target=each.name) for each in wanted)
        here = borne.creature[Position]
        for across, down in STEPS if feature.area.cone else ():
            yield replace(command, at=(here.x + across * here.width, here.y + down * here.width))
    elif feature.range is None:
        yield command
    else:
        # A burst set to one side of a foe may spare the ally who fights it.
        aside = max(1, borne.number(feature.area.size) // SQUARE - 1)
        for at in (each[Position] for each in wanted[:4]):
            for across, down in ((0, 0), *STEPS):
                yield replace(command, at=(at.x + across * aside, at.y + down * aside))
