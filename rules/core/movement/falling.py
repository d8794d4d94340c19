"""Falls."""

from vambrace.rules.core.saga_edition.three_defenses import inner_defense
from vambrace.rules.kit.basics import Entity, Modifier, Rule
from vambrace.rules.kit.checks import D20, Dice, Rolled, report_roll, roll_amount, save
from vambrace.rules.kit.conditions import PRONE, impose
from vambrace.rules.kit.damage import hurt
from vambrace.rules.kit.measures import Positive
from vambrace.rules.kit.movement import FALL, Falling

STOREY = 10


class FallRolled(Rolled, tag="fall-rolled"):
    defense: int
    outcome: str
    told = "The fall strikes at {target}: [{roll} ][against Fortitude {defense} ]→ {outcome}."
    public = ("outcome",)


def _fall_hits(creature: Entity, bonus: int) -> bool:
    fight, defense = creature.fight, inner_defense(creature, "fortitude")
    roll = fight.roll(D20, creature, "fall-attack")
    total = roll.total + bonus
    hit = roll.total == 20 or (roll.total > 1 and total >= defense)
    modifiers = [Modifier(fight.rule or "", "fall", bonus)]
    event = FallRolled(D20.text, roll.faces, modifiers, total, defense, "hit" if hit else "miss")
    report_roll(fight, event, roll, None, creature)
    return hit


class FallDamage(Rule, frozen=True):
    """A fall deals 1d6 for each full 10 ft, up to 20d6. A Reflex save halves it.

    The DC is 10, and 1 more for each 10 ft.
    """

    id = "core.falling"
    rolls_for = ("fall-attack", "fall", "reflex")
    ruling = "Armor does not reduce it."

    dice: Dice = Dice("1d6")
    most_dice: Positive = 20
    dc: int | None = 10
    """None allows no save."""
    saves: bool = True
    """Whether a Reflex save can halve it. In d20 3.5 none can."""
    attack: int | None = None
    """In place of the save, the fall rolls d20 plus this against Fortitude, and a miss halves."""
    lands_prone: bool = False

    @FALL.owns()
    def land(self, falling: Falling) -> None:
        creature, storeys = falling.actor, falling.feet // STOREY
        if storeys:
            amount = roll_amount(creature, self.dice.times(min(storeys, self.most_dice)), "fall")
            hurt(creature, amount // 2 if self._is_broken(creature, storeys) else amount, "falling")
            if self.lands_prone:
                impose(creature, PRONE)

    def _is_broken(self, creature: Entity, storeys: int) -> bool:
        if self.attack is not None:
            return not _fall_hits(creature, self.attack)
        return self.saves and self.dc is not None and save(creature, "reflex", self.dc + storeys)
