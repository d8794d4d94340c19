"""What a fighter with no ranks in a weapon's skill cannot do with it."""

from collections.abc import Container, Hashable

from vambrace.rules.core.attacks.public import TRAINING_NEEDED, TWO_WEAPONS, Drill, lack_of_training
from vambrace.rules.core.maneuvers.public import Maneuver, melee_weapon
from vambrace.rules.core.stars_edition.public import Guard
from vambrace.rules.kit.actions import ACTION_ALLOWED, Attempt
from vambrace.rules.kit.attacks import ATTACK_ALLOWED, ATTACK_BONUS, Strike
from vambrace.rules.kit.basics import Entity, Objection, Reason, Rule, any_of
from vambrace.rules.kit.gear import Weapon, held_weapons, ready_weapons
from vambrace.rules.kit.measures import Name
from vambrace.rules.kit.movement import THREAT_ALLOWED, Threat
from vambrace.rules.modern.training.weapons import ranks_in

MANEUVER = "maneuver"
"""The trait of a strike that the untrained may not make."""
_NOT_SIMPLE = {"aimed": "called-shot", "charge": "charge", TWO_WEAPONS: TWO_WEAPONS}
"""Other such traits, each with its name in `open_to_all`."""


def require_training(actor: Entity, skill: str, weapon: Entity | None = None) -> None:
    """Reject the command if the actor lacks the training, and the rules in play ask for it."""
    if lack := lack_of_training(actor, skill, weapon):
        raise lack


def _lack(actor: Entity, skill: str, traits: Container[Hashable]) -> Objection:
    born_with = "natural" in traits and "bare-hands" not in traits
    if born_with or ranks_in(actor, skill):
        return None
    return Reason("{actor} has no training in {skill}", actor=actor, skill=skill)


def _lack_with(actor: Entity, weapon: Entity) -> Objection:
    return _lack(actor, weapon[Weapon].skill, weapon.marks)


class Untrained(Rule, frozen=True):
    """With no ranks in a weapon's skill: no maneuvers, no feats, and no attack bonus from gear."""

    id = "modern.untrained"
    needs = ("modern.weapon-training",)
    replaces = ("core.nonproficiency",)
    ruling = (
        "This takes the place of the -4 for nonproficiency. Called shots, charges and fighting "
        "with two weapons are maneuvers; the plain strike, the kick, the haymaker and the block "
        "are open to all. A natural weapon other than bare hands counts as trained. Ranks in a "
        "weapon in hand are enough to trip, grab or shove, and ranks in one that is ready for "
        "total defense. Armor still counts, and so does a weapon's penalty."
    )

    open_to_all: tuple[Name, ...] = ()
    """What else the untrained may use: `called-shot`, `charge`, `guard`, the command `maneuver`,
    or an attack option such as `burst`."""

    @TRAINING_NEEDED.forbids()
    def no_ranks(self, drill: Drill) -> Objection:
        return _lack(drill.actor, drill.skill, drill.traits)

    @ATTACK_ALLOWED.forbids(when=MANEUVER)
    def no_maneuvers(self, strike: Strike) -> Objection:
        actor = strike.actor
        if any(name in self.open_to_all for name in strike.options or (MANEUVER,)):
            return None
        # A trip, grab or shove is made with the body, whatever is in hand.
        wrestles = "bare-hands" in strike.traits and not strike.options
        if wrestles and any(not _lack_with(actor, each) for each in held_weapons(actor)):
            return None
        return _lack_with(actor, strike.weapon)

    @ACTION_ALLOWED.forbids(when=Maneuver)
    def no_disarming(self, attempt: Attempt) -> Objection:
        assert isinstance(attempt.command, Maneuver)
        if attempt.command.kind != "disarm" or MANEUVER in self.open_to_all:
            return None
        weapon = melee_weapon(attempt.actor)
        return _lack_with(attempt.actor, weapon) if weapon else None

    @ATTACK_ALLOWED.forbids(when=any_of(*_NOT_SIMPLE))
    def only_simple_attacks(self, strike: Strike) -> Objection:
        used = {name for trait, name in _NOT_SIMPLE.items() if trait in strike.traits}
        return None if used <= set(self.open_to_all) else _lack_with(strike.actor, strike.weapon)

    @THREAT_ALLOWED.forbids(when="bare-hands")
    def no_martial_arts(self, threat: Threat) -> Objection:
        """Only a feat makes bare hands threaten."""
        return _lack_with(threat.actor, threat.weapon)

    @ACTION_ALLOWED.forbids(when=Guard)
    def no_total_defense(self, attempt: Attempt) -> Objection:
        actor = attempt.actor
        trained = any(not _lack_with(actor, each) for each in ready_weapons(actor))
        if trained or "guard" in self.open_to_all:
            return None
        return Reason("{actor} has no training in any weapon that is ready", actor=actor)

    @ATTACK_BONUS.adds(when=any_of("weapon-bonus", "masterwork"), stage="final")
    def untrained(self, strike: Strike) -> int:
        if not _lack_with(strike.actor, strike.weapon):
            return 0
        gear = (each for each in strike.modifiers if each.name in ("weapon", "masterwork"))
        return -sum(max(0, each.value) for each in gear)
