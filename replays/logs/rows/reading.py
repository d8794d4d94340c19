"""Reads a spreadsheet's rows: finds the header, and names each cell that is bad."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Any

from vambrace.ecs.errors import BadInput, Errors, errors_in_file, quoted
from vambrace.formats.files import read_text
from vambrace.replays.logs.rows.cells import faces_in, name_in, number_in, result_in, round_in
from vambrace.replays.logs.rows.row import COLUMNS, Log, Row
from vambrace.replays.logs.rows.sheets import DELIMITERS, csv_cells
from vambrace.replays.logs.rows.workbooks import workbook_cells

MAX_ROWS = 200_000
HEADER_WITHIN = 50

_SYNONYMS = {
    "round": "rnd, rd, round no, round number",
    "who": "actor, name, character, combatant, attacker, creature",
    "does": "action, what, act",
    "target": "against, vs, defender, victim",
    "using": "weapon, using",
    "notes": "note, options",
    "roll": "d20, die, natural, nat, d20 roll, natural roll, die roll",
    "total": "attack total, roll total, to hit",
    "result": "outcome, hit, hit miss",
    "damage_dice": "dmg dice, damage roll, dmg roll, damage rolls",
    "damage": "dmg, damage total, total damage, damage dealt",
    "hp_left": "hp, hit points, hit points left, hp remaining, remaining hp, target hp, health",
}
_FIELDS = {word: field for field, words in _SYNONYMS.items() for word in words.split(", ")}
_OWN_NAMES = {header.casefold(): field for field, header in COLUMNS.items()}
_REQUIRED = ("who", "does")
_READERS: dict[str, Callable[[str], Any]] = dict.fromkeys(COLUMNS, name_in) | {
    "round": round_in,
    "roll": faces_in,
    "total": number_in,
    "result": result_in,
    "damage_dice": faces_in,
    "damage": number_in,
    "hp_left": number_in,
}


def read_rows(path: str | PathLike[str]) -> Log:
    """The rows of a CSV or XLSX file. Raises `BadInput` with every cell that is bad."""
    path, suffix = Path(path), Path(path).suffix.lower()
    with errors_in_file(path):
        if suffix in (".xls", ".ods", ".numbers"):
            raise BadInput("this kind of spreadsheet is not read; save it as XLSX or CSV")
        if suffix in (".xlsx", ".xlsm"):
            return _read_workbook(path)
    return parse_csv(read_text(path), str(path))


def _read_workbook(path: Path) -> Log:
    sheets = workbook_cells(path)
    logs = (name for name, rows in sheets.items() if any(map(_is_header, rows[:HEADER_WITHIN])))
    log = _log(sheets.pop(next(logs, ""), []), str(path), is_typed=False)
    log.ignored.extend(
        f"sheet {quoted(name)} is not read" for name, rows in sheets.items() if any(map(any, rows))
    )
    return log


def parse_csv(text: str, file: str = "") -> Log:
    """As `read_rows`, for text."""
    text = text.removeprefix("\ufeff")
    with errors_in_file(file):
        return _log(csv_cells(text, _delimiter(text) or ","), file, is_typed=True)


def is_csv_log(text: str) -> bool:
    """Whether `text` starts as rows do, and so is no chat log."""
    return _delimiter(text.removeprefix("\ufeff")) is not None


def _delimiter(text: str) -> str | None:
    start = text[: 2**16]
    for delimiter in DELIMITERS:
        with suppress(BadInput):
            if any(map(_is_header, islice(csv_cells(start, delimiter), HEADER_WITHIN))):
                return delimiter
    return None


def _is_header(cells: Sequence[str]) -> bool:
    fields = _columns(cells).values()
    return len(fields) >= 4 or all(field in fields for field in _REQUIRED)


def _words(header: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", header.casefold()))


def _columns(header: Sequence[str]) -> dict[int, str]:
    """The field in each column. A synonym gives way to the column's own name."""
    names = dict(enumerate(map(_words, header)))
    own = {column: _OWN_NAMES[name] for column, name in names.items() if name in _OWN_NAMES}
    others = {column: _FIELDS[name] for column, name in names.items() if name in _FIELDS}
    return own | {column: field for column, field in others.items() if field not in own.values()}


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _log(sheet: Iterable[Sequence[str]], file: str, is_typed: bool) -> Log:
    """In a file that `is_typed`, a stray delimiter moves every cell after it."""
    numbered = enumerate(sheet, start=1)
    start, header = next(
        ((n, cells) for n, cells in islice(numbered, HEADER_WITHIN) if _is_header(cells)), (0, ())
    )
    columns = _checked_columns(header, start)
    headers = {field: header[column] for column, field in columns.items()}
    rows: list[Row] = []
    errors, extra, remarks = Errors(), set[int](), list[str]()
    for number, cells in numbered:
        filled = {column: cell for column, cell in enumerate(cells) if cell.strip()}
        if filled and number > MAX_ROWS:
            raise BadInput(f"longer than the limit of {MAX_ROWS:,} rows")
        extra.update(filled.keys() - columns.keys())
        written = {columns[column]: cell for column, cell in filled.items() if column in columns}
        if is_typed and max(filled, default=0) >= len(header):
            cause = "more cells than the header has; put quotation marks around a cell with commas"
            errors.add(BadInput(cause, f"row {number}"))
        elif not written or written == headers:
            continue
        elif written.keys() <= {"round", "notes"} or _is_heading(written):
            remarks.append(f"row {number}: {quoted(' '.join(written.values()))} is a remark")
        else:
            rows.append(_row(number, written, errors))
    errors.raise_any()
    if not rows:
        raise BadInput("there is no row under the header", f"row {start}")
    titles = {column: f" ({quoted(title)})" for column, title in enumerate(header) if title.strip()}
    unread = [f"column {_letters(c)}{titles.get(c, '')} is not read" for c in sorted(extra)]
    return Log(file, rows, unread + remarks)


def _is_heading(written: dict[str, str]) -> bool:
    """Such as `Round 2`, on a row of its own."""
    return len(written) == 1 and bool(re.fullmatch(r"round \d+", _words(*written.values())))


def _checked_columns(header: Sequence[str], number: int) -> dict[int, str]:
    if not header:
        wanted = ", ".join(COLUMNS.values())
        raise BadInput(f"no header in the first {HEADER_WITHIN} rows; the columns are {wanted}")
    columns, errors, place = _columns(header), Errors(), f"row {number}"
    for field, title in COLUMNS.items():
        found = [_letters(column) for column in columns if columns[column] == field]
        if len(found) > 1:
            cause = f"columns {found[0]} and {found[1]} are both {quoted(title)}; rename one"
            errors.add(BadInput(cause, place))
        elif not found and field in _REQUIRED:
            errors.add(BadInput(f"the header has no column {quoted(title)}", place))
    errors.raise_any()
    return columns


def _row(number: int, written: dict[str, str], errors: Errors) -> Row:
    values = {}
    for field, cell in written.items():
        try:
            values[field] = _READERS[field](cell)
        except ValueError as error:
            errors.add(BadInput(f"{COLUMNS[field]}: {error}", f"row {number}"))
    return Row(number=number, **values)
