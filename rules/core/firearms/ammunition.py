"""Magazines and reloading."""

from vambrace.rules.core.attacks.training import can_use_feat
from vambrace.rules.core.gear.weapon_handling import readies_freely
from vambrace.rules.kit.actions import (
    COMMAND,
    Action,
    Cost,
    Usage,
    WeaponName,
    any_ready_weapon,
    declares,
    spend,
)
from vambrace.rules.kit.attacks import weapon_for
from vambrace.rules.kit.basics import Entity, Event, Rule
from vambrace.rules.kit.creatures import SHEET
from vambrace.rules.kit.gear import (
    WEAPON,
    Ammunition,
    Dropped,
    Weapon,
    ready_weapons,
    require_in_hand,
)
from vambrace.rules.kit.movement import Interrupted, provoke


class Reload(Action, frozen=True, tag="reload"):
    """Fill a ready weapon's magazine."""

    weapon: WeaponName | None = None


class Reloaded(Event, tag="reloaded"):
    weapon: str
    loaded: int
    told = "{actor} reloads {weapon}[ to {loaded}]."
    public = ("weapon",)


def _reload_cost(actor: Entity, weapon: Entity) -> Cost:
    profile, kind = weapon[Weapon], weapon.name.removesuffix("-crossbow")
    rapid = ("rapid-reload", f"rapid-reload-({weapon.name})", f"rapid-reload-({kind})")
    feats = ("quick-reload", *(rapid if profile.skill == "crossbows" else ()))
    if any(can_use_feat(actor, feat, weapon) for feat in feats):
        return "free" if profile.reload in ("free", "move") else "move"
    return profile.reload


def _loadable(actor: Entity) -> list[str | None]:
    names = any_ready_weapon(actor) if ready_weapons(actor) else []
    return [name for name in names if Ammunition in weapon_for(actor, name)]


class Magazines(Rule, frozen=True):
    """A weapon with a magazine spends a round for each shot. Reloading provokes.

    The feat `quick-reload`, or `rapid-reload` for a crossbow, makes a full round a move action,
    and a move action free.
    """

    id = "core.ammunition"
    reads = (
        "weapon.magazine",
        "weapon.spare",
        "weapon.reload",
        "feat:quick-reload",
        "feat:rapid-reload",
        "feat:rapid-reload-*",
    )
    ruling = "Spare rounds are not counted unless the weapon states `spare`."

    @SHEET.reacts()
    def load(self, creature: Entity) -> None:
        for weapon in creature.owned(WEAPON).values():
            if weapon[Weapon].magazine and Ammunition not in weapon:
                weapon.set(Ammunition(weapon[Weapon].magazine, weapon[Weapon].spare))

    @COMMAND.handles(Reload)
    @declares(Usage(choices={"weapon": _loadable}))
    def reload(self, actor: Entity, command: Reload) -> None:
        fight, weapon = actor.fight, weapon_for(actor, command.weapon)
        profile, ammunition = weapon[Weapon], weapon.get(Ammunition)
        require_in_hand(actor, weapon)
        if ammunition is None or ammunition.loaded == profile.magazine:
            fight.reject("no-change", "{weapon} needs no loading", weapon=weapon)
        if ammunition.spare == 0:
            fight.reject(
                "no-ammunition",
                "{actor} has no more rounds for {weapon}",
                actor=actor,
                weapon=weapon,
            )
        spend(
            actor,
            "free" if readies_freely(actor, weapon, "reloading") else _reload_cost(actor, weapon),
        )
        if not provoke(actor, "reloading") or Dropped in weapon:
            fight.emit(Interrupted("reload", actor=actor.name))
            return
        added = profile.magazine - ammunition.loaded
        added = added if ammunition.spare is None else min(added, ammunition.spare)
        spare = None if ammunition.spare is None else ammunition.spare - added
        weapon.set(Ammunition(ammunition.loaded + added, spare))
        fight.emit(Reloaded(weapon.name, ammunition.loaded + added, actor=actor.name))
