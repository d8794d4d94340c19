"""What the books, and a host's rules, may take from this folder."""

from vambrace.rules.core.defense.armor import ARMOR_PUT_ON, HAMPERED_SKILLS, ArmorChanged, PutOn
from vambrace.rules.core.defense.armor_class import (
    SIZE_MODIFIERS,
    NaturalArmor,
    dexterity_to_defense,
)
from vambrace.rules.core.defense.concealment import misses_by_chance

__all__ = [
    "ARMOR_PUT_ON",
    "HAMPERED_SKILLS",
    "SIZE_MODIFIERS",
    "ArmorChanged",
    "NaturalArmor",
    "PutOn",
    "dexterity_to_defense",
    "misses_by_chance",
]
