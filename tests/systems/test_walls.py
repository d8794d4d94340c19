"""Moves, blows, threats, shots and blasts agree on which side of a wall a square is."""

import math
from fractions import Fraction
from itertools import pairwise, product
from random import Random

import pytest
from base_game import MACE, PISTOL, attack, base, bonuses, defenses
from scripted_hits import spar

from vambrace import GM, Rejected
from vambrace.components.grid.board import board_of
from vambrace.components.grid.place import Position
from vambrace.rules.core.firearms.areas import caught_in
from vambrace.rules.loading.library import preset_files
from vambrace.systems.lookup import combatants
from vambrace.systems.movement.space import can_touch, threatening_weapon
from vambrace.testing import Table

SIDE = 12
LARGE = {"size": "large"}
WEAPONS = {"blade": {"damage": "1d2"}, "gun": {"damage": "1d2", "range": "100 ft"}}


def room(random):
    """The sides of a slanted or a curved room. Some end on the middles and corners of squares."""
    count, grain = random.choice([(3, 2), (5, 2), (7, 2), (5, 1), (6, 1000), (40, 10), (90, 1000)])
    radius, turn = random.uniform(2.5, 4.5), random.random()
    corners = []
    for n in range(count):
        angle = 2 * math.pi * (n + turn) / count
        length = radius * (random.uniform(0.7, 1.2) if count < 10 else 1 + math.sin(3 * angle) / 5)
        ends = (6 + length * math.cos(angle), 6 + length * math.sin(angle))
        corners.append(tuple(Fraction(round(end * grain), grain) for end in ends))
    return [(*a, *b) for a, b in pairwise([*corners, corners[0]]) if a != b]


def drawn(sides, random):
    """The room as a map: one side is a shut door, and one stops a hair short of the next."""
    walls = [[float(end) for end in side] for side in sides]
    door = walls.pop(random.randrange(len(walls)))
    if len(walls) > 50 or random.random() < 0.5:
        ax, ay, bx, by = wall = random.choice(walls)
        if ax == bx or ay == by or len(walls) > 50:
            wall[2:] = (
                b + (a - b) * 0.02 / math.hypot(bx - ax, by - ay) for a, b in ((ax, bx), (ay, by))
            )
    return {"width": SIDE, "height": SIDE, "walls": walls, "doors": {"door": {"at": door}}}


def is_inside(square, sides):
    """By the crossings of a ray. A middle on a wall is west of it, or else north."""
    x, y = square[0] + Fraction(1, 2) - Fraction(1, 10**9), square[1] + Fraction(1, 2)
    y -= Fraction(1, 10**18)
    spanning = (side for side in sides if (side[1] > y) != (side[3] > y))
    return sum(x < ax + (y - ay) * (bx - ax) / (by - ay) for ax, ay, bx, by in spanning) % 2 == 1


def is_clear(one, other, sides):
    """Whether the line between two middles stays well away from every wall."""
    a, b = (complex(x + 0.5, y + 0.5) for x, y in (one, other))

    def gap(point, start, end):
        share = min(1, max(0, ((point - start) / (end - start)).real))
        return abs(point - start - share * (end - start))

    def parts(start, end, p, q):
        return ((p - start) / (end - start)).imag * ((q - start) / (end - start)).imag < 0

    return not any(
        (parts(a, b, c, d) and parts(c, d, a, b))
        or min(gap(a, c, d), gap(b, c, d), gap(c, a, b), gap(d, a, b)) < 0.06
        for c, d in ((complex(*side[:2]), complex(*side[2:])) for side in sides)
    )


def refusal(table, command, **fields):
    """The code with which a command of `a`'s is refused. An accepted one is taken back."""
    try:
        table.do(command, "a", **fields)
    except Rejected as rejection:
        return rejection.code
    table.do("undo")
    return None


@pytest.mark.parametrize(("preset", "seed"), list(product(preset_files(), range(3))))
def test_nothing_joins_sealed_regions_and_no_clear_line_is_refused(preset, seed):
    random = Random(f"{preset} {seed}")
    sides = room(random)
    inside = {square: is_inside(square, sides) for square in product(range(SIDE), repeat=2)}
    field, sides = drawn(sides, random), [tuple(map(float, side)) for side in sides]
    armed = {"weapons": ["blade", "gun"], "holding": {"right-arm": "blade", "left-arm": "gun"}}
    table = Table(
        preset, map=field, weapons=WEAPONS, a=armed | {"position": [0, 0]}, b={"position": [0, 1]}
    )
    fight = table.fight.runner.fight
    a, b = combatants(fight)
    board = board_of(fight)

    def beside(square):
        return [
            each for each in inside if max(abs(each[0] - square[0]), abs(each[1] - square[1])) == 1
        ]

    border = [each for each in inside if any(inside[each] != inside[n] for n in beside(each))]
    for here in random.sample(border, 6):
        for there in (*beside(here), *random.sample(sorted(inside.keys() - {here}), 4)):
            for name, square in (("b", None), ("a", here), ("b", there)):
                spare = next(
                    s for s in inside if s not in (here, there) and s not in fight.world.index
                )
                table.do("set-position", target=name, to=square or spare)
            adjacent = there in beside(here)
            joined = {
                "shot": refusal(table, "attack", target="b", weapon="gun") != "no-line",
                "blast": b in caught_in(fight, a[Position], 100),
            }
            if adjacent:
                joined |= {
                    "blow": refusal(table, "attack", target="b", weapon="blade") is None,
                    "threat": threatening_weapon(a, b) is not None,
                    "touch": can_touch(a, b),
                    "step": board.entry(here, there, 1) is not None,
                }
            if inside[here] != inside[there]:
                assert not any(joined.values()), (here, there, joined)
            elif is_clear(here, there, sides):
                assert all(joined.values()), (here, there, joined)
        walks = [each["to"] for each in table.fight.options("a", by=GM) if each["do"] == "move"]
        assert {inside[tuple(square)] for square in walks} <= {inside[here]}
    big = [(x, y) for x, y in inside if board.holds(x, y, 2) and not board.is_parted(x, y, 2)]
    for x, y in big:
        assert len({inside[x + across, y + down] for across in (0, 1) for down in (0, 1)}) == 1
    for here, there in (random.sample(big, 2) for _ in range(40)):
        if inside[here] != inside[there]:
            assert board.cover(Position(*here, 0, 2), Position(*there, 0, 2), True) == "total"


