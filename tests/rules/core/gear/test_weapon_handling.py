import pytest
from base_game import MACE, base
from d20_game import duel

from vambrace import GM, BadInput

ARMED = {"weapons": ["heavy-mace", "knife", "katana"]}
BOTH = ["right-arm", "left-arm"]


@pytest.mark.parametrize(
    ("command", "fields", "feats", "holding", "moves_left"),
    [
        ("draw", {"weapon": "knife"}, [], {"right-arm": "knife"}, 0),
        ("draw", {"weapon": "knife"}, ["quick-draw"], {"right-arm": "knife"}, 1),
        (
            "draw",
            {"weapon": "knife", "arm": "left-arm"},
            [],
            {"right-arm": "heavy-mace", "left-arm": "knife"},
            0,
        ),
        ("draw", {"weapon": "katana"}, [], dict.fromkeys(BOTH, "katana"), 0),
        ("draw", {"weapon": "heavy-mace", "hands": 2}, [], dict.fromkeys(BOTH, "heavy-mace"), 1),
        ("stow", {"weapon": "heavy-mace"}, [], {}, 0),
        ("drop", {"weapon": "heavy-mace"}, [], {}, 1),
    ],
)
def test_what_handling_a_weapon_does_and_costs(command, fields, feats, holding, moves_left):
    table = base(a={**ARMED, "feats": feats})
    assert table.do(command, "a", **fields)[0]["rule"] == "core.weapon-handling"
    assert table["a"]["holding"] == holding
    assert table.fight.view(GM)["actions"]["move"] == moves_left


@pytest.mark.parametrize(
    ("command", "weapon", "code"),
    [
        ("draw", "heavy-mace", "no-change"),
        ("draw", "unarmed", "not-carried"),
        ("stow", "knife", "not-in-hand"),
        ("drop", "knife", "not-in-hand"),
        ("pick-up", "knife", "unknown-weapon-within-reach"),
    ],
)
def test_handling_that_makes_no_sense_is_refused(command, weapon, code):
    assert base(a=ARMED).refused(command, "a", weapon=weapon).code == code


def test_a_two_handed_weapon_needs_both_hands():
    table = base(a={**ARMED, "holding": {"right-arm": "katana"}})
    assert table.refused("attack", "a", target="b").rule == "core.weapon-handling"


def test_a_foe_can_pick_a_weapon_up_from_within_reach():
    table = base(a=MACE, c={})
    table.do("drop", "a", weapon="heavy-mace")
    table.until_turn_of("c")
    assert table.refused("pick-up", "c", weapon="heavy-mace").code == "unknown-weapon-within-reach"
    table.until_turn_of("b")
    table.do("pick-up", "b", weapon="heavy-mace")
    assert table["b"]["holding"] == {"right-arm": "heavy-mace"}
    assert "heavy-mace" not in table["a"]["weapons"]


@pytest.mark.parametrize(("damage", "holding"), [(2, {"right-arm": "heavy-mace"}), (4, {})])
def test_picking_up_provokes_and_can_be_stopped(damage, holding):
    table = base(a={**MACE, "hit_points": 3}, b=MACE)
    table.do("drop", "a", weapon="heavy-mace")
    table.do("pick-up", "a", weapon="heavy-mace", dice={"b.attack": [15], "b.damage": [damage]})
    assert table["a"]["holding"] == holding


def test_a_shield_keeps_one_arm_from_weapons():
    table = base(a={**ARMED, "armor": ["riot-shield"]})
    for fields in ({"weapon": "katana"}, {"weapon": "knife", "arm": "left-arm"}):
        assert table.refused("draw", "a", **fields).code == "no-hands"
    assert table.refused("draw", "a", weapon="heavy-mace", hands=2).code == "no-hands"
    table.do("draw", "a", weapon="knife")
    table.until_turn_of("a")
    table.do("take-off", "a", armor="riot-shield")
    table.until_turn_of("a")
    table.do("draw", "a", weapon="katana")
    table.until_turn_of("a")
    assert table.refused("put-on", "a", armor="riot-shield").rule == "core.weapon-handling"


def test_a_sheet_cannot_start_with_a_shield_and_full_hands_unless_it_is_a_barrier():
    with pytest.raises(BadInput, match="riot-shield takes an arm"):
        base(a={"weapons": ["katana"], "armor": ["riot-shield"]})
    field = {"ac": 2, "kind": "shield", "traits": ["barrier"]}
    table = base(a={"weapons": ["katana"], "armor": ["field"]}, armor={"field": field})
    assert table["a"]["defense"] == 12


def unready(**sheet):
    return duel(a={"weapons": ["rapier", "dagger"], "holding": {}, **sheet})


@pytest.mark.parametrize("draw_first", [True, False])
@pytest.mark.parametrize(("base_attack", "attacks"), [(0, False), (1, True)])
def test_the_skilled_draw_as_they_move(draw_first, base_attack, attacks):
    table = unready(base_attack=base_attack)
    steps = [("move", {"to": [5, 6]}), ("draw", {"weapon": "rapier"})]
    for command, fields in reversed(steps) if draw_first else steps:
        table.do(command, "a", **fields)
    if attacks:
        assert table.do("attack", "a", target="b").one("attack-rolled")["weapon"] == "rapier"
    else:
        assert table.refused("attack", "a", target="b").code == "no-action"


def test_the_two_weapon_feat_draws_both_at_once():
    table = unready(feats=["two-weapon-fighting"])
    table.do("draw", "a", weapon="rapier")
    table.do("draw", "a", weapon="dagger", arm="left-arm")
    assert table.do("attack", "a", target="b").one("attack-rolled")["weapon"] == "rapier"


@pytest.mark.parametrize(("preset", "openings"), [("d20", 1), ("d20-modern", 0)])
def test_sheathing_provokes_in_d20(preset, openings):
    table = duel(preset, a={"weapons": ["rapier"]}, b={"weapons": ["rapier"]})
    table.until_turn_of("b")
    assert len(table.do("stow", "b", weapon="rapier").all("opportunity-taken")) == openings
