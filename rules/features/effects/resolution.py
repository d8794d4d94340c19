"""From a feature's targets to its effects: the attack, the save, and what follows each."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from msgspec.structs import replace

from vambrace.rules.core.defense.cover import behind
from vambrace.rules.core.firearms.area_saves import InArea
from vambrace.rules.core.resistances.immunity import shrugs_off
from vambrace.rules.features.bearing import Borne
from vambrace.rules.features.difficulty import raised_dc
from vambrace.rules.features.effects.ability_damage import damage_ability
from vambrace.rules.features.effects.amounts import roll_once, roll_seconds
from vambrace.rules.features.effects.attack_rolls import attack_roll
from vambrace.rules.features.effects.attacks import attack_again
from vambrace.rules.features.effects.checks import falls_short, roll_check
from vambrace.rules.features.effects.conditions import give_condition, lift_conditions
from vambrace.rules.features.effects.damage import deal_damage, slay
from vambrace.rules.features.effects.definitions import D20_SAVES, Effect, Resolution
from vambrace.rules.features.effects.delays import postpone
from vambrace.rules.features.effects.healing import give_healing
from vambrace.rules.features.effects.limits import RECHARGE, start_recharge, use_up
from vambrace.rules.features.effects.maneuvers import try_maneuver
from vambrace.rules.features.effects.pushing import push_away, push_down_the_track
from vambrace.rules.features.effects.reach import Spread, caught_by, cover_in
from vambrace.rules.features.effects.saves import has_defenses, resists, roll_against_defenses
from vambrace.rules.features.effects.temporary_hit_points import give_temporary_hit_points
from vambrace.rules.features.effects.use import FEATURE_REACHED, NoEffect, Use
from vambrace.rules.features.names import Scope
from vambrace.rules.kit.basics import NO_MARKS, Entity, Situation, combined
from vambrace.rules.kit.conditions import GONE

_EFFECTS: Mapping[str, Callable[[Use, Effect], None]] = {
    "damage": deal_damage,
    "heal": give_healing,
    "temporary_hit_points": give_temporary_hit_points,
    "ability_damage": damage_ability,
    "condition": give_condition,
    "lift": lift_conditions,
    "push": push_away,
    "steps": push_down_the_track,
    "maneuver": try_maneuver,
    "attack": attack_again,
    "kill": slay,
}
_HALVED = ("damage", "heal", "ability_damage")
_AGAINST_DEFENSES = "against-defenses"


def begin_use(
    borne: Borne,
    resolution: Resolution,
    *,
    spell: bool = False,
    other: Entity | None = None,
    about: Situation | None = None,
) -> Use:
    user = borne.creature
    traits = combined(NO_MARKS, "from-feature", *resolution.traits, *(("spell",) if spell else ()))
    use = Use(user.fight, user, user, traits, borne, other, {}, about, save=resolution.save)
    use.strike = Scope(user, about=about).strike
    if spell if resolution.spell_resistance is None else resolution.spell_resistance:
        use.caster_level = use.number(resolution.caster_level)
    return use


def pay_for(use: Use, resolution: Resolution) -> None:
    use_up(use.borne, resolution)
    if resolution.recharge:
        start_recharge(use.actor, use.name, roll_seconds(use, resolution.recharge, RECHARGE))


def resolve_area(use: Use, resolution: Resolution, spread: Spread) -> None:
    """What all share is rolled first and in any case, so that no roll tells of a hidden one."""
    use.add_traits("area")
    roll_check(use, resolution.check)
    caught = caught_by(use.borne, resolution, spread)
    for effect in resolution.effects:
        if (dice := effect.damage or effect.heal) and not (effect.when or effect.after):
            roll_once(use, effect, dice, "damage" if effect.damage else "healing")
    if resolution.save and resolution.dc and has_defenses(use.actor):
        use.rolled[_AGAINST_DEFENSES] = roll_against_defenses(use.actor, use.number(resolution.dc))
    for target in caught:
        if resolution.affects != "allies":
            use.fight.emit(InArea(actor=use.actor.name, target=target.name))
        cover = cover_in(spread, use.actor, target)
        _work_on(replace(use, target=target, other=target), resolution, (behind(cover),))
    _turn_inward(use, resolution)


def resolve(use: Use, resolution: Resolution, targets: Sequence[Entity]) -> None:
    roll_check(use, resolution.check)
    for number, target in enumerate(targets):
        other = use.other if target is use.actor and use.about else target
        each = replace(use, target=target, other=other)
        if number and resolution.attack:
            each.add_traits("later-ray")
        if each.holds(resolution.only):
            _work_on(each, resolution)
        elif use.about is None:
            use.fight.emit(NoEffect(use.name, actor=use.actor.name, target=target.name))


def _turn_inward(use: Use, resolution: Resolution) -> None:
    """What an area does to its user happens once, whoever is caught."""
    use.drop_traits("area")
    apply_effects(use, [each for each in resolution.effects if each.to == "self"])


def _work_on(use: Use, resolution: Resolution, cover: tuple[str, ...] = ()) -> None:
    use.dc = (
        raised_dc(use.actor, use.number(resolution.dc), use.name, *use.traits)
        if resolution.dc
        else 0
    )
    if resolution.attack is None or use.target is use.actor:
        _take_effect(use, resolution, cover)
    elif GONE not in use.target.marks:
        kinds = [each.type for each in resolution.effects if each.damage]
        with attack_roll(use, resolution.attack, next(iter(kinds), None)) as strike:
            if strike.hit:
                aimed = [] if "area" in use.traits else [strike]
                hit = replace(use, strike=strike, own_strike=True, unmodified=aimed)
                _take_effect(hit, resolution, cover)


def _take_effect(use: Use, resolution: Resolution, cover: tuple[str, ...]) -> None:
    if shrugs_off(use.target, resolution.traits):
        return
    FEATURE_REACHED.fire(use)
    if use.stopped:
        return
    effects: Iterable[Effect] = resolution.effects
    if use.save and GONE not in use.target.marks:
        usual = D20_SAVES.get(use.save, use.save)
        if resolution.passed == "half":
            use.add_traits(f"{usual}-half")
        traits = (*use.traits, *(cover if usual == "reflex" else ()))
        natural = use.rolled.get(_AGAINST_DEFENSES)
        if resists(use.target, use.actor, use.save, use.dc, *traits, natural=natural):
            use.add_traits("saved")
            use.halved = resolution.passed == "half"
            effects = _after_a_pass(resolution)
    elif resolution.check and resolution.dc and falls_short(use):
        use.halved, effects = resolution.passed == "half", _after_a_pass(resolution)
    apply_effects(use, (each for each in effects if each.to != "self" or "area" not in use.traits))


def _after_a_pass(resolution: Resolution) -> list[Effect]:
    """A later effect with a save of its own still comes, as a poison's second one does."""
    halves = resolution.passed == "half"
    kept = [
        each
        for each in resolution.effects
        if (each.after and each.save) or (halves and each.kind in _HALVED and not each.after)
    ]
    return kept if isinstance(resolution.passed, str) else [*resolution.passed, *kept]


def apply_effects(use: Use, effects: Iterable[Effect]) -> None:
    for effect in effects:
        own = replace(use, target=use.actor, halved=False) if effect.to == "self" else use
        if GONE in own.target.marks or not own.holds(effect.when):
            continue
        if effect.after:
            postpone(own, effect)
        elif not (effect.save and resists(own.target, own.actor, effect.save, own.dc, *own.traits)):
            _EFFECTS[effect.kind](own, effect)
        elif effect.passed == "half":
            _EFFECTS[effect.kind](replace(own, halved=True), effect)
