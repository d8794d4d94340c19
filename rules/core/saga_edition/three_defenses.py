"""Reflex, Fortitude and Will as defenses. Reflex is the one that attacks must reach."""

from collections.abc import Iterator, Mapping
from typing import Literal

from vambrace.rules.core.saga_edition.heroes import heroic_level
from vambrace.rules.core.wounds.damage_threshold import THRESHOLD
from vambrace.rules.kit.advice import SHOWN, modifiers_on
from vambrace.rules.kit.attacks import DEFENSE, Strike
from vambrace.rules.kit.basics import NO_MARKS, Bonus, Entity, Rule, Situation, Tally, combined
from vambrace.rules.kit.creatures import Ability, ArmorFields, Creature, ability_modifier
from vambrace.rules.kit.gear import Protection, worn_armor
from vambrace.rules.kit.measures import Count

InnerDefense = Literal["fortitude", "will"]

_ABILITIES: Mapping[InnerDefense, Ability] = {"fortitude": "con", "will": "wis"}
_START = 10

INNER_DEFENSE = Tally[Situation](
    "inner-defense", "Fortitude or Will, named by the one trait, beyond class and ability."
)


def inner_defense(creature: Entity, name: InnerDefense) -> int:
    own = creature[Creature].saves.get(name, 0) + ability_modifier(creature, _ABILITIES[name])
    asked = Situation(creature.fight, creature, creature, combined(NO_MARKS, name))
    return INNER_DEFENSE.tally(asked, [], _START + own)


class FortitudeBonus(ArmorFields, frozen=True, tag="fortitude-bonus"):
    fortitude: Count


def _equipment(creature: Entity) -> int:
    bonuses = [
        piece[FortitudeBonus].fortitude for piece in worn_armor(creature) if FortitudeBonus in piece
    ]
    return max(bonuses, default=0)


class ThreeDefenses(Rule, frozen=True):
    """Reflex, Fortitude and Will are each 10, plus heroic level, class bonus and an ability.

    Armor takes the level's place in Reflex, and adds its `fortitude`. Whatever Fortitude gains,
    the damage threshold gains.
    """

    id = "core.three-defenses"
    reads = ("sheet.saves", "armor.ac", "sheet.heroic_level")
    ruling = (
        "Class bonuses are the sheet's `saves`. Reflex is the view's `defense`. "
        "A suit replaces the level even where it is worth less, unless `better_of` is set."
    )

    better_of: bool = False

    @DEFENSE.adds(stage="bonus")
    def reflex(self, strike: Strike) -> list[Bonus]:
        target, level = strike.target, heroic_level(strike.target)
        suits = [
            piece[Protection].ac
            for piece in worn_armor(target)
            if "suit" in piece.marks and piece not in strike.gaps_in
        ]
        if suits and "touch" not in strike.traits:
            level = max(0, level - max(suits)) if self.better_of else 0
        return [Bonus(level, "level"), Bonus(target[Creature].saves.get("reflex", 0), "class")]

    @INNER_DEFENSE.adds()
    def level(self, asked: Situation) -> int:
        return heroic_level(asked.actor)

    @INNER_DEFENSE.adds(when="fortitude")
    def equipment(self, asked: Situation) -> int:
        return _equipment(asked.actor)

    @INNER_DEFENSE.adds(actor="modified:saves")
    def named_modifiers(self, asked: Situation) -> list[Bonus]:
        return modifiers_on(asked.actor, "saves")

    @THRESHOLD.adds()
    def fortitude(self, creature: Entity) -> list[Bonus]:
        return [Bonus(heroic_level(creature), "level"), Bonus(_equipment(creature), "equipment")]

    @THRESHOLD.adds(when="modified:saves")
    def modified_fortitude(self, creature: Entity) -> list[Bonus]:
        return modifiers_on(creature, "saves")

    @SHOWN.offers()
    def show(self, creature: Entity) -> Iterator[tuple[str, int]]:
        for name in _ABILITIES:
            yield name, inner_defense(creature, name)
