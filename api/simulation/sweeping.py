"""Simulates a scenario at several values of one setting, and finds the value for a win rate."""

import secrets
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, Literal

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from vambrace.batches.batch import HERE, Item, Progress, Workers, keeping, no_progress
from vambrace.components.creature import Creature
from vambrace.ecs.errors import BadInput
from vambrace.encounters.scenario.ignored import Ignored
from vambrace.encounters.scenario.loading import Scenario, as_scenario, load_scenario
from vambrace.encounters.scenario.sources import Source
from vambrace.encounters.tactics.built_in import Tactics
from vambrace.formats.measures import kebab
from vambrace.formats.spelling import pick
from vambrace.formats.typed_values import as_typed
from vambrace.plugins import load_plugins
from vambrace.simulation.aiming import Curve, Stretch
from vambrace.simulation.estimates import Estimate
from vambrace.simulation.odds import Odds, Simulation
from vambrace.simulation.ranges import Values, values_of
from vambrace.simulation.running import simulate

Verdict = Literal["found", "jumps", "between", "out-of-reach"]
"""With `jumps`, the rate passes the target from one value to the next, and neither is near it.
With `between`, the same is so of two that have untried values between them."""


class Point(Struct, frozen=True):
    """What `simulate` gives with the setting at one value."""

    value: Any
    fights: int
    odds: Odds
    difference: Odds | None
    """`odds` less those under the rules of `against`, pair by pair."""
    fired: dict[str, int]


class Aim(Struct, frozen=True):
    side: str
    target: float
    verdict: Verdict
    nearest: Any
    """The value that is `solved`, or else the one that came closest."""
    rate: Estimate
    """At `nearest`, on fresh seeds if it is `solved`, since the search favours a lucky value."""
    low: Any = None
    """The target is met between this and `high`. None where the values set no bound."""
    high: Any = None
    others: list[Any] = []
    """Values that do it too: away from that interval, or in a list that has no order."""
    turns: bool = False
    """Whether the rate both rises and falls along the values."""


class Sweep(Struct, frozen=True):
    name: str
    fights: int
    """The most that one value took. With no `precision`, each took as many."""
    seed: str
    confidence: float
    note: str
    key: str
    side: str
    """The one to chart: that of the aim, or else the players'."""
    sweep: list[Point]
    """Each value that was tried, in order."""
    untried: int
    """How many values of a wide range were passed over."""
    ignored: list[Ignored]
    """What has no effect at any value, and is not in the scenario's own `ignored`."""
    solved: Any = None
    """The value that gives the aim, if one does."""
    aim: Aim | None = None


