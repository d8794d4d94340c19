"""The declared traits and marks: the names that gates test, each with what it means."""

from collections.abc import Mapping
from typing import ClassVar, Literal

from msgspec import Struct

from vambrace.ecs.dispatch.hooks import Hook

Bearer = Literal[
    "attack",
    "check",
    "maneuver",
    "move",
    "provocation",
    "damage",
    "healing",
    "score",
    "question",
    "weapon",
    "armor",
    "item",
    "creature",
    "limb",
    "condition",
]
"""What has a trait. An attack also has its weapon's, and damage its attack's. A condition's is
what it implies, and passes to whatever has the condition."""


class Trait(Struct, frozen=True):
    name: str
    """A final `*` stands for any name, as in `feat:*`."""
    bearer: Bearer
    meaning: str

    declared: ClassVar[dict[tuple[str, Bearer], "Trait"]] = {}

    @property
    def prefix(self) -> str | None:
        """What the names of its family start with, if it stands for a family."""
        return self.name[:-1] if self.name.endswith("*") else None


def declare_traits(bearer: Bearer, meanings: Mapping[str | tuple[str, ...], str]) -> None:
    """Say what each trait means, in a line. Those in a tuple share theirs."""
    for names, meaning in meanings.items():
        for name in (names,) if isinstance(names, str) else names:
            Trait.declared.setdefault((name, bearer), Trait(name, bearer, meaning))


ENTRY_TRAITS: dict[Hook, tuple[Bearer, str]] = {}


def declare_entry_traits(menu: Hook, bearer: Bearer, meaning: str) -> None:
    """Say that a menu's entries become traits. `{}` in `meaning` is the rule that offers one."""
    ENTRY_TRAITS[menu] = (bearer, meaning)
