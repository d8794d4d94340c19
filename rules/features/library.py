"""The definitions that ship with the engine. A file is parsed when one of its entries is used."""

import re
from functools import cache
from pathlib import Path
from typing import Literal

from vambrace.formats.files import read_file
from vambrace.rules.features.variants import Written

Table = Literal["features", "conditions"]
TABLES: tuple[Table, ...] = ("features", "conditions")

FOLDER = Path(__file__).parents[1] / "data" / "features"
_HEADER = re.compile(r"^\[(features|conditions)\.([a-z0-9-]+)\]", re.MULTILINE)


@cache
def _index() -> dict[str, dict[str, Path]]:
    """Each entry has a header of its own, which is far quicker to find than TOML is to parse."""
    index: dict[str, dict[str, Path]] = {table: {} for table in TABLES}
    for path in sorted(FOLDER.glob("*.toml")):
        for table, name in _HEADER.findall(path.read_text(encoding="utf-8")):
            index[table][name] = path
    return index


_contents = cache(read_file)


def names(table: Table) -> dict[str, Path]:
    return _index()[table]


def entry(table: Table, name: str) -> Written:
    written: Written = _contents(names(table)[name])[table][name]
    return written
