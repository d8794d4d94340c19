"""Events as the page's log shows them: a short line, and the sums behind it."""

from vambrace.encounters.narration.narrator import Narrator
from vambrace.encounters.views.visibility import Wire

_DRAWN = ("actor", "target", "rule", "path", "at", "outcome")
_SUFFIX = "modifiers"


def log_lines(events: list[Wire], narrator: Narrator) -> list[Wire]:
    """`events` must already be what the viewer may see."""
    narrator.note_leavers(events)
    return [_line(event, narrator) for event in narrator.order.worth_telling(events)]


def _line(event: Wire, narrator: Narrator) -> Wire:
    lists = [field for field in event if field.endswith(_SUFFIX)]
    sums = [_sum(event, field) for field in lists if event[field] or _is_roll(event, field)]
    kind = narrator.order.kind_of(event)
    return {
        "kind": event["event"],
        **({"story": kind.story} if kind.story != "line" else {}),
        **({"tone": kind.tone} if kind.tone else {}),
        "text": narrator.tell(event | {field: [] for field in lists}),
        **{field: event[field] for field in _DRAWN if field in event},
        **({"sums": sums} if sums else {}),
    }


def _is_roll(event: Wire, field: str) -> bool:
    return field == _SUFFIX and "faces" in event


def _sum(event: Wire, field: str) -> Wire:
    name = field.removesuffix(_SUFFIX).rstrip("_")
    terms = [
        [each["value"], each["name"], each["rule"], each.get("lost", 0)] for each in event[field]
    ]
    if _is_roll(event, field):
        roll = {key: event[key] for key in ("dice", "faces", "total")}
        return {
            "label": "Rolled at the table" if event.get("given") else "Roll",
            "modifiers": terms,
            **roll,
        }
    total = event.get(name or "dr")
    return {
        "label": name.capitalize() or ("DR" if "dr" in event else "From"),
        "modifiers": terms,
        "total": total,
    }
