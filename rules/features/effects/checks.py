"""A skill check by which a feature works, such as Use the Force."""

from vambrace.rules.features.effects.use import Use
from vambrace.rules.kit.basics import Event
from vambrace.rules.kit.checks import make_check, new_check


class CheckCompared(Event, tag="check-compared"):
    dc: int
    outcome: str
    told = "For {target}[, against {dc}] → {outcome}."
    public = ("outcome",)
    for_target = ("dc",)


def roll_check(use: Use, skill: str | None) -> None:
    """One check serves for all its targets."""
    if skill:
        use.check = make_check(new_check(use.actor, "skill", skill)).total


def falls_short(use: Use) -> bool:
    short = use.check < use.dc
    outcome = "fail" if short else "pass"
    use.fight.emit(CheckCompared(use.dc, outcome, actor=use.actor.name, target=use.target.name))
    return short
