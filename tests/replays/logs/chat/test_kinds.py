import pytest
from chat_logs import read

from vambrace.ecs.errors import BadInput


def test_a_stated_kind_is_not_told_from_the_content(tmp_path):
    text = "[2026-03-14 20:41] Session two\nAda: 1d20 = 9"
    assert read(tmp_path, text).kind == "foundry"
    assert [roll.speaker for roll in read(tmp_path, text, kind="posts").rolls] == ["Ada"]


def test_an_unknown_kind_is_refused_with_the_known_ones(tmp_path):
    with pytest.raises(BadInput, match="foundry, foundry-db, roll20, posts"):
        read(tmp_path, "", kind="irc")
