"""Moving through a foe's space."""

from collections.abc import Iterator

from vambrace.rules.kit.basics import Rule, Situation
from vambrace.rules.kit.creatures import SIZES, Creature, Size
from vambrace.rules.kit.measures import Positive
from vambrace.rules.kit.movement import PASSAGE


class PassingThrough(Rule, frozen=True):
    """A creature may move through the space of a foe that is three sizes larger or smaller."""

    id = "core.passing-through"
    needs_map = True
    ruling = "It cannot stop there, and provokes as any move does."

    sizes_apart: Positive = 3
    slips_by: Size | None = None
    """One of this size or smaller passes anyone, as the Tiny do in d20 3.5."""

    @PASSAGE.offers(unless_actor="size:medium")
    @PASSAGE.offers(actor="size:medium", unless_target="size:medium")
    def by_size(self, meeting: Situation) -> Iterator[bool]:
        own, other = (SIZES.index(each[Creature].size) for each in (meeting.actor, meeting.target))
        tiny = self.slips_by is not None and own <= SIZES.index(self.slips_by)
        yield tiny or abs(own - other) >= self.sizes_apart
