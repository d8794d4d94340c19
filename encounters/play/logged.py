"""What the log says of a fight's commands: that they were sent, and nothing that came of them."""

from vambrace.ecs.catalog import tag_of
from vambrace.ecs.commands import Command
from vambrace.ecs.errors import Rejected
from vambrace.ecs.log import logger
from vambrace.encounters.play.steps import Step
from vambrace.encounters.views.visibility import GM, Viewer


def log_step(encounter: str | None, step: Step) -> Step:
    if log := logger():
        revision = step.number + 1
        log.debug(
            "step",
            encounter=encounter,
            command=step.does,
            command_id=step.id,
            player=None if step.by is GM else step.by,
            revision=revision,
        )
        if step.pause:
            # A prompt's id names the combatant, who may be hidden.
            kind, rule = step.pause.prompt.kind, step.pause.prompt.rule
            log.debug("prompt", encounter=encounter, kind=kind, rule=rule, revision=revision)
    return step


def log_rejection(
    encounter: str | None, command: Command | None, by: Viewer, rejection: Rejected
) -> None:
    """`command` is None for an amendment, and for what could not be read as a command."""
    if log := logger():
        log.info(
            "rejected",
            encounter=encounter,
            command=None if command is None else tag_of(type(command)),
            command_id=None if command is None else command.id,
            player=None if by is GM else by,
            code=rejection.code,
            rule=rejection.rule,
        )
