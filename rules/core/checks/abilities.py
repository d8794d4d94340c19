"""Ability modifiers, checks, saves and skills."""

from collections.abc import Collection, Iterable

from vambrace.rules.kit.actions import choose
from vambrace.rules.kit.basics import (
    Bonus,
    Entity,
    Objection,
    Reason,
    Rule,
    misspelling,
    quoted,
    table,
)
from vambrace.rules.kit.checks import (
    CHECK_ALLOWED,
    CHECK_BONUS,
    CHECK_OUTCOME,
    CHECK_PLANNED,
    Check,
)
from vambrace.rules.kit.creatures import (
    ABILITY_MODIFIER,
    ABILITY_NAMES,
    SHEET_ALLOWED,
    Ability,
    Creature,
    ability_modifier,
)
from vambrace.rules.kit.gear import arms_by_fitness
from vambrace.rules.kit.measures import Name


class AbilityModifiers(Rule, frozen=True):
    """Each two points of an ability score above or below 10 are worth one point of modifier."""

    id = "core.ability-modifiers"

    @ABILITY_MODIFIER.owns()
    def modifier(self, score: int) -> int:
        return (score - 10) // 2


class Checks(Rule, frozen=True):
    """A check or save adds its ability's modifier, and passes if it meets the DC.

    A save always fails on a natural 1 and passes on a natural 20.
    """

    id = "core.checks"

    @CHECK_BONUS.adds()
    def ability(self, check: Check) -> list[Bonus]:
        if check.ability is None:
            return []
        return [Bonus(ability_modifier(check.actor, check.ability), ABILITY_NAMES[check.ability])]

    @CHECK_OUTCOME.owns()
    def outcome(self, check: Check) -> bool:
        if "save" in check.traits and check.natural in (1, 20):
            return check.natural == 20
        return check.dc is not None and check.total >= check.dc


def unless_a_save(name: str, saves: Collection[str]) -> Objection:
    return None if name in saves else Reason("saves are {choices}", choices=", ".join(saves))


class Saves(Rule, frozen=True):
    """A save adds the sheet's base bonus (`saves`), and rests on one ability."""

    id = "core.saves"
    reads = ("sheet.saves",)

    abilities: dict[Name, Ability] = table({"fortitude": "con", "reflex": "dex", "will": "wis"})

    def also_rolls_for(self) -> Iterable[str]:
        return self.abilities

    @SHEET_ALLOWED.forbids()
    def unknown_base_save(self, creature: Entity) -> str | None:
        for name in creature[Creature].saves:
            if name not in self.abilities:
                return f"unknown save {quoted(name)}; saves are {', '.join(self.abilities)}"
        return None

    @CHECK_PLANNED.reacts(when="save")
    def choose_ability(self, check: Check) -> None:
        check.ability = self.abilities.get(check.name)

    @CHECK_ALLOWED.forbids(when="save")
    def unknown_save(self, check: Check) -> Objection:
        return unless_a_save(check.name, self.abilities)

    @CHECK_BONUS.adds(when="save")
    def base_save(self, check: Check) -> int:
        return check.actor[Creature].saves.get(check.name, 0)


SKILL_ABILITIES: dict[str, Ability] = {
    **{name: ability for ability, name in ABILITY_NAMES.items()},
    **dict.fromkeys(("climb", "jump", "swim"), "str"),
    **dict.fromkeys(("balance", "drive", "escape-artist", "hide", "move-silently"), "dex"),
    **dict.fromkeys(("pilot", "ride", "sleight-of-hand", "tumble"), "dex"),
    **dict.fromkeys(("concentration",), "con"),
    **dict.fromkeys(("craft", "demolitions", "disable-device", "repair"), "int"),
    **dict.fromkeys(("research", "search"), "int"),
    **dict.fromkeys(("heal", "listen", "sense-motive", "spot", "survival", "treat-injury"), "wis"),
    **dict.fromkeys(("bluff", "diplomacy", "intimidate", "perform"), "cha"),
}


class Skills(Rule, frozen=True):
    """A skill check adds the sheet's ranks (`skills`), and rests on one ability.

    An ability's name, such as `strength`, makes a plain ability check.
    """

    id = "core.skills"
    reads = ("sheet.skills",)

    abilities: dict[Name, Ability] = {}
    """Skills besides the usual ones, or usual ones with another ability."""
    two_handed: tuple[Name, ...] = ("climb", "swim")
    one_handed: tuple[Name, ...] = ("craft", "heal", "repair", "sleight-of-hand", "treat-injury")

    def also_rolls_for(self) -> Iterable[str]:
        return (*SKILL_ABILITIES, *self.abilities)

    @SHEET_ALLOWED.forbids()
    def misspelt_skill(self, creature: Entity) -> str | None:
        return misspelling(creature[Creature].skills, [*SKILL_ABILITIES, *self.abilities], "skill")

    @CHECK_PLANNED.reacts(when="skill")
    def choose_ability(self, check: Check) -> None:
        check.ability = self.abilities.get(check.name) or SKILL_ABILITIES.get(check.name)
        if check.ability:
            check.add_traits(f"{check.ability}-based")
        if hands := 2 if check.name in self.two_handed else int(check.name in self.one_handed):
            check.arms = arms_by_fitness(check.actor)[:hands]

    @CHECK_ALLOWED.forbids(when="skill")
    def unknown_skill(self, check: Check) -> None:
        choose(
            check.name, [*SKILL_ABILITIES, *self.abilities, *check.actor[Creature].skills], "skill"
        )

    @CHECK_BONUS.adds(when="skill")
    def ranks(self, check: Check) -> int:
        return check.actor[Creature].skills.get(check.name, 0)
