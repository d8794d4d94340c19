"""How many ranks of training a sheet may have."""

from vambrace.rules.core.attacks.public import Proficiencies
from vambrace.rules.kit.basics import Entity, Event, Rule, any_of
from vambrace.rules.kit.creatures import SHEET, SHEET_ALLOWED, Creature, SheetFields
from vambrace.rules.kit.measures import Count, Name, counted
from vambrace.rules.modern.training.armor import ArmorRanks
from vambrace.rules.modern.training.combat_mastery import Mastery
from vambrace.rules.modern.training.weapons import Training


class ClassSkills(SheetFields, frozen=True, tag="class-skills"):
    class_skills: tuple[Name, ...]


class ClassSkillsSet(Event, tag="class-skills-set"):
    skills: list[str]
    most: int
    told = "{actor} may have {most#rank} in a class skill[: {skills}]."
    public = None


_BUILT = any_of(ClassSkills, Proficiencies)


def _class_skills(creature: Entity) -> set[str]:
    skills = set(creature[ClassSkills].class_skills if ClassSkills in creature else ())
    skills.update(creature[Proficiencies].proficiencies if Proficiencies in creature else ())
    for feat in creature[Creature].feats:
        if feat.startswith("armor-proficiency"):
            skills.add("armor-training")
        elif feat.endswith("-proficiency"):
            skills.add(feat.removesuffix("-proficiency"))
    return skills


def _ranks(creature: Entity) -> dict[str, int]:
    ranks = dict(creature[Training].training) if Training in creature else {}
    if ArmorRanks in creature:
        ranks["armor-training"] = creature[ArmorRanks].armor_training
    if Mastery in creature:
        ranks["combat-mastery"] = creature[Mastery].combat_mastery
    return ranks


class ProficiencySkills(Rule, frozen=True):
    """A proficiency makes its training a class skill, with up to level + 3 ranks. Others get half.

    Class skills are the sheet's `class_skills` and `proficiencies`, and those of feats such as
    `pistols-proficiency`. Any `armor-proficiency` feat gives `armor-training`.
    """

    id = "modern.proficiency-skills"
    reads = (
        "sheet.proficiencies",
        "sheet.class_skills",
        "feat:*-proficiency",
        "feat:armor-proficiency*",
    )
    ruling = (
        "The cap holds for weapons training, armor training and combat mastery. A sheet with "
        "neither `class_skills` nor `proficiencies`, such as a beast's, is taken as it stands."
    )

    above_level: Count = 3
    cross_class_percent: Count = 50

    @SHEET_ALLOWED.forbids(when=_BUILT)
    def too_many_ranks(self, creature: Entity) -> str | None:
        level, class_skills = creature[Creature].level, _class_skills(creature)
        for skill, ranks in _ranks(creature).items():
            most, kind = level + self.above_level, "class"
            if skill not in class_skills:
                most, kind = most * self.cross_class_percent // 100, "cross-class"
            if ranks > most:
                has = counted(ranks, "rank")
                return f"{skill} has {has}; a {kind} skill at level {level} may have {most}"
        return None

    @SHEET.reacts(when=_BUILT, stage="derived")
    def list_class_skills(self, creature: Entity) -> None:
        skills, most = sorted(_class_skills(creature)), creature[Creature].level + self.above_level
        creature.fight.emit(ClassSkillsSet(skills, most, actor=creature.name))
