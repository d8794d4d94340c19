"""When a simulation has played enough: the stopping rule of `--precision`.

To stop as soon as an interval looks narrow favours the runs that were luckily lopsided. So it looks
only now and then, and goes by the widest interval that the fights so far leave plausible.
"""

from math import ceil, sqrt

from msgspec import Struct

from vambrace.ecs.errors import BadInput
from vambrace.simulation.estimates import Estimate, Z, rate, rate_difference

LOOK_EVERY = 50
DEFAULT_CAP = 100_000
FINEST, COARSEST = 0.0001, 0.25


class Precision(Struct, frozen=True):
    """Half-widths of the intervals of the wins and draws or, in a comparison, the differences."""

    asked: float
    reached: float
    """That of the widest."""
    met: bool
    """False if the cap came before the stopping rule was satisfied."""
    cap: int


def read_precision(text: str) -> float:
    """`2%` or `0.02`."""
    written = text.strip().removeprefix("±")
    try:
        value = float(written.removesuffix("%")) / (100 if written.endswith("%") else 1)
    except ValueError:
        raise BadInput("expected a percentage, such as 2%", f"--precision {text}") from None
    require_precision(value, f"--precision {text}")
    return value


def require_precision(half_width: float, place: str = "precision") -> None:
    if not FINEST <= half_width <= COARSEST:
        cause = f"expected {FINEST:.2%} to {COARSEST:.0%}, such as 2% or 0.02"
        raise BadInput(cause, place)


def most_fights(half_width: float, paired: bool) -> int:
    """The rule is satisfied by then, whatever the fights show."""
    worst = (Z / half_width) ** 2 / (1 if paired else 4) + 2 / half_width
    return ceil(worst / LOOK_EVERY) * LOOK_EVERY


def is_settled(won: int, lost: int, total: int, half_width: float, paired: bool) -> bool:
    """`lost` counts the pairs in which only the other rules had the outcome."""
    if total % LOOK_EVERY:
        return False
    shown = stopped_difference(won, lost, total) if paired else stopped_rate(won, total)
    low, high = shown.bounds
    if paired:
        variance = rate(won + lost, total).bounds[1] - _nearest(0, low, high) ** 2
    else:
        variance = (even := _nearest(0.5, low, high)) * (1 - even)
    return max(Z * sqrt(max(variance, 0) / total), shown.half_width) <= half_width


def stopped_rate(count: int, total: int) -> Estimate:
    """Wilson's interval with a continuity correction: the plain one covers too seldom near 0."""
    low, high = rate(max(count - 0.5, 0), total).low, rate(min(count + 0.5, total), total).high
    return Estimate(count / total, low, high)


def stopped_difference(gained: int, lost: int, total: int) -> Estimate:
    """With a continuity correction too, for where few pairs differ."""
    usual = rate_difference(gained, lost, total)
    low, high = usual.bounds
    return Estimate(usual.value, max(low - 1 / total, -1.0), min(high + 1 / total, 1.0))


def _nearest(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)
