"""A few items of a batch, as they travel to another process and are worked there."""

import pickle
import sys
import traceback
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from msgspec import Struct

from vambrace.ecs.dispatch.rule import Rule
from vambrace.ecs.errors import BadInput
from vambrace.plugins import load_plugins


class Imports(Struct, frozen=True):
    """What a worker must import before it can read its work."""

    project: str
    plugins: tuple[str, ...]
    path: tuple[str, ...]
    rule_modules: tuple[str, ...]


def imports_for(plugins: Iterable[str]) -> Imports:
    modules = dict.fromkeys(rule.__module__ for rule in Rule.declared.values())
    hosts = (name for name in modules if name in sys.modules and not name.startswith("vambrace."))
    return Imports(str(Path.cwd()), tuple(plugins), tuple(sys.path), tuple(hosts))


def packed(function: Callable[[Any], Any], items: list[Any]) -> bytes:
    try:
        return pickle.dumps((function, items))
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        cause = f"workers need classes and functions from the top level of a module: {error}"
        raise BadInput(cause) from error


def run_chunk(imports: Imports, work: bytes) -> tuple[list[Any], Exception | None]:
    """The results up to the first error, as a run in one process would give them."""
    _prepare(imports)
    try:
        function, items = pickle.loads(work)
    except (ImportError, AttributeError) as error:
        raise BadInput(f"a worker cannot import the code that it was given: {error}") from error
    results: list[Any] = []
    try:
        for item in items:
            results.append(function(item))
    except Exception as error:
        error.add_note(f"In a worker:\n{traceback.format_exc()}")
        return results, error
    return results, None


@cache
def _prepare(imports: Imports) -> None:
    sys.path += [folder for folder in imports.path if folder not in sys.path]
    load_plugins(imports.plugins, imports.project)
    for module in imports.rule_modules:
        # Work that needs a rule of a module that is not here fails with that rule's name.
        with suppress(ImportError):
            import_module(module)
