import json
from functools import cache
from random import Random

import pytest
from typer.testing import CliRunner

from vambrace import BadInput, simulate
from vambrace.batches.batch import Workers
from vambrace.cli.main import app
from vambrace.simulation.precision import (
    LOOK_EVERY,
    is_settled,
    most_fights,
    read_precision,
    stopped_difference,
    stopped_rate,
)

RUNS = 400
FRAIL = {"hit_points": 1, "weapons": ["longsword"], "base_attack": 20, "tactics": "mindless"}
TOSS = {
    "rules": {"preset": "d20"},
    "combatants": {
        "a": FRAIL | {"side": "a", "position": [0, 0]},
        "b": FRAIL | {"side": "b", "position": [1, 0]},
    },
}
settled = cache(is_settled)


def coverage(gain, loss, half_width, paired, has_enough=settled):
    """How often the interval at the stop holds the truth, on a coin that may also lose."""
    random, held = Random(1), 0
    for _ in range(RUNS):
        won = lost = total = 0
        while not (total and has_enough(won, lost, total, half_width, paired)):
            tosses = random.choices((1, -1, 0), (gain, loss, 1 - gain - loss), k=LOOK_EVERY)
            won, lost, total = won + tosses.count(1), lost + tosses.count(-1), total + LOOK_EVERY
        shown = stopped_difference(won, lost, total) if paired else stopped_rate(won, total)
        assert shown.half_width <= half_width or has_enough is not settled
        assert total <= most_fights(half_width, paired)
        held += shown.low <= gain - loss <= shown.high
    return held / RUNS


# With a true 95%, 400 runs fall under 92.5% about once in a hundred.
@pytest.mark.parametrize("chance", [0, 0.002, 0.02, 0.1, 0.5, 0.97, 0.998, 1])
def test_the_interval_at_the_stop_covers_a_coin(chance):
    assert coverage(chance, 0, 0.05, paired=False) >= 0.925


@pytest.mark.parametrize(("gain", "loss"), [(0, 0), (0.02, 0), (0.1, 0.05), (0.3, 0.3), (0.98, 0)])
def test_the_interval_at_the_stop_covers_a_difference(gain, loss):
    assert coverage(gain, loss, 0.07, paired=True) >= 0.925


def test_a_rule_that_stops_at_a_pleasing_result_would_fail():
    def pleased(won, lost, total, *_):
        return total >= 400 or stopped_rate(won, total).low > 0.5 or won < 0.42 * total

    assert coverage(0.5, 0, 0.05, paired=False, has_enough=pleased) < 0.925


def test_it_stops_when_narrow_enough_whatever_the_workers():
    result = simulate(TOSS, precision=0.1, seed=1)
    assert result.fights in (100, 150)
    assert result.precision.met and result.precision.cap == 100_000
    assert 0.05 < result.odds.wins["a"].rate.half_width == result.precision.reached <= 0.1
    assert result.odds.rounds == simulate(TOSS, result.fights, seed=1).odds.rounds
    assert result == simulate(TOSS, precision=0.1, seed=1, workers=Workers(jobs=2))


def test_a_comparison_stops_on_the_difference():
    result = simulate(TOSS, precision=0.1, seed=1, against="scenario")
    assert result.fights == LOOK_EVERY
    assert result.precision.reached == result.difference.half_width < 0.1 < result.odds.half_width


def test_n_is_the_cap_and_the_report_says_that_it_was_hit():
    line = ["simulate", "duel", "-n", "3", "--precision", "2%"]
    line += ["--set", "combatants.*.tactics=mindless"]
    assert "Stopped at the cap of 3" in CliRunner().invoke(app, line).stdout
    precision = json.loads(CliRunner().invoke(app, [*line, "--json"]).stdout)["precision"]
    assert (precision["asked"], precision["met"], precision["cap"]) == (0.02, False, 3)


@pytest.mark.parametrize("text", ["2%", " 2 % ", "0.02", "±2%"])
def test_a_precision_as_people_type_it(text):
    assert read_precision(text) == 0.02


@pytest.mark.parametrize("text", ["2", "0%", "-2%", "nan", "two", "", "60%"])
def test_a_bad_precision(text):
    with pytest.raises(BadInput, match="such as 2%"):
        read_precision(text)
