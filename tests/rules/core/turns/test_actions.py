import pytest
from base_game import base

from vambrace import GM


@pytest.mark.parametrize("swift", [0, 1])
def test_a_turn_brings_its_actions(swift):
    actions = base(settings={"core.actions": {"swift": swift}}).fight.view(GM)["actions"]
    assert actions == {"standard": 1, "move": 1, "swift": swift, "feet": 0}
