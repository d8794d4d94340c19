"""What a check of many recordings found, grouped by rule and field."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from vambrace.ecs.text import printable
from vambrace.replays.regression.check import VERDICTS, Checked, Verdict
from vambrace.replays.regression.search import Added

EXAMPLES = 3
GROUPS_SHOWN = 10
FILES_SHOWN = 5
FINDINGS_SHOWN = 10
LINES_SHOWN = 20

VERDICT_WORDS: dict[Verdict, str] = {
    "same": "the same",
    "numbers": "changed in numbers",
    "outcome": "changed in outcome",
    "cannot-continue": "cannot continue",
    "unreadable": "unreadable",
}


class Example(Struct, frozen=True):
    file: str
    step: int
    text: str


class Group(Struct):
    rule: str
    field: str
    commands: int = 0
    recordings: int = 0
    examples: list[Example] = []


class Search(Struct, frozen=True):
    """How far a search for fights went, and what it added."""

    added: list[Added] = []
    fights: int = 0
    random: int = 0
    """How many of the fights had commands drawn at random."""
    fired: dict[str, int] = {}
    """For each changed rule that the scenarios have on, in how many fights it was exercised."""

    @property
    def extent(self) -> str:
        return f"{_count(self.fights, 'fight')}, {self.random:,} with random commands"

    def added_lines(self) -> Iterator[str]:
        for each in self.added:
            yield f"Added {each.file}: {_count(each.commands, 'command')} of {each.scenario}."

    def lines(self) -> Iterator[str]:
        if not self.fights:
            yield "Nothing was searched: the change leaves the scenarios' rules as they are."
        elif self.added:
            yield from self.added_lines()
            yield "It notices the change, and is recorded under the rules before it."
        else:
            yield f"Nothing was added: no fight notices the change ({self.extent})."
            for rule, fights in list(self.fired.items())[:GROUPS_SHOWN]:
                yield f"  {rule} {fired_words(fights)}"
            yield from _rest(len(self.fired) - GROUPS_SHOWN, "rule")


def fired_words(fights: int) -> str:
    return f"fired in {_count(fights, 'fight')}" if fights else "never fired"


class CheckReport(Struct):
    counts: dict[Verdict, int] = {}
    groups: list[Group] = []
    """The rule with the most direct effects comes first."""
    recordings: list[Checked] = []
    """Each with its first few findings."""
    search: Search | None = None
    """With `find`, if no recording noticed the change."""

    @property
    def worst(self) -> Verdict:
        return max(self.counts, key=VERDICTS.index, default="same")

    def add(self, checked: Checked) -> None:
        self.counts[checked.verdict] = self.counts.get(checked.verdict, 0) + 1
        self.recordings.append(replace(checked, findings=checked.findings[:EXAMPLES]))
        if not checked.findings:
            return
        groups = {(group.rule, group.field): group for group in self.groups}
        seen = set()
        for finding in checked.findings:
            key = (finding.rule, finding.field)
            group = groups.setdefault(key, Group(*key))
            group.commands += 1
            if key not in seen:
                seen.add(key)
                group.recordings += 1
                if len(group.examples) < EXAMPLES:
                    group.examples.append(Example(checked.file, finding.step, str(finding)))
        weights: Counter[str] = Counter()
        for group in groups.values():
            weights[group.rule] += group.commands
        self.groups = sorted(
            groups.values(), key=lambda g: (-weights[g.rule], g.rule, -g.commands, g.field)
        )

    def __str__(self) -> str:
        return "\n".join(map(printable, self._lines()))

    def _lines(self) -> Iterator[str]:
        for group in self.groups[:GROUPS_SHOWN]:
            where = (
                f"{_count(group.commands, 'command')} in {_count(group.recordings, 'recording')}"
            )
            yield f"{group.rule}: {group.field}, {where}"
            yield from (f"  {example.file}: {example.text}" for example in group.examples)
        yield from _rest(len(self.groups) - GROUPS_SHOWN, "group")
        for verdict in ("outcome", "cannot-continue"):
            found = [each for each in self.recordings if each.verdict == verdict]
            yield from ["", f"{VERDICT_WORDS[verdict].capitalize()}:"] if found else []
            yield from (f"  {each.file}: {consequence(each)}" for each in found[:FILES_SHOWN])
            yield from _rest(len(found) - FILES_SHOWN, "recording")
        accepted = [each for each in self.recordings if each.updated]
        yield from ["", "Accepted:"] if accepted else []
        for each in accepted:
            kept = f"; the old one is {each.kept}" if each.kept else ""
            yield f"  {each.file}: {VERDICT_WORDS[each.verdict]}{kept}"
            yield from (f"    {line}" for line in each.accepted[:LINES_SHOWN])
            yield from (f"  {line}" for line in _rest(len(each.accepted) - LINES_SHOWN, "line"))
            if each.dropped:
                steps = ", ".join(map(str, each.dropped))
                yield f"    old steps that are gone, with their `id` and `meta`: {steps}"
        counts = [f"{self.counts[v]:,} {VERDICT_WORDS[v]}" for v in VERDICTS if v in self.counts]
        yield from [""] if self.worst != "same" else []
        yield f"{_count(len(self.recordings), 'recording')}: {', '.join(counts) or 'none to run'}"
        yield from self.search.lines() if self.search else ()


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _rest(number: int, noun: str) -> list[str]:
    return [f"  and {_count(number, f'more {noun}')}"] if number > 0 else []


def consequence(checked: Checked) -> str:
    if checked.verdict == "outcome":
        return f"now {checked.now} (was {checked.was})"
    return checked.stopped or ""


def explain(checked: Checked) -> str:
    """One recording's differences, for a failed test."""
    ending = consequence(checked)
    lines = [
        VERDICT_WORDS[checked.verdict] + (f": {ending}" if ending else ""),
        *(f"  {finding}" for finding in checked.findings[:FINDINGS_SHOWN]),
        *_rest(len(checked.findings) - FINDINGS_SHOWN, "command"),
    ]
    return "\n".join(map(printable, lines))
