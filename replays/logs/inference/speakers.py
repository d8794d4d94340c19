"""Whom each speaker of a log may roll for."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from vambrace.formats.spelling import pick
from vambrace.replays.logs.inference.sheets import Cast
from vambrace.replays.logs.inference.words import Listener, named, spaced

_GM = ("gm", "dm", "gamemaster", "game master", "dungeon master")


class Voice(NamedTuple):
    ids: tuple[str, ...]
    known: bool = True
    """False for a stranger, who may be anyone for whom nobody else speaks."""


def voices_of(
    speakers: Iterable[str],
    cast: Cast,
    listener: Listener,
    stated: Mapping[str, str | Sequence[str]],
) -> dict[str, Voice]:
    """By what is `stated`, else by name, id or player. The GM has all who are left."""
    given = {
        spaced(speaker): [
            _combatant(name, cast, listener, speaker)
            for name in ([names] if isinstance(names, str) else names)
        ]
        for speaker, names in stated.items()
    }
    everyone = dict.fromkeys(speakers)
    voices = {}
    for speaker in everyone:
        text = spaced(speaker)
        played = [s.id for s in cast.sheets.values() if named(text, s.players)]
        within = [id for name in named(text, listener.names) for id in listener.names[name]]
        if text in given:
            voices[speaker] = Voice(tuple(given[text]))
        elif ids := listener.names.get(text) or within or played:
            voices[speaker] = Voice(tuple(dict.fromkeys(ids)))
    taken = {id for voice in voices.values() for id in voice.ids}
    left = tuple(id for id in cast.sheets if id not in taken)
    # A GM may roll for a monster under either name.
    sides = {cast.sheets[id].side for id in left}
    played_sides = {sheet.side for sheet in cast.sheets.values() if sheet.players}
    monsters = tuple(
        sheet.id
        for sheet in cast.sheets.values()
        if not sheet.players
        and (sheet.side in sides or not left or (played_sides and sheet.side not in played_sides))
    )
    for speaker in everyone:
        is_gm = bool(named(spaced(speaker), _GM))
        voices.setdefault(speaker, Voice(monsters if is_gm else left, known=is_gm))
    return voices


def _combatant(name: str, cast: Cast, listener: Listener, speaker: str) -> str:
    ids = listener.names.get(spaced(name), ())
    return ids[0] if len(ids) == 1 else pick(name, cast.sheets, "combatant", f"speaker {speaker}")
