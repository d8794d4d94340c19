"""Commands about play itself: answers, taking back, and whose dice are rolled."""

from vambrace.ecs.commands import Action, Command
from vambrace.ecs.holds import PlayerName
from vambrace.ecs.prompts import Choice
from vambrace.formats.measures import Name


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

    player: PlayerName
    on: bool = True
