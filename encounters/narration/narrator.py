"""Puts events into words, from the `told` template of each. No wording is ever stored."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from vambrace.ecs.errors import Rejected
from vambrace.ecs.text import printable
from vambrace.encounters.narration.filling import Filler, Plural, english_plural
from vambrace.encounters.narration.questions import Questioner
from vambrace.encounters.narration.story_order import StoryOrder
from vambrace.encounters.narration.templates import all_templates, checked
from vambrace.encounters.views.names import marked_names
from vambrace.encounters.views.visibility import Wire


class Line(NamedTuple):
    event: Wire
    text: str


class Narrator:
    def __init__(
        self,
        names: Mapping[str, str],
        templates: Mapping[str, str] | None = None,
        plural: Plural = english_plural,
    ) -> None:
        """`names` gives by id the name of each combatant that the reader knows of.

        `templates` replace those of `Narrator.templates()`, and `plural` picks a count's form.
        """
        self._names = self._marked_from = names
        self._marked = marked_names(names)
        self._templates = {} if templates is None else checked(templates)
        self._filler = Filler(self.name, self._templates, plural)
        self.order = StoryOrder()
        self.questions = Questioner(self.name)

    @staticmethod
    def templates() -> dict[str, str]:
        """Every template that can be replaced, by its key."""
        return all_templates()

    def name(self, id: str) -> str:
        """A combatant's name, with a mark if another shares it."""
        if self._marked_from is not self._names:
            self._marked, self._marked_from = marked_names(self._names), self._names
        return self._marked.get(id) or self._names.get(id, str(id))

    def meet(self, names: Mapping[str, str]) -> None:
        """Learn of newcomers and of changed names."""
        if not names.items() <= self._names.items():
            self._names = {**self._names, **names}

    def lines(self, events: list[Wire]) -> Iterator[Line]:
        self.note_leavers(events)
        return (Line(event, self.tell(event)) for event in self.order.worth_telling(events))

    def note_leavers(self, events: list[Wire]) -> None:
        """Remember the names of combatants who have left, since no view has them."""
        if left := {e["actor"]: e["name"] for e in events if e["event"] == "combatant-left"}:
            self._names = {**left, **self._names}
        if covers := {e["cover_id"]: e["cover_name"] for e in events if e["event"] == "unmasked"}:
            self._names = {**covers, **self._names}

    def tell(self, event: Mapping[str, Any]) -> str:
        kind = self.order.kind_of(event)
        ids = ("actor", "target", *kind.refers_to)
        # Ours stands in where a replacement needs a field that this reader is not shown.
        for template in (self._templates.get(event["event"]), kind.told or None):
            if (
                template is not None
                and (text := self._filler.fill(template, event, ids)) is not None
            ):
                return printable(text)
        if "actor" not in event and "{actor}" in kind.told:
            # It was done from out of sight.
            return self.tell({**event, "actor": "Someone"})
        fields = {key: value for key, value in event.items() if key not in ("event", "rule")}
        named = {key: self.name(event[key]) for key in ("actor", "target") if event.get(key)}
        return printable(f"{event['event']}: {self._filler.plain(fields | named)}")

    def explain(self, rejection: Rejected | Mapping[str, Any]) -> str:
        """A rejection, or a server's error, by the first template that its parameters fill."""
        error = rejection.wire() if isinstance(rejection, Rejected) else rejection
        fields = dict(error.get("params", {}))
        for key, name in error.get("names", {}).items():
            fields[key] = self._filler.phrase("phrase.someone") if fields[key] is None else name
        for key in (
            f"reason.{error.get('template') or error['reason']}",
            f"rejection.{error['code']}",
        ):
            if key in self._templates and (text := self._filler.fill(self._templates[key], fields)):
                return printable(text)
        return printable(error["reason"])
