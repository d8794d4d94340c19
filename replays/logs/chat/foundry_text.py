"""Reads the text that Foundry's "Export Chat Log" writes."""

import re

from vambrace.replays.logs.chat.dates import Dates
from vambrace.replays.logs.chat.formulas import HAS_DICE, Unreadable, read_formula, read_sums
from vambrace.replays.logs.chat.messages import Message
from vambrace.replays.logs.chat.rolls import Entry, Progress

HEADER = re.compile(r"^[ \t]*+\[(?=[^\]\n]{0,50}\d[:.]\d\d)([^\]\n]{8,60})\](.*)$", re.MULTILINE)
_ROLL = re.compile(r"(.+) = ([^=]*+)= *+(-?\d{1,9})")
_NO_WORDS = re.compile(r"-{5,}|-?\d*")


def read_foundry_text(text: str, progress: Progress) -> tuple[list[Entry], str]:
    dates = Dates(header[1] for header in HEADER.finditer(text))
    entries: list[Entry] = []
    message = Message(0, 1)
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if header := HEADER.match(line):
            entries += message.entries()
            message = Message(message.number + 1, number, header[2].strip(), dates.read(header[1]))
            progress(number, len(lines))
        elif not _NO_WORDS.fullmatch(line := line.strip()):
            message.line = number
            _read_line(message, line)
    return entries + message.entries(), dates.unsure


def _read_line(message: Message, line: str) -> None:
    roll = _ROLL.fullmatch(line)
    if not (roll and HAS_DICE.search(roll[1])):
        message.say(line)
        return
    try:
        formula, total = read_formula(roll[1]), int(roll[3])
        message.roll(roll[1], formula, read_sums(formula, roll[2], total), total)
    except Unreadable as error:
        message.cannot_read(line, error)
