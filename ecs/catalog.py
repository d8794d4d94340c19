"""Finds the declared subclasses of a base, so that defining one is all it takes to add it."""

from collections.abc import Iterator
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")
S = TypeVar("S", bound=Struct)


def subclasses(base: type[T]) -> Iterator[type[T]]:
    for kind in base.__subclasses__():
        yield kind
        if kind.__subclasses__():
            yield from subclasses(kind)


def tag_of(kind: type[Struct]) -> str:
    return str(kind.__struct_config__.tag)


def required_fields(kind: type[Struct]) -> tuple[str, ...]:
    names = kind.__struct_fields__
    return names[: len(names) - len(kind.__struct_defaults__)]


def by_tag(base: type[S]) -> dict[str, type[S]]:
    return {tag_of(kind): kind for kind in subclasses(base)}
