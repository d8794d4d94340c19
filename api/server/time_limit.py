"""Gives a prompt its default once its time is up."""

from vambrace.components.commands import Answer
from vambrace.encounters.encounter import Encounter
from vambrace.encounters.views.visibility import GM


def time_out(prompt: str, fight: Encounter) -> bool:
    """False if that prompt is no longer open, as when a player or another worker was first."""
    pending = fight.pending
    if pending is None or pending.id != prompt:
        return False
    fight.submit(Answer(pending.default, prompt, meta={"timed_out": True}), by=GM)
    return True
