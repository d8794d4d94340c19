"""The skirmish under each preset, for the tests of what holds under all of them."""

import tomllib

import pytest
from random_play import SKIRMISH

from vambrace import load_scenario
from vambrace.rules.loading import library
from vambrace.rules.loading.ruleset import RuleChoice, resolve

every_preset = pytest.mark.parametrize("preset", library.preset_files())


def skirmish_source():
    return tomllib.loads(SKIRMISH.read_text())


def under(preset, source):
    """With every catalog, the preset's own last, so that any sheet's gear is known."""
    _, own = resolve([(RuleChoice(preset), "")])
    gear = sorted(library.catalog_names(), key=own.__contains__)
    return load_scenario(source, {"preset": preset, "gear": gear})
