"""Reads a chat log of any kind."""

import re
from collections.abc import Callable
from pathlib import Path

from vambrace.ecs.errors import BadInput, quoted
from vambrace.formats.files import read_text
from vambrace.replays.logs.chat.foundry_text import HEADER, read_foundry_text
from vambrace.replays.logs.chat.posts import read_posts
from vambrace.replays.logs.chat.rolls import ChatLog, Entry, Progress

MAX_LOG_BYTES = 128 * 2**20
KINDS = ("foundry", "foundry-db", "roll20", "posts")
_PAGE = re.compile(r"<(?:!doctype|html|head|body|div|script|meta)[\s>]", re.IGNORECASE)
_Reader = Callable[[str, Progress], tuple[list[Entry], str]]


def read_chat(path: Path, kind: str | None = None, progress: Progress | None = None) -> ChatLog:
    """The log's rolls. Its kind is told from its content unless it is given."""
    if kind is not None and kind not in KINDS:
        raise BadInput(f"{quoted(kind)} is not a kind of chat log: {', '.join(KINDS)}")
    if path.is_file() and path.stat().st_size > MAX_LOG_BYTES:
        raise BadInput(f"larger than the limit of {MAX_LOG_BYTES >> 20} MiB", file=str(path))
    text = read_text(path, MAX_LOG_BYTES)
    kind = kind or kind_of(text)
    try:
        entries, unsure_date = _reader(kind)(text, progress or (lambda done, size: None))
    except BadInput as error:
        raise error.in_file(path) from None
    return ChatLog(str(path), kind, entries, unsure_date)


def kind_of(text: str) -> str:
    start = text[:20_000].lstrip()
    if start.startswith('{"'):
        return "foundry-db"
    if start.startswith("<") and _PAGE.search(start):
        return "roll20"
    # Foundry has only the speaker after the time; a chat program has the words there too.
    header = HEADER.search(start)
    return "foundry" if header and (":" not in header[2] or "\n-----" in start) else "posts"


def _reader(kind: str) -> _Reader:
    # These two need the HTML library, which is slow to import.
    if kind == "roll20":
        from vambrace.replays.logs.chat.roll20_page import read_roll20

        return read_roll20
    if kind == "foundry-db":
        from vambrace.replays.logs.chat.foundry_db import read_foundry_db

        return read_foundry_db
    return read_foundry_text if kind == "foundry" else read_posts
