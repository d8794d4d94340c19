"""Finds the blocks in a paste, and the labelled lines and the paragraphs of each."""

import re
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from msgspec import Struct

from vambrace.formats.stat_blocks.parsed import Game
from vambrace.formats.stat_blocks.text import Line, plain_lines, slug

SIZE_WORDS = "fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal"
MAX_NAME = 100

_LABELS = {
    "hit dice": "hit dice|hit die|hd",
    "initiative": "initiative|init",
    "speed": "speed|spd",
    "armor class": "armou?r class|ac|defense",
    "base attack": r"base (?:attack|atk)(?:\s?/\s?grapple)?|bab(?:/grapple)?",
    "grapple": "grapple|grap",
    "full attack": "full attacks?|full atk|full",
    "attack": "attacks?|atk",
    "reach": r"(?:space|face)\s?/\s?reach|reach",
    "special attacks": "special attacks?|sa",
    "special qualities": "special qualit(?:ies|y)|sq",
    "saves": "saves|sv",
    "abilities": "abilities",
    "skills": "skills",
    "feats": "feats",
    "alignment": "alignment|al",
    "hit points": "hit points|hp",
    "unused": "environment|climate/terrain|organization|challenge rating|treasure|advancement"
    "|level adjustment|cr|mas|fs|ap|rep",
}
_MEANINGS = list(_LABELS)
_LABEL = "|".join("({})".format(each.replace(" ", r"\s+")) for each in _LABELS.values())
# A table's rows have a colon or a tab after the label. Modern's run on, parted by semicolons.
_ROW = re.compile(rf"(?<![\w/-])(?:{_LABEL}) ?:|^(?:{_LABEL}) ?\t", re.I | re.M)
_CLAUSE = re.compile(rf"(?:^|[;,]\s?)(?:{_LABEL})\b:?|;\s?(?=str\b)", re.I)
_FIRST_ROW = re.compile(r"^[ \t]*(?:hit\s+dice|hd) ?[:\t]\s*(?=\d[\d/ ]{0,8}d\s?\d)", re.I | re.M)
_FIRST_CLAUSE = re.compile(rf"\bcr\s[\d/ -]{{1,8}};\s?(?=(?:{SIZE_WORDS})\b)", re.I)
_LAST_CLAUSE = re.compile(r"\bcha\s?(?:\d+|-+)\.?|\n\n|\Z", re.I)
_KIND = re.compile(rf"(?:size/type:\s*)?(?:(?:{SIZE_WORDS})\b|\()", re.I)
_PARAGRAPH = re.compile(
    r"^([^\W\d][\w' /-]{1,48}?) ?(?:(?:\([\w ]{1,20}\) ?)?:|\((?:ex|su|sp|ps)\))", re.I | re.M
)
_TAGGED = re.compile(r"^[\w' /-]{1,50}\((?:ex|su|sp|ps)\)", re.I | re.M)
_MODERN_TAIL = ("skills", "feats", "talents")


class Row(NamedTuple):
    text: str
    line: int


class Draft(Struct):
    """One creature's text, by what each piece is labelled."""

    game: Game
    line: int
    name: str
    kind: str
    """Its size and type."""
    rows: dict[str, Row]
    paragraphs: Mapping[str, str] = {}
    prose: str = ""


class _Table(NamedTuple):
    start: int
    end: int
    columns: list[Draft]


class _Page:
    def __init__(self, text: str) -> None:
        self.lines = list(plain_lines(text))
        self.text = "\n".join(each.text for each in self.lines)
        self.starts = [0, *accumulate(len(each.text) + 1 for each in self.lines)]
        headings = zip(self.starts, self.lines, strict=False)
        self.sections = [0, *(start for start, each in headings if each.depth in (1, 2))]

    def index_at(self, offset: int) -> int:
        return min(bisect_right(self.starts, offset), len(self.lines)) - 1

    def number_at(self, offset: int) -> int:
        return self.lines[self.index_at(offset)].number

    def section_around(self, offset: int) -> tuple[int, int]:
        at = bisect_right(self.sections, offset)
        return self.sections[at - 1], [*self.sections[at : at + 1], len(self.text)][0]

    def paragraphs(self, start: int, end: int) -> dict[str, str]:
        """By heading. Each runs to the next heading of either kind."""
        found: dict[str, list[str]] = {}
        current: list[str] = []
        for at in range(self.index_at(start), self.index_at(end) + 1):
            line = self.text[max(start, self.starts[at]) : min(end, self.starts[at + 1])].strip()
            if self.lines[at].depth:
                current = []
            elif heading := _PARAGRAPH.match(line):
                current = [line[heading.end() :]]
                found.setdefault(slug(heading[1]), current)
            else:
                current.append(line)
        return {name: _joined(lines) for name, lines in found.items()}


