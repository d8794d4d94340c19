"""Typed values to and from the plain lists and mappings that JSON and msgpack hold."""

from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Any, TypeVar

import msgspec

from vambrace.ecs.rolling.notation import Dice

T = TypeVar("T")


def _encode(value: object) -> object:
    if isinstance(value, Dice):
        return value.text
    # A host's own kinds of text, number and mapping, which msgspec takes only when exact.
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, int):
        return int(value)
    if isinstance(value, float):
        return float(value)
    if isinstance(value, Mapping):
        return dict(value)
    raise NotImplementedError(f"a {type(value).__name__} cannot be stored")


_dice = lru_cache(maxsize=1024)(Dice)


def _decode(kind: type, value: object) -> Dice:
    if kind is Dice and isinstance(value, str):
        return _dice(value)
    raise TypeError(f"expected {kind.__name__}")


to_wire = partial(msgspec.to_builtins, enc_hook=_encode)
to_json = msgspec.json.Encoder(enc_hook=_encode).encode
to_msgpack = msgspec.msgpack.Encoder(enc_hook=_encode).encode


def to_json_ready(value: object) -> Any:
    """As `to_wire`, but equal to what a JSON parser would give back: it holds no tuples."""
    return msgspec.json.decode(to_json(value))


def from_wire(data: object, kind: type[T]) -> T:
    """For data that we wrote. What people wrote goes through `reading.read`."""
    return msgspec.convert(data, kind, dec_hook=_decode)
