"""Takes the markup off pasted text, and splits lists that have brackets in them."""

import html
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

_FOOTNOTE = re.compile(
    r"<sup>[^<]{0,20}</sup>|\[\^?\d\]|[\u00b9\u00b2\u00b3\u2070-\u2079\u1d2e]", re.I
)
_ROW_END = re.compile(r"</tr>", re.I)
_CELL_END = re.compile(r"</t[dh]>", re.I)
_BREAK = re.compile(r"<br ?/?>", re.I)
_TAG = re.compile(r"</?[a-z][^<>]{0,200}>", re.I)
_TABLE_RULE = re.compile(r"[|: -]+")
_HEADING = re.compile(r"(#{1,6}) +")
_PLAIN = str.maketrans(
    {
        **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-"),
        **dict.fromkeys("*\\\u2020\u2021\ufeff\u200b\u00ad", ""),
        **dict.fromkeys("\u2018\u2019", "'"),
        # The second is the Symbol font's, which a copy from a word processor keeps.
        **dict.fromkeys("\u00d7\uf0d7", "x"),
        "\u2044": "/",
        "_": " ",
    }
)


class Line(NamedTuple):
    number: int
    text: str
    """A table's cells are parted by tabs."""
    depth: int = 0
    """Of a Markdown heading."""


def plain_lines(text: str) -> Iterator[Line]:
    """Each line, or each row of a table, with one kind of dash and no markup or footnote mark."""
    for number, written in enumerate(text.splitlines(), 1):
        for row in _ROW_END.split(_FOOTNOTE.sub("", written)):
            row = _TAG.sub("", _BREAK.sub(" ", _CELL_END.sub("\t", row)))
            row = unicodedata.normalize("NFKC", html.unescape(row)).translate(_PLAIN)
            row = " ".join(filter(None, row.split(" "))).removeprefix("> ")
            if row.startswith("|"):
                if _TABLE_RULE.fullmatch(row):
                    continue
                row = row[1:].replace("|", "\t")
            if heading := _HEADING.match(row):
                yield Line(number, row[heading.end() :], len(heading[1]))
            else:
                yield Line(number, row if row.strip() else "")


def outside_brackets(text: str) -> str:
    """The text at its own length, with what stands in brackets blanked out."""
    depth, kept = 0, []
    for letter in text:
        depth = max(0, depth - (letter == ")"))
        kept.append("\0" if depth else letter)
        depth += letter == "("
    return "".join(kept)


def without_brackets(text: str) -> str:
    return " ".join(re.sub(r"[()\0]", " ", outside_brackets(text)).split())


def split_list(text: str, separator: str = "[,;]") -> list[str]:
    """The entries of a list, which is not split inside brackets. A dash or `none` is no entry."""
    cuts = [each.span() for each in re.finditer(separator, outside_brackets(text), re.I)]
    starts, ends = [0, *(end for _, end in cuts)], [*(start for start, _ in cuts), len(text)]
    entries = (text[start:end].strip(" ,;") for start, end in zip(starts, ends, strict=True))
    return [each for each in entries if each.strip("-. ").lower() not in ("", "none")]


def slug(words: str) -> str:
    """`Bear, Black` is `bear-black`."""
    return "-".join(re.findall(r"[^\W_]+", words.lower().replace("'", "")))


def signed(text: str) -> int:
    return int(text.replace(" ", ""))
