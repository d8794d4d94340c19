"""Armor wears as it is pierced, until it breaks."""

from vambrace.rules.core.defense.public import HAMPERED_SKILLS
from vambrace.rules.kit.advice import VALUE_SET
from vambrace.rules.kit.attacks import ATTACK_BONUS, Strike
from vambrace.rules.kit.basics import Component, Entity, Event, Modifier, Moment, Rule
from vambrace.rules.kit.checks import (
    CHECK_BONUS,
    D20,
    Check,
    Rolled,
    report_roll,
    table_result,
    table_skips,
    table_total,
)
from vambrace.rules.kit.conditions import declare_condition, set_conditions
from vambrace.rules.kit.creatures import ArmorFields
from vambrace.rules.kit.damage import ARMOR_HIT, Layer
from vambrace.rules.kit.gear import Armor, Protection, worn_armor
from vambrace.rules.kit.measures import Count, Positive

BROKEN = declare_condition(
    "broken", "Armor hampers more, a weapon is useless, and a part is at 0 hit points."
)

PROTECTION_CHANGED = Moment[Entity]("protection-changed", "An armor piece has worn or been mended.")


class ArmorSave(ArmorFields, frozen=True, tag="armor-save"):
    save: int


class ArmorSaved(Rolled, tag="armor-saved"):
    armor: str
    dc: int
    holds: bool
    told = "{target}'s {armor} saves: {roll} against DC {dc} → {holds?it holds|it gives}."
    public = None


class ArmorWorn(Event, tag="armor-worn"):
    armor: str
    ac: int
    dr: int
    told = "{target}'s {armor} wears[ to AC {ac}, DR {dr}]."
    public = ("armor",)
    tone = "setback"


def wear_down(piece: Entity, ac: int, dr: int) -> None:
    before = piece[Protection]
    left = Protection(max(0, before.ac - ac), max(0, before.dr - dr))
    piece.set(left)
    piece.fight.emit(ArmorWorn(piece.name, left.ac, left.dr, target=piece.owner.name))
    PROTECTION_CHANGED.fire(piece)


class ArmorWear(Rule, frozen=True):
    """A piece that a hit gets through saves against 8 plus the damage that got through.

    If it fails, it loses 1 AC and 2 DR.
    """

    id = "modern.armor-wear"
    rolls_for = ("armor-save",)
    reads = ("armor.save",)
    needs = ("modern.armor-dr",)
    ruling = (
        "The piece saves with its undamaged AC bonus, unless it states `save`. The DR that counts "
        "is the one that applied to this hit. A bypassed piece makes no save. Wear comes off the "
        "piece's own DR, before any limit, and stops at 0."
    )

    dc: int = 8
    ac_lost: Count = 1
    dr_lost: Count = 2

    @ARMOR_HIT.reacts(unless="bypassed", stage="wear")
    def save_or_wear(self, layer: Layer) -> None:
        piece, through = layer.piece, layer.harm.amount
        left = piece[Protection]
        if through and (left.ac or left.dr) and not self._holds(piece, self.dc + through):
            wear_down(piece, self.ac_lost, self.dr_lost)

    def _holds(self, piece: Entity, dc: int) -> bool:
        fight, wearer = piece.fight, piece.owner
        if table_skips(wearer, "armor-save"):
            return True
        bonus = piece[ArmorSave].save if ArmorSave in piece else piece[Armor].ac
        roll = fight.roll(D20, wearer, "armor-save", piece.name)
        modifiers = [Modifier(self.id, piece.name, bonus)]
        total = table_total(fight, roll, roll.total + bonus, modifiers)
        holds = table_result(fight, roll, roll.total == 20 or (roll.total > 1 and total >= dc))
        event = ArmorSaved(D20.text, roll.faces, modifiers, total, piece.name, dc, holds)
        report_roll(fight, event, roll, None, wearer)
        return holds


class HasBrokenArmor(Component, frozen=True, tag="has-broken-armor"):
    """On a creature once a piece of its armor has broken, so that no other is searched for one."""


class BrokenArmor(Rule, frozen=True):
    """Armor that is worn down to AC 0 is broken: its penalty doubles, and attacks take -2.

    Both last until it is repaired or taken off.
    """

    id = "modern.broken-armor"
    ruling = "It keeps what DR it has left. A piece that never had an AC bonus does not break."

    attack: int = -2
    penalty_factor: Positive = 2

    @PROTECTION_CHANGED.reacts()
    @VALUE_SET.reacts(when=Protection)
    def judge(self, piece: Entity) -> None:
        broken = piece[Armor].ac > 0 and piece[Protection].ac == 0
        set_conditions(piece, (BROKEN,) if broken else ())
        if broken:
            piece.owner.set(HasBrokenArmor())

    @ATTACK_BONUS.adds(actor=HasBrokenArmor)
    def broken_armor(self, strike: Strike) -> int:
        return self.attack if _broken_pieces(strike.actor) else 0

    @CHECK_BONUS.adds(when=("skill", HAMPERED_SKILLS), actor=HasBrokenArmor)
    def doubled_penalty(self, check: Check) -> int:
        penalty = sum(piece[Armor].penalty for piece in _broken_pieces(check.actor))
        return penalty * (self.penalty_factor - 1)


def _broken_pieces(creature: Entity) -> list[Entity]:
    return [piece for piece in worn_armor(creature) if BROKEN.name in piece.marks]
