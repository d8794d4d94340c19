"""A sweep in the terminal: a table of the odds at each value, a chart, and the answer to an aim."""

from rich import box
from rich.table import Table
from rich.text import Text

from vambrace.cli.terminal import console
from vambrace.ecs.text import printable
from vambrace.formats.typed_values import as_typed
from vambrace.simulation.estimates import Estimate
from vambrace.simulation.sweep_verdicts import answer, sweep_notes
from vambrace.simulation.sweeping import Sweep

CHART_WIDTH = 50


def show_sweep(result: Sweep, against: str) -> None:
    output = console()
    output.print(Text(printable(result.name), "bold underline"))
    fights = f"{result.fights:,} {'fight' if result.fights == 1 else 'fights'}"
    if any(each.fights < result.fights for each in result.sweep):
        fights = f"Up to {fights}"
    output.print(
        printable(f"{fights} at each value of {result.key}, seed {result.seed}; ")
        + f"{result.confidence:.0%} intervals",
        soft_wrap=True,
    )
    sides = list(dict.fromkeys(side for point in result.sweep for side in point.odds.wins))
    output.print(_table(result, sides, against))
    output.print(_chart(result, result.side))
    for line in sweep_notes(result, against):
        output.print(printable(line), soft_wrap=True)
    for number, line in enumerate(answer(result, result.aim) if result.aim else ()):
        output.print(Text(printable(line), "" if number else "bold"), soft_wrap=True)


def _table(result: Sweep, sides: list[str], against: str) -> Table:
    charted = result.side
    table = Table(box=box.SIMPLE_HEAD, collapse_padding=True)
    compared = [f"{charted} less {against}"] if against else []
    for heading in (
        "Value",
        *(f"{it} wins" for it in sides),
        "Draw",
        "Rounds",
        "Deaths",
        *compared,
    ):
        table.add_column(Text(printable(heading)), justify="right", overflow="fold")
    for point in result.sweep:
        odds = point.odds
        cells = [
            as_typed(point.value),
            *(f"{odds.wins[side].rate.value:.1%}" if side in odds.wins else "" for side in sides),
            f"{odds.draws.rate.value:.1%}",
            f"{odds.rounds.mean.value:.2f}",
            f"{odds.deaths.mean.value:.2f}",
        ]
        if point.difference and charted in point.difference.wins:
            gap = point.difference.wins[charted].rate
            mark = "*" if gap.excludes_zero else " "
            cells.append(f"{gap.value:+.1%}{mark} ({gap.low:+.1%} to {gap.high:+.1%})")
        table.add_row(*(Text(printable(each)) for each in cells))
    return table


def _chart(result: Sweep, side: str) -> Table:
    chart = Table(box=None, padding=(0, 1), show_footer=True)
    chart.add_column(Text(printable(f"{side} wins")), justify="right", overflow="fold")
    chart.add_column(
        f"{'0%':<{CHART_WIDTH // 2 - 1}}{'50%':<{CHART_WIDTH // 2 - 2}}100%", no_wrap=True
    )
    chart.add_column("Interval", style="dim", justify="right")
    for point in result.sweep:
        if side in point.odds.wins:
            rate = point.odds.wins[side].rate
            line = _line(rate, result.aim.target if result.aim else None)
            label = Text(printable(as_typed(point.value)))
            chart.add_row(label, Text(line, "cyan"), f"{rate.low:.0%} to {rate.high:.0%}")
    return chart


def _line(rate: Estimate, target: float | None) -> str:
    """The rate as a dot on its interval, and the aim as an upright bar."""
    low, dot, high = (
        round((each or 0) * CHART_WIDTH) for each in (rate.low, rate.value, rate.high)
    )
    marks = ["─" if low <= at <= high else " " for at in range(CHART_WIDTH + 1)]
    if target is not None:
        at = round(target * CHART_WIDTH)
        marks[at] = "┼" if low <= at <= high else "│"
    marks[dot] = "●"
    return "".join(marks)
