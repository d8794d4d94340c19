"""Works out whom an action is aimed at, and the facts that are stated of it.

`sayings` are a roll's label, the rest of its message, and any remark just before it.
"""

from collections.abc import Iterable, Mapping

from vambrace.replays.logs.inference.draft import Draft
from vambrace.replays.logs.inference.sheets import Sheet
from vambrace.replays.logs.inference.turns import Turns
from vambrace.replays.logs.inference.words import Said


def either(names: Iterable[object], most: int = 6) -> str:
    each = list(dict.fromkeys(map(str, names)))
    return " or ".join(each[:most]) + (f" or {len(each) - most} more" if each[most:] else "")


def aim(
    draft: Draft,
    who: Sheet,
    sayings: list[Said],
    sheets: Mapping[str, Sheet],
    turns: Turns,
    likely: Sheet | None,
) -> None:
    """Sets the target, or says why it is blank. The action before points at the `likely` one."""
    if draft.power and draft.power.area:
        draft.blanks["Notes"] = f"whom {draft.does} catches; write 'catches NAME + NAME'"
    if draft.power and (draft.power.area or not draft.power.aimed):
        return
    helps = bool(draft.power and draft.power.heals)
    fits = [each for each in sheets.values() if (each.side == who.side) == helps]
    reasons = []
    for said in sayings:
        if meant := _meant(said, who, fits, sheets):
            fits, reasons = meant, [] if said in sayings[:2] else ["the remark before names it"]
            break
    standing = [each for each in fits if helps or not turns.is_down(each)] or fits
    if len(standing) > 1 and likely in standing:
        standing = [each for each in standing if each is likely]
        reasons.append("it is in the action before")
    elif len(standing) < len(fits):
        reasons.append("the others seem to be down")
    if len(standing) != 1:
        names = either(each.name for each in standing) or "a name"
        draft.blanks["Target"] = f"{who.name}'s {draft.does} does not say whom; write {names}"
        return
    [draft.target] = standing
    if reasons:
        draft.inferred.append(f"the target is {draft.target.name}, as {' and '.join(reasons)}")


def _meant(said: Said, who: Sheet, fits: list[Sheet], sheets: Mapping[str, Sheet]) -> list[Sheet]:
    """Whoever follows a word such as "vs", or else those that fit and are mentioned."""
    aimed = [id for each in said.mentions if each.aimed for id in each.ids if id != who.id]
    mentioned = {id for each in said.mentions for id in each.ids if id != who.id}
    return [sheets[id] for id in dict.fromkeys(aimed)] or [e for e in fits if e.id in mentioned]


def state_facts(attack: Draft, sayings: list[Said], earlier: Draft | None) -> None:
    """`earlier` is the blow before it in a full attack."""
    own, talk = sayings[:2], sayings[2:]
    same = earlier.facts if earlier and earlier.target is attack.target else []
    for facts, source in (
        ([fact for said in own for fact in said.facts], ""),
        ([fact for said in talk for fact in said.facts], "the remark before"),
        (same, "the attack before"),
    ):
        new = [e for e in dict.fromkeys(facts) if e not in attack.facts and not e.startswith("DC ")]
        attack.facts += new
        if new and source:
            attack.inferred.append(f"{', '.join(new)}, from {source}")
    for fact in dict.fromkeys(each for said in own for each in said.vague):
        attack.inferred.append(f"{fact} is mentioned with no degree, and is not noted")


def catch(use: Draft, who: Sheet) -> None:
    """One who saves against a feature is its target, or in its area."""
    if use.power and use.power.area:
        if use.blanks.pop("Notes", None):
            use.inferred.append("it catches those who roll a save")
        use.caught += [] if who in use.caught else [who]
    elif use.blanks.pop("Target", None):
        use.target = who
        use.inferred.append(f"the target is {who.name}, who rolls the save")
