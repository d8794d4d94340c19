"""How a combatant's player likes to be asked."""

from collections.abc import Sequence

from vambrace.components.stated import SheetFields
from vambrace.ecs.prompts import Choice
from vambrace.formats.measures import Name, kebab

DEFAULT = "default"
_SYNONYMS = {"yes": "true", "no": "false", "true": "yes", "false": "no"}


def option_named(choice: object, options: Sequence[Choice]) -> Choice | None:
    """Letter case does not matter, and "yes" and "no" are the same as true and false."""
    spelled = {kebab(str(option)): option for option in options}
    wanted = kebab(str(choice))
    return spelled.get(wanted, spelled.get(_SYNONYMS.get(wanted, "")))


class Preferences(SheetFields, frozen=True, tag="habits"):
    fleeting = True

    own_dice: bool = False
    """Its player is asked for each of its open rolls."""
    standing_answers: dict[Name, Choice] = {}
    """By kind of prompt, a choice or "default" to give without asking."""

    def shown(self) -> dict[str, object]:
        return {"own_dice": self.own_dice, "standing_answers": dict(self.standing_answers)}
