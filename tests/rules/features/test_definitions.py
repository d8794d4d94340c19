import json
import tomllib

import pytest
from typer.testing import CliRunner

from vambrace import GM, BadInput, Encounter, Recording, load_scenario
from vambrace.cli.main import app
from vambrace.ecs.dispatch.rule import Rule
from vambrace.rules.features import library
from vambrace.rules.features.reference import library_settings
from vambrace.rules.loading.library import rule_kind

KEEN = {"parameters": {"bonus": 2}, "modifiers": [{"on": "defense", "add": "bonus"}]}


def scenario(features=None, ann=None, **more):
    sheet = {"hit_points": 20, "weapons": ["longsword"]}
    return {
        "rules": {"preset": "d20"},
        "features": {"wary": KEEN} if features is None else features,
        "combatants": {
            "ann": {**sheet, "side": "a", "position": [0, 0], "player": "ann", **(ann or {})},
            "bob": {**sheet, "side": "b", "position": [1, 0], "player": "bob"},
        },
        **more,
    }


WARY = scenario(ann={"features": ["wary"]})


def defense(fight, name="ann"):
    fight = fight if isinstance(fight, Encounter) else Encounter(fight, 1)
    return fight.view(GM)["combatants"][name]["defense"]


def modifier(**keys):
    return {"it": {"modifiers": [{"on": "attacks", "add": 1, **keys}]}}


@pytest.mark.parametrize(
    ("features", "ann", "place", "cause"),
    [
        (modifier(when="mele"), {}, "features.it.modifiers[0].when", "did you mean 'melee'"),
        (modifier(add="target.levl"), {}, "features.it.modifiers[0].add", "did you mean 'level'"),
        (modifier(on="atacks"), {}, "features.it.modifiers[0].on", "did you mean 'attacks'"),
        (modifier(on="speed", dice="1d4"), {}, "features.it.modifiers[0]", "take dice"),
        (modifier(kind="$knid"), {}, "features.it.modifiers[0].kind", "unknown parameter"),
        ({"it": {"dc": 12}}, {}, "features.it.dc", "without an `action`"),
        (None, {"features": ["wray"]}, "combatants.ann.features[0]", "did you mean 'wary'"),
        (None, {"features": [{"name": "wary", "bonsu": 1}]}, "features[0].bonsu", "'bonus'"),
        (None, {"features": [{"name": "wary", "bonus": "levl"}]}, "bonus", "'level'"),
    ],
)
def test_a_slip_is_refused_with_its_place(features, ann, place, cause):
    with pytest.raises(BadInput) as caught:
        load_scenario(scenario(features, ann))
    assert caught.value.place.endswith(place)
    assert cause in caught.value.cause


def test_two_scenarios_define_one_name_differently():
    other = scenario({"wary": {"modifiers": [{"on": "defense", "add": 7}]}}, {"features": "wary"})
    loaded = [load_scenario(WARY), load_scenario(other)]
    assert [defense(each) for each in loaded] == [12, 17]
    assert "features.wary" not in Rule.declared


@pytest.mark.parametrize(
    ("changes", "ann", "bob"),
    [
        ([{"set": {"features.wary.bonus": 5}}], 15, 10),
        ([{"without": ["features.wary"]}], 10, 10),
        ([{"without": ["features.*"]}, {"with": ["features.wary"]}], 12, 10),
        ([{"with": ["features.wary"]}], 12, 12),
        ([{"features": {"wary": {}}}], 10, 10),
    ],
)
def test_a_change_of_rules_treats_a_feature_as_a_rule(changes, ann, bob):
    loaded = load_scenario(WARY, changes)
    assert (defense(loaded), defense(loaded, "bob")) == (ann, bob)


def test_what_has_no_effect_is_listed():
    assert [each.place for each in load_scenario(scenario()).ignored] == ["features.wary"]
    idle = scenario({"wary": {"needs": ["core.shock"]}}, {"features": ["wary"]})
    (ignored,) = load_scenario(idle).ignored
    assert (ignored.place, "core.shock" in ignored.cause) == ("combatants.ann.features[0]", True)


