"""Finds what a command names. A hidden combatant is refused just as an unknown one is."""

import re
from collections.abc import Callable, Collection

from vambrace.components.conditions import ABSENT
from vambrace.components.creature import COMBATANT, LIMB, Creature
from vambrace.components.grid.place import DOOR, Door
from vambrace.components.grid.sight import LastSeen, OutOfSight, unseen_by
from vambrace.ecs.errors import Rejected
from vambrace.ecs.fight import Fight, Secrecy
from vambrace.ecs.text import printable
from vambrace.ecs.world import Entity
from vambrace.formats.spelling import find, hint

_MADE_BY_MACHINE = re.compile(r"(?i)[0-9a-f]{8}-[0-9a-f]{4}-|(?=[a-z]{0,15}[0-9])[0-9a-z]{16}")
"""An id such as a UUID, which nobody types, and which is no help in a reason."""


def choose(name: str, known: Collection[str], what: str) -> str:
    """The one of `known` that `name` means; otherwise the command is rejected."""
    if (found := find(name, known)) is not None:
        return found
    code = f"unknown-{what.replace(' ', '-')}"
    if any(map(_MADE_BY_MACHINE.search, (name[:100], *known))):
        raise Rejected(code, f"unknown {what}", given=printable(name[:100]))
    reason = f"unknown {what} {{given!r}}; {{hint}}"
    raise Rejected(code, reason, given=printable(name[:100]), hint=hint(name, known))


def combatants(fight: Fight) -> list[Entity]:
    """Everyone in the fight, the hidden and the fallen too."""
    return list(fight.scene.owned(COMBATANT).values())


def hidden_in(fight: Fight) -> Collection[str]:
    return fight.scene[Secrecy].hidden if Secrecy in fight.scene.marks else ()


def is_hidden(creature: Entity) -> bool:
    """Whether it is hidden from the other sides."""
    scene = creature.fight.scene
    return Secrecy in scene.marks and creature.name in scene[Secrecy].hidden


def knows_of(observer: Entity, other: Entity) -> bool:
    """Whether the other is an ally, or is not hidden."""
    if is_hidden(other) or other.name in other.fight.overlooked:
        return are_allies(observer, other)
    return True


def is_shown_to(actor: Entity, other: Entity) -> bool:
    """Whether planning the actor's command may heed the other: a player plans by what they see."""
    fight = actor.fight
    return knows_of(actor, other) and (
        fight.by_gm or other.name not in unseen_by(fight, actor[Creature].side)
    )


def known_doors(fight: Fight) -> list[str]:
    """The doors that the sender of the command knows of."""
    doors = fight.scene.owned(DOOR)
    return [name for name in doors if fight.by_gm or doors[name][Door].kind != "secret"]


def are_allies(one: Entity, other: Entity) -> bool:
    """Whether they are on one side."""
    return one[Creature].side == other[Creature].side


def may_know_numbers_of(actor: Entity, other: Entity) -> bool:
    """Whether rejecting the actor's command may reveal the other's private numbers."""
    return actor.fight.by_gm or are_allies(actor, other)


def require_consent(actor: Entity, other: Entity) -> None:
    """Reject long work on another side's body or gear, unless the GM allows it."""
    if not may_know_numbers_of(actor, other):
        actor.fight.reject(
            "unwilling", "only the GM can let {actor} work on {other}", actor=actor, other=other
        )


def find_combatant(seeker: Entity, name: str) -> Entity:
    """The combatant that a command by `seeker` (the scene, for the GM) names."""
    fight = seeker.fight
    everyone = fight.scene.owned(COMBATANT)
    known: Collection[str] = everyone
    if not fight.by_gm and (Secrecy in fight.scene or OutOfSight in fight.scene):
        known = [each for each in everyone if is_shown_to(seeker, everyone[each])]
        last = everyone[name].get(LastSeen) if name in everyone and name not in known else None
        if last and seeker[Creature].side in last.entries:
            raise Rejected("no-line", "{target} is out of sight", target=everyone[name])
    found = everyone[name if name in known else choose(name, known, "combatant")]
    if ABSENT in found.marks and seeker is not fight.scene:
        raise Rejected("bad-target", "{target} has fled", target=found)
    return found


def find_owned(owner: Entity, group: str, name: str) -> Entity:
    """The weapon, armor piece, limb, door or zone that a command names."""
    owned = owner.owned(group)
    return owned[name if name in owned else choose(name, owned, "part" if group == LIMB else group)]


def measured(measure: Callable[[object], int], text: str) -> int:
    """A distance or duration that a command gives as text."""
    try:
        return measure(text)
    except ValueError as error:
        raise Rejected("bad-command", str(error)) from None
