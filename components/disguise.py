"""A false id and name, by which other sides know a combatant."""

from collections.abc import Hashable, Iterable, Mapping

from msgspec import Struct

from vambrace.components.stated import SheetFields
from vambrace.ecs.world import Component


class Alias(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    name: str = ""
    """By default, the id."""


class Disguise(SheetFields, frozen=True, tag="disguise"):
    starting = ("disguise",)

    disguise: Alias
    """The `id` and `name` that other sides get in place of its own, until the GM lifts it."""

    def index_keys(self) -> Iterable[Hashable]:
        return (Disguise,)

    def listed_as(self) -> str:
        return self.disguise.id

    def shown(self) -> Mapping[str, object]:
        alias = self.disguise
        return {"disguise": {"id": alias.id, "name": alias.name or alias.id}}


class Guise(Struct, frozen=True):
    """A combatant's cover, and the side that sees through it."""

    id: str
    name: str
    side: str


class DepartedGuises(Component, frozen=True, tag="departed-guises"):
    """On the scene: by true id, those who left in disguise. Events may still name them."""

    guises: dict[str, Guise]
