"""The traits and conditions that the engine and the loaded rules know."""

import sys
from collections.abc import Iterator, Mapping
from importlib import import_module

from vambrace.components.conditions import IMPOSABLE, Condition
from vambrace.ecs.hooks import Hook
from vambrace.ecs.traits import Bearer, Trait
from vambrace.rules.core.maneuvers.opposed import MANEUVER
from vambrace.rules.loading import library
from vambrace.systems.attack.hooks import ATTACK_OPTION, CHECK_OPTION
from vambrace.systems.movement.hooks import GAIT

_CHOSEN: Mapping[Hook, tuple[Bearer, str]] = {
    ATTACK_OPTION: ("attack", "It has this option, which {} offers."),
    CHECK_OPTION: ("check", "It has this option, which {} offers."),
    GAIT: ("move", "Its gait, which {} offers."),
    MANEUVER: ("maneuver", "Its kind, which {} offers. Also the provocation of trying it."),
}
"""The menus whose entries become traits of what they are chosen for."""


def declared_traits() -> list[Trait]:
    """Every trait and mark but the names of conditions, ours and a host's, by bearer and name.

    Offering an option, a gait or a maneuver declares it, and so does asking a kind of question.
    """
    for engine in ("components", "systems"):
        import_module(f"vambrace.{engine}.traits")
    offered: dict[tuple[str, Bearer, str], list[str]] = {}
    for name, rule in sorted(library.known_rules().items()):
        for _, binding in rule.bindings():
            if binding.hook in _CHOSEN and binding.entry:
                offered.setdefault((binding.entry, *_CHOSEN[binding.hook]), []).append(name)
        for kind in rule.asks:
            offered.setdefault((kind, "question", "Its kind, which {} asks."), []).append(name)
    traits = [
        Trait(name, bearer, meaning.format(" or ".join(rules)))
        for (name, bearer, meaning), rules in offered.items()
    ]
    return sorted([*Trait.declared.values(), *traits], key=lambda each: (each.bearer, each.name))


def known_conditions() -> list[Condition]:
    """Those that the engine and the loaded rules define, by name. Some share a name."""
    hosts = {rule.__module__ for rule in library.known_rules().values()}
    modules = [
        module
        for name, module in list(sys.modules.items())
        if name in hosts or name.startswith(("vambrace.components.", "vambrace.rules."))
    ]
    values = [IMPOSABLE, *(value for module in modules for value in vars(module).values())]
    found = {(each.name, each.implies): each for each in _conditions_in(values, depth=3)}
    return [found[key] for key in sorted(found)]


def _conditions_in(value: object, depth: int) -> Iterator[Condition]:
    if isinstance(value, Condition):
        yield value
    elif depth and isinstance(value, tuple | list | dict):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _conditions_in(each, depth - 1)
