import pytest
from base_game import MACE, PISTOL, attack, base, zone
from random_play import events_of, state_of
from scripted_hits import frail, house, spar

from vambrace import GM, Encounter, Recording, load_scenario
from vambrace.encounters.narration.narrator import Narrator
from vambrace.testing import Table

ORC = {"side": "orcs", "position": [9, 9], "hit_points": 7}


def add(table, dice=None, **sheet):
    return table.do("add-combatant", target="orc", sheet={**ORC, **sheet}, dice=dice)


def order(table):
    return table.fight.view(GM)["order"]


def test_a_newcomer_uses_the_scenarios_templates_and_gear_and_rolls_initiative():
    table = base(
        templates={"brute": {"weapons": ["maul", "knife"]}}, weapons={"maul": {"damage": "d9"}}
    )
    assert add(table, {"initiative": [3]}, template="brute").one("initiative-rolled")["total"] == 3
    assert {"maul", "knife"} < set(table["orc"]["weapons"])
    assert order(table) == ["a", "b", "orc"]
    resumed = Recording.from_bytes(Recording.of(table.fight).to_bytes()).resume()
    sheet = {**ORC, "position": [1, 1], "template": "brute"}
    resumed.submit({"do": "add-combatant", "target": "orc-2", "sheet": sheet}, by=GM)
    assert Recording.of(resumed).verify() is None


def test_a_newcomer_whose_place_has_passed_waits_for_the_next_round():
    table = base()
    add(table, initiative=30)
    assert [e["actor"] for e in table.until_turn_of("a").all("turn-started")] == ["b", "orc", "a"]


@pytest.mark.parametrize(
    ("sheet", "reason"),
    [
        ({"position": [5, 5]}, "taken by a"),
        ({"weapons": ["knif"]}, "'knife'"),
        ({"aboard": "a"}, ""),
    ],
)
def test_a_bad_sheet_is_refused_and_leaves_nothing_behind(sheet, reason):
    table = Table("stars" if "aboard" in sheet else "house", a={}, b={})
    before = state_of(table.fight)
    assert reason in table.refused("add-combatant", target="orc", sheet={**ORC, **sheet}).reason
    assert table.refused("add-combatant", target="A", sheet=ORC).code == "id-taken"
    assert state_of(table.fight) == before


def test_a_veteran_joins_with_its_wounds():
    first = base()
    first.do("damage", target="b", amount=4)
    scenario = {"rules": {"preset": "d20-modern"}, "campaign": first.fight.campaign()}
    fight = Encounter(load_scenario({**scenario, "combatants": {"orc": ORC}}), 1)
    sheet = {"veteran": True, "position": [0, 0]}
    fight.submit({"do": "add-combatant", "target": "b", "sheet": sheet}, by=GM)
    assert (fight.view(GM)["combatants"]["b"]["hit_points"], fight.over) == (16, False)


@pytest.mark.parametrize("ending", [{"do": "end-fight"}, {"do": "remove-combatant", "target": "b"}])
@pytest.mark.parametrize("hidden", [False, True])
def test_a_newcomer_reopens_the_fight_once_it_is_seen(ending, hidden):
    table = base(a={"player": "alice"})
    table.fight.submit(ending, by=GM)
    add(table, hidden=hidden)
    assert table.fight.over == hidden
    if hidden:
        assert table.fight.steps[-1].seen_by("alice") == []
        assert table.do("reveal", target="orc").all("fight-resumed")


def test_nothing_done_to_a_hidden_combatant_reaches_a_player():
    table = base(a={"player": "alice"})
    before = events_of(table.fight, "alice"), table.fight.view("alice")
    add(table, hidden=True, initiative=30)
    table.do("set-position", target="orc", to=[1, 1])
    table.do("set-value", target="orc", name="hit_points", value=0)
    table.do("add-modifier", target="orc", name="rage", value=2, on="attacks")
    table.do("set-control", target="orc", side="b", players=["bob"])
    table.do("remove-combatant", target="orc")
    for _ in range(6):
        table.do("undo")
        assert (events_of(table.fight, "alice"), table.fight.view("alice")) == before


def test_hiding_names_nobody():
    table = base(a={"player": "alice"})
    table.do("hide", target="b")
    assert table.fight.steps[-1].seen_by("alice") == [{"event": "vanished", "position": [6, 5]}]
    assert list(table.fight.view("alice")["combatants"]) == ["a"]


@pytest.mark.parametrize("leaver", "abc")
def test_a_held_action_ends_when_anyone_in_it_leaves(leaver):
    table = Table(a=PISTOL, b={}, c={}, d={})
    table.do("hold-action", "a", target="b", watch="c", until="moves")
    table.do("remove-combatant", target=leaver)
    left = {each["component"] for row in state_of(table.fight).values() for each in row}
    assert not left & {"watched", "holding-action"}


