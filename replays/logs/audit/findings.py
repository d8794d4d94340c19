"""What an audit finds."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct, to_builtins

from vambrace.formats.measures import counted
from vambrace.replays.recording import Recording

Basis = Literal["log", "seed", "unknown"]


class Slip(Struct, frozen=True):
    """A place where the table left the rules. Its own result stands."""

    row: int
    who: str
    kind: Literal["total", "result", "damage", "hit-points", "illegal"]
    what: str
    logged: int | str
    right: int | str
    cause: str

    def __str__(self) -> str:
        if self.kind == "illegal":
            return f"row {self.row}: {self.what} is illegal: {self.cause}"
        return f"row {self.row}: {self.what} is {self.right}, not {self.logged} ({self.cause})"


class Remark(Struct, frozen=True):
    """Something about a row that is no slip."""

    row: int
    text: str

    def __str__(self) -> str:
        return f"row {self.row}: {self.text}"


class Findings(Struct):
    slips: list[Slip] = []
    skipped: list[Remark] = []
    seeded: list[Remark] = []
    notes: list[Remark] = []

    def add(self, other: "Findings") -> None:
        self.slips += other.slips
        self.skipped += other.skipped
        self.seeded += other.seeded
        self.notes += other.notes


class Fall(Struct, frozen=True):
    """The row at which a combatant went down for good, at the table and without its slips."""

    who: str
    name: str
    logged: int | None
    right: int | None
    basis: Basis = "log"
    """Whose dice `right` rests on: `unknown` if it needs the seed, and the audit is strict."""

    def __str__(self) -> str:
        logged, right = (
            "stays up" if row is None else f"falls at row {row}"
            for row in (self.logged, self.right)
        )
        if logged == right or self.basis == "unknown":
            return f"{self.name} {logged}"
        dice = " and with dice from the seed" if self.basis == "seed" else ""
        return f"{self.name} {logged}; by the rules{dice}, {right}"


class Audit(Struct, frozen=True):
    """A log, played. `str()` gives the report."""

    slips: list[Slip]
    skipped: list[Remark]
    """Rolls and openings that the rules call for and the table left out. They stay out."""
    seeded: list[Remark]
    """Rolls that were needed and missing."""
    notes: list[str]
    """What was not read, and what was taken for granted."""
    fell: list[Fall]
    rows: int
    recording: Recording
    basis: Basis = "log"
    """Whose dice the fight without its slips rests on, as in a `Fall`."""

    @property
    def changed_who_fell(self) -> bool | None:
        """None if only the seed could tell, and the audit is strict."""
        if self.basis == "unknown":
            return None
        return any((each.logged is None) != (each.right is None) for each in self.fell)

    def as_json(self) -> dict[str, Any]:
        """All but the recording, ready for JSON."""
        fields = [name for name in self.__struct_fields__ if name != "recording"]
        found = {name: to_builtins(getattr(self, name)) for name in fields}
        return found | {"changed_who_fell": self.changed_who_fell}

    def lines(self) -> list[str]:
        lines = [*map(str, self.slips)]
        listed: dict[str, Sequence[object]] = {
            "skipped": self.skipped,
            "from the seed": self.seeded,
            "note": self.notes,
        }
        lines += [f"{head}: {each}" for head, remarks in listed.items() for each in remarks]
        slips = counted(len(self.slips), "slip") if self.slips else "No slip"
        verdict = "changed" if self.changed_who_fell else "did not change"
        effect = f", which {verdict} who fell" if self.slips else ""
        if self.basis == "unknown":
            effect = "; whether that changed who fell hangs on dice that the log lacks"
        lines.append(f"{slips} in {counted(self.rows, 'row')}{effect}.")
        lines += [f"{each}." for each in self.fell]
        if self.basis == "seed":
            lines.append("The fight without its slips needed dice from the seed.")
        return lines

    def __str__(self) -> str:
        return "\n".join(self.lines())
