"""The sheet's `tactics`, the default style, and how the mindless fight."""

import json
from itertools import permutations

import pytest

from vambrace import GM, BadInput, Encounter, Rejected, load_scenario
from vambrace.encounters.tactics.styles import style_of
from vambrace.testing import Table

PRESETS = ["d20", "d20-modern", "fantasy", "brawn", "modern", "house", "saga", "stars"]


def scenario(a, **more):
    sheets = {
        "a": {"side": "party", "position": [1, 1], "player": "ann", **a},
        "cleric": {"side": "party", "position": [1, 2]},
        "goblin": {"side": "horde", "position": [8, 8], "count": 2, "player": "bob"},
    }
    field = {"width": 12, "height": 12}
    return load_scenario({"rules": {"preset": "d20"}, "map": field, "combatants": sheets, **more})


def member(fight, name="a"):
    return fight.runner.fight.scene.owned("combatant")[name]


def style(a, **more):
    return style_of(member(Encounter(scenario(a, **more), seed=1)))


@pytest.mark.parametrize(
    ("tactics", "message"),
    [
        ("marksmen", "combatants.a.tactics: unknown value 'marksmen'; did you mean 'marksman'?"),
        ({"style": "brut"}, "did you mean 'brute'?"),
        ({"fle_at": 20}, "combatants.a.tactics.fle_at: unknown key 'fle_at'; did you mean"),
        ({"flee_at": 0.25}, "expected a percentage, such as 25"),
        ({"flee_at": 120}, "from 0 to 100"),
        ({"focus": "goblim"}, "tactics.focus: unknown combatant 'goblim'; did you mean 'goblin'?"),
        ({"focus": "weekest"}, "did you mean 'weakest'?"),
        ({"protect": ["clerik"]}, "did you mean 'cleric'?"),
        ({"focus": ["nearest", "weakest"]}, "only one of"),
    ],
)
def test_a_slip_is_refused(tactics, message):
    with pytest.raises(BadInput) as caught:
        scenario({"tactics": tactics})
    assert message in str(caught.value)


@pytest.mark.parametrize(
    ("tactics", "cause"),
    [
        ({"focus": "cleric"}, "who is no foe"),
        ({"protect": "goblin-1"}, "who is no ally"),
        ({"style": "mindless", "flank": True}, "the mindless heed no `flank`"),
        ({"when_cornered": "surrender"}, "does nothing without"),
    ],
)
def test_a_key_with_no_effect_is_reported(tactics, cause):
    (ignored,) = scenario({"tactics": tactics}).ignored
    assert ignored.place == "combatants.a.tactics"
    assert cause in ignored.cause


@pytest.mark.parametrize(("name", "meant"), [("Goblin", 2), ("goblin-2", 1), ("horde", 2)])
def test_a_name_is_an_id_a_count_or_a_side(name, meant):
    fight = Encounter(scenario({"tactics": {"focus": [name, "Weakest"]}}), seed=1)
    chosen = style_of(member(fight))
    assert chosen.focus == "weakest"
    others = [member(fight, each) for each in ("goblin-1", "goblin-2", "cleric")]
    assert sum(map(chosen.is_target, others)) == meant


def test_keys_are_laid_over_a_template_and_an_earlier_sheet():
    sheet = {"template": "sniper", "tactics": {"take_cover": False}}
    fight = Encounter(scenario(sheet, templates={"sniper": {"tactics": "Marksman"}}), seed=1)

    def edit(tactics):
        fight.submit({"do": "edit-combatant", "target": "a", "sheet": {"tactics": tactics}}, by=GM)
        now = style_of(member(fight))
        return now.name, now.cover, now.focus

    assert edit({"focus": "nearest"}) == ("marksman", 0, "nearest")
    with pytest.raises(Rejected, match="unknown combatant 'nobody'"):
        edit({"protect": "nobody"})
    assert edit("caster") == ("caster", 1.5, "best")
    assert edit(None) == ("brute", 0.5, "best")


def test_newcomers_and_veterans_have_theirs():
    fight = Encounter(scenario({"tactics": {"style": "caster", "focus": "goblin"}}), seed=1)
    sheet = {"side": "horde", "position": [5, 5], "count": 2, "tactics": {"focus": "clerik"}}
    with pytest.raises(Rejected, match="did you mean 'cleric'"):
        fight.submit({"do": "add-combatant", "target": "orc", "sheet": sheet}, by=GM)
    sheet["tactics"] = {"protect": "goblin"}
    fight.submit({"do": "add-combatant", "target": "orc", "sheet": sheet}, by=GM)
    assert style_of(member(fight, "orc-2")).name == "protector"
    later = style({"veteran": True, "tactics": {"flank": False}}, campaign=fight.campaign(["a"]))
    assert (later.name, later.flanking) == ("caster", 0)


