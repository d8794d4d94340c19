"""Finds the row for each roll that a command makes."""

from collections.abc import Iterator, Sequence

from vambrace.components.commands import Delay, EndTurn, RollCheck
from vambrace.components.events import AmountRolled, AttackRolled, CheckRolled, DamageRolled
from vambrace.components.grid.unmapped import has_map
from vambrace.ecs.catalog import tag_of
from vambrace.ecs.corrections import Allowed, Correction
from vambrace.ecs.rolling.dice import OWN_ACTION
from vambrace.formats.measures import kebab
from vambrace.replays.logs.audit.drafts import Draft, Key, Made, pool_of
from vambrace.replays.logs.audit.entries import ANY_SAVE, OPPORTUNITY, SAVES, Entry
from vambrace.replays.logs.audit.figures import Figures
from vambrace.replays.logs.audit.findings import Findings, Remark
from vambrace.replays.logs.audit.pools import compare_pools
from vambrace.replays.logs.rows.row import Row
from vambrace.systems.gm.amounts import GmRolled

_OPTIONAL = frozenset({"confirm", "miss-chance", "armor-save", "recovery", "secret-die"})
"""The rolls that a fight can go on without."""
_ASIDE_FROM = frozenset({"attack", "full-attack", "charge", "move", "end-turn", "delay", "damage"})
"""The commands in which a save is a side effect, which a table may forget."""


