"""Works out whom an action is aimed at."""

from collections.abc import Iterable, Mapping

from vambrace.replays.logs.inference.draft import Draft
from vambrace.replays.logs.inference.sheets import Sheet
from vambrace.replays.logs.inference.turns import Turns
from vambrace.replays.logs.inference.words import Said


def either(names: Iterable[object], most: int = 6) -> str:
    each = list(dict.fromkeys(map(str, names)))
    return " or ".join(each[:most]) + (f" or {len(each) - most} more" if each[most:] else "")


def aim(
    draft: Draft, who: Sheet, sayings: Iterable[Said], sheets: Mapping[str, Sheet], turns: Turns
) -> Said | None:
    """Sets the target, or says why it is blank. Returns the first saying that narrowed it."""
    helps = bool(draft.power and draft.power.heals)
    fits = [each for each in sheets.values() if (each.side == who.side) == helps]
    telling = None
    for said in sayings:
        aimed = [id for each in said.mentions if each.aimed for id in each.ids if id != who.id]
        mentioned = {id for each in said.mentions for id in each.ids if id != who.id}
        narrowed = [sheets[id] for id in dict.fromkeys(aimed)] or [
            each for each in fits if each.id in mentioned
        ]
        if narrowed:
            fits, telling = narrowed, said
            break
    standing = fits if helps else [each for each in fits if not turns.is_down(each)] or fits
    if len(standing) != 1:
        names = either(each.name for each in standing) or "a name"
        draft.blanks["Target"] = f"{who.name}'s {draft.does} does not say whom; write {names}"
        return None
    [draft.target] = standing
    if len(fits) > 1:
        draft.inferred.append(f"the target is {draft.target.name}, as the others seem to be down")
    return telling
