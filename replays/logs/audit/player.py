"""Turns rows into commands. The turns and rounds follow from them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from msgspec.structs import replace

from vambrace.components.commands import Begin, Damage, Delay, EndTurn
from vambrace.components.commands.gm import AddCombatant
from vambrace.components.conditions import CANNOT_ACT, OUT
from vambrace.components.creature import COMBATANT
from vambrace.components.grid.unmapped import has_map
from vambrace.components.turns import Order, Turn
from vambrace.ecs.commands import Action, Command
from vambrace.ecs.corrections import Correction
from vambrace.ecs.errors import BadInput, Rejected
from vambrace.encounters.edits.newcomers import possible_ids
from vambrace.encounters.encounter import Encounter
from vambrace.encounters.play.command_input import parse_command
from vambrace.encounters.scenario.loading import Scenario
from vambrace.replays.logs.audit.cleaves import is_cleave, may_cleave
from vambrace.replays.logs.audit.drafts import Draft, pool_of
from vambrace.replays.logs.audit.entries import (
    OPPORTUNITY,
    Entry,
    command_for,
    entry_for,
    id_of,
    is_action,
    is_check,
    name_of,
    require_known,
    with_further,
)
from vambrace.replays.logs.audit.findings import Findings, Remark, Slip
from vambrace.replays.logs.audit.habits import as_played
from vambrace.replays.logs.audit.matching import Matching
from vambrace.replays.logs.audit.openings import Melee
from vambrace.replays.logs.audit.squares import for_the_fight
from vambrace.replays.logs.rows.row import ABOUT_THE_MAP, CLEAVE, Row

MAX_IDLE_ROUNDS = 1000
LOOKAHEAD = 400
"""How many further rows one command may draw on."""
_BAD_INPUT = frozenset({"bad-command", "impossible-face", "needs-map"})
"""The rejections that are the fault of the row, and not of the table; so is any `unknown-` one."""


@contextmanager
def _at(row: Row) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise BadInput(error.cause, error.place or row.place) from None
    except Rejected as rejection:
        raise BadInput(str(rejection), row.place) from None


class RowPlayer:
    """Plays rows once. Unless the table's result `stands`, it plays them as the rules would."""

    def __init__(self, scenario: Scenario, seed: bytes, rows: Sequence[Row], stands: bool) -> None:
        self.encounter = Encounter.unstarted(scenario, seed)
        self.found = Findings()
        self.fell: dict[str, int] = {}
        """The row at which each one who is down went down."""
        self._runner = self.encounter.runner
        self._fight, self._melee = self._runner.fight, Melee(self._runner)
        self._stands, self._row = stands, rows[0]
        if not has_map(self._fight):
            rows = [row for row in rows if row.verb not in ABOUT_THE_MAP]
        self._rows = rows = as_played(self._fight, rows)
        self._further: list[Entry] = []
        """The rows since the last action that no roll has taken yet."""
        self._at = 0
        self._has_acted = False
        self._last_action: dict[tuple[int | None, str], int] = {}
        self._first_action: dict[str, int] = {}
        for at, row in enumerate(rows):
            if is_action(self._fight, row):
                with suppress(BadInput):
                    who = id_of(self._fight, row.who)
                    self._last_action[row.round, who] = at
                    self._first_action.setdefault(who, at)

    @property
    def _turn(self) -> Turn:
        return self._fight.scene[Turn]

    def play(self) -> None:
        self._further = self._read_further()
        with _at(self._row):
            self._begin()
        while self._at < len(self._rows):
            row = self._rows[self._at]
            self._at += 1
            with _at(row):
                self._play_action(entry_for(self._fight, row))
        with _at(self._row):
            self._end_last_turns()
        self._play_leftovers()

    def _read_further(self, arriving: Sequence[str] = ()) -> list[Entry]:
        entries = []
        while self._at < len(self._rows) and not is_action(
            self._fight, row := self._rows[self._at]
        ):
            with _at(row):
                entries.append(entry_for(self._fight, row, arriving))
            self._at += 1
        return entries

    def _begin(self) -> None:
        """A tie goes to the one who acts first in the log, unless rows roll it off."""
        rolled = {each.who for each in self._further if each.verb == "roll-off"}
        everyone = self._fight.scene.owned(COMBATANT)
        order = sorted(everyone, key=lambda who: self._first_action.get(who, len(self._rows)))
        ties = [
            Entry(Row(number=self._row.number, roll=(max(1, 1000 - at),)), who, "", "roll-off")
            for at, who in enumerate(order)
            if not rolled
        ]
        self._further[:0] = ties
        self._send(Begin())
        self._further = [each for each in self._further if each not in ties]

    def _send(self, command: Command, own: Entry | None = None) -> None:
        further = self._further[:LOOKAHEAD]
        draft = Draft(self._runner, command, [*filter(None, [own]), *further])
        matching = Matching(draft, own, further, self._row, self._stands)
        matching.run()
        before = self._fight.scene.get(Turn)
        self._melee.follow(draft.send(self._stands))
        self.found.add(matching.found)
        taken = {*matching.used, *draft.answered}
        self._further[:LOOKAHEAD] = [e for e in self._further[:LOOKAHEAD] if e not in taken]
        if before and (before.round, before.actor) != (self._turn.round, self._turn.actor):
            self._has_acted = False
        for who, creature in self._fight.scene.owned(COMBATANT).items():
            if OUT in creature.marks:
                self.fell.setdefault(who, self._row.number)
            else:
                self.fell.pop(who, None)

    def _play_action(self, entry: Entry) -> None:
        fields = command_for(self._fight, entry, self.found.notes)
        command = self._command(fields)
        needs_turn = isinstance(command, Action) and command.needs_turn
        goal = entry.row.round
        goal = None if goal is None or goal < self._turn.round else goal
        self._pass_turns(entry.who if needs_turn else None, goal)
        if needs_turn and goal is None and self._has_acted and self._is_spent(command):
            self._pass_turns(entry.who, self._turn.round + 1)
        # What is rolled as a turn ends may stand before the row that ends it.
        if not isinstance(command, EndTurn):
            self._play_leftovers()
        self._row = entry.row
        arriving = possible_ids(command) if isinstance(command, AddCombatant) else []
        self._further += self._read_further(arriving)
        try:
            while self._take_cleave(fields, entry):
                pass
            self._act(fields, entry)
        except Rejected as rejection:
            is_bad = rejection.code in _BAD_INPUT or rejection.code.startswith("unknown-")
            if is_bad and self._stands:
                raise
            self._rule_out(entry, self._why_illegal(entry.who, rejection))

    def _take_cleave(self, fields: dict[str, Any], own: Entry) -> bool:
        """Take the next action's row as a further row of this one, if it is its cleave."""
        at = self._at
        if at == len(self._rows) or not may_cleave(self._fight, own, row := self._rows[at]):
            return False
        with _at(row):
            blow = entry_for(self._fight, replace(row, does=CLEAVE))
        self._at += 1
        further = [*self._further, blow, *self._read_further()]
        command = self._command(with_further(self._fight, fields, further, []))
        after, self._at = self._at, at
        draft = Draft(self._runner, command, [own, *further])
        if not is_cleave(draft, own, further, blow, self._stands):
            return False
        self._at, self._further = after, further
        self.found.notes.append(Remark(row.number, "this attack is taken as a cleave"))
        return True

    def _why_illegal(self, who: str, rejection: Rejected) -> str:
        """One who cannot act gets no turn, which is not the cause."""
        if rejection.code != "not-your-turn":
            return str(rejection)
        is_able = CANNOT_ACT not in self._fight.scene.owned(COMBATANT)[who].marks
        cause = "has no turn left in this round" if is_able else "cannot act"
        return f"{name_of(self._fight, who)} {cause}"

    def _command(self, fields: dict[str, Any]) -> Command:
        return parse_command(for_the_fight(self._fight, fields), self._fight.rulebook)

    def _act(self, fields: dict[str, Any], entry: Entry) -> None:
        fields = with_further(self._fight, fields, self._further, self.found.notes)
        command, missed = self._command(fields), []
        if isinstance(command, Action) and self._stands and not has_map(self._fight):
            missed = list(self._melee.passed_up(command))
        turn = self._turn
        self._send(command, entry)
        same_turn = (turn.round, turn.actor) == (self._turn.round, self._turn.actor)
        self._has_acted |= same_turn and entry.who == turn.actor
        self.found.skipped += [Remark(entry.row.number, text) for text in missed]

    def _is_spent(self, command: Command) -> bool:
        """Whether the turn has no room left for it, so that it must be the next turn's."""
        try:
            Draft(self._runner, command).outcome  # noqa: B018
        except Rejected as rejection:
            return rejection.code == "no-action"
        return False

    def _pass_turns(self, who: str | None, goal: int | None) -> None:
        """End turns until it is that round, and `who` is up. Stop short if that cannot be."""
        if goal is not None and goal > self._turn.round + MAX_IDLE_ROUNDS:
            raise BadInput(f"more than {MAX_IDLE_ROUNDS:,} rounds after the row above")
        everyone, stated = self._fight.scene.owned(COMBATANT), goal is not None
        if goal is None:
            goal = self._turn.round + (who is not None and who not in self._to_come(0))
        while (turn := self._turn).round < goal or who not in (None, turn.actor):
            if turn.round > goal or (turn.round == goal and who not in self._to_come(1)):
                return
            # A roll of its own that is still to come may bring it round.
            is_down = who and CANNOT_ACT in everyone[who].marks
            rolls = any(each.who == who for each in self._further)
            if who and is_down and not rolls and self._would_pass(who, goal):
                return
            if not (who and stated and turn.round == goal and self._reorder(who, goal)):
                self._send(EndTurn(turn.actor))

    def _to_come(self, after: int) -> Sequence[str]:
        return self._fight.scene[Order].playing[self._turn.index + after :]

    def _would_pass(self, who: str, goal: int) -> bool:
        then = Draft(self._runner, EndTurn(self._turn.actor)).outcome.turn
        playing = self._fight.scene[Order].playing
        place = playing.index(who) if who in playing else 0
        return then.actor != who and (then.round, then.index) > (goal, place)

    def _reorder(self, who: str, number: int) -> bool:
        """Let `who` go ahead of those who act later in this round, if any are in the way."""
        actor, to_come = self._turn.actor, self._to_come(1)

        def acts_later(name: str) -> bool:
            return self._last_action.get((number, name), -1) >= self._at

        between = [each for each in to_come[: to_come.index(who)] if acts_later(each)]
        delays = not self._has_acted and acts_later(actor)
        if not (delays or between):
            return False
        row = self._rows[self._at - 1].number
        waiting = name_of(self._fight, actor if delays else between[0])
        text = f"{name_of(self._fight, who)} goes before {waiting}, who is taken to delay"
        order = [Correction("order", who, row=row, cause=text)]
        try:
            self._send(Delay(actor, who) if delays else EndTurn(actor, corrections=order))
        except Rejected:
            return False
        self.found.notes.append(Remark(row, text))
        return True

    def _end_last_turns(self) -> None:
        """End the last turn, if the rows that are left are rolls which that calls for."""
        while self._further:
            command = EndTurn(self._turn.actor)
            due = {key[:2] for key in Draft(self._runner, command).outcome.rolls}
            waiting = len(self._further)
            if (self._further[0].who, self._further[0].verb) in due:
                self._send(command)
            elif self._awaits_recovery(self._further[0]):
                self._send(command)
                continue
            if len(self._further) == waiting:
                return

    def _awaits_recovery(self, entry: Entry) -> bool:
        """A dying creature's roll may be several idle turns off, in its row's round."""
        number = entry.row.round or 0
        return entry.verb == "recovery" and 0 <= number - self._turn.round <= 1

    def _play_leftovers(self) -> None:
        """The further rows that no roll took."""
        entries, self._further = self._further, []
        # Without the slips, what called for a roll may not happen. That changes nobody's fall.
        for entry in entries if self._stands else ():
            self._row = entry.row
            with _at(entry.row):
                require_known(self._fight, entry)
                if entry.verb in (OPPORTUNITY, "attack"):
                    what = "such opening" if entry.verb == OPPORTUNITY else "further attack"
                    self._rule_out(entry, f"the rules give no {what}")
                elif is_check(self._fight, entry):
                    fields = command_for(self._fight, entry, self.found.notes)
                    self._send(parse_command(fields, self._fight.rulebook), entry)
                else:
                    text = f"nothing calls for this {entry.row.does}, so it is left out"
                    self.found.notes.append(Remark(entry.row.number, text))

    def _rule_out(self, entry: Entry, cause: str) -> None:
        """An illegal action is a slip. The harm that it did at the table stands."""
        row, who = entry.row, entry.who or entry.target
        if self._stands:
            what = f"{name_of(self._fight, entry.who) or 'the GM'}'s {row.does}"
            self.found.slips.append(
                Slip(row.number, who, "illegal", what, row.does, "illegal", cause)
            )
            correction = Correction("action", who, row=row.number, cause=f"illegal: {cause}")
            harms = [each for each in self._further if each.verb in ("attack", OPPORTUNITY)]
            for each in (entry, *harms):
                victim = each.target or each.who or self._turn.actor
                carried = [correction] if each is entry else None
                self._further = [other for other in self._further if other is not each]
                self._send(Damage(victim, self._harm(each), corrections=carried))

    def _harm(self, entry: Entry) -> int:
        row = entry.row
        if not entry.target or row.result == "miss":
            return 0
        if row.hp_left is not None:
            return max(0, pool_of(self._runner, entry.target)[1] - row.hp_left)
        return max(0, row.damage or 0)
