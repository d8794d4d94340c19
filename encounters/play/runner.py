"""Runs one command to its end or its next prompt, all or nothing, and makes a step of it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import deepcopy
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from vambrace.components.commands import Answer, Begin, Redo, SetCondition, SetRules, Undo
from vambrace.components.commands.gm import AddCombatant
from vambrace.components.creature import COMBATANT
from vambrace.components.events import CommandRestarted, DiceUnused, Prompted, Redone, Undone
from vambrace.components.preferences import DEFAULT, Preferences, option_named
from vambrace.ecs.commands import Command
from vambrace.ecs.dispatch.rule import Rulebook
from vambrace.ecs.errors import Rejected
from vambrace.ecs.events import Event
from vambrace.ecs.fight import Fight
from vambrace.ecs.prompts import Asker, Choice, Question, Reply, Responder, Unanswered, take_default
from vambrace.ecs.reasons import Reason
from vambrace.ecs.rolling.dice import Roll
from vambrace.encounters.play.command_input import parse_command
from vambrace.encounters.play.earlier_rolls import EarlierRolls
from vambrace.encounters.play.history import History
from vambrace.encounters.play.steps import Pause, Prompt, Step
from vambrace.encounters.play.table_dice import TableDice
from vambrace.encounters.scenario.loading import Scenario
from vambrace.encounters.scenario.newcomers import bring_condition, spawn_newcomer
from vambrace.encounters.scenario.rule_changes import change_rules
from vambrace.encounters.views.lookout import Lookout
from vambrace.encounters.views.visibility import GM, Viewer, Wire, filter_event, roster_of
from vambrace.formats.wire import to_wire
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
    ) -> Step:
        """`known` and then `responder` answer questions in line; any other pauses the command.

        A command that is sent again brings the `earlier` rolls that it made.
        """
        if type(command) is Answer:
            step = self._resume(command, by, known, responder)
        elif type(command) is Undo:
            step = self._undo(command, by)
        elif type(command) is Redo:
            step = self._redo(command, by)
        else:
            step = self._attempt(command, by, Asker(known, responder), command.dice, earlier)
        self._adopt(step)
        return step

    def _adopt(self, step: Step) -> None:
        self.history.append(step)
        self.pause = step.pause

    def take_over(self, step: Step) -> None:
        """Add a step from a recording, whose changes the world already has."""
        if isinstance(step.command, Undo) and not step.command.reroll:
            self._forget_rolls(self.history.last_command())
        self.fight.dice.spend(step.rolls)
        self._adopt(step)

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
            if type(command) is AddCombatant:
                spawn_newcomer(self._scenario, fight, command)
            elif type(command) is SetCondition:
                bring_condition(self._scenario, fight, command)
            elif type(command) is SetRules:
                change_rules(self._scenario, fight, command)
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
        events = _unshown_events(self.fight.events, earlier)
        return replace(step, command=answer, by=by, events=events, rolls=rolls)

    def _undo(self, undo: Undo, by: Viewer) -> Step:
        undone = self.history.undoable()
        if not undone:
            raise Rejected("nothing-to-undo", "no command is left to take back")
        self._revert(undone)
        for step in undone:
            self.fight.dice.spend_keys(step.earlier_roll_keys or ())
        if not undo.reroll:
            self._forget_rolls(undone)
        return self._bare_step(
            undo, by, [Undone(audience=_audience(undone), sight=_unnoticed(undone))], []
        )

    def _redo(self, redo: Redo, by: Viewer) -> Step:
        undone = self.history.last_undone()
        if not undone or undone[-1].pause:
            raise Rejected("nothing-to-redo", "no finished command has just been undone")
        for step in undone:
            self.fight.world.reapply(step.changes)
        rolls = [roll for step in undone for roll in step.rolls]
        self.fight.dice.spend(rolls)
        events = [each for each in _shown(undone) if each["event"] != "redone"]
        redone = Redone(audience=_audience(undone), sight=_unnoticed(undone))
        step = self._bare_step(redo, by, [redone, *events], rolls)
        step.stored_privacy = {
            kind: rule for each in undone for kind, rule in each.privacy().items()
        }
        return step

    def _bare_step(
        self, command: Command, by: Viewer, events: list[Event | Wire], rolls: list[Roll]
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


def _audience(steps: list[Step]) -> list[str] | None:
    """The sides that are told of an undo: only those that saw something of the command."""
    sides: set[str] = set()
    for step in steps:
        for event in step.wire_for(GM):
            subject = step.roster.sides.get(event.get("actor") or event.get("target") or "")
            if "audience" in event:
                sides.update(event["audience"])
            elif step.privacy()[event["event"]].public is not None or step.roster.open_numbers:
                return None
            elif subject is not None:
                sides.add(subject)
    return sorted(sides)


def _unnoticed(steps: list[Step]) -> dict[str, Wire | None] | None:
    """The sides from whose sight the whole of a command was kept."""
    told = [(step, event) for step in steps for event in step.wire_for(GM)]
    sides = {side for _, event in told for side in event.get("sight", ())}
    for step, event in told if sides else ():
        privacy = step.privacy()[event["event"]]
        sides -= {side for side in sides if filter_event(event, privacy, step.roster, {side})}
    return dict.fromkeys(sorted(sides)) or None


def _shown(steps: list[Step]) -> list[Wire]:
    """The events of a command's latest run, as far as they have been sent out."""
    shown: list[Wire] = []
    for event in (event for step in steps for event in step.wire_for(GM)):
        if event["event"] == "command-restarted":
            shown = []
        elif event["event"] != "prompted":
            shown.append(event)
    return shown


def _unshown_events(events: list[Event], earlier: list[Step]) -> list[Event]:
    """The events that have not been shown yet, or all of them if the shown ones have changed."""
    shown = _shown(earlier)
    if to_wire(events[: len(shown)]) == shown:
        return events[len(shown) :]
    return [CommandRestarted(), *events]
