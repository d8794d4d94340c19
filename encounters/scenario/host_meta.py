"""A host's own `meta` on a scenario or a sheet."""

import json
from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta

from vambrace.components.stated import SheetFields
from vambrace.ecs.commands import MAX_META_BYTES, host_data
from vambrace.ecs.world import Entity

# Kept as JSON text, since a stored component is frozen and holds no float.
# The text is ASCII, in which one byte of the host's can take six.
JsonText = Annotated[
    str,
    Meta(max_length=6 * MAX_META_BYTES, extra={"read": lambda value: json.dumps(host_data(value))}),
]


class HostMeta(SheetFields, frozen=True, tag="host-meta"):
    in_plain_sight = True

    meta: JsonText
    """Any JSON of the host's own. Whoever sees the combatant sees it."""

    def __post_init__(self) -> None:
        # A campaign file brings the text itself, which someone may have edited.
        host_data(json.loads(self.meta))

    def shown(self) -> Mapping[str, object]:
        return {"meta": json.loads(self.meta)}


class GmMeta(SheetFields, frozen=True, tag="gm-meta"):
    gm_meta: JsonText
    """Any JSON of the host's own, which only the GM sees."""

    def __post_init__(self) -> None:
        host_data(json.loads(self.gm_meta))


def shown_meta(scene: Entity) -> Mapping[str, object]:
    return scene[HostMeta].shown() if HostMeta in scene else {}


def with_gm_meta(entry: dict[str, Any], entity: Entity) -> dict[str, Any]:
    """For the GM: `shown` would give it to the combatant's own side too."""
    return entry | {"gm_meta": json.loads(entity[GmMeta].gm_meta)} if GmMeta in entity else entry
