"""Why something is refused: a template and its parameters, put into words only when it is read."""

from __future__ import annotations

from collections.abc import Callable
from string import Formatter
from typing import Any, NamedTuple

from vambrace.ecs.text import printable, quoted
from vambrace.ecs.world import Entity


class Known(NamedTuple):
    """An entity as one reader knows it."""

    id: str | None
    """None if they may not know which it is."""
    name: str


Naming = Callable[[Entity], Known]


def by_id(entity: Entity) -> Known:
    """For a reader of files, who knows things by the keys that they wrote."""
    return Known(entity.name, entity.name)


class Worded(NamedTuple):
    text: str
    params: dict[str, Any]
    """Ready for JSON, with each entity as its id."""
    names: dict[str, str]
    """How the text names each parameter whose name is not its id."""


class _Filler(Formatter):
    def convert_field(self, value: Any, conversion: str | None) -> Any:
        return quoted(value) if conversion else value


_FILLER = _Filler()


class Reason:
    """`Reason("{actor} has no {weapon}", actor=actor, weapon=weapon)`.

    Give a combatant as its entity, never its id, so that each reader gets the name that they
    know. A parameter may also be a list of entities, another reason, or anything that JSON holds.
    `{name!r}` quotes what a user wrote. With no parameter, the template is plain text.
    """

    __slots__ = ("params", "template")

    def __init__(self, template: str, /, **params: object) -> None:
        self.template = template
        self.params = params

    def __str__(self) -> str:
        return self.worded(by_id).text

    def worded(self, naming: Naming) -> Worded:
        """Its parameters include those of any reason within it."""
        if not self.params:
            return Worded(self.template, {}, {})
        shown: dict[str, object] = {}
        params: dict[str, Any] = {}
        names: dict[str, str] = {}
        for key, value in self.params.items():
            if isinstance(value, Reason):
                within = value.worded(naming)
                shown[key] = within.text
                params, names = {**within.params, **params, key: within.text}, within.names | names
            elif isinstance(value, Entity):
                params[key], name = naming(value)
                shown[key] = name
                if name != params[key]:
                    names[key] = name
            elif isinstance(value, list) and value and isinstance(value[0], Entity):
                known = [naming(each) for each in value]
                params[key] = [each.id for each in known]
                shown[key] = names[key] = ", ".join(each.name for each in known)
            else:
                params[key] = shown[key] = value
        return Worded(printable(_FILLER.vformat(self.template, (), shown)), params, names)
