"""Reads the picture of a Universal VTT map, which only the pages need."""

from base64 import b64decode, b64encode
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct

from vambrace.ecs.errors import BadInput, errors_in_file
from vambrace.encounters.scenario.universal_vtt import MAX_MAP_BYTES, Resolution, parsed
from vambrace.formats.files import read_text

MAX_PICTURE_BYTES = 48 * 2**20


class Picture(Struct, frozen=True):
    address: str
    """A `data:` address."""
    width: float
    height: float
    """In squares, from the map's top left corner. The last square may be only partly covered."""


class _Pictured(Struct):
    resolution: Resolution
    image: str | None = None


def read_picture(source: Path | Mapping[str, Any]) -> Picture | None:
    if isinstance(source, Mapping):
        return _picture(parsed(source, _Pictured))
    with errors_in_file(source):
        return _picture(parsed(read_text(source, MAX_MAP_BYTES), _Pictured))


def _picture(file: _Pictured) -> Picture | None:
    if not file.image:
        return None
    if len(file.image) * 3 // 4 > MAX_PICTURE_BYTES:
        raise BadInput(f"the limit of a picture is {MAX_PICTURE_BYTES >> 20} MiB", "image")
    try:
        data = b64decode(file.image)
    except ValueError:
        raise BadInput("expected a picture in base 64", "image") from None
    size = file.resolution.map_size
    return Picture(f"data:{_type_of(data)};base64,{b64encode(data).decode()}", size.x, size.y)


def _type_of(data: bytes) -> str:
    """Only kinds that can hold no script."""
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        return "image/png"
    if data.startswith(b"\xff\xd8\xff"):
        return "image/jpeg"
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return "image/webp"
    raise BadInput("a picture is a PNG, a JPEG or a WebP", "image")