class Matching:
    """Settles the rolls of a draft one by one, since each may change which come after it."""

    def __init__(
        self, draft: Draft, own: Entry | None, further: Sequence[Entry], row: Row, stands: bool
    ) -> None:
        """`row` is where findings go that have no row of their own."""
        self.found = Findings()
        self.used: dict[Entry, Key] = {}
        self._draft, self._own, self._further = draft, own, further
        self._row, self._stands = row, stands
        self._settled: set[Key] = set()
        self._blows: dict[str, Entry] = {}
        """The row of each combatant's latest attack."""
        self._damaged: set[Entry] = set()
        self._critical: set[Entry] = set()

    def run(self) -> None:
        draft = self._draft
        while waiting := [m for m in draft.outcome.rolls.values() if m.key not in self._settled]:
            made = min(waiting, key=lambda each: each.at)
            # Extra dice are told of before the damage that they are added to.
            first = next(each for each in waiting if each.key[0] == made.key[0])
            is_extra = isinstance(made.event, AmountRolled) and not self._next(*made.key[:2])
            if is_extra and isinstance(first.event, DamageRolled):
                made = first
            self._settled.add(made.key)
            if not self._as_damage(made):
                self._as_roll(made)
        played = [
            *filter(None, [self._own]),
            *(each for each in self.used if each is not self._own),
        ]
        for each in played:
            self.found.notes += (Remark(each.row.number, text) for text in self._unused(each))
        compare_pools(draft, played, self.used, self.found, self._stands)

    def _unused(self, entry: Entry) -> Iterator[str]:
        """What a row says that did not come into play."""
        row, made = entry.row, self._draft.outcome.rolls.get(self.used.get(entry, ("", "", 0)))
        if made is None and row.has_roll:
            yield "nothing calls for its roll"
        is_amount = getattr(self._draft.command, "amount", None) == row.damage
        if (row.damage_dice or (row.damage and not is_amount)) and entry not in self._damaged:
            yield "nothing calls for its damage"
        if made and isinstance(event := made.event, AttackRolled) and entry is not self._own:
            if entry.target not in ("", event.target):
                yield f"the rules aim this attack at {event.target or 'the area'}"
            if kebab(row.using) not in ("", kebab(event.weapon)):
                yield f"the rules make this attack with {event.weapon}"

    def _figures(self, keys: Sequence[Key], entry: Entry | None) -> Figures:
        row = entry.row if entry else self._row
        return Figures(self._draft, keys, row, self.found, self._stands)

    def _next(self, who: str, *verbs: str) -> Entry | None:
        free = (each for each in self._further if each not in self.used)
        fitting = (each for each in free if each.who == who and each.verb in verbs)
        return next(filter(self._is_in_time, fitting), None)

    def _is_in_time(self, entry: Entry) -> bool:
        """A later round's row counts only if the action starts that round, as by a fall."""
        own, draft = self._own, self._draft
        if own is None or own.row.round is None or entry.row.round in (None, own.row.round):
            return True
        return isinstance(draft.command, EndTurn | Delay) or (
            entry.row.round is not None and entry.row.round <= draft.outcome.turn.round
        )

    def _entry_for(self, made: Made) -> Entry | None:
        (who, purpose, _), event = made.key, made.event
        own = self._own if self._own not in self.used else None
        own = own if own and own.who == who else None
        if isinstance(event, AttackRolled):
            if event.cause == OWN_ACTION:
                return own or self._next(who, purpose)
            verbs = (OPPORTUNITY, purpose) if event.cause == OPPORTUNITY else (purpose, OPPORTUNITY)
            return self._next(who, verbs[0]) or self._next(who, verbs[1])
        if own and isinstance(self._draft.command, RollCheck) and isinstance(event, CheckRolled):
            return own
        attacks = any(
            isinstance(each, AttackRolled) and each.actor == who
            for each in self._draft.outcome.events
        )
        has_roll = own and own.row.has_roll
        words = (purpose, ANY_SAVE) if purpose in SAVES else (purpose,)
        return self._next(who, *words) or (own if has_roll and not attacks else None)

    def _as_roll(self, made: Made) -> None:
        (who, purpose, _), entry = made.key, self._entry_for(made)
        blow, is_attack = self._blows.get(who), isinstance(made.event, AttackRolled)
        figures = self._figures([made.key], entry or (blow if purpose == "confirm" else None))
        claims_critical = purpose == "confirm" and blow and blow.row.result == "critical"
        implied = "critical" if claims_critical else ""
        if is_attack:
            self._blows.pop(who, None)
        if entry is None:
            if implied or not self._leave_out(made, figures.what):
                figures.seed(implied)
        else:
            self.used[entry], row = made.key, entry.row
            if row.has_roll:
                figures.compare_total(row.roll, row.total, "total")
            else:
                figures.seed(row.result or implied)
            # A table may call it a miss when the miss chance undid the hit.
            if not (is_attack and row.result == "miss" and self._next(who, "miss-chance")):
                figures.compare_result(row.result or implied)
            if is_attack:
                self._blows[who] = entry
                self._compare_critical(made.key, entry, figures)

    def _compare_critical(self, key: Key, entry: Entry, figures: Figures) -> None:
        event = self._draft.outcome.rolls[key].event
        if entry.row.result == "critical" and getattr(event, "outcome", None) == "hit":
            self._critical.add(entry)
            cause = "the roll threatens no critical hit"
            figures.slip("result", figures.what, "critical", "hit", cause)
            if self._stands:
                self._draft.correct(Correction("action", key[0], row=entry.row.number, cause=cause))

    def _leave_out(self, made: Made, what: str) -> bool:
        """Skip a roll that the table did not make, if the fight can go on without it."""
        draft, event, command = self._draft, made.event, self._draft.command
        aside = tag_of(type(command)) in _ASIDE_FROM and not getattr(command, "targets", None)
        is_save = isinstance(event, CheckRolled) and event.dc is not None and aside
        # With no map an opening is taken only where the log says so, and then its roll is needed.
        is_blow = isinstance(event, AttackRolled) and (
            event.cause != OPPORTUNITY or has_map(draft.runner.fight)
        )
        if not (is_save or is_blow or made.key[1] in _OPTIONAL):
            return False
        text, before = f"{what} was not rolled", self._skips()
        draft.correct(Correction("skip", *made.key, row=self._row.number, cause=text))
        if self._skips() == before:
            draft.retract()
            return False
        # The next roll of its kind takes its place.
        self._settled.remove(made.key)
        rule = f" ({event.rule})" if event and event.rule else ""
        self.found.skipped.append(Remark(self._row.number, text + rule))
        return True

    def _skips(self) -> int:
        events = self._draft.outcome.events
        return sum(isinstance(each, Allowed) and each.what == "skip" for each in events)

    def _as_damage(self, made: Made) -> bool:
        """Settle it from the damage columns, if it is a roll that they hold."""
        (who, purpose, _), event, own = made.key, made.event, self._own
        if not isinstance(event, DamageRolled | AmountRolled | GmRolled):
            return False
        is_damage = isinstance(event, DamageRolled)
        entry = self._blows.get(who) if is_damage else None
        if entry is None and own and (own.who == who or isinstance(event, GmRolled)):
            stated = own.row.damage_dice or own.row.damage is not None
            is_its = (is_damage and stated) or (
                (is_damage or stated) and not self._next(who, purpose)
            )
            entry = own if is_its and (is_damage or who not in self._blows) else None
        if entry in self._damaged:
            entry = None
        if entry is None and not is_damage:
            return False
        if entry is None and (entry := self._next(who, purpose)):
            self.used[entry] = made.key
        keys = [made.key, *(self._extra_dice(made) if is_damage else ())]
        self._settled.update(keys)
        figures = self._figures(keys, entry)
        if entry is None:
            figures.seed()
            return True
        self._damaged.add(entry)
        row = entry.row
        faces, total = row.damage_dice, row.damage
        if entry is not own and self.used.get(entry) == made.key and not faces and total is None:
            faces, total = row.roll, row.total
        if faces or total is not None:
            figures.compare_total(faces, total, "damage", entry in self._critical)
        elif row.hp_left is not None and is_damage and self._stands and entry.target:
            self._from_hit_points(figures, entry.target, row.hp_left)
        else:
            figures.seed()
        return True

    def _from_hit_points(self, figures: Figures, target: str, left: int) -> None:
        """What the target has left is all that the row says of the damage."""
        figures.reach(pool_of(self._draft.runner, target)[1] - left)
        if gap := self._draft.outcome.pools[target] - left:
            figures.reach(figures.total + gap)

    def _extra_dice(self, damage: Made) -> list[Key]:
        """The roller's other dice of damage, up to the next attack. One row holds them all."""
        outcome, who = self._draft.outcome, damage.key[0]
        attacks = (each for each in outcome.rolls.values() if isinstance(each.event, AttackRolled))
        end = min((each.at for each in attacks if each.at > damage.at), default=len(outcome.events))
        keys, blow = [], damage
        for each in list(outcome.rolls.values())[list(outcome.rolls).index(damage.key) + 1 :]:
            if each.key[0] != who or each.at >= end or self._next(who, each.key[1]):
                continue
            if isinstance(each.event, DamageRolled):
                blow = each
            if each is blow or (each.at < blow.at and isinstance(each.event, AmountRolled)):
                keys.append(each.key)
        return keys
