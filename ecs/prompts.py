"""Questions that rule code asks in a straight line. An unanswered one stops the command."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from vambrace.ecs.events import Event

Choice = str | int | bool


class Question(Struct, frozen=True, omit_defaults=True):
    kind: str
    combatant: str | None
    """Whose choice it is; None asks the GM."""
    options: list[Choice]
    default: Choice
    subject: str | None = None
    """The other combatant that the choice is about."""
    details: dict[str, int | str] = {}
    rule: str | None = None


class QuestionWording(Struct, frozen=True):
    """How one kind of prompt reads. It is never stored.

    Its templates take `{actor}`, who chooses, `{target}`, the subject, and the prompt's details.
    """

    situation: str
    question: str
    """A log shows it alone, and has "someone" for the subject."""
    choices: Mapping[Any, str] = {}
    """An option that is not here reads as its own words."""
    cases: Mapping[tuple[str, int | str], str] = {}
    """Another `situation`, for when a detail has a certain value."""
    offers_combatants: bool = False
    """Its options are ids, and read as names."""


class Reply(Struct, frozen=True, array_like=True):
    """An answer, keyed by its question so that it still fits when the command runs again."""

    kind: str
    combatant: str | None
    subject: str | None
    count: int
    choice: Choice


class Answered(Event, tag="answered"):
    kind: str
    choice: Choice
    told = "[{actor}]{actor?|The GM}'s choice of {kind:words}: {choice}."
    public = None
    private_rule = True


Responder = Callable[[Question], Choice | None]
"""Answers a question in line, or returns None to leave it to the table."""


def take_default(question: Question) -> Choice:
    return question.default


class Unanswered(BaseException):
    """Stops a command so that it can pause. Not an Exception, so rule code cannot swallow it."""

    def __init__(self, question: Question, count: int) -> None:
        self.question = question
        self.count = count


class Asker(Struct):
    """Finds the answers for one run of one command."""

    known: Sequence[Reply]
    responder: Responder | None
    replies: list[Reply] = []

    def ask(self, question: Question) -> Choice:
        about = (question.kind, question.combatant, question.subject)
        count = sum((each.kind, each.combatant, each.subject) == about for each in self.replies)
        for choice in question.options:
            if Reply(*about, count, choice) in self.known:
                break
        else:
            answer = self.responder(question) if self.responder else None
            if answer is None:
                raise Unanswered(question, count)
            choice = answer
        self.replies.append(Reply(*about, count, choice))
        return choice
