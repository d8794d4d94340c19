"""The search for an aim, on curves whose true answer is known."""

from math import exp, log
from random import Random

import pytest

from vambrace.simulation.aiming import MAX_MORE_TRIES, Curve
from vambrace.simulation.estimates import rate
from vambrace.simulation.ranges import Span


def searched(truth, size, target, fights=400, seed=0, paired=True):
    """Paired fights share their luck, as those of one seed nearly do."""
    random = Random(seed)
    shared = [random.random() for _ in range(fights)]

    def rate_at(position):
        luck = shared if paired else [random.random() for _ in range(fights)]
        chance = truth(position)
        return rate(sum(each < chance for each in luck), fights)

    curve = Curve({at: rate_at(at) for at in Span(range(size)).first_tries()}, target)
    curve.search(rate_at)
    return curve


@pytest.mark.parametrize("paired", [True, False])
@pytest.mark.parametrize("slope", [0.02, -0.02])
def test_the_interval_holds_the_true_value_95_times_in_100(slope, paired):
    def truth(at):
        return 1 / (1 + exp(-slope * (at - 430)))

    root = 430 + log(0.6 / 0.4) / slope
    found = [searched(truth, 1000, 0.6, 200, seed, paired).stretches()[0] for seed in range(200)]
    assert sum(each.low < root < each.high for each in found) >= 186
    assert sum(abs(truth(each.best) - 0.6) < 0.08 for each in found) >= 186
    # By the delta method, the interval is 2 * 1.96 * sqrt(.24 / 200) / (.24 * .02) = 28 wide.
    assert 28 <= sorted(each.high - each.low for each in found)[100] <= 45


def test_a_step_over_the_target_is_found_and_is_no_answer():
    (jump,) = searched(lambda at: 0.9 if at < 137 else 0.3, 1_000_000, 0.6).stretches()
    assert (jump.low, jump.high, jump.crosses, jump.meets) == (136, 137, True, False)


def test_a_small_step_over_the_target_is_near_enough():
    (step,) = searched(lambda at: 0.57 if at < 7 else 0.68, 10, 0.6, 20_000).stretches()
    assert (step.low, step.best, step.high, step.meets) == (6, 6, 7, True)


def test_a_curve_that_stops_short_has_no_answer_and_costs_no_more_tries():
    curve = searched(lambda at: 0.57 * at / 100, 101, 0.6, 20_000)
    assert (curve.stretches(), len(curve.rates), curve.turns()) == ([], 11, False)


def test_a_hump_has_two_answers():
    curve = searched(lambda at: 0.9 - abs(at - 50) * 0.015, 101, 0.6, 2000)
    rising, falling = sorted(curve.stretches())
    assert rising.low < 30 < rising.high < falling.low < 70 < falling.high
    assert curve.turns()


def test_a_peak_between_the_first_tries_is_looked_for():
    curve = searched(lambda at: max(0.1, 0.7 - abs(at - 44) * 0.05), 101, 0.6, 2000)
    assert {each.best for each in curve.stretches()} == {42, 46}


def test_a_flat_curve_at_the_target_bounds_nothing():
    (flat,) = searched(lambda at: 0.6, 1_000_000, 0.6).stretches()
    assert (flat.low, flat.high) == (None, None)


def test_noise_alone_cannot_keep_the_search_going():
    for seed in range(20):
        curve = searched(lambda at: 0.55, 1_000_000, 0.6, 200, seed, paired=False)
        assert len(curve.rates) <= 11 + MAX_MORE_TRIES
