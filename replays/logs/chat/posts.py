"""Reads rolls pasted from forums and dice bots: who speaks each line, and in which round."""

import re

from vambrace.replays.logs.chat.dates import Dates
from vambrace.replays.logs.chat.formulas import FORMULA, HAS_DICE, plain_signs
from vambrace.replays.logs.chat.messages import Message, tidy
from vambrace.replays.logs.chat.rolls import Entry, LoggedRoll, Progress
from vambrace.replays.logs.chat.spellings import read_typed_rolls


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_MARKUP = _pattern(
    r"\[/?(?:b|i|u|url|color|size|quote|spoiler|ooc)(?:=[^\[\]]{0,300})?\]|\*\*|__|`"
    r"|\x1b\[[\d;]{0,20}m"
)
_CLOCK = r"\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?"
_NAME = r"@?(?P<name>[^\W\d_][\w'\u2019.#() -]{0,49}?)"
_ROUND = _pattern(r"[\W_]*+(?:(?:start of|top of|combat) )?round #?(\d{1,4})\b[^\w\n]*+")
_STAMP = _pattern(rf"\[{_CLOCK}\] *|{_CLOCK}, [\w ]{{3,25}}: *|[>\U0001f3b2] *")
_POSTED = _pattern(rf"{_NAME}? ?[-\u2014] (?P<time>[\w/.,\- ]{{0,25}}?{_CLOCK})$")
_AUTHOR = _pattern(rf"{_NAME}(?::| wrote:| *(?::game_die:|\U0001f3b2))$")
_TITLE = _pattern(rf"{_NAME} (?P<words>(?:attacks with|makes an?|casts) [^:]{{1,80}})!$")
_SPEAKER = _pattern(rf"<?{_NAME}(?: ?[:>](?!\d\d)| request: \[?| (?=rolled |rolls |roll:)) *")
_STARTS_WITH_ROLL = _pattern(FORMULA)
_PURPOSE = _pattern(
    r"\b(?:attack|atk|hit|damage|dmg|init|initiative|save|check|confirm|crit|critical|result|roll"
    r"|fort|fortitude|reflex|will(?= save)|to(?= hit)|sneak|melee|ranged|confirmation|total)\b"
)
_BOT_WORDS = _pattern(r"^(?:result:|rolls )|reason:")
_TOTAL = _pattern(r"total: *-?\d+$")
_REQUEST = _pattern(r"[!/.](?:r|roll) ")


def read_posts(text: str, progress: Progress) -> tuple[list[Entry], str]:
    lines = [" ".join(_MARKUP.sub("", line).split()) for line in plain_signs(text).split("\n")]
    thread = _Thread(Dates(posted["time"] for line in lines if (posted := _POSTED.match(line))))
    entries: list[Entry] = []
    for index, line in enumerate(lines):
        # Avrae puts the total on a line of its own.
        if HAS_DICE.search(line) and index + 1 < len(lines) and _TOTAL.match(lines[index + 1]):
            line, lines[index + 1] = f"{line} {lines[index + 1]}", ""
        entries += thread.read(index + 1, line)
        progress(index + 1, len(lines))
    return entries, thread.dates.unsure


class _Thread:
    """What earlier lines say of the next one."""

    def __init__(self, dates: Dates) -> None:
        self.dates = dates
        self._last = Message(0, 0)
        self._author = ""
        """Who heads the post that we are in."""
        self._title = ""
        self._last_label = ""
        self._speakers: set[str] = set()

    def read(self, number: int, line: str) -> list[Entry]:
        last = self._last
        message = self._last = Message(number, number, last.speaker, last.time, round=last.round)
        line = line[stamp.end() :] if (stamp := _STAMP.match(line)) else line
        if heading := _ROUND.match(line):
            message.round, line = int(heading[1]), line[heading.end() :]
        if not line and not self._author:
            message.speaker = ""
        if not line or self._read_heading(message, line):
            return []
        line = self._read_speaker(message, line)
        if _REQUEST.match(line):
            message.say(line)
        else:
            read_typed_rolls(message, _BOT_WORDS.sub("", line))
            message.say(self._title)
        entries = message.entries()
        labels = [entry.label for entry in entries if isinstance(entry, LoggedRoll)]
        self._last_label = labels[-1].casefold() if labels else ""
        return entries

    def _read_heading(self, message: Message, line: str) -> bool:
        heading = _POSTED.match(line) or _AUTHOR.match(line) or _TITLE.match(line)
        if not heading or HAS_DICE.search(line) or _PURPOSE.search(heading["name"] or ""):
            return False
        parts = heading.groupdict("")
        self._author = message.speaker = tidy(parts["name"])
        self._speakers.add(self._author.casefold())
        self._title = parts.get("words", "")
        if "time" in parts:
            message.time = self.dates.read(parts["time"])
        return True

    def _read_speaker(self, message: Message, line: str) -> str:
        """The line without its speaker. A line that names none goes on from the one before."""
        named = _SPEAKER.match(line)
        name = tidy(named["name"]) if named else ""
        if name.casefold() not in self._speakers and (known := self._starts_with_speaker(line)):
            name, rest = known, line[len(known) :]
        elif not named or HAS_DICE.search(name) or self._is_label(named, message):
            return line
        elif (purpose := _PURPOSE.search(name)) and purpose.start():
            name, rest = name[: purpose.start()].strip(), line[named.start(1) + purpose.start() :]
        else:
            rest = line[named.end() :]
        self._speakers.add(name.casefold())
        message.speaker, self._title = name, ""
        return rest

    def _starts_with_speaker(self, line: str) -> str:
        """The name in "Brom swings 1d20+5", if Brom has spoken before."""
        words = line.split(" ", 4)[:4]
        names = (" ".join(words[:count]) for count in range(len(words), 0, -1))
        return next((name for name in names if name.casefold() in self._speakers), "")

    def _is_label(self, named: re.Match[str], message: Message) -> bool:
        """True of "Damage: 2d6" and, under a poster's name, of "Greatsword: 1d20"."""
        name = named["name"].strip().casefold()
        if name in self._speakers or not named.string.startswith(":", named.end(1)):
            return False
        if self._author and _STARTS_WITH_ROLL.match(named.string, named.end()):
            return True
        # A weapon's name is known from the line before: "Greatsword damage: 2d6".
        other = _PURPOSE.sub("", name).strip()
        return other != name and bool(message.speaker) and other in self._last_label
