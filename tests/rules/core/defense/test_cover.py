import pytest
from base_game import MACE, PISTOL, base, defenses, zone

from vambrace.testing import Table

FAR = {"position": [10, 5]}


@pytest.mark.parametrize(
    ("degree", "bonus"), [("quarter", 2), ("half", 4), ("three-quarters", 7), ("nine-tenths", 10)]
)
def test_cover_adds_to_defense(degree, bonus):
    table = base(a=PISTOL, b=FAR, map=zone(10, 5, 10, 5, cover=degree))
    assert defenses(table)["core.cover"] == bonus


def test_total_cover_cannot_be_attacked():
    table = base(a=PISTOL, b=FAR, map=zone(10, 5, 10, 5, cover="total"))
    assert table.refused("attack", "a", target="b").code == "no-line"


@pytest.mark.parametrize(("gear", "left"), [(MACE, 6), (PISTOL, 5)])
def test_a_zone_gives_no_cover_in_melee_or_from_within(gear, left):
    assert "core.cover" not in defenses(base(a=gear, map=zone(left, 5, 6, 5, cover="half")))


@pytest.mark.parametrize(("degree", "bonus"), [("half", 2), ("nine-tenths", 4)])
def test_cover_adds_to_a_reflex_save_in_d20(degree, bonus):
    spit = {"action": "standard", "area": {"line": "60 ft"}, "save": "reflex", "dc": 15}
    table = Table(
        "d20",
        features={"spit": spit | {"effects": [{"damage": "1d4", "type": "acid"}]}},
        map=zone(10, 5, 10, 5, cover=degree),
        a={"features": ["spit"]},
        b=FAR,
    )
    events = table.do("activate", "a", feature="spit", target="b")
    assert events.by_rule("check-rolled") == {"core.cover-saves": bonus}
