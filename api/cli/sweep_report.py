"""A sweep in the terminal: a table of the odds at each value, a chart, and the answer to an aim."""

from collections.abc import Iterator

from rich import box
from rich.table import Table
from rich.text import Text

from vambrace.cli.terminal import console
from vambrace.ecs.text import printable
from vambrace.formats.measures import kebab
from vambrace.formats.typed_values import as_typed
from vambrace.simulation.aiming import NEAR, holds
from vambrace.simulation.estimates import Estimate
from vambrace.simulation.sweeping import Aim, Point, Sweep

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
    for line in _notes(result, against):
        output.print(printable(line), soft_wrap=True)
    for number, line in enumerate(_answer(result, result.aim) if result.aim else ()):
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


def _notes(result: Sweep, against: str) -> Iterator[str]:
    first, *rest = result.sweep
    if result.untried:
        tried = len(result.sweep)
        yield f"{tried} of the range's {tried + result.untried:,} values were tried."
    rule = kebab(result.key.rpartition(".")[0])
    alike = all(each.odds == first.odds for each in rest)
    if alike and all(each.fired.get(rule) == 0 for each in result.sweep):
        yield f"Unused: {rule} never fired, so these fights say nothing of it."
    elif rest and alike:
        yield f"Every value gave the same odds: {result.key} made no difference in these fights."
    if against:
        yield "* marks a difference whose interval excludes 0."
    yield result.note


def _answer(result: Sweep, aim: Aim) -> Iterator[str]:
    goal, nearest = f"{aim.side} {aim.target * 100:g}%", as_typed(aim.nearest)
    rate = f"{aim.rate.value:.1%} ({aim.rate.low:.1%} to {aim.rate.high:.1%})"
    if aim.verdict == "found":
        yield f"For {goal}: {result.key}={nearest}"
        yield from _interval(result, aim)
        yield f"On fresh seeds, {aim.side} wins {rate} at {nearest}."
        if not holds(aim.rate, aim.target) and abs(aim.rate.value - aim.target) > NEAR:
            yield "That is off the aim, so the value is in doubt; play more fights with -n."
    elif aim.verdict == "between":
        yield f"No value that was tried gives {goal}, but it lies between two of them."
        yield f"Try --vary {result.key}={as_typed(aim.low)}..{as_typed(aim.high)}"
    elif aim.verdict == "jumps":
        ends = [_at(each, aim.side) for each in result.sweep if each.value in (aim.low, aim.high)]
        yield f"No value gives {goal}: the rate jumps from {' to '.join(ends)}."
        yield f"The nearest is {nearest}. Set one of the two, and vary something finer."
    else:
        yield f"No value {'tried in this range' if result.untried else 'of these'} gives {goal}."
        yield f"The nearest is {nearest}, at {rate}."
    if aim.others:
        yield f"Other values that do it: {', '.join(map(as_typed, aim.others))}."
    if aim.turns:
        yield "The rate both rises and falls along the values, so read the chart."


def _interval(result: Sweep, aim: Aim) -> Iterator[str]:
    low, high, sure = as_typed(aim.low), as_typed(aim.high), f"{result.confidence:.0%} interval"
    if aim.low is not None and aim.high is not None:
        yield f"The aim lies between {low} and {high} ({sure})."
    elif aim.low is not None or aim.high is not None:
        bound = f"above {low}" if aim.high is None else f"below {high}"
        yield f"The aim lies {bound} ({sure}), perhaps outside the range; widen it or raise -n."
    elif all(holds(each.odds.wins[aim.side].rate, aim.target) for each in result.sweep):
        yield "These fights cannot tell any of the values from the aim; raise -n."


def _at(point: Point, side: str) -> str:
    return f"{point.odds.wins[side].rate.value:.1%} at {as_typed(point.value)}"
