"""What a creature is, for the spells and weapons that single some out."""

from collections.abc import Iterable, Mapping
from typing import Annotated

from msgspec import Meta

from vambrace.rules.core.resistances.bypasses import ALIGNMENTS
from vambrace.rules.kit.basics import Label, declare_traits, misspelling
from vambrace.rules.kit.creatures import SheetFields
from vambrace.rules.kit.measures import kebab

TYPES = (
    *("aberration", "animal", "construct", "dragon", "elemental", "fey", "giant", "humanoid"),
    *("magical-beast", "monstrous-humanoid", "ooze", "outsider", "plant", "undead", "vermin"),
)

declare_traits(
    "creature",
    {
        "type:*": "One of its sheet's `types`, as in `type:undead` or `type:evil`.",
        "inhuman": "Its sheet has a type other than `humanoid`.",
    },
)


def _read(written: object) -> str:
    name = kebab(written)
    if len(name) > len("fey") and (slip := misspelling([name], (*TYPES, *ALIGNMENTS), "type")):
        raise ValueError(slip)
    return name


class CreatureTypes(SheetFields, frozen=True, tag="creature-types"):
    types: Annotated[tuple[Annotated[str, Meta(extra={"read": _read})], ...], Meta(max_length=20)]
    """Its type, subtypes and alignments, such as `undead` and `evil`. Humanoid by default."""

    labels = (Label("types", "Type"),)
    shows_when_struck = True

    def marks(self) -> Iterable[str]:
        inhuman = any(each in TYPES and each != "humanoid" for each in self.types)
        return [*(f"type:{each}" for each in self.types), *(["inhuman"] if inhuman else [])]

    def shown(self) -> Mapping[str, object]:
        return {"types": list(self.types)}
