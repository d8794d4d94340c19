"""Where a blow lands."""

from vambrace.rules.kit.attacks import ATTACK_HIT, Strike
from vambrace.rules.kit.basics import Modifier, Rule
from vambrace.rules.kit.checks import Rolled, natural_of, report_roll
from vambrace.rules.kit.creatures import LIMB, Body


class LocationRolled(Rolled, tag="location-rolled"):
    part: str
    told = "It lands on the {part}[ ({roll})]."
    public = ("part",)
    locates = "part"


class HitLocation(Rule, frozen=True):
    """A die picks the part that an unaimed hit lands on."""

    id = "fantasy.hit-location"
    rolls_for = ("location",)
    ruling = (
        "It is rolled before DR, on the body plan's own table. For a humanoid that is a d20: 1-3 "
        "left leg, 4-6 right leg, 7-14 torso, 15-16 left arm, 17-18 right arm, 19-20 head."
    )

    @ATTACK_HIT.reacts(unless="harmless", stage="location")
    def locate(self, strike: Strike) -> None:
        target = strike.target
        body = target[Body]
        if strike.part is not None or body.location_die is None:
            return
        roll = strike.fight.roll(body.location_die, strike.actor, "location", target.name)
        modifiers: list[Modifier] = []
        natural = natural_of(roll, body.location_die, strike.actor, modifiers)
        name = body.locations[natural - 1]
        strike.part = target.owned(LIMB)[name]
        event = LocationRolled(body.location_die.text, roll.faces, modifiers, natural, name)
        report_roll(strike.fight, event, roll, strike.actor, target)
