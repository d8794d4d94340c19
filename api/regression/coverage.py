"""Which rules a set of recordings exercises, and which changes to them it would notice."""

from collections.abc import Iterable, Iterator, Sequence
from fnmatch import filter as matching
from functools import lru_cache, partial
from pathlib import Path

from msgspec import Struct

from vambrace.batches.batch import HERE, Progress, Workers, no_progress, run_each
from vambrace.ecs.errors import BadInput
from vambrace.encounters.scenario.sources import Source, load_ruleset
from vambrace.formats.measures import kebab
from vambrace.formats.spelling import pick
from vambrace.plugins import load_plugins
from vambrace.replays.format.files import Locations, find_recordings
from vambrace.replays.format.restoring import reporting_malformed
from vambrace.replays.recording import Recording
from vambrace.replays.regression.check import load_complete
from vambrace.replays.regression.mutation import (
    Mutation,
    candidate_files,
    mutations_of,
    try_mutation,
)
from vambrace.replays.regression.usage import Usage, usage_of
from vambrace.rules.loading.library import known_rules
from vambrace.rules.loading.ruleset import FEATURES


class Coverage(Struct, frozen=True):
    recordings: int
    """How many could be read."""
    exercised: list[str]
    unexercised: list[str]
    off: list[str]
    """The unexercised rules that are off in every recording."""
    differing: list[str]
    """The files that differ under today's rules as they are. No mutation is tried on them."""
    unreadable: list[str]
    """For each file that could not be used, its name and the cause."""
    mutations: list[Mutation]

    @property
    def unnoticed(self) -> list[Mutation]:
        return [mutation for mutation in self.mutations if mutation.unnoticed]


def coverage(
    paths: Locations,
    *,
    rules: Source | Sequence[Source] = (),
    only: str | Iterable[str] = (),
    mutate: bool = False,
    nudges: bool = True,
    workers: Workers = HERE,
    progress: Progress = no_progress,
) -> Coverage:
    """Survey the recordings in these files and folders. Raises `BadInput` if there is none.

    It reports on every known rule, or on those of the ruleset `rules` that match `only`.
    `mutate` drops each rule in turn and, unless `nudges` is false, nudges each parameter.
    """
    load_plugins(workers.plugins)
    patterns = [only] if isinstance(only, str) else list(only)
    names = set(load_ruleset(rules).rules if rules else known_rules())
    # A feature may be defined in a recording alone, so its name is checked once those are read.
    _wanted(names, [each for each in patterns if not kebab(each).startswith(FEATURES)])
    files = find_recordings(paths)
    survey, attempt = partial(_survey, Path.cwd()), partial(_try, Path.cwd())
    surveyed = list(progress(run_each(survey, files, workers), total=len(files), desc="Reading"))
    usages = [each for each in surveyed if isinstance(each, Usage)]
    exercised = {rule for usage in usages for rule in usage.exercised}
    on = {rule for usage in usages for rule in usage.on}
    wanted = _wanted(names | {rule for rule in on if rule.startswith(FEATURES)}, patterns)
    tunable = {pair for usage in usages for pair in usage.tunable} if nudges else set()
    # A rule that no recording has on counts as missed only if the user asked for it.
    mutated = [rule for rule in wanted if rule in on or rules or patterns] if mutate else []
    planned = [each for rule in mutated for each in mutations_of(rule, nudges and rule in on)]
    planned += [Mutation(rule, name) for rule, name in sorted(tunable) if rule in mutated]
    trials = ((each, candidate_files(each, usages)) for each in planned)
    tried = run_each(attempt, trials, workers, chunk=4)
    results = progress(tried, total=len(planned), desc="Mutating") if planned else ()
    return Coverage(
        len(usages),
        [rule for rule in wanted if rule in exercised],
        [rule for rule in wanted if rule not in exercised],
        [rule for rule in wanted if rule not in on],
        [usage.file for usage in usages if usage.differs],
        [each for each in surveyed if isinstance(each, str)],
        list(filter(None, results)),
    )


def _wanted(rules: set[str], patterns: list[str]) -> list[str]:
    names = sorted(rules)
    return sorted(set(_matches(names, patterns))) if patterns else names


def _matches(names: list[str], patterns: list[str]) -> Iterator[str]:
    for pattern in patterns:
        yield from matching(names, kebab(pattern)) or [pick(pattern, names, "rule", "only")]


def _survey(folder: Path, file: Path) -> Usage | str:
    try:
        recording = load_complete(file, folder)
        with reporting_malformed("steps"):
            return usage_of(recording)
    except BadInput as error:
        return str(error.in_file(file))


def _try(folder: Path, trial: tuple[Mutation, list[str]]) -> Mutation | None:
    mutation, files = trial
    if not files:
        return None if mutation.parameter else mutation
    return try_mutation(mutation, (_kept(folder, file, _version(folder / file)) for file in files))


def _version(file: Path) -> object:
    try:
        status = file.stat()
    except OSError as error:
        raise BadInput(str(error.strerror), file=str(file)) from error
    return status.st_ino, status.st_mtime_ns, status.st_size


@lru_cache(maxsize=256)
def _kept(folder: Path, file: str, version: object) -> Recording:
    return load_complete(Path(file), folder)
