import pytest
from base_game import base, check_bonuses


@pytest.mark.parametrize(
    ("score", "modifier"), [(1, -5), (9, -1), (10, 0), (11, 0), (12, 1), (19, 4)]
)
def test_each_two_points_of_a_score_are_a_point_of_modifier(score, modifier):
    table = base(a={"abilities": {"str": score}})
    assert check_bonuses(table, skill="strength").get("core.checks", 0) == modifier


@pytest.mark.parametrize(
    ("kind", "name", "dc", "face", "outcome"),
    [
        ("skill", "spot", 15, 14, "fail"),
        ("skill", "spot", 15, 15, "pass"),
        ("skill", "spot", 1, 1, "pass"),
        ("skill", "spot", 21, 20, "fail"),
        ("save", "will", 15, 14, "fail"),
        ("save", "will", 15, 15, "pass"),
        ("save", "will", 1, 1, "fail"),
        ("save", "will", 21, 20, "pass"),
    ],
)
def test_a_check_must_meet_the_dc_and_only_saves_have_natural_rolls(kind, name, dc, face, outcome):
    events = base().do("check", "a", dc=dc, dice={name: [face]}, **{kind: name})
    assert events.one("check-rolled")["outcome"] == outcome


@pytest.mark.parametrize(
    ("save", "ability"), [("fortitude", "con"), ("reflex", "dex"), ("will", "wis")]
)
def test_a_save_adds_its_base_and_its_ability(save, ability):
    table = base(a={"abilities": {ability: 14}, "saves": {save: 3}})
    assert check_bonuses(table, save=save) == {"core.checks": 2, "core.saves": 3}


@pytest.mark.parametrize(
    ("skill", "ability"), [("jump", "str"), ("hide", "dex"), ("repair", "int")]
)
def test_a_skill_adds_its_ranks_and_its_ability(skill, ability):
    table = base(a={"abilities": {ability: 14}, "skills": {skill: 5}})
    assert check_bonuses(table, skill=skill) == {"core.checks": 2, "core.skills": 5}


def test_only_known_skills_and_saves_are_rolled():
    table = base(a={"skills": {"juggle": 4}})
    assert check_bonuses(table, skill="juggle") == {"core.skills": 4}
    assert "climb" in table.refused("check", "a", skill="clmb").reason
    assert table.refused("check", "a", save="luck").rule == "core.saves"
