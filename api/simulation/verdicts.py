"""What a reader must know of a simulation before its table."""

from collections.abc import Iterator

from vambrace.simulation.odds import Simulation


def shows_nothing(result: Simulation) -> bool:
    """All that is compared went unused, so a difference of zero would mislead."""
    return bool(result.unused) and result.unused == result.compared and not result.differing


def verdicts(result: Simulation) -> Iterator[str]:
    if precision := result.precision:
        of = "the differences in wins and draws" if result.difference else "the wins and draws"
        asked, reached = f"±{precision.asked * 100:g}%", f"±{precision.reached:.2%}"
        if precision.met:
            yield f"Played until {of} were known to {asked}; the widest is {reached}."
        else:
            yield (
                f"Stopped at the cap of {precision.cap:,} (-n), before {of} were surely known to "
                f"{asked}; the widest is {reached}."
            )
    if result.unused:
        them = "it" if len(result.unused) == 1 else "them"
        yield f"Unused: {', '.join(result.unused)} never fired, so this says nothing of {them}."
    if result.differing is not None and not shows_nothing(result):
        yield f"{result.differing:,} of {result.fights:,} pairs of fights went differently."
