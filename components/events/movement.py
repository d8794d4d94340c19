"""Events of movement."""

from vambrace.ecs.events import Event, Modifier


class Moved(Event, tag="moved"):
    path: list[list[int]]
    feet: int
    gait: str = "walk"
    elevation: int = 0
    speed: int = 0
    speed_modifiers: list[Modifier] = []
    told = (
        "{actor} moves {feet} ft[ to {path:last}][ ({gait})][, {elevation} ft up]"
        "[; speed {speed} ft: {speed_modifiers}]."
    )
    public = ("path", "feet", "gait", "elevation")
    tone = "deed"


class Interrupted(Event, tag="interrupted"):
    action: str
    told = "{actor}'s {action} is cut short."
    public = ("action",)


class DoorMoved(Event, tag="door-moved"):
    door: str
    now: str
    told = "{actor} leaves the door “{door}” {now}."
    public = ("door", "now")


class Revealed(Event, tag="revealed"):
    position: list[int]
    told = "{actor} is revealed[ at {position:square}]."
    public = ("position",)
