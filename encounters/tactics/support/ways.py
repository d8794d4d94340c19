"""What a combatant could do besides a weapon's blow on one foe, read from the declared usages."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, product
from typing import Any, NamedTuple

from vambrace.components.commands import Activate, Attack, FullAttack
from vambrace.components.gear import Weapon
from vambrace.components.grid.place import Square
from vambrace.ecs.catalog import required_fields, tag_of
from vambrace.ecs.commands import Action
from vambrace.ecs.dispatch.handlers import Handler, is_met
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.ecs.dispatch.marks import Marks, combined
from vambrace.ecs.dispatch.rule import Rulebook
from vambrace.ecs.world import Entity
from vambrace.encounters.tactics.gains.candidates import MOST_CHOICES
from vambrace.encounters.tactics.gains.remembered import MOST_KEPT
from vambrace.systems.advice import BLAST_RADIUS
from vambrace.systems.attack.hooks import ATTACK_OPTION
from vambrace.systems.initiative.budget import require_peace
from vambrace.systems.usage import Usage, open_usages, rule_of, usage_of

NOT_WEIGHED = frozenset(
    (
        *("check", "delay", "end-turn", "standing-answer", "offer-blocks", "end-rage"),
        # Getting about.
        *("move", "open-door", "close-door", "drop-prone", "stand-up", "rise"),
        *("mount", "dismount", "embark", "shelter", "flee", "surrender"),
        # Handling gear, and what comes before an attack.
        *("draw", "stow", "drop", "pick-up", "put-on", "take-off", "reload", "clear-jam"),
        *("shoulder", "lower", "sight", "heads-up", "sight-in", "brace", "dead-aim"),
        *("declare", "ready-point", "parry"),
        # Holds and contests, which are with foes.
        *("let-go", "move-grapple", "release", "throttle", "break-free", "bind-disarm"),
        *("break-bind", "coup-de-grace", "stare-down", "display", "display-contest"),
        # The work of minutes or hours.
        *("life-support", "suspend", "resuscitate"),
    )
)
"""The commands that are weighed elsewhere, or are upkeep. Any other is tried, a host's too."""


class Way(NamedTuple):
    """A command that lacks only its actor and its aim."""

    kind: type[Action]
    fields: tuple[tuple[str, Any], ...] = ()
    on_square: bool = False
    aimed: bool = False
    """It takes a `target`."""

    def command(self, actor: Entity, **aim: str | Square | list[str] | bool | None) -> Action:
        fields: dict[str, Any] = {"actor": actor.name, **dict(self.fields), **aim}
        if "options" in fields and isinstance(fields["options"], tuple):
            fields["options"] = list(fields["options"])
        return self.kind(**fields)

    def on(self, actor: Entity, other: Entity, square: Square) -> Action:
        if self.on_square:
            return self.command(actor, at=square)
        return self.command(actor, target=other.name) if self.aimed else self.command(actor)


Offer = tuple[Way, Usage, object]
"""With its usage and its rule."""
Choices = tuple[tuple[str, tuple[Any, ...]], ...]


def declared_ways(actor: Entity) -> Iterator[Offer]:
    """All but its features and attacks."""
    fixed, varying = _handlers(actor.fight.rulebook, actor.marks)
    yield from fixed
    for handler in varying:
        for usage in open_usages(actor, handler):
            choices = tuple((name, tuple(values)) for name, values in usage.values(actor).items())
            yield from ((way, usage, rule_of(handler)) for way in _filled(handler, usage, choices))


def _filled(handler: Handler, usage: Usage, choices: Choices = ()) -> tuple[Way, ...]:
    aimed = usage.targets not in ("nobody", "square") or "target" in usage.variants
    return _ways(handler.entry, choices, usage.targets == "square", aimed)


@lru_cache(MOST_KEPT)
def _ways(kind: type[Action], choices: Choices, square: bool, aimed: bool) -> tuple[Way, ...]:
    fields = dict(choices)
    given = {"actor", *fields, "at" if square else "target" if aimed else "actor"}
    if not given.issuperset(required_fields(kind)):
        return ()
    filled = islice(product(*fields.values()), MOST_CHOICES)
    return tuple(Way(kind, tuple(zip(fields, it, strict=True)), square, aimed) for it in filled)


@lru_cache(MOST_KEPT)
def _handlers(rulebook: Rulebook, marks: Marks) -> tuple[list[Offer], list[Handler]]:
    """The ways that are open to all with these marks, and the handlers that must be asked."""
    fixed: list[Offer] = []
    varying = []
    for handler in _weighed(rulebook):
        usage = usage_of(handler)
        if usage.actor and not is_met(usage.actor, marks):
            continue
        if usage.needs or usage.choices or usage.for_actor:
            varying.append(handler)
        else:
            fixed += ((way, usage, rule_of(handler)) for way in _filled(handler, usage))
    return fixed, varying


@lru_cache(64)
def _weighed(rulebook: Rulebook) -> tuple[Handler, ...]:
    def is_weighed(kind: Any, usage: Usage) -> bool:
        if not issubclass(kind, Action) or issubclass(kind, Activate | Attack | FullAttack):
            return False
        if tag_of(kind) in NOT_WEIGHED or usage.needs is require_peace or usage.targets == "foes":
            return False
        # Ours that may be done to any other are all meant for foes.
        is_ours = kind.__module__.startswith("vambrace.")
        return usage.targets != "others" or bool(usage.target) or not is_ours

    entries = rulebook.tables[COMMAND].entries
    return tuple(each for kind, each in entries.items() if is_weighed(kind, usage_of(each)))


def square_attacks(actor: Entity, weapon: Entity) -> Iterator[Offer]:
    """The ways in which the weapon may be able to attack a square."""
    plain = Way(Attack, (("weapon", weapon.name),), on_square=True)
    if BLAST_RADIUS.is_heard(weapon):
        yield plain, Usage(), None
    manner = "ranged" if weapon[Weapon].range else "melee"
    traits = combined(weapon.marks, "attack", manner, "at-square")
    for name, handler in actor.fight.tables[ATTACK_OPTION].entries.items():
        declared = usage_of(handler)
        if declared.targets == "square" and is_met(declared.when, traits):
            way = plain._replace(fields=(*plain.fields, ("options", (name,))))
            yield from ((way, each, rule_of(handler)) for each in open_usages(actor, handler))
