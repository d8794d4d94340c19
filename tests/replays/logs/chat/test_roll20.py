import json
import subprocess
import sys

import pytest
from chat_logs import brief, inline, packed, page, read, result, rolled, said

from vambrace.ecs.errors import BadInput
from vambrace.replays.logs.chat.reading import MAX_LOG_BYTES, read_chat


def test_a_run_of_messages_names_its_speaker_once(tmp_path):
    log = read(
        tmp_path,
        page(
            rolled("d20+1 2nd axe", 20, [9], 10, who="Ada (GM)"),
            rolled("3d6kh2", 6, [4, -1, 2], 6),
            said("The door falls.", kind="desc"),
            rolled("1d20r1", 20, [-1, 7], 7, who="(From Bo)", kind="rollresult private"),
        ),
    )
    assert brief(log) == [
        ("Ada", "2nd axe", [(9,)], 1, 10),
        ("Ada", "", [(4, 2)], 0, 6),
        ("Bo", "", [(7,)], 0, 7),
    ]
    assert [(r.line, r.whisper) for r in log.rolls] == [(2, False), (3, False), (5, True)]
    assert log.entries[2].speaker == ""


def test_a_template_labels_each_inline_roll(tmp_path):
    attack = inline("1d20cs&gt;18 + 3[str] + 2[flank]", 8, "+3+2", 13, "original-title")
    table = (
        f"<table><caption>Axe</caption><tr><td>Attack</td><td>{attack}</td></tr>"
        f"<tr><td>Damage</td><td>{inline('1d8', 4, '', 4)}</td></tr></table>"
    )
    log = read(tmp_path, page(said(table, "Ada") + said(inline("1d4", 1, "", "?"))))
    assert brief(log) == [("Ada", "Axe Attack", [(8,)], 5, 13), ("Ada", "Damage", [(4,)], 0, 4)]
    assert log.rolls[0].tags == ("str", "flank")
    assert [each.place for each in log.unread] == ["line 2, message 2"]


def test_msgdata_is_read_in_time_order(tmp_path):
    plain = {"type": "rollresult", "origRoll": "2d20kh1+1 init", "who": "Ada", ".priority": 2000}
    template = {"who": "Bo", "content": "{{name=Axe}} {{Damage=$[[0]]}}", ".priority": 1000}
    log = read(
        tmp_path,
        packed(
            plain | {"content": json.dumps(result(10, 20, 9, -2))},
            template | {"inlinerolls": [{"expression": "1d8+1", "results": result(4, 8, 3)}]},
            plain | {"content": "{"},
        ),
    )
    assert brief(log) == [("Bo", "Axe Damage", [(3,)], 1, 4), ("Ada", "init", [(9,)], 1, 10)]
    assert [each.place for each in log.unread] == ["line 2, message 3"]


def test_progress_rises_to_the_whole(tmp_path):
    text, told = page(said("a", "Ada"), said("b")), []
    read(tmp_path, text, progress=lambda *figures: told.append(figures))
    assert told[0] < told[1] == (len(text), len(text))


def test_another_page_is_refused(tmp_path):
    with pytest.raises(BadInput, match=r"log\.txt: no Roll20 messages"):
        read(tmp_path, page("<p>Sign in</p>"))


def test_a_log_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "big.html").open("wb") as file:
        file.truncate(MAX_LOG_BYTES + 1)
    with pytest.raises(BadInput, match="limit of 128 MiB"):
        read_chat(tmp_path / "big.html")


def test_the_html_library_is_not_imported_before_it_is_needed():
    code = "import sys, vambrace.replays.logs.chat.reading; sys.exit('lxml' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_message_whose_tag_never_closes_is_named_and_the_others_are_read(tmp_path):
    log = read(tmp_path, page('<div class="message general" id="a>', rolled("d20", 20, [9], 9)))
    assert brief(log) == [("", "", [(9,)], 0, 9)]
    assert "its HTML is cut short" in str(log.entries[0])
