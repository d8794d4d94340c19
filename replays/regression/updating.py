"""Replaces a recording with the fight as it now goes, and loses nothing by it."""

import shutil
import subprocess
from collections import Counter
from difflib import unified_diff
from itertools import count, islice
from pathlib import Path

from vambrace.formats.wire import to_json
from vambrace.replays.digest import digest_beside
from vambrace.replays.format.files import write_atomically
from vambrace.replays.recording import Recording


def update(path: Path, new: Recording) -> Path | None:
    """Save `new` over `path`. Returns where the old file is kept, if git does not hold it."""
    kept = None
    if not _is_in_git(path):
        names = (path.with_name(f"{path.name}.{number}.old") for number in count(1))
        kept = next(each for each in names if not each.exists())
        shutil.copy2(path, kept)
    new.save(path)
    return kept


def refresh_digest(path: Path, recording: Recording) -> None:
    """Rewrite the digest that lies beside a recording, if one does and it is stale."""
    beside = digest_beside(path)
    if beside.is_file() and beside.read_bytes() != (text := recording.digest().encode()):
        write_atomically(beside, [text])


def changed_lines(old: Recording, new: Recording) -> list[str]:
    diff = unified_diff(old.digest().splitlines(), new.digest().splitlines(), n=0)
    return [line for line in islice(diff, 2, None) if not line.startswith("@@")]


def dropped_steps(old: Recording, new: Recording) -> list[int]:
    """The steps whose `id` or `meta` is gone, as when a question is no longer asked."""
    left, dropped = Counter(_labels(new).values()), []
    for number, label in _labels(old).items():
        left[label] -= 1
        if left[label] < 0:
            dropped.append(number)
    return dropped


def _labels(recording: Recording) -> dict[int, bytes]:
    return {
        number: to_json([step.by, step.command.get("id"), step.command.get("meta")])
        for number, step in enumerate(recording.steps)
        if "id" in step.command or "meta" in step.command
    }


def _is_in_git(path: Path) -> bool:
    """Whether the last commit has the file exactly as it is now."""
    git, path = shutil.which("git"), path.resolve()
    if git is None:
        return False
    command = [git, "cat-file", "blob", f"HEAD:./{path.name}"]
    committed = subprocess.run(command, cwd=path.parent, capture_output=True, check=False)
    return committed.returncode == 0 and committed.stdout == path.read_bytes()
