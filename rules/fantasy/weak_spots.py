"""Heavy blows leave weak spots in armor, which later attacks can aim for."""

from collections.abc import Iterator, Mapping

from vambrace.rules.kit.actions import Action, Usage, declares, knows_of
from vambrace.rules.kit.advice import ATTACK_TACTICS, OPTIONS, Opening
from vambrace.rules.kit.attacks import (
    ATTACK_BONUS,
    ATTACK_OPTION,
    DEFENSE,
    SEVERAL_ATTACKS,
    Attack,
    Strike,
    plan_attack,
)
from vambrace.rules.kit.basics import Component, Entity, Event, Label, Rejected, Rule
from vambrace.rules.kit.creatures import Size
from vambrace.rules.kit.damage import ARMOR_APPLIES, ARMOR_HIT, Layer
from vambrace.rules.kit.gear import Protection, worn_armor


class WeakSpots(Component, frozen=True, tag="weak-spots"):
    """On an armor piece: the parts over which it has a weak spot."""

    in_plain_sight = True

    parts: tuple[str, ...]

    labels = (Label("weak_spots", "Weak spots", note="weak at {value}", weakens=True),)

    def shown(self) -> Mapping[str, object]:
        return {"weak_spots": list(self.parts)}


class WeakSpotMade(Event, tag="weak-spot-made"):
    armor: str
    part: str
    told = "{target}'s {armor} now has a weak spot at the {part}."
    public = ("armor", "part")
    tone = "setback"


def weak_spots_in(piece: Entity) -> tuple[str, ...]:
    return piece[WeakSpots].parts if WeakSpots in piece else ()


def _weaken(layer: Layer) -> None:
    piece, part = layer.piece, layer.harm.part
    if part is not None and part.name not in weak_spots_in(piece):
        piece.set(WeakSpots((*weak_spots_in(piece), part.name)))
        layer.fight.emit(WeakSpotMade(piece.name, part.name, target=layer.target.name))


class WeakSpotsFromDamage(Rule, frozen=True):
    """A hit for more than a piece's armor bonus leaves a weak spot in it, over the struck part.

    An attack aimed at that part with the option `weak-spot` ignores the piece's AC and DR.
    """

    id = "fantasy.weak-spots"
    brings = ("fantasy.hit-location", "fantasy.aimed-attack")
    ruling = (
        "The damage counts before DR, against the bonus that the piece has left. A weak spot is "
        "Diminutive. A piece that the hit bypasses is not weakened."
    )

    size: Size = "diminutive"

    @ARMOR_HIT.reacts(unless="bypassed", after="fantasy.critical-weak-spots")
    def weaken(self, layer: Layer) -> None:
        if layer.harm.rolled > layer.piece[Protection].ac:
            _weaken(layer)

    @ATTACK_OPTION.entry("weak-spot")
    @declares(Usage("Aim at a weak spot in the target's armor.", when="aimed"))
    def aim_for_it(self, strike: Strike) -> None:
        part = strike.aim.name if strike.aim else None
        strike.gaps_in = [each for each in worn_armor(strike.target) if part in weak_spots_in(each)]
        if not strike.gaps_in:
            strike.fight.reject("no-weak-spot", "aim at a part where the armor has a weak spot")
        strike.aim_size = self.size

    @ARMOR_APPLIES.forbids(when="weak-spot")
    def slip_through(self, layer: Layer) -> str | None:
        strike = layer.harm.strike
        return "a weak spot" if strike and layer.piece in strike.gaps_in else None

    @OPTIONS.offers()
    def known_spots(self, creature: Entity) -> Iterator[Action]:
        for piece in creature.fight.world.having(WeakSpots):
            if knows_of(creature, piece.owner):
                for part in piece[WeakSpots].parts:
                    yield Attack(creature.name, piece.owner.name, aim=part, options=["weak-spot"])

    @ATTACK_TACTICS.offers(unless="mindless")
    def go_for_the_gap(self, opening: Opening) -> Iterator[Action]:
        """The tactics spar against whole armor. A gap pays if it is no harder to hit than that."""
        actor, target, weapon = opening.actor, opening.target, opening.weapon.name
        parts = [part for piece in worn_armor(target) for part in weak_spots_in(piece)]
        if not parts or SEVERAL_ATTACKS.is_heard(actor):
            return
        plain = _roll_needed(actor, Attack(actor.name, target.name, weapon))
        for part in parts:
            aimed = Attack(actor.name, target.name, weapon, part, ["weak-spot"])
            if _roll_needed(actor, aimed) <= plain:
                yield aimed


def _roll_needed(actor: Entity, attack: Attack) -> float:
    try:
        strike = plan_attack(actor, attack)
    except Rejected:
        return float("inf")
    return DEFENSE.tally(strike, []) - ATTACK_BONUS.tally(strike, [], strike.total)


class CriticalWeakSpots(Rule, frozen=True):
    """A critical hit on an armored part leaves a weak spot there, whatever its damage."""

    id = "fantasy.critical-weak-spots"
    needs = ("fantasy.weak-spots", "core.criticals")
    ruling = "The critical must be confirmed. It counts even where it bypasses the piece."

    @ARMOR_HIT.reacts(when="critical")
    def weaken(self, layer: Layer) -> None:
        _weaken(layer)
