"""A flaw buys a benefit."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta, Struct

from vambrace.rules.core.checks.public import SKILL_ABILITIES
from vambrace.rules.kit.attacks import ATTACK_BONUS, DAMAGE_BONUS, DEFENSE, Strike
from vambrace.rules.kit.basics import Bonus, Component, Entity, Event, Rule, quoted
from vambrace.rules.kit.checks import CHECK_BONUS, Check
from vambrace.rules.kit.creatures import SHEET, SHEET_ALLOWED, Creature, SheetFields
from vambrace.rules.kit.gear import ARMOR, WEAPON, Armor, Weapon
from vambrace.rules.kit.measures import Count, Name
from vambrace.rules.kit.movement import SPEED

Benefit = Literal["feat", "spell", "masterwork", "ability-use", "base-attack"]
_NUMBERS = ("attack", "damage", "defense", "speed", "initiative", "fortitude", "reflex", "will")


class Flaw(Struct, frozen=True, forbid_unknown_fields=True):
    description: Annotated[str, Meta(min_length=1, max_length=1000)]
    modifiers: dict[Name, Annotated[int, Meta(le=-1)]]
    """Penalties on attack, damage, defense, speed, initiative, a save or a skill."""
    benefit: Benefit


class Flawed(SheetFields, frozen=True, tag="flawed"):
    flaw: Flaw

    def shown(self) -> Mapping[str, object]:
        return {"flaw": self.flaw.description}


class Allowances(Component, frozen=True, tag="allowances"):
    """How many more feats, first-level spells or uses of a special ability a sheet may have."""

    extra: dict[str, int]

    def shown(self) -> Mapping[str, object]:
        return {"allowances": dict(self.extra)}


class BenefitGained(Event, tag="benefit-gained"):
    flaw: str
    benefit: str
    amount: int
    told = "For a flaw ({flaw}), {actor} gains a benefit: {benefit:words} ({amount:+})."
    public = None


def _penalty(creature: Entity, number: str) -> int:
    return creature[Flawed].flaw.modifiers.get(number, 0)


class Flaws(Rule, frozen=True):
    """A sheet's `flaw` imposes its `modifiers` and buys one `benefit`.

    That is a `feat`, a first-level `spell`, one more `ability-use`, `masterwork` gear, or 1 more
    `base-attack`, which cannot then exceed the level.
    """

    id = "fantasy.flaws"
    needs = ("core.masterwork",)
    ruling = (
        "A flaw must limit the character, so one with no penalty is refused. The masterwork gear "
        "is the weapons and armor on the sheet. A feat, spell or use is shown among the sheet's "
        "allowances, for the table to fill."
    )

    base_attack: Count = 1
    allowance: Count = 1

    @SHEET_ALLOWED.forbids(when=Flawed)
    def no_real_flaw(self, creature: Entity) -> str | None:
        modifiers = creature[Flawed].flaw.modifiers
        for name in modifiers:
            if name not in (*_NUMBERS, *SKILL_ABILITIES, *creature[Creature].skills):
                numbers = ", ".join(_NUMBERS)
                return f"a flaw's modifier is on a skill or on {numbers}; not {quoted(name)}"
        return None if modifiers else "a flaw needs at least one penalty in `modifiers`"

    @SHEET.reacts(when=Flawed, after="fantasy.destiny-points")
    def reward(self, creature: Entity) -> None:
        flaw, sheet = creature[Flawed].flaw, creature[Creature]
        if flaw.benefit == "base-attack":
            amount = max(0, min(self.base_attack, sheet.level - sheet.base_attack))
            creature.change(Creature, base_attack=sheet.base_attack + amount)
        elif flaw.benefit == "masterwork":
            amount = _make_masterwork(creature)
        else:
            amount = self.allowance
            creature.set(Allowances({flaw.benefit: amount}))
        event = BenefitGained(flaw.description, flaw.benefit, amount, actor=creature.name)
        creature.fight.emit(event)

    @ATTACK_BONUS.adds(actor=Flawed)
    def on_attack(self, strike: Strike) -> Bonus:
        return Bonus(_penalty(strike.actor, "attack"), "flaw")

    @DAMAGE_BONUS.adds(actor=Flawed)
    def on_damage(self, strike: Strike) -> Bonus:
        return Bonus(_penalty(strike.actor, "damage"), "flaw")

    @DEFENSE.adds(target=Flawed, stage="bonus")
    def on_defense(self, strike: Strike) -> Bonus:
        return Bonus(_penalty(strike.target, "defense"), "flaw")

    @SPEED.adds(when=Flawed, stage="shift")
    def on_speed(self, creature: Entity) -> Bonus:
        return Bonus(_penalty(creature, "speed"), "flaw")

    @CHECK_BONUS.adds(actor=Flawed)
    def on_check(self, check: Check) -> Bonus:
        return Bonus(_penalty(check.actor, check.name), "flaw")


def _make_masterwork(creature: Entity) -> int:
    """Make the creature's gear masterwork, and say how many pieces were not already."""
    gear = [*creature.owned(WEAPON).values(), *creature.owned(ARMOR).values()]
    plain = [each for each in gear if each.marks.isdisjoint(("natural", "masterwork"))]
    for each in plain:
        if Weapon in each:
            each.change(Weapon, traits=(*each[Weapon].traits, "masterwork"))
        else:
            each.change(Armor, traits=(*each[Armor].traits, "masterwork"))
    return len(plain)
