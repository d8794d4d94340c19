"""Reads a saved page of Roll20's chat archive."""

import html
import re
from itertools import chain, pairwise

from vambrace.replays.logs.chat.dates import Dates
from vambrace.replays.logs.chat.formulas import HAS_DICE, Unreadable, read_dice, read_formula
from vambrace.replays.logs.chat.markup import Element, Markup, classes, pieces, text_of
from vambrace.replays.logs.chat.messages import Message
from vambrace.replays.logs.chat.roll20_data import read_roll20_data, speaker_of, split_command
from vambrace.replays.logs.chat.rolls import Entry, Progress
from vambrace.replays.logs.chat.spellings import read_typed_rolls

_MESSAGE = re.compile(r"<div\s[^<>]{0,500}?(?<=\s)class=[\"']message[\s\"']", re.IGNORECASE)
_STAMP = re.compile(r"tstamp[^<>]{0,100}>([^<>]{1,60})<")
_PARTS = frozenset({"by", "tstamp", "formula", "rolled", "inlinerollresult"})
_UNNAMED = frozenset({"emote", "desc", "system", "error"})
_STRUCK = re.compile(r"<span[^<>]{0,100}dropped[^<>]{0,100}>(\d+)")
_TAG = re.compile(r"</?[a-z][^<>]*+>", re.IGNORECASE)
_TOTAL = re.compile(r"\s*(-?\d{1,9})(?:\.\d+)?\s*")


def read_roll20(text: str, progress: Progress) -> tuple[list[Entry], str]:
    # Each message is parsed apart: its line is known, and no tree of the whole page is held.
    starts = [match.start() for match in _MESSAGE.finditer(text)]
    if not starts:
        return read_roll20_data(text, progress), ""
    markup, dates = Markup(), Dates(stamp[1] for stamp in _STAMP.finditer(text))
    entries: list[Entry] = []
    last = Message(0, 1 + text.count("\n", 0, starts[0]))
    line, shares_line = last.line, False
    for start, end in pairwise(chain(starts, [len(text)])):
        breaks = text.count("\n", start, end)
        shares_line |= not breaks and end < len(text)
        message = Message(last.number + 1, line, last.speaker, last.time, shares_line=shares_line)
        try:
            if not len(body := markup.parse(text[start:end])):
                raise Unreadable("its HTML is cut short")
            _read_message(message, body[0], dates)
        except Unreadable as error:
            message.cannot_read(text[start : start + 100], error)
        entries += message.entries()
        last, line, shares_line = message, line + breaks, not breaks
        progress(end, len(text))
    return entries, dates.unsure


def _is_part(element: Element) -> bool:
    return not _PARTS.isdisjoint(classes(element))


def _read_message(message: Message, element: Element, dates: Dates) -> None:
    kinds = classes(element)
    message.whisper = "private" in kinds or "whisper" in kinds
    if not _UNNAMED.isdisjoint(kinds):
        message.speaker = ""
    words = command = working = total = ""
    for piece in pieces(element, _is_part):
        if isinstance(piece, str):
            words += piece
        elif "by" in (names := classes(piece)):
            message.speaker = speaker_of(text_of(piece))
        elif "tstamp" in names:
            message.time = dates.read(text_of(piece))
        elif "formattedformula" in names:
            working = _working(piece)
        elif "formula" in names:
            command = text_of(piece)
        elif "rolled" in names:
            total = text_of(piece)
        else:
            words = _read_inline(message, piece, words)
    if command or total:
        formula, label = split_command(command)
        message.say(label)
        _read_roll(message, formula, working, total, label)
    else:
        read_typed_rolls(message, words, in_prose=True)


def _working(element: Element) -> str:
    parts = pieces(element, lambda each: "diceroll" in classes(each))
    return "".join(part if isinstance(part, str) else _face(part) for part in parts)


def _face(die: Element) -> str:
    return f"~~{text_of(die)}~~" if "dropped" in classes(die) else f" {text_of(die)} "


def _read_inline(message: Message, roll: Element, before: str) -> str:
    """Read an inline roll from its tooltip. Returns the words that it does not take as a label."""
    # The page moves the title once the pointer has been over it.
    title = roll.get("title") or roll.get("original-title") or ""
    title = html.unescape(_TAG.sub("", _STRUCK.sub(r"~~\1~~", title)))
    if title and not HAS_DICE.search(title):
        return before + text_of(roll)
    formula, _, working = title.partition(" = ")
    message.say(before)
    _read_roll(message, split_command(formula)[0], working, text_of(roll), before)
    return ""


def _read_roll(message: Message, text: str, working: str, shown: str, label: str) -> None:
    try:
        if not (total := _TOTAL.fullmatch(shown)):
            raise Unreadable("its total is not a number")
        if not text:
            raise Unreadable("it has no formula")
        formula = read_formula(text)
        if formula.dice:
            dice = read_dice(formula, working, int(total[1]))
            message.roll(text, formula, dice, int(total[1]), label)
    except Unreadable as error:
        message.cannot_read(f"{text} = {shown}", error)
