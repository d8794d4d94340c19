"""What heroic levels and training add."""

from vambrace.rules.kit.attacks import DAMAGE_BONUS, Strike
from vambrace.rules.kit.basics import Bonus, Entity, Rule, any_of
from vambrace.rules.kit.checks import CHECK_BONUS, Check
from vambrace.rules.kit.creatures import Creature, SheetFields
from vambrace.rules.kit.measures import Count, Name, Positive


class HeroicLevel(SheetFields, frozen=True, tag="heroic-level"):
    heroic_level: Count

    shows_when_struck = True


def heroic_level(creature: Entity) -> int:
    """Every level is heroic unless the sheet says otherwise."""
    stated = creature.get(HeroicLevel)
    return stated.heroic_level if stated else creature[Creature].level


class HeroicDamage(Rule, frozen=True):
    """Damage adds half the attacker's heroic level."""

    id = "core.heroic-damage"
    reads = ("sheet.heroic_level",)
    ruling = "Every level is heroic, unless the sheet states a `heroic_level`."

    levels_per_point: Positive = 2

    @DAMAGE_BONUS.adds()
    def heroic_level(self, strike: Strike) -> int:
        return heroic_level(strike.actor) // self.levels_per_point


class SkillTraining(SheetFields, frozen=True, tag="skill-training"):
    lists = {"trained": "skill", "focus": "skill"}

    trained: tuple[Name, ...] = ()
    focus: tuple[Name, ...] = ()


def is_trained_in(creature: Entity, skill: str) -> bool:
    return SkillTraining in creature and skill in creature[SkillTraining].trained


_SKILLS = any_of("skill", "initiative")


class TrainedSkills(Rule, frozen=True):
    """A skill check adds half the level, 5 if the sheet lists it as `trained`, and 5 for `focus`.

    Initiative is a skill.
    """

    id = "core.trained-skills"
    ruling = "Ability checks add half the level too. The sheet's `skills` are further bonuses."

    levels_per_point: Positive = 2
    trained: int = 5
    focus: int = 5

    @CHECK_BONUS.adds(when=_SKILLS)
    def level(self, check: Check) -> int:
        return check.actor[Creature].level // self.levels_per_point

    @CHECK_BONUS.adds(when=_SKILLS, actor=SkillTraining)
    def training(self, check: Check) -> list[Bonus]:
        sheet = check.actor[SkillTraining]
        return [
            Bonus(self.trained if check.name in sheet.trained else 0, "trained"),
            Bonus(self.focus if check.name in sheet.focus else 0, "focus"),
        ]
