"""A combatant's style: plain data that weighs the choices of the built-in tactics."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from vambrace.components.gear import WEAPON, Weapon
from vambrace.components.tactics import (
    Focus,
    Orders,
    StatedTactics,
    StyleName,
    means,
    settled_style,
)
from vambrace.ecs.caching import cached_for_creature
from vambrace.ecs.rolling.notation import Dice
from vambrace.ecs.world import Entity
from vambrace.rules.features.rule import borne_by
from vambrace.systems.abilities import ability_modifier

_NO_ORDERS = Orders()
SPELLS_OF_A_CASTER = 2


class Style(Struct, frozen=True):
    """Each weight multiplies a gain or a cost: 1 takes it at its worth, and 0 ignores it."""

    name: StyleName
    focus: Focus = "best"
    """Among the foes that it can attack. `best` is the one with the most to gain."""
    targets: tuple[str, ...] = ()
    """As written. Those that `is_target` come before any `focus`."""
    wards: tuple[str, ...] = ()
    """As written; see `is_ward`."""
    guarding: float = 0
    """The weight of what a foe threatens its wards with, or all its allies if it names none."""
    keep_away: bool = False
    """It stays out of its foes' reach when it can attack from there."""
    cover: float = 1
    flanking: float = 1
    caution: float = 1
    """The weight of the attacks of opportunity that it would draw."""
    features: float = 1
    healing: float = 1

    def is_target(self, foe: Entity) -> bool:
        return any(means(each, foe) for each in self.targets)

    def is_ward(self, ally: Entity) -> bool:
        return any(means(each, ally) for each in self.wards)


STYLES: Mapping[StyleName, Style] = {
    style.name: style
    for style in (
        Style("mindless", "nearest", cover=0, flanking=0, caution=0, features=0, healing=0),
        Style("brute", cover=0.5),
        Style("skirmisher", flanking=1.5, caution=1.5),
        Style("marksman", keep_away=True, cover=1.5, caution=1.5),
        Style("protector", guarding=1, healing=1.5),
        Style("caster", keep_away=True, cover=1.5, caution=1.5, features=1.25),
    )
}


def is_mindless(actor: Entity) -> bool:
    """As `style_of` would say, but with no look at its weapons."""
    return settled_style(actor) == "mindless"


@cached_for_creature
def style_of(actor: Entity) -> Style:
    orders = actor[StatedTactics].orders if StatedTactics in actor else _NO_ORDERS
    style = STYLES[settled_style(actor) or _default_style(actor)]
    return style if orders is _NO_ORDERS else _under(orders, style)


def _under(orders: Orders, style: Style) -> Style:
    return replace(
        style,
        focus=orders.preference or style.focus,
        targets=orders.targets,
        wards=orders.protect or (),
        guarding=_weight(True if orders.protect else None, style.guarding),
        keep_away=style.keep_away if orders.keep_away is None else orders.keep_away,
        cover=_weight(orders.take_cover, style.cover),
        flanking=_weight(orders.flank, style.flanking),
        caution=_weight(None if orders.provoke is None else not orders.provoke, style.caution),
    )


def _weight(wanted: bool | None, usual: float) -> float:
    return usual if wanted is None else max(usual, 1) * wanted


def _default_style(actor: Entity) -> StyleName:
    spells = {
        each.name for each in borne_by(actor) if each.definition.spell and each.holder is actor
    }
    if len(spells) >= SPELLS_OF_A_CASTER:
        return "caster"
    strength, dexterity = ability_modifier(actor, "str"), ability_modifier(actor, "dex")
    best = {False: 0.0, True: 0.0}
    for weapon in actor.owned(WEAPON).values():
        ranged = (profile := weapon[Weapon]).ranged
        best[ranged] = max(
            best[ranged], _worth(profile.damage, ranged, profile.bonus, strength, dexterity)
        )
    # One who shoots loses no turns on the way to a foe, so a somewhat weaker shot is as good.
    if best[True] >= 0.8 * best[False] and best[True]:
        return "marksman"
    return "skirmisher" if dexterity > strength else "brute"


def rough_worth(actor: Entity, weapon: Entity) -> float:
    """A blow's mean damage, by a chance to hit that is even but for abilities and the weapon."""
    profile, modifiers = weapon[Weapon], (ability_modifier(actor, it) for it in ("str", "dex"))
    return _worth(profile.damage, profile.ranged, profile.bonus, *modifiers)


@lru_cache(1024)
def _worth(dice: Dice, ranged: bool, bonus: int, strength: int, dexterity: int) -> float:
    damage = (dice.maximum + dice.total([1] * len(dice.sides))) / 2
    chance = min(max(10 + (dexterity if ranged else strength) + bonus, 1), 19) / 20
    return chance * max(1, damage + (0 if ranged else strength))
