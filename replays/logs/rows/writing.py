"""Writes rows as CSV."""

import csv
import io
from collections.abc import Iterable

from vambrace.ecs.text import printable
from vambrace.replays.logs.rows.cells import as_text
from vambrace.replays.logs.rows.row import COLUMNS, Row


def write_csv(rows: Iterable[Row]) -> str:
    """The header and the rows, so the first is row 2. No text in it can become a formula."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(COLUMNS.values())
    writer.writerows([_cell(getattr(row, field)) for field in COLUMNS] for row in rows)
    return text.getvalue()


def _cell(value: str | int | tuple[int, ...] | None) -> str | int | None:
    if isinstance(value, tuple):
        return "+".join(map(str, value))
    return as_text(printable(value).strip()) if isinstance(value, str) else value
