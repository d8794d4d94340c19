"""A row while later rolls may still add to it."""

from dataclasses import dataclass, field

from vambrace.replays.logs.chat.rolls import LoggedDice, LoggedRoll, Remark
from vambrace.replays.logs.inference.notes import ImportNote
from vambrace.replays.logs.inference.sheets import Arm, Power, Sheet
from vambrace.replays.logs.rows.row import Row


@dataclass(slots=True)
class Draft:
    source: LoggedRoll | Remark
    who: Sheet | None
    does: str
    round: int | None = None
    arm: Arm | None = None
    power: Power | None = None
    target: Sheet | None = None
    caught: list[Sheet] = field(default_factory=list)
    facts: list[str] = field(default_factory=list)
    roll: LoggedRoll | None = None
    damage: list[LoggedRoll] = field(default_factory=list)
    confirmed: bool = False
    """A roll to confirm it was made."""
    result: str = ""
    blanks: dict[str, str] = field(default_factory=dict)
    """Why each cell that is needed is blank, by its column."""
    inferred: list[str] = field(default_factory=list)

    @property
    def natural(self) -> int:
        return sum(term.sum or 0 for term in self.roll.dice) if self.roll else 0

    @property
    def dealt(self) -> int:
        return sum(each.total for each in self.damage)

    @property
    def reaches(self) -> bool | None:
        """Whether it reaches its target's usual defense. None if that is not known."""
        if self.roll is None or self.target is None:
            return None
        return self.natural == 20 or (self.natural != 1 and self.roll.total >= self.target.defense)

    @property
    def is_unconditional(self) -> bool:
        """Whether its damage came in one message with it, as a macro rolls it, hit or miss."""
        return bool(self.roll and self.damage and self.damage[0].message == self.roll.message)

    def row(self, number: int) -> Row:
        own = self.arm.damage.sides if self.arm else ()
        dice = [term for each in self.damage for term in each.dice]
        caught = " + ".join(each.name for each in self.caught)
        return Row(
            number=number,
            round=self.round,
            who=self.who.name if self.who else "",
            does=self.does,
            target=self.target.name if self.target else "",
            using=self.arm.id if self.arm else "",
            notes=", ".join([*self.facts, *([f"catches {caught}"] if caught else [])]),
            roll=_faces(list(self.roll.dice)) if self.roll else (),
            total=self.roll.total if self.roll else None,
            result=self.result,
            damage_dice=_faces(sorted(dice, key=lambda term: term.sides not in own)),
            damage=self.dealt if self.damage else None,
        )

    def notes(self, number: int) -> list[ImportNote]:
        place = self.source.place
        return [
            *(ImportNote("blank", place, f"{k}: {why}", number) for k, why in self.blanks.items()),
            *(ImportNote("inferred", place, why, number) for why in self.inferred),
        ]


def _faces(dice: list[LoggedDice]) -> tuple[int, ...]:
    """Each face where the log has them all, or else their sum, or else nothing."""
    dice = [term for term in dice if term.sign > 0]
    if all(term.faces for term in dice):
        return tuple(face for term in dice for face in term.faces)
    if any(term.sum is None for term in dice):
        return ()
    return (sum(term.sum or 0 for term in dice),)
