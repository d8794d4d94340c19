"""A command that is tried again and again, while its faces and corrections are worked out."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from vambrace.components.creature import COMBATANT
from vambrace.components.events import Rolled
from vambrace.components.preferences import option_named
from vambrace.components.turns import Turn
from vambrace.ecs.commands import Command
from vambrace.ecs.corrections import Correction
from vambrace.ecs.errors import BadInput, quoted
from vambrace.ecs.prompts import Asker, Choice, Question
from vambrace.ecs.rolling.notation import Dice
from vambrace.encounters.play.earlier_rolls import EarlierRolls
from vambrace.encounters.play.runner import Runner
from vambrace.encounters.play.steps import Step
from vambrace.encounters.views.visibility import GM
from vambrace.formats.measures import kebab
from vambrace.replays.logs.audit.entries import ANSWER, Entry
from vambrace.systems.corrections import pool_left

Key = tuple[str, str, int]
"""A roller, a purpose, and how many such rolls came before in the command."""
POOLS = ("health", "hit_points")
"""`HP left` is the first of these that a creature has."""


class Made(Struct):
    """A roll, and the event that tells of it."""

    key: Key
    faces: list[int]
    event: Rolled | None
    at: int
    """The place of that event."""

    @property
    def dice(self) -> Dice:
        # A roll that no event tells of keeps its faces as written, for the engine to check.
        return Dice(self.event.dice if self.event else f"{len(self.faces) or 1}d1000")


class Outcome(Struct):
    """What the command would do, as it stands."""

    events: Sequence[Any]
    rolls: dict[Key, Made]
    """In the order in which they were made."""
    turn: Turn
    pools: dict[str, int]


def pool_of(runner: Runner, who: str) -> tuple[str, int]:
    creature = runner.fight.scene.owned(COMBATANT).get(who)
    for name in POOLS if creature is not None else ():
        if creature is not None and (left := pool_left(creature, name)) is not None:
            return name, left
    return POOLS[-1], 0


class Draft:
    def __init__(self, runner: Runner, command: Command, entries: Sequence[Entry] = ()) -> None:
        """`entries` hold the answers to its prompts, and name those whose pools are wanted."""
        self.runner, self.command = runner, command
        self.answered: list[Entry] = []
        self._answers = [each for each in entries if each.verb == ANSWER]
        self._watched = {e.target or e.who for e in entries if e.row.hp_left is not None}
        self._faces: dict[Key, list[int]] = {}
        self._corrections = list(command.corrections or ())
        self._outcome: Outcome | None = None
        self._is_final = False

    @property
    def outcome(self) -> Outcome:
        """Raises `Rejected` if the command is illegal."""
        if self._outcome is None:
            runner, asker = self.runner, Asker((), self._respond)
            with runner.trying(self._prepared(), GM, asker, EarlierRolls(())) as step:
                pools = {who: pool_of(runner, who)[1] for who in self._watched}
                self._outcome = Outcome(step.events, _rolls(step), runner.fight.scene[Turn], pools)
        return self._outcome

    def give(self, key: Key, faces: list[int]) -> None:
        """Faces go by their place in a queue, so earlier ones of the seed's are given too."""
        who, purpose, count = key
        rolls = self.outcome.rolls
        for earlier in ((who, purpose, each) for each in range(count)):
            self._faces[earlier] = rolls[earlier].faces
        self._faces[key] = faces
        if faces != rolls[key].faces:
            self._outcome = None

    def correct(self, correction: Correction) -> None:
        self._corrections.append(correction)
        self._outcome = None

    def retract(self) -> None:
        """Take back the last correction."""
        self._corrections.pop()
        self._outcome = None

    def send(self, holds_to_answers: bool) -> Step:
        """An answer that is no option is refused if it `holds_to_answers`, or else the default."""
        self._is_final = holds_to_answers
        return self.runner.run(self._prepared(), GM, responder=self._respond)

    def _prepared(self) -> Command:
        self.answered = []
        dice: dict[str, list[int]] = {}
        for (who, purpose, _), faces in sorted(self._faces.items()):
            dice.setdefault(f"{who}.{purpose}", []).extend(faces)
        return replace(self.command, dice=dice or None, corrections=self._corrections[:] or None)

    def _respond(self, question: Question) -> Choice:
        for each in self._answers:
            row = each.row
            fits = each.who == (question.combatant or "") and kebab(row.using) in (
                "",
                question.kind,
            )
            if fits and each not in self.answered:
                self.answered.append(each)
                if (choice := option_named(row.result, question.options)) is not None:
                    return choice
                # The options may hang on a face that is yet to be given.
                if self._is_final:
                    choices = ", ".join(kebab(str(option)) for option in question.options)
                    raise BadInput(f"{quoted(row.result)} is none of {choices}", row.place)
                break
        return question.default


def _rolls(step: Step) -> dict[Key, Made]:
    events = enumerate(step.events)
    # An event holds the very list of faces that its roll has.
    told = {id(each.faces): (each, at) for at, each in events if isinstance(each, Rolled)}
    rolls, counts = {}, Counter[tuple[str, str]]()
    for roll in step.rolls:
        _, who, purpose, *_ = roll.key
        key = (who, purpose, counts[who, purpose])
        counts[who, purpose] += 1
        event, at = told.get(id(roll.faces), (None, len(step.events)))
        rolls[key] = Made(key, roll.faces, event, at)
    return rolls
