"""Sifts fights for the shortest that notice a change, and adds those to a folder."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Protocol

from msgspec import Struct

from vambrace.ecs.errors import BadInput
from vambrace.replays.digest import digest_beside
from vambrace.replays.format.files import SUFFIX, write_atomically
from vambrace.replays.recording import Recording
from vambrace.replays.regression.check import shows_difference
from vambrace.replays.regression.mutation import Mutation, is_likely, try_mutation, usual_change
from vambrace.replays.regression.usage import Usage
from vambrace.replays.rerun.rerunning import commands_of
from vambrace.rules.loading.ruleset import RuleChoice


class Sought(Protocol):
    """A change that no recording notices yet."""

    @property
    def name(self) -> str:
        """What to call the file that notices it."""

    @property
    def rules(self) -> Sequence[str]: ...

    def is_likely_in(self, usage: Usage) -> bool: ...

    def is_noticed_by(self, recording: Recording) -> bool: ...

    def change_in(self, recording: Recording) -> RuleChoice:
        """As it is tried along with others."""


class SoughtChange(Struct, frozen=True):
    name: str
    rules: Sequence[str]
    changes: Sequence[RuleChoice]

    def is_likely_in(self, usage: Usage) -> bool:
        return True

    def is_noticed_by(self, recording: Recording) -> bool:
        return shows_difference(recording, self.changes)

    def change_in(self, recording: Recording) -> RuleChoice:
        """It is the only one sought, so it is never tried with others."""
        return RuleChoice()


class SoughtMutation(Struct, frozen=True):
    mutation: Mutation

    @property
    def name(self) -> str:
        return ".".join(filter(None, [self.mutation.rule, self.mutation.parameter]))

    @property
    def rules(self) -> Sequence[str]:
        return [self.mutation.rule]

    def is_likely_in(self, usage: Usage) -> bool:
        return is_likely(self.mutation, usage)

    def is_noticed_by(self, recording: Recording) -> bool:
        tried = try_mutation(self.mutation, [recording])
        return tried is not None and tried.noticed_by is not None

    def change_in(self, recording: Recording) -> RuleChoice:
        return usual_change(self.mutation, recording) or RuleChoice()


class Added(Struct, frozen=True):
    """A recording that a search has added."""

    file: str
    scenario: str
    commands: int
    """How many follow the start of the fight."""


def sift(sought: Mapping[int, Sought], recording: Recording, usage: Usage) -> dict[int, Recording]:
    """For each change that the fight notices, the fight up to where it has noticed them all."""
    likely = {key: each for key, each in sought.items() if each.is_likely_in(usage)}
    changes = {key: each.change_in(recording) for key, each in likely.items()}
    # A rule that is dropped would hide a nudge to it, so the two kinds go apart.
    drops = {key: change for key, change in changes.items() if change.without}
    others = {key: change for key, change in changes.items() if key not in drops}
    suspects = [
        *_suspects(list(drops.items()), recording),
        *_suspects(list(others.items()), recording),
    ]
    short, noticed = None, []
    for key in suspects:
        if short and sought[key].is_noticed_by(short):
            noticed.append(key)
        elif sought[key].is_noticed_by(recording):
            short = _cut_where_noticed(sought[key], recording)
            noticed.append(key)
    return dict.fromkeys(noticed, short) if short else {}


def _suspects(changes: Sequence[tuple[int, RuleChoice]], recording: Recording) -> Iterator[int]:
    """Most fights notice nothing, and one run with all the changes at once shows that."""
    if len(changes) < 2:
        yield from (key for key, _ in changes)
        return
    together = RuleChoice(
        without=sorted({rule for _, each in changes for rule in each.without}),
        set={key: value for _, each in changes for key, value in each.set.items()},
    )
    with suppress(BadInput):
        if not shows_difference(recording, [together]):
            return
    half = len(changes) // 2
    yield from _suspects(changes[:half], recording)
    yield from _suspects(changes[half:], recording)


def _cut_where_noticed(sought: Sought, recording: Recording) -> Recording:
    """Up to the first command that notices the change, with that command's answers."""
    ends = [each.number + len(each.steps) for each in commands_of(recording.steps)]
    first = bisect_left(
        ends, True, hi=len(ends) - 1, key=lambda end: sought.is_noticed_by(cut(recording, end))
    )
    return cut(recording, ends[first])


def cut(recording: Recording, steps: int) -> Recording:
    return Recording(recording.header, recording.steps[:steps], file=recording.file)


def fewest(found: Iterable[tuple[Sought, Recording, Usage]]) -> Iterator[tuple[str, Recording]]:
    """Each with its name, but for those whose change one of the longer ones notices too."""
    kept: list[tuple[Recording, Usage]] = []
    for sought, recording, usage in sorted(found, key=lambda each: -len(each[1])):
        likely = (it for it, use in kept if sought.is_likely_in(use))
        if not any(it is recording for it, _ in kept) and not any(
            map(sought.is_noticed_by, likely)
        ):
            kept.append((recording, usage))
            yield sought.name, recording


def add_all(folder: Path, named: Mapping[str, Recording]) -> list[Added]:
    """Each gets its digest too, if the folder keeps them."""
    digests = any(digest_beside(file).is_file() for file in folder.rglob(f"*{SUFFIX}"))
    added = []
    for name, recording in named.items():
        try:
            file = _reserved(folder, name)
            try:
                recording.save(file)
            except BaseException:
                file.unlink()
                raise
            if digests:
                write_atomically(digest_beside(file), [recording.digest().encode()])
        except OSError as error:
            raise BadInput(f"cannot add a recording: {error.strerror}", file=str(folder)) from error
        added.append(Added(str(file), recording.name, len(list(commands_of(recording.steps))) - 1))
    return added


def _reserved(folder: Path, name: str) -> Path:
    """A new, empty file, whose digest's name is free as well."""
    name = re.sub(r"[^\w.-]", "-", name)
    files = (folder / f"{name}{f'-{n}' if n > 1 else ''}{SUFFIX}" for n in count(1))
    file = next(each for each in files if not (each.exists() or digest_beside(each).exists()))
    file.touch(exist_ok=False)
    return file
