"""What can be told of an attack before it is rolled."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import suppress
from functools import lru_cache, partial
from itertools import product
from math import prod

from msgspec.structs import replace

from vambrace.components.commands import Attack
from vambrace.components.creature import LIMB, Body
from vambrace.components.gear import ARMOR
from vambrace.ecs.commands import Action
from vambrace.ecs.errors import Rejected
from vambrace.ecs.fight import Committed
from vambrace.ecs.rolling.notation import Dice
from vambrace.ecs.world import Entity
from vambrace.encounters.options.rehearsal import Rehearsal, Verdict
from vambrace.encounters.views.visibility import GM, Wire, roster_of
from vambrace.formats.measures import SQUARE
from vambrace.systems.attack.hooks import (
    AIMING,
    ATTACK_ALLOWED,
    ATTACK_BONUS,
    ATTACK_JUDGED,
    ATTACK_OUTCOME,
    BEFORE_ROLL,
    DEFENSE,
    Strike,
)
from vambrace.systems.hands import worn_armor
from vambrace.systems.reduction.system import covers
from vambrace.systems.usage import MAX_AMOUNT, Usage

MAX_RANGE = 50_000
MAX_THROWS = 20**3


class Forecaster:
    """Describes the commands of one actor at one moment, and remembers what like attacks share."""

    def __init__(self, rehearsal: Rehearsal) -> None:
        self.actor = rehearsal.actor
        self._rehearsal = rehearsal
        self._fight = rehearsal.actor.fight
        self._is_gm = rehearsal.by is GM
        self._open_numbers = roster_of(self._fight).open_numbers
        self._strike: Strike | None = None
        self._parts: dict[Hashable, list[str]] = {}
        self._odds: dict[Hashable, float] = {}

    def describe(self, command: Action, usage: Usage, most: int = 0) -> Verdict:
        """`most` is the declared amount of an attack's one option."""
        info = self._rehearsal.run(command, self._inspect)
        if not isinstance(info, dict):
            return info
        info["does"] = usage.does
        info |= usage.info
        if usage.radius:
            info["radius"] = usage.radius
        if isinstance(usage.most, int) and getattr(command, "at", None):
            info["range"] = min(usage.most, info.get("range", usage.most))
        if isinstance(command, Attack) and (strike := self._strike):
            if most:
                info |= self._amounts(command, most)
            elif command.target and not (command.aim or command.options):
                info |= self._aims(command, strike)
        return info

    def _inspect(self) -> Wire:
        strike = self._strike = self._rehearsal.own_strike()
        if strike is None:
            return {}
        info: Wire = {"distance": strike.distance}
        for key, degree in (("cover", strike.cover), ("concealment", strike.concealment)):
            if degree != "none":
                info[key] = degree
        if "at-square" in strike.traits:
            info["range"] = _range_of(strike)
        settled = _prepare(strike)
        shown = [each for each in strike.modifiers if self._is_gm or not each.secret]
        info |= {"bonus": sum(each.value for each in shown), "modifiers": shown}
        info["dice"] = strike.dice.text
        knows = self._is_gm or (self._open_numbers and "secret-target" not in strike.traits)
        if knows and strike.target.name:
            strike.total = info["bonus"]
            info["defense"] = strike.defense = DEFENSE.tally(strike, [])
            if settled and prod(strike.dice.sides) <= MAX_THROWS:
                info["odds"] = self._odds_of(strike)
        return info

    def _odds_of(self, strike: Strike) -> float:
        numbers = (strike.dice, strike.total, strike.defense, strike.distance)
        key = (numbers, strike.weapon.name, strike.traits, strike.target.marks)
        if key not in self._odds:
            throws = _throws(strike.dice)
            hits = sum(map(throws.__getitem__, _hitting(strike, sorted(throws))))
            self._odds[key] = round(hits / throws.total(), 4)
        return self._odds[key]

    def _is_legal(self, command: Action) -> bool:
        return isinstance(self._rehearsal.run(command), dict)

    def _aims(self, command: Attack, strike: Strike) -> Wire:
        if not AIMING.has_owner(self._fight):
            return {}
        if self._fight.rulebook.has_plugins:
            # A host's rule may judge an aim by anything, such as the distance.
            parts = strike.target[Body].parts
            return {"aims": [each for each in parts if self._is_legal(replace(command, aim=each))]}
        if (key := (type(command), _likeness(strike))) not in self._parts:
            self._parts[key] = list(self._open_parts(command, strike))
        return {"aims": self._parts[key]}

    def _open_parts(self, command: Attack, strike: Strike) -> Iterator[str]:
        """Past the rule that accepts an aim, ours ask of a part only whether it is armored."""
        target, verdicts = strike.target, {}
        limbs, armor = target.owned(LIMB), worn_armor(target)
        with self._rehearsal.runner.supposing(self._rehearsal.by):
            parts = [each for each in target[Body].parts if _accepts_aim(strike, limbs[each])]
        for name in parts:
            is_armored = any(covers(piece, limbs[name]) for piece in armor)
            if is_armored not in verdicts:
                verdicts[is_armored] = self._is_legal(replace(command, aim=name))
            if verdicts[is_armored]:
                yield name

    def _amounts(self, command: Attack, most: int) -> Wire:
        (option,) = list(command.options or ())

        def too_much(amount: int) -> bool:
            return not self._is_legal(replace(command, options={option: amount}))

        if too_much(most):
            most = bisect_left(range(1, most), True, key=too_much)
        # An undeclared option that takes no amount either ignores one or refuses them all.
        return {"amounts": {option: most}} if 0 < most < MAX_AMOUNT else {}


