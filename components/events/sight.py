"""Events of what the players' sides can see."""

from vambrace.ecs.events import Event


class Sighted(Event, tag="sighted"):
    position: list[int]

    told = "{actor} comes into sight at {position:square}."
    public = ("position",)


class LostFromSight(Event, tag="lost-from-sight"):
    told = "{actor} is out of sight."


class DoorSeen(Event, tag="door-seen"):
    """A side sees a door that was opened or shut out of its sight."""

    door: str
    now: str

    told = "The door “{door}” is now {now}."
    public = ("door", "now")


class DoorFound(Event, tag="door-found"):
    door: str

    told = "A secret door is found: “{door}”."
    public = ("door",)
