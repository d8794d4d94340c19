"""A simulation in the terminal: a table of the odds, then histograms."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace
from rich import box
from rich.bar import Bar
from rich.table import Table
from rich.text import Text

from vambrace.cli.figures_report import combatant_tables, firing_lines
from vambrace.cli.terminal import console
from vambrace.ecs.text import printable
from vambrace.simulation.estimates import Estimate
from vambrace.simulation.odds import Measure, Odds, Simulation
from vambrace.simulation.verdicts import cautions, notes, shows_nothing, verdicts

MAX_BARS = 16
WIDTH_OF_THREE_INTERVALS = 100


def show_odds(result: Simulation, against: str) -> None:
    output = console()
    output.print(Text(printable(result.name), "bold underline"))
    fights = f"{result.fights:,} {'fight' if result.fights == 1 else 'fights'}"
    output.print(f"{fights}, seed {printable(result.seed)}; {result.confidence:.0%} intervals")
    for line in result.changes.lines(against) if result.changes else ():
        output.print(printable(line))
    for line in verdicts(result):
        output.print(Text(printable(line), "bold"))
    if shows_nothing(result):
        result = replace(result, against=None, difference=None)
    output.print(_table(result, printable(against), output.width))
    for table in combatant_tables(result, output.width):
        output.print(table)
    for kind, measure in result.odds.measures.items():
        both = [measure, *([result.against.measures[kind]] if result.against else [])]
        if any(bar.value for each in both for bar in each.histogram):
            output.print(_histogram(kind, both, printable(against), result.fights))
    for part in firing_lines(result, against, output.width):
        output.print(part)
    for note in _notes(result):
        output.print(printable(note), soft_wrap=True)


def _notes(result: Simulation) -> Iterator[str]:
    if result.difference:
        yield "A difference is these rules less the others; * marks an interval that excludes 0."
    yield from cautions(result)
    yield from notes(result)


def _title(kind: str) -> str:
    return kind.replace("_", " ").capitalize()


def _rows(odds: Odds) -> Iterator[tuple[str, Estimate, str]]:
    for side, won in odds.wins.items():
        yield f"{printable(side)} wins", won.rate, ".1%"
    yield "Draw", odds.draws.rate, ".1%"
    for kind, measure in odds.measures.items():
        yield _title(kind), measure.mean, ".2f"
        for side, estimate in measure.by_side.items():
            yield f"  {printable(side)}", estimate, ".2f"


def _table(result: Simulation, against: str, width: int) -> Table:
    """In a narrow terminal, a comparison keeps only the interval of the difference."""
    table = Table(box=box.SIMPLE_HEAD, collapse_padding=True)
    table.add_column("Per fight", overflow="fold")
    shown = [each for each in (result.odds, result.against, result.difference) if each]
    roomy = width >= WIDTH_OF_THREE_INTERVALS
    headings = ("These rules", against, "Difference") if result.against else ("",)
    for odds, heading in zip(shown, headings, strict=True):
        table.add_column(Text(heading), justify="right", overflow="fold")
        if roomy or odds is shown[-1]:
            table.add_column("" if heading else "Interval", style="dim", overflow="fold")
    for row in zip(*map(_rows, shown), strict=True):
        label, _, form = row[0]
        if label.startswith("  ") and not any(estimate.value for _, estimate, _ in row):
            continue
        cells = [label]
        for odds, (_, estimate, _) in zip(shown, row, strict=True):
            signed = odds is result.difference
            starred = signed and estimate.excludes_zero
            # A starred bound keeps its sign, even where it rounds to zero.
            spec = f"{'+' if signed else ''}{'' if starred else 'z'}{form}"
            mark = "*" if starred else " " if signed else ""
            interval = (
                "" if estimate.low is None else f"{estimate.low:{spec}} to {estimate.high:{spec}}"
            )
            cells.append(f"{estimate.value:{spec}}{mark}")
            cells += [interval] if roomy or odds is shown[-1] else []
        table.add_row(*map(Text, cells))
    return table


def _histogram(kind: str, measures: list[Measure], against: str, fights: int) -> Table:
    """A long tail shares the last bar, so that a few stalemates do not flatten the rest."""
    low = min(each.histogram[0].value for each in measures)
    high = max(each.histogram[-1].value for each in measures)
    width = (max(_percentile_98(each, fights) for each in measures) - low) // MAX_BARS + 1
    last = min((high - low) // width, MAX_BARS)
    columns: list[Counter[int]] = [Counter() for _ in measures]
    for counts, measure in zip(columns, measures, strict=True):
        for bar in measure.histogram:
            counts[min((bar.value - low) // width, last)] += bar.fights
    tallest = max(max(counts.values()) for counts in columns)
    table = Table(box=None, padding=(0, 1), show_footer=True)
    table.add_column(_title(kind), justify="right", min_width=12)
    for heading in ("These rules", against) if len(measures) > 1 else ("",):
        table.add_column("", justify="right")
        table.add_column(Text(heading), width=44 // len(measures))
    for index in range(last + 1):
        start = low + index * width
        end = high if index == last else start + width - 1
        cells: list[str | Bar] = [str(start) if start == end else f"{start}-{end}"]
        for counts in columns:
            cells += [f"{counts[index] / fights:.1%}", Bar(tallest, 0, counts[index], color="cyan")]
        table.add_row(*cells)
    return table


def _percentile_98(measure: Measure, fights: int) -> int:
    """The value that 98 in 100 fights do not exceed."""
    seen = 0
    for bar in measure.histogram:
        seen += bar.fights
        if seen >= 0.98 * fights:
            break
    return bar.value
