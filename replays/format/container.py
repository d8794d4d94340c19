"""The bytes of a recording: a msgpack stream of compressed records under one chained hash."""

import zlib
from collections.abc import Iterable, Iterator
from hashlib import blake2b
from typing import Any, NamedTuple

import msgpack

from vambrace.ecs.errors import BadInput
from vambrace.ecs.version import FORMAT_VERSION, READABLE_FORMATS, unknown_format
from vambrace.formats.wire import to_msgpack
from vambrace.replays.format.unpack_limit import UnpackLimit

FORMAT = "vambrace-recording"
EXPORT_FORMAT = "vambrace-export"
OPENING_BYTES = 1024
"""This many bytes are enough to tell whether a file is ours."""

_RAW_DEFLATE = -15
_LEVEL = 6
"""The highest takes half as long again, for a file that is 3% smaller."""
_SYNC_TRAILER = b"\x00\x00\xff\xff"
_CHECK_BYTES = 4


class Contents(NamedTuple):
    records: list[Any]
    cut: bool
    """The bytes ended early. The records are those that were whole."""
    format: str


def _chained(digest: bytes, data: bytes) -> bytes:
    return blake2b(digest + data, digest_size=32).digest()


def pack(
    records: Iterable[object], format: str = FORMAT, limit: UnpackLimit | None = None
) -> Iterator[bytes]:
    """The pieces of a file. More records only add to the pieces before the last.

    A record that would take the file past `limit` is left uncompressed, which raises the limit.
    """
    opening: bytes = msgpack.packb({"format": format, "version": FORMAT_VERSION})
    yield opening
    digest = _chained(b"", opening)
    packer, deflater = msgpack.Packer(), zlib.compressobj(_LEVEL, wbits=_RAW_DEFLATE)
    for record in records:
        packed = to_msgpack(record)
        body = _flushed(deflater, packed)
        if limit and not limit.fits(packed, body):
            body = _flushed(zlib.compressobj(0, wbits=_RAW_DEFLATE), packed)
            limit.fits(packed, body)
            deflater = zlib.compressobj(_LEVEL, wbits=_RAW_DEFLATE)
        digest = _chained(digest, body)
        yield packer.pack(body + digest[:_CHECK_BYTES])
    yield packer.pack({"end": digest})


def _flushed(deflater: Any, packed: bytes) -> bytes:
    body: bytes = deflater.compress(packed) + deflater.flush(zlib.Z_SYNC_FLUSH)
    return body.removesuffix(_SYNC_TRAILER)


def format_of(start: bytes) -> str:
    """Raises `BadInput` unless a file that starts so is one that this version reads."""
    return _read_opening(_stream(start))


def _stream(data: bytes) -> Any:
    stream = msgpack.Unpacker(max_buffer_size=len(data) + 1, max_array_len=0, max_map_len=16)
    stream.feed(data)
    return stream


def unpack(data: bytes) -> Contents:
    stream = _stream(data)
    format = _read_opening(stream)
    digest = _chained(b"", data[: stream.tell()])
    limit = UnpackLimit(len(data))
    inflater = zlib.decompressobj(_RAW_DEFLATE)
    records: list[Any] = []
    try:
        for frame in stream:
            if frame == {"end": digest} and stream.tell() == len(data):
                return Contents(records, cut=False, format=format)
            if not isinstance(frame, bytes):
                raise ValueError("not a record")
            body, check = frame[:-_CHECK_BYTES], frame[-_CHECK_BYTES:]
            digest = _chained(digest, body)
            if check != digest[:_CHECK_BYTES]:
                raise ValueError("its hash does not match")
            packed = inflater.decompress(body + _SYNC_TRAILER, limit.bytes_left + 1)
            records.append(limit.unpack(packed, body))
    except (ValueError, zlib.error, msgpack.UnpackException) as error:
        place = f"step {len(records) - 1}" if records else "header"
        cause = str(error) or "bad msgpack"
        raise BadInput(f"the recording is damaged ({cause})", place) from error
    return Contents(records, cut=True, format=format)


def _read_opening(stream: Any) -> str:
    try:
        opening = stream.unpack()
    except (ValueError, msgpack.UnpackException):
        opening = None
    if not isinstance(opening, dict) or opening.get("format") not in (FORMAT, EXPORT_FORMAT):
        raise BadInput("not a Vambrace recording")
    if opening.get("version") not in READABLE_FORMATS:
        raise BadInput(unknown_format("recording", opening.get("version")))
    return str(opening["format"])
