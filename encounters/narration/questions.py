"""Puts a prompt into words: those that its rule declares, or a plain default."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from vambrace.ecs.prompts import Choice, QuestionWording
from vambrace.ecs.text import printable
from vambrace.encounters.narration.filling import Filler, english_plural
from vambrace.encounters.play.table_dice import FROM_THE_SEED, ROLL
from vambrace.encounters.views.visibility import Wire
from vambrace.rules.loading.library import known_rules
from vambrace.rules.loading.ruleset import FEATURES

_ROLL = QuestionWording(
    "{actor} rolls {dice} for {purpose:words}.",
    "What do the dice show?",
    {FROM_THE_SEED: "Roll for me"},
)
_FEATURE = QuestionWording("{actor} has a chance to act.", "Use {kind:words}?")
_UNDECLARED = "{actor} must decide on {kind:words}[, concerning {subject}][ ({details})]."


class WordedPrompt(Struct, frozen=True):
    """A prompt for people."""

    text: str
    labels: list[str]
    """One for each of its options, in their order."""


class Questioner:
    """Give it only what its reader is shown."""

    def __init__(self, name_of: Callable[[str], str]) -> None:
        self._name_of = name_of
        self._filler = Filler(name_of, {}, english_plural)

    def ask(self, prompt: Mapping[str, Any]) -> WordedPrompt:
        """A view's `pending`, as a question with worded choices."""
        wording = _wording_of(prompt["kind"], prompt["rule"], prompt["options"])
        fields = self._fields(prompt, prompt["combatant"], prompt["subject"])
        cases = (wording.cases.get(detail) for detail in prompt["details"].items())
        situation = next(filter(None, cases), wording.situation)
        told = [self._filler.fill(each, fields) for each in (situation, wording.question)]
        text = " ".join(_capital(each) for each in told if each)
        labels = [self._label(wording, option) for option in prompt["options"]]
        return WordedPrompt(printable(text), labels)

    def tell(self, event: Mapping[str, Any]) -> str | None:
        """A `prompted` or an `answered` in its prompt's words, if the reader is shown enough."""
        if event["event"] not in ("prompted", "answered") or "kind" not in event:
            return None
        wording = _wording_of(event["kind"], event.get("rule"), event.get("options", ()))
        fields = self._fields(event, event.get("actor"), None)
        if "choice" in event:
            choice = self._label(wording, event["choice"])
            return printable(f"{fields['actor']} decides on {_words(event['kind'])}: {choice}.")
        question = self._filler.fill(wording.question, fields)
        return question and printable(f"{fields['actor']} is asked: {question}")

    def _fields(self, prompt: Mapping[str, Any], chooser: str | None, subject: str | None) -> Wire:
        details = prompt.get("details", {})
        named = None if subject is None else self._name_of(subject)
        return {
            "dice": _dice(str(details.get("sides", ""))),
            **details,
            "details": details,
            "kind": prompt["kind"],
            "actor": "The GM" if chooser is None else self._name_of(chooser),
            "subject": named,
            "target": named or "someone",
        }

    def _label(self, wording: QuestionWording, option: Choice) -> str:
        if wording.offers_combatants:
            return printable(self._name_of(str(option)))
        return printable(wording.choices.get(option, _capital(_words(self._filler.plain(option)))))


def _wording_of(kind: str, rule: str | None, options: Sequence[Choice]) -> QuestionWording:
    if kind == ROLL:
        return _ROLL
    if rule is not None and rule.startswith(FEATURES):
        return _FEATURE
    # A helper that several rules share asks under the id of whichever called it.
    known = known_rules()
    for each in (*([known[rule]] if rule in known else []), *known.values()):
        if kind in each.questions:
            return each.questions[kind]
    is_yes_or_no = all(isinstance(option, bool) for option in options)
    return QuestionWording(_UNDECLARED, "Go ahead?" if is_yes_or_no else "Which will it be?")


def _dice(sides: str) -> str:
    """`6 6 8` as `2d6 and 1d8`."""
    each = sides.split()
    return " and ".join(f"{each.count(die)}d{die}" for die in dict.fromkeys(each))


def _words(name: str) -> str:
    return re.sub(r"(?<=\w)-", " ", name)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
