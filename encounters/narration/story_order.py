"""Which events a story tells, and in what order."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from vambrace.components.conditions import DEAD
from vambrace.ecs.catalog import by_tag
from vambrace.ecs.dispatch.rule import Rule
from vambrace.ecs.events import Event
from vambrace.encounters.views.visibility import Wire
from vambrace.rules.loading.library import known_rules


class StoryOrder:
    """Arranges events by what their classes and their rules declare."""

    def __init__(self) -> None:
        # This also loads our rules' events, which an export's playback has no other need of.
        self._rules = known_rules()
        self._kinds = by_tag(Event)

    def kind_of(self, event: Mapping[str, Any]) -> type[Event]:
        """Its class, or the plain base if its plugin is not loaded."""
        return self._kinds.get(event["event"], Event)

    def worth_telling(self, events: list[Wire]) -> Iterator[Wire]:
        """The events in the order in which they read best, less those that say nothing."""
        ordered = self.under_their_turns(list(self._news(events)))
        return self._without_idle_headings(self._with_lost_turns(ordered))

    def under_their_turns(self, events: list[Wire]) -> list[Wire]:
        """Move start-of-turn events into their turn, and `dice-unused` ahead of a new turn."""
        ordered: list[Wire] = []
        for event in events:
            at = len(ordered)
            if self.kind_of(event).story == "turn":
                while at and self._opens_turn(ordered[at - 1], event.get("actor")):
                    at -= 1
            elif event["event"] == "dice-unused":
                while at and self._passes_turn(ordered[at - 1]):
                    at -= 1
            ordered.insert(at, event)
        return ordered

    def _rule_of(self, event: Wire) -> type[Rule]:
        return self._rules.get(event.get("rule", ""), Rule)

    def _passes_turn(self, event: Wire) -> bool:
        return event["event"] == "round-started" or self.kind_of(event).story == "turn"

    def _news(self, events: list[Wire]) -> Iterator[Wire]:
        slain = None
        for index, event in enumerate(events):
            tag, kind = event["event"], self.kind_of(event)
            if kind.story == "untold" or kind in self._rule_of(event).untold:
                continue
            if self._passes_turn(event) or tag in ("time-passed", "undone"):
                slain = None
            elif event.get("condition") == DEAD.name:
                slain = event["target"] if tag == "condition-gained" else None
            # Of one who has just died, "is no longer unconscious" would read as a recovery.
            if tag != "condition-ended" or not (
                event["target"] == slain or _is_superseded(event, events[index + 1 : index + 2])
            ):
                yield event

    def _opens_turn(self, event: Wire, combatant: str | None) -> bool:
        ends = event["event"] == "condition-ended" and event["target"] == combatant
        return ends or (self._decides_turn(event) and event["actor"] == combatant)

    def _decides_turn(self, event: Wire) -> bool:
        return self.kind_of(event) in self._rule_of(event).decides_turn

    def _with_lost_turns(self, events: list[Wire]) -> Iterator[Wire]:
        for event in events:
            if event.get("outcome") == "fail" and self._decides_turn(event):
                yield {"event": "turn-started", "actor": event["actor"]}
            yield event

    def _without_idle_headings(self, events: Iterable[Wire]) -> Iterator[Wire]:
        """The last blow may still pass the turn on, to someone who then does nothing."""
        over = False
        held: list[Wire] = []
        for event in events:
            tag = event["event"]
            if over and self._passes_turn(event):
                held.append(event)
                continue
            over = tag == "fight-ended" or (over and tag not in ("fight-resumed", "undone"))
            yield from () if tag == "time-passed" else held
            held = []
            yield event


def _is_superseded(ended: Wire, following: list[Wire]) -> bool:
    """A condition that only ends because a worse or a better one takes its place."""
    return any(
        each["event"] == "condition-gained"
        and all(each.get(key) == ended.get(key) for key in ("target", "part", "rule"))
        for each in following
    )
