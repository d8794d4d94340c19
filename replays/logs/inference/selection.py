"""Finds where each fight of a long log starts."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from vambrace.ecs.errors import BadInput, quoted
from vambrace.replays.logs.chat.rolls import Entry, LoggedRoll, Unread
from vambrace.replays.logs.inference.notes import ImportNote
from vambrace.replays.logs.inference.purposes import sides_of
from vambrace.replays.logs.inference.sheets import Cast, Sheet
from vambrace.replays.logs.inference.speakers import Voice
from vambrace.replays.logs.inference.words import Listener

Bound = int | str
"""A line of the log, or a time."""
_LISTED = 20


def one_fight(
    entries: list[Entry], cast: Cast, listener: Listener, voices: Mapping[str, Voice], picked: bool
) -> tuple[list[Entry], list[ImportNote]]:
    """The fight that the first rolls for initiative open, and notes on the rolls around it.

    Unless the start was `picked`, a log with several fights is refused.
    """
    rolls = [each for each in entries if isinstance(each, LoggedRoll)]
    if not rolls:
        bad = [BadInput(each.cause, each.place) for each in entries if isinstance(each, Unread)]
        raise BadInput("there is no roll that can be read", others=bad[:_LISTED])
    starts = _starts(rolls, cast, listener, voices)
    if len(starts) > 1 and not picked:
        listed = "; ".join(f"{e.place}{f' ({e.time})' if e.time else ''}" for e in starts[:_LISTED])
        more = "; and so on" if starts[_LISTED:] else ""
        raise BadInput(f"it holds {len(starts):,} fights; pick one with --from: {listed}{more}")
    first = entries.index(starts[0]) if starts else 0
    last = entries.index(starts[1]) if starts[1:] else len(entries)
    notes = [
        ImportNote("left out", each.place, f"{quoted(each.formula)} comes before initiative")
        for each in entries[:first]
        if isinstance(each, LoggedRoll)
    ]
    if starts[1:]:
        notes.append(ImportNote("left out", starts[1].place, "the next fight, and all after it"))
    unread = [each for each in entries[:first] if isinstance(each, Unread)]
    return [*unread, *entries[first:last]], notes


def _starts(
    rolls: Sequence[LoggedRoll], cast: Cast, listener: Listener, voices: Mapping[str, Voice]
) -> list[LoggedRoll]:
    """The first roll of each run of initiatives, other than a latecomer's."""

    def is_told(roll: LoggedRoll) -> bool:
        return listener.hear(f"{roll.label} {roll.words}").kind == "initiative"

    def rollers(roll: LoggedRoll) -> list[Sheet]:
        sheets = (cast.sheets[id] for id in voices[roll.speaker].ids)
        if roll.label or roll.words:
            return []
        return [each for each in sheets if each.initiative == (sides_of(roll), roll.bonus)]

    def is_attack(roll: LoggedRoll) -> bool:
        return any(arm.attack.bonus == roll.bonus for e in rollers(roll) for arm in e.arms)

    starts: list[LoggedRoll] = []
    seen: set[str] = set()
    for opens, group in groupby(rolls, key=lambda roll: is_told(roll) or bool(rollers(roll))):
        run = list(group)
        sure = [each for each in run if opens and (is_told(each) or not is_attack(each))]
        sides = {who.side for each in sure for who in rollers(each)[:1]}
        if not (any(map(is_told, sure)) or len(sides) > 1):
            continue
        again = {each.speaker for each in run} & seen
        repeats = len(again) > 1 or any(len(voices[each].ids) == 1 for each in again)
        if not starts or (repeats and not cast.initiative_each_round):
            starts.append(run[0])
            seen.clear()
        seen.update(each.speaker for each in run)
    # Bare d20s just before the first run are initiatives whose bonus is not the sheet's.
    if starts and len(early := rolls[: rolls.index(starts[0])]) < len(cast.sheets):
        alike = all(sides_of(each) == sides_of(starts[0]) and not each.words for each in early)
        starts[0] = rolls[0] if alike else starts[0]
    return starts
