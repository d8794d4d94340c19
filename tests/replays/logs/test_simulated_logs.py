"""The log of a simulated fight has no slip but the one that is planted in it."""

import pytest
from every_preset import under
from planted_slips import PLANTS, log_of, played, trials

from vambrace import Encounter, audit
from vambrace.encounters.scenario.loading import without_map
from vambrace.rules.loading import library


@pytest.mark.parametrize(("seed", "preset"), list(enumerate(library.preset_files())))
def test_a_clean_log_gives_no_slip_and_a_planted_slip_only_itself(seed, preset):
    scenario = under(preset, "duel")
    results = list(trials(without_map(scenario) if seed % 2 else scenario, seed))
    assert PLANTS.keys() & {name for name, *_ in results}
    assert [(name, found) for name, _, _, found in results] == [
        (name, slips) for name, _, slips, _ in results
    ]


@pytest.mark.parametrize(
    ("preset", "example", "seed", "steps"),
    [
        pytest.param("d20-modern", "docking-bay", 0, 6, id="cover from a blast"),
        pytest.param("house", "cargo-bay", 0, 10, id="a zone's gravity"),
        pytest.param("d20", "pit", 1, 40, id="a fall that ends the round"),
        pytest.param("d20", "landing-pad", 1, 70, id="strain after an opening"),
        pytest.param("fantasy", "ford", 0, 40, id="an answer that hangs on a face"),
    ],
)
def test_a_fight_on_a_map_is_played_again_from_its_rows_alone(preset, example, seed, steps):
    scenario = under(preset, example)
    report = audit(scenario, log_of(played(Encounter(scenario, seed), steps)), strict=True)
    assert (report.slips, report.skipped) == ([], [])
