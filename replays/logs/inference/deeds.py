"""Goes through one fight's rolls in order, and makes each a row or a part of one."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise, takewhile

from vambrace.ecs.errors import quoted
from vambrace.replays.logs.chat.rolls import Entry, LoggedRoll, Remark, Unread
from vambrace.replays.logs.inference.circumstances import aim, catch, either, state_facts
from vambrace.replays.logs.inference.draft import Draft
from vambrace.replays.logs.inference.notes import ImportNote
from vambrace.replays.logs.inference.purposes import Purpose, purposes_of, sides_of
from vambrace.replays.logs.inference.sheets import Cast, Sheet
from vambrace.replays.logs.inference.speakers import Voice
from vambrace.replays.logs.inference.turns import Turns
from vambrace.replays.logs.inference.words import Listener, Said, named, spaced

_TURN = 30
"""The most rows that a roll looks back over."""
_CLOSE = 1
"""A formula that is less far off than this is the sheet's own."""
_UNCALLED = 3.5
"""How far off a bare save or check is, where nothing calls for one."""
_USES = (" i", " cast", " casts", " casting", " use", " uses")
_EXTRA_DICE = ("sneak", "extra", "crit", "critical", "damage", "dmg")


class Deeds:
    def __init__(
        self, entries: Sequence[Entry], cast: Cast, listener: Listener, voices: Mapping[str, Voice]
    ) -> None:
        self.drafts: list[Draft] = []
        self.left_out: list[ImportNote] = []
        self._cast, self._hear, self._voices = cast, listener.hear, voices
        rolls = [each for each in entries if isinstance(each, LoggedRoll)]
        self._rolls_in = Counter(each.message for each in rolls)
        self._following = {id(a): b for a, b in pairwise(rolls) if a.speaker == b.speaker}
        sure = (each for each in rolls if len(voices[each.speaker].ids) == 1)
        self.turns = Turns(cast.sheets, {voices[e.speaker].ids[0]: e.message for e in sure})
        self._talk: dict[str, Said] = {}
        """What each speaker last said since the last action."""
        self._heading: int | None = None

    def take(self, entry: Entry) -> None:
        self.turns.message = entry.message
        if isinstance(entry, Unread):
            self._leave_out(entry, f"{quoted(entry.text)} cannot be read: {entry.cause}")
        elif isinstance(entry, Remark):
            self._remark(entry)
        else:
            if entry.round != self._heading:
                self.turns.heading = self._heading = entry.round
            self._roll(entry)

    def _leave_out(self, entry: Entry, cause: str) -> None:
        self.left_out.append(ImportNote("left out", entry.place, cause))

    def _remark(self, remark: Remark) -> None:
        said = self._hear(remark.words)
        if said.round is not None:
            self.turns.heading = said.round
        if "?" in remark.words:
            return
        fallen = (each.ids[0] for each in said.mentions if each.falls and len(each.ids) == 1)
        self.turns.said_to_fall.update(fallen)
        last = self.drafts[-1] if self.drafts else None
        # A longer remark may tell of the next attack.
        if last and last.arm and said.result and not last.result and said.text.count(" ") <= 5:
            last.result = said.result
            last.inferred.append(f"a {said.result}, from {quoted(remark.words)}")
        self._talk[remark.speaker] = said
        uses = [
            Purpose(who, "feature", power.id)
            for who in self._rollers(remark.speaker, [said])
            for power in who.powers
            if any(verb + spaced(power.id) in said.text for verb in _USES)
        ]
        if len(uses) == 1 and self._voices[remark.speaker].known:
            draft = self._action(remark, uses[0], [said])
            draft.inferred.append(f"{draft.does} is used, from {quoted(remark.words)}")

    def _rollers(self, speaker: str, sayings: Sequence[Said]) -> list[Sheet]:
        """Of those for whom the speaker rolls, the first that the words name, or else all."""
        ids = self._voices[speaker].ids
        for mention in (each for said in sayings for each in said.mentions if not each.aimed):
            if meant := [id for id in mention.ids if id in ids]:
                return [self._cast.sheets[id] for id in meant]
        return [self._cast.sheets[id] for id in ids]

    def _roll(self, roll: LoggedRoll) -> None:
        alone = self._rolls_in[roll.message] == 1
        own = self._hear(" ".join([roll.label or (roll.words if alone else ""), *roll.tags]))
        around = self._hear(roll.words)
        sayings = [own, around, *filter(None, [self._talk.get(roll.speaker)])]
        rollers = self._rollers(roll.speaker, sayings)
        fits = [
            placed
            for who in rollers
            for each in purposes_of(roll, who, own, around, self._following.get(id(roll)))
            if (placed := self._placed(each, roll))
        ]
        known = self._voices[roll.speaker].known
        fits = [each for each in fits if known or each.off < _CLOSE]
        other = [e for e in named(own.text, self._cast.purposes) if e not in ("attack", "damage")]
        other = other if own.is_label else []
        if other and not any(each.told for each in fits):
            fits = []
        if not fits:
            self._unfitting(roll, rollers if known else [], own, other)
            return
        least = min(each.off for each in fits)
        best = [each for each in fits if each.off == least]
        chosen = min(best, key=lambda each: self.turns.wait(each.who)) if best[1:] else best[0]
        draft = self._enter(roll, chosen, sayings)
        if draft and draft.roll is roll:
            self._explain(draft, roll, chosen, best, sayings)
        if draft and not known:
            draft.inferred.append(
                f"{quoted(roll.speaker)} is {chosen.who.name}, by the formula alone"
            )

    def _placed(self, purpose: Purpose, roll: LoggedRoll) -> Purpose | None:
        """How a purpose fits at this point of the fight, if it does."""
        who, off, turns = purpose.who, purpose.off, self.turns
        if purpose.kind == "initiative":
            if turns.actor and self._cast.initiative_each_round:
                return purpose._replace(off=2 * off + (_CLOSE if turns.due() else -0.5))
            if not purpose.told and (turns.actor or who.id in turns.initiatives):
                return None
            # A second roll by one who shares a name is the next one's.
            return purpose._replace(off=2 * off - 0.5 + (who.id in turns.initiatives))
        if purpose.kind == "confirm":
            last = next(iter(self._attacks(who)[-1:]), None)
            if not (last and last.arm and last.roll and last.arm.id == purpose.what):
                return None
            threat = last.natural >= last.arm.threat and not last.damage
            if last.confirmed or not (
                threat or self._hear(roll.label or roll.words).kind == "confirm"
            ):
                return None
            return purpose._replace(off=abs((roll.bonus or 0) - (last.roll.bonus or 0)) - 0.5)
        if purpose.kind == "damage":
            attacks = [e for e in self._attacks(who) if e.arm and e.arm.id == purpose.what]
            awaited = any(not each.damage for each in attacks)
            return purpose._replace(off=off - 0.5 * awaited) if attacks else None
        if purpose.kind == "feature" and self._awaiting(purpose):
            return purpose._replace(off=off - _CLOSE)
        if purpose.kind == "save" and (cause := self._saved_against(purpose.what)):
            return purpose._replace(off=off - (0 if who in cause.caught else _CLOSE))
        if purpose.kind in ("save", "check") and not purpose.told:
            last = self._last_action()
            is_hurt = last and last.damage and last.who is not who and last.target in (who, None)
            off += _CLOSE if is_hurt else _UNCALLED
        if purpose.kind == "attack" and turns.goes_on(who):
            off = min(off, self._off_in_routine(purpose, roll))
            # Of two like claws, the one that has not struck yet.
            off += 0.01 * sum(e.arm.id == purpose.what for e in self._attacks(who) if e.arm)
        return purpose._replace(off=off + 0.05 * turns.is_down(who))

    def _off_in_routine(self, purpose: Purpose, roll: LoggedRoll) -> float:
        """What changed the bonus of a full attack's first blow changes the others alike."""
        first = next(iter(self._attacks(purpose.who)), None)
        if not (first and first.arm and first.arm.later and first.roll):
            return purpose.off
        change = (first.roll.bonus or 0) - first.arm.later[0]
        later = next(arm.later for arm in purpose.who.arms if arm.id == purpose.what)
        return 0 if (roll.bonus or 0) - change in later else purpose.off

    def _turn(self) -> list[Draft]:
        """The last rows, latest first."""
        return self.drafts[: -_TURN - 1 : -1]

    def _attacks(self, who: Sheet) -> list[Draft]:
        """The attacks that `who` has just made, with nobody else's action since."""
        actions = (each for each in self._turn() if each.arm or each.power)
        run = list(takewhile(lambda each: each.who is who and each.arm, actions))
        return [each for each in reversed(run) if each.round == run[0].round]

    def _last_action(self) -> Draft | None:
        return next((each for each in self._turn() if each.arm or each.power), None)

    def _awaiting(self, purpose: Purpose) -> Draft | None:
        """The use of this feature whose dice are still to come."""
        last = self._last_action()
        same = last and last.who is purpose.who and last.does == purpose.what
        return last if last and same and not last.damage else None

    def _saved_against(self, save: str) -> Draft | None:
        last = self._last_action()
        return last if last and last.power and save in last.power.saves else None

    def _enter(self, roll: LoggedRoll, purpose: Purpose, sayings: list[Said]) -> Draft | None:
        who = purpose.who
        if purpose.kind == "damage":
            return self._damage(roll, purpose)
        if purpose.kind == "feature":
            return self._feature(roll, purpose, sayings)
        if purpose.kind == "attack":
            draft = self._action(roll, purpose, sayings)
            draft.roll, draft.result = (
                roll,
                sayings[0].result if sayings[0].result == "miss" else "",
            )
            return draft
        draft = Draft(roll, who, purpose.kind, self.turns.round, roll=roll)
        if purpose.kind == "initiative":
            if self.turns.actor and self._cast.initiative_each_round:
                self.turns.start_over()
            if who.id in self.turns.initiatives:
                self._leave_out(roll, f"{who.name} has rolled initiative already")
                return None
            again = self._cast.initiative_each_round and self.turns.round > 1
            draft.round = self.turns.round if again else None
            self.turns.initiatives[who.id] = roll.total
        elif purpose.kind == "confirm":
            attack = self._attacks(who)[-1]
            attack.confirmed, draft.target = True, attack.target
        else:
            draft.does = purpose.what
            draft.facts = [each for each in sayings[0].facts if each.startswith("DC ")]
            if cause := self._saved_against(purpose.what):
                catch(cause, who)
        self.drafts.append(draft)
        return draft

    def _action(self, source: LoggedRoll | Remark, purpose: Purpose, sayings: list[Said]) -> Draft:
        who, turns = purpose.who, self.turns
        draft = Draft(source, who, purpose.what)
        if purpose.kind == "attack":
            draft.arm = next(each for each in who.arms if each.id == purpose.what)
            draft.does = "opportunity" if any(e.opportunity for e in sayings) else "attack"
        else:
            draft.power = next(each for each in who.powers if each.id == purpose.what)
        earlier = next(reversed(self._attacks(who)), None) if turns.goes_on(who) else None
        if draft.does == "attack" and self._cleaves(who, sayings):
            draft.does = "attack roll"
            draft.inferred.append(f"{who.name} cleaves, in the same action")
        elif draft.does != "opportunity":
            draft.inferred += filter(None, [turns.act(who)])
        draft.round = turns.round
        before = turns.actor if draft.does == "opportunity" else None
        aim(draft, who, sayings, self._cast.sheets, turns, earlier.target if earlier else before)
        if draft.arm:
            state_facts(draft, sayings, earlier)
        self._talk.clear()
        self.drafts.append(draft)
        return draft

    def _cleaves(self, who: Sheet, sayings: list[Said]) -> bool:
        if not (who.cleaves and (attacks := self._attacks(who))):
            return False
        felled = (
            attacks[-1].target and attacks[-1].damage and self.turns.is_down(attacks[-1].target)
        )
        said = any(named(each.text, ["cleave"]) for each in sayings)
        return said or bool(felled and not self.turns.goes_on(who))

    def _damage(self, roll: LoggedRoll, purpose: Purpose) -> Draft:
        attacks = [e for e in self._attacks(purpose.who) if e.arm and e.arm.id == purpose.what]
        waiting = [each for each in attacks if not each.damage]
        together = [each for each in waiting if each.source.message == roll.message]
        reaching = [each for each in waiting if each.result != "miss" and each.reaches is not False]
        draft = (together[-1:] or reaching or waiting[-1:] or attacks[-1:])[0]
        if draft.damage and not purpose.told:
            draft.inferred.append(f"{_shown(roll)} at {roll.place} is more of its damage")
        elif len(waiting) > 1 and not together:
            draft.inferred.append(f"the damage at {roll.place} is this attack's, of {len(waiting)}")
        elif purpose.off >= _CLOSE and not purpose.told:
            draft.inferred.append(f"{_shown(roll)} is its damage, though not the sheet's")
        self._deal(draft, roll)
        return draft

    def _deal(self, draft: Draft, roll: LoggedRoll) -> None:
        draft.damage.append(roll)
        if draft.target and not (draft.is_unconditional and draft.reaches is False):
            healed = draft.power and draft.power.heals
            self.turns.harm[draft.target.id] += -roll.total if healed else roll.total

    def _feature(self, roll: LoggedRoll, purpose: Purpose, sayings: list[Said]) -> Draft:
        draft = self._awaiting(purpose)
        if draft is None:
            draft = self._action(roll, purpose, sayings)
            self._put_before_its_saves(draft)
            if not purpose.told:
                draft.inferred.append(f"{_shown(roll)} is {purpose.what}, by its dice")
        if sides_of(roll) == (20,):
            draft.roll = roll
        else:
            self._deal(draft, roll)
        return draft

    def _put_before_its_saves(self, draft: Draft) -> None:
        """Many tables roll the saves before the damage."""
        saves = draft.power.saves if draft.power else ()
        earlier = list(takewhile(lambda each: each.does in saves, self._turn()[1:]))
        before = self.drafts[-len(earlier) - 2 : -len(earlier) - 1]
        if earlier and not any(each.power and each.power.saves for each in before):
            self.drafts.insert(-len(earlier), self.drafts.pop())
            for save in reversed(earlier):
                save.round = draft.round
                if save.who:
                    catch(draft, save.who)

    def _explain(
        self,
        draft: Draft,
        roll: LoggedRoll,
        chosen: Purpose,
        best: list[Purpose],
        sayings: list[Said],
    ) -> None:
        """Says what was not certain about a roll that starts a row."""
        name, shared = chosen.who.name, len(self._voices[roll.speaker].ids) > 1
        rivals = [each for each in best if each.who is chosen.who and each is not chosen]
        if rivals and chosen.kind == "attack" and all(each.kind == "attack" for each in rivals):
            draft.inferred.append(
                f"{chosen.what}, though {either(e.what for e in rivals)} fits too"
            )
        elif rivals:
            draft.does = ""
            draft.blanks["Does"] = f"{_shown(roll)} fits {either([chosen, *rivals])} alike"
        if others := [each.who.name for each in best if each.who is not chosen.who]:
            draft.inferred.append(f"{name} rolls, by the order; {either(others)} fits too")
        elif shared and not any(chosen.who.id in m.ids for e in sayings[:2] for m in e.mentions):
            draft.inferred.append(f"{name} rolls, as the best fit for {quoted(roll.speaker)}")
        if draft.arm and self._cast.initiative_each_round and not chosen.told:
            draft.inferred.append(f"{_shown(roll)} is an attack, and not a round's initiative")
        if draft.arm and roll.bonus not in (None, draft.arm.attack.bonus, *draft.arm.later):
            if not draft.facts:
                draft.inferred.append(
                    f"{_shown(roll)} is an attack with {draft.arm.id}, whose bonus is "
                    f"{draft.arm.attack.bonus:+}; write any reason, such as flanking, in Notes"
                )
        elif not chosen.told and not rivals and chosen.kind not in ("attack", "feature"):
            exact = chosen.kind == "initiative" and chosen.off < 0
            draft.inferred += [] if exact else [f"{_shown(roll)} is {chosen}"]

    def _unfitting(
        self, roll: LoggedRoll, rollers: list[Sheet], own: Said, purposes: list[str]
    ) -> None:
        """A roll that is like nothing on a sheet."""
        if not rollers:
            voice, speaker = self._voices[roll.speaker], quoted(roll.speaker)
            why = "rolls for nobody" if voice.known and not voice.ids else "is not in the scenario"
            self._leave_out(roll, f"{_shown(roll)}: {speaker} {why}; --speaker names a combatant")
            return
        last, is_d20 = self._last_action(), sides_of(roll) == (20,)
        attacker = last.who if last and last.who in rollers else None
        extra = not own.text.strip() or named(own.text, _EXTRA_DICE)
        if last and attacker and last.damage and extra and not is_d20 and 100 not in sides_of(roll):
            last.inferred.append(f"{_shown(roll)} at {roll.place} is more of its damage")
            self._deal(last, roll)
        elif is_d20 or len(purposes) == 1:
            who = rollers[0] if len(rollers) == 1 else None
            does = purposes[0] if len(purposes) == 1 else ""
            draft = Draft(roll, who, does, self.turns.round, roll=roll)
            if not who:
                draft.blanks["Who"] = f"write {either(each.name for each in rollers)}"
            if not does:
                draft.blanks["Does"] = f"{_shown(roll)} fits nothing; name it or delete the row"
            self.drafts.append(draft)
        else:
            self._leave_out(roll, f"{_shown(roll)} by {quoted(roll.speaker)} fits nothing here")


def _shown(roll: LoggedRoll) -> str:
    return quoted(" ".join(filter(None, (roll.label[:40], roll.formula))))
