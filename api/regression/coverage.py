"""Which rules a set of recordings exercises, and which changes to them it would notice."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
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
from vambrace.regression.finding import FIGHTS, Finder, Scenarios
from vambrace.replays.collector import collector_paused
from vambrace.replays.format.files import Locations, find_recordings, named_paths
from vambrace.replays.format.restoring import reporting_malformed
from vambrace.replays.recording import Recording
from vambrace.replays.regression.check import load_complete
from vambrace.replays.regression.mutation import (
    Mutation,
    Target,
    candidate_files,
    plan,
    try_mutation,
    usual_change,
)
from vambrace.replays.regression.report import Search
from vambrace.replays.regression.search import Sought, SoughtMutation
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
    search: Search | None = None
    """With `find`. The other fields include what it added."""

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
    find: Scenarios = (),
    fights: int = FIGHTS,
    workers: Workers = HERE,
    progress: Progress = no_progress,
) -> Coverage:
    """Survey the recordings in these files and folders. Raises `BadInput` if there is none.

    It reports on every known rule, or on those of the ruleset `rules` that match `only`.
    `mutate` drops each rule in turn and, unless `nudges` is false, nudges each parameter.
    For the misses, up to `fights` fights of each scenario in `find` are searched, and those that
    notice one are added to the first folder among `paths`.
    """
    load_plugins(workers.plugins)
    patterns = [only] if isinstance(only, str) else list(only)
    names = set(load_ruleset(rules).rules if rules else known_rules())
    # A feature may be defined in a recording alone, so its name is checked once those are read.
    _wanted(names, [each for each in patterns if not kebab(each).startswith(FEATURES)])
    if find and not mutate:
        raise BadInput("it looks for what mutation misses, so it needs `mutate`", "find")
    paths = named_paths(paths)
    finder = Finder(paths, find, fights) if find else None
    surveyed = _surveyed(find_recordings(paths, may_be_none=bool(finder)), workers, progress)
    usages = [each for each in surveyed if isinstance(each, Usage)]
    offered = [usage_of(each) for each in finder.openings] if finder else []
    # What the scenarios have on is counted at once, as it will be when their fights are added.
    wanted = _wanted(names | _features([*usages, *offered]), patterns)
    asked = bool(rules or patterns)
    planned = plan(wanted, [*usages, *offered], nudges, asked) if mutate else []
    mutations = _tried(planned, usages, workers, progress)
    search = None
    if finder:
        search = finder.search(_misses(mutations, finder.openings), workers, progress)
        added = _surveyed([Path(each.file) for each in search.added], workers, progress)
        surveyed += added
        new = [each for each in added if isinstance(each, Usage)]
        usages += new
        missed = [key for key, each in mutations.items() if not (each and each.noticed_by)]
        for key, each in _tried(missed, new, workers, progress).items():
            if each and (each.noticed_by or not mutations[key]):
                mutations[key] = each
        # The figures are those of the folder as it now is, which may lack some of the scenarios.
        wanted = [rule for rule in wanted if rule in names | _features(usages)]
        mutations = {key: mutations[key] for key in plan(wanted, usages, nudges, asked)}
    exercised = {rule for usage in usages for rule in usage.exercised}
    on = {rule for usage in usages for rule in usage.on}
    return Coverage(
        len(usages),
        [rule for rule in wanted if rule in exercised],
        [rule for rule in wanted if rule not in exercised],
        [rule for rule in wanted if rule not in on],
        [usage.file for usage in usages if usage.differs],
        [each for each in surveyed if isinstance(each, str)],
        list(filter(None, mutations.values())),
        search,
    )


def _surveyed(files: list[Path], workers: Workers, progress: Progress) -> list[Usage | str]:
    results = run_each(partial(_survey, Path.cwd()), files, workers)
    return list(progress(results, total=len(files), desc="Reading")) if files else []


def _features(usages: Iterable[Usage]) -> set[str]:
    return {rule for usage in usages for rule in usage.on if rule.startswith(FEATURES)}


def _tried(
    planned: list[Target], usages: list[Usage], workers: Workers, progress: Progress
) -> dict[Target, Mutation | None]:
    mutations = (Mutation(*each) for each in planned)
    trials = ((each, candidate_files(each, usages)) for each in mutations)
    tried = run_each(partial(_try, Path.cwd()), trials, workers, chunk=4, total=len(planned))
    results = progress(tried, total=len(planned), desc="Mutating") if planned else ()
    return dict(zip(planned, results, strict=True))


def _misses(
    mutations: Mapping[Target, Mutation | None], openings: list[Recording]
) -> list[tuple[Sought, Sequence[Recording]]]:
    """Each with the openings in which it changes something."""
    missed = [Mutation(*key) for key, each in mutations.items() if not (each and each.noticed_by)]
    pairs = ((each, [it for it in openings if usual_change(each, it)]) for each in missed)
    return [(SoughtMutation(each), able) for each, able in pairs if able]


def _wanted(rules: set[str], patterns: list[str]) -> list[str]:
    names = sorted(rules)
    return sorted(set(_matches(names, patterns))) if patterns else names


def _matches(names: list[str], patterns: list[str]) -> Iterator[str]:
    for pattern in patterns:
        yield from matching(names, kebab(pattern)) or [pick(pattern, names, "rule", "only")]


@collector_paused()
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