def test_one_who_has_left_keeps_their_name_in_the_story_and_their_place_in_playback():
    table = base(a={"name": "Ann"}, c={})
    table.do("remove-combatant", target="a")
    assert "Ann" in [line.text for line in Narrator({}).lines(events_of(table.fight))]
    playback = Recording.of(table.fight).playback()
    assert [list(playback.view(GM)["combatants"]) for _ in playback] == [[*"abc"], [*"bc"]]
    table.do("remove-combatant", target="b")
    table.do("remove-combatant", target="c")
    assert table.fight.view(GM)["combatants"] == {}


def test_control_passes_to_a_player_and_a_change_of_side_can_end_the_fight():
    table = base(a={"player": "alice"})
    table.do("set-control", target="a", players=["bob"])
    assert [bool(table.fight.options("a", by=each)) for each in ("alice", "bob")] == [False, True]
    assert table.do("set-control", target="b", side="A").one("fight-ended")["winner"] == "a"


def test_conditions_follow_a_value_both_ways():
    table = base()
    for value, dying in ((-3, True), (5, False)):
        table.do("set-value", target="b", name="Hit Points", value=value)
        assert ("dying" in table["b"]["conditions"], table.fight.over) == (dying, dying)
    assert table.refused("set-value", target="b", name="hit_points", value=21).code == "bad-value"
    assert table.refused("set-value", target="b", name="health", value=1).code == "unknown-value"
    table.do("set-value", target="b", name="max_hit_points", value=3)
    assert table["b"]["hit_points"] == 3


def test_values_of_limbs_and_gear():
    table = spar(frail(), weapon={"range": 30, "magazine": 6}, vest={"ac": 3})
    table.do("set-value", target="bob", part="left-arm", name="health", value=0)
    table.do("set-value", target="bob", armor="vest", name="ac", value=0)
    table.do("set-value", target="ann", weapon="probe", name="loaded", value=0)
    assert table["bob"]["limbs"]["left-arm"]["conditions"] == ["disabled"]
    assert table["bob"]["armor"]["vest"]["conditions"] == ["broken"]
    assert table.refused("attack", "ann", target="bob").code == "no-ammunition"


def test_values_of_a_sheet():
    table = spar(house())
    defense = table["bob"]["defense"]
    table.do("set-value", target="bob", name="abilities.dex", value=14)
    table.do("set-value", target="bob", name="action_points", value=2)
    assert (table["bob"]["defense"], table["bob"]["action_points"]) == (defense + 2, 2)
    assert (
        table.refused("set-value", target="bob", name="abilities.dex", value=-1).code == "bad-value"
    )
    table.do("set-value", target="bob", name="track", value=15)
    assert "unconscious" in table["bob"]["conditions"]


def test_a_new_initiative_counts_from_the_next_round():
    table = base()
    table.do("set-value", target="b", name="initiative", value=25)
    assert [e["actor"] for e in table.until_turn_of("a").all("turn-started")] == ["b", "b", "a"]


def test_a_placed_combatant_provokes_nothing_and_falls_from_the_air():
    table = base(b=MACE, map=zone(0, 0, 0, 0, solid=True))
    assert len(table.do("set-position", target="a", to=[20, 20])) == 1
    assert table.do("set-position", target="a", to=[1, 1], elevation=10).one("fell")["feet"] == 10
    for taken in ([6, 5], [0, 0]):
        assert table.do("set-position", target="a", to=taken).one("placed")["position"] == taken
    assert table.refused("set-position", target="a", to=[30, 0]).code == "off-map"


def test_a_modifier_counts_where_it_says_until_its_time_is_up():
    table = base(a=MACE)
    on = ["attacks", "damage", "saves", "speed"]
    table.do("add-modifier", target="a", name="Bless", value=5, on=on, duration="1 round")
    table.do("add-modifier", target="b", name="ward", value=2, on=["defense", "skills"])
    events = attack(table, 10, [1])
    assert (events.one("attack-rolled")["total"], events.one("damage-rolled")["total"]) == (15, 6)
    assert (table["a"]["speed"], table["b"]["defense"]) == (35, 12)
    checks = [(who, check) for who in "ab" for check in ({"save": "will"}, {"skill": "climb"})]
    added = [table.do("check", who, **each).by_rule("check-rolled").get("") for who, each in checks]
    assert added == [5, None, None, 2]
    assert table.until_turn_of("a").one("modifier-ended")["name"] == "bless"
    table.do("remove-modifier", target="b", name="ward")
    assert (table["a"]["speed"], table["b"]["defense"]) == (30, 10)


def test_doors_and_walls_open_and_close_the_line_of_fire():
    table = base(a=PISTOL, b={"position": [10, 5]}, map={"doors": {"gate": {"at": [8, 4, 8, 7]}}})
    table.do("set-door", door="gate", open=True, locked=True)
    assert [each["now"] for each in table.fight.steps[-1].seen_by("anyone")] == ["open"]
    table.do("add-wall", at=[7.5, 0, 7.5, 30])
    assert table.refused("attack", "a", target="b").code == "no-line"
    table.do("remove-wall", at=[7.5, 30, 7.5, 0])
    assert attack(table).all("attack-rolled")
    assert Recording.from_bytes(Recording.of(table.fight).to_bytes()).verify() is None