def test_a_scenario_that_uses_none_has_none_in_play():
    rules = load_scenario(scenario({})).ruleset.rules
    assert [each for each in rules if each.startswith("features.")] == []


def test_a_shared_file_is_read_into_the_scenario(tmp_path):
    shared, path = tmp_path / "shared.toml", tmp_path / "fight.json"
    shared.write_text('[features.wary]\nmodifiers = [{on = "defense", add = 4}]\n[features.spare]')
    path.write_text(json.dumps(scenario({}, {"features": ["wary"]}, include="shared.toml")))
    loaded = load_scenario(path)
    assert (defense(loaded), loaded.ignored) == (14, [])
    shared.write_text('[features.wary]\nmodifiers = [{on = "defense", add = "levl"}]')
    assert defense(load_scenario(loaded.declared)) == 14
    with pytest.raises(BadInput, match=r"shared\.toml: features\.wary\.modifiers"):
        load_scenario(path)
    with pytest.raises(BadInput, match="only a file can name another"):
        load_scenario(scenario(include="shared.toml"))


def test_an_opponent_does_not_see_features():
    fight = Encounter(load_scenario(WARY), 1)
    assert fight.view("ann")["combatants"]["ann"]["features"] == ["wary"]
    while not fight.over:
        fight.auto()
    assert "wary" not in json.dumps([fight.view("bob"), fight.since(0, "bob")])


def test_a_newcomer_brings_a_feature_that_the_recording_then_holds(monkeypatch):
    shelf = {"features": {"wary": KEEN}, "conditions": {}}
    monkeypatch.setattr(library, "names", shelf.get)
    monkeypatch.setattr(library, "entry", lambda table, name: shelf[table][name])
    fight = Encounter(load_scenario(scenario({})), 1)
    sheet = {"side": "b", "position": [3, 3], "hit_points": 5, "features": ["wary"]}
    fight.submit({"do": "add-combatant", "target": "cy", "sheet": sheet}, by=GM)
    assert defense(fight, "cy") == 12
    fight.undo(by=GM)
    assert "features.wary" not in [rule.id for rule in fight.runner.rulebook.rules]
    fight.redo(by=GM)
    shelf["features"].clear()
    recording = Recording.of(fight)
    assert recording.verify() is None
    assert defense(recording.resume(), "cy") == 12


def test_a_campaign_carries_its_definitions():
    campaign = Encounter(load_scenario(WARY), 1).campaign()
    later = scenario({}, campaign=campaign)
    later["combatants"]["ann"] = {"veteran": True, "position": [0, 0]}
    assert defense(load_scenario(later)) == 12


def test_the_tools_treat_a_feature_as_a_rule(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "fight.json").write_text(json.dumps(WARY))

    def run(line, code=0):
        result = CliRunner().invoke(app, line.split())
        assert result.exit_code == code, result.output
        return result.output

    run("run fight.json --seed 1 --out fight.replay")
    run("check fight.replay")
    for change in ("--set features.wary.bonus=9", "--without features.wary"):
        assert "features.wary" in run(f"check fight.replay {change}", 1)
    report = json.loads(run("coverage fight.replay --only features.wary --mutate --json"))
    assert [(each["parameter"], each["noticed_by"]) for each in report["mutations"]] == [
        (None, "fight.replay"),
        ("bonus", "fight.replay"),
    ]
    assert "bonus = 2" in run("rules features.wary --scenario fight.json")
    compared = run("simulate fight.json -n 2 --set features.wary.bonus=9 --against scenario")
    assert "features.wary.bonus: 9" in compared


def test_each_library_entry_is_found_once_and_compiles():
    files = [tomllib.loads(path.read_text("utf-8")) for path in library.FOLDER.glob("*.toml")]
    for table in library.TABLES:
        written = [name for file in files for name in file.get(table, ())]
        assert sorted(written) == sorted(library.names(table))
    assert all(rule_kind(*each).id == each[0] for each in library_settings().items())
