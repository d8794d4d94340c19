import json

import pytest
from chat_logs import die, exported, inline, packed, page, read, result, roll, rolled, said, stored
from hypothesis import given, settings
from hypothesis import strategies as st

from vambrace.ecs.errors import BadInput

LOGS = {
    "posts": "Round 1\nAda: axe 2d6kh1+4 = (2+5)+4 = 9, 1d4 (2) = 2\nBo rolled 3 using 1d4.",
    "foundry": exported(("3/14/2026, 8:41:10 PM", "Ada", "9\n2d6[a] + 1 = 8 + 1 = 9")),
    "foundry-db": stored("a", 1, "Ada", flavor="<b>x</b>", rolls=[roll("1d6", 2, die(6, 2))]),
    "roll20": page(rolled("2d6", 6, [1, 2], 3, who="Ada"), said(inline("1d4+1", 2, "+1", 3))),
    "msgdata": packed(
        {"type": "rollresult", "origRoll": "1d6+1", "content": json.dumps(result(3, 6, 2))}
    ),
}
DAMAGE = st.sampled_from(
    [*'<>[](){}"=:-+*,.d09 \n\0²٣İ', "", "9" * 5000, "null", "1e999", "</div>"]
)


@pytest.mark.parametrize("name", LOGS)
def test_a_damaged_log_is_read_or_refused_and_each_entry_has_its_line(tmp_path, name):
    @settings(max_examples=60)
    @given(st.lists(st.tuples(st.integers(0, len(LOGS[name])), st.integers(0, 4), DAMAGE)))
    def check(edits):
        text = LOGS[name]
        for at, length, damage in edits[:4]:
            text = text[:at] + damage + text[at + length :]
        try:
            log = read(tmp_path, text, kind="roll20" if name == "msgdata" else name)
        except BadInput as error:
            assert error.file.endswith("log.txt")
        else:
            assert all(1 <= entry.line <= text.count("\n") + 1 for entry in log.entries)

    check()


@pytest.mark.parametrize("name", LOGS)
def test_a_bom_and_windows_line_ends_change_nothing(tmp_path, name):
    clean = read(tmp_path, LOGS[name])
    assert clean.rolls
    assert read(tmp_path, "\ufeff" + LOGS[name].replace("\n", "\r\n")) == clean
