"""Reads Foundry's `messages.db`: one JSON message to a line, in the order of their ids."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

import msgspec

from vambrace.replays.logs.chat.dates import from_timestamp
from vambrace.replays.logs.chat.formulas import HAS_DICE
from vambrace.replays.logs.chat.markup import Element, Markup, pieces
from vambrace.replays.logs.chat.messages import Message
from vambrace.replays.logs.chat.rolls import Entry, LoggedDice, Progress
from vambrace.replays.logs.chat.spellings import read_typed_rolls

_INNER = ("terms", "rolls", "roll", "term", "operands")
"""Where pools, brackets and functions keep the terms inside them."""


class _Speaker(msgspec.Struct):
    alias: str | None = None


class _Stored(msgspec.Struct):
    id: str | None = msgspec.field(name="_id", default=None)
    deleted: bool = msgspec.field(name="$$deleted", default=False)
    timestamp: float = 0
    speaker: _Speaker | None = None
    flavor: str | None = None
    content: str | int | None = None
    whisper: list[Any] | None = None
    roll: str | dict[str, Any] | None = None
    rolls: list[str | dict[str, Any]] | None = None


class _Options(msgspec.Struct):
    flavor: str | None = None


class _Roll(msgspec.Struct):
    formula: str
    total: float
    terms: list[Any] = []
    dice: list[Any] = []
    """Up to version 10, the dice of brackets, which `terms` has only as a number."""
    options: _Options | None = None


class _Face(msgspec.Struct):
    result: int
    active: bool = True


class _Die(msgspec.Struct):
    faces: int
    results: list[_Face]
    number: Any = None
    options: _Options | None = None


class _Pool(msgspec.Struct):
    rolls: list[Any]
    results: list[dict[str, Any]]


def read_foundry_db(text: str, progress: Progress) -> tuple[list[Entry], str]:
    markup, decoder = Markup(), msgspec.json.Decoder(_Stored, strict=False)
    # The file is only added to: a later line with the same id replaces the earlier.
    latest: dict[str | int, tuple[float, list[Entry]]] = {}
    lines, time = text.split("\n"), 0.0
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        message = Message(number, number)
        key: str | int = number
        try:
            stored = decoder.decode(line)
            key, time = stored.id or number, stored.timestamp or time
            if not stored.deleted:
                _read_message(message, stored, markup)
        except (ValueError, RecursionError) as error:
            message.cannot_read(line[:200], error)
        latest[key] = time, message.entries()
        progress(number, len(lines))
    in_order = sorted(latest.values(), key=lambda each: each[0])
    return [entry for _, entries in in_order for entry in entries], ""


def _read_message(message: Message, stored: _Stored, markup: Markup) -> None:
    message.speaker = (stored.speaker and stored.speaker.alias) or ""
    message.time, message.whisper = from_timestamp(stored.timestamp), bool(stored.whisper)
    flavor = "".join(words for words, _ in _split(stored.flavor or "", markup))
    message.say(flavor)
    rolls = stored.rolls or ([stored.roll] if stored.roll else [])
    for roll in rolls:
        _read_roll(message, roll, flavor, shared=len(rolls) > 1)
    content = str(stored.content or "")
    if content.lstrip("-").isdigit():
        return
    message.expect_repeats()
    for words, inline in _split(content, markup):
        if inline:
            message.say(words)
            _read_roll(message, unquote(inline), words)
        else:
            read_typed_rolls(message, words, in_prose=True)


def _is_inline_roll(element: Element) -> bool:
    return element.get("data-roll", "").startswith(("%7B", "{"))


def _split(html: str, markup: Markup) -> Iterator[tuple[str, str]]:
    """Each inline roll with the words before it, and then the words that are left."""
    if "<" not in html and "&" not in html:
        yield html, ""
        return
    words = ""
    for piece in pieces(markup.parse(html), _is_inline_roll):
        if isinstance(piece, str):
            words += piece
        else:
            yield words, piece.get("data-roll", "")
            words = ""
    yield words, ""


def _read_roll(
    message: Message, stored: str | dict[str, Any], label: str, *, shared: bool = False
) -> None:
    try:
        fields = msgspec.json.decode(stored) if isinstance(stored, str) else stored
        roll = msgspec.convert(fields, _Roll, strict=False)
        dice = list(_dice(roll.terms))
        if len(dice) < len(HAS_DICE.findall(roll.formula)) or not dice:
            dice = [*_dice(roll.dice), *dice]
    except ValueError as error:
        message.cannot_read(str(stored)[:200], error)
        return
    own = (roll.options and roll.options.flavor) or ""
    message.stored_roll(
        roll.formula, dice, roll.total, (own or label) if shared else (label or own)
    )


def _dice(term: object, counts: bool = True) -> Iterator[LoggedDice]:
    if isinstance(term, list):
        for each in term:
            yield from _dice(each, counts)
    elif isinstance(term, dict) and "faces" in term:
        die = msgspec.convert(term, _Die, strict=False)
        kept = tuple(face.result for face in die.results if face.active and counts)
        dropped = tuple(face.result for face in die.results if not (face.active and counts))
        count = die.number if isinstance(die.number, int) else len(die.results)
        label = (die.options and die.options.flavor) or ""
        if die.results:
            yield LoggedDice(count, die.faces, kept, sum(kept), label=label, dropped=dropped)
    elif isinstance(term, dict) and term.get("class") in ("PoolTerm", "DicePool"):
        pool = msgspec.convert(term, _Pool)
        for roll, result in zip(pool.rolls, pool.results, strict=True):
            yield from _dice(roll, counts and bool(result.get("active", True)))
    elif isinstance(term, dict):
        for key in _INNER:
            yield from _dice(term.get(key), counts)
