"""The effect `ability_damage`."""

from collections.abc import Iterator, Mapping
from functools import partial

from vambrace.rules.core.resistances.immunity import shrugs_off
from vambrace.rules.core.wounds.dying import kill
from vambrace.rules.features.effects.amounts import roll_once
from vambrace.rules.features.effects.definitions import Effect
from vambrace.rules.features.effects.use import Use
from vambrace.rules.features.hit_point_shifts import shift_hit_points
from vambrace.rules.kit.advice import DIALS, Dial
from vambrace.rules.kit.basics import Component, Entity, Event, Rule
from vambrace.rules.kit.conditions import GONE, PARALYZED, UNCONSCIOUS, set_conditions
from vambrace.rules.kit.creatures import (
    ABILITY_NAMES,
    ABILITY_SCORE,
    NO_SCORE,
    Ability,
    Creature,
    HitPoints,
    Score,
    ability_modifier,
    ability_score,
)
from vambrace.rules.kit.damage import lose_hit_points
from vambrace.rules.kit.healing import REST_BEGUN, Resting
from vambrace.rules.kit.measures import DAY, HOUR, Count, Seconds
from vambrace.rules.kit.turns import TIMER_DUE, Alarm, start_timer

_RECOVERY = "abilities-recover"
_SOURCE = "ability-damage"


class DamagedAbilities(Component, frozen=True, tag="damaged-abilities"):
    lost: dict[Ability, int]
    hit_points: int = 0
    """What the lost Constitution has taken from their maximum."""

    def shown(self) -> Mapping[str, object]:
        return {"ability_damage": self.lost}


class AbilityDamaged(Event, tag="ability-damaged"):
    ability: str
    amount: int
    score: int
    healed: bool = False
    told = "{target} {healed?regains|loses} [{amount} ]{ability}[, leaving {score}]."
    public = ("ability", "healed")
    tone = "harm"


def damage_ability(use: Use, effect: Effect) -> None:
    assert effect.ability_damage is not None and effect.ability is not None
    scores = use.target[Creature].abilities
    if NO_SCORE in (scores.get(effect.ability), scores.get("con")):
        return
    if shrugs_off(use.target, ["ability-damage"]):
        return
    amount = roll_once(use, effect, effect.ability_damage, "ability-damage")
    amount = amount // 2 if use.halved else amount
    shift_damage(use.target, effect.ability, min(amount, ability_score(use.target, effect.ability)))


def _lost(creature: Entity) -> dict[Ability, int]:
    return creature[DamagedAbilities].lost if DamagedAbilities in creature else {}


def shift_damage(creature: Entity, ability: Ability, by: int) -> None:
    if not by:
        return
    fight = creature.fight
    taken = creature[DamagedAbilities].hit_points if DamagedAbilities in creature else 0
    lost = {**_lost(creature), ability: _lost(creature).get(ability, 0) + by}
    if lost := {name: points for name, points in sorted(lost.items()) if points}:
        creature.set(DamagedAbilities(lost, taken))
    else:
        creature.remove(DamagedAbilities)
    score = ability_score(creature, ability)
    event = AbilityDamaged(ABILITY_NAMES[ability], abs(by), score, by < 0, target=creature.name)
    fight.emit(event)
    spent = [name for name in lost if not ability_score(creature, name)]
    if "con" in spent:
        kill(creature)
        return
    states = [PARALYZED if name in ("str", "dex") else UNCONSCIOUS for name in spent]
    set_conditions(creature, states, _SOURCE)
    if ability == "con":
        _follow_constitution(creature, taken)


def _follow_constitution(creature: Entity, taken: int) -> None:
    level, lost = max(1, creature[Creature].level), _lost(creature).get("con", 0)
    weakened = ability_modifier(creature, "con", lost) - ability_modifier(creature, "con")
    due = min(weakened * level, max(0, creature[HitPoints].maximum + taken - level))
    if DamagedAbilities in creature:
        creature.change(DamagedAbilities, hit_points=due)
    if due > taken:
        lose_hit_points(creature, due - taken, creature.fight.rule)
        creature.change(HitPoints, maximum=creature[HitPoints].maximum - (due - taken))
    elif due < taken:
        shift_hit_points(creature, taken - due)


class AbilityDamage(Rule, frozen=True):
    """Damage to an ability lowers its score until rest heals it, a point a day or two in bed.

    At 0, Constitution kills, Strength and Dexterity paralyze, and the others knock out.
    """

    id = "core.damaged-abilities"
    rolls_for = ("ability-damage",)
    ruling = (
        "Each point of Constitution modifier that is lost costs a hit point for each level, off "
        "the maximum too, down to one a level. They come back with the score."
    )

    night: Seconds = 8 * HOUR
    per_day: Count = 1
    per_day_in_bed: Count = 2

    @ABILITY_SCORE.adds(actor=DamagedAbilities)
    def ability_damage(self, score: Score) -> int:
        return -score.actor[DamagedAbilities].lost.get(score.ability, 0)

    @REST_BEGUN.reacts(when=DamagedAbilities)
    def lie_down(self, creature: Entity) -> None:
        if Resting in creature:
            wait = DAY if creature[Resting].bed else self.night
            start_timer(creature, _RECOVERY, wait, needs_rest=True)

    @TIMER_DUE.entry(_RECOVERY)
    def recover(self, alarm: Alarm) -> None:
        creature = alarm.actor
        if GONE in creature.marks:
            return
        points = self.per_day_in_bed if creature[Resting].bed else self.per_day
        for ability, lost in _lost(creature).items():
            shift_damage(creature, ability, -min(lost, points))
        if DamagedAbilities in creature:
            start_timer(creature, _RECOVERY, DAY, needs_rest=True)

    @DIALS.offers(when=DamagedAbilities)
    def dials(self, creature: Entity) -> Iterator[Dial]:
        for ability in _lost(creature):
            yield Dial(f"{ability}_damage", partial(_set_damage, creature, ability), whole=0)


def _set_damage(creature: Entity, ability: Ability, points: int) -> None:
    shift_damage(creature, ability, points - _lost(creature)[ability])
