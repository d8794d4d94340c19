"""Dice that are rolled at the table: the faces that a command gives, and those asked for."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from vambrace.components.commands import PassTime
from vambrace.components.creature import COMBATANT
from vambrace.ecs.commands import Command
from vambrace.ecs.errors import Rejected
from vambrace.ecs.fight import Fight
from vambrace.ecs.prompts import Choice, Question, Reply, Unanswered
from vambrace.ecs.rolling.dice import GivenFaces, RollKey
from vambrace.encounters.play.earlier_rolls import EarlierRolls
from vambrace.encounters.views.visibility import GM, Roster, Viewer
from vambrace.formats.measures import kebab
from vambrace.formats.spelling import find

ROLL = "roll"
"""The kind of prompt that asks for faces."""
GM_FACES = "gm-faces"
"""The kind of reply that notes a label whose faces the GM gave for a player's command."""
FROM_THE_SEED = "auto"
SECRET = "secret-"
"""A rule marks a roll as the GM's, whoever it is for, by starting its purpose so."""


class TableDice(GivenFaces):
    """A roll's faces come from its recorded reply, an earlier run, the command, or a prompt.

    Any that the command does not carry are noted as replies, so that the step runs again alike.
    """

    def __init__(
        self,
        faces: Mapping[str, list[int]],
        command: Command,
        by: Viewer,
        fight: Fight,
        roster: Roster,
        earlier: EarlierRolls | None = None,
        from_gm: Iterable[str] = (),
    ) -> None:
        """`from_gm` are the labels that the GM gave with an answer to a player's command."""
        self._fight, self._by, self._roster, self._earlier = fight, by, roster, earlier
        # Nobody wants to roll for every hour of a month.
        self._asks = not isinstance(command, PassTime)
        self._from_gm = {*map(self._spelled, from_gm), *labels_from_gm(fight.asker.known)}
        if by is not GM:
            noted = (Reply(GM_FACES, None, label, 0, True) for label in sorted(self._from_gm))
            fight.asker.replies.extend(noted)
        self._replies = {(r.combatant, r.count): r for r in fight.asker.known if r.kind == ROLL}
        self._made: Counter[str] = Counter()
        self._counted = 0
        labelled: dict[str, list[int]] = {}
        for label, each in faces.items():
            labelled.setdefault(self._spelled(label), []).extend(each)
        principal = default_roller(command)
        super().__init__(labelled, self._exact(principal) if principal else "")

    def take(self, key: RollKey, sides: Sequence[int]) -> list[int]:
        _, roller, purpose, *_ = key
        preferences = self._roster.preferences.get(roller)
        own = preferences is not None and preferences.own_dice and not purpose.startswith(SECRET)
        if self._replies and (reply := self._replies.get((roller, self._count(roller)))):
            return self._noted(roller, _numbers_in(reply.choice), sides)
        earlier = self._earlier
        before = earlier.take(key) if earlier else None
        if before is None or (earlier and purpose in earlier.corrected):
            faces = self._carried(key, sides, own)
            if faces:
                return faces
        if before is not None:
            return self._noted(roller, before, sides) if before or own or self.left else []
        return self._ask(roller, purpose, sides) if own and sides and self._asks else []

    def _carried(self, key: RollKey, sides: Sequence[int], own: bool) -> list[int]:
        if self._by is GM or (self._from_gm and self.label_for(key) in self._from_gm):
            return super().take(key, sides)
        if own and self._by in self._roster.players.get(key[1], ()):
            # A rejection here would tell the player, at no cost, that the roll is made.
            with suppress(Rejected):
                return super().take(key, sides)
        return []

    def _ask(self, roller: str, purpose: str, sides: Sequence[int]) -> list[int]:
        responder = self._fight.asker.responder
        details: dict[str, int | str] = {"purpose": purpose, "sides": " ".join(map(str, sides))}
        question = Question(ROLL, roller, [FROM_THE_SEED], FROM_THE_SEED, None, details)
        choice = responder(question) if responder else None
        if choice is None:
            raise Unanswered(question, self._count(roller))
        return self._noted(roller, faces_in(choice, sides) or [], sides)

    def _noted(self, roller: str, faces: Sequence[int], sides: Sequence[int]) -> list[int]:
        """A die that a change has made smaller shows its highest face."""
        fitting = [min(face, die) for face, die in zip(faces, sides, strict=False) if face > 0]
        choice = " ".join(map(str, fitting)) or FROM_THE_SEED
        self._fight.asker.replies.append(Reply(ROLL, roller, None, self._count(roller), choice))
        return fitting

    def _count(self, roller: str) -> int:
        """How many rolls a combatant has made in this command."""
        rolls = self._fight.dice.rolls
        self._made.update(roll.key[1] for roll in rolls[self._counted :])
        self._counted = len(rolls)
        return self._made[roller]

    def _spelled(self, label: str) -> str:
        roller, dot, purpose = label.rpartition(".")
        return f"{self._exact(roller) if dot else ''}{dot}{kebab(purpose)}"

    def _exact(self, name: str) -> str:
        return find(name, self._fight.scene.owned(COMBATANT)) or name


def default_roller(command: Command) -> str | None:
    """The roller that is meant when a label in the command's `dice` names none."""
    return getattr(command, "actor", None) or getattr(command, "target", None)


def purpose_in(label: str) -> str:
    return kebab(label.rpartition(".")[2])


def faces_in(choice: Choice | Sequence[int], sides: Sequence[int]) -> list[int] | None:
    """The faces that an answer names, if there is one for each die and each can come up."""
    faces = _numbers_in(choice)
    fits = len(faces) == len(sides) and all(
        1 <= f <= die for f, die in zip(faces, sides, strict=True)
    )
    return faces if fits else None


def _numbers_in(choice: Choice | Sequence[int]) -> list[int]:
    """Any other word counts as 0, which no die shows."""
    words = re.findall(r"[^\s,\[\]]+", str(choice))
    return [int(word) if re.fullmatch("[0-9]{1,9}", word) else 0 for word in words]


def labels_from_gm(replies: Iterable[Reply]) -> set[str]:
    return {reply.subject for reply in replies if reply.kind == GM_FACES and reply.subject}


def choices_among(replies: Iterable[Reply]) -> list[Reply]:
    """The replies that are choices. Those with faces go by position, so fit only their own run."""
    return [reply for reply in replies if reply.kind != ROLL]
