import pytest
from chat_logs import exported, read

from vambrace.ecs.errors import BadInput
from vambrace.replays.logs.chat.picking import pick


def log_at(folder, *times):
    messages = [(time, "Ada", f"1d20 = {n} = {n}") for n, time in enumerate(times, 1)]
    return read(folder, exported(*messages))


@pytest.mark.parametrize(
    ("start", "end", "totals"),
    [
        ("3", "8", [2, 3]),
        ("message 3", None, [3, 4]),
        ("2026-03-14", "2026-03-14", [2, 3]),
        ("3/14/2026 8:42 PM", None, [3, 4]),
        (None, "2026-03-14 20:41", [1, 2]),
        (None, "2026-03-14 20:41:29", [1]),
    ],
)
def test_both_ends_are_included(tmp_path, start, end, totals):
    times = "7/3/2026, 20:00:00", "14/3/2026, 20:41:30", "14/3/2026, 20:42:00", "15/3/2026, 0:00:00"
    assert [roll.total for roll in pick(log_at(tmp_path, *times), start, end).rolls] == totals


def test_an_unsure_date_is_no_obstacle_where_it_changes_nothing(tmp_path):
    log = log_at(tmp_path, "1/2/2026, 20:00:00", "1/2/2026, 21:00:00")
    assert [roll.total for roll in pick(log, "8:30 PM").rolls] == [2]


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        ("2026-01-03", "which number of 1/2/2026 is the day"),
        ("01/02/2026", "can be read two ways"),
        ("20:00", "needs its date"),
        ("teatime", "is not a line"),
        ("900", "nothing is logged"),
    ],
)
def test_what_is_unclear_is_refused(tmp_path, start, cause):
    with pytest.raises(BadInput, match=cause):
        pick(log_at(tmp_path, "1/2/2026, 20:00:00", "1/3/2026, 20:00:00"), start)
