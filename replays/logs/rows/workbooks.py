"""The cells of an XLSX workbook, as text."""

import re
import warnings
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

from vambrace.ecs.errors import BadInput

MAX_UNPACKED_BYTES = 64 * 2**20
MAX_CELLS = 3_000_000
MAX_SHEET_ROWS = 2**20
"""The format's own. openpyxl makes an empty row for each that a file skips."""

Cells = list[list[str]]
_NO_VALUE = "\0"
_TYPED_SUM = re.compile(r"=\+?[0-9]+(?: *\+ *[0-9]+)+")


def workbook_cells(path: Path) -> dict[str, Cells]:
    """Each sheet by its name, and first the one that was open when it was saved."""
    try:
        with ZipFile(path) as archive:
            if sum(each.file_size for each in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise BadInput(f"unpacked, larger than the limit of {MAX_UNPACKED_BYTES >> 20} MiB")
        sheets = _sheets(path, values=False)
        if any(_is_formula(cell) for rows in sheets.values() for row in rows for cell in row):
            for name, rows in _sheets(path, values=True).items():
                sheets[name] = [
                    [*map(_shown, *pair)] for pair in zip(sheets[name], rows, strict=True)
                ]
    except BadInput:
        raise
    except Exception as error:
        # openpyxl passes on whatever its ZIP and XML readers raise.
        cause = error.strerror if isinstance(error, OSError) else None
        raise BadInput(cause or "not a whole XLSX workbook; save it again, or as CSV") from error
    return sheets


def _is_formula(cell: str) -> bool:
    """`=3+4` is none: it is two faces, as they were typed."""
    return cell.startswith("=") and not _TYPED_SUM.fullmatch(cell)


def _shown(cell: str, value: str) -> str:
    return value if _is_formula(cell) and value != _NO_VALUE else cell


def _sheets(path: Path, values: bool) -> dict[str, Cells]:
    """With `values`, a formula's cell holds what it last came to."""
    # It takes longer to import than a short audit takes to run.
    from openpyxl import load_workbook

    sheets: dict[str, Cells] = {}
    count = 0
    # It warns of styles and extensions that it skips.
    with (
        warnings.catch_warnings(action="ignore"),
        path.open("rb") as file,
        closing(load_workbook(file, read_only=True, data_only=values)) as book,
    ):
        for sheet in sorted(book.worksheets, key=lambda each: each is not book.active):
            # Some programs state a wrong size, which would cut the sheet short.
            sheet.reset_dimensions()
            rows = sheets[sheet.title] = []
            for row in sheet.iter_rows():
                if (count := count + 1 + len(row)) > MAX_CELLS:
                    raise BadInput(f"more than the limit of {MAX_CELLS:,} cells")
                if len(rows) == MAX_SHEET_ROWS:
                    raise BadInput(f"a sheet goes past the limit of {MAX_SHEET_ROWS:,} rows")
                rows.append([_text(cell.value, cell.data_type, values) for cell in row])
    return sheets


def _text(value: object, kind: str, values: bool) -> str:
    if value is not None:
        return str(value)
    # A formula that came to an empty text has the type "str".
    return _NO_VALUE if values and kind != "str" else ""
