"""Rewrites the rows that a table words in its own way as those that the audit plays."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from vambrace.ecs.fight import Fight
from vambrace.formats.measures import kebab
from vambrace.replays.logs.audit.entries import OPPORTUNITY, is_action
from vambrace.replays.logs.rows.row import CLEAVE, FURTHER_ATTACK, Row

_DYING = ("stabilize", "stabilise", "stabilizes", "stabilises", "stabilization", "dying")


def as_played(fight: Fight, written: Sequence[Row]) -> list[Row]:
    rows = [_reworded(row) for row in written]
    _move_critical_damage(rows)
    _split_full_attacks(fight, rows)
    return rows


def is_same_turn(first: Row, second: Row) -> bool:
    return kebab(first.who) == kebab(second.who) and second.round in (None, first.round)


def _reworded(row: Row) -> Row:
    # With a target, it is first aid.
    if row.verb in _DYING and kebab(row.target) in ("", kebab(row.who)):
        return replace(row, does="recovery", target="")
    notes = re.split("[,;]", row.notes) if row.verb == "attack" else []
    for note in notes:
        if Row(does=note.strip()).verb in (OPPORTUNITY, CLEAVE):
            rest = ",".join(each for each in notes if each != note)
            return replace(row, does=note.strip(), notes=rest)
    return row


def _move_critical_damage(rows: list[Row]) -> None:
    """Damage is rolled after the confirmation, so it is often written in that row."""
    for at in range(1, len(rows)):
        blow, row = rows[at - 1], rows[at]
        is_open = not blow.damage_dice and blow.damage is None and blow.hp_left is None
        if row.verb == "confirm" and blow.target and is_open and is_same_turn(blow, row):
            rows[at - 1] = replace(
                blow, damage_dice=row.damage_dice, damage=row.damage, hp_left=row.hp_left
            )
            rows[at] = replace(row, damage_dice=(), damage=None, hp_left=None)


def _split_full_attacks(fight: Fight, rows: list[Row]) -> None:
    """A full attack with an action's row for each blow is played as one `attack` for each."""
    actions = [at for at, row in enumerate(rows) if is_action(fight, row)]
    ends = [*actions[1:], len(rows)]
    single = {
        at: end
        for at, end in zip(actions, ends, strict=False)
        if rows[at].verb in ("attack", "full-attack")
        and all(row.verb != FURTHER_ATTACK for row in rows[at + 1 : end])
    }
    for at, following in single.items():
        if following in single and rows[at].round and is_same_turn(rows[at], rows[following]):
            for each in (at, following):
                if rows[each].verb == "full-attack":
                    rows[each] = replace(rows[each], does="attack")
