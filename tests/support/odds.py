"""Compares the damage of one attack, over many seeds, with its exact distribution."""

from collections import Counter
from statistics import NormalDist

from vambrace.encounters.encounter import Encounter
from vambrace.encounters.views.visibility import GM

SEEDS = 4000
FEWEST_EXPECTED = 10
FALSE_ALARM = 0.001


def damage_taken(events, target):
    """What the hit itself took from the target's pools: not what a rule took in its wake."""
    return sum(
        event["amount"]
        for event in events
        if event["event"] == "damaged" and event["target"] == target and not event.get("source")
    )


def sample(table, actor, target, *, seeds=SEEDS, measure=damage_taken, **fields):
    """How often each amount is dealt by the first attack of a `Table`'s fight, seed after seed."""
    command = {"do": "attack", "actor": actor, "target": target, **fields}
    counts = Counter()
    for seed in range(seeds):
        fight = Encounter(table.fight.scenario, seed)
        events = list(fight.submit(command, by=GM).seen_by(GM))
        while fight.pending:
            answer = {"do": "answer", "choice": fight.pending.question.default}
            events += fight.submit(answer, by=GM).seen_by(GM)
        counts[measure(events, target)] += 1
    return counts


def assert_fits(counts, exact):
    """Pearson's chi-squared test against an `icepool` die, with rare outcomes pooled."""
    impossible = [amount for amount in counts if not exact.quantity(amount)]
    assert not impossible, f"the book never deals {sorted(impossible)}"
    bins = [[0, 0.0]]
    for amount in exact.outcomes():
        if bins[-1][1] >= FEWEST_EXPECTED:
            bins.append([0, 0.0])
        bins[-1][0] += counts[amount]
        bins[-1][1] += counts.total() * float(exact.probability(amount))
    if bins[-1][1] < FEWEST_EXPECTED:
        bins[-2:] = [[sum(column) for column in zip(*bins[-2:], strict=True)]]
    assert len(bins) > 1, "too few outcomes to compare"
    statistic = sum((seen - expected) ** 2 / expected for seen, expected in bins)
    bound = _chi_squared_bound(len(bins) - 1)
    assert statistic < bound, f"chi-squared is {statistic:.1f}, over {bound:.1f}: {bins}"


def assert_odds(table, actor, target, exact, **options):
    """The first attack deals damage as `exact` does, 0 for a miss. Options are `sample`'s."""
    assert_fits(sample(table, actor, target, **options), exact)


def _chi_squared_bound(freedom):
    """The Wilson-Hilferty approximation."""
    spread = 2 / (9 * freedom)
    return freedom * (1 - spread + NormalDist().inv_cdf(1 - FALSE_ALARM) * spread**0.5) ** 3