def _likeness(strike: Strike) -> Hashable:
    """All that decides which parts can be aimed at."""
    target = strike.target
    owned = [*target.owned(LIMB).values(), *target.owned(ARMOR).values()]
    parts = tuple((each.name, each.marks) for each in owned)
    return strike.weapon.name, strike.traits, target.marks, parts


def _accepts_aim(strike: Strike, part: Entity) -> bool:
    try:
        AIMING.run(replace(strike, aim=part))
    except Rejected:
        return False
    return True


def _prepare(strike: Strike) -> bool:
    """Gather the modifiers. False if a roll or a choice would still add to them."""
    settled = True
    try:
        BEFORE_ROLL.fire(strike)
    except Committed:
        settled = False
    strike.total = ATTACK_BONUS.tally(strike, strike.modifiers, strike.total)
    return settled


def _hitting(strike: Strike, naturals: list[int]) -> list[int]:
    would_hit = partial(_would_hit, strike)
    if strike.fight.rulebook.has_plugins:
        return list(filter(would_hit, naturals))
    # Under our rules no higher roll misses where a lower one hits, and the line between them is
    # most often at the defense.
    line = bisect_left(naturals, strike.defense - strike.total)
    if 0 < line < len(naturals) and would_hit(naturals[line]) and not would_hit(naturals[line - 1]):
        return naturals[line:]
    return naturals[bisect_left(naturals, True, key=would_hit) :]


def _would_hit(strike: Strike, natural: int) -> bool:
    supposed = replace(strike, natural=natural, total=strike.total + natural, modifiers=[])
    supposed.hit = ATTACK_OUTCOME.run(supposed)
    with suppress(Committed):
        ATTACK_JUDGED.fire(supposed)
    return supposed.hit


@lru_cache(maxsize=64)
def _throws(dice: Dice) -> Counter[int]:
    """The number of ways to throw each total."""
    return Counter(map(dice.total, product(*(range(1, sides + 1) for sides in dice.sides))))


def _range_of(strike: Strike) -> int:
    def too_far(feet: int) -> bool:
        return ATTACK_ALLOWED.objection(replace(strike, distance=feet)) is not None

    distances = range(strike.distance, MAX_RANGE + 1, SQUARE)
    return strike.distance + SQUARE * max(0, bisect_left(distances, True, key=too_far) - 1)
