"""The `activate` command."""

from collections.abc import Iterator
from functools import partial

from vambrace.rules.features.actions.aiming import area_aimed, most_targets, targets_named
from vambrace.rules.features.actions.casting import FEATURE_BEGUN, Casting, provokes
from vambrace.rules.features.actions.triggered import Triggers
from vambrace.rules.features.bearing import Borne
from vambrace.rules.features.effects.definitions import TOUCH
from vambrace.rules.features.effects.limits import uses_left, why_spent
from vambrace.rules.features.effects.reach import may_catch
from vambrace.rules.features.effects.resolution import begin_use, pay_for, resolve, resolve_area
from vambrace.rules.features.rule import borne_by
from vambrace.rules.kit.actions import (
    COMMAND,
    Activate,
    Targets,
    Usage,
    choose,
    declares,
    find_combatant,
    spend,
)
from vambrace.rules.kit.advice import AREA_AIMED, Aim, AimedArea
from vambrace.rules.kit.basics import Entity, Event, Rejected, Rule, combined
from vambrace.rules.kit.space import has_map, reveal


class FeatureUsed(Event, tag="feature-used"):
    feature: str
    spell: bool = False
    targets: list[str] | None = None
    at: list[int] | None = None
    defensively: bool = False
    told = (
        "{actor} {spell?casts|uses} {feature:words}"
        "[ on {target}][ on {targets:names}][ at {at:square}]{defensively?, defensively|}."
    )
    public = ("feature", "spell", "targets", "at", "defensively")
    refers_to = ("targets",)
    tone = "deed"


def why_unusable(borne: Borne) -> Rejected | None:
    if not borne.holds(borne.definition.when):
        return Rejected(
            "forbidden",
            "{feature} needs {when}",
            borne.rule,
            feature=borne.name,
            when=borne.definition.when,
        )
    return why_spent(borne, borne.definition)


def actions_of(creature: Entity) -> dict[str, Borne]:
    """Its features that have an action. Of several with one name, the first that can be used."""
    found: dict[str, Borne] = {}
    for borne in borne_by(creature):
        if borne.definition.action and (borne.name not in found or why_unusable(found[borne.name])):
            found[borne.name] = borne
    return found


def _usages(rule: Rule, actor: Entity) -> Iterator[Usage]:
    return (_usage_of(each) for each in actions_of(actor).values() if not why_unusable(each))


def _usage_of(borne: Borne) -> Usage:
    feature, reaches = borne.definition, borne.definition.reaches
    info: dict[str, object] = {}
    variants = ["defensively"] if feature.spell and provokes(borne) else []
    if reaches:
        info["range"] = borne.number(reaches)
    if (left := uses_left(borne, feature)) is not None:
        info["uses"] = left
    targets: Targets = feature.affects if reaches else "nobody"
    if feature.area:
        info["area"] = {feature.area.shape: borne.number(feature.area.size)}
        if has_map(borne.creature.fight):
            targets = "square" if reaches or not feature.area.burst else "nobody"
            variants += ["at", "target"] if targets == "square" else []
        else:
            targets = "others" if feature.affects == "anyone" else feature.affects
            variants += ["targets", "target"]
    elif (most := most_targets(borne)) > 1:
        info["most_targets"] = most
        variants += ["targets", "target"]
    return Usage(
        feature.about or f"Use {borne.name}.",
        targets,
        most="touch" if reaches == TOUCH else borne.number(reaches) if reaches else None,
        radius=borne.number(feature.area.burst) if feature.area and feature.area.burst else 0,
        choices={"feature": (borne.name,)},
        variants=tuple(variants),
        info=info,
    )


class Activation(Triggers, frozen=True):
    """`activate` uses a feature that has an `action`, on its user, its targets or an area.

    A trigger works on its area, or else on the other party, or else on its bearer.
    """

    id = "core.activation"
    rolls_for = ("healing",)
    ruling = (
        "A burst spreads from the top left corner of the square `at`, and walls stop every area. "
        "An area's damage is rolled once, and strikes no one part. With no map it catches the "
        "`targets`, nearest first; a trigger's also catches the other party of a melee attack."
    )

    @COMMAND.handles(Activate)
    @declares(Usage(for_actor=_usages))
    def activate(self, actor: Entity, command: Activate) -> None:
        fight, known = actor.fight, actions_of(actor)
        borne = known[choose(command.feature, known, "feature")]
        feature = borne.definition
        if problem := why_unusable(borne):
            raise problem
        if command.defensively and not (feature.spell and provokes(borne)):
            fight.reject("bad-option", "{feature} is no spell that provokes", feature=borne.name)
        spread = area_aimed(borne, command) if feature.area else None
        targets = [] if feature.area else targets_named(borne, command)
        spend(actor, feature.action or "free")
        fight.rule = borne.rule
        if targets != [actor]:
            reveal(actor)
        fight.emit(_announcement(borne, command, targets))
        use = begin_use(borne, feature, spell=feature.spell)
        pay_for(use, feature)
        traits = combined(use.traits, "defensive") if command.defensively else use.traits
        FEATURE_BEGUN.fire(casting := Casting(fight, actor, actor, traits, borne))
        if casting.lost:
            return
        if spread is None:
            resolve(use, feature, targets)
        else:
            resolve_area(use, feature, spread)

    @AREA_AIMED.offers(when=Activate)
    def aimed(self, aim: Aim) -> Iterator[AimedArea]:
        """Limits that rest on a foe's own numbers, such as `only`, are not told."""
        assert isinstance(aim.command, Activate)
        known = actions_of(aim.actor)
        borne = known[choose(aim.command.feature, known, "feature")]
        feature = borne.definition
        if feature.area and not isinstance(shape := area_aimed(borne, aim.command), list):
            yield AimedArea(shape, partial(may_catch, aim.actor, feature, shape))


def _announcement(borne: Borne, command: Activate, targets: list[Entity]) -> FeatureUsed:
    user = borne.creature
    event = FeatureUsed(borne.name, borne.definition.spell, actor=user.name)
    names = [each.name for each in dict.fromkeys(targets)]
    if not targets:
        aimed = command.targets or ([] if command.target is None else [command.target])
        names = [*dict.fromkeys(find_combatant(user, name).name for name in aimed)]
    if len(names) > 1:
        event.targets = names
    elif names and names != [user.name]:
        event.target = names[0]
    event.defensively = command.defensively
    event.at = None if command.at is None else list(command.at)
    return event
