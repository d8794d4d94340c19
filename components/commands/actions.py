"""What any combatant can do."""

from typing import Annotated

from msgspec import Meta

from vambrace.components.grid.place import Square
from vambrace.ecs.commands import Action
from vambrace.ecs.holds import DoorName, WeaponName, holds
from vambrace.ecs.prompts import Choice
from vambrace.formats.measures import Feet, Name


class Attack(Action, frozen=True, tag="attack"):
    """Attack a combatant, or with an area weapon a square."""

    target: str | None = None
    weapon: WeaponName | None = None
    aim: Annotated[Name, holds("limb")] | None = None
    options: list[Name] | dict[Name, Choice] | None = None
    at: Square | None = None
    usual_fields = ("target", "weapon")


class FullAttack(Action, frozen=True, tag="full-attack"):
    """Make every attack that the turn allows. If the target drops, go on with the next.

    The next targets are those in `then`.
    """

    target: str
    weapon: WeaponName | None = None
    options: list[Name] | dict[Name, Choice] | None = None
    then: Annotated[list[str], Meta(max_length=100)] | None = None
    refers_to = ("then",)


MAX_TARGETS = 100


class _OnSeveral(Action, frozen=True, kw_only=True):
    targets: Annotated[list[str], Meta(max_length=MAX_TARGETS)] | None = None
    """Its own field, so that it is taken on a map too."""


class Activate(_OnSeveral, frozen=True, tag="activate"):
    """Use a feature: on oneself, on one or several targets, or at a square."""

    feature: Name
    target: str | None = None
    at: Square | None = None
    defensively: bool = False
    """Cast it so that it does not provoke, at the risk of losing it."""


class Move(Action, frozen=True, tag="move"):
    """Move to a square by the shortest route, or through each square of a path.

    With no map, move a `distance`.
    """

    to: Square | None = None
    path: Annotated[list[Square], Meta(max_length=1000)] | None = None
    gait: Name | None = None
    elevation: Feet | None = None

    usual_fields = ("to", "distance")
    travels = True


class Flee(Action, frozen=True, tag="flee"):
    """Leave the fight by the map's edge or by getting clean away, after any move that it takes."""

    to: Square | None = None
    path: Annotated[list[Square], Meta(max_length=1000)] | None = None
    gait: Name | None = None

    travels = True


class Surrender(Action, frozen=True, tag="surrender"):
    """Give up at any time: drop what is held, and take no more part in the fight."""

    needs_turn = False


class EndTurn(Action, frozen=True, tag="end-turn"):
    """Pass the turn on."""

    needs_ability = False


class RollCheck(Action, frozen=True, tag="check"):
    """Roll a skill, an ability or a save at any time, against a DC or not."""

    skill: Name | None = None
    save: Name | None = None
    dc: int | None = None
    options: list[Name] | None = None

    usual_fields = ("skill", "save", "dc")
    needs_turn = False
    needs_ability = False


class Delay(Action, frozen=True, tag="delay"):
    """Before acting, put the turn off until after another's, in this round or the next."""

    after: str | None = None
    refers_to = ("after",)


class OpenDoor(Action, frozen=True, tag="open-door"):
    """Open a door within reach, as a move action."""

    door: DoorName


class CloseDoor(Action, frozen=True, tag="close-door"):
    """Close a door within reach, as a move action."""

    door: DoorName
