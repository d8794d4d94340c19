"""More than one piece between a blow and the body: a second suit, and add-ons."""

from msgspec.structs import replace

from vambrace.rules.core.defense.public import PutOn
from vambrace.rules.kit.actions import ACTION_ALLOWED, Attempt, find_owned
from vambrace.rules.kit.attacks import ATTACK_HIT, ATTACK_MISSED, ATTACK_OUTCOME, DEFENSE, Strike
from vambrace.rules.kit.basics import Bonus, Component, Entity, Event, Objection, Rule, any_of
from vambrace.rules.kit.creatures import SHEET, SHEET_ALLOWED
from vambrace.rules.kit.damage import TOTAL_DR, Impact, Layer, armor_at
from vambrace.rules.kit.gear import ARMOR, Armor, Protection, TakenOff, worn_armor
from vambrace.rules.kit.measures import Positive
from vambrace.rules.modern.armor.protection import Percent


def worn_suits(creature: Entity) -> list[Entity]:
    return [piece for piece in worn_armor(creature) if "suit" in piece.marks]


def _suit_layers(impact: Impact) -> list[Layer]:
    return [layer for layer in impact.layers if "armor:suit" in layer.traits]


class LayeredArmor(Rule, frozen=True):
    """Two suits over one part give the better DR and a quarter of the other. Nobody wears three."""

    id = "modern.layered-armor"
    needs = ("modern.armor-dr",)
    ruling = (
        "The lighter suit is the one with less DR against this hit: DR 10 over DR 6 is 11. The "
        "penalties of both apply. Add-ons and shields are not suits."
    )

    percent: Percent = 25
    most_suits: Positive = 2

    @TOTAL_DR.adds(when="layered")
    def lighter_suit(self, impact: Impact) -> list[Bonus]:
        lighter = _suit_layers(impact)[1:]
        return [Bonus(layer.dr * self.percent // 100, layer.piece.name) for layer in lighter]

    @SHEET_ALLOWED.forbids()
    def too_many(self, creature: Entity) -> str | None:
        return self._objection(len(worn_suits(creature)))

    @ACTION_ALLOWED.forbids(when=PutOn)
    def one_too_many(self, attempt: Attempt) -> Objection:
        assert isinstance(attempt.command, PutOn)
        piece = find_owned(attempt.actor, ARMOR, attempt.command.armor)
        added = "suit" in piece.marks and TakenOff in piece
        return self._objection(len(worn_suits(attempt.actor)) + 1) if added else None

    def _objection(self, suits: int) -> str | None:
        if suits <= self.most_suits:
            return None
        return f"no more than {self.most_suits} suits of armor can be worn at once, not {suits}"


class HasAddOnAC(Component, frozen=True, tag="has-add-on-ac"):
    """On a creature with an add-on that gives AC, so that no other is searched for one."""


class Glanced(Event, tag="glanced"):
    armor: list[str]
    defense: int
    told = "It glances off {target}'s {armor}[ (defense {defense} there)]."
    public = ("armor",)


def _add_ons_over(strike: Strike, part: Entity | None) -> list[Entity]:
    over = armor_at(strike.target, part)
    return [piece for piece in over if "add-on" in piece.marks and piece not in strike.gaps_in]


class ArmorAddOns(Rule, frozen=True):
    """A helmet, boots, gloves or an insert adds its DR and AC, at the parts it `covers` only."""

    id = "modern.armor-add-ons"
    needs = ("modern.armor-dr",)
    ruling = (
        "Its AC counts against an attack aimed at such a part. An unaimed hit that lands there "
        "glances off if the roll falls short of the defense with that AC, unless it is a threat."
    )

    @SHEET.reacts()
    def notice(self, creature: Entity) -> None:
        if any("add-on" in p.marks and p[Armor].ac for p in creature.owned(ARMOR).values()):
            creature.set(HasAddOnAC())

    @TOTAL_DR.adds(when="layered")
    def add_ons(self, impact: Impact) -> list[Bonus]:
        add_ons = [layer for layer in impact.layers if "armor:add-on" in layer.traits]
        counted = [*_suit_layers(impact)[:1], *add_ons] if add_ons else []
        best = impact.layers[0]
        return [Bonus(layer.dr, layer.piece.name) for layer in counted if layer is not best]

    @DEFENSE.adds(when="aimed", unless="touch", target=HasAddOnAC, stage="bonus")
    def over_the_aim(self, strike: Strike) -> list[Bonus]:
        return [Bonus(p[Protection].ac, p.name) for p in _add_ons_over(strike, strike.aim)]

    @ATTACK_HIT.reacts(
        unless=any_of("aimed", "touch", "threat", "harmless"),
        target=HasAddOnAC,
        stage="location",
        after="fantasy.hit-location",
    )
    def glance_off(self, strike: Strike) -> None:
        pieces = [piece for piece in _add_ons_over(strike, strike.part) if piece[Protection].ac]
        defense = strike.defense + sum(piece[Protection].ac for piece in pieces)
        if pieces and not ATTACK_OUTCOME.run(replace(strike, defense=defense)):
            strike.hit = False
            strike.add_traits("harmless")
            names = [piece.name for piece in pieces]
            strike.fight.emit(Glanced(names, defense, target=strike.target.name))
            ATTACK_MISSED.fire(strike)
