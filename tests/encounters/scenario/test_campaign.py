import json

import pytest
from random_play import state_of, to_the_end
from typer.testing import CliRunner

from vambrace import GM, BadInput, Encounter, Recording, load_scenario
from vambrace.cli.main import app
from vambrace.encounters.scenario.loading import examples
from vambrace.testing import Table

LASTING = ("health", "hit_points", "track", "limbs", "armor", "items")


def next_fight(campaign, rules=None, **sheet):
    sheets = {"vex": {"veteran": True, "position": [0, 0], "initiative": 9, **sheet}}
    sheets["thug"] = {"side": "thugs", "position": [9, 9], "initiative": 1}
    scenario = {"campaign": campaign, "rules": rules or {}, "combatants": sheets}
    return Encounter(load_scenario(scenario), 1)


@pytest.fixture
def table():
    vex = {"weapons": ["colt-m1911"], "armor": ["undercover-vest"], "training": {"pistols": 2}}
    table = Table(
        thug={"weapons": ["longsword"], "position": [1, 1]}, vex={**vex, "position": [2, 1]}
    )
    dice = {"attack": [18], "location": [9], "damage": [8], "vex.armor-save": [1]}
    table.do("attack", "thug", target="vex", dice=dice, end_turn=True)
    table.do("attack", "vex", target="thug", dice={"attack": [2], "thug.attack": [2]})
    table.do("set-condition", target="vex", condition="shaken", duration="1 h")
    table.do("pass-time", duration="20 min")
    return table


def test_wounds_wear_ammunition_and_timers_go_on(table):
    before = state_of(table.fight)
    fight = next_fight(json.loads(json.dumps(table.fight.campaign())))
    assert state_of(table.fight) == before
    vex = fight.view(GM)["combatants"]["vex"]
    assert (vex["health"], vex["track"], vex["position"]) == (30 - 6, 1, [0, 0])
    assert (vex["armor"]["undercover-vest"]["dr"], vex["weapons"]["colt-m1911"]["loaded"]) == (2, 6)
    assert fight.view(GM)["combatants"]["thug"]["side"] == "thugs"
    for duration, shaken in (("39 min", True), ("1 min", False)):
        fight.submit({"do": "pass-time", "duration": duration}, by=GM)
        assert ("shaken" in fight.view(GM)["combatants"]["vex"]["conditions"]) == shaken


def test_a_veteran_can_change_sides_and_take_up_new_gear(table):
    sheet = {"side": "law", "weapons": ["colt-m1911"], "holding": {"left-arm": "colt-m1911-2"}}
    vex = next_fight(table.fight.campaign(["vex"]), **sheet).view(GM)["combatants"]["vex"]
    assert (vex["side"], vex["holding"]) == ("law", {"left-arm": "colt-m1911-2"})
    assert [vex["weapons"][name]["loaded"] for name in ("colt-m1911", "colt-m1911-2")] == [6, 7]


def test_those_who_sit_a_fight_out_stay_in_the_campaign(table):
    campaign = table.fight.campaign()
    campaign["combatants"]["absent"] = campaign["combatants"].pop("thug")
    assert (
        next_fight(campaign).campaign()["combatants"]["absent"] == campaign["combatants"]["absent"]
    )


@pytest.mark.parametrize("name", examples())
def test_every_example_goes_on_into_a_second_fight(name):
    first = to_the_end(Encounter(load_scenario(name), 2))
    first.submit({"do": "pass-time", "duration": "10 min"}, by=GM)
    left = first.view(GM)["combatants"]
    starts = Encounter(first.scenario, 2).view(GM)["combatants"]
    sheets = {
        key: {"veteran": True, **({"position": each["position"]} if each["position"] else {})}
        for key, each in starts.items()
    }
    kept = {key: value for key, value in first.scenario.declared.items() if key in ("rules", "map")}
    second = Encounter(
        load_scenario({**kept, "campaign": first.campaign(), "combatants": sheets}), 3
    )
    for key, entry in second.view(GM)["combatants"].items():
        assert {each: entry.get(each) for each in LASTING} == {
            each: left[key].get(each) for each in LASTING
        }
    assert Recording.of(second).verify() is None


@pytest.mark.parametrize(
    ("edit", "sheet", "message"),
    [
        (lambda c: c.update(version=3, more=1), {}, "format 3 is not known.*upgrade"),
        (lambda c: c.pop("time"), {}, "not a Vambrace campaign"),
        (lambda c: c["combatants"].pop("vex"), {}, "unknown veteran 'vex'"),
        (lambda c: c["combatants"]["vex"]["owns"].pop("weapon"), {}, "unknown weapon 'colt-m1911'"),
        (
            lambda c: c["combatants"]["vex"]["components"].update(aura={}),
            {},
            "no loaded rule knows",
        ),
        (lambda c: None, {"health": 50}, "combatants.vex.health: a veteran's health"),
    ],
)
def test_a_bad_campaign_is_refused(table, edit, sheet, message):
    campaign = table.fight.campaign()
    edit(campaign)
    with pytest.raises(BadInput, match=message):
        next_fight(campaign, **sheet)


def test_only_a_scenario_file_can_name_a_campaign_file(table, tmp_path):
    Recording.of(table.fight).save(tmp_path / "first.replay")
    arguments = ["carry", str(tmp_path / "first.replay"), "--out", str(tmp_path / "party.json")]
    assert CliRunner().invoke(app, arguments).exit_code == 0
    text = 'campaign = "party.json"\ncombatants.vex = { veteran = true, position = [0, 0] }'
    (tmp_path / "second.toml").write_text(text)
    scenario = load_scenario(tmp_path / "second.toml")
    assert scenario.declared["campaign"] == table.fight.campaign()
    with pytest.raises(BadInput, match="only a scenario file can name another file"):
        next_fight(str(tmp_path / "party.json"))
