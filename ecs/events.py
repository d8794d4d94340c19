"""The base of every event, and the named modifiers that explain a number."""

from typing import Any, ClassVar, Literal

from msgspec import Struct


class Modifier(Struct, frozen=True, gc=False, omit_defaults=True):
    """One term of a total. The values of a list of modifiers always add up to their effect."""

    rule: str
    name: str
    value: int
    kind: str = ""
    """Bonuses of one kind do not stack."""
    lost: int = 0
    """What it would have added, had it not lost to a better bonus of its kind."""
    secret: bool = False
    """Only the GM sees it, and players see the total without it."""


class Summed(Struct, frozen=True):
    """What the `modifiers` of an event with no roll add up to."""

    label: str
    total: str = ""
    """The field that holds the result, if one does."""
    base: str | int = 0
    """What they are added to: a field, or a number."""


class Event(Struct, kw_only=True, gc=False, omit_defaults=True, tag_field="event", frozen=False):
    """Something that happened. Give each a `tag`, and a `told` template for narration.

    A field is private to the actor's side (the target's, if there is no actor) unless it is
    listed in `public` or `for_target`.
    """

    actor: str | None = None
    target: str | None = None
    rule: str | None = None
    """Stamped by the dispatcher."""
    audience: list[str] | None = None
    """The only sides that learn of it, if not all do. Empty means the GM alone."""
    withheld: list[str] | None = None
    """Fields of this one event that only the GM sees."""
    sight: dict[str, dict[str, Any] | None] | None = None
    """For each side that did not see all of it: the fields as it saw them, or None for nothing."""

    told: ClassVar[str] = ""
    """`{field}` is filled in; a `[part in brackets]` is dropped if one of its fields is absent."""
    story: ClassVar[Literal["line", "heading", "turn", "untold"]] = "line"
    """Its place in a story: a line, a heading, the opening of its actor's turn, or none."""
    tone: ClassVar[Literal["", "deed", "harm", "relief", "setback", "question", "slip"]] = ""
    """How its line stands out from the details around it. A page's timeline marks a slip."""
    summed: ClassVar[Summed] = Summed("Sum")
    """How a page sets out its `modifiers`, if it has no roll."""
    locates: ClassVar[str] = ""
    """The field that names the part which the current attack has hit."""
    felt: ClassVar[bool] = False
    """If its actor is out of sight, those who see its target or its `at` still learn of it."""
    private_rule: ClassVar[bool] = False
    """Bystanders do not learn its rule, which would tell what a creature has or has passed."""
    public: ClassVar[tuple[str, ...] | None] = ()
    """The fields that a bystander sees, or None if a bystander notices nothing."""
    for_target: ClassVar[tuple[str, ...]] = ()
    """The fields that are private to the target's side."""
    refers_to: ClassVar[tuple[str, ...]] = ()
    """Other fields that hold combatants' ids. Only those who know of them all learn of it."""
