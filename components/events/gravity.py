"""Events of gravity and falls."""

from vambrace.ecs.events import Event


class GravityChanged(Event, tag="gravity-changed"):
    gravity: str
    zone: str | None = None
    told = "Gravity[ in {zone}][ around {target}] is now {gravity}."
    public = ("gravity", "zone")


class Fell(Event, tag="fell"):
    feet: int
    told = "{target} falls {feet} ft."
    public = ("feet",)


class FallPrevented(Event, tag="fall-prevented"):
    told = "{target} does not fall."
