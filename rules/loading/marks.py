"""The traits and marks that the engine and the loaded rules know."""

from collections.abc import Iterator

import vambrace.components.traits
import vambrace.systems.traits  # noqa: F401 (importing these two declares the engine's own)
from vambrace.components.conditions import DECLARED_CONDITIONS
from vambrace.ecs.dispatch.traits import ENTRY_TRAITS, Bearer, Trait
from vambrace.rules.loading import library


def declared_traits() -> list[Trait]:
    """Every trait and mark but the names of conditions, ours and a host's, by bearer and name.

    Offering an option, a gait or a maneuver declares it, and so does asking a kind of question.
    """
    offered: dict[tuple[str, Bearer, str], list[str]] = {}
    for name, rule in sorted(library.known_rules().items()):
        for _, binding in rule.bindings():
            if binding.hook in ENTRY_TRAITS and binding.entry:
                offered.setdefault((binding.entry, *ENTRY_TRAITS[binding.hook]), []).append(name)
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
