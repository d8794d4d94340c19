"""Compares the column `HP left` with what the rules leave."""

from collections import Counter
from collections.abc import Mapping, Sequence

from vambrace.components.events import AttackRolled, DamageAdjusted, Damaged
from vambrace.components.events.attacks import ArmorStruck
from vambrace.components.events.damage import PoolChanged
from vambrace.ecs.corrections import Correction
from vambrace.ecs.events import Modifier
from vambrace.formats.measures import kebab
from vambrace.replays.logs.audit.causes import cause_of, short_or_over
from vambrace.replays.logs.audit.drafts import Draft, Key, pool_of
from vambrace.replays.logs.audit.entries import Entry, name_of
from vambrace.replays.logs.audit.findings import Findings, Slip


def compare_pools(
    draft: Draft,
    entries: Sequence[Entry],
    rolls: Mapping[Entry, Key],
    found: Findings,
    stands: bool,
) -> None:
    """`rolls` has the roll that each entry holds."""
    if not stands:
        return
    owed = Counter[str]()
    stated = [each for each in entries if each.row.hp_left is not None]
    for entry in sorted(stated, key=lambda each: _span(draft, rolls.get(each))[1]):
        who, logged = entry.target or entry.who, entry.row.hp_left
        (pool, right), (start, end) = pool_of(draft.runner, who), _span(draft, rolls.get(entry))
        events = draft.outcome.events
        changes = [
            each
            for each in events[:end]
            if isinstance(each, PoolChanged) and each.target == who and each.pool == kebab(pool)
        ]
        if end == len(events):
            right = draft.outcome.pools[who]
        else:
            right = (changes[-1].left if changes else right) + owed[who]
        if logged is None or logged == right or not who:
            continue
        gap, losses = logged - right, sum(isinstance(each, Damaged) for each in changes)
        cause = _cause(gap, who, events[start:end])
        row = entry.row.number
        draft.correct(Correction("pool", who, pool, max(0, losses - 1), gap, row=row, cause=cause))
        # Only a loss of hit points is corrected as it happens; the rest waits for the end.
        if pool != "hit_points" or not losses:
            owed[who] += gap
        what = f"what {name_of(draft.runner.fight, who)} has left"
        found.slips.append(Slip(row, who, "hit-points", what, logged, right, cause))


def _span(draft: Draft, key: Key | None) -> tuple[int, int]:
    """The events that come of a row: those of an attack end where the next attack starts."""
    events, made = draft.outcome.events, draft.outcome.rolls.get(key) if key else None
    if made is None or not isinstance(made.event, AttackRolled):
        return 0, len(events)
    later = (at for at in range(made.at + 1, len(events)) if isinstance(events[at], AttackRolled))
    return made.at, next(later, len(events))


def _cause(gap: int, who: str, events: Sequence[object]) -> str:
    savings: list[Modifier] = []
    for each in events:
        if isinstance(each, ArmorStruck) and each.target == who:
            savings.append(Modifier("", "the armor's DR", each.dr))
        elif isinstance(each, DamageAdjusted) and each.target == who:
            savings += [Modifier(it.rule, it.name, -it.value) for it in each.modifiers]
        elif isinstance(each, Damaged) and each.target == who and each.amount == gap:
            return f"{short_or_over(gap)}: the damage was not taken off"
    return cause_of(gap, savings)
