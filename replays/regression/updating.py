"""Replaces a recording with the fight as it now goes, and loses nothing by it."""

import shutil
import subprocess
from itertools import count
from pathlib import Path

from vambrace.encounters.encounter import Encounter
from vambrace.replays.recording import Recording


def update(path: Path, fight: Encounter) -> Path | None:
    """Save `fight` over `path`. Returns where the old file is kept, if git does not hold it."""
    kept = None
    if not _is_in_git(path):
        names = (path.with_name(f"{path.name}.{number}.old") for number in count(1))
        kept = next(each for each in names if not each.exists())
        shutil.copy2(path, kept)
    Recording.of(fight).save(path)
    return kept


def _is_in_git(path: Path) -> bool:
    """Whether the last commit has the file exactly as it is now."""
    git, path = shutil.which("git"), path.resolve()
    if git is None:
        return False
    command = [git, "cat-file", "blob", f"HEAD:./{path.name}"]
    committed = subprocess.run(command, cwd=path.parent, capture_output=True, check=False)
    return committed.returncode == 0 and committed.stdout == path.read_bytes()
