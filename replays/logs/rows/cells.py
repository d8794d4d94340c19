"""Reads a cell as people type it and spreadsheets save it, and keeps written text from running."""

import re
import unicodedata

from vambrace.ecs.errors import quoted
from vambrace.ecs.rolling.notation import MAX_DICE
from vambrace.formats.measures import kebab

_DASHES = str.maketrans(dict.fromkeys("\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}", "-"))
_BLANKS = frozenset({"", "-", "--", "n/a"})
_WHOLE = re.compile(r"([+-]?) ?([0-9]{1,9})(?:[.,]0{1,2})?")
_SCIENTIFIC = re.compile(r"-?[0-9](?:[.,][0-9]{1,15})?e\+0[0-8]")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = re.compile(rf"\d+([/.-])\d+\1\d+.*|\d+[/-]\d+|\d+[ .-]+{_MONTH}.*|{_MONTH}[ .-]+\d+.*")
_FORMULA_START = re.compile(r"'*\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")
_RESULTS = {
    synonym: word
    for word, synonyms in {
        "hit": "hits h",
        "miss": "misses missed m",
        "critical": "crit crits critical-hit confirmed",
        "success": "succeeds succeeded pass passes passed saves saved made",
        "failure": "fail fails failed",
    }.items()
    for synonym in (word, *synonyms.split())
}


def as_text(text: str) -> str:
    """`text` behind an apostrophe, if a spreadsheet would take it for a formula."""
    return f"'{text}" if _FORMULA_START.match(text) else text


def text_in(cell: str) -> str:
    """Undoes `as_text`."""
    text = cell.strip()
    return text[1:] if text.startswith("'") and _FORMULA_START.match(text) else text


def name_in(cell: str) -> str:
    return "" if _folded(cell) in _BLANKS and not cell.startswith("'") else text_in(cell)


def result_in(cell: str) -> str:
    """Any other result, such as a body part or an answer, stays as it is."""
    text = name_in(cell)
    return _RESULTS.get(kebab(text).rstrip("!."), text)


def number_in(cell: str) -> int | None:
    text = _folded(cell)
    if text in _BLANKS:
        return None
    # A formula that was saved in place of its value.
    if re.fullmatch(r"=(?:[+-]?[0-9]{1,9})(?:[+-][0-9]{1,9})*", packed := text.replace(" ", "")):
        return sum(map(int, re.findall("[+-]?[0-9]+", packed)))
    if whole := _WHOLE.fullmatch(text):
        return int(whole[1] + whole[2])
    raise _unreadable(cell, "a whole number")


def round_in(cell: str) -> int | None:
    """The surprise round is round 0."""
    text = re.sub(r"^(?:round|rd|r)\.? ?(?=[0-9])", "", _folded(cell))
    number = 0 if text.startswith("surprise") else number_in(text)
    if number is not None and number < 0:
        raise _unreadable(cell, "0 or more")
    return number


def faces_in(cell: str) -> tuple[int, ...]:
    text = _folded(cell)
    if text in _BLANKS:
        return ()
    text = re.sub(r"^nat(?:ural)? ?", "", text).lstrip("=+").strip("[]() ")
    words = [text] if _WHOLE.fullmatch(text) else re.split(r" ?[+,;] ?| ", text)
    if not all(re.fullmatch(r"[0-9]{1,9}(?:[.,]0{1,2})?", word) for word in words):
        raise _unreadable(cell, "faces such as 3+4, or their sum")
    if len(words) > MAX_DICE:
        raise ValueError(f"one roll has at most {MAX_DICE} dice")
    return tuple(int(re.split("[.,]", word)[0]) for word in words)


def _folded(cell: str) -> str:
    text = unicodedata.normalize("NFKC", cell).translate(_DASHES)
    text = " ".join(text.casefold().split()).lstrip("'")
    # A column that is formatted as scientific shows 11 as 1.1E+01.
    if _SCIENTIFIC.fullmatch(text) and (number := float(text.replace(",", "."))).is_integer():
        return str(int(number))
    return text


def _unreadable(cell: str, expected: str) -> ValueError:
    text, cause = _folded(cell), ""
    if _DATE.fullmatch(text):
        cause = "; if the spreadsheet made a date of it, format the column as text and retype it"
    elif text.startswith(("=", "#")):
        cause = "; it is a formula with no value, so type the number"
    return ValueError(f"expected {expected}, not {quoted(cell.strip())}{cause}")
