"""Helpers for testing rules with scripted dice."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from vambrace.ecs.errors import Rejected
from vambrace.ecs.prompts import Choice
from vambrace.encounters.encounter import Encounter
from vambrace.encounters.play.steps import Step
from vambrace.encounters.scenario.loading import load_scenario
from vambrace.encounters.views.visibility import GM, Wire
from vambrace.formats.wire import to_json_ready
from vambrace.replays.legend import rules_named_in
from vambrace.rules.core.turns.surprise import FlatFooted

Faces = Mapping[str, Sequence[int]]

_SCENARIO_KEYS = (
    "map",
    "table",
    "weapons",
    "armor",
    "items",
    "bodies",
    "templates",
    "features",
    "conditions",
)
_USUAL_SHEET = {"health": 30, "hit_points": 20}


def _matches(found: object, wanted: object) -> bool:
    return wanted in (found, to_json_ready(found))


class Events(list[Wire]):
    """What came of a command, as the GM sees it."""

    def all(self, kind: str, /, **fields: object) -> list[Wire]:
        """The events of a kind that have these fields, as they stand or as JSON has them."""
        return [
            event
            for event in self
            if event["event"] == kind
            and all(_matches(event.get(key), value) for key, value in fields.items())
        ]

    def one(self, kind: str, /, **fields: object) -> Wire:
        found = self.all(kind, **fields)
        if len(found) != 1:
            raise AssertionError(f"{len(found)} events are {kind} {fields}, among {self}")
        return found[0]

    def by_rule(self, kind: str, /, field: str = "modifiers", **fields: object) -> dict[str, int]:
        """What each rule added to the one event of this kind."""
        totals: dict[str, int] = {}
        for modifier in self.one(kind, **fields).get(field, ()):
            totals[modifier["rule"]] = totals.get(modifier["rule"], 0) + modifier["value"]
        return totals


class Table:
    """A small fight for one test. Keywords are a scenario's tables, or else combatants' sheets.

    Unless its sheet says otherwise, each combatant is a side of its own with 30 health and 20
    hit points, stands one square east of the last, and acts after it. A sheet value of None
    leaves that key out. Nobody starts flat-footed unless `flat_footed` is set.
    """

    named: set[str] = set()
    """The rules that any table's events and rejections have named, for checks of coverage."""

    def __init__(
        self,
        rules: str | Mapping[str, Any] = "house",
        *,
        dice: Faces | None = None,
        seed: int = 0,
        flat_footed: bool = False,
        **entries: Any,
    ) -> None:
        scenario: Wire = {key: entries.pop(key) for key in _SCENARIO_KEYS if key in entries}
        scenario["combatants"] = {}
        for index, (name, sheet) in enumerate(entries.items()):
            usual = {"side": name, "position": [5 + index, 5], "initiative": 20 - index}
            if scenario.get("map") == "none":
                del usual["position"]
            stated = {**usual, **_USUAL_SHEET, **sheet}.items()
            scenario["combatants"][name] = {key: each for key, each in stated if each is not None}
        scenario["rules"] = {"preset": rules} if isinstance(rules, str) else rules
        changes = [] if flat_footed else [{"without": [FlatFooted.id]}]
        self.fight = Encounter(load_scenario(scenario, changes), seed, dice)
        self.opening = self._events(self.fight.steps[0])

    def __getitem__(self, combatant: str) -> Wire:
        """The combatant's entry in the GM's view."""
        return dict(self.fight.view(GM)["combatants"][combatant])

    @property
    def turn(self) -> str:
        return str(self.fight.view(GM)["turn"])

    def do(
        self,
        command: str,
        actor: str | None = None,
        *,
        answers: Sequence[Choice] = (),
        **fields: object,
    ) -> Events:
        """Send a command as the GM, then each of `answers`. An unused face fails the test."""
        sent = {"do": command, **({"actor": actor} if actor else {}), **fields}
        try:
            events = self._events(self.fight.submit(sent, by=GM))
        except Rejected as rejection:
            Table.named.add(rejection.rule or "")
            raise
        for choice in answers:
            events += self.do("answer", choice=choice)
        return events

    def refused(self, command: str, actor: str | None = None, **fields: Any) -> Rejected:
        """The rejection of a command that must be illegal, and must change nothing."""
        before = self.fight.view(GM)
        try:
            self.do(command, actor, **fields)
        except Rejected as rejection:
            if self.fight.view(GM) != before:
                raise AssertionError(f"the rejected {command} changed the fight") from rejection
            return rejection
        raise AssertionError(f"{command} was accepted")

    def until_turn_of(self, combatant: str) -> Events:
        """End this turn and the next ones, until the combatant's comes."""
        events = Events()
        for _ in range(100):
            events += self.do("end-turn", self.turn)
            if self.turn == combatant:
                return events
        raise AssertionError(f"{combatant} gets no turn")

    def _events(self, step: Step) -> Events:
        events = Events(step.wire_for(GM))
        Table.named.update(rules_named_in(events))
        for unused in events.all("dice-unused"):
            raise AssertionError(f"faces not used: {unused['faces']}, in {events}")
        return events
