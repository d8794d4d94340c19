"""Searches simulated fights for short ones that notice what no recording does."""

import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from functools import partial

from msgspec import Struct

from vambrace.batches.batch import Progress, Workers, run_each
from vambrace.ecs.errors import BadInput, Rejected
from vambrace.ecs.log import muted
from vambrace.encounters.encounter import Encounter
from vambrace.encounters.scenario.loading import Scenario, as_scenario
from vambrace.encounters.scenario.sources import Source
from vambrace.replays.format.files import Locations, named_paths
from vambrace.replays.recording import Recording
from vambrace.replays.regression.report import Search
from vambrace.replays.regression.search import Sought, add_all, fewest, sift
from vambrace.replays.regression.todays_scenario import todays_scenario
from vambrace.replays.regression.trial_fights import is_random, trial_fight
from vambrace.replays.regression.usage import Usage, usage_of

FIGHTS = 200

Scenarios = Scenario | Source | Sequence[Scenario | Source]


class _Trial(Struct, frozen=True):
    serial: int
    opening: Recording
    number: int
    """Among the fights of its scenario."""
    sought: Mapping[int, Sought]
    """By their places in the whole search."""


class _Sifted(Struct, frozen=True):
    serial: int
    number: int
    sought: list[int]
    usage: Usage
    cuts: dict[int, Recording]


class Finder:
    """Adds to the first folder among `paths`. Raises `BadInput` before anything is played."""

    def __init__(self, paths: Locations, scenarios: Scenarios, fights: int) -> None:
        if fights < 1:
            raise BadInput(f"expected 1 or more, not {fights}", "fights")
        folders = [path for path in named_paths(paths) if path.is_dir()]
        if not folders:
            raise BadInput("a search needs a folder to add to, and none of the paths is one")
        self.folder, self._fights = folders[0], fights
        alone = isinstance(scenarios, Scenario | str | os.PathLike | Mapping)
        sources: Sequence[Scenario | Source] = [scenarios] if alone else scenarios  # type: ignore[list-item,assignment]
        loaded = [as_scenario(each) for each in sources]
        for scenario in loaded:
            if not scenario.declared.get("combatants") and not scenario.declared.get("campaign"):
                raise BadInput(f"the scenario {scenario.name} has no combatants")
        with muted():
            self.openings = [Recording.of(Encounter(each, 0)) for each in loaded]
        """The start of a fight in each scenario, in which form a worker can be sent it."""

    def search(
        self,
        wanted: Sequence[tuple[Sought, Sequence[Recording]]],
        workers: Workers,
        progress: Progress,
        patience: int = 0,
    ) -> Search:
        """Look for each change in the fights of its openings. One fight serves all of them.

        Once one is noticed, `patience` more fights are tried for a shorter one.
        """
        rules = sorted({rule for sought, _ in wanted for rule in sought.rules})
        best: dict[int, tuple[Sought, Recording, Usage]] = {}
        last_chance: dict[int, int] = {}
        fired: Counter[str] = Counter(dict.fromkeys(rules, 0))
        numbers: list[int] = []

        def is_open(index: int, serial: int) -> bool:
            return serial <= last_chance.get(index, serial)

        def trials() -> Iterator[_Trial]:
            fights = ((n, each) for n in range(1, self._fights + 1) for each in self.openings)
            for serial, (number, opening) in enumerate(fights):
                still = {at: each for at, each in enumerate(wanted) if is_open(at, serial)}
                if not still:
                    break
                if here := {at: sought for at, (sought, able) in still.items() if opening in able}:
                    yield _Trial(serial, opening, number, here)

        total = self._fights * len(self.openings)
        results = run_each(partial(_sift, rules), trials(), workers, chunk=1, total=total)
        with closing(results):
            for sifted in progress(results, total=total, desc="Searching"):
                # Workers run ahead, and what they find past the last chance must not count.
                for index, recording in sifted.cuts.items():
                    if is_open(index, sifted.serial):
                        last_chance.setdefault(index, sifted.serial + patience)
                        if index not in best or len(recording) < len(best[index][1]):
                            best[index] = wanted[index][0], recording, sifted.usage
                if not any(is_open(index, sifted.serial) for index in range(len(wanted))):
                    break
                if any(is_open(index, sifted.serial) for index in sifted.sought):
                    numbers.append(sifted.number)
                    fired.update(sifted.usage.exercised.intersection(rules))
        with muted():
            added = add_all(self.folder, dict(fewest(best.values())))
        return Search(added, len(numbers), sum(map(is_random, numbers)), dict(fired))


def _sift(rules: Sequence[str], trial: _Trial) -> _Sifted:
    with muted():
        try:
            fight = trial_fight(todays_scenario(trial.opening), trial.number, rules)
        except Rejected as error:
            raise BadInput(str(error), f"{trial.opening.name}, fight {trial.number}") from error
        # As it will be read from its file.
        recording = Recording.from_bytes(Recording.of(fight).to_bytes())
        usage = usage_of(recording)
        cuts = {} if usage.differs else sift(trial.sought, recording, usage)
    return _Sifted(trial.serial, trial.number, list(trial.sought), usage, cuts)
