"""In how many fights each rule fired, and which of the compared rules went unused."""

from collections import Counter
from collections.abc import Iterable, Sequence

from vambrace.encounters.scenario.loading import Scenario


class FiringCounter:
    """Counts for one ruleset, or for the two of a comparison."""

    def __init__(self, scenarios: Sequence[Scenario], compared: frozenset[str]) -> None:
        self._compared = compared
        self._counts = [Counter(dict.fromkeys(each.ruleset.rules, 0)) for each in scenarios]
        self._unexplained = False
        self.differing = 0
        """The pairs whose two fights did not go alike."""

    def add(self, fired: Sequence[frozenset[str]], differs: bool) -> None:
        for counts, rules in zip(self._counts, fired, strict=True):
            counts.update(rules)
        self.differing += differs
        # A rule can change a fight and never fire in it, as when the tactics shun what it weakens.
        self._unexplained |= differs and all(map(self._compared.isdisjoint, fired))

    def fired(self) -> list[dict[str, int]]:
        return [dict(sorted(counts.items())) for counts in self._counts]

    def unused(self) -> list[str]:
        """The compared rules that never fired, unless they may be why some pair differed."""
        rules: Iterable[str] = () if self._unexplained else sorted(self._compared)
        return [rule for rule in rules if not any(counts[rule] for counts in self._counts)]
