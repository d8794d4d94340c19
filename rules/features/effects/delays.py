"""Effects that come later, such as a poison's second save."""

from msgspec.structs import replace

from vambrace.rules.features.effects.amounts import roll_seconds
from vambrace.rules.features.effects.definitions import Effect
from vambrace.rules.features.effects.use import Use
from vambrace.rules.kit.basics import Component
from vambrace.rules.kit.turns import start_timer

DELAYED = "delayed-effect"


class Awaited(Component, frozen=True, tag="delayed-effect"):
    """On an entity that the victim owns until the effect comes. Its formulas are numbers."""

    feature: str
    user: str
    effect: Effect
    save: str | None
    dc: int
    traits: tuple[str, ...]


def postpone(use: Use, effect: Effect) -> None:
    assert effect.after is not None
    victim = use.target
    settled = replace(
        effect,
        when=None,
        to="target",
        after=None,
        times=str(use.number(effect.times)),
        add=str(use.number(effect.add)),
        duration_times=str(use.number(effect.duration_times)),
        push=effect.push and str(use.number(effect.push)),
        steps=effect.steps and str(use.number(effect.steps)),
        parameters={name: str(use.number(each)) for name, each in effect.parameters.items()},
    )
    key = str(1 + max(map(int, victim.owned(DELAYED)), default=0))
    traits = tuple(sorted(map(str, use.traits - {"area", "saved"})))
    victim.spawn(DELAYED, key, Awaited(use.name, use.actor.name, settled, use.save, use.dc, traits))
    start_timer(victim, DELAYED, roll_seconds(use, effect.after), key)
