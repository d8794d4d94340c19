"""Imports the modules that hold a project's own rules.

Only the project's `pyproject.toml` and the caller name them: never a scenario or a recording.
"""

import os
import sys
import traceback
from collections.abc import Iterable
from importlib import import_module
from os import PathLike
from pathlib import Path

from msgspec import Struct

from vambrace.ecs.errors import BadInput, errors_in_file
from vambrace.formats.files import read_file
from vambrace.formats.reading import read


class Project(Struct, frozen=True, forbid_unknown_fields=True):
    """`[tool.vambrace]`. Paths are relative to the `pyproject.toml`."""

    plugins: tuple[str, ...] = ()
    recordings: tuple[str, ...] = ()
    """Folders whose recordings pytest checks."""
    must_fail: tuple[str, ...] = ()
    """Folders whose recordings must differ, which shows that the check can fail."""


def find_project(start: Path) -> tuple[Project, Path]:
    """The settings in the nearest `pyproject.toml` at or above `start`, and its folder."""
    if (file := _project_file(start)) is None:
        return Project(), start.resolve()
    with errors_in_file(file):
        return read(_settings_in(file) or {}, Project, "tool.vambrace"), file.parent


def has_settings(start: Path) -> bool:
    """Whether the nearest `pyproject.toml` has `[tool.vambrace]`, or is broken and may have."""
    if (file := _project_file(start)) is None or not os.access(file, os.R_OK):
        return False
    try:
        return _settings_in(file) is not None
    except BadInput:
        return b"vambrace" in file.read_bytes()


def _project_file(start: Path) -> Path | None:
    start = start.resolve()
    files = (folder / "pyproject.toml" for folder in (start, *start.parents))
    return next((file for file in files if file.is_file()), None)


def _settings_in(file: Path) -> object:
    tools = read_file(file).get("tool")
    return tools.get("vambrace") if isinstance(tools, dict) else None


def load_plugins(names: Iterable[str] = (), project: str | PathLike[str] = ".") -> None:
    """Import the plugins that the project at or above a folder lists, and then `names`.

    Each is a module's name or the path of a `.py` file.
    """
    settings, root = find_project(Path(project))
    for name in settings.plugins:
        _import(name, root)
    for name in names:
        _import(name, Path(project).resolve())


def _import(name: str, root: Path) -> None:
    file = (root / name).resolve() if name.endswith(".py") else None
    if file and not file.is_file():
        raise BadInput("no such plugin file", file=name)
    folder, module = (file.parent, file.stem) if file else (root, name)
    # Last on the path, so that a project's own files shadow no installed package.
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    try:
        imported = import_module(module)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if Path(frame.filename).is_relative_to(folder)]
        place = f"{Path(own[-1].filename).name}, line {own[-1].lineno}" if own else ""
        raise BadInput(f"{type(error).__name__}: {error}", place, f"plugin {name}") from error
    if file and Path(imported.__file__ or "").resolve() != file:
        raise BadInput(f"another module is called {module}; rename the file", file=name)
