"""Makes a test of each recording in the folders that `[tool.vambrace]` lists."""

import os
import shlex
from collections.abc import Iterator
from pathlib import Path

import pytest

from vambrace.ecs.errors import BadInput
from vambrace.plugins import find_project, load_plugins
from vambrace.regression.check import check_file
from vambrace.replays.format.files import SUFFIX, find_recordings
from vambrace.replays.regression.report import explain

_FOLDERS = pytest.StashKey[dict[Path, bool]]()
"""Whether each folder's recordings must fail."""


def pytest_configure(config: pytest.Config) -> None:
    # With `--help`, pytest has not read the rest of its arguments.
    if config.getoption("help"):
        return
    try:
        project, root = find_project(config.rootpath)
        folders = {(root / each).resolve(): False for each in project.recordings}
        folders |= {(root / each).resolve(): True for each in project.must_fail}
        for folder in folders:
            if not folder.exists():
                raise BadInput("no such folder of recordings", file=str(folder))
            find_recordings([folder])
        load_plugins(project=root)
    except BadInput as error:
        raise pytest.UsageError(str(error)) from None
    config.stash[_FOLDERS] = folders
    # `testpaths` that leave the recordings out would keep CI green with nothing checked.
    if not config.getoption("file_or_dir") and config.invocation_params.dir == config.rootpath:
        for folder in sorted(folders):
            if not any(folder.is_relative_to(Path(each).resolve()) for each in config.args):
                config.args.append(str(folder))


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix.lower() == SUFFIX and _folders_of(file_path, parent.config):
        return RecordingFile.from_parent(parent, path=file_path)
    return None


def _folders_of(path: Path, config: pytest.Config) -> list[Path]:
    return list(filter(path.resolve().is_relative_to, config.stash[_FOLDERS]))


class RecordingFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield RecordingCheck.from_parent(self, name="check")


class RecordingCheck(pytest.Item):
    def runtest(self) -> None:
        folders = self.config.stash[_FOLDERS]
        must_fail = any(folders[each] for each in _folders_of(self.path, self.config))
        checked = check_file(self.path)
        if checked.verdict == "unreadable" or (checked.verdict != "same" and not must_fail):
            file = shlex.quote(os.path.relpath(self.path, self.config.invocation_params.dir))
            hint = f"\nIf that is what you meant: vambrace check --update {file}"
            pytest.fail(explain(checked) + (hint if checked.findings else ""), pytrace=False)
        if must_fail and checked.verdict == "same":
            pytest.fail("this recording must differ, and does not", pytrace=False)

    def reportinfo(self) -> tuple[Path, None, str]:
        return self.path, None, self.path.name
