"""A maneuver in place of an attack of opportunity, or of the attack that ends a charge."""

from vambrace.rules.core.attacks.opportunity import OPPORTUNITY_TAKEN
from vambrace.rules.core.maneuvers.effects import Gambit, Kind, Maneuver, plan_maneuver
from vambrace.rules.core.maneuvers.opposed import (
    MANEUVER,
    MANEUVER_ALLOWED,
    attempt_maneuver,
    maneuver_weapon,
)
from vambrace.rules.core.movement.charge import CHARGE_ARRIVED
from vambrace.rules.kit.actions import QuestionWording, Usage, declares, has_standing_answer
from vambrace.rules.kit.attacks import ATTACK_OPTION, Strike, plan_strike
from vambrace.rules.kit.basics import Entity, Rejected, Rule, any_of

_FEATS: dict[Kind, str] = {
    "trip": "feat:improved-trip",
    "disarm": "feat:improved-disarm",
    "grab": "feat:improved-grapple",
    "sunder": "feat:improved-sunder",
}
_ENDINGS = {f"end-in-{kind}": kind for kind in _FEATS}
_QUESTION = "opportunity-maneuver"


def _plan(actor: Entity, target: Entity, kind: Kind, occasion: str) -> Gambit:
    command = Maneuver(actor.name, target.name, kind)
    gambit = plan_maneuver(actor, command, MANEUVER.names(actor.fight))
    gambit.add_traits(kind)
    MANEUVER_ALLOWED.enforce(gambit)
    if (weapon := maneuver_weapon(actor, kind)) is None:
        actor.fight.reject(
            "no-weapon", "{actor} has nothing to {kind} with", actor=actor, kind=kind
        )
    gambit.strike = plan_strike(actor, target, weapon, "maneuver", occasion)
    return gambit


def maneuver_if_legal(actor: Entity, target: Entity, kind: Kind, occasion: str) -> Gambit | None:
    """A maneuver that costs no action. `occasion` is the trait of the attack that it replaces."""
    running = actor.fight.rule
    try:
        return _plan(actor, target, kind, occasion)
    except Rejected:
        actor.fight.rule = running
        return None


class ManeuverOpenings(Rule, frozen=True):
    """A trip, disarm, grab or sunder may replace an attack of opportunity, or end a charge.

    A charge takes the option `end-in-trip`, `end-in-disarm`, `end-in-grab` or `end-in-sunder`.
    """

    id = "core.maneuver-openings"
    asks = {_QUESTION: ("attack", *_FEATS)}
    questions = {
        _QUESTION: QuestionWording(
            "{actor} has an attack of opportunity on {target}.", "Attack, or try a maneuver?"
        )
    }
    ruling = (
        "For an attack of opportunity, the choice is put to whoever has a standing answer, and to "
        "a player whose character has the improved feat for one of the four."
    )

    @OPPORTUNITY_TAKEN.reacts()
    def choose(self, strike: Strike) -> None:
        actor = strike.actor
        skilled = "player-character" in actor.marks and not actor.marks.isdisjoint(_FEATS.values())
        if strike.cancelled or not (skilled or has_standing_answer(actor, _QUESTION)):
            return
        legal: dict[str, Gambit] = {
            kind: gambit
            for kind in _FEATS
            if (gambit := maneuver_if_legal(actor, strike.target, kind, "opportunity"))
        }
        choices = ("attack", *legal)
        if legal and (
            gambit := legal.get(
                strike.fight.ask(actor, _QUESTION, choices, "attack", strike.target)
            )
        ):
            strike.cancelled = True
            attempt_maneuver(gambit)

    @ATTACK_OPTION.entry("end-in-trip")
    @ATTACK_OPTION.entry("end-in-disarm")
    @ATTACK_OPTION.entry("end-in-grab")
    @ATTACK_OPTION.entry("end-in-sunder")
    @declares(Usage("End a charge with this maneuver.", when="charge"))
    def prepare(self, strike: Strike) -> None:
        if "charge" not in strike.traits or len(strike.options) > 1:
            strike.fight.reject("bad-option", "a maneuver ends a `charge`, with no other option")
        _plan(strike.actor, strike.target, _ENDINGS[next(iter(strike.options))], "charge")

    @CHARGE_ARRIVED.reacts(when=any_of(*_ENDINGS))
    def arrive(self, strike: Strike) -> None:
        for kind in (_ENDINGS[name] for name in strike.options if name in _ENDINGS):
            strike.cancelled = True
            if gambit := maneuver_if_legal(strike.actor, strike.target, kind, "charge"):
                attempt_maneuver(gambit)
