"""The damage threshold."""

from collections.abc import Iterator

from vambrace.rules.kit.advice import SHOWN
from vambrace.rules.kit.basics import Entity, Modifier, Moment, Rule, Situation, Tally, table
from vambrace.rules.kit.creatures import Creature, Size, ability_modifier

THRESHOLD = Tally[Entity]("threshold", "A creature's damage threshold.", ("base", "penalty"))


class Setback(Situation, eq=False):
    """`actor` moves `target` down the condition track by `steps`, with no damage."""

    steps: int


SETBACK = Moment[Setback]("setback", "It does nothing in a game with no track.")


def threshold_of(creature: Entity, modifiers: list[Modifier] | None = None) -> int:
    """Its damage threshold. What makes it up is added to `modifiers`."""
    return max(1, THRESHOLD.tally(creature, [] if modifiers is None else modifiers))


class DamageThreshold(Rule, frozen=True):
    """A creature's damage threshold is 5, plus its Fortitude save bonus, plus more if it is big."""

    id = "core.damage-threshold"
    ruling = "The save bonus is the sheet's base bonus and the Constitution modifier."

    start: int = 5
    size_bonuses: dict[Size, int] = table(
        {"large": 5, "huge": 10, "gargantuan": 20, "colossal": 50}
    )

    @THRESHOLD.adds()
    def toughness(self, creature: Entity) -> int:
        sheet = creature[Creature]
        fortitude = sheet.saves.get("fortitude", 0) + ability_modifier(creature, "con")
        return self.start + fortitude + self.size_bonuses.get(sheet.size, 0)

    @SHOWN.offers()
    def show(self, creature: Entity) -> Iterator[tuple[str, int]]:
        yield "threshold", threshold_of(creature)
