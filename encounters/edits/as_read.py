"""What a command of the GM's came to when it was read. Its step holds that, to run again alike."""

from collections.abc import Iterable

from vambrace.ecs.events import Event
from vambrace.ecs.fight import Fight
from vambrace.ecs.prompts import Reply
from vambrace.encounters.scenario.ignored import Ignored

AS_READ = "sheet"
"""The kind of reply that holds it: a sheet with the catalogs' gear of that day, an edit, the
definition of a condition from the library, or a change of rules."""


class SheetIgnored(Event, tag="sheet-ignored"):
    """Tells the GM of something in a sheet, a map or a change of rules that has no effect."""

    place: str
    cause: str
    told = "Ignored: {place}: {cause}."
    public = None


def held_reading(fight: Fight) -> Reply | None:
    return next((each for each in fight.asker.known if each.kind == AS_READ), None)


def without_sheet(replies: Iterable[Reply]) -> list[Reply]:
    return [reply for reply in replies if reply.kind != AS_READ]


def tell_ignored(fight: Fight, ignored: Iterable[Ignored], actor: str | None = None) -> None:
    for each in ignored:
        fight.emit(SheetIgnored(each.place, each.cause, actor=actor, audience=[]))
