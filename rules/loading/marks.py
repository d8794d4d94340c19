"""The traits and marks that the engine and the loaded rules know."""

from collections.abc import Iterator, Mapping

import vambrace.components.traits
import vambrace.systems.traits  # noqa: F401 (importing these two declares the engine's own)
from vambrace.components.conditions import DECLARED_CONDITIONS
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


def trait_rows() -> Iterator[tuple[Bearer, list[str], str]]:
    """For a listing: the bearer, the names that share a meaning, and the meaning."""
    rows: dict[tuple[Bearer, str], list[str]] = {}
    for each in declared_traits():
        rows.setdefault((each.bearer, each.meaning), []).append(each.name)
    return ((bearer, names, meaning) for (bearer, meaning), names in rows.items())


def condition_rows() -> Iterator[tuple[str, str, tuple[str, ...]]]:
    """For a listing: each condition's name, what it does, and what it implies."""
    library.known_rules()
    return ((name, each.does, each.implies) for name, each in sorted(DECLARED_CONDITIONS.items()))
