"""Events of turns and time."""

from vambrace.components.events.rolls import Rolled
from vambrace.ecs.events import Event


class InitiativeRolled(Rolled, tag="initiative-rolled"):
    told = "{actor} rolls initiative[: {roll}]."


class InitiativeShifted(Event, tag="initiative-shifted"):
    by: int
    told = "{actor}'s initiative shifts by {by:+} next round."
    public = None


class RoundStarted(Event, tag="round-started"):
    round: int
    told = "Round {round}"
    public = ("round",)
    story = "heading"


class TurnStarted(Event, tag="turn-started"):
    told = "{actor}"
    story = "turn"


class Delayed(Event, tag="delayed"):
    told = "{actor} delays."


class TimePassed(Event, tag="time-passed"):
    seconds: int
    rest: bool = False
    told = "Time passes: {seconds:duration}[{rest? of rest}]."
    public = ("seconds", "rest")
    story = "heading"


class Recurred(Event, tag="recurred"):
    """Stands for the many events of one kind in a long stretch of time. It follows the last."""

    kind: str
    subject: str
    times: int
    passes: int | None = None
    told = "That was the last of {times}[, of which {passes} passed]."
    public = None


class FightEnded(Event, tag="fight-ended"):
    winner: str | None = None
    reason: str | None = None
    told = "The fight is over[: victory for {winner}][ ({reason})]."
    public = ("winner", "reason")
    story = "heading"


class SessionEnded(Event, tag="session-ended"):
    told = "The game session ends."


class FightResumed(Event, tag="fight-resumed"):
    told = "The fight is on again."
