"""Limits on decompression, so that a small file cannot fill the memory."""

from typing import Any, TypeVar

import msgpack

from vambrace.ecs.errors import BadInput

FREE_BYTES, FREE_CONTAINERS = 16 * 2**20, 2_000_000
BYTES_A_BYTE, BYTES_A_BYTE_WHEN_LARGE, LARGE = 100, 10, 256 * 2**20
CONTAINERS_A_BYTE = 10
"""A list or a map takes one byte in a record and some sixty in memory, so they are counted too."""

_OPENERS = bytes([*range(0x80, 0xA0), *range(0xDC, 0xE0)])
_TOO_MUCH = "it unpacks to more than a recording of its size may hold"

T = TypeVar("T")


class UnpackLimit:
    """How much more `size` compressed bytes may unpack to. A writer starts at a size of 0."""

    def __init__(self, size: int = 0) -> None:
        self._size = size
        self._unpacked = self._containers = 0

    @property
    def bytes_left(self) -> int:
        return _most_bytes(self._size) - self._unpacked

    def unpack(self, packed: bytes, compressed: bytes) -> Any:
        """The value of a record. Raises `BadInput` as soon as it passes the limit."""
        self._unpacked += len(packed)
        if self.bytes_left < 0:
            raise BadInput(_TOO_MUCH)
        if (most := _containers_at_most(packed)) <= _most_containers(len(compressed), free=0):
            self._containers += most
            return msgpack.unpackb(packed)
        return msgpack.unpackb(packed, list_hook=self._counted, object_hook=self._counted)

    def fits(self, packed: bytes, compressed: bytes) -> bool:
        """Whether a reader will take one more record. If so, it counts as written."""
        size, unpacked = self._size + len(compressed), self._unpacked + len(packed)
        containers = self._containers + _containers_at_most(packed)
        if unpacked > _most_bytes(size) or containers > _most_containers(size):
            return False
        self._size, self._unpacked, self._containers = size, unpacked, containers
        return True

    def _counted(self, container: T) -> T:
        self._containers += 1
        if self._containers > _most_containers(self._size):
            raise BadInput(_TOO_MUCH)
        return container


def _most_bytes(size: int) -> int:
    return min(FREE_BYTES + BYTES_A_BYTE * size, LARGE + BYTES_A_BYTE_WHEN_LARGE * size)


def _most_containers(size: int, free: int = FREE_CONTAINERS) -> int:
    return free + CONTAINERS_A_BYTE * size


def _containers_at_most(packed: bytes) -> int:
    """A quick upper bound: it also counts bytes in text and numbers that look like a list."""
    return len(packed) - len(packed.translate(None, _OPENERS))
