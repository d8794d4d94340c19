"""Rolls to succeed, and the checks and saves among them."""

from collections.abc import Hashable, Iterable
from typing import Any

from vambrace.components.commands import RollCheck
from vambrace.components.events import AmountRolled, CheckRolled, Rolled
from vambrace.ecs.dispatch.hooks import COMMAND, Tally
from vambrace.ecs.dispatch.marks import NO_MARKS, combined
from vambrace.ecs.dispatch.rule import Rule
from vambrace.ecs.events import Modifier
from vambrace.ecs.fight import Fight
from vambrace.ecs.rolling.dice import Roll
from vambrace.ecs.rolling.notation import Dice
from vambrace.ecs.world import Entity
from vambrace.systems.attack.hooks import (
    AFTER_ROLL,
    BEFORE_ROLL,
    CHECK_ALLOWED,
    CHECK_BONUS,
    CHECK_OPTION,
    CHECK_OUTCOME,
    CHECK_PLANNED,
    CHECKED,
    DICE_SEEN,
    Cast,
    Check,
    Trial,
)
from vambrace.systems.corrections import table_result, table_skips, table_total
from vambrace.systems.lookup import choose
from vambrace.systems.usage import Usage, declares


def throw(trial: Trial, bonus: Tally[Any], purpose: str, subject: str) -> Roll:
    """Roll a trial with its modifiers, which `bonus` gathers."""
    BEFORE_ROLL.fire(trial)
    trial.total = bonus.tally(trial, trial.modifiers, trial.total)
    trial.known_before = len(trial.modifiers)
    if trial.taken is not None:
        trial.dice = Dice(str(trial.taken))
    roll = trial.fight.roll(trial.dice, trial.actor, purpose, subject)
    trial.natural = roll.total
    trial.total += roll.total
    AFTER_ROLL.fire(trial)
    if trial.fight.corrections:
        trial.total = table_total(trial.fight, roll, trial.total, trial.modifiers)
    return roll


def natural_of(roll: Roll, dice: Dice, roller: Entity, modifiers: list[Modifier]) -> int:
    """What a roll counts as once its roller has seen it. A change is added to `modifiers`."""
    if not DICE_SEEN.concerns(roller):
        return roll.total
    _, _, purpose, *_ = roll.key
    traits = combined(NO_MARKS, purpose)
    cast = Cast(roller.fight, roller, roller, traits, purpose, dice, roll.total, modifiers)
    DICE_SEEN.fire(cast)
    return cast.natural


def report_roll(
    fight: Fight, event: Rolled, roll: Roll, actor: Entity | None, target: Entity | None = None
) -> None:
    """Emit the event that tells of `roll`, saying which faces were rolled at the table."""
    event.actor = None if actor is None else actor.name
    event.target = None if target is None else target.name
    event.given = roll.given
    fight.emit(event)


def new_check(
    creature: Entity,
    kind: str,
    name: str,
    dc: int | None = None,
    *traits: Hashable,
    target: Entity | None = None,
) -> Check:
    """A check that can be adjusted before `make_check`. `target` is whom it is made on."""
    marks = combined(NO_MARKS, kind, name, *traits)
    check = Check(creature.fight, creature, target or creature, marks, name, dc)
    CHECK_PLANNED.fire(check)
    return check


def attempt(
    creature: Entity, skill: str, dc: int, target: Entity | None = None, options: Iterable[str] = ()
) -> Check:
    """A skill check that the command calls for, or a rejection if it may not be tried."""
    return _permitted(new_check(creature, "skill", skill, dc, target=target), options)


def _permitted(check: Check, options: Iterable[str]) -> Check:
    for option in options:
        option = choose(option, CHECK_OPTION.names(check.fight), "option")
        check.add_traits(option)
        CHECK_OPTION.serve(option, check)
    CHECK_ALLOWED.enforce(check)
    return check


def make_check(check: Check) -> Check:
    """Roll and report a check, and set `passed` if it has a DC."""
    fight = check.fight
    if table_skips(check.actor, check.name):
        check.passed = True
        return check
    # The rule is part of the key, so that one rule's new save moves no other rule's.
    roll = throw(check, CHECK_BONUS, check.name, f"{fight.rule or ''} {check.target.name}")
    outcome = None
    if check.dc is not None:
        check.passed = CHECK_OUTCOME.run(check) if check.foregone is None else check.foregone
        check.passed = table_result(fight, roll, check.passed)
        outcome = "pass" if check.passed else "fail"
    event = CheckRolled(check.dice.text, roll.faces, check.modifiers, check.total, check.name)
    event.dc, event.outcome = check.dc, outcome
    if "secret-target" in check.traits:
        event.withheld = ["dc"]
    target = None if check.target is check.actor else check.target
    report_roll(fight, event, roll, check.actor, target)
    CHECKED.fire(check)
    return check


def save(creature: Entity, name: str, dc: int) -> bool:
    """Roll a saving throw, and return whether it passed."""
    return make_check(new_check(creature, "save", name, dc)).passed


def skill_check(creature: Entity, name: str, dc: int, target: Entity | None = None) -> bool:
    """Roll a skill check, and return whether it passed."""
    return make_check(new_check(creature, "skill", name, dc, target=target)).passed


def roll_amount(creature: Entity, dice: Dice, purpose: str, **bonuses: int) -> int:
    """Roll and report any other number. Each keyword is a modifier in the running rule's name."""
    fight = creature.fight
    rule = fight.rule or ""
    roll = fight.roll(dice, creature, purpose, rule)
    modifiers = [
        Modifier(rule, name.replace("_", "-"), value) for name, value in bonuses.items() if value
    ]
    total = natural_of(roll, dice, creature, modifiers) + sum(bonuses.values())
    total = table_total(fight, roll, total, modifiers)
    event = AmountRolled(dice.text, roll.faces, modifiers, total, purpose)
    report_roll(fight, event, roll, creature)
    return total


class CheckCommands(Rule, frozen=True):
    @COMMAND.handles(RollCheck)
    @declares(Usage(variants=("skill", "save", "dc", "options")))
    def roll_check(self, actor: Entity, command: RollCheck) -> None:
        name = command.skill or command.save
        if name is None or (command.skill and command.save):
            actor.fight.reject("bad-command", "give one of `skill` and `save`")
        check = new_check(actor, "skill" if command.skill else "save", name, command.dc)
        make_check(_permitted(check, command.options or ()))
