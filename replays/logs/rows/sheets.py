"""The cells of a CSV file, as text."""

import csv
import io
from collections.abc import Iterator

from vambrace.ecs.errors import BadInput

DELIMITERS = ",;\t|"


def csv_cells(text: str, delimiter: str) -> Iterator[list[str]]:
    """A line break inside quotes starts no row, as in a spreadsheet."""
    number = 1
    try:
        for cells in csv.reader(
            io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True
        ):
            yield cells
            number += 1
    except csv.Error as error:
        raise BadInput(f"not CSV ({error}); check its quotation marks", f"row {number}") from error
