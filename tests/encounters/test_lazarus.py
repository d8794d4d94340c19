"""The example that follows one character from a gunshot, through death, to full recovery."""

import pytest
from paths import ROOT
from random_play import to_the_end

from vambrace import GM, Encounter, Recording, load_scenario
from vambrace.encounters.command_log import play_log
from vambrace.testing import Events

FOLDER = ROOT / "examples" / "lazarus"


@pytest.mark.parametrize("seed", [1, 2])
def test_lazarus_dies_and_recovers_whatever_the_seed(seed):
    fight = Encounter(load_scenario(FOLDER / "scenario.toml"), seed)
    play_log(fight, FOLDER / "commands.jsonl")
    events = Events(event for step in fight.steps for event in step.seen_by(GM))
    assert not events.all("dice-unused")

    def gained(condition):
        return events.one("condition-gained", target="lazarus", condition=condition)

    story = [
        events.one("armor-worn", target="lazarus"),
        events.one("damaged", target="lazarus", pool="health", amount=14 - 2),
        *map(gained, ("destroyed", "dead", "on-life-support")),
        events.one("resuscitated"),
        gained("in-a-coma"),
        events.one("part-replaced", part="left-arm"),
        events.one("abilities-restored"),
    ]
    assert sorted(story, key=events.index) == story
    lazarus = fight.view(GM)["combatants"]["lazarus"]
    assert (lazarus["health"], lazarus["hit_points"], lazarus["conditions"]) == (30, 24, [])
    assert not any(part.get("conditions") for part in lazarus["limbs"].values())


def test_the_shipped_recording_leads_into_a_second_fight():
    recording = Recording.load(FOLDER / "lazarus.replay")
    assert recording.verify() is None, "run `make recordings`"
    second = load_scenario(FOLDER / "second-fight.toml")
    assert second.declared["campaign"] == recording.resume().campaign(["lazarus", "imani"])
    fight = Encounter(second, 1)
    vest = fight.view(GM)["combatants"]["lazarus"]["armor"]["light-duty-vest"]
    assert (vest["dr"], vest["weak_spots"]) == (6 - 2, ["torso"])
    assert to_the_end(fight).view(GM)["winner"]