def _joined(lines: Sequence[str]) -> str:
    """Wrapped lines as one. Paragraphs stay parted by a line end."""
    paragraphs = "\n".join(lines).strip().split("\n\n")
    return "\n".join(filter(None, map(_unwrapped, paragraphs)))


def _unwrapped(text: str) -> str:
    return " ".join(re.sub(r"(?<=\w-)\n", "", text).split())


def find_drafts(text: str) -> list[Draft]:
    page = _Page(text)
    anchors = [*_FIRST_ROW.finditer(page.text), *_FIRST_CLAUSE.finditer(page.text)]
    anchors.sort(key=re.Match.start)
    tables, limit = [], len(page.text)
    # From the last, since a block ends where the next one's name begins.
    for at, anchor in reversed(list(enumerate(anchors))):
        floor = anchors[at - 1].end() if at else 0
        read = _table if anchor.re is _FIRST_ROW else _run_on
        tables.append(read(page, anchor, floor, max(limit, anchor.end())))
        limit = tables[-1].start
    tables.reverse()
    _share_out_paragraphs(page, tables)
    return [draft for table in tables for draft in table.columns]


def _meaning(label: re.Match[str]) -> str:
    return _MEANINGS[(label.lastindex - 1) % len(_MEANINGS)] if label.lastindex else "abilities"


def _table(page: _Page, anchor: re.Match[str], floor: int, limit: int) -> _Table:
    """A 3.5 block, or several side by side."""
    labels = list(_ROW.finditer(page.text, anchor.start(), limit))
    rows: dict[str, Row] = {}
    end = anchor.end()
    for label, stop in zip(labels, [*(each.start() for each in labels[1:]), limit], strict=False):
        meaning, rest = _meaning(label), page.text[label.end() : stop]
        if meaning == "attack" and meaning in rows:
            meaning = "full attack"
        if meaning in rows and meaning != "unused":
            break
        length = _value_length(rest)
        rows[meaning] = Row(rest[:length], page.number_at(label.start()))
        end = label.end() + length
        if rest[length:].strip():
            break
    dice = _cells(rows["hit dice"].text) if "hit dice" in rows else []
    count = max(1, sum("d" in each.lower() and each[:1].isdigit() for each in dice))
    start, names, kinds = _header(page, anchor.start(), floor)
    cells = {key: _columns(row.text, count) for key, row in rows.items()}
    columns = [
        Draft(
            "d20",
            page.number_at(start),
            name,
            kind,
            {key: Row(cells[key][at], row.line) for key, row in rows.items()},
        )
        for at, (name, kind) in enumerate(
            zip(_columns(names, count), _columns(kinds, count), strict=True)
        )
    ]
    return _Table(start, end, columns)


def _value_length(text: str) -> int:
    """A value may be wrapped, and ends at an empty line or at an ability's paragraph."""
    begins = len(text) - len(text.lstrip())
    gap, paragraph = text.find("\n\n", begins), _TAGGED.search(text, 1)
    return min(gap if gap >= 0 else len(text), paragraph.start() if paragraph else len(text))


def _cells(text: str) -> list[str]:
    return [_unwrapped(each) for each in text.strip(" \n").removeprefix("\t").split("\t")]


def _columns(text: str, count: int) -> list[str]:
    return [_unwrapped(text)] if count == 1 else [*_cells(text), *[""] * count][:count]


def _header(page: _Page, first_row: int, floor: int) -> tuple[int, str, str]:
    """Where a table begins, its names, and its sizes and types."""
    top, lowest = page.index_at(first_row), page.index_at(floor) + bool(floor)
    above = [at for at in range(top - 1, max(lowest, top - 9) - 1, -1) if page.lines[at].text]
    kinds = ""
    texts = [page.lines[at].text for at in above]
    if len(texts) > 1 and _is_wrapped_kind(texts[1], texts[0]):
        kinds = "\t".join(map(" ".join, zip(_cells(texts[1]), _cells(texts[0]), strict=False)))
        top, above = above[1], above[2:]
    elif texts and _KIND.match(texts[0].strip()):
        kinds, top, above = texts[0], above[0], above[1:]
    if above and _is_name(page.lines[above[0]]):
        return page.starts[above[0]], page.lines[above[0]].text, kinds
    nearest = range(top - 1, lowest - 1, -1)
    heading = next((page.lines[at].text for at in nearest if page.lines[at].depth), "")
    return page.starts[top], heading, kinds


