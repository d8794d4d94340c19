"""Finds recordings, and writes a file whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterable
from pathlib import Path

from vambrace.ecs.errors import BadInput

SUFFIX = ".replay"

Locations = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]


def named_paths(paths: Locations) -> list[Path]:
    return [Path(paths)] if isinstance(paths, str | os.PathLike) else list(map(Path, paths))


def find_recordings(paths: Locations, *, may_be_none: bool = False) -> list[Path]:
    """Each file that is named, and each `.replay` file in or below a folder. None is an error."""
    named = named_paths(paths)
    found: dict[Path, Path] = {}
    for path in named:
        inside = (each for each in path.rglob("*") if each.suffix.lower() == SUFFIX)
        for file in sorted(inside) if path.is_dir() else [path]:
            found.setdefault(file.resolve(), file)
    if not (found or may_be_none):
        raise BadInput(f"no recording (*{SUFFIX}) was found", file=", ".join(map(str, named)))
    return list(found.values())


def write_atomically(path: Path, pieces: Iterable[bytes]) -> None:
    path = path.resolve()
    if path.exists() and not path.is_file():
        raise IsADirectoryError(0, "not a regular file", str(path))
    draft = path.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            if path.exists():
                shutil.copymode(path, draft)
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
