"""Narrow modifiers, skills on 2d6, and saves against a number that falls with level."""

from collections.abc import Iterable, Mapping
from typing import Annotated

from msgspec import Meta

from vambrace.rules.core.checks.abilities import unless_a_save
from vambrace.rules.kit.actions import choose
from vambrace.rules.kit.basics import Bonus, Entity, Objection, Rule, any_of, misspelling, table
from vambrace.rules.kit.checks import (
    CHECK_ALLOWED,
    CHECK_BONUS,
    CHECK_PLANNED,
    Check,
    Dice,
    new_check,
)
from vambrace.rules.kit.creatures import (
    ABILITY_MODIFIER,
    ABILITY_NAMES,
    SHEET_ALLOWED,
    Ability,
    Creature,
    SheetFields,
    ability_modifier,
)
from vambrace.rules.kit.measures import Name

TWO_DICE = Dice("2d6")

Abilities = Annotated[tuple[Ability, ...], Meta(min_length=1)]


def best_ability(creature: Entity, abilities: Iterable[Ability]) -> Ability:
    return max(abilities, key=lambda ability: ability_modifier(creature, ability))


class NarrowModifiers(Rule, frozen=True):
    """A score of 3 is worth -2, 4 to 7 is -1, 8 to 13 is 0, 14 to 17 is +1 and 18 is +2."""

    id = "core.narrow-modifiers"
    replaces = ("core.ability-modifiers",)
    ruling = "Scores beyond 3 and 18 count as those."

    steps: tuple[int, ...] = (4, 8, 14, 18)
    """The scores at which the modifier rises by one."""
    lowest: int = -2

    @ABILITY_MODIFIER.owns()
    def modifier(self, score: int) -> int:
        return self.lowest + sum(score >= step for step in self.steps)


_SKILLS: Mapping[str, tuple[Ability, ...]] = {
    **{name: (ability,) for ability, name in ABILITY_NAMES.items()},
    **dict.fromkeys(("exert", "punch", "stab"), ("str",)),
    **dict.fromkeys(("shoot", "sneak"), ("dex",)),
    **dict.fromkeys(("heal", "pilot"), ("int", "dex")),
    **dict.fromkeys(("administer", "fix", "know", "program", "work"), ("int",)),
    **dict.fromkeys(("notice", "survive"), ("wis",)),
    **dict.fromkeys(("connect", "lead", "perform", "talk", "trade"), ("cha",)),
}


class TwoDiceSkills(Rule, frozen=True):
    """A skill check is 2d6, plus the level in `skills` and an ability. With no level it takes -1.

    An ability's name, such as `strength`, makes a plain ability check.
    """

    id = "core.2d6-skills"
    reads = ("sheet.skills",)
    replaces = ("core.skills",)
    ruling = "Each skill has a usual ability. Where it has two, the better counts."

    dice: Dice = TWO_DICE
    penalty: int = -1
    abilities: dict[Name, Abilities] = {}
    """Skills besides the usual ones, or usual ones with other abilities."""

    def also_rolls_for(self) -> Iterable[str]:
        return (*_SKILLS, *self.abilities)

    @SHEET_ALLOWED.forbids()
    def misspelt_skill(self, creature: Entity) -> str | None:
        return misspelling(creature[Creature].skills, [*_SKILLS, *self.abilities], "skill")

    @CHECK_PLANNED.reacts(when="skill")
    def choose_ability(self, check: Check) -> None:
        check.dice = self.dice
        if abilities := self.abilities.get(check.name) or _SKILLS.get(check.name):
            check.ability = best_ability(check.actor, abilities)
            check.add_traits(f"{check.ability}-based")

    @CHECK_ALLOWED.forbids(when="skill")
    def unknown_skill(self, check: Check) -> None:
        choose(check.name, [*_SKILLS, *self.abilities, *check.actor[Creature].skills], "skill")

    @CHECK_BONUS.adds(when="skill", unless=any_of(*ABILITY_NAMES.values()))
    def skill(self, check: Check) -> Bonus:
        level = check.actor[Creature].skills.get(check.name)
        return Bonus(self.penalty, "untrained") if level is None else Bonus(level, check.name)


class SavingThrow(SheetFields, frozen=True, tag="saving-throw"):
    saving_throw: int


_D20_SAVES = {"physical": "fortitude", "evasion": "reflex", "mental": "will"}
_FROM_D20 = {theirs: ours for ours, theirs in _D20_SAVES.items()}
_D20_DC = 15


class TargetSaves(Rule, frozen=True):
    """A save is a d20 plus the better of two abilities, against 16 less the creature's level.

    A sheet's `saving_throw` is the one number for all three saves, and no ability is added.
    """

    id = "core.target-saves"
    reads = ("sheet.saving_throw",)
    replaces = ("core.saves",)
    ruling = (
        "A Fortitude, Reflex or Will save that another book calls for is made as Physical, Evasion "
        "or Mental, whatever its DC."
    )

    target: int = 16
    abilities: dict[Name, Abilities] = table(
        {"physical": ("str", "con"), "evasion": ("dex", "int"), "mental": ("wis", "cha")}
    )

    def also_rolls_for(self) -> Iterable[str]:
        return (*self.abilities, *_FROM_D20)

    @CHECK_PLANNED.reacts(when="save")
    def set_target(self, check: Check) -> None:
        creature, stated = check.actor, check.actor.get(SavingThrow)
        if check.dc is None or check.name in _FROM_D20:
            check.dc = stated.saving_throw if stated else self.target - creature[Creature].level
        abilities = self.abilities.get(_FROM_D20.get(check.name, check.name))
        if abilities and not stated:
            check.ability = best_ability(creature, abilities)

    @CHECK_ALLOWED.forbids(when="save")
    def unknown_save(self, check: Check) -> Objection:
        return unless_a_save(check.name, self.abilities)


def target_save(creature: Entity, name: str) -> Check:
    """A Physical, Evasion or Mental save, or its d20 counterpart in a game that has none."""
    check = new_check(creature, "save", name)
    return new_check(creature, "save", _D20_SAVES[name], _D20_DC) if check.dc is None else check
