"""Several rounds fired as one attack: the burst and the double tap."""

from typing import Annotated, ClassVar

from msgspec import Meta

from vambrace.rules.kit.actions import Usage, declares
from vambrace.rules.kit.attacks import ATTACK_BONUS, ATTACK_OPTION, Strike
from vambrace.rules.kit.basics import Rule
from vambrace.rules.kit.checks import MAX_DICE
from vambrace.rules.kit.measures import Positive

ExtraDice = Annotated[int, Meta(ge=0, le=20)]


class RapidFire(Rule, frozen=True):
    """An attack option that spends rounds and accuracy on more dice of damage."""

    needs = ("core.ammunition",)
    option: ClassVar[str]
    feat: ClassVar[str]
    action: ClassVar[str]
    """The trait that the weapon needs."""

    penalty: int = 0
    dice: ExtraDice = 0
    rounds: Positive = 1

    def qualify(self, strike: Strike) -> None:
        """Reject a shooter who may not fire this way."""
        if f"feat:{self.feat}" not in strike.actor.marks:
            strike.fight.reject(
                "bad-option", "{actor} lacks the feat {feat}", actor=strike.actor, feat=self.feat
            )

    def squeeze(self, strike: Strike, rounds: int) -> None:
        if not {self.action, "ranged"} <= strike.traits:
            strike.fight.reject(
                "wrong-weapon", "{weapon} is not {action}", weapon=strike.weapon, action=self.action
            )
        if len(strike.options.keys() & {"autofire", "burst", "double-tap"}) > 1:
            strike.fight.reject("bad-option", "choose one of autofire, burst and double-tap")
        self.qualify(strike)
        strike.rounds = rounds
        strike.extra_dice += min(self.dice, MAX_DICE - len(strike.damage.sides))


class BurstFire(RapidFire, frozen=True):
    """With the feat `burst-fire`, the option `burst` takes -4 for two more dice of damage.

    The weapon must be `automatic`. It spends 5 rounds, or 3 with the trait `three-round-burst`.
    """

    id = "core.burst-fire"
    reads = ("feat:burst-fire", "trait:three-round-burst", "trait:automatic")
    ruling = "A critical does not multiply the extra dice."
    option = "burst"
    feat = "burst-fire"
    action = "automatic"

    penalty: int = -4
    dice: ExtraDice = 2
    rounds: Positive = 5
    limited_rounds: Positive = 3
    """With the trait `three-round-burst`."""

    @ATTACK_OPTION.entry("burst")
    @declares(Usage("Fire a burst at one target, for more damage.", when="ranged"))
    def switch_to_burst(self, strike: Strike) -> None:
        limited = "three-round-burst" in strike.traits
        self.squeeze(strike, self.limited_rounds if limited else self.rounds)

    # A weapon may bear the option's name as a trait.
    @ATTACK_BONUS.adds(when="burst")
    def burst(self, strike: Strike) -> int:
        return self.penalty if self.option in strike.options else 0


class DoubleTap(RapidFire, frozen=True):
    """With the feat `double-tap`, the option of that name takes -2 for one more die of damage.

    The weapon must be `semiautomatic`. It spends 2 rounds.
    """

    id = "core.double-tap"
    reads = ("feat:double-tap",)
    ruling = "A critical does not multiply the extra die."
    option = "double-tap"
    feat = "double-tap"
    action = "semiautomatic"

    penalty: int = -2
    dice: ExtraDice = 1
    rounds: Positive = 2

    @ATTACK_OPTION.entry("double-tap")
    @declares(Usage("Fire two quick shots at one target, for more damage.", when="ranged"))
    def tap_twice(self, strike: Strike) -> None:
        self.squeeze(strike, self.rounds)

    @ATTACK_BONUS.adds(when="double-tap")
    def double_tap(self, strike: Strike) -> int:
        return self.penalty if self.option in strike.options else 0
