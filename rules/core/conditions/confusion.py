"""The confused, whose turns a die decides."""

from collections.abc import Iterator
from typing import Literal

from vambrace.rules.core.conditions.compelled import (
    move_away,
    move_toward,
    nearest_foes,
    others_by_distance,
)
from vambrace.rules.core.wounds.conditions import StandUp
from vambrace.rules.core.wounds.dying import D100
from vambrace.rules.kit.actions import ACTION_ALLOWED, Action, Attempt, QuestionWording, knows_of
from vambrace.rules.kit.advice import TACTICS
from vambrace.rules.kit.attacks import ATTACK_ALLOWED, ATTACK_DECLARED, Attack, Strike
from vambrace.rules.kit.basics import Component, Entity, Event, Objection, Reason, Rule, any_of
from vambrace.rules.kit.checks import roll_amount
from vambrace.rules.kit.conditions import (
    CONDITION_ENDED,
    OUT,
    ConditionChange,
    declare_condition,
    imposable,
)
from vambrace.rules.kit.creatures import COMBATANT
from vambrace.rules.kit.movement import Move
from vambrace.rules.kit.space import has_map
from vambrace.rules.kit.turns import TURN_STARTED, EndTurn, Turn

CONFUSED = imposable(declare_condition("confused", "A die decides what it does each turn."))

Deed = Literal["attack", "act-normally", "babble", "flee"]


class Urge(Component, frozen=True, tag="urge"):
    """What a confused creature must do in its turn of this `round`."""

    fleeting = per_fight = True

    round: int
    deed: Deed
    victim: str | None = None


class Grudge(Component, frozen=True, tag="grudge"):
    """On a confused creature that has been attacked since its last turn."""

    fleeting = per_fight = True

    attacker: str


class Urged(Event, tag="urged"):
    deed: str
    told = "In its confusion, {actor} will {deed:words}[ {target}]."
    public = ("deed",)


def _known(creature: Entity, name: str | None) -> Entity | None:
    other = creature.fight.scene.owned(COMBATANT).get(name or "")
    return other if other is not None and knows_of(creature, other) else None


class Confusion(Rule, frozen=True):
    """The confused roll d% each turn. Up to 10 they attack a foe, to 20 act normally, to 50
    babble, to 70 flee, and above that attack whoever is nearest.

    One who has been attacked attacks back instead. None takes an opening against anyone else.
    """

    id = "core.confused"
    questions = {
        "nearest": QuestionWording(
            "{target} is confused, and attacks whoever is nearest.",
            "Who is that?",
            offers_combatants=True,
        )
    }
    rolls_for = ("confusion",)
    ruling = (
        "The nearest foe stands for the caster. With nobody to attack, the creature babbles. "
        "With no map, the GM is asked who is nearest."
    )

    @ATTACK_DECLARED.reacts(target=CONFUSED.name)
    def take_offense(self, strike: Strike) -> None:
        strike.target.set(Grudge(strike.actor.name))

    @TURN_STARTED.reacts(when=CONFUSED.name)
    def decide(self, creature: Entity) -> None:
        scene = creature.fight.scene
        number = scene[Turn].round
        # A turn that was delayed starts a second time.
        if Urge not in creature or creature[Urge].round != number:
            deed, victim = self._whim(creature)
            creature.remove(Grudge)
            creature.set(Urge(number, deed, victim))
            creature.fight.emit(Urged(deed, actor=creature.name, target=victim))
        if creature[Urge].deed == "babble":
            scene.change(Turn, standard=0, move=0, swift=0, rooted=True)

    def _whim(self, creature: Entity) -> tuple[Deed, str | None]:
        attacker = _known(creature, creature[Grudge].attacker if Grudge in creature else None)
        if attacker is not None and OUT not in attacker.marks:
            return "attack", attacker.name
        roll = roll_amount(creature, D100, "confusion")
        if 10 < roll <= 70:
            return "act-normally" if roll <= 20 else "babble" if roll <= 50 else "flee", None
        victims = nearest_foes(creature) if roll <= 10 else others_by_distance(creature)
        names = [each.name for each in victims]
        if len(names) > 1 and not has_map(creature.fight):
            return "attack", creature.fight.ask(None, "nearest", names, names[0], creature)
        return ("attack", names[0]) if names else ("babble", None)

    @ATTACK_ALLOWED.forbids(actor=CONFUSED.name)
    def fixed_on_another(self, strike: Strike) -> Objection:
        urge, grudge = strike.actor.get(Urge), strike.actor.get(Grudge)
        meant = (urge and urge.victim, grudge and grudge.attacker)
        free = "opportunity" not in strike.traits and (not urge or urge.deed == "act-normally")
        return (
            None
            if free or strike.target.name in meant
            else Reason("{actor} is confused", actor=strike.actor)
        )

    @ACTION_ALLOWED.forbids(actor=Urge, unless=any_of(Move, StandUp, EndTurn))
    def only_flees(self, attempt: Attempt) -> Objection:
        barred = attempt.command.needs_turn and attempt.actor[Urge].deed == "flee"
        return Reason("{actor} is confused", actor=attempt.actor) if barred else None

    @TACTICS.offers(when=Urge, stage="compelled", after="core.fear")
    def obey(self, creature: Entity) -> Iterator[Action]:
        urge = creature[Urge]
        if urge.deed == "act-normally":
            return
        yield StandUp(creature.name)
        if urge.deed == "flee":
            yield from move_away(creature)
        elif (victim := _known(creature, urge.victim)) is not None:
            yield Attack(creature.name, victim.name, end_turn=True)
            yield from move_toward(creature, victim)
        yield EndTurn(creature.name)

    @CONDITION_ENDED.reacts(when=CONFUSED.name)
    def clear_head(self, change: ConditionChange) -> None:
        change.actor.remove(Urge)
        change.actor.remove(Grudge)
