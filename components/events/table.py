"""Events of play itself: prompts, given dice and taking back."""

from vambrace.ecs.events import Event
from vambrace.ecs.prompts import Choice


class Prompted(Event, tag="prompted"):
    prompt: str
    kind: str
    options: list[Choice]
    details: dict[str, int | str] = {}
    told = "[{actor}]{actor?|The GM} must choose[: {kind:words} ({options})][, given {details}]."
    tone = "question"
    private_rule = True


class DiceUnused(Event, tag="dice-unused"):
    faces: dict[str, list[int]]
    told = "Given faces that were not used[: {faces}]."


class Undone(Event, tag="undone"):
    told = "The last command is taken back."


class Redone(Event, tag="redone"):
    told = "What was taken back stands again."


class HabitsChanged(Event, tag="habits-changed"):
    own_dice: bool
    standing_answers: dict[str, Choice]
    told = (
        "{actor}'s dice are rolled {own_dice?at the table|by the engine}"
        "[; standing answers: {standing_answers}]."
    )
    public = None


class CommandRestarted(Event, tag="command-restarted"):
    told = "Things have changed since the prompt, so the command starts again."


class PromptWithdrawn(Event, tag="prompt-withdrawn"):
    told = "The question that was open no longer stands."


class CommandDropped(Event, tag="command-dropped"):
    actor_gone: bool
    reason: str
    told = (
        "The paused command is dropped, as {actor_gone?its actor is gone|it is no longer legal}"
        "[: {reason}]."
    )
    public = ("actor_gone",)
