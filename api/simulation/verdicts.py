"""What a reader must know of a simulation beside its table."""

from collections.abc import Iterator

from vambrace.simulation.odds import Simulation

FEW_FIGHTS = 30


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


def cautions(result: Simulation) -> Iterator[str]:
    if result.fights < FEW_FIGHTS:
        yield f"With under {FEW_FIGHTS} fights, the intervals of the means are too narrow."


def notes(result: Simulation) -> Iterator[str]:
    odds = result.odds
    examples = [f"{side} wins {won.example}" for side, won in odds.wins.items() if won.example]
    examples += [f"a draw {odds.draws.example}"] if odds.draws.example else []
    examples.append(f"the longest {odds.rounds.histogram[-1].example}")
    yield f"Fights to --save with this --seed: {', '.join(examples)}."
    yield f"{result.note} Replace them with --tactics."
