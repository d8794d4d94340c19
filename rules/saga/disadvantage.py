"""Disadvantage: more dice are rolled, and the lowest count."""

from typing import Annotated

from msgspec import Meta

from vambrace.rules.kit.checks import MAX_DICE, Dice, Trial

ExtraDice = Annotated[int, Meta(ge=0, le=10)]


def impose_disadvantage(trial: Trial, extra: int) -> None:
    """Add dice to a roll that is still to come. Each source of disadvantage adds its own."""
    dice = trial.dice
    if not extra or len(dice.terms) != 1 or trial.taken is not None:
        return
    (term,) = dice.terms
    number, kept = min(MAX_DICE, term.number + extra), abs(term.keep) or term.number
    trial.dice = Dice(f"{term._replace(number=number, keep=-kept)}{dice.bonus:+}")
    trial.add(0, "disadvantage")
