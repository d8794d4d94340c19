"""The armor bonus is also DR, and what gets past it."""

from vambrace.rules.kit.attacks import ATTACK_PLANNED, DAMAGE_BONUS, Strike
from vambrace.rules.kit.basics import Entity, Modifier, Rule
from vambrace.rules.kit.creatures import RULE_DROPPED, SHEET, ArmorFields
from vambrace.rules.kit.damage import PIECE_DR, Layer
from vambrace.rules.kit.gear import ARMOR, Armor, Protection
from vambrace.rules.kit.measures import Name


class ArmorAsDamageReduction(Rule, frozen=True):
    """The piece over the struck part takes its armor bonus off the damage."""

    id = "fantasy.armor-as-dr"
    reads = ("armor.ac", "armor.covers", "armor.total")
    ruling = (
        "A part that nothing covers has no DR, and a shield gives none. The bonus takes the place "
        "of the piece's own `dr`."
    )

    @SHEET.reacts()
    def restate(self, creature: Entity) -> None:
        """So that views show the DR that applies."""
        for piece in creature.owned(ARMOR).values():
            if "shield" not in piece.marks:
                piece.change(Protection, dr=piece[Protection].ac)

    @RULE_DROPPED.reacts()
    def as_made(self, creature: Entity) -> None:
        for piece in creature.owned(ARMOR).values():
            if "shield" not in piece.marks:
                piece.change(Protection, dr=piece[Armor].dr)

    @PIECE_DR.adjusts(stage="limit")
    def armor_bonus(self, layer: Layer, dr: int) -> int:
        return max(dr, layer.piece[Protection].ac)


def strength_in_damage(strike: Strike) -> int:
    """What the modifiers that are named for Strength add to the strike's damage."""
    modifiers: list[Modifier] = []
    DAMAGE_BONUS.tally(strike, modifiers)
    return sum(each.value for each in modifiers if "strength" in each.name)


class StrengthPenetration(Rule, frozen=True):
    """A blow ignores a piece's DR if its Strength bonus to damage is at least the armor bonus."""

    id = "fantasy.strength-penetration"
    needs = ("fantasy.armor-as-dr",)
    ruling = (
        "The bonus counts as it is added to damage, so two hands raise it and a critical does not. "
        "A weaker blow has the DR subtracted. Either can leave a weak spot."
    )

    all_or_nothing: bool = False
    """A weaker blow, or a shot with no Strength behind it, deals no damage at all."""

    @PIECE_DR.adjusts(
        when="attack",
        stage="limit",
        after=("fantasy.armor-as-dr", "fantasy.armor-ignoring-attacks"),
    )
    def strength_against_armor(self, layer: Layer, dr: int) -> int:
        strike = layer.harm.strike
        if strike is None or dr <= 0:
            return dr
        if strength_in_damage(strike) >= max(1, layer.piece[Protection].ac):
            return 0
        return max(dr, layer.harm.rolled) if self.all_or_nothing else dr


class Porous(ArmorFields, frozen=True, tag="lets-through"):
    lists = {"lets_through": "damage type"}

    lets_through: tuple[Name, ...]
    """The types of damage against which the piece has no DR."""


class ArmorIgnoringAttacks(Rule, frozen=True):
    """A weapon with the trait `ignores-dr`, such as a heavy crossbow or musket, ignores all DR.

    Damage of a type that a piece lists in `lets_through` ignores that piece's.
    """

    id = "fantasy.armor-ignoring-attacks"
    needs = ("fantasy.armor-as-dr",)
    ruling = "The armor still adds to AC, and the hit can still leave a weak spot."

    @ATTACK_PLANNED.reacts(when="ignores-dr")
    def pierce_the_hide_too(self, strike: Strike) -> None:
        strike.add_traits("ignores-natural-dr")

    @PIECE_DR.adjusts(when="ignores-dr", stage="limit", after="fantasy.armor-as-dr")
    def ignores_dr(self, layer: Layer, dr: int) -> int:
        return 0

    @PIECE_DR.adjusts(when=Porous, stage="limit", after=("fantasy.armor-as-dr", "ignores_dr"))
    def lets_through(self, layer: Layer, dr: int) -> int:
        return 0 if layer.harm.type in layer.piece[Porous].lets_through else dr
