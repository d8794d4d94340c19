"""`include`: files of features and conditions that scenarios and rulesets share."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct, field

from vambrace.ecs.errors import BadInput, Errors, errors_in_file
from vambrace.formats.files import read_file
from vambrace.formats.measures import kebab
from vambrace.formats.reading import inside, read
from vambrace.rules.features.catalog import Catalog
from vambrace.rules.features.library import TABLES
from vambrace.rules.loading.ruleset import Definitions

MAX_INCLUDED = 100


class SharedFile(Struct, forbid_unknown_fields=True):
    features: Definitions = {}
    conditions: Definitions = {}
    schema: str | None = field(name="$schema", default=None)


def with_included(data: Any, folder: Path | None, place: str = "") -> Any:
    """A table with what its `include` holds in place of that key, and its own entries on top."""
    keys = {kebab(str(key)): key for key in data} if isinstance(data, Mapping) else {}
    if "include" not in keys:
        return data
    table, where = dict(data), inside(place, "include")
    names = read(table.pop(keys["include"]), list[str], where)
    if len(names) > MAX_INCLUDED:
        raise BadInput(f"the limit is {MAX_INCLUDED} files", where)
    if folder is None:
        raise BadInput("only a file can name another file", where)
    included = _read_all([folder / name for name in names])
    for name in TABLES:
        key = keys.get(name, name)
        # A table of the wrong shape is left for its own reader to refuse.
        if isinstance(own := table.get(key, {}), Mapping) and included[name]:
            replaced = {kebab(str(each)) for each in own}
            table[key] = {k: v for k, v in included[name].items() if k not in replaced} | dict(own)
    return table


def _read_all(paths: list[Path]) -> dict[str, Definitions]:
    """Each is checked with only those before it, so that an error names the right file."""
    included: dict[str, Definitions] = {name: {} for name in TABLES}
    errors = Errors()
    catalog = Catalog((), errors)
    for path in paths:
        with errors_in_file(path):
            file = read(read_file(path), SharedFile)
            for name in TABLES:
                catalog.define(name, getattr(file, name), name)
                included[name] |= {kebab(k): v for k, v in getattr(file, name).items()}
            catalog.choose([])
            errors.raise_any()
    return included
