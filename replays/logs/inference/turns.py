"""Follows whose turn it is, which round, and who still stands."""

from collections import Counter
from collections.abc import Mapping

from vambrace.replays.logs.inference.sheets import Sheet


class Turns:
    def __init__(self, sheets: Mapping[str, Sheet], last_rolls: Mapping[str, int]) -> None:
        """`last_rolls` has the last message in which each combatant surely rolls."""
        self.round = 1
        self.message = 0
        self.heading: int | None = None
        """The round that the log itself last announced."""
        self.initiatives: dict[str, int] = {}
        self.actor: Sheet | None = None
        self.actions = 0
        """How many the actor has made in this turn."""
        self.harm = Counter[str]()
        self.said_to_fall: set[str] = set()
        self._sheets = sheets
        self._last_rolls = last_rolls
        self._acted: set[str] = set()
        self._announced: int | None = None

    def is_down(self, who: Sheet) -> bool:
        spent = who.hit_points is not None and self.harm[who.id] >= who.hit_points
        rolls_again = self._last_rolls.get(who.id, -1) > self.message
        return (spent or who.id in self.said_to_fall) and not rolls_again

    def goes_on(self, who: Sheet) -> bool:
        """Whether one more attack fits in the turn that is under way."""
        return who is self.actor and self.actions < who.blows and self.heading == self._announced

    def wait(self, who: Sheet) -> float:
        """Less for one whose turn comes sooner."""
        if self.goes_on(who):
            return 0
        ahead = sum(self._initiative(each) > self._initiative(who) for each in self.due())
        return 1 + ahead + (len(self._sheets) if self._starts_round(who) else 0)

    def act(self, who: Sheet) -> str:
        """Notes an action. Returns what is doubtful about its round, if anything."""
        if self.goes_on(who):
            self.actions += 1
            return ""
        doubt, announced = "", self.heading != self._announced
        if announced and self.heading is not None:
            self.round, self._announced, self._acted = self.heading, self.heading, set()
        elif self._starts_round(who):
            skipped = ", ".join(each.name for each in self.due())
            if self.heading == self.round and skipped:
                return f"{who.name} acts out of turn; if it takes an opening, write 'opportunity'"
            self.round, self._acted = self.round + 1, set()
            if skipped:
                doubt = (
                    f"round {self.round} begins, with no roll by {skipped} in the last; "
                    f"if {who.name} takes an opening, write 'opportunity' and blank the rounds"
                )
        self.actor, self.actions = who, 1
        self._acted.add(who.id)
        return doubt

    def start_over(self) -> None:
        """A round begins with new rolls for initiative."""
        self.round, self.actor, self.initiatives, self._acted = self.round + 1, None, {}, set()

    def _initiative(self, who: Sheet) -> int:
        return self.initiatives.get(who.id, 0)

    def _is_past(self, who: Sheet) -> bool:
        known = self.actor and who.id in self.initiatives and self.actor.id in self.initiatives
        return bool(self.actor and known and self._initiative(who) > self._initiative(self.actor))

    def _starts_round(self, who: Sheet) -> bool:
        return who.id in self._acted or self._is_past(who)

    def due(self) -> list[Sheet]:
        """Those who stand, and whose turn in this round is still to come."""
        return [e for e in self._sheets.values() if not (self._starts_round(e) or self.is_down(e))]
