"""The all-or-nothing punch."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from vambrace.rules.kit.actions import Usage, declares
from vambrace.rules.kit.attacks import ATTACK_OPTION, DAMAGE_BONUS, Strike
from vambrace.rules.kit.basics import Entity, Rejected
from vambrace.rules.kit.measures import Positive
from vambrace.rules.modern.armor.criticals import BASE_DAMAGE
from vambrace.rules.modern.hand_to_hand.special_strike import OWN, SpecialStrike
from vambrace.rules.modern.rounds.action_points import (
    ACTION_POINT,
    out_of_points,
    require_point,
    spend_point,
)
from vambrace.rules.modern.rounds.declarations import DECLARABLE, Declarable, move_initiative

_ALL_OUT = "all-out-haymaker"


class Haymaker(SpecialStrike, frozen=True):
    """The option `haymaker` adds a die of damage, for 4 attack and 4 initiative.

    `all-out-haymaker` spends an action point to double the damage too, for 2 more attack and an
    initiative of 1.
    """

    id = "modern.haymaker"
    option = "haymaker"
    needs = ("modern.action-points",)
    open_to_all = True
    ruling = (
        "The whole damage is doubled, after a critical and before armor. The point is that "
        "round's, and adds no die to the attack."
    )

    attack: int = -4
    initiative: int = -4
    dice: Annotated[int, Meta(ge=0, le=10)] = 1
    all_out_attack: int = -2
    all_out_initiative: int = 1
    all_out_factor: Positive = 2

    @ATTACK_OPTION.entry(_ALL_OUT)
    @declares(
        Usage("Spend an action point on an all-out haymaker.", when="melee", needs=require_point)
    )
    def go_all_out(self, strike: Strike) -> None:
        self.wind_up(strike)
        require_point(strike.actor)
        if ACTION_POINT in strike.options:
            strike.fight.reject(
                "bad-option", "{option} takes this round's action point", option=_ALL_OUT
            )

    def shape(self, strike: Strike) -> None:
        strike.extra_dice += self.dice

    def attack_shift(self, strike: Strike) -> int:
        return self.attack + (self.all_out_attack if _ALL_OUT in strike.options else 0)

    def pay(self, strike: Strike) -> None:
        if _ALL_OUT not in strike.options:
            super().pay(strike)
            return
        move_initiative(strike, _ALL_OUT, to=self.all_out_initiative)
        try:
            spend_point(strike.actor)
        except Rejected:
            # A save against an attack of opportunity has taken this round's point.
            strike.cancelled = True

    @DECLARABLE.offers()
    def declarable_all_out(self, creature: Entity) -> list[Declarable]:
        return [
            replace(
                self.declared_as(_ALL_OUT), by=0, to=self.all_out_initiative, lack=out_of_points
            )
        ]

    @DAMAGE_BONUS.adjusts(when=OWN, unless=BASE_DAMAGE, stage="scale")
    def all_out(self, strike: Strike, total: int) -> int:
        return total * self.all_out_factor if _ALL_OUT in strike.options else total
