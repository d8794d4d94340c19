"""The commands with which the GM starts a fight and gives the turn."""

from typing import Annotated

from vambrace.ecs.commands import Command
from vambrace.ecs.holds import holds

IdOrSide = Annotated[str, holds("combatant-or-side")]


class StartFight(Command, frozen=True, tag="start-fight"):
    """Roll initiative, or bring bystanders into the fight. Each name is an id or a side."""

    who: list[IdOrSide] | None = None
    """Those who take part, if not everyone."""
    groups: list[IdOrSide | list[IdOrSide]] = []
    """Each is a side or a list of names. Its first member rolls for all."""
    surprised: list[IdOrSide] = []
    refers_to = ("who", "groups", "surprised")


class SetTurn(Command, frozen=True, tag="set-turn"):
    """End the turn and give it to a combatant, in this round unless `next_round`."""

    target: str
    next_round: bool = False
