import pytest
from chat_logs import brief, read


@pytest.mark.parametrize(
    ("text", "results"),
    [
        ("Ada: axe 2d6+4 = (2+5)+4 = 11", (2, 5)),
        ("Ada: axe - (2d6+4) (2 + 5) + 4 = 11", (2, 5)),
        ("Ada: axe 2d6+4 : 2 + 5 + 4, total 11", (2, 5)),
        ("Ada: axe: 2d6+4: [2, 5]+4 = 11", (2, 5)),
        ("Ada: axe: 2d6 + 4 ⇒ (2, 5) + 4 = 11", (2, 5)),
        ("Ada: axe 2D6+4 = 7 + 4 = 11", 7),
        ("Ada: axe 2d6+4=11", 7),
        ("\x1b[1;31mAda: axe 2d6+4=11\x1b[0m", 7),
        ("Ada: axe (2d6+4)[11]", 7),
        ("Ada: 2d6+4 -> 11 axe", 7),
        ("@Ada :game_die:\n**axe**: 2d6 (2, **5**) + 4\n**Total**: 11", (2, 5)),
        ("Ada Request: `[2d6+4]` Roll: `[2, 5]` Result: `11` Reason: `axe`", (2, 5)),
        ("Ada:\n[url=x][u]axe[/u]: 2d6+4 [b]11[/b] [2d6=2, 5][/url]", (2, 5)),
        ("20:41, Today: Ada rolled 11 using 2d6+4 with rolls of 2,5.  axe", (2, 5)),
        ("Ada \u2014 3/14/2026 8:41 PM\naxe: 2d6+4 = 11", 7),
    ],
)
def test_each_spelling_gives_the_same_roll(tmp_path, text, results):
    log = read(tmp_path, text)
    assert (log.kind, brief(log), log.unread) == ("posts", [("Ada", "axe", [results], 4, 11)], [])


def test_rolls_that_share_a_line_have_their_own_labels_and_the_round(tmp_path):
    log = read(
        tmp_path,
        "Ada: init d20 = 3\n== Round 2 ==\n"
        "Ada: axe 1d20\u22121 = 8 | hurt 1d4+2d6 : 1 + 2 + 3, total 6\n"
        "Bo: 1d20+2 = 9 to hit, 1d4-3 = -1 damage",
    )
    assert [(r.line, r.round) for r in log.rolls] == [(1, None), (3, 2), (3, 2), (4, 2), (4, 2)]
    assert brief(log)[1:] == [
        ("Ada", "axe", [(9,)], -1, 8),
        ("Ada", "hurt", [(1,), (2, 3)], 0, 6),
        ("Bo", "to hit", [(7,)], 2, 9),
        ("Bo", "damage", [(2,)], -3, -1),
    ]


def test_a_line_goes_to_the_speaker_before_only_if_it_names_nobody(tmp_path):
    log = read(
        tmp_path,
        "Ada: axe 1d20 = 9\nAxe damage: 1d8 = 2\nDamage: 1d6 = 1\nBo attack: 1d20 = 4\n"
        "Ada swings 1d20 = 5\nWill: 1d20 = 6\n\n1d20 = 7",
    )
    assert [r.speaker for r in log.rolls] == ["Ada", "Ada", "Ada", "Bo", "Ada", "Will", ""]


def test_faces_that_do_not_add_up_are_kept_as_logged(tmp_path):
    assert brief(read(tmp_path, "Ada: 2d8+1 = (6+5)+1 = 10")) == [("Ada", "", [(6, 5)], 1, 10)]


def test_a_kept_die_counts_and_the_other_is_listed(tmp_path):
    [roll] = read(tmp_path, "Ada: 2d20kl1 (~~15~~, 8) + 2 = 10").rolls
    assert (roll.dice[0].faces, roll.dice[0].dropped) == ((8,), (15,))


def test_no_face_is_made_up_from_a_total_that_does_not_tell(tmp_path):
    log = read(tmp_path, "Ada: 1d6+1d8 = 9, (1d8+3)*2 = 16")
    assert brief(log) == [("Ada", "", [None, None], 0, 9), ("Ada", "", [None], None, 16)]


@pytest.mark.parametrize(
    "roll",
    [
        "1d20+5",
        "1d20+5 = (12)+5",
        "1d20+5 (12)",
        "Roll: [9] Result: 19",
        "4d6 = 1+2 = 3",
        "1d20q+1",
    ],
)
def test_what_looks_like_a_roll_is_reported_with_its_line(tmp_path, roll):
    log = read(tmp_path, f"Bo: hello\nAda: {roll}")
    assert (log.rolls, [each.place for each in log.unread]) == ([], ["line 2"])
