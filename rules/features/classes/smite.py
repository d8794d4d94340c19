"""A smite as one blow of a charge or a full attack."""

from vambrace.rules.features.effects.limits import use_up, why_spent
from vambrace.rules.features.monsters.stated import AbilityUsed
from vambrace.rules.features.rule import borne_by
from vambrace.rules.kit.actions import Usage, declares
from vambrace.rules.kit.attacks import ATTACK_DECLARED, ATTACK_OPTION, Strike
from vambrace.rules.kit.basics import Rule

SMITE = "smite"


class Smite(Rule, frozen=True):
    """The option `smite` spends a use of that feature on any melee attack."""

    id = "core.smite"

    @ATTACK_OPTION.entry(SMITE)
    @declares(Usage("Smite with this blow.", actor=f"feature:{SMITE}", when="melee"))
    def call_down(self, strike: Strike) -> None:
        smites = borne_by(strike.actor, SMITE)
        if not smites or "melee" not in strike.traits:
            strike.fight.reject("bad-option", "smite is for a melee attack by one who has it")
        if spent := why_spent(smites[0], smites[0].definition):
            raise spent

    @ATTACK_DECLARED.reacts(when=SMITE)
    def spend_use(self, strike: Strike) -> None:
        # One that comes from `activate` has no option, and is paid for.
        for smite in borne_by(strike.actor, SMITE)[:1] if SMITE in strike.options else ():
            use_up(smite, smite.definition)
            strike.fight.emit(
                AbilityUsed(SMITE, actor=strike.actor.name, target=strike.target.name)
            )