def test_other_sides_are_not_told():
    fight = Encounter(scenario({"tactics": {"style": "skirmisher", "flee_at": 5}}), seed=1)
    sheet = {"tactics": "protector"}
    fight.submit({"do": "edit-combatant", "target": "a", "sheet": sheet}, by=GM)
    shown = json.dumps([fight.view("bob"), fight.since(0, "bob")])
    assert not [word for word in ("tactics", "skirmisher", "protector") if word in shown]


@pytest.mark.parametrize(
    ("sheet", "name"),
    [
        ({"weapons": ["dagger", "longbow"]}, "marksman"),
        ({"weapons": ["greatsword", "shortbow"], "abilities": {"str": 18}}, "brute"),
        ({"weapons": ["rapier", "dagger"], "abilities": {"dex": 16}}, "skirmisher"),
        ({"weapons": ["dagger"], "features": ["fireball", "magic-missile"]}, "caster"),
        ({"weapons": ["longbow", "club"], "abilities": {"int": "none"}}, "mindless"),
    ],
)
def test_the_default_follows_from_the_sheet_in_any_order(sheet, name):
    for weapons in permutations(sheet["weapons"]):
        assert style(sheet | {"weapons": list(weapons)}).name == name


def actions(table, most=20):
    events = []
    while table.fight.view(GM)["turn"] == "a" and not table.fight.over and len(events) < most:
        events += table.fight.auto().seen_by(GM)
    return events


def test_the_mindless_attack_the_nearest():
    a = {"tactics": "mindless", "weapons": ["longsword"], "position": [1, 1]}
    table = Table("d20", a=a, b={"position": [6, 1], "hit_points": 1}, c={"position": [1, 4]})
    assert [it["target"] for it in actions(table) if it["event"] == "attack-rolled"] == ["c"]


def test_the_mindless_make_all_their_attacks():
    a = {"tactics": "mindless", "weapons": ["longsword"], "base_attack": 11}
    table = Table("d20", a=a, b={"hit_points": 200})
    assert [it["event"] for it in actions(table)].count("attack-rolled") == 3


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("field", [{"width": 12, "height": 12}, "none"])
def test_the_mindless_stand_reload_and_finish_the_fight(preset, field):
    gun = {"gun": {"damage": "1d8", "range": 40, "magazine": 1, "bonus": 5}}
    sheet = {"tactics": "mindless", "weapons": ["gun"], "conditions": ["prone"], "hit_points": 20}
    far = {} if field == "none" else {"position": [11, 11]}
    table = Table(preset, map=field, weapons=gun, a=sheet, b=sheet | far)
    seen = set()
    while not table.fight.over:
        seen |= {each["event"] for each in table.fight.auto().seen_by(GM)}
    assert "reloaded" in seen
    assert table.fight.view(GM)["winner"]


@pytest.mark.parametrize("listed", [["nip", "gore"], ["gore", "nip"]])
def test_the_mindless_lead_with_their_best_natural_weapon(listed):
    gear = {"nip": {"damage": "1d2", "natural": True}, "gore": {"damage": "2d6", "natural": True}}
    a = {"tactics": "mindless", "weapons": listed}
    table = Table("d20", weapons=gear, a=a, b={"position": [9, 5]})
    assert [it["weapon"] for it in actions(table) if it["event"] == "attack-rolled"] == ["gore"]


def test_the_mindless_strike_to_wound_where_subduing_does_not_add_up():
    table = Table("d20-modern", a={"tactics": "mindless"}, b={"tactics": "mindless"})
    while not table.fight.over:
        table.fight.auto()
    assert min(table[each]["hit_points"] for each in "ab") <= 0


@pytest.mark.parametrize("foe", ["b", "c"])
def test_focus_picks_the_target(foe):
    a = {"tactics": {"focus": foe}, "weapons": ["longsword"], "position": [5, 5]}
    table = Table("d20", a=a, b={"position": [6, 5]}, c={"side": "b", "position": [4, 5]})
    assert {it["target"] for it in actions(table) if it["event"] == "attack-rolled"} == {foe}
