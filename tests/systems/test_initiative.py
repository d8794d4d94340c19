import pytest
from base_game import MACE, MISS, attack, base

from vambrace import GM
from vambrace.testing import Table


def turns(table, count):
    """Whose turn it is now, and after each of the next `end-turn`s."""
    seen = table.turn
    while len(seen) < count:
        table.do("end-turn", table.turn)
        seen += table.turn
    return seen


def kill(table, name):
    return table.do("damage", target=name, amount=99)


def test_turns_go_by_score_and_a_round_is_six_seconds():
    table = base(a={"initiative": 3}, c={"initiative": 25})
    assert turns(table, 4) == "cbac"
    view = table.fight.view(GM)
    assert (view["round"], view["time"]) == (2, 6)


def test_a_tie_goes_to_the_higher_modifier_then_to_a_roll_off():
    tied = {"initiative": 10}
    dice = {"a.roll-off": [1], "b.roll-off": [2]}
    table = base(a=tied, b=tied, c={**tied, "abilities": {"dex": 12}}, dice=dice)
    assert turns(table, 6) == "cbacba"


def test_a_tie_has_one_order_for_every_viewer_and_run():
    sheets = {name: {"initiative": 10, "player": name} for name in "abcdef"}
    orders = {tuple(base(**sheets).fight.view(viewer)["order"]) for viewer in (GM, *sheets)}
    assert len(orders) == 1


@pytest.mark.parametrize(
    ("acting", "killed", "then"),
    [("b", "b", "cacac"), ("c", "c", "ababa"), ("b", "a", "bcbcb"), ("a", "c", "ababa")],
)
def test_a_death_makes_nobody_act_twice_or_miss_a_turn(acting, killed, then):
    table = base(c={})
    table.until_turn_of(acting)
    kill(table, killed)
    assert turns(table, 5) == then


@pytest.mark.parametrize(("after", "then"), [(None, "bacbac"), ("c", "bcabca")])
def test_a_delay_moves_the_turn_for_good(after, then):
    table = base(c={})
    table.do("delay", "a", after=after)
    assert turns(table, 6) == then


def test_a_delay_needs_an_unused_turn_and_someone_to_wait_for():
    table = base(c={"hidden": True})
    assert table.refused("delay", "a", after="c").code == "unknown-later-combatant"
    table.do("move", "a", to=[4, 5], gait="step")
    assert table.refused("delay", "a").code == "already-acted"
    table.do("end-turn", "a")
    table.do("set-condition", target="a", condition="stunned")
    assert table.refused("delay", "b").code == "nobody-later"


@pytest.mark.parametrize(("after", "then"), [(None, "acbacb"), ("a", "acbacb"), ("b", "abcabc")])
def test_the_last_may_delay_into_the_next_round(after, then):
    table = base(c={})
    table.until_turn_of("c")
    table.do("delay", "c", after=after)
    assert table.fight.view(GM)["round"] == 2
    assert turns(table, 6) == then


def test_a_delay_into_the_next_round_outlasts_a_new_roll():
    table = Table("modern", a={}, b={}, c={})
    table.until_turn_of("c")
    table.do("delay", "c", after="a")
    assert turns(table, 6) == "acbabc"


def test_two_cannot_wait_for_each_other():
    table = base()
    table.do("delay", "a")
    assert table.refused("delay", "b").code == "nobody-later"


ACTS = {
    "attack": ("attack", {"target": "b", "dice": MISS}),
    "stow": ("stow", {"weapon": "heavy-mace"}),
    "draw": ("draw", {"weapon": "knife"}),
    "full": ("take-off", {"armor": "leather-jacket"}),
}


@pytest.mark.parametrize(
    ("taken", "refused"),
    [
        (["attack"], "attack"),
        (["attack"], "full"),
        (["stow"], "full"),
        (["full"], "stow"),
        (["attack", "stow"], "draw"),
        (["stow", "attack"], "draw"),
        (["stow", "draw"], "attack"),
    ],
)
def test_a_turn_is_a_standard_and_a_move_or_two_moves_or_a_full_round(taken, refused):
    table = base(a={"weapons": ["heavy-mace", "knife"], "armor": ["leather-jacket"]})
    for command, fields in map(ACTS.get, taken):
        table.do(command, "a", **fields)
    command, fields = ACTS[refused]
    assert table.refused(command, "a", **fields).code == "no-action"


def test_only_checks_are_made_out_of_turn():
    table = base()
    assert table.refused("attack", "b", target="a").code == "not-your-turn"
    assert table.do("check", "b", skill="spot").all("check-rolled")
    assert table.refused("check", "b", skill="spot", end_turn=True).code == "not-your-turn"


def test_an_action_can_end_the_turn_unless_it_is_refused():
    table = base(a=MACE)
    assert table.refused("move", "a", to=[6, 5], end_turn=True).code == "occupied"
    attack(table, end_turn=True)
    assert table.turn == "b"


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("end-turn", {}),
        ("delay", {}),
        ("move", {"to": [4, 5], "dice": {"b.attack": [15], "b.damage": [8]}}),
    ],
)
def test_an_action_that_passes_the_turn_itself_does_not_pass_two(command, fields):
    table = base(a={"hit_points": 3}, b=MACE, c={})
    assert len(table.do(command, "a", end_turn=True, **fields).all("turn-started")) == 1
    assert table.turn == "b"


def shaken_on_the_turn_of_b(**sheets):
    table = base(**{"c": {}, **sheets})
    table.until_turn_of("b")
    table.do("set-condition", target="a", condition="shaken", duration="6 s")
    return table


def test_a_round_lasts_until_the_same_turn_comes_again_even_in_a_tie():
    table = shaken_on_the_turn_of_b(a={"initiative": 19, "abilities": {"dex": 12}})
    assert not table.until_turn_of("a").all("condition-ended")
    assert table.do("end-turn", "a").one("condition-ended")["condition"] == "shaken"


def test_a_duration_follows_its_anchor_through_a_delay():
    table = shaken_on_the_turn_of_b()
    table.do("delay", "b")
    table.until_turn_of("a")
    table.until_turn_of("c")
    assert table["a"]["conditions"] == ["shaken"]
    table.do("end-turn", "c")
    assert table["a"]["conditions"] == []


def test_a_duration_ends_though_its_anchor_is_dead():
    table = shaken_on_the_turn_of_b()
    kill(table, "b")
    table.until_turn_of("a")
    assert table["a"]["conditions"] == ["shaken"]
    table.do("end-turn", "a")
    assert table["a"]["conditions"] == []


def test_a_stun_of_one_round_costs_one_turn():
    table = base(c={})
    table.do("set-condition", target="b", condition="stunned", duration="6 s")
    assert turns(table, 5) == "acabc"


def test_a_turn_that_bled_bleeds_once_after_an_undo():
    table = base(b={"hit_points": 1})
    table.do("damage", target="b", amount=2)
    table.do("end-turn", "a")
    table.do("end-turn", "a", dice={"b.fortitude": [2]})
    table.fight.undo(by=GM)
    assert table["b"]["hit_points"] == -1
    table.do("end-turn", "a", dice={"b.fortitude": [2]})
    assert table["b"]["hit_points"] == -2
