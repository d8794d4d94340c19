"""Maps' pictures, which are stored beside their fight and not in its steps."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec.json import encode

from vambrace.ecs.errors import BadInput, Rejected
from vambrace.encounters.views.visibility import Wire
from vambrace.formats.measures import kebab
from vambrace.server.store.database import StoredPicture, digest
from vambrace.viewer.pictures import read_picture


def stored_picture(
    source: Path | Mapping[str, Any], name: str | None = None
) -> StoredPicture | None:
    """By default it is named for its contents, so one that is sent again is stored once."""
    if (picture := read_picture(source)) is None:
        return None
    data = encode(picture)
    return StoredPicture(name or digest(data.decode()).hex()[:32], data)


def picture_in(command: Wire) -> tuple[Wire, StoredPicture | None]:
    """A `set-map` with its picture's name, and that picture. Any other command as it is."""
    table = command.get("map")
    if not isinstance(table, dict) or kebab(str(command.get("do"))) != "set-map":
        return command, None
    own = {"file": table} if "resolution" in table else table
    try:
        picture = stored_picture(own["file"]) if isinstance(own.get("file"), dict) else None
    except BadInput as error:
        raise Rejected("bad-map", str(error)) from None
    return (command | {"map": own | {"picture": picture.name}} if picture else command), picture
