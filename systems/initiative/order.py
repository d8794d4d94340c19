"""The order of play: one stored list, the same for every viewer and every run."""

from collections import Counter
from collections.abc import Mapping, Sequence

from vambrace.components.creature import COMBATANT
from vambrace.components.events import InitiativeShifted
from vambrace.components.turns import (
    Bystander,
    Initiative,
    InitiativeGroup,
    Order,
    Timer,
    Turn,
    Waiting,
)
from vambrace.ecs.fight import Fight
from vambrace.ecs.rolling.notation import Dice
from vambrace.ecs.world import Entity
from vambrace.systems.initiative.hooks import INITIATIVE
from vambrace.systems.lookup import combatants

_ROLL_OFF = Dice("1d1000")


def fighters(fight: Fight) -> list[Entity]:
    """Everyone but the bystanders."""
    return [each for each in combatants(fight) if Bystander not in each]


def roll_order(fight: Fight) -> tuple[str, ...]:
    """Roll everyone's initiative and store the order. Ties that are left are rolled off."""
    groups: dict[object, list[Entity]] = {}
    for creature in fighters(fight):
        groups.setdefault(creature.get(InitiativeGroup) or creature, []).append(creature)
    members = {group[0]: group for group in groups.values()}
    ranks = {creature: INITIATIVE.run(creature) for creature in members}
    tied = Counter(ranks.values())
    for creature, rank in ranks.items():
        if tied[rank] > 1:
            ranks[creature] += (fight.roll(_ROLL_OFF, creature, "roll-off").total,)
        for member in members[creature]:
            known = member.get(Initiative)
            member.set(Initiative(rank[0], known.shift if known else 0))
    ranked = sorted(ranks, key=ranks.__getitem__, reverse=True)
    names = tuple(member.name for each in ranked for member in members[each])
    before = fight.scene.get(Order)
    fight.scene.set(Order(names, names, shifted=bool(before and before.shifted)))
    return names


def shift_initiative(creature: Entity, by: int) -> None:
    """Move a creature in the next round's order, for that round alone."""
    creature.change(Initiative, shift=creature[Initiative].shift + by)
    creature.fight.scene.change(Order, shifted=True)
    creature.fight.emit(InitiativeShifted(by, actor=creature.name))


def take_shifts(fight: Fight) -> dict[str, int]:
    """What moves each creature in the round that is starting. The shifts are used up."""
    shifts = {}
    if fight.scene[Order].shifted:
        for creature in combatants(fight):
            initiative = creature[Initiative]
            if initiative.shift:
                shifts[creature.name] = initiative.shift
                creature.set(Initiative(initiative.score))
        fight.scene.change(Order, shifted=False)
    return shifts


def shifted_order(fight: Fight, shifts: Mapping[str, int]) -> list[str]:
    """The standing order, with these shifts. It still settles the ties."""
    standing = fight.scene[Order].standing
    if not shifts:
        return list(standing)
    everyone = fight.scene.owned(COMBATANT)
    return sorted(
        standing, key=lambda name: -everyone[name][Initiative].score - shifts.get(name, 0)
    )


def _insert_beside(
    names: Sequence[str], name: str, other: str, after: bool = True
) -> tuple[str, ...]:
    rest = [each for each in names if each != name]
    rest.insert(rest.index(other) + after, name)
    return tuple(rest)


def _place(creature: Entity, other: Entity, after: bool) -> None:
    scene = creature.fight.scene
    order = scene[Order]
    scene.change(
        Order,
        standing=_insert_beside(order.standing, creature.name, other.name, after),
        playing=_insert_beside(order.playing, creature.name, other.name, after),
    )
    creature.change(Initiative, score=other[Initiative].score)


def place_after(creature: Entity, other: Entity) -> None:
    """Give `creature` the place right after `other`, from this round on."""
    _place(creature, other, after=True)


def place_before_actor(creature: Entity) -> None:
    """Give `creature` the place just ahead of whoever acts now, so no turn later in this round."""
    scene = creature.fight.scene
    actor = scene.owned(COMBATANT)[scene[Turn].actor]
    if actor is not creature and creature.name in scene[Order].standing:
        _place(creature, actor, after=False)
        scene.change(Turn, index=scene[Order].playing.index(actor.name))


def place_next_round_after(creature: Entity, other: Entity) -> None:
    """Give `creature` the place right after `other`, from the next round on."""
    scene = creature.fight.scene
    order = scene[Order]
    scene.change(Order, standing=_insert_beside(order.standing, creature.name, other.name))
    earlier = scene[Waiting].pairs if Waiting in scene else ()
    scene.set(Waiting((*earlier, (creature.name, other.name))))
    creature.change(Initiative, score=other[Initiative].score)


def with_delays(fight: Fight, names: Sequence[str]) -> tuple[str, ...]:
    """The order of the round that is starting, which keeps a delay whatever was rolled anew."""
    if waiting := fight.scene.get(Waiting):
        fight.scene.remove(Waiting)
        for name, other in waiting.pairs:
            if name in names and other in names:
                names = _insert_beside(names, name, other)
    return tuple(names)


def _with_place_for(creature: Entity, names: tuple[str, ...]) -> tuple[str, ...]:
    """`names`, with the creature before the first whose score is lower. It loses any tie."""
    everyone, score = creature.fight.scene.owned(COMBATANT), creature[Initiative].score
    rest = [name for name in names if name != creature.name]
    lower = (at for at, name in enumerate(rest) if everyone[name][Initiative].score < score)
    rest.insert(next(lower, len(rest)), creature.name)
    return tuple(rest)


def set_initiative(creature: Entity, score: int) -> None:
    """Set the score. The order changes next round, so that no turn is gained or lost."""
    scene = creature.fight.scene
    if creature.name not in scene[Order].standing:
        creature.fight.reject("no-fight", "{target} is in no fight", target=creature)
    creature.change(Initiative, score=score)
    scene.change(Order, standing=_with_place_for(creature, scene[Order].standing))


def join_order(creature: Entity) -> None:
    """A newcomer acts in this round if its place is still to come, but not in a surprise round."""
    scene = creature.fight.scene
    order, turn = scene[Order], scene[Turn]
    playing = _with_place_for(creature, order.playing) if turn.round else order.playing
    scene.change(Order, standing=_with_place_for(creature, order.standing), playing=playing)
    scene.change(Turn, index=playing.index(turn.actor))


def leave_order(creature: Entity) -> None:
    """Remove a creature from the order. If it was acting, the next one's turn is due to start."""
    scene, name = creature.fight.scene, creature.name
    order, turn = scene[Order], scene[Turn]
    if name not in order.standing:
        _hand_on_timers(creature, scene.name)
        return
    standing = tuple(each for each in order.standing if each != name)
    playing = tuple(each for each in order.playing if each != name)
    scene.change(Order, standing=standing, playing=playing)
    if turn.actor == name:
        scene.set(Turn(turn.round, turn.index, (*playing[turn.index :], *standing)[0]))
    else:
        scene.change(Turn, index=playing.index(turn.actor))
    # Timers anchored to its turn move to the next creature's, or to the end of the round.
    _hand_on_timers(creature, (*standing, scene.name)[order.standing.index(name)])


def _hand_on_timers(creature: Entity, heir: str) -> None:
    for timer in creature.fight.world.index.get((Timer, creature.name), ()):
        timer.change(Timer, anchor=heir)
