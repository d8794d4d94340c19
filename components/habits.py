"""How a combatant's player likes to be asked."""

from vambrace.components.measures import Name
from vambrace.components.stated import SheetFields
from vambrace.ecs.prompts import Choice


class Habits(SheetFields, frozen=True, tag="habits"):
    fleeting = True

    own_dice: bool = False
    """Its player is asked for each of its open rolls."""
    standing_answers: dict[Name, Choice] = {}
    """By kind of prompt, a choice or "default" to give without asking."""

    def shown(self) -> dict[str, object]:
        return {"own_dice": self.own_dice, "standing_answers": dict(self.standing_answers)}
