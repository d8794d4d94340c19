"""The `mindless` style: close with the nearest foe, and attack it with what is at hand."""

from collections.abc import Iterator

from vambrace.components.commands import Attack, FullAttack
from vambrace.components.gear import SECONDARY, UNARMED, Ammunition, Weapon
from vambrace.components.grid.geometry import span
from vambrace.components.grid.place import Position
from vambrace.components.grid.unmapped import has_map
from vambrace.components.turns import Turn
from vambrace.ecs.commands import Command
from vambrace.ecs.world import Entity
from vambrace.encounters.tactics.approach import close_in
from vambrace.encounters.tactics.foes import nearest_foes, opening_on
from vambrace.encounters.tactics.styles import rough_worth
from vambrace.rules.core.firearms.ammunition import Reload
from vambrace.rules.core.wounds.nonlethal import NONLETHAL_TAKEN
from vambrace.systems.advice import APPROACH_TACTICS, ATTACK_TACTICS, TACTICS
from vambrace.systems.attack.full_attack import has_several_attacks
from vambrace.systems.hands import ready_weapons
from vambrace.systems.movement.space import reach_of


def mindless_turn(actor: Entity, turn: Turn) -> Iterator[Command]:
    """What to try, the best first, short of ending the turn."""
    if turn.standard or (turn.move and not turn.attacks):
        yield from TACTICS.answers(actor)
    if not turn.standard or not (foes := nearest_foes(actor)):
        return
    position, mapped = actor[Position], has_map(actor.fight)
    has_several = has_several_attacks(actor)
    for weapon in _weapons(actor):
        profile = weapon[Weapon]
        if Ammunition in weapon and not weapon[Ammunition].loaded:
            yield Reload(actor.name, weapon.name)
        # A shooter closes to two increments if it has a move to spare, but shoots from afar too.
        reach = 2 * profile.range if profile.ranged else reach_of(actor, weapon)
        for foe in foes:
            is_near = not mapped or span(position, foe[Position]) <= reach
            if is_near or (profile.ranged and turn.acted):
                yield from ATTACK_TACTICS.answers(opening_on(actor, foe, weapon, mindless=True))
                # Where blows that subdue do not add up, they may never end a fight.
                if weapon.name == UNARMED and not NONLETHAL_TAKEN.has_owner(actor.fight):
                    yield Attack(actor.name, foe.name, weapon.name, options=["lethal"])
                if has_several:
                    yield FullAttack(actor.name, foe.name, weapon.name)
                yield Attack(actor.name, foe.name, weapon.name, end_turn=True)
        if mapped:
            for foe in foes if APPROACH_TACTICS.concerns(actor) else ():
                yield from APPROACH_TACTICS.answers(opening_on(actor, foe, weapon, mindless=True))
            yield from close_in(actor, foes, reach)
            for foe in foes if profile.range else ():
                yield Attack(actor.name, foe.name, weapon.name, end_turn=True)


def _weapons(actor: Entity) -> list[Entity]:
    """As they are ready, but its natural ones by their worth and not as the sheet lists them."""
    ready = ready_weapons(actor)
    places = [at for at, it in enumerate(ready) if "natural" in it.marks and it.name != UNARMED]
    if len(places) > 1:
        ready[places[0] : places[-1] + 1] = sorted(
            (ready[at] for at in places),
            key=lambda it: (SECONDARY in it.marks, -rough_worth(actor, it), it.name),
        )
    return ready
