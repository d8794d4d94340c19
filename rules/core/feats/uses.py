"""Who may use a feat, and how often."""

from vambrace.rules.core.attacks.training import lack_of_training
from vambrace.rules.kit.attacks import Strike
from vambrace.rules.kit.basics import Component, Entity
from vambrace.rules.kit.gear import Weapon
from vambrace.rules.kit.measures import DAY


class FeatUses(Component, frozen=True, tag="feat-uses"):
    """The times at which a creature has used each of its limited feats."""

    fleeting = True

    times: dict[str, tuple[int, ...]] = {}


def use_up(creature: Entity, feat: str, a_day: int | None = None) -> bool:
    """Spend this round's use of a feat, and one of the day's, or say that none is left."""
    if not has_use(creature, feat, a_day):
        return False
    times, now = creature.get(FeatUses) or FeatUses(), creature.fight.now
    kept = () if a_day is None else _today(creature, feat)
    creature.set(FeatUses({**times.times, feat: (*kept, now)}))
    return True


def has_use(creature: Entity, feat: str, a_day: int | None = None) -> bool:
    times = _today(creature, feat)
    return creature.fight.now not in times and (a_day is None or len(times) < a_day)


def _today(creature: Entity, feat: str) -> tuple[int, ...]:
    times = creature[FeatUses].times.get(feat, ()) if FeatUses in creature else ()
    return tuple(time for time in times if creature.fight.now - time < DAY)


def require_feat(creature: Entity, feat: str, weapon: Entity | None = None) -> None:
    """Reject the command unless it has the feat, and any training that the weapon takes."""
    if f"feat:{feat}" not in creature.marks:
        creature.fight.reject(
            "untrained", "{creature} lacks the feat {feat}", creature=creature, feat=feat
        )
    if weapon and (lack := lack_of_training(creature, weapon[Weapon].skill, weapon)):
        raise lack


def require_option(strike: Strike, feat: str, fits: bool, what: str) -> None:
    """Reject a feat's option unless the attacker has the feat, and the attack `fits`."""
    require_feat(strike.actor, feat, strike.weapon)
    if not fits:
        strike.fight.reject("bad-option", "{feat} is for {what}", feat=feat, what=what)


def is_trained(strike: Strike) -> bool:
    """Whether the attacker's feats count with this weapon."""
    return not lack_of_training(strike.actor, strike.weapon[Weapon].skill, strike.weapon)
