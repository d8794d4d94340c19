import pytest
from scripted_hits import STURDY, check_modifiers, frail, hit, maim, rest, spar, swing

KINDS = ("arm", "hand", "eye", "face", "throat", "groin")
RIGHT_ARM, LEFT_ARM = 17, 15


def duel(**sheets):
    return spar(frail(**{"modern.limb-pools.percents": dict.fromkeys(KINDS, 4)}), **sheets)


def states(table, part=None):
    return set((table["bob"]["limbs"][part] if part else table["bob"])["conditions"])


@pytest.mark.parametrize("where", [{"location": RIGHT_ARM}, {"aim": "right-hand"}])
@pytest.mark.parametrize(("roll", "drops"), [(13, 1), (14, 0)])
def test_a_hit_on_an_arm_or_hand_saves_at_dc_14_or_drops(where, roll, drops):
    events = hit(
        duel(ann={"training": {"simple": 1}}, bob={"weapons": ["knife"]}),
        1,
        dice={"bob.reflex": [roll]},
        **where,
    )
    assert len(events.all("weapon-dropped", rule="modern.arm-hit-drops")) == drops


def test_an_empty_hand_makes_no_save():
    assert not hit(duel(bob={"weapons": ["knife"]}), 1, location=LEFT_ARM).all("check-rolled")


def test_one_eye_costs_one_on_attacks_and_two_on_sight():
    table = duel(ann=STURDY)
    maim(table, "left-eye", "disabled", who="ann")
    assert swing(table).by_rule("attack-rolled") == {"modern.eye-injury": -1}
    assert check_modifiers(table, "ann", skill="spot") == {"modern.eye-injury": -2}
    assert check_modifiers(table, "ann", skill="listen") == {}


@pytest.mark.parametrize(
    ("state", "care"), [("crippled", "in-need-of-surgery"), ("destroyed", "in-need-of-replacement")]
)
def test_both_eyes_blind_until_one_heals(state, care):
    table = duel()
    maim(table, "left-eye", state)
    assert (states(table), states(table, "left-eye")) == (set(), {state, care})
    maim(table, "right-eye", "disabled")
    assert states(table) == {"blinded"}
    rest(table, "10 min")
    assert states(table) == set()


@pytest.mark.parametrize(("roll", "out"), [(14, True), (15, False)])
def test_a_disabled_face_blinds_and_saves_against_the_damage(roll, out):
    table = duel(bob={"saves": {"fortitude": 5}})
    events = maim(table, "face", "disabled", fortitude=[roll])
    assert events.one("check-rolled")["rule"] == "modern.face-injury"
    assert {"blinded", "slurring", "struggling-to-eat"} <= states(table)
    assert ("unconscious" in states(table)) == out
    rest(table, "10 min")
    assert states(table) <= {"prone"}


@pytest.mark.parametrize(("roll", "scores"), [(9, [9]), (10, [])])
def test_a_crippled_face_may_cost_charisma(roll, scores):
    table = duel(bob={"saves": {"fortitude": 50}})
    events = maim(table, "face", "crippled", fortitude=[roll, 10])
    assert [each["score"] for each in events.all("ability-changed")] == scores
    assert states(table) == {"blinded", "unable-to-speak", "fed-intravenously"}


@pytest.mark.parametrize(("roll", "lost"), [(1, 0), (2, 1), (3, 2)])
def test_a_destroyed_face_costs_1d3_less_one_eyes(roll, lost):
    table = duel()
    events = maim(table, "face", "destroyed", eyes=[roll])
    assert len(events.all("condition-gained", condition="in-need-of-replacement")) == lost
    assert "in-need-of-surgery" in states(table, "face")


def test_a_disabled_throat_silences_and_exhausts():
    table = duel()
    assert maim(table, "throat", "disabled").all("condition-gained", rule="modern.throat-injury")
    assert states(table) == {"unable-to-speak", "struggling-to-breathe", "exhausted"}
    rest(table, "10 min")
    assert states(table) == set()


@pytest.mark.parametrize(("roll", "paralyzed"), [(13, True), (14, False)])
def test_a_crippled_throat_saves_at_dc_14(roll, paralyzed):
    table = duel()
    maim(table, "throat", "crippled", fortitude=[roll])
    assert ("paralyzed" in states(table)) == paralyzed
    assert "unable-to-breathe-unaided" in states(table)


@pytest.mark.parametrize(("roll", "for_good"), [(15, True), (16, False)])
def test_a_destroyed_throat_saves_at_dc_16(roll, for_good):
    table = duel()
    maim(table, "throat", "destroyed", fortitude=[roll], surgeries=[3])
    assert {"paralyzed", "dying"} <= states(table)
    assert ("permanently-paralyzed" in states(table)) == for_good
    assert table["bob"]["limbs"]["throat"]["surgeries_owed"] == 3


@pytest.mark.parametrize(("roll", "sterile"), [(11, True), (12, False)])
def test_a_male_with_a_disabled_groin_saves_at_dc_12(roll, sterile):
    table = duel(bob={"male": True})
    events = maim(table, "groin", "disabled", fortitude=[roll])
    assert events.one("check-rolled")["rule"] == "modern.groin-injury"
    assert ("temporarily-sterile" in states(table)) == sterile
    rest(table, "10 min")
    assert states(table) == set()


def test_others_make_no_save_and_move_at_half_speed():
    table = duel()
    assert not maim(table, "groin", "disabled").all("check-rolled")
    assert (states(table), table["bob"]["speed"]) == ({"exhausted"}, 15)


@pytest.mark.parametrize(("roll", "sterile"), [(13, True), (14, False)])
def test_a_crippled_groin_saves_at_dc_14_and_crawls(roll, sterile):
    table = duel()
    maim(table, "groin", "crippled", fortitude=[roll])
    assert ("sterile" in states(table)) == sterile
    assert ("disabled" in states(table), table["bob"]["speed"]) == (True, 5)


def test_a_destroyed_groin_leaves_one_immobile_and_sterile():
    table = duel()
    maim(table, "groin", "destroyed")
    assert ("sterile" in states(table), table["bob"]["speed"]) == (True, 0)
    assert "in-need-of-surgery" in states(table, "groin")
