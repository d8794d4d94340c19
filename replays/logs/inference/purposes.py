"""The purposes that a roll may have, each with how badly its formula and its words fit."""

from collections.abc import Iterator
from typing import NamedTuple

from vambrace.replays.logs.chat.rolls import LoggedRoll
from vambrace.replays.logs.inference.sheets import Arm, Power, Sheet, Usual
from vambrace.replays.logs.inference.words import Kind, Said, named

MOST_OFF = 6
"""An unlabelled roll whose bonus is further than this from the sheet's fits no purpose."""
_FLANKING_OR_CHARGE = 2
_UNREADY = 4
_CLOSE_BY_DAMAGE = 0.9
"""How far off an attack is at most, if the weapon's damage follows it."""


class Purpose(NamedTuple):
    who: Sheet
    kind: Kind
    what: str = ""
    """The weapon, save, skill or feature."""
    off: float = 0
    """How far the formula is from the sheet's. Fractions break ties by what is more common."""
    told: bool = False
    """The words name it."""

    def __str__(self) -> str:
        return f"{self.who.name}'s {self.what} {self.kind}".replace("  ", " ")


def sides_of(roll: LoggedRoll) -> tuple[int, ...]:
    """The dice that count, so that `2d20kh1` is one d20."""
    return tuple(
        term.sides for term in roll.dice for _ in range(min(term.count - len(term.dropped), 100))
    )


def purposes_of(
    roll: LoggedRoll, who: Sheet, said: Said, around: Said, following: LoggedRoll | None
) -> list[Purpose]:
    """Those that the roll's own words leave open.

    `around` is the rest of its message, and `following` its speaker's next roll if that comes next.
    """
    found = list(_all_purposes(roll, who, following))
    for words in (said, around):
        names = {
            each.what
            for each in found
            if each.what and (each.kind not in ("save", "check") or words.is_label or each.off < 1)
        }
        things = named(words.text, names)
        kinds = {words.kind, "feature"} if things and words.kind != "save" else {words.kind}
        by_kind = [each for each in found if each.kind in kinds]
        by_name = [each for each in by_kind or found if each.what in things]
        if things and not by_name:
            by_name = [each for each in found if each.what in things and words.kind is None]
        if words is said and words.kind and not by_kind:
            return []
        if words is said and words.kind in ("save", "check") and not by_name:
            return [each._replace(told=each.off < 1) for each in by_kind if each.off < 1]
        if told := by_name or [each for each in by_kind if each.kind == words.kind]:
            return [each._replace(told=True) for each in told]
    return [each for each in found if each.off <= MOST_OFF]


def _all_purposes(roll: LoggedRoll, who: Sheet, following: LoggedRoll | None) -> Iterator[Purpose]:
    sides = sides_of(roll)

    def off(usual: Usual) -> float:
        return 0 if roll.bonus is None else abs(roll.bonus - usual.bonus)

    if who.initiative and sides == who.initiative.sides:
        yield Purpose(who, "initiative", "", off(who.initiative))
    for arm in who.arms:
        if sides == arm.attack.sides:
            miss = _attack_off(roll, arm) + (0 if arm.ready else _UNREADY)
            if following and _damage_off(following, arm.damage) <= MOST_OFF:
                miss = min(miss, _CLOSE_BY_DAMAGE + miss / 100)
            elif following and any(_damage_off(following, e.damage) <= MOST_OFF for e in who.arms):
                miss += MOST_OFF
            yield Purpose(who, "attack", arm.id, miss)
            yield Purpose(who, "confirm", arm.id, miss)
        else:
            yield Purpose(who, "damage", arm.id, _damage_off(roll, arm.damage))
    kinds: tuple[tuple[Kind, str, Usual], ...] = (
        *(("save", name, usual) for name, usual in who.saves.items()),
        *(("check", name, usual) for name, usual in who.skills.items()),
    )
    for kind, name, usual in kinds:
        if sides == usual.sides:
            # Few circumstances change a save or a check, and many an attack.
            yield Purpose(who, kind, name, off(usual) * (MOST_OFF + 1) + 0.2)
    for power in who.powers:
        yield Purpose(who, "feature", power.id, _power_off(roll, power))


def _attack_off(roll: LoggedRoll, arm: Arm) -> float:
    if roll.bonus is None:
        return 0
    gaps = [roll.bonus - bonus for bonus in (arm.attack.bonus, *arm.later)]
    # Range, wounds and the like make great penalties more common than great bonuses.
    return min(0.9 if gap == _FLANKING_OR_CHARGE else max(gap, -gap / 2) for gap in gaps)


def _damage_off(roll: LoggedRoll, usual: Usual) -> float:
    """A critical hit and extra dice add to a weapon's dice, and take none away."""
    sides, bonus = sides_of(roll), usual.bonus if roll.bonus is None else roll.bonus
    if any(sides.count(each) < usual.sides.count(each) for each in usual.sides):
        return MOST_OFF + 1
    gaps = [abs(bonus - usual.bonus * times) for times in range(1, 5)]
    return min(MOST_OFF - 1, *gaps) + (0.3 if sides != usual.sides else 0)


def _power_off(roll: LoggedRoll, power: Power) -> float:
    sides = sides_of(roll)
    for usual in power.amounts:
        if sides == usual.sides:
            return min(MOST_OFF, abs((roll.bonus or 0) - usual.bonus))
        if set(sides) == set(usual.sides):
            return MOST_OFF
    return MOST_OFF + 1
