"""Events with a roll: their base, checks and amounts."""

from vambrace.ecs.events import Event, Modifier

OUTCOMES = ("hit", "miss", "threat", "critical", "pass", "fail", "success", "failure")
"""The outcomes of attacks, checks and contests."""


class _Given(Event, kw_only=True):
    given: int = 0
    """How many of the faces were rolled at the table."""


class Rolled(_Given):
    """An event with a roll. `{roll}` in its template spells out the dice and modifiers."""

    dice: str
    faces: list[int]
    modifiers: list[Modifier]
    total: int


class CheckRolled(Rolled, tag="check-rolled"):
    check: str
    dc: int | None = None
    outcome: str | None = None
    told = "{actor} rolls {check}[: {roll}][ against DC {dc}][ → {outcome}]."
    public = ("check",)
    private_rule = True


class AmountRolled(Rolled, tag="amount-rolled"):
    """Any other roll: healing, a duration, a count."""

    purpose: str
    told = "{actor} rolls for {purpose:words}: {roll}."
    public = None
