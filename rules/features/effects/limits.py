"""Uses and recharges."""

from collections.abc import Mapping

from vambrace.rules.core.medicine.drugs import Doses
from vambrace.rules.features.bearing import Borne
from vambrace.rules.features.effects.definitions import Resolution
from vambrace.rules.kit.basics import Component, Entity, Label, Rejected
from vambrace.rules.kit.turns import start_timer, timer_of

RECHARGE = "recharge"


class UsesLeft(Component, frozen=True, tag="uses-left"):
    """On a creature or a piece of gear, by feature."""

    left: dict[str, int]

    labels = (Label("uses", "Uses left"),)

    def shown(self) -> Mapping[str, object]:
        return {"uses": self.left}


class Recharging(Component, frozen=True, tag="recharging"):
    features: tuple[str, ...]

    labels = (Label("recharging", "Recharging"),)

    def shown(self) -> Mapping[str, object]:
        return {"recharging": self.features}


def full_uses(borne: Borne, resolution: Resolution) -> int | None:
    """How many it has when rested, or None if it has no limit or is counted in doses."""
    if resolution.uses is None or Doses in borne.holder:
        return None
    return max(0, borne.number(resolution.uses))


def uses_left(borne: Borne, resolution: Resolution) -> int | None:
    if Doses in borne.holder:
        return borne.holder[Doses].doses
    if resolution.uses is not None and borne.name in counted_uses(borne.holder):
        return counted_uses(borne.holder)[borne.name]
    return full_uses(borne, resolution)


def counted_uses(holder: Entity) -> dict[str, int]:
    return holder[UsesLeft].left if UsesLeft in holder else {}


def set_uses(holder: Entity, name: str, left: int) -> None:
    holder.set(UsesLeft(dict(sorted({**counted_uses(holder), name: left}.items()))))


def why_spent(borne: Borne, resolution: Resolution) -> Rejected | None:
    if uses_left(borne, resolution) == 0:
        return Rejected("no-uses", "{feature} has no use left", borne.rule, feature=borne.name)
    if resolution.recharge and timer_of(borne.creature, RECHARGE, borne.name):
        return Rejected("too-soon", "{feature} has not recharged", borne.rule, feature=borne.name)
    return None


def use_up(borne: Borne, resolution: Resolution) -> None:
    if (left := uses_left(borne, resolution)) is None:
        return
    if Doses in borne.holder:
        borne.holder.set(Doses(left - 1))
    else:
        set_uses(borne.holder, borne.name, left - 1)


def start_recharge(creature: Entity, name: str, seconds: int) -> None:
    waiting = creature[Recharging].features if Recharging in creature else ()
    creature.set(Recharging(tuple(sorted({*waiting, name}))))
    start_timer(creature, RECHARGE, seconds, name, anchor=creature)
