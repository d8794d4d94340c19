"""Gives a fight that was run again the answers of its recording, each as a step of its own.

A check answers questions in line. An updated recording must keep who answered, and the host's `id`
and `meta` on each answer.
"""

from collections.abc import Mapping
from itertools import pairwise

from msgspec.structs import replace

from vambrace.components.commands import Answer
from vambrace.ecs.commands import Command
from vambrace.ecs.prompts import Reply
from vambrace.encounters.encounter import Encounter
from vambrace.encounters.play.interrupting import resume, run_as_recorded
from vambrace.encounters.play.runner import Runner
from vambrace.encounters.play.steps import Pause, Step
from vambrace.encounters.play.table_dice import ROLL
from vambrace.replays.format.records import StoredStep
from vambrace.replays.format.restoring import stored_command
from vambrace.replays.rerun.rerunning import RecordedCommand

Asked = tuple[str, str | None, str | None, int]
"""A question's kind, combatant and subject, and how many like it came before in the command."""


def with_answers(fight: Encounter, sources: Mapping[int, RecordedCommand]) -> Encounter:
    """The same fight, which pauses wherever the recording did and the question still comes up.

    `sources` has the recorded command of each step that had one.
    """
    if all(len(recorded.steps) == 1 for recorded in sources.values()):
        return fight
    again = Encounter.unstarted(fight.scenario, fight.seed)
    for step in fight.steps:
        recorded = sources.get(step.number)
        _send(step, _answers(step, recorded) if recorded else {}, again.runner)
    return again


def _send(step: Step, answers: Mapping[Asked, StoredStep], runner: Runner) -> None:
    if step.sets_aside:
        runner.set_aside()
        return
    if step.dropped:
        resume(runner)
        return
    assert isinstance(step.command, Command)
    choices = {_asked(reply): reply.choice for reply in step.replies}
    known = [reply for reply in step.replies if _asked(reply) not in answers]
    pause = run_as_recorded(runner, step.command, step.by, step.resumed is not None, known).pause
    while pause and (asked := _paused_at(pause)) in answers:
        answer = stored_command(answers[asked].command)
        assert isinstance(answer, Answer)
        prompt = answer.prompt and pause.prompt.id
        answer = replace(answer, choice=choices[asked], prompt=prompt, dice=None)
        pause = runner.run(answer, answers[asked].sender, known).pause


def _answers(step: Step, recorded: RecordedCommand) -> dict[Asked, StoredStep]:
    """The recorded answers, by the questions of `step` that they answer."""
    replied = {_asked(reply) for reply in step.replies}
    answers: dict[Asked, StoredStep] = {}
    for before, answer in pairwise(recorded.steps):
        assert before.pause is not None
        pause = before.pause
        fitting = _rolls_like(pause, step) if pause.prompt.kind == ROLL else [_paused_at(pause)]
        if free := [asked for asked in fitting if asked in replied and asked not in answers]:
            answers[free[0]] = answer
    return answers


def _rolls_like(pause: Pause, step: Step) -> list[Asked]:
    """The rolls that a prompt for faces may now be for. A changed rule can move their places."""
    if isinstance(step.command, Command) and step.command.dice:
        # The faces that it holds for later rolls would be taken in the answer's place.
        return []
    roller, purpose = pause.prompt.combatant, pause.prompt.details["purpose"]
    own = [roll for roll in step.rolls if roll.key[1] == roller]
    # An answer gives every face of its roll, or none.
    counts = [
        count
        for count, roll in enumerate(own)
        if roll.key[2] == purpose and roll.given in (0, len(roll.faces))
    ]
    counts.sort(key=lambda count: count != pause.count)
    return [(ROLL, roller, None, count) for count in counts]


def _asked(reply: Reply) -> Asked:
    return reply.kind, reply.combatant, reply.subject, reply.count


def _paused_at(pause: Pause) -> Asked:
    return pause.prompt.kind, pause.prompt.combatant, pause.prompt.subject, pause.count
