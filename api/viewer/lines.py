"""Events as the page's log shows them: a short line, and the sums behind it."""

from vambrace.ecs.events import Event
from vambrace.encounters.narration.filling import Field, parse
from vambrace.encounters.narration.narrator import Narrator
from vambrace.encounters.views.visibility import Wire
from vambrace.viewer.shapes import Line
from vambrace.viewer.sums import MODIFIERS, sums_of

_DRAWN = ("actor", "target", "rule", "path", "at", "outcome")


def log_lines(events: list[Wire], narrator: Narrator) -> list[Line]:
    """`events` must already be what the viewer may see."""
    narrator.note_leavers(events)
    return [_line(event, narrator) for event in narrator.order.worth_telling(events)]


def _line(event: Wire, narrator: Narrator) -> Line:
    kind = narrator.order.kind_of(event)
    return Line(
        event["event"],
        narrator.questions.tell(event) or narrator.tell(_without_modifiers(event, kind)),
        "line" if kind.story == "untold" else kind.story,
        kind.tone or None,
        sums=list(sums_of(event, kind)),
        **{field: event[field] for field in _DRAWN if field in event},
    )


def _without_modifiers(event: Wire, kind: type[Event]) -> Wire:
    """They are in the line's sums. Those that its sentence cannot do without stay."""
    needed = [part.name for part in parse(kind.told) if isinstance(part, Field)]
    return event | {key: [] for key in event if key.endswith(MODIFIERS) and key not in needed}
