"""The feat Improved Natural Attack."""

from vambrace.rules.core.gear.gear_sizes import LARGER
from vambrace.rules.features.names import is_choice_of
from vambrace.rules.features.rule import borne_by
from vambrace.rules.kit.basics import Entity, Event, Rule, any_of
from vambrace.rules.kit.creatures import SHEET
from vambrace.rules.kit.gear import WEAPON, Weapon

_FEAT = "improved-natural-attack"


class DiceRaised(Event, tag="dice-raised"):
    weapon: str
    damage: str
    told = "{actor}'s {weapon} deals {damage}."
    public = None


class ImprovedNaturalAttack(Rule, frozen=True):
    """With `improved-natural-attack`, the chosen natural weapon's dice are a size larger."""

    id = "core.improved-natural-attack"

    @SHEET.reacts(
        when=any_of(*(f"{how}:{_FEAT}" for how in ("feat", "chosen", "feature"))), stage="derived"
    )
    def enlarge(self, creature: Entity) -> None:
        choices = [each.choice for each in borne_by(creature, _FEAT)]
        for weapon in creature.owned(WEAPON).values():
            chosen = any(
                is_choice_of(it, weapon) if it else "bare-hands" not in weapon.marks
                for it in choices
            )
            if chosen and "natural" in weapon.marks and (dice := LARGER.get(weapon[Weapon].damage)):
                weapon.change(Weapon, damage=dice)
                creature.fight.emit(DiceRaised(weapon.name, dice.text, actor=creature.name))
