"""Immunity to types of damage, to conditions, and to kinds of effect."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Annotated

from msgspec import Meta

from vambrace.rules.core.resistances.bypasses import ENERGIES, PHYSICAL
from vambrace.rules.core.resistances.energy import RESISTANT
from vambrace.rules.core.wounds.immunities import STUN_IMMUNE
from vambrace.rules.kit.attacks import ATTACK_HIT, ATTACK_JUDGED, Strike
from vambrace.rules.kit.basics import Entity, Event, Label, Rule, misspelling
from vambrace.rules.kit.conditions import CONDITION_COMING, IMPOSABLE, Imposition
from vambrace.rules.kit.creatures import SHEET, SheetFields
from vambrace.rules.kit.damage import DAMAGE_TAKEN, Harm
from vambrace.rules.kit.measures import kebab

IMMUNE = "immune"
"""Borne along with each mark such as `immune:fire`."""
NO_CRITICALS = "immune:critical-hits"

_FEAR = ("shaken", "frightened", "panicked", "cowering")
_OF_THE_MIND = ("fear", "charm", "compulsion", "sleep", "asleep", "confused", "fascinated")
CATEGORIES: Mapping[str, tuple[str, ...]] = {
    "mind-affecting": (*_OF_THE_MIND, *_FEAR),
    "fear": _FEAR,
    "sleep": ("asleep",),
    "paralysis": ("paralyzed",),
    "paralyzed": ("paralysis",),
    "stunning": ("stunned", "stun"),
    "petrification": ("petrified",),
    "fatigue": ("fatigued", "exhausted"),
    "exhaustion": ("exhausted",),
    "energy-drain": ("energy-drained",),
    "critical-hits": ("sneak-attack",),
    **dict.fromkeys(("poison", "disease", "charm", "compulsion", "death-effects", "gaze"), ()),
    **dict.fromkeys(("ability-damage", "ability-drain", "polymorph", "sneak-attack"), ()),
    **dict.fromkeys(("nonlethal", "massive-damage", "flanking", "trip"), ()),
}
"""The kinds of effect, each with what else an immunity to it covers."""

_OF_ANY_TYPE = frozenset(("nonlethal", "poison", "disease", "stun"))
"""Traits that stop damage whatever its type. A weapon's others, such as `trip`, do not."""


def immunity_marks(*names: str) -> tuple[str, ...]:
    """The marks of one who is immune to these. A condition may imply them."""
    covered = dict.fromkeys(each for name in names for each in (name, *CATEGORIES.get(name, ())))
    shockproof = (STUN_IMMUNE.name,) if "stunning" in covered else ()
    return (IMMUNE, *(f"immune:{name}" for name in covered), *shockproof)


def immunity_to(creature: Entity, tags: Iterable[Hashable]) -> str | None:
    """The first of these damage types, conditions or kinds of effect that it is immune to."""
    if IMMUNE not in creature.marks:
        return None
    names = (tag for tag in tags if isinstance(tag, str))
    return next((name for name in names if f"immune:{name}" in creature.marks), None)


class Unaffected(Event, tag="unaffected"):
    immunity: str
    told = "{target} is immune ({immunity:words})."
    public = ("immunity",)


def shrugs_off(creature: Entity, tags: Iterable[Hashable]) -> bool:
    """Whether it is immune to an effect with these tags. If so, an event says so."""
    if immunity := immunity_to(creature, tags):
        creature.fight.emit(Unaffected(immunity, target=creature.name, rule=Immunity.id))
    return immunity is not None


def _read(written: object) -> str:
    name = kebab(written)
    if slip := misspelling([name], (*PHYSICAL, *ENERGIES, *CATEGORIES, *IMPOSABLE), "immunity"):
        raise ValueError(slip)
    return name


class Immunities(SheetFields, frozen=True, tag="immunities"):
    immune: Annotated[tuple[Annotated[str, Meta(extra={"read": _read})], ...], Meta(max_length=100)]
    """Types of damage, conditions, and kinds of effect such as `poison`."""

    labels = (Label("immune", "Immune to"),)
    shows_when_struck = True

    def marks(self) -> Iterable[str]:
        return (RESISTANT, *immunity_marks(*self.immune))

    def shown(self) -> Mapping[str, object]:
        return {"immune": list(self.immune)}


class Immunity(Rule, frozen=True):
    """A creature takes no damage, condition or effect that its sheet lists in `immune`."""

    id = "core.immunity"
    reads = ("sheet.immune",)
    ruling = (
        "It holds against the GM's commands too. `mind-affecting` covers fear, sleep, confusion "
        "and fascination, whatever their cause. `critical-hits` covers sneak attacks, and the "
        "save against a coup de grace. One with no Intelligence is immune to `mind-affecting`."
    )

    @SHEET.reacts(when="lacks:int", unless="immune:mind-affecting", stage="derived")
    def mindless(self, creature: Entity) -> None:
        listed = creature[Immunities].immune if Immunities in creature else ()
        creature.set(Immunities((*listed, "mind-affecting")))

    @DAMAGE_TAKEN.adjusts(target=IMMUNE, stage="scale", after="core.resistance")
    def immune(self, harm: Harm, amount: int) -> int:
        return 0 if immunity_to(harm.target, (harm.type, *harm.traits & _OF_ANY_TYPE)) else amount

    @CONDITION_COMING.reacts(actor=IMMUNE, stage="immunity")
    def refuse(self, imposition: Imposition) -> None:
        imposition.refused = shrugs_off(imposition.actor, [imposition.condition.name])

    @ATTACK_JUDGED.reacts(
        when="threat", target=NO_CRITICALS, stage="threat", after="core.criticals"
    )
    @ATTACK_HIT.reacts(when="critical", target=NO_CRITICALS, after="core.criticals")
    def no_vitals(self, strike: Strike) -> None:
        shrugs_off(strike.target, ["critical-hits"])
        strike.drop_traits("threat", "critical")
        strike.multiplier = 1