@pytest.mark.parametrize(
    "walls",
    [
        pytest.param([[6.2, 0, 6.2, 30]], id="through the target's square"),
        pytest.param([[5.8, 0, 5.8, 30]], id="through the attacker's square"),
        pytest.param([[5.5, 0, 5.5, 30]], id="through the attacker's middle"),
        pytest.param([[0, 11.7, 11.7, 0]], id="slanted"),
        pytest.param([[0, 11, 11, 0]], id="through middles and corners"),
        pytest.param([[6, 0, 6, 5.48], [6, 5.52, 6, 30]], id="a hairline gap"),
        pytest.param(
            [[6, 0, 6, 5.49], [5.9, 5.2, 6.1, 5.9], [6.1, 5.9, 6, 30]], id="short of a wall"
        ),
    ],
)
def test_a_wall_off_the_grid_lines_stops_a_blow_and_a_walk(walls):
    table = base(a=MACE, map={"walls": walls})
    assert table.refused("attack", "a", target="b").code == "no-line"
    assert table.refused("move", "a", to=[7, 5]).code == "no-route"


def test_a_wall_through_a_middle_does_not_shut_that_square_in():
    table = base(a=MACE, b={"position": [4, 6]}, map={"walls": [[0, 11, 11, 0]]})
    assert "core.cover" not in defenses(table)
    assert table.do("move", "a", to=[4, 5]).one("moved")["feet"] == 5


def test_a_wall_through_the_back_of_a_square_gives_no_cover():
    assert "core.cover" not in defenses(base(a=MACE, map={"walls": [[6.8, 0, 6.8, 30]]}))


def test_a_slit_that_shows_no_corner_gives_three_quarters_of_cover():
    walls = [[x, top, x, bottom] for x in (7, 9) for top, bottom in ((0, 5.4), (5.6, 30))]
    table = base(a=PISTOL, b={"position": [10, 5]}, map={"walls": walls})
    assert defenses(table)["core.cover"] == 7


def test_the_gm_can_put_a_big_creature_astride_a_wall():
    table = base(b=LARGE, map={"walls": [[10.2, 0, 10.2, 30]]})
    table.do("set-position", target="b", to=[9, 5])
    assert table["b"]["position"] == [9, 5]


@pytest.mark.parametrize(
    ("walls", "code"),
    [([], None), ([[0, 5, 6, 5]], "out-of-reach"), ([[5.8, 0, 5.8, 30]], "out-of-reach")],
)
def test_a_door_is_not_opened_through_a_wall(walls, code):
    table = base(map={"walls": [[6, 0, 6, 30], *walls], "doors": {"door": {"at": [6, 4, 6, 5]}}})
    assert refusal(table, "open-door", door="door") == code


def test_a_door_drawn_on_a_slanted_wall_leads_through_it():
    door = {"at": [5.833, 5, 6.167, 6], "open": True}
    field = {"walls": [[4.167, 0, 14.167, 30]], "doors": {"door": door}}
    assert attack(base(a=MACE, map=field)).all("attack-rolled")


@pytest.mark.parametrize(("walls", "added"), [([], -4), ([[10.8, 0, 10.8, 30]], 0)])
def test_a_friend_beyond_a_wall_is_not_in_melee_with_the_target(walls, added):
    friend = {"side": "a", "position": [11, 5]}
    table = base(a=PISTOL, b={"position": [10, 5]}, c=friend, map={"walls": walls})
    assert sum(bonuses(table).values()) == added


def test_one_who_walks_up_to_the_far_side_of_a_wall_has_not_come_into_reach():
    table = spar(bob={"position": [9, 5]}, map={"walls": [[6.2, 0, 6.2, 30]]})
    table.do("hold-action", "ann", target="bob", until="comes-into-reach")
    table.until_turn_of("bob")
    assert not table.do("move", "bob", to=[6, 5]).all("prompted")


def test_a_charge_ends_where_it_has_a_line_and_not_at_the_back_of_a_wall():
    table = base(a=MACE, b={"position": [10, 5]}, map={"walls": [[10, 0, 10, 30]]})
    assert table.refused("charge", "a", target="b").code == "no-route"
    table = base(a=MACE, b={"position": [10, 5]}, map={"walls": [[10, 0, 10, 6]]})
    assert table.do("charge", "a", target="b", dice={"attack": [1]}).one("moved")["path"][-1] == [
        9,
        6,
    ]
