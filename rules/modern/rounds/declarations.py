"""Maneuvers that are declared or move initiative, with `modern.combat-sequence` or without it.

One that moves it does two things. It calls `move_initiative` once the maneuver is paid for, and it
answers `DECLARABLE`, so that the move is known before initiative is rolled:

    @DECLARABLE.offers()
    def declarable(self, creature: Entity) -> list[Declarable]:
        return [Declarable("snap-shot", self.initiative, fits=shoots)]

An attack with an option of that name is refused unless it was declared. A special attack that
moves no initiative answers `DECLARABLE` alone.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Annotated

from msgspec import Meta, Struct

from vambrace.rules.core.attacks.public import lack_of_training
from vambrace.rules.kit.actions import Action
from vambrace.rules.kit.attacks import Strike
from vambrace.rules.kit.basics import Component, Entity, Objection, Poll, Reason, Rejected
from vambrace.rules.kit.creatures import SheetFields
from vambrace.rules.kit.gear import Weapon, carried_weapons
from vambrace.rules.kit.measures import Name
from vambrace.rules.kit.turns import Initiative, Outcome, shift_initiative


class Declarable(Struct, frozen=True):
    name: str
    by: int = 0
    to: int | None = None
    """The initiative that it sets, whatever else moves it."""
    fits: Callable[[Entity], bool] | None = None
    """Whether a weapon will do for it. None if it takes no weapon."""
    trained: bool = True
    """It takes training in that weapon."""
    lack: Callable[[Entity], Objection] | None = None
    """What else a creature lacks for it."""

    @property
    def quick(self) -> bool:
        return self.by > 0

    def works_with(self, creature: Entity, weapon: Entity) -> bool:
        if self.fits is None or not self.fits(weapon):
            return False
        return not (self.trained and lack_of_training(creature, weapon[Weapon].skill, weapon))

    def hindrance(self, creature: Entity) -> Objection:
        """Why the creature is unable to use it, with all that it carries."""
        weapons = carried_weapons(creature)
        if self.fits and not any(self.works_with(creature, each) for each in weapons):
            lacking = "training" if any(map(self.fits, weapons)) else "weapon"
            return Reason(
                "{creature} lacks the {lacking} for {action}",
                creature=creature,
                lacking=lacking,
                action=self.name,
            )
        return self.lack(creature) if self.lack else None


def any_weapon(weapon: Entity) -> bool:
    return True


def shoots(weapon: Entity) -> bool:
    return weapon[Weapon].ranged


def is_melee(weapon: Entity) -> bool:
    return not weapon[Weapon].ranged


def with_trait(*traits: str) -> Callable[[Entity], bool]:
    """The test for a weapon that has any of these."""
    return lambda weapon: not weapon.marks.isdisjoint(traits)


DECLARABLE = Poll[Entity, Declarable](
    "declarable", "What must be declared before initiative, and how each moves it."
)


class Declared(Component, frozen=True, tag="declared"):
    """On everyone while declarations are in play: what it may use this round."""

    fleeting = per_fight = True

    names: tuple[str, ...] = ()

    def shown(self) -> Mapping[str, object]:
        return {"declared": list(self.names)}


class Intent(SheetFields, frozen=True, tag="intent"):
    """What it has declared for the round to come. No view shows it: views can be open to all."""

    fleeting = per_fight = True

    declare: tuple[Name, ...]


class Declare(Action, frozen=True, tag="declare"):
    """At any time, declare in secret what to use next round. It replaces an earlier declaration."""

    maneuvers: Annotated[list[Name], Meta(max_length=100)]

    needs_turn = False
    needs_ability = False


class InitiativeMoved(Component, frozen=True, tag="initiative-moved"):
    """The maneuvers that have moved its initiative in the round that began at `time`."""

    fleeting = per_fight = True

    time: int
    names: tuple[str, ...]


def declarable(creature: Entity) -> dict[str, Declarable]:
    offered = {each.name: each for each in DECLARABLE.answers(creature)}
    return dict(sorted(offered.items()))


def undeclared(creature: Entity, name: str) -> Objection:
    """Why the creature may not use `name` this round, if it had to declare it and did not."""
    at_peace = Outcome in creature.fight.scene
    if at_peace or Declared not in creature or name in creature[Declared].names:
        return None
    return Reason(
        "{creature} did not declare {name} before initiative was rolled",
        creature=creature,
        name=name,
    )


def require_declared(creature: Entity, name: str) -> None:
    if reason := undeclared(creature, name):
        raise Rejected("not-declared", reason, "modern.combat-sequence")


def quick_attack(creature: Entity) -> str | None:
    """The option for which the creature's initiative was raised this round, if any."""
    names = creature[Declared].names if Declared in creature else ()
    known = declarable(creature) if names else {}
    return next((name for name in names if name in known and known[name].quick), None)


def declare_ahead(creature: Entity, name: str) -> Iterator[Action]:
    """For tactics: the command that declares `name` for next round, if that is still to do."""
    planned = creature[Intent].declare if Intent in creature else ()
    if Declared in creature and name not in planned:
        yield Declare(creature.name, [*planned, name])


def move_initiative(who: Strike | Entity, name: str, by: int = 0, *, to: int | None = None) -> None:
    """Move initiative `by` so much, or `to` a score, for the maneuver `name`, once a round.

    Where it had to be declared, it has moved this round's already. Otherwise it moves the next's.
    """
    actor = who.actor if isinstance(who, Strike) else who
    if Declared in actor and name in declarable(actor):
        # A held attack may go off in the round after the one for which it was declared.
        if not (isinstance(who, Strike) and "held" in who.traits):
            require_declared(actor, name)
        return
    now, before = actor.fight.now, actor.get(InitiativeMoved)
    names = before.names if before and before.time == now else ()
    if name in names:
        return
    actor.set(InitiativeMoved(now, (*names, name)))
    if to is not None:
        by = to - actor[Initiative].score - actor[Initiative].shift
    if by:
        shift_initiative(actor, by)
