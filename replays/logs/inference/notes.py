"""What an import says besides its rows."""

from typing import Literal

from msgspec import Struct


class ImportNote(Struct, frozen=True):
    """A cell left blank, an inference that is not certain, or a roll that is in no row."""

    kind: Literal["blank", "inferred", "left out"]
    place: str
    """In the chat log."""
    cause: str
    row: int | None = None
    """As a spreadsheet numbers it."""

    def __str__(self) -> str:
        row = f"row {self.row}: " if self.row else ""
        return ": ".join(filter(None, (self.place, f"{row}{self.kind}", self.cause)))
