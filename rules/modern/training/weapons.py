"""Ranks in a weapon's skill take the place of a base attack bonus."""

from collections.abc import Iterator

from vambrace.rules.core.attacks.public import PROWESS, Discipline
from vambrace.rules.kit.attacks import ATTACK_BONUS, ATTACK_PLANNED, Strike
from vambrace.rules.kit.basics import Entity, Rule, misspelling, quoted
from vambrace.rules.kit.creatures import SHEET, SHEET_ALLOWED, SHEET_IGNORED, Creature, SheetFields
from vambrace.rules.kit.gear import WEAPON, Weapon
from vambrace.rules.kit.measures import Count, Name


class Training(SheetFields, frozen=True, tag="training"):
    lists = {"training": "weapon skill"}

    training: dict[Name, Count]


def _from_base_attack(creature: Entity) -> dict[str, int]:
    ranks = creature[Creature].base_attack
    weapons = creature.owned(WEAPON).values() if ranks > 0 else ()
    return dict.fromkeys(sorted({each[Weapon].skill for each in weapons}), ranks)


def ranks_in(creature: Entity, skill: str) -> int:
    # A sheet is checked before its base attack has become `Training`.
    ranks = creature[Training].training if Training in creature else _from_base_attack(creature)
    return ranks.get(skill, 0)


def best_ranks(creature: Entity) -> int:
    return max(creature[Training].training.values(), default=0) if Training in creature else 0


class WeaponTraining(Rule, frozen=True):
    """An attack adds the attacker's ranks (`training`) in the weapon's skill."""

    id = "modern.weapon-training"
    reads = ("sheet.base_attack",)
    replaces = ("core.base-attack",)
    ruling = (
        "Strength applies in melee and Dexterity at range. On a sheet with no `training`, "
        "`base_attack` stands as ranks in the skills of the sheet's weapons, bare hands included."
    )

    always_dexterity: bool = False

    @SHEET_ALLOWED.forbids(when=Training)
    def misspelt_training(self, creature: Entity) -> str | None:
        """Ranks may be in any skill, but not in a near miss that leaves a weapon untrained."""
        ranks = creature[Training].training
        skills = {name: each[Weapon].skill for name, each in creature.owned(WEAPON).items()}
        unused = [name for name in ranks if name not in skills.values()]
        untrained = {name: skill for name, skill in skills.items() if skill not in ranks}
        for name in unused:
            if name in untrained:
                return f"training is by skill, and that of {name} is {quoted(untrained[name])}"
        return misspelling(unused, untrained.values(), "training")

    @SHEET.reacts(unless=Training)
    def train_by_base_attack(self, creature: Entity) -> None:
        if ranks := _from_base_attack(creature):
            creature.set(Training(ranks))

    @SHEET_IGNORED.offers()
    def idle_base_attack(self, creature: Entity) -> Iterator[tuple[str, str]]:
        ranks = creature[Creature].base_attack
        if ranks and Training in creature:
            yield "base_attack", f"attacks add `training` in its place ({self.id})"
        elif ranks < 0:
            yield "base_attack", f"it stands as `training`, which is never below 0 ({self.id})"

    @ATTACK_BONUS.adds(actor=Training)
    def training(self, strike: Strike) -> int:
        return strike.actor[Training].training.get(strike.weapon[Weapon].skill, 0)

    @PROWESS.owns()
    def ranks(self, discipline: Discipline) -> int:
        return ranks_in(discipline.actor, discipline.skill)

    @ATTACK_PLANNED.reacts(when="melee", stage="house")
    def choose_ability(self, strike: Strike) -> None:
        if self.always_dexterity:
            strike.ability = "dex"
