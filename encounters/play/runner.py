"""Runs one command to its end or its next prompt, all or nothing, and makes a step of it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import deepcopy
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from vambrace.components.commands import Answer, Begin, Redo, Undo
from vambrace.components.commands.gm import AddCombatant
from vambrace.components.creature import COMBATANT
from vambrace.components.events import DiceUnused, Prompted, Redone, Undone
from vambrace.components.preferences import DEFAULT, Preferences, option_named
from vambrace.ecs.commands import Command
from vambrace.ecs.dispatch.rule import Rulebook
from vambrace.ecs.errors import Rejected
from vambrace.ecs.events import Event
from vambrace.ecs.fight import Fight
from vambrace.ecs.prompts import Asker, Choice, Question, Reply, Responder, Unanswered, take_default
from vambrace.ecs.reasons import Reason
from vambrace.ecs.rolling.dice import Roll
from vambrace.encounters.edits.preparing import PREPARATIONS
from vambrace.encounters.play.command_input import parse_command
from vambrace.encounters.play.earlier_rolls import EarlierRolls
from vambrace.encounters.play.history import History
from vambrace.encounters.play.shown import audience_of, shown_events, unnoticed_by, unshown_events
from vambrace.encounters.play.steps import Pause, Prompt, Step
from vambrace.encounters.play.table_dice import TableDice
from vambrace.encounters.scenario.loading import Scenario
from vambrace.encounters.views.lookout import Lookout
from vambrace.encounters.views.visibility import GM, Viewer, Wire, roster_of
from vambrace.systems.corrections import close_corrections, open_corrections
from vambrace.systems.engine import SCHEDULE, carry_out

NO_LONGER_LEGAL = "no-longer-legal"


class Supposition(Struct):
    """A class, since `options` enters hundreds and a generator would slow each."""

    fight: Fight
    by_gm: bool

    def __enter__(self) -> Fight:
        fight = self.fight
        fight.begin(Asker((), take_default), self.by_gm)
        fight.dice.given = None
        return fight

    def __exit__(self, *error: object) -> None:
        fight = self.fight
        fight.rehearsing = False
        fight.abandon()
        if fight.world.journal:
            fight.world.roll_back()
        if fight.dice.rolls:
            fight.dice.release(fight.dice.rolls)


class Runner:
    def __init__(self, scenario: Scenario, seed: bytes) -> None:
        self._scenario = scenario
        self.fight = Fight(scenario.blueprint, scenario.ruleset.rulebook, SCHEDULE, seed)
        self.history = History()
        self._lookout = Lookout(self.fight)
        self.pause: Pause | None = None

    @property
    def rulebook(self) -> Rulebook:
        return self.fight.rulebook

    def run(
        self,
        command: Command,
        by: Viewer,
        known: Sequence[Reply] = (),
        responder: Responder | None = None,
        earlier: EarlierRolls | None = None,
        finish: Callable[[Step], Step] | None = None,
    ) -> Step:
        """`known` and then `responder` answer questions in line; any other pauses the command.

        A command that is sent again brings the `earlier` rolls that it made. `finish` has the
        last word on the step, before history takes it.
        """
        if type(command) is Answer:
            step = self._resume(command, by, known, responder)
        elif type(command) is Undo:
            step = self._undo(command, by)
        elif type(command) is Redo:
            step = self._redo(command, by)
        else:
            step = self._attempt(command, by, Asker(known, responder), command.dice, earlier)
        step = finish(step) if finish else step
        self.adopt(step)
        return step

    def set_aside(self) -> Step:
        """Take the last command back in silence, to be sent again. It needs no earlier step."""
        self._take_back(self.history.last_command(), reroll=False)
        step = self.bare_step(Undo(), GM, [], [])
        step.sets_aside = True
        self.adopt(step)
        return step

    def adopt(self, step: Step) -> None:
        self.history.append(step)
        self.pause = step.pause

    def take_over(self, step: Step) -> None:
        """Add a step from a recording, whose changes the world already has."""
        if isinstance(step.command, Undo) and not step.command.reroll:
            self._forget_rolls(self.history.last_command())
        self.fight.dice.spend(step.rolls)
        self.adopt(step)

    def _forget_rolls(self, steps: list[Step]) -> None:
        self.fight.dice.release(roll for step in steps for roll in step.rolls)

    def supposing(self, by: Viewer = GM) -> Supposition:
        """The fight, for changes that are all taken back. Questions get their defaults."""
        return Supposition(self.fight, by is GM)

    @contextmanager
    def trying(
        self, command: Command, by: Viewer, asker: Asker, earlier: EarlierRolls
    ) -> Iterator[Step]:
        """The step that a command would be. The fight has its changes only within the block."""
        fight = self.fight
        step = self._attempt(command, by, asker, command.dice, earlier)
        try:
            yield step
        finally:
            fight.world.revert(step.changes)
            fight.world.commit()
            fight.dice.release(step.rolls)

    def _attempt(
        self,
        command: Command,
        by: Viewer,
        asker: Asker,
        faces: Mapping[str, list[int]] | None,
        earlier: EarlierRolls | None = None,
        from_gm: Sequence[str] = (),
    ) -> Step:
        fight, pause = self.fight, None
        fight.begin(asker, by is GM)
        roster, given = roster_of(fight), None
        if faces or roster.preferences or earlier or asker.known:
            given = TableDice(faces or {}, command, by, fight, roster, earlier, from_gm)
        if roster.preferences or type(command) is AddCombatant:
            asker.responder = partial(_standing_answer, fight, asker.responder)
        fight.dice.given = given
        self._lookout.start(opening=type(command) is Begin)
        try:
            if prepare := PREPARATIONS.get(type(command)):
                prepare(self._scenario, fight, command)
            if command.corrections:
                open_corrections(fight, command.corrections)
            carry_out(fight, command)
            if fight.corrections:
                close_corrections(fight, fight.corrections)
        except Unanswered as stop:
            fight.abandon()
            pause = self._pause(stop, given.unused() if given else {})
        except BaseException:
            fight.abandon()
            fight.lookout, fight.by_gm = None, True
            fight.world.roll_back()
            fight.dice.release(fight.dice.rolls)
            raise
        if given and not pause and given.unused():
            fight.emit(DiceUnused(given.unused(), audience=[]))
        self._lookout.finish(roster)
        # The tactics plan between commands, with all that the GM knows.
        fight.by_gm = True
        return Step(
            len(self.history),
            command,
            by,
            fight.events,
            fight.world.commit(),
            fight.dice.rolls,
            asker.replies,
            pause,
            roster_of(fight),
        )

    def _pause(self, stop: Unanswered, faces_left: dict[str, list[int]]) -> Pause:
        asked = stop.question
        prompt = Prompt(
            self.history.next_prompt_id(asked.combatant),
            asked.kind,
            asked.combatant,
            list(roster_of(self.fight).players.get(asked.combatant or "", ())),
            asked.options,
            asked.default,
            asked.subject,
            asked.details,
            asked.rule,
        )
        event = Prompted(
            prompt.id, prompt.kind, prompt.options, asked.details, actor=asked.combatant
        )
        event.rule, event.audience = asked.rule, None if asked.combatant else []
        self.fight.emit(event)
        return Pause(prompt, stop.count, faces_left)

    def _resume(
        self, answer: Answer, by: Viewer, known: Sequence[Reply], responder: Responder | None
    ) -> Step:
        """Take the paused command back and run it again with one more answer."""
        assert self.pause is not None
        prompt, dice = self.pause.prompt, self.fight.dice
        earlier = self.history.last_command()
        first = earlier[0]
        command = first.command
        if not isinstance(command, Command):
            command = parse_command(command, self.rulebook)
        assert not isinstance(answer.choice, list)
        reply = Reply(
            prompt.kind, prompt.combatant, prompt.subject, self.pause.count, answer.choice
        )
        asker = Asker([*earlier[-1].replies, reply, *known], responder)
        shown_rolls = [roll for step in earlier for roll in step.rolls]
        answers = [answer, *(step.command for step in earlier[1:])]
        from_gm = [label for each in answers if type(each) is Answer for label in each.dice or ()]
        self._revert(earlier)
        dice.release(shown_rolls)
        dice.pinned = pinned = {roll.key: roll for roll in shown_rolls}
        try:
            faces = {**self.pause.faces_left, **(answer.dice or {})}
            step = self._attempt(command, first.by, asker, faces, from_gm=from_gm)
        except Rejected as rejection:
            if reply in asker.replies:
                raise
            # It was stored at this prompt under rules that have changed since.
            why = Reason(" ({cause})", cause=rejection.why) if by is GM else ""
            cause = "the command that asked is no longer legal{why}; the GM can undo it"
            raise Rejected(NO_LONGER_LEGAL, cause, why=why) from rejection
        finally:
            dice.pinned = {}
            dice.spend(shown_rolls)
        rolls = [roll for roll in step.rolls if roll.key not in pinned]
        events = unshown_events(self.fight.events, earlier)
        return replace(step, command=answer, by=by, events=events, rolls=rolls)

    def _undo(self, undo: Undo, by: Viewer) -> Step:
        undone = self.history.undoable()
        if not undone:
            raise Rejected("nothing-to-undo", "no command is left to take back")
        self._take_back(undone, undo.reroll)
        return self.bare_step(
            undo, by, [Undone(audience=audience_of(undone), sight=unnoticed_by(undone))], []
        )

    def _take_back(self, steps: list[Step], reroll: bool) -> None:
        self._revert(steps)
        for step in steps:
            self.fight.dice.spend_keys(step.earlier_roll_keys or ())
        if not reroll:
            self._forget_rolls(steps)

    def _redo(self, redo: Redo, by: Viewer) -> Step:
        undone = self.history.last_undone()
        if not undone or undone[-1].pause:
            raise Rejected("nothing-to-redo", "no finished command has just been undone")
        for step in undone:
            self.fight.world.reapply(step.changes)
        rolls = [roll for step in undone for roll in step.rolls]
        self.fight.dice.spend(rolls)
        events = [each for each in shown_events(undone) if each["event"] != "redone"]
        redone = Redone(audience=audience_of(undone), sight=unnoticed_by(undone))
        step = self.bare_step(redo, by, [redone, *events], rolls)
        step.stored_privacy = {
            kind: rule for each in undone for kind, rule in each.privacy().items()
        }
        return step

    def bare_step(
        self, command: Command | Wire, by: Viewer, events: list[Event | Wire], rolls: list[Roll]
    ) -> Step:
        changes, roster = self.fight.world.commit(), roster_of(self.fight)
        return Step(len(self.history), command, by, events, changes, rolls, [], None, roster)

    @contextmanager
    def tentatively(self) -> Iterator[Callable[[], None]]:
        """Steps run in the block are rolled back, unless the yielded function is called."""
        counters, pause, dice = deepcopy(self.history.counters), self.pause, self.fight.dice
        spent, kept = dice.spent_since(0), []
        try:
            yield lambda: kept.append(True)
        finally:
            if not kept:
                added = self.history[counters.length :]
                self._revert(added)
                self.fight.world.commit()
                self._forget_rolls(added)
                dice.spend_keys(spent)
                self.history.truncate(counters)
                self.pause = pause

    def _revert(self, steps: list[Step]) -> None:
        for step in reversed(steps):
            self.fight.world.revert(step.changes)


def _standing_answer(
    fight: Fight, otherwise: Responder | None, question: Question
) -> Choice | None:
    chooser = fight.scene.owned(COMBATANT).get(question.combatant or "")
    preferences = None if chooser is None else chooser.get(Preferences)
    if preferences and question.kind in preferences.standing_answers:
        standing = preferences.standing_answers[question.kind]
        if (option := option_named(standing, [*question.options, DEFAULT])) is not None:
            return question.default if option == DEFAULT else option
    return otherwise(question) if otherwise else None
