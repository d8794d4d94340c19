"""Which events a story tells, and in what order."""

from collections.abc import Iterable, Iterator

from vambrace.encounters.views.visibility import Wire

_HEADINGS = ("round-started", "turn-started")


def worth_telling(events: list[Wire]) -> Iterator[Wire]:
    """The events in the order in which they read best, less those that say nothing."""
    return _without_idle_headings(_with_lost_turns(under_their_turns(list(_news(events)))))


def _news(events: list[Wire]) -> Iterator[Wire]:
    slain = None
    for index, event in enumerate(events):
        kind = event["event"]
        # Everyone starts flat-footed and with their pools; the rolls say all that matters.
        if kind == "pool-set" or event.get("rule") == "core.flat-footed":
            continue
        if kind in (*_HEADINGS, "time-passed", "undone"):
            slain = None
        elif event.get("condition") == "dead":
            slain = event["target"] if kind == "condition-gained" else None
        # Of one who has just died, "is no longer unconscious" would read as a recovery.
        if kind != "condition-ended" or not (
            event["target"] == slain or _is_superseded(event, events[index + 1 : index + 2])
        ):
            yield event


def _is_superseded(ended: Wire, following: list[Wire]) -> bool:
    """A condition that only ends because a worse or a better one takes its place."""
    return any(
        each["event"] == "condition-gained"
        and all(each.get(key) == ended.get(key) for key in ("target", "part", "rule"))
        for each in following
    )


def under_their_turns(events: list[Wire]) -> list[Wire]:
    """What happens as a turn comes goes into that turn, and a command's last word stays out."""
    ordered: list[Wire] = []
    for event in events:
        at = len(ordered)
        if event["event"] == "turn-started":
            while at and _opens_turn(ordered[at - 1], event["actor"]):
                at -= 1
        elif event["event"] == "dice-unused":
            while at and ordered[at - 1]["event"] in _HEADINGS:
                at -= 1
        ordered.insert(at, event)
    return ordered


def _opens_turn(event: Wire, combatant: str) -> bool:
    ends = event["event"] == "condition-ended" and event["target"] == combatant
    return ends or (_decides_turn(event) and event["actor"] == combatant)


def _decides_turn(event: Wire) -> bool:
    """A check that is rolled as a turn comes, and loses the turn if it fails."""
    return (event["event"], event.get("rule")) == ("check-rolled", "saga.stun-tracker")


def _with_lost_turns(events: list[Wire]) -> Iterator[Wire]:
    for event in events:
        if _decides_turn(event) and event.get("outcome") == "fail":
            yield {"event": "turn-started", "actor": event["actor"]}
        yield event


def _without_idle_headings(events: Iterable[Wire]) -> Iterator[Wire]:
    """The last blow may still pass the turn on, to someone who then does nothing."""
    over = False
    held: list[Wire] = []
    for event in events:
        kind = event["event"]
        if over and kind in _HEADINGS:
            held.append(event)
            continue
        over = kind == "fight-ended" or (over and kind not in ("fight-resumed", "undone"))
        yield from () if kind == "time-passed" else held
        held = []
        yield event