def _is_wrapped_kind(line: str, following: str) -> bool:
    """A name, such as Small Viper, may begin with a size too."""
    goes_on = line.count("(") > line.count(")") or following.strip().startswith("(")
    return goes_on and bool(_KIND.match(line.strip()))


def _is_name(line: Line) -> bool:
    text = line.text.strip()
    short = all(len(each) <= MAX_NAME for each in text.split("\t"))
    return short and not text.endswith(".") and not _ROW.search(text)


def _run_on(page: _Page, anchor: re.Match[str], floor: int, limit: int) -> _Table:
    """A Modern block."""
    at = page.index_at(anchor.start())
    start = max(floor, page.starts[at])
    if not page.text[start : anchor.start()].strip() and at and _is_name(page.lines[at - 1]):
        start = max(floor, page.starts[at - 1])
    last = _LAST_CLAUSE.search(page.text, anchor.end(), limit)
    end = last.end() if last else limit
    text = page.text[anchor.end() : end]
    labels = list(_CLAUSE.finditer(text))
    rows: dict[str, Row] = {}
    for label, stop in zip(labels, [*(each.start() for each in labels[1:]), None], strict=False):
        row = Row(_unwrapped(text[label.end() : stop]), page.number_at(anchor.end() + label.end()))
        rows.setdefault(_meaning(label), row)
    name = _unwrapped(page.text[start : anchor.start()]).rstrip(": ")[:MAX_NAME]
    kind, line = _unwrapped(text.partition(";")[0]), page.number_at(start)
    after = page.paragraphs(end, min(limit, page.section_around(start)[1]))
    for key in _MODERN_TAIL:
        if key in after:
            rows[key] = Row(after[key].partition("\n")[0], page.number_at(end))
    return _Table(start, end, [Draft("d20-modern", line, name, kind, rows)])


def _share_out_paragraphs(page: _Page, tables: list[_Table]) -> None:
    """A block has the paragraphs on its own side, then those that open its section.

    3.5 prints them after a block, or after several. Modern prints them before.
    """
    edges = [0, *(edge for each in tables for edge in (each.start, each.end)), len(page.text)]
    gaps = list(pairwise(edges))[::2]
    after: list[tuple[dict[str, str], str, range]] = []
    for table, (start, end) in zip(reversed(tables), reversed(gaps), strict=False):
        section_end = page.section_around(table.start)[1]
        prose = page.text[start : min(end, section_end)].strip()
        if after and not prose and end < section_end and len(page.sections) > 1:
            after.append(after[-1])
        else:
            stop = max(start, min(end, section_end))
            lines = range(page.index_at(start), page.index_at(stop) + 1)
            after.append((page.paragraphs(start, stop), _joined([prose]), lines))
    opening: dict[str, str] = {}
    for table, (start, end), (own, prose, lines) in zip(
        tables, gaps, reversed(after), strict=False
    ):
        section = page.section_around(table.start)[0]
        before = page.paragraphs(min(end, max(start, section)), end)
        if section >= start:
            opening = before
        particular = _under_own_names(page, table.columns, lines)
        for draft in table.columns:
            modern = draft.game == "d20-modern"
            draft.paragraphs = own | opening | before if modern else opening | own
            if draft.name in particular:
                draft.paragraphs = {**draft.paragraphs, **particular[draft.name]}
            draft.prose = prose


def _under_own_names(page: _Page, columns: list[Draft], lines: range) -> dict[str, dict[str, str]]:
    """For blocks side by side, the paragraphs under a heading that names one of them.

    A heading may leave words out: `Ogre Barbarian` is for `Ogre, 4th-Level Barbarian`.
    """
    if len(columns) == 1:
        return {}
    names = {each.name: set(slug(each.name).split("-")) for each in columns}
    starts: dict[str, int] = {}
    for at in lines:
        line = page.lines[at]
        if line.text and _is_name(line):
            words = set(slug(line.text).split("-"))
            if fitting := [name for name, own in names.items() if words <= own]:
                starts.setdefault(min(fitting, key=len), page.starts[at])
    spans = pairwise([*starts.values(), page.starts[lines.stop] - 1])
    return {name: page.paragraphs(*span) for name, span in zip(starts, spans, strict=True)}
