"""What a fight's events do not tell, noted for whoever counts them."""

from typing import NamedTuple


class Dealt(NamedTuple):
    """One harm, and the span of the command's events that came of it."""

    dealer: str
    """The target itself, if nobody dealt it."""
    target: str
    start: int
    end: int
    nonlethal: int


class Witness:
    """It holds the notes of the last command to begin, so a trial or a refusal leaves none."""

    def __init__(self) -> None:
        self.harms: list[Dealt] = []
        """A harm that another sets off comes before it."""
        self.acted: set[str] = set()
        """The watched rules that did something."""
        self.fired: set[str] = set()
        """The rules that are known to have acted in this fight. It outlasts the command."""

    def begin(self) -> None:
        self.harms.clear()
        self.acted.clear()
