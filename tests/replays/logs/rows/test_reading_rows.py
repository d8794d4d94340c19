import csv
import io
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from vambrace import BadInput
from vambrace.replays.logs.rows import reading, workbooks
from vambrace.replays.logs.rows.notes import read_notes, write_notes
from vambrace.replays.logs.rows.reading import parse_csv, read_rows
from vambrace.replays.logs.rows.row import Row
from vambrace.replays.logs.rows.writing import write_csv

HEADER = "Who,Does,Result,Damage dice,HP left"


def blow(number, faces=(3, 4)):
    return Row(number=number, who="Ada", does="attack", result="hit", damage_dice=faces, hp_left=-2)


@pytest.mark.parametrize(
    ("text", "number"),
    [
        (f"{HEADER}\nAda,attack,hit,3+4,-2", 2),
        (f"\ufeff{HEADER}\r\nAda, attack ,HIT,=3+4,\N{MINUS SIGN}2.0\r\n", 2),
        ("Tuesday, the ford\n\nWHO;does;Result;Damage_Dice;HP\n;;;;\nAda;attack;Hit!;3, 4;-2,0", 5),
        ("HP\tDmg dice\tOutcome\tAction\tName\n-2E+00\t[3 4]\thits\tattack\tAda", 2),
        (f'"two\nlines"\n{HEADER}\n{HEADER}\nAda,attack,hit,\'3+4,=5-7', 4),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_row(text, number):
    log = parse_csv(text)
    assert (log.rows, log.ignored) == ([blow(number)], [])


def test_what_is_not_read_is_listed():
    log = parse_csv(f"{HEADER},Mood\nRound 1\nAda,attack,hit,3+4,-2,grim")
    assert log.rows == [blow(3)]
    assert log.ignored == ["column F ('Mood') is not read", "row 2: 'Round 1' is a remark"]


def test_every_bad_cell_is_named_in_one_run():
    with pytest.raises(BadInput) as caught:
        parse_csv(f"{HEADER}\nAda,attack,,4-Mar,1.5\n\nAda,attack,hit,3,4,-2", "a.csv")
    date, fraction, comma = map(str, caught.value.errors)
    assert date.startswith("a.csv: row 2: Damage dice:") and "made a date of it" in date
    assert fraction == "a.csv: row 2: HP left: expected a whole number, not '1.5'"
    assert comma.startswith("a.csv: row 4: more cells than the header has")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no header"),
        (HEADER, "no row under the header"),
        ("Who,Roll,Total,Damage\nAda,1,2,3", "no column 'Does'"),
        ("Who,Does,Roll,roll\nAda,attack,1,2", "columns C and D are both 'Roll'"),
        (f'{HEADER}\nAda,"attack\nAda,attack', "row 2: not CSV"),
        (HEADER + "\nAda,attack" * 5, "limit of 5 rows"),
    ],
)
def test_a_file_that_is_no_log_is_refused(text, cause, monkeypatch):
    monkeypatch.setattr(reading, "MAX_ROWS", 5)
    with pytest.raises(BadInput, match=cause):
        parse_csv(text)


def workbook(path, *rows):
    book = Workbook()
    book.active.append(["loot"])
    sheet = book.create_sheet("Fight")
    for row in (["The ford"], [], HEADER.split(","), *rows):
        sheet.append(row)
    book.save(path)
    return path


def test_a_workbook_keeps_its_row_numbers_and_a_typed_sums_faces(tmp_path):
    rows = ["Ada", "attack", "hit", "=3+4", -2.0], [], ["Ada", "attack", "hit", 7, "=5-7"]
    log = read_rows(workbook(tmp_path / "a.XLSX", *rows))
    assert log.rows == [blow(4), blow(6, (7,))]
    assert log.ignored == ["sheet 'Sheet' is not read"]


def test_a_date_and_a_formula_with_no_value_are_no_blanks(tmp_path):
    path = workbook(tmp_path / "a.xlsx", ["Ada", "attack", "hit", datetime(2020, 3, 4), "=D4-1"])
    with pytest.raises(BadInput, match=r"(?s)row 4: Damage dice.*a date.*row 4: HP left.*formula"):
        read_rows(path)


@pytest.mark.parametrize("limit", ["MAX_UNPACKED_BYTES", "MAX_CELLS", "MAX_SHEET_ROWS"])
def test_a_workbook_has_limits(limit, tmp_path, monkeypatch):
    monkeypatch.setattr(workbooks, limit, 2)
    with pytest.raises(BadInput, match=r"a\.xlsx: .*the limit of"):
        read_rows(workbook(tmp_path / "a.xlsx"))


def test_a_damaged_workbook_is_named(tmp_path):
    (path := tmp_path / "a.xlsx").write_text(HEADER)
    with pytest.raises(BadInput, match=r"a\.xlsx: not a whole XLSX workbook"):
        read_rows(path)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text("=+-@' ,;\"a1", min_size=1).map(str.strip).filter(bool))
def test_written_text_is_no_formula_and_reads_back(text):
    rows = [Row(number=2, who=text, does="attack", notes=text, hp_left=-1)]
    written = write_csv(rows)
    assert [*csv.reader(io.StringIO(written))][1][1][0] not in "=+-@"
    assert parse_csv(written).rows == rows


def test_notes_as_a_table_writes_them():
    text = "Flanking; 3/4 cover, 18 m, Power Attack +2, charging, aim at left arm, run, ouch, 5 ft"
    notes = read_notes(text, ["power-attack"], ["run"])
    assert notes.fields == {
        "flanking": True,
        "cover": "three-quarters",
        "distance": 60,
        "options": {"power-attack": 2},
        "aim": "left-arm",
        "gait": "run",
    }
    assert notes.charge
    assert notes.unknown == ["ouch", "5 ft"]


def test_any_field_of_a_command_reads_back():
    fields = {
        "targets": ["a", "b+c"],
        "openings": ["a", "b"],
        "options": {"burst": True, "technique": "leg sweep"},
        "sheet": {"name": 'The "]; Bold', "feats": ["a, b"]},
        "reason": "12",
        "on": False,
    }
    notes = read_notes(write_notes(fields), ["burst"])
    assert (notes.fields, notes.unknown) == (fields, [])
