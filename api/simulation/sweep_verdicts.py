"""What a sweep shows, in sentences."""

from collections.abc import Iterator

from vambrace.formats.measures import kebab
from vambrace.formats.typed_values import as_typed
from vambrace.simulation.aiming import NEAR, holds
from vambrace.simulation.sweeping import Aim, Point, Sweep


def sweep_notes(result: Sweep, against: str) -> Iterator[str]:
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


def answer(result: Sweep, aim: Aim) -> Iterator[str]:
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
