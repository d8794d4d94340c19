"""Views reuse what has not changed, and must never show for it what is out of date."""

import pytest

from vambrace import GM, Encounter, Recording, load_scenario
from vambrace.formats.wire import to_json_ready


@pytest.mark.parametrize("viewer", [GM, "alice"])
def test_shared_views_equal_those_made_afresh(viewer):
    fight = Encounter(load_scenario("checkpoint"), seed=7)
    views = [fight.view(viewer)]
    while len(views) <= 40 and not views[-1]["winner"]:
        fight.auto()
        views.append(fight.view(viewer))
    fight.undo(by=GM)
    views.append(fight.view(viewer))

    shared = [view for _, view in Recording.of(fight).playback().shared_views(viewer)]
    assert to_json_ready(shared) == views


def test_changing_a_view_does_not_change_the_next():
    fight = Encounter(load_scenario("duel"), seed=1)

    fight.view(GM)["combatants"]["knight"]["limbs"]["head"]["conditions"].append("lost")

    assert fight.view(GM)["combatants"]["knight"]["limbs"]["head"]["conditions"] == []
