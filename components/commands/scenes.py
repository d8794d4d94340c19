"""The commands with which the GM starts a fight and gives the turn."""

from vambrace.ecs.commands import Command


class StartFight(Command, frozen=True, tag="start-fight"):
    """Roll initiative, or bring bystanders into the fight. Each name is an id or a side."""

    who: list[str] | None = None
    """Those who take part, if not everyone."""
    groups: list[str | list[str]] = []
    """Each is a side or a list of names. Its first member rolls for all."""
    surprised: list[str] = []
    refers_to = ("who", "groups", "surprised")


class SetTurn(Command, frozen=True, tag="set-turn"):
    """End the turn and give it to a combatant, in this round unless `next_round`."""

    target: str
    next_round: bool = False
