"""What a creature holds, and in which arms."""

from itertools import chain, count

from vambrace.components.conditions import USELESS, Conditions
from vambrace.components.creature import LIMB, Body, Hands, Limb
from vambrace.components.events import WeaponDropped
from vambrace.components.gear import ARMOR, ITEM, SECONDARY, UNARMED, WEAPON, Dropped, TakenOff
from vambrace.components.grid.place import Position
from vambrace.components.grid.unmapped import has_map
from vambrace.ecs.world import Entity
from vambrace.systems.gravity.hooks import Reweigh


def worn_armor(creature: Entity) -> list[Entity]:
    """Its pieces of armor, but for those taken off."""
    return [piece for piece in creature.owned(ARMOR).values() if TakenOff not in piece.marks]


def worn_shields(creature: Entity) -> list[Entity]:
    """The shields among its worn armor."""
    return [piece for piece in worn_armor(creature) if "shield" in piece.marks]


def takes_an_arm(piece: Entity) -> bool:
    """Whether a piece of armor is a shield that is borne on an arm."""
    return "shield" in piece.marks and "barrier" not in piece.marks


def borne_shields(creature: Entity) -> list[Entity]:
    """The worn shields that take an arm."""
    return list(filter(takes_an_arm, worn_armor(creature)))


def carried_weapons(creature: Entity) -> list[Entity]:
    """Its weapons, in hand or stowed, but for those that it has dropped."""
    return [weapon for weapon in creature.owned(WEAPON).values() if Dropped not in weapon]


def has_item(creature: Entity, trait: str) -> bool:
    """Whether it has an item with this trait."""
    return any(trait in item.marks for item in creature.owned(ITEM).values())


def held_weapons(creature: Entity) -> list[Entity]:
    """What is in hand, the main arm's first."""
    weapons = creature.owned(WEAPON)
    held: list[Entity] = []
    for name in creature[Hands].held.values():
        if weapons[name] not in held:
            held.append(weapons[name])
    return held


def ready_weapons(creature: Entity) -> list[Entity]:
    """What it can attack with now: held weapons, then natural ones, then bare hands."""
    ready = held_weapons(creature)
    secondary: list[Entity] = []
    bare_hands: list[Entity] = []
    for weapon in creature.owned(WEAPON).values():
        if "natural" in weapon.marks:
            rank = secondary if SECONDARY in weapon.marks else ready
            (bare_hands if weapon.name == UNARMED else rank).append(weapon)
    return ready + secondary + bare_hands


def require_in_hand(creature: Entity, weapon: Entity) -> None:
    """Reject the command unless the weapon is ready for use."""
    if not any(each is weapon for each in ready_weapons(creature)):
        creature.fight.reject(
            "not-in-hand",
            "{creature} does not have {weapon} in hand",
            creature=creature,
            weapon=weapon,
        )


def arms_holding(creature: Entity, weapon: Entity) -> list[str]:
    """The names of the arms that hold the weapon."""
    return [arm for arm, name in creature[Hands].held.items() if name == weapon.name]


def parts_of(creature: Entity, limb: str) -> list[Entity]:
    """A limb and what belongs to it, as a hand does to an arm."""
    return [
        part for part in creature.owned(LIMB).values() if limb in (part.name, part[Limb].within)
    ]


def arms_by_fitness(creature: Entity) -> list[str]:
    """The creature's arms: unhurt ones first, useless ones last."""

    def unfitness(arm: str) -> tuple[bool, bool]:
        parts = parts_of(creature, arm)
        return any(USELESS in part.marks for part in parts), any(Conditions in p for p in parts)

    arms = creature[Body].arms
    for limb in creature.owned(LIMB).values():
        if USELESS in limb.marks or Conditions in limb.marks:
            return sorted(arms, key=unfitness)
    return list(arms)


def is_usable(creature: Entity, arm: str) -> bool:
    """Whether no part of the arm is useless."""
    return not any(USELESS in part.marks for part in parts_of(creature, arm))


def can_grip(creature: Entity) -> bool:
    """Whether it has a usable arm, or a body that holds without any."""
    arms = creature[Body].arms
    return not arms or any(is_usable(creature, arm) for arm in arms)


def hold(creature: Entity, weapon: Entity, arms: list[str]) -> None:
    """Put `weapon` in exactly these arms. With none, it is put away."""
    held = {arm: name for arm, name in creature[Hands].held.items() if name != weapon.name}
    held.update(dict.fromkeys(arms, weapon.name))
    creature.set(Hands({arm: held[arm] for arm in creature[Body].arms if arm in held}))


def drop(creature: Entity, weapon: Entity, at: Position | None = None) -> None:
    """Let `weapon` fall at its bearer's feet, or at `at`."""
    at = at or creature[Position]
    square = [at.x, at.y] if has_map(creature.fight) else []
    hold(creature, weapon, [])
    weapon.set(Dropped(*square))
    creature.fight.emit(WeaponDropped(weapon.name, square, actor=creature.name))
    creature.fight.send(Reweigh(creature))


def drop_from(creature: Entity, arm: str) -> None:
    """Drop the weapon that this arm holds, if any."""
    if name := creature[Hands].held.get(arm):
        drop(creature, creature.owned(WEAPON)[name])


def hand_over(weapon: Entity, taker: Entity) -> Entity:
    """Make `taker` the owner of a weapon that nobody holds. A second of one name gets a number."""
    if weapon.owner is taker:
        return weapon
    names = chain([weapon.name], (f"{weapon.name}-{number}" for number in count(2)))
    name = next(each for each in names if each not in taker.owned(WEAPON))
    taken = taker.spawn(WEAPON, name, *weapon.values())
    weapon.despawn()
    return taken
