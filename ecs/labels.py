"""How the values that components add to views are shown to people."""

from msgspec import Struct


class Label(Struct, frozen=True):
    """The wording of one key of a component's `shown`. It is never stored."""

    key: str
    name: str
    maximum: str = ""
    """The key of the most that it can be."""
    note: str = ""
    """How it reads on a limb or on gear, with `{value}` and `{max}`. A list gives a note for each
    of its items. With no note, it is not listed there."""
    gauge: bool = False
    """A creature's has a column in a summary, and a gauge on a sheet."""
    outer: bool = False
    """A pool that a fight wears down before hit points."""
    always: bool = False
    """Shown even when idle: at its maximum or, if it has none, at zero."""
    weakens: bool = False
    """It lists the parts at which a piece of armor is weak. A figure marks them."""
    needs: str = ""
    """Shown only if a rule in play has this in its `reads`."""
