"""The commands that every ruleset has. Rules add their own."""

from typing import Annotated

from msgspec import Meta, Struct

from vambrace.components.grid.place import Gravity, Square
from vambrace.components.turns import Care
from vambrace.ecs.commands import Action, Command
from vambrace.ecs.prompts import Choice
from vambrace.formats.measures import Count, Feet, Name


class Attack(Action, frozen=True, tag="attack"):
    """Attack a combatant, or with an area weapon a square."""

    target: str | None = None
    weapon: str | None = None
    aim: Name | None = None
    options: list[Name] | dict[Name, Choice] | None = None
    at: Square | None = None


class Move(Action, frozen=True, tag="move"):
    """Move to a square by the shortest route, or through each square of a path."""

    to: Square | None = None
    path: Annotated[list[Square], Meta(max_length=1000)] | None = None
    gait: Name | None = None
    elevation: Feet | None = None


class EndTurn(Action, frozen=True, tag="end-turn"):
    """Pass the turn on."""

    needs_ability = False


class RollCheck(Action, frozen=True, tag="check"):
    """Roll a skill, an ability or a save at any time, against a DC or not."""

    skill: Name | None = None
    save: Name | None = None
    dc: int | None = None
    options: list[Name] | None = None

    needs_turn = False
    needs_ability = False


class Delay(Action, frozen=True, tag="delay"):
    """Before acting, put the turn off until after another's, in this round or the next."""

    after: str | None = None


class OpenDoor(Action, frozen=True, tag="open-door"):
    """Open a door within reach, as a move action."""

    door: str


class CloseDoor(Action, frozen=True, tag="close-door"):
    """Close a door within reach, as a move action."""

    door: str


class Answer(Command, frozen=True, tag="answer"):
    """Answer the open prompt."""

    choice: Choice | list[int]
    """For a prompt of the kind `roll`, the faces."""
    prompt: str | None = None


class Undo(Command, frozen=True, tag="undo"):
    """Take back the last command, with its answers. Its dice come up again unless `reroll`."""

    reroll: bool = False


class Redo(Command, frozen=True, tag="redo"):
    """Bring back the command that was last undone, exactly as it went."""


class StandingAnswer(Action, frozen=True, tag="standing-answer"):
    """From now on answer one kind of prompt with `choice` or "default"; with none, ask again."""

    kind: Name
    choice: Choice | None = None

    needs_turn = False
    needs_ability = False


class SetOwnDice(Command, frozen=True, tag="set-own-dice"):
    """Have a player asked for the faces of each open roll of their combatants, or stop that."""

    player: str
    on: bool = True


class Begin(Command, frozen=True, tag="begin"):
    """The first step of every fight: sheets are completed and initiative is rolled."""


class Damage(Command, frozen=True, tag="damage"):
    """Hurt a combatant. No armor applies."""

    target: str
    amount: Count
    type: Name | None = None
    part: Name | None = None


class Heal(Command, frozen=True, tag="heal"):
    """Heal a combatant as an ordinary effect would, or its hit points in particular."""

    target: str
    amount: Count
    hit_points: bool = False
    temporary: bool = False
    """It restores hit points as treatment in the field does."""


class SetCondition(Command, frozen=True, tag="set-condition"):
    """Impose a base condition, for a time or until lifted, or lift any with `on = false`."""

    target: str
    condition: Name
    on: bool = True
    duration: str | None = None


class Reveal(Command, frozen=True, tag="reveal"):
    """Make a hidden combatant known."""

    target: str


class Fall(Command, frozen=True, tag="fall"):
    """Let a combatant fall a distance such as "9 m"."""

    target: str
    distance: str


class SetGravity(Command, frozen=True, tag="set-gravity"):
    """Change the gravity of the map, or of one zone."""

    gravity: Gravity
    zone: str | None = None


class Rest(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    bed: bool = False
    tended: bool = True
    sanitary: bool = True
    who: list[str] | None = None
    """Those who rest, if not everyone."""
    caregiver: str | None = None
    """Who gives medical care to the others that rest."""
    care: Care | None = None
    """What the caregiver gives: basic care unless stated."""


class PassTime(Command, frozen=True, tag="pass-time"):
    """Let a duration such as "10 min" or "8 h" go by, at rest or not."""

    duration: str
    rest: bool | Rest = False


class EndFight(Command, frozen=True, tag="end-fight"):
    """End the fight with no winner."""

    reason: str | None = None


class EndSession(Command, frozen=True, tag="end-session"):
    """End the game session, for the rules that count in sessions."""
