"""Reads TOML and JSON files, within limits of size."""

import json
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from vambrace.ecs.errors import BadInput, quoted

MAX_FILE_BYTES = 16 * 2**20
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_ENDLESS_KEY = re.compile(rf"(?:^[ \t\[]*+|[{{,])(?:{_KEY_PART}\.){{32}}", re.MULTILINE)


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(limit + 1)
    except OSError as error:
        raise BadInput(str(error.strerror), file=str(path)) from error
    except UnicodeDecodeError as error:
        raise BadInput("not UTF-8 text; save it as UTF-8", file=str(path)) from error
    except ValueError as error:
        raise BadInput("not the name of a file", file=repr(str(path))) from error
    if len(text) > limit:
        raise BadInput(f"larger than the limit of {limit >> 20} MiB", file=str(path))
    return text


def parse_json(text: str) -> Any:
    return json.loads(text, object_pairs_hook=_without_repeats)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise ValueError(f"the key {quoted(key)} is given twice")
        table[key] = value
    return table


@contextmanager
def parsing(file: object, place: str = "") -> Iterator[None]:
    """Turn a parser's complaint into ours."""
    try:
        yield
    except ValueError as error:
        raise BadInput(str(error), place, str(file)) from error
    except RecursionError:
        raise BadInput("nested too deeply", place, str(file)) from None


def read_file(path: Path) -> Any:
    """The contents of a TOML or JSON file."""
    text = read_text(path)
    with parsing(path):
        return parse_json(text) if path.suffix.lower() == ".json" else _parse_toml(text)


def _parse_toml(text: str) -> Any:
    # tomllib's time and memory grow with the square of a dotted key's length.
    if _ENDLESS_KEY.search(text):
        raise ValueError("nested too deeply")
    return tomllib.loads(text)
