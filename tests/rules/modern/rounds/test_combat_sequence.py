import pytest
from scripted_hits import spar, swing

from vambrace import GM, BadInput, Encounter, Recording, load_scenario

RULE = "modern.combat-sequence"
TRAINED = {"training": {"simple": 1}}


def next_round(table, **dice):
    table.do("end-turn", table.turn)
    faces = {f"{name}.initiative": [face] for name, face in dice.items()}
    return table.do("end-turn", table.turn, dice=faces or None)


def test_initiative_is_rolled_every_round():
    rolled, dice = {"initiative": None}, {"ann.initiative": [12], "bob.initiative": [11]}
    table = spar("modern", ann=rolled, bob=rolled, dice=dice)
    assert table.turn == "ann"
    next_round(table, ann=3, bob=4)
    assert table.turn == "bob"
    next_round(table, ann=9, bob=8)
    assert table.turn == "ann"


@pytest.mark.parametrize(("rival", "first"), [(15, "ann"), (17, "bob")])
def test_a_sheet_declares_for_the_first_round_alone(rival, first):
    table = spar("modern", ann={**TRAINED, "declare": ["called-shot"]}, bob={"initiative": rival})
    assert (table.turn, table.opening.one("declaration-revealed")["initiative"]) == (first, 16)
    next_round(table)
    assert table.turn == "ann"
    assert table.refused("attack", "ann", target="bob", aim="head").rule == RULE


def test_a_declaration_binds_for_the_next_round_and_moves_no_later_one():
    table = spar("modern", ann=TRAINED)
    table.do("declare", "ann", maneuvers=["Called Shot"])
    assert table.refused("attack", "ann", target="bob", aim="head").rule == RULE
    next_round(table)
    assert table.turn == "bob"
    table.do("end-turn", "bob")
    assert swing(table, aim="head").all("attack-rolled")
    table.do("end-turn", "ann")
    assert table.turn == "ann"


def test_a_later_declaration_replaces_an_earlier_out_of_turn_too():
    table = spar("modern", bob={"training": {"unarmed": 1}})
    table.do("declare", "bob", maneuvers=["called-shot"])
    table.do("declare", "bob", maneuvers=[])
    assert not next_round(table).all("declaration-revealed")


def test_a_point_must_be_declared_during_the_fight():
    table = spar("modern", ann={"action_points": 2, "points_on_saves": True})
    assert table.refused("attack", "ann", target="bob", options=["action-point"]).rule == RULE
    assert table.do("check", "ann", save="will").all("check-rolled")
    table.do("end-fight")
    assert table.do("check", "ann", skill="spot", options=["action-point"]).all("point-spent")


def test_no_other_side_learns_of_it_before_the_roll_even_with_open_numbers():
    players = {"ann": {**TRAINED, "player": "alice"}, "bob": {"player": "ben"}}
    table = spar("modern", table={"open_numbers": True}, **players)
    fight, before = table.fight, table.fight.view("ben")
    step = fight.submit({"do": "declare", "actor": "ann", "maneuvers": ["called-shot"]}, by="alice")
    assert step.seen_by("alice")
    assert not step.seen_by("ben")
    assert fight.view("ben") == before
    next_round(table)
    assert ["called-shot"] in [event.get("maneuvers") for event in fight.steps[-1].seen_by("ben")]


def test_an_unknown_maneuver_is_refused():
    assert spar("modern").refused("declare", "ann", maneuvers=["jig"]).code == "unknown-maneuver"
    with pytest.raises(BadInput, match="jig cannot be declared"):
        spar("modern", ann={"declare": ["jig"]})


def test_the_surprised_stay_out_of_the_surprise_round():
    table = spar("modern", ann={"surprised": True})
    assert table.fight.view(GM)["order"] == ["bob"]


def test_the_tactics_declare_their_called_shots():
    vest = {"dr": 12, "covers": ["torso", "arm", "leg"]}
    table = spar("modern", ann={"training": {"simple": 5}}, weapon={"damage": "1d6"}, vest=vest)
    assert table.fight.auto().command.maneuvers == ["called-shot"]
    assert getattr(table.fight.auto().command, "aim", None) is None
    assert any(getattr(table.fight.auto().command, "aim", None) for _ in range(8))


@pytest.mark.parametrize("seed", range(3))
def test_the_tactics_play_the_example_to_its_end(seed):
    fight = Encounter(load_scenario("rooftop"), seed)
    while not fight.over:
        fight.auto()
    assert fight.view(GM)["winner"]
    assert Recording.of(fight).verify() is None


def test_what_raises_initiative_must_then_be_used():
    ann = {"training": {"unarmed": 1}, "declare": ["lightning-strike"], "initiative": 18}
    table = spar("modern", ann={**ann, "weapons": []})
    assert table.turn == "ann"
    assert table.refused("attack", "ann", target="bob").rule == RULE
    assert swing(table, options=["lightning-strike"]).all("attack-rolled")
