"""Events of conditions and dropped gear."""

from vambrace.ecs.events import Event


class ConditionChanged(Event):
    condition: str
    part: str | None = None
    """The limb or item that bears it, if not the creature itself."""
    public = ("condition", "part", "words")


class ConditionGained(ConditionChanged, tag="condition-gained"):
    seconds: int | None = None
    words: str | None = None
    """How a condition that a scenario defines is told."""
    told = "{target}['s {part}] is now {condition:state}[ for {seconds:duration}]."
    tone = "setback"


class ConditionEnded(ConditionChanged, tag="condition-ended"):
    words: str | None = None
    told = "{target}['s {part}] is no longer {condition:state}."


class WeaponDropped(Event, tag="weapon-dropped"):
    weapon: str
    at: list[int]
    told = "{actor}'s {weapon} falls[ at {at:square}]."
    public = ("weapon", "at")
