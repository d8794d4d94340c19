"""Sends recorded commands again under other rules, with their recorded dice and answers."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager

from msgspec import Struct
from msgspec.structs import replace

from vambrace.components.commands import Begin
from vambrace.components.events import CommandRestarted
from vambrace.ecs.catalog import tag_of
from vambrace.ecs.commands import Command
from vambrace.ecs.prompts import Asker, Choice, Question, Reply
from vambrace.encounters.edits.as_read import without_sheet
from vambrace.encounters.play.command_input import authorize, parse_command
from vambrace.encounters.play.earlier_rolls import EarlierRolls
from vambrace.encounters.play.interrupting import resume, run_as_recorded
from vambrace.encounters.play.runner import Runner
from vambrace.encounters.play.steps import Step, faces_left
from vambrace.encounters.play.table_dice import choices_among
from vambrace.encounters.views.visibility import Viewer, Wire
from vambrace.formats.reading import read
from vambrace.replays.format.records import Patch, StoredStep
from vambrace.replays.rerun.compared_values import compared_events


class RecordedCommand(Struct, frozen=True):
    """One command and its answers: the unit that is run again."""

    number: int
    steps: Sequence[StoredStep]

    @property
    def command(self) -> Wire:
        return self.steps[0].command

    @property
    def by(self) -> Viewer:
        return self.steps[0].sender

    @property
    def rewinds(self) -> bool:
        """An undo or a redo, which runs no rule."""
        return self.command["do"] in ("undo", "redo")

    @property
    def dropped(self) -> bool:
        """It was set aside for the GM's command, and was then no longer legal."""
        resumed = self.steps[0].resumed
        return resumed is not None and resumed.dropped

    @property
    def events(self) -> list[Wire]:
        """The events of its latest run."""
        events: list[Wire] = []
        for event in (event for step in self.steps for event in step.events):
            if event["event"] == tag_of(CommandRestarted):
                events.clear()
            events.append(event)
        return compared_events(events)

    @property
    def patches(self) -> list[Patch]:
        return [patch for step in self.steps for patch in step.patches]

    @property
    def replies(self) -> Sequence[Reply]:
        """A newcomer's sheet is read afresh, as the scenario's are."""
        return without_sheet(choices_among(self.steps[-1].replies))

    def respond(self, question: Question) -> Choice | None:
        """A missing answer takes its default, except at the prompt where the recording ends."""
        pause, asked = self.steps[-1].pause, (question.kind, question.combatant)
        if pause and (pause.prompt.kind, pause.prompt.combatant) == asked:
            return None
        return question.default

    def trying(self, runner: Runner) -> AbstractContextManager[Step]:
        """The step that the command would be now, with its recorded answers and dice."""
        asker = Asker(self.replies, self.respond)
        return runner.trying(typed(self, runner), self.by, asker, self.rolls())

    def rolls(self) -> EarlierRolls:
        return EarlierRolls(roll for step in self.steps for roll in step.rolls)


def commands_of(steps: Sequence[StoredStep]) -> Iterator[RecordedCommand]:
    start = 0
    for number in range(1, len(steps) + 1):
        if number == len(steps) or steps[number].command.get("do") != "answer":
            yield RecordedCommand(start, steps[start:number])
            start = number


def typed(recorded: RecordedCommand, runner: Runner) -> Command:
    """The command without the faces that it has used, which go with the rolls that they made."""
    if recorded.number == 0:
        return read({"corrections": recorded.command.get("corrections")}, Begin)
    left = faces_left(recorded.steps[-1].pause)
    return validated_command(recorded.command | {"dice": left or None}, recorded.by, runner)


def validated_command(sent: Command | Wire, by: Viewer, runner: Runner) -> Command:
    """A recorded command, put through the checks that it passed when it was first sent."""
    prompt = runner.pause.prompt if runner.pause else None
    # A stored answer is typed already, and its faces may be longer than the limit on text.
    command = sent if isinstance(sent, Command) else parse_command(sent, runner.rulebook)
    # It may hold faces that the GM gave with an answer. Each roll checks whose faces it takes.
    allowed = authorize(replace(command, dice=None), by, runner.fight, prompt, stored=True)
    return replace(allowed, dice=command.dice)


def send_again(recorded: RecordedCommand, runner: Runner) -> Step:
    """Play a recorded command as the runner's next step. It may be rejected."""
    first = recorded.steps[0]
    if first.sets_aside:
        return runner.set_aside()
    if recorded.dropped and runner.history.counters.waiting:
        return resume(runner, recorded.respond)
    command, rolls = typed(recorded, runner), recorded.rolls()
    return run_as_recorded(
        runner,
        command,
        recorded.by,
        first.resumed is not None,
        recorded.replies,
        recorded.respond,
        rolls,
    )
