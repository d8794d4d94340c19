"""Puts a row's faces into a roll, and compares the total and the result that come of them."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from vambrace.components.events import AttackRolled, DamageRolled, Rolled
from vambrace.components.grid.unmapped import has_map
from vambrace.ecs.commands import Action
from vambrace.ecs.corrections import Correction
from vambrace.ecs.errors import BadInput
from vambrace.ecs.events import Modifier
from vambrace.formats.measures import counted, kebab
from vambrace.replays.logs.audit.causes import cause_of, short_or_over
from vambrace.replays.logs.audit.drafts import Draft, Key, Made
from vambrace.replays.logs.audit.entries import name_of
from vambrace.replays.logs.audit.faces import faces_for, spread
from vambrace.replays.logs.audit.findings import Findings, Remark, Slip
from vambrace.replays.logs.rows.row import Row

SUCCEEDS = dict.fromkeys(("hit", "critical", "threat", "success", "pass"), True)
SUCCEEDS |= dict.fromkeys(("miss", "failure", "fail"), False)


def result_of(event: Rolled | None) -> str | None:
    """What a roll came to, in the words of the column `Result`."""
    if isinstance(event, AttackRolled):
        return "miss" if event.outcome == "miss" else "hit"
    for field, means in (("critical", True), ("holds", True), ("missed", False)):
        if (value := getattr(event, field, None)) is not None:
            return "success" if value == means else "failure"
    outcome = getattr(event, "outcome", None)
    if outcome in SUCCEEDS:
        return "success" if SUCCEEDS[outcome] else "failure"
    return outcome or getattr(event, "part", None)


class Figures:
    """One roll, or the rolls that make up one blow's damage, against its row."""

    def __init__(
        self, draft: Draft, keys: Sequence[Key], row: Row, found: Findings, stands: bool
    ) -> None:
        """If the table's result `stands`, each slip is kept as a correction."""
        self._draft, self._keys, self._row, self._found = draft, keys, row, found
        self._stands = stands
        self._who, self._purpose, self._count = keys[0]
        purpose = self._purpose.replace("-", " ")
        self.what = f"{name_of(draft.runner.fight, self._who)}'s {purpose}"

    @property
    def _rolls(self) -> list[Made]:
        rolls = self._draft.outcome.rolls
        return [rolls[key] for key in self._keys if key in rolls]

    @property
    def total(self) -> int:
        """Extra dice of the weapon's own type are in the first total already."""
        first, *extra = self._rolls
        apart = sum(each.event.total for each in extra if isinstance(each.event, DamageRolled))
        return (first.event.total if first.event else sum(first.faces)) + apart

    @property
    def _sides(self) -> list[int]:
        return [die for each in self._rolls for die in each.dice.sides]

    def _give(self, faces: Sequence[int]) -> None:
        start = 0
        for made in self._rolls:
            own = list(faces[start : start + len(made.faces)])
            start += len(made.faces)
            if own and made.key in self._draft.outcome.rolls:
                self._draft.give(made.key, own + made.faces[len(own) :])

    def reach(self, total: int) -> None:
        """Give the faces that come nearest to a total."""
        sides = self._sides

        def total_with(pips: int) -> int:
            self._give(spread(pips, sides))
            return self.total

        if self._draft.answered:
            # Points that were spent on the roll can be spent only on a face that leaves room.
            total_with(len(sides))
        guess = total - self.total + sum(face for each in self._rolls for face in each.faces)
        if total_with(guess) != total:
            # A multiplier or a minimum is at work.
            sums = range(len(sides), sum(sides) + 1)
            total_with(sums[min(bisect_left(sums, total, key=total_with), len(sums) - 1)])

    def seed(self, result: str = "") -> None:
        """The log has no figure. The seed rolls, within what the row says came of it."""
        made, sides = self._rolls[0], self._sides
        if not sides:
            return
        if result and len(sides) == 1 and self._agrees(result) is False:
            for face in sorted(range(1, sides[0] + 1), key=lambda it: abs(it - made.faces[0])):
                self._give([face])
                if self._agrees(result):
                    break
        faces = "+".join(str(face) for each in self._rolls for face in each.faces)
        moved = "" if self._rolls[0].faces == made.faces else f", to fit the result {result}"
        self._found.seeded.append(Remark(self._row.number, f"{self.what}: {faces}{moved}"))

    def compare_total(
        self,
        written: Sequence[int],
        logged: int | None,
        kind: Literal["total", "damage"],
        explained: bool = False,
    ) -> None:
        """If a gap is `explained` by a slip that is known already, it is no new one."""
        cause = self._take(written, logged, explained)
        right, event = self.total, self._rolls[0].event
        if logged is None and cause:
            logged = right + sum(written) - sum(f for each in self._rolls for f in each.faces)
        if logged is None or logged == right:
            return
        gap, before = logged - right, result_of(event)
        if cause:
            cause = f"{short_or_over(gap)}: {cause}"
        else:
            modifiers = event.modifiers if event else ()
            cause = cause_of(gap, modifiers, self._row.notes, self._if_flanking(event))
        self._correct(Correction("total", *self._keys[0], by=gap, cause=cause))
        if (after := result_of(self._rolls[0].event)) != before:
            cause += f", so a {before} became a {after}"
        if not explained:
            self.slip(kind, self.what, logged, right, cause)

    def _if_flanking(self, event: Rolled | None) -> list[Modifier]:
        """What an attack would gain by a flank, the fact that tables most often leave unwritten."""
        command = self._draft.command
        if not (isinstance(event, AttackRolled) and isinstance(command, Action)):
            return []
        if has_map(self._draft.runner.fight):
            return []
        flanked = Draft(self._draft.runner, replace(command, flanking=True)).outcome
        made = flanked.rolls.get(self._keys[0])
        modifiers = made.event.modifiers if made and made.event else []
        return [each for each in modifiers if each not in event.modifiers]

    def _take(self, written: Sequence[int], logged: int | None, lenient: bool) -> str:
        """Give the faces, and say what is wrong with the dice that the table rolled."""
        dice, due = [each.dice for each in self._rolls], len(self._sides)
        notation = "+".join(map(str, dice))
        if not due:
            return ""
        if not written:
            self.reach(logged or 0)
            return f"{notation} cannot make it"
        try:
            faces = faces_for(written, dice)
        except ValueError as error:
            if self._stands and not lenient:
                raise BadInput(f"{self.what}: {error}", self._row.place) from None
            faces = spread(sum(written), self._sides)
        self._give(faces)
        if len(written) == 1 < len(dice) and len(faces) == due and written[0] <= sum(dice[0].sides):
            text = f"{written[0]} is taken as the sum of {notation}, but may be {dice[0]} alone"
            self._found.notes.append(Remark(self._row.number, text))
        if len(faces) == due:
            return ""
        if len(faces) < due:
            rest = [face for each in self._rolls for face in each.faces][len(faces) :]
            text = f"the rest of {self.what}, for the rules' figure: {'+'.join(map(str, rest))}"
            if self._stands:
                self._found.notes.append(Remark(self._row.number, f"the seed rolled {text}"))
            else:
                self._found.seeded.append(Remark(self._row.number, text))
        extra = "".join(f", with {key[1].replace('-', ' ')}" for key in self._keys[1:])
        return f"{counted(len(faces), 'die', 'dice')} where the rules roll {notation}{extra}"

    def _agrees(self, logged: str) -> bool | None:
        right = result_of(self._rolls[0].event)
        if right is None or (right in SUCCEEDS) != (kebab(logged) in SUCCEEDS):
            return None
        return SUCCEEDS.get(kebab(logged), kebab(logged)) == SUCCEEDS.get(right, right)

    def compare_result(self, logged: str) -> None:
        event = self._rolls[0].event
        right = result_of(event)
        if event is None or right is None or not logged:
            return
        agrees = self._agrees(logged)
        if agrees is None:
            self._found.notes.append(Remark(self._row.number, f"'{logged}' is not understood"))
        elif not agrees:
            goal = getattr(event, "defense", None) or getattr(event, "dc", None)
            cause = f"{event.total} against {goal}" if goal else f"the roll is {event.total}"
            if event.dice == "1d20" and event.faces[0] in (1, 20):
                cause += f", on a natural {event.faces[0]}"
            if right in SUCCEEDS:
                stands = not SUCCEEDS[right]
                self._correct(Correction("result", *self._keys[0], succeeds=stands, cause=cause))
            elif self._stands:
                # A body part has no correction of its own: the die is turned to show it.
                Figures(self._draft, self._keys, self._row, Findings(), True).seed(logged)
                self._correct(Correction("action", self._who, cause=f"{logged}, though {cause}"))
            self.slip("result", self.what, logged, right, cause)

    def _correct(self, correction: Correction) -> None:
        if self._stands:
            self._draft.correct(replace(correction, row=self._row.number))

    def slip(
        self,
        kind: Literal["total", "damage", "result"],
        what: str,
        logged: int | str,
        right: int | str,
        cause: str,
    ) -> None:
        self._found.slips.append(
            Slip(self._row.number, self._who, kind, what, logged, right, cause)
        )
