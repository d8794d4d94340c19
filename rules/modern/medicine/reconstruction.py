"""New parts for destroyed ones, or a whole new body."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from vambrace.rules.core.medicine.public import (
    OPERATION,
    PROPER_SURGERY,
    Operating,
    Theatre,
    find_willing_patient,
    patients_for,
    require_facility,
)
from vambrace.rules.kit.actions import (
    COMMAND,
    Action,
    Usage,
    declares,
    find_owned,
    holds,
    require_peace,
)
from vambrace.rules.kit.advice import OPTIONS
from vambrace.rules.kit.basics import Component, Entity, Event
from vambrace.rules.kit.conditions import lift
from vambrace.rules.kit.creatures import LIMB, Creature, HitPoints, Limb, SheetFields
from vambrace.rules.kit.gear import ITEM, parts_of
from vambrace.rules.kit.healing import heal
from vambrace.rules.kit.measures import Count, Name, Positive
from vambrace.rules.kit.movement import Reweigh
from vambrace.rules.modern.injuries.care import NEEDS_REPLACEMENT, Owed, PartTreated, renew
from vambrace.rules.modern.injuries.throat import PARALYZED_FOR_GOOD


class Experience(SheetFields, frozen=True, tag="experience"):
    experience: Count

    def shown(self) -> Mapping[str, object]:
        return {"experience": self.experience}


class ExperienceOwed(Component, frozen=True, tag="experience-owed"):
    """The total that a creature must reach again before it gains another level."""

    total: int

    def shown(self) -> Mapping[str, object]:
        return {"experience_to_regain": self.total}


class Replaced(Component, frozen=True, tag="replaced"):
    """On a part that is not the one that the creature was born with."""

    def shown(self) -> Mapping[str, object]:
        return {"replaced": True}


class ReplacePart(Action, frozen=True, tag="replace-part"):
    """Out of combat, begin to replace a destroyed part, or one organ. Then let time pass."""

    target: str
    part: Annotated[Name, holds("limb")]
    assistants: list[str] | None = None

    needs_turn = False
    refers_to = ("assistants",)


class Reconstruct(Action, frozen=True, tag="reconstruct"):
    """Out of combat, begin to replace a patient's whole body. Then let time pass."""

    target: str
    assistants: list[str] | None = None

    needs_turn = False
    refers_to = ("assistants",)


class PartReplaced(Event, tag="part-replaced"):
    part: str
    item: str
    told = "{actor} replaces {target}'s {part} with the {item}."
    public = ("part", "item")


class Reconstructed(Event, tag="reconstructed"):
    before: int
    experience: int
    told = "{target} has a new body[, and {experience} experience in place of {before}]."
    for_target = ("before", "experience")


def _spare_part(*bearers: Entity) -> Entity | None:
    items = (item for bearer in bearers for item in bearer.owned(ITEM).values())
    return next((item for item in items if "replacement-part" in item.marks), None)


def _fit(part: Entity) -> None:
    renew(part)
    part.set(Replaced())


class CyberneticReconstruction(Operating, frozen=True):
    """A destroyed part can be replaced with a prosthetic, an implant or cloned tissue.

    A complete reconstruction costs three levels' worth of experience, and nothing that was learned.
    """

    id = "modern.cybernetic-reconstruction"
    rolls_for = ("hours",)
    reads = ("trait:replacement-part",)
    needs = ("modern.limb-pools", "core.surgery")
    ruling = (
        "Either is a surgery check on a living patient in a facility. Replacing a part clears its "
        "injury, and uses up the surgeon's or patient's item with the trait `replacement-part`. "
        "An arm or leg comes with its hand or foot, and each organ is an operation. A complete "
        "reconstruction restores every part, a severed spine and all hit points, and leaves 1 more "
        "experience than the lower level takes; the sheet's level stays."
    )

    whole_limbs: tuple[Name, ...] = ("arm", "leg")
    """The kinds of part that are replaced along with all that belongs to them."""
    levels_lost: Count = 3
    level_step: Positive = 1000
    """Leaving a level takes this much experience times that level."""

    @COMMAND.handles(ReplacePart)
    @declares(
        Usage(targets="anyone", most="touch", needs=require_peace, variants=("part", "assistants"))
    )
    def prepare_part(self, actor: Entity, command: ReplacePart) -> None:
        fight, patient = actor.fight, find_willing_patient(actor, command.target)
        part = find_owned(patient, LIMB, command.part)
        if NEEDS_REPLACEMENT.name not in part.marks:
            fight.reject(
                "no-change", "{target}'s {part} needs no replacement", target=patient, part=part
            )
        require_facility(patient)
        if _spare_part(actor, patient) is None:
            fight.reject(
                "no-part",
                "neither {actor} nor {target} has a replacement",
                actor=actor,
                target=patient,
            )
        self.begin("part-replacement", actor, patient, command.assistants, part)

    @OPERATION.entry("part-replacement")
    def fit_part(self, theatre: Theatre) -> None:
        fight, surgeon, patient, part = theatre.fight, theatre.actor, theatre.target, theatre.part
        item = _spare_part(surgeon, patient)
        if part is None or item is None or not self.operate(theatre, self.dc):
            return
        fight.send(Reweigh(item.owner))
        item.despawn()
        if Owed in part and (left := part[Owed].organs - 1) > 0:
            part.change(Owed, organs=left)
            fight.emit(PartTreated(part.name, left, target=patient.name))
            return
        fight.emit(PartReplaced(part.name, item.name, actor=surgeon.name, target=patient.name))
        whole = part[Limb].kind in self.whole_limbs
        for each in parts_of(patient, part.name) if whole else [part]:
            _fit(each)

    @COMMAND.handles(Reconstruct)
    @declares(Usage(targets="anyone", most="touch", needs=require_peace, variants=("assistants",)))
    def prepare_body(self, actor: Entity, command: Reconstruct) -> None:
        patient = find_willing_patient(actor, command.target)
        require_facility(patient)
        maimed = any("destroyed" in part.marks for part in patient.owned(LIMB).values())
        if not maimed and PARALYZED_FOR_GOOD.name not in patient.marks:
            actor.fight.reject("no-change", "no part of {target} is destroyed", target=patient)
        self.begin("reconstruction", actor, patient, command.assistants)

    @OPERATION.entry("reconstruction")
    def rebuild(self, theatre: Theatre) -> None:
        patient = theatre.target
        if not self.operate(theatre, self.dc):
            return
        level, stated = patient[Creature].level, patient.get(Experience)
        before = stated.experience if stated else self._needed_for(level)
        after = min(before, self._needed_for(max(1, level - self.levels_lost)) + 1)
        owed = patient.get(ExperienceOwed)
        patient.set(Experience(after))
        patient.set(ExperienceOwed(max(before, owed.total if owed else 0)))
        theatre.fight.emit(Reconstructed(before, after, target=patient.name))
        for part in patient.owned(LIMB).values():
            _fit(part)
        lift(patient, PARALYZED_FOR_GOOD)
        pool = patient[HitPoints]
        heal(patient, max(1, pool.maximum - pool.current), "to-hit-points", PROPER_SURGERY)

    @OPTIONS.offers()
    def patients(self, surgeon: Entity) -> Iterator[Action]:
        for patient in patients_for(surgeon):
            yield Reconstruct(surgeon.name, patient.name)
            for part in patient.owned(LIMB).values():
                if NEEDS_REPLACEMENT.name in part.marks:
                    yield ReplacePart(surgeon.name, patient.name, part.name)

    def _needed_for(self, level: int) -> int:
        return self.level_step * level * (level - 1) // 2
