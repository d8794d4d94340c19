"""Tells a cleave that is written as a plain `attack` row from the turn's next attack."""

from collections.abc import Sequence

from vambrace.components.creature import COMBATANT
from vambrace.ecs.fight import Fight
from vambrace.formats.measures import kebab
from vambrace.replays.logs.audit.drafts import Draft
from vambrace.replays.logs.audit.entries import Entry
from vambrace.replays.logs.audit.habits import is_same_turn
from vambrace.replays.logs.audit.matching import Matching
from vambrace.replays.logs.rows.row import Row
from vambrace.rules.core.feats.cleave import FollowedThrough

_FEATS = ("feat:cleave", "feat:great-cleave")
_NEXT_ATTACK = -5
"""What the turn's next attack lacks of a cleave's bonus."""


def may_cleave(fight: Fight, own: Entry, row: Row) -> bool:
    """Whether the row that follows an action is worth trying as its cleave."""
    return (
        own.verb in ("attack", "charge", "full-attack")
        and row.verb == "attack"
        and is_same_turn(own.row, row)
        and kebab(row.target) not in ("", kebab(own.row.target))
        and (not own.row.using or kebab(row.using) in ("", kebab(own.row.using)))
        and any(feat in fight.scene.owned(COMBATANT)[own.who].marks for feat in _FEATS)
    )


def is_cleave(
    draft: Draft, own: Entry, further: Sequence[Entry], blow: Entry, stands: bool
) -> bool:
    """Whether the action earns that blow, and its total is not that of the next attack."""
    matching = Matching(draft, own, further, own.row, stands)
    matching.run()
    is_earned = blow in matching.used and any(
        isinstance(each, FollowedThrough) and each.target == blow.target
        for each in draft.outcome.events
    )
    return is_earned and not any(
        (slip.row, slip.kind) == (blow.row.number, "total")
        and int(slip.logged) - int(slip.right) == _NEXT_ATTACK
        for slip in matching.found.slips
    )
