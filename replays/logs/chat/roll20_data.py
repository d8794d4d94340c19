"""Reads the messages that a Roll20 archive's page carries in base64, for its script to show."""

import base64
import re
from collections.abc import Iterator

import msgspec

from vambrace.ecs.errors import BadInput
from vambrace.replays.logs.chat.dates import from_timestamp
from vambrace.replays.logs.chat.formulas import formula_end
from vambrace.replays.logs.chat.messages import Message
from vambrace.replays.logs.chat.rolls import Entry, LoggedDice, Progress
from vambrace.replays.logs.chat.spellings import read_typed_rolls

_DATA = re.compile(r"msgdata\s*=\s*[\"']([^\"']*+)")
_INLINE = re.compile(r"\$\[\[(\d{1,4})\]\]")
_TEMPLATE = re.compile(r"\{\{(?:r?name=)?|\}\}|=(?=\s*$)")
_WHO = re.compile(r"\(To .*\)|\(From (.*)\)|(.*?)(?: \(GM\))?", re.IGNORECASE)


class _Face(msgspec.Struct):
    value: int = msgspec.field(name="v")
    dropped: bool = msgspec.field(name="d", default=False)


class _Term(msgspec.Struct):
    dice: int = 0
    sides: int = 0
    results: msgspec.Raw = msgspec.Raw(b"[]")
    """Faces for dice; a group's are sums, which need not be whole."""
    rolls: list[list["_Term"]] = []


class _Result(msgspec.Struct):
    total: float
    rolls: list[_Term] = []


class _Inline(msgspec.Struct):
    expression: str
    results: _Result


class _Stored(msgspec.Struct):
    type: str = ""
    who: str = ""
    content: str = ""
    command: str = msgspec.field(name="origRoll", default="")
    inlinerolls: list[_Inline] = []
    time: float = msgspec.field(name=".priority", default=0)


def speaker_of(heading: str) -> str:
    """The name in "Brom:", "Ann (GM):" or "(From Brom):". "(To GM):" does not say who spoke."""
    who = _WHO.fullmatch(" ".join(heading.split()).removesuffix(":")[:200])
    return (who[1] or who[2] or "") if who else ""


def split_command(command: str) -> tuple[str, str]:
    """The formula and the words of "rolling d20+1 init"."""
    command = command.strip()
    if command[:7].lower() == "rolling":
        command = command[7:].lstrip(": ")
    end = formula_end(command) or len(command)
    return command[:end], command[end:]


def read_roll20_data(page: str, progress: Progress) -> list[Entry]:
    if not (data := _DATA.search(page)):
        raise BadInput("no Roll20 messages are in this page; save the chat archive's own page")
    line = 1 + page.count("\n", 0, data.start())
    try:
        pages = msgspec.json.decode(base64.b64decode(data[1]), type=list[dict[str, msgspec.Raw]])
    except (ValueError, RecursionError) as error:
        raise BadInput(f"its msgdata is damaged: {error}", f"line {line}") from error
    stored = [raw for each in pages for raw in each.values()]
    timed: list[tuple[float, list[Entry]]] = []
    time = 0.0
    for number, raw in enumerate(stored, 1):
        message = Message(number, line, shares_line=True)
        try:
            fields = msgspec.json.decode(raw, type=_Stored, strict=False)
            time = fields.time or time
            _read_message(message, fields)
        except (ValueError, RecursionError) as error:
            message.cannot_read(bytes(raw)[:200].decode(errors="replace"), error)
        timed.append((time, message.entries()))
        progress(number, len(stored))
    return [entry for _, entries in sorted(timed, key=lambda each: each[0]) for entry in entries]


def _read_message(message: Message, stored: _Stored) -> None:
    message.speaker, message.time = speaker_of(stored.who), from_timestamp(stored.time)
    message.whisper = stored.type in ("whisper", "gmrollresult")
    inline = dict(enumerate(stored.inlinerolls))
    if stored.type in ("rollresult", "gmrollresult"):
        result = msgspec.json.decode(stored.content, type=_Result, strict=False)
        totals = {str(index): f"{roll.results.total:g}" for index, roll in inline.items()}
        formula, label = split_command(_INLINE.sub(lambda m: totals.get(m[1], ""), stored.command))
        message.say(label)
        message.stored_roll(formula, list(_dice(result.rolls)), result.total, label)
    else:
        *parts, rest = (_TEMPLATE.sub(" ", part) for part in _INLINE.split(stored.content))
        for label, index in zip(parts[::2], parts[1::2], strict=True):
            message.say(label)
            if roll := inline.pop(int(index), None):
                _read_inline(message, roll, label)
        read_typed_rolls(message, rest, in_prose=True)
    # A roll inside another is not shown by itself.
    for roll in inline.values():
        _read_inline(message, roll, "")


def _read_inline(message: Message, roll: _Inline, label: str) -> None:
    message.stored_roll(roll.expression, list(_dice(roll.results.rolls)), roll.results.total, label)


def _dice(terms: list[_Term]) -> Iterator[LoggedDice]:
    for term in terms:
        for group in term.rolls:
            yield from _dice(group)
        if term.sides:
            faces = msgspec.json.decode(term.results, type=list[_Face])
            kept = tuple(face.value for face in faces if not face.dropped)
            dropped = tuple(face.value for face in faces if face.dropped)
            yield LoggedDice(term.dice, term.sides, kept, sum(kept), dropped=dropped)
