import pytest

from vambrace import GM, BadInput, Encounter, Recording, load_scenario

TOKEN = {"Token Id": "t-1", "scale": 1.5, "tags": [None, True], "note": "é" * 2000}


def scenario(meta=TOKEN, **more):
    combatants = {
        "vex": {"side": "crew", "player": "alice", "position": [0, 0]},
        "guard": {"side": "law", "position": [1, 0], "meta": meta},
        "sniper": {"side": "law", "position": [9, 9], "hidden": True, "meta": "rooftop"},
    }
    return {"combatants": combatants, **more}


@pytest.mark.parametrize("meta", [TOKEN, 0.25, "text", [1], False])
def test_meta_is_shown_as_it_was_given_also_after_a_recording(meta, tmp_path):
    fight = Encounter(load_scenario(scenario(meta) | {"meta": meta}), 1)
    Recording.of(fight).save(tmp_path / "fight.replay")
    for each in (fight, Recording.load(tmp_path / "fight.replay").resume()):
        view = each.view("alice")
        assert view["meta"] == view["combatants"]["guard"]["meta"] == meta
        assert "meta" not in view["combatants"]["vex"]
        assert "rooftop" not in str(view)
        assert each.view(GM)["combatants"]["sniper"]["meta"] == "rooftop"


def test_a_veteran_keeps_its_meta_unless_its_sheet_has_a_new_one():
    sheets = {
        "guard": {"veteran": True, "position": [0, 0]},
        "sniper": {"veteran": True, "position": [1, 0], "meta": "cellar"},
    }
    campaign = Encounter(load_scenario(scenario()), 1).campaign()
    view = Encounter(load_scenario({"campaign": campaign, "combatants": sheets}), 1).view(GM)
    assert [view["combatants"][name]["meta"] for name in sheets] == [TOKEN, "cellar"]


@pytest.mark.parametrize("meta", ["x" * 20_000, float("inf"), {1, 2}])
def test_what_is_not_small_plain_json_is_refused(meta):
    with pytest.raises(BadInput, match=r"combatants\.guard\.meta: "):
        load_scenario(scenario(meta))


@pytest.mark.parametrize(
    "meta",
    [
        "[[/r 1d6]]" * 1000,
        "{" * 16_382,
        "ж" * 8191,
        "🎲" * 4095,
        "\x7f" * 16_382,
        [1] * 8191,
        [[]] * 199,
    ],
    ids=range(7),
)
def test_the_limit_counts_utf_8_bytes_and_real_lists(meta):
    fight = Encounter(load_scenario(scenario(meta) | {"meta": meta}), 1)
    fight.submit({"do": "damage", "target": "guard", "amount": 1, "meta": meta}, by=GM)
    again = Recording.from_bytes(Recording.of(fight).to_bytes()).resume()
    view = again.view(GM)
    assert view["meta"] == view["combatants"]["guard"]["meta"] == again.steps[1].meta == meta


@pytest.mark.parametrize(
    ("meta", "limit"), [("ж" * 8192, "16 KiB"), ([[]] * 200, "200 lists")], ids=range(2)
)
def test_a_refusal_names_the_limit_that_was_passed(meta, limit):
    with pytest.raises(BadInput, match=f"the limit is {limit}"):
        load_scenario(scenario(meta))
