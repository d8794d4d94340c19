"""Rolling for the order of turns."""

from vambrace.rules.kit.basics import Entity, Rule
from vambrace.rules.kit.checks import CHECK_BONUS, D20, Check, Dice, new_check, report_roll, throw
from vambrace.rules.kit.creatures import SheetFields
from vambrace.rules.kit.turns import INITIATIVE, InitiativeRolled


class StatedInitiative(SheetFields, frozen=True, tag="stated-initiative"):
    fleeting = True

    initiative: int
    starting = ("initiative",)


class RolledInitiative(Rule, frozen=True):
    """Everyone rolls initiative once, adding Dexterity, unless the sheet states `initiative`."""

    id = "core.initiative"
    rolls_for = ("initiative",)
    ruling = "A tie goes to the higher modifier, then to a roll-off."

    die: Dice = D20
    players_win_ties: bool = False
    feat_bonus: int = 4
    """For the feat `improved-initiative`."""

    @INITIATIVE.owns()
    def roll(self, creature: Entity) -> tuple[int, ...]:
        check = new_check(creature, "initiative", "initiative")
        check.dice, check.ability = self.die, "dex"
        if stated := creature.get(StatedInitiative):
            score, bonus = stated.initiative, CHECK_BONUS.tally(check, [])
        else:
            roll = throw(check, CHECK_BONUS, "initiative", "")
            score, bonus = check.total, check.total - check.natural
            event = InitiativeRolled(check.dice.text, roll.faces, check.modifiers, score)
            report_roll(creature.fight, event, roll, creature)
        favoured = self.players_win_ties and "player-character" in creature.marks
        return score, favoured, bonus

    @CHECK_BONUS.adds(when="initiative", actor="feat:improved-initiative")
    def improved_initiative(self, check: Check) -> int:
        return self.feat_bonus
