"""Reads what a table says beside a roll: its purpose, whom it is aimed at, and stated facts."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from vambrace.replays.logs.inference.sheets import Cast

Kind = Literal["initiative", "attack", "confirm", "damage", "save", "check", "feature"]

_KINDS: Mapping[Kind, re.Pattern[str]] = {
    "initiative": re.compile(r" (init|initiative) "),
    "confirm": re.compile(r" confirm\w* "),
    "damage": re.compile(r" (damage|dmg|dam) "),
    "save": re.compile(r" (save|saves|saving) "),
    "check": re.compile(r" (check|skill) "),
    "attack": re.compile(r" (attacks?|atk|att|to hit|aoo|opportunity) "),
}
_OPPORTUNITY = re.compile(r" (aoo|opportunity) ")
_SHORT = {"fort": "fortitude", "ref": "reflex", "flank": "flanking", "charging": "charge"}
_SHORT |= {"flanks": "flanking", "flanked": "flanking", "charges": "charge"}
_NOT = r"(?<! no)(?<! not)(?<! without)(?<! cannot)(?<!n t)"
_FACTS = re.compile(
    rf"{_NOT} (flanking|(?:quarter|half|three quarters|nine tenths|total) (?:cover|concealment))"
    r"(?= )"
)
_VAGUE = re.compile(rf"{_NOT} (cover|concealment)(?= )")
_DISTANCE = re.compile(r" (?:at|from|range) (\d{1,5}) (?:ft|feet)(?= )| (\d{1,5}) (?:ft|feet) away")
_AIMS = (" vs", " v", " versus", " at", " on", " against", " into", " attacks", " target")
_MISS = re.compile(rf"{_NOT} (miss|misses|missed) ")
_HIT = re.compile(rf"{_NOT}(?<! to) (hit|hits) (?!points? )")
_FALLS = re.compile(r" (?:is )?(?:dies|dead|down|slain|unconscious|drops dead|goes down) ")
_ROUND = re.compile(r" (?:(?:top|start) of )?round (\d{1,4}) (?:begins |starts )?")
_LABEL_WORDS = 3
_DC = re.compile(r" dc (\d{1,3}) ")


@lru_cache(maxsize=4096)
def spaced(text: str) -> str:
    """Lower-case words and numbers, with one space around each, so that `in` finds whole ones."""
    words = re.findall(r"[^\W\d_]+|\d+", text.casefold())
    return f" {' '.join(_SHORT.get(word, word) for word in words)} "


def named(text: str, names: Iterable[str]) -> list[str]:
    """Those of `names` that are in the spaced text, except as a part of a longer one."""
    found = [name for name in names if spaced(name) in text]
    return [a for a in found if not any(a != b and spaced(a) in spaced(b) for b in found)]


def stem(name: str) -> str:
    """The spaced name of `Goblin 2` is that of all goblins."""
    return re.sub(r"(?<=\w) (\d+|[a-z]) $", " ", spaced(name))


class Mention(NamedTuple):
    ids: tuple[str, ...]
    """Several, for a name that they share."""
    aimed: bool
    """It follows a word such as "vs"."""
    falls: bool


class Said(NamedTuple):
    text: str
    """As `spaced` gives it."""
    kind: Kind | None
    mentions: tuple[Mention, ...]
    facts: tuple[str, ...]
    """As a row's notes."""
    vague: tuple[str, ...]
    """Facts that lack their degree."""
    opportunity: bool
    result: str
    round: int | None

    @property
    def is_label(self) -> bool:
        """In a sentence, a word such as "will" or "jump" need not name a roll."""
        return self.kind in ("save", "check") or len(self.text.split()) <= _LABEL_WORDS


class Listener:
    """Understands words by the names of one scenario."""

    def __init__(self, cast: Cast) -> None:
        self.names: dict[str, list[str]] = {}
        """The combatants whom each spaced name may mean."""
        for ways in _whole, _shortened:
            found: dict[str, dict[str, None]] = {}
            for sheet in cast.sheets.values():
                for way in (*ways(sheet.id), *ways(sheet.name)):
                    found.setdefault(way, {})[sheet.id] = None
            fresh = (way for way in found if way.strip() not in ("", "the", "a"))
            self.names |= {way: list(found[way]) for way in fresh if way not in self.names}
        self._mention = _any_of(self.names)
        self._option = re.compile(_NOT + _any_of(map(spaced, cast.options)).pattern + r"( \d+)?")
        self.hear = lru_cache(maxsize=4096)(self._hear)

    def _hear(self, words: str) -> Said:
        text = spaced(words)
        facts = [each.replace("e q", "e-q").replace("e t", "e-t") for each in _FACTS.findall(text)]
        vague = [each for each in _VAGUE.findall(text) if not any(each in f for f in facts)]
        facts += [f"{one or other} ft" for one, other in _DISTANCE.findall(text)]
        facts += [name + amount for name, amount in self._option.findall(text)]
        facts += [f"DC {dc}" for dc in _DC.findall(text)]
        # In "power attack" and "sneak attack" the word names no purpose.
        plain = self._option.sub("", text).replace(" sneak attack ", " ")
        heading = _ROUND.fullmatch(text)
        return Said(
            text,
            next((kind for kind, pattern in _KINDS.items() if pattern.search(plain)), None),
            tuple(self._mentioned(text, each) for each in self._mention.finditer(text)),
            tuple(dict.fromkeys(facts)),
            tuple(vague),
            bool(_OPPORTUNITY.search(text)),
            "" if "?" in words else _result(text),
            int(heading[1]) if heading else None,
        )

    def _mentioned(self, text: str, name: re.Match[str]) -> Mention:
        aimed = text[: name.start()].removesuffix(" the").endswith(_AIMS)
        falls = bool(_FALLS.match(text, name.end()))
        return Mention(tuple(self.names[f" {name[1]} "]), aimed, falls)


def _whole(name: str) -> list[str]:
    return [spaced(name)]


def _shortened(name: str) -> list[str]:
    """Its group's name, for one or for many, and its first word."""
    return [stem(name), f"{stem(name).rstrip()}s ", spaced(name.partition(" ")[0])]


def _result(text: str) -> str:
    misses, hits = _MISS.search(text), _HIT.search(text)
    return "" if bool(misses) == bool(hits) else "miss" if misses else "hit"


def _any_of(names: Iterable[str]) -> re.Pattern[str]:
    longest_first = sorted((name.strip() for name in names), key=len, reverse=True)
    return re.compile(f" ({'|'.join(map(re.escape, longest_first)) or '(?!)'})(?= )")
