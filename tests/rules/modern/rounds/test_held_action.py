from scripted_hits import spar

GUN = {"range": 30, "damage": "1"}


def holding(until, at, weapon=None, watch=None, **entries):
    table = spar(weapon=weapon or {"damage": "1"}, bob={"position": at}, **entries)
    table.do("hold-action", "ann", target="bob", until=until, watch=watch)
    table.until_turn_of("bob")
    return table


def test_holding_spends_the_attack_action():
    table = spar()
    table.do("hold-action", "ann", target="bob", until="moves")
    assert table.refused("attack", "ann", target="bob").code == "no-action"


def test_a_move_prompts_the_holder_who_attacks_once():
    table = holding("moves", [8, 5], GUN)
    events = table.do("move", "bob", to=[9, 5], answers=[True])
    assert events.one("attack-rolled", actor="ann")["cause"] == "held"
    assert events.one("held-action-taken")["rule"] == "modern.held-action"
    assert not table.do("move", "bob", to=[10, 5]).all("prompted")


def test_a_trigger_may_be_let_pass():
    table = holding("moves", [8, 5], GUN)
    assert not table.do("move", "bob", to=[9, 5], answers=[False]).all("attack-rolled")
    assert table["ann"]["holds_until"] == "moves"


def test_the_held_attack_comes_before_the_one_that_triggers_it():
    table = holding("attacks", [6, 5], ann={"conditions": ["flat-footed"]})
    events = table.do("attack", "bob", target="ann", answers=[True], dice={"attack": [1]})
    assert [each["actor"] for each in events.all("attack-rolled")] == ["ann", "bob"]


def test_coming_into_reach_and_no_nearer():
    table = holding("comes-into-reach", [9, 5])
    assert not table.do("move", "bob", to=[7, 5]).all("prompted")
    assert table.do("move", "bob", to=[6, 5], answers=[True]).all("held-action-taken")


def test_coming_into_sight():
    table = holding(
        "comes-into-sight", [8, 5], GUN, map={"width": 20, "height": 20, "walls": [[7, 0, 7, 8]]}
    )
    assert not table.do("move", "bob", to=[8, 6]).all("prompted")
    assert table.do("move", "bob", to=[7, 11], answers=[True]).all("held-action-taken")


def test_the_trigger_may_be_someone_else():
    table = holding("moves", [8, 5], GUN, "cy", cy={"position": [1, 1]})
    assert not table.do("move", "bob", to=[9, 5], end_turn=True).all("prompted")
    assert table.do("move", "cy", to=[1, 2], answers=[True]).one("attack-rolled")["target"] == "bob"


def test_it_lapses_at_the_holders_next_turn():
    table = holding("moves", [8, 5], GUN)
    table.until_turn_of("bob")
    assert not table.do("move", "bob", to=[9, 5]).all("prompted")
