import json
from datetime import datetime
from urllib.parse import quote

import pytest
from chat_logs import brief, die, exported, read, roll, stored


@pytest.mark.parametrize(
    "time",
    [
        "3/14/2026, 8:41:10 PM",
        "3/14/26, 8:41:10\u202fp.m.",
        "14/03/2026, 20:41:10",
        "14.3.2026, 20.41.10",
        "2026-03-14T20:41:10",
        "14 March 2026 at 20:41:10",
        "Mar 14, 2026, 8:41:10 PM",
    ],
)
def test_the_export_is_read_with_each_form_of_date(tmp_path, time):
    log = read(tmp_path, exported((time, "Ada", "9\n1d4 + 2d6[fire] - 1 = 3 + 7 - 1 = 9")))
    assert (log.kind, brief(log)) == ("foundry", [("Ada", "", [(3,), 7], -1, 9)])
    assert (log.rolls[0].time, log.rolls[0].line) == (datetime(2026, 3, 14, 20, 41, 10), 3)


def test_a_card_gives_its_words_to_its_rolls(tmp_path):
    card = "Axe\nDeals 1d8 damage\n1d20 + 2\nHit 1d20+2 = 7\n1d20 + 2 = 5 + 2 = 7\n1d8 = 3 = 3"
    time = "3/14/2026, 8:41:10 PM"
    log = read(tmp_path, exported((time, "Ada", card), (time, "Bo", "1d20 + x = 3 + 1 = 4")))
    assert [(r.total, r.message, r.words[:3]) for r in log.rolls] == [(7, 1, "Axe"), (3, 1, "Axe")]
    assert [each.line for each in log.unread] == [10]


def test_the_database_is_put_in_time_order_without_replaced_or_deleted_lines(tmp_path):
    def d20(face):
        return json.dumps(roll("1d20 + 1", face + 1, die(20, face)))

    log = read(
        tmp_path,
        stored("a", 30, "Ada", roll=d20(1))
        + stored("b", 10, "Bo", rolls=[d20(2)], flavor="<b>Axe</b>", whisper=["gm"], content="3")
        + stored("c", 20, "Cy", roll=d20(3))
        + stored("a", 30, "Ada", roll=d20(4))
        + '{"$$deleted":true,"_id":"c"}\n{"_id":"d","timest',
    )
    assert brief(log) == [("Bo", "Axe", [(2,)], 1, 3), ("Ada", "", [(4,)], 1, 5)]
    assert [(r.line, r.whisper) for r in log.rolls] == [(2, True), (4, False)]
    assert [each.place for each in log.unread] == ["line 6"]


def test_dice_are_found_in_brackets_pools_and_inline_rolls(tmp_path):
    brackets = {"class": "ParentheticalTerm", "roll": roll("1d8 + 1", 5, die(8, 4))}
    pool = {
        "class": "PoolTerm",
        "rolls": [roll("1d6", 2, die(6, 2)), roll("1d6", 5, die(6, 5))],
        "results": [{"result": 2, "active": False}, {"result": 5, "active": True}],
    }
    rolls = [
        roll("2d20kh + 1", 13, die(20, -3, 12)),
        roll("(1d8 + 1) * 2", 10, brackets),
        roll("{1d6, 1d6}kh", 5, pool),
        roll("(1d4) + 1", 4, {"class": "NumericTerm", "number": 3}, dice=[die(4, 3)]),
        roll("sizeRoll(1, 6)", 6, die(6, 6)),
    ]
    link = f'Bite <a data-roll="{quote(json.dumps(roll("1d4", 2, die(4, 2))))}">2</a>'
    log = read(tmp_path, stored("a", 1, "Ada", rolls=rolls) + stored("b", 2, "Bo", content=link))
    assert [row[1:] for row in brief(log)] == [
        ("", [(12,)], 1, 13),
        ("", [(4,)], None, 10),
        ("", [0, (5,)], None, 5),
        ("", [(3,)], 1, 4),
        ("", [(6,)], None, 6),
        ("Bite", [(2,)], 0, 2),
    ]