def sweep(
    scenario: Scenario | Source,
    key: str,
    values: str | Iterable[Any],
    n: int | None = None,
    *,
    aim: tuple[str, float] | None = None,
    precision: float | None = None,
    seed: int | str | None = None,
    against: Source | Sequence[Source] | None = None,
    tactics: Tactics | type[Tactics] = Tactics,
    workers: Workers = HERE,
    progress: Progress = no_progress,
) -> Sweep:
    """The odds at each of `values` of `key`, a key of `set`, over the same `n` seeds.

    `values` is a list, a `range`, or text such as `"1d6,2d6"` or `"30..70"`. A wide range is
    sampled. `aim` is a side and the share of fights that it should win, as in `("party", 0.6)`.
    The rest is as for `simulate`, for each value.
    """
    load_plugins(workers.plugins)
    loaded = as_scenario(scenario)
    tried = values_of(values, key)
    seed = secrets.token_hex(4) if seed is None else str(seed)
    # All are loaded before any is played, so that a slip in the last costs no wait.
    first = {at: varied(loaded, key, tried.at(at)) for at in tried.first_tries()}
    aim = None if aim is None else _checked(aim, first.values())
    results: dict[int, Simulation] = {}

    def play(at: int, seed: str, against: Source | Sequence[Source] | None) -> Simulation:
        value = tried.at(at)

        def named(results: Iterable[Item], /, *, total: int, desc: str) -> Iterable[Item]:
            return progress(results, total=total, desc=f"{desc} at {as_typed(value)}")

        changed = first.get(at) or varied(loaded, key, value)
        return simulate(
            changed,
            n,
            precision=precision,
            watch=[kebab(key.rpartition(".")[0])],
            seed=seed,
            against=against,
            tactics=tactics,
            workers=workers,
            progress=named,
        )

    def rate_at(side: str, at: int) -> Estimate:
        if at not in results:
            results[at] = play(at, seed, against)
        return results[at].odds.wins[side].rate

    def solve(side: str, target: float) -> Aim:
        curve = Curve({at: rate_at(side, at) for at in first}, target)
        if tried.ordered and tried.size > len(first):
            curve.search(partial(rate_at, side))
        at, found = _conclusion(curve, tried, side, target)
        if found.verdict != "found":
            return found
        return replace(found, rate=play(at, f"{seed}/again", None).odds.wins[side].rate)

    with keeping(workers):
        results |= {at: play(at, seed, against) for at in first}
        found = solve(*aim) if aim else None
    points = [
        Point(tried.at(at), each.fights, each.odds, each.difference, each.fired)
        for at, each in sorted(results.items())
    ]
    idle = [
        each
        for each in first[0].ignored
        if each not in loaded.ignored and all(each in other.ignored for other in first.values())
    ]
    solved = found.nearest if found and found.verdict == "found" else None
    confidence, note, untried = results[0].confidence, results[0].note, tried.size - len(points)
    side = found.side if found else next(iter(_sides(first[0])), "")
    most = max(each.fights for each in points)
    return Sweep(
        loaded.name, most, seed, confidence, note, key, side, points, untried, idle, solved, found
    )


def varied(scenario: Scenario, key: str, value: object) -> Scenario:
    """The scenario, with its changes of rules, and one setting more."""
    try:
        changes = [*to_builtins(scenario.changes), {"set": {key: value}}]
        return load_scenario(scenario.declared, changes)
    except BadInput as error:
        first = error.errors[0]
        cause = first.cause if first.place.startswith("rules.set.") else str(first)
        raise BadInput(cause, f"{key}={as_typed(value)}") from error


def _checked(aim: tuple[str, float], scenarios: Iterable[Scenario]) -> tuple[str, float]:
    side, target = aim
    if not 0 <= target <= 1:
        raise BadInput(f"expected a share from 0 to 1, not {target}", "aim")
    for scenario in scenarios:
        side = pick(side, _sides(scenario), "side", "aim")
    return side, target


def _sides(scenario: Scenario) -> list[str]:
    """The players' come first."""
    rows = (row.get(Creature) for row in scenario.blueprint.entities.values())
    sheets = sorted((it for it in rows if isinstance(it, Creature)), key=lambda it: not it.player)
    return list(dict.fromkeys(each.side for each in sheets))


def _conclusion(curve: Curve, values: Values, side: str, target: float) -> tuple[int, Aim]:
    """The position of the nearest value, and what can be said of it."""
    nearest = curve.nearest(curve.rates)
    if values.ordered:
        stretches = curve.stretches()
    else:
        good = [at for at in curve.rates if curve.fits(at) or curve.is_near(at)]
        good.sort(key=lambda at: at != nearest)
        stretches = [Stretch(None, None, at, crosses=False, meets=True) for at in good]
    turns = values.ordered and curve.turns()
    if not stretches:
        rate = curve.rates[nearest]
        return nearest, Aim(side, target, "out-of-reach", values.at(nearest), rate, turns=turns)
    chosen, *rest = stretches
    low, high = (None if at is None else values.at(at) for at in (chosen.low, chosen.high))
    others = sorted({each.best for each in rest if each.meets} - {chosen.best})
    verdict: Verdict = "found"
    if not chosen.meets and chosen.low is not None and chosen.high is not None:
        verdict = "between" if values.skips(chosen.low, chosen.high) else "jumps"
    return chosen.best, Aim(
        side,
        target,
        verdict,
        values.at(chosen.best),
        curve.rates[chosen.best],
        low,
        high,
        [values.at(at) for at in others],
        turns,
    )
