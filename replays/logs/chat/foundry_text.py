"""Reads the text that Foundry's "Export Chat Log" writes."""

import re

from vambrace.replays.logs.chat.dates import Dates
from vambrace.replays.logs.chat.formulas import (
    HAS_DICE,
    MAX_FORMULA,
    Unreadable,
    plain_signs,
    read_formula,
    read_sums,
)
from vambrace.replays.logs.chat.messages import Message
from vambrace.replays.logs.chat.rolls import Entry, Progress
from vambrace.replays.logs.chat.spellings import read_typed_rolls

HEADER = re.compile(r"^[ \t]*+\[(?=[^\]\n]{0,50}\d[:.]\d\d)([^\]\n]{8,60})\](.*)$", re.MULTILINE)
_ROLL = re.compile(r"(.+)=([^=]*+)= *+(-?\d{1,9})(?:\.\d+)?")
_NO_WORDS = re.compile(r"-{5,}|-?\d*")


def read_foundry_text(text: str, progress: Progress) -> tuple[list[Entry], str]:
    dates = Dates(header[1] for header in HEADER.finditer(text))
    entries: list[Entry] = []
    message = Message(0, 1)
    body: list[tuple[int, str]] = []
    lines = plain_signs(text).split("\n")
    for number, line in enumerate(lines, 1):
        if header := HEADER.match(line):
            entries += _read_body(message, body)
            message = Message(message.number + 1, number, header[2].strip(), dates.read(header[1]))
            body = []
            progress(number, len(lines))
        elif not _NO_WORDS.fullmatch(line := line.strip()):
            body.append((number, line))
    return entries + _read_body(message, body), dates.unsure


def _read_body(message: Message, body: list[tuple[int, str]]) -> list[Entry]:
    """The export puts a message's text first, and then a line for each of its rolls."""
    text = []
    for number, line in body:
        message.line = number
        if not _read_roll(message, line):
            text.append((number, line))
    message.expect_repeats()
    is_card = message.has_rolls
    for number, line in text:
        message.line = number
        if is_card and "=" not in line:
            message.say(line)
        else:
            read_typed_rolls(message, line, in_prose=not HAS_DICE.match(line))
    return message.entries()


def _read_roll(message: Message, line: str) -> bool:
    roll = len(line) < 2 * MAX_FORMULA and _ROLL.fullmatch(line)
    if not (roll and HAS_DICE.search(roll[1])):
        return False
    try:
        formula, total = read_formula(roll[1]), int(roll[3])
    except Unreadable:
        return False
    message.roll(roll[1], formula, read_sums(formula, roll[2], total), total)
    return True
