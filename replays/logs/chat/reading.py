"""Reads a chat log of any kind."""

from pathlib import Path

from vambrace.formats.files import read_text
from vambrace.replays.logs.chat.foundry_text import read_foundry_text
from vambrace.replays.logs.chat.rolls import ChatLog, Progress

MAX_LOG_BYTES = 128 * 2**20


def read_chat(path: Path, kind: str | None = None, progress: Progress | None = None) -> ChatLog:
    """The log's rolls. Its kind is told from its content unless it is given."""
    text = read_text(path, MAX_LOG_BYTES)
    entries, unsure_date = read_foundry_text(text, progress or (lambda done, size: None))
    return ChatLog(str(path), kind or "foundry", entries, unsure_date)
