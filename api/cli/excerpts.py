"""Part of a fight's story. It cuts what a viewer has seen, so it can tell them nothing more."""

from collections.abc import Iterator

from vambrace.ecs.errors import BadInput
from vambrace.encounters.narration.story_order import StoryOrder
from vambrace.encounters.views.visibility import Wire
from vambrace.formats.spelling import pick

_LANDMARKS = ("round-started", "time-passed", "fight-started", "fight-ended")


def from_round(events: list[Wire], number: int) -> list[Wire]:
    for index, event in enumerate(events):
        if event["event"] == "round-started" and event["round"] >= number >= 1:
            return events[index:]
    rounds = [event["round"] for event in events if event["event"] == "round-started"]
    cause = f"the fight has rounds 1 to {max(rounds)}" if rounds else "no fight has begun"
    raise BadInput(cause, f"--round {number}")


def known_combatant(name: str, events: list[Wire], view: Wire) -> str:
    """One who was hidden throughout is refused just as one who does not exist."""
    named = (event[role] for event in events for role in ("actor", "target") if role in event)
    known = dict.fromkeys([*view["combatants"], *filter(None, named)])
    return pick(name, known, "combatant", "--follow")


def following(events: list[Wire], combatant: str) -> Iterator[Wire]:
    """All of a combatant's own turns, and what names it in the others'."""
    own_turn = False
    heading: list[Wire] = []
    for event in StoryOrder().under_their_turns(events):
        if event["event"] in _LANDMARKS:
            own_turn = own_turn and event["event"] not in ("round-started", "fight-ended")
            yield event
            continue
        if event["event"] == "turn-started":
            own_turn, heading = event["actor"] == combatant, [event]
        if own_turn or combatant in (event.get("actor"), event.get("target")):
            yield from (each for each in heading if each is not event)
            heading = []
            yield event
