"""Finds whom a command may target, without rehearsing it against everyone in a crowd."""

import re
from collections.abc import Callable, Hashable, Iterator

from msgspec.structs import replace

from vambrace.components.grid.geometry import span
from vambrace.components.grid.place import Position
from vambrace.components.turns import Outcome
from vambrace.ecs.commands import Action
from vambrace.ecs.world import Entity
from vambrace.encounters.options.rehearsal import Verdict
from vambrace.encounters.views.visibility import Wire
from vambrace.systems.lookup import are_allies
from vambrace.systems.movement.space import feet_between, longest_reach

FEW = 2
"""So many are simply tried, one by one."""

OWN_LACK = ("wrong-weapon", "no-point", "no-ammunition", "cannot-act", "no-such-attack")
"""Refusals that are about the actor, and not about whom it picks."""

_IN_THE_WAY = ("no-line", "no-route", "occupied")
_NUMBER = re.compile(r"\d+")


class Sieve:
    """Those who are out of anyone's reach are put in files: alike in marks, the nearest first.

    If both ends of a file are refused for one reason, and it is not something in the way, so are
    all between them. Otherwise the file is halved. Whatever is offered has been rehearsed.
    """

    def __init__(
        self, actor: Entity, known: list[Entity], rehearse: Callable[[Action], Verdict]
    ) -> None:
        self._rehearse = rehearse
        self._order = {each.name: number for number, each in enumerate(known)}
        here, reach = actor[Position], longest_reach(actor.fight)
        gaps = {each.name: span(here, each[Position]) for each in known}
        # After a fight, care is given at any distance, and by a patient's numbers.
        at_peace = Outcome in actor.fight.scene
        files: dict[Hashable, list[str]] = {}
        by_distance = sorted(known, key=lambda each: feet_between(actor, each))
        others = [each.name for each in by_distance if each is not actor]
        self._extremes = others[:1] + others[-1:]
        for each in by_distance:
            alone = at_peace or gaps[each.name] <= reach
            likeness = each.name if alone else (are_allies(actor, each), each.marks)
            files.setdefault(likeness, []).append(each.name)
        self._files = list(files.values())

    def legal(self, command: Action, at_everyone: bool) -> list[tuple[Action, Wire]]:
        if not at_everyone:
            verdict = self._rehearse(command)
            return [(command, verdict)] if isinstance(verdict, dict) else []

        judged: dict[str, Verdict] = {}

        def judge(name: str) -> Verdict:
            if name not in judged:
                judged[name] = self._rehearse(replace(command, target=name))
            return judged[name]

        # Both are asked, since a weapon that can be thrown is another at a distance.
        verdicts = map(judge, self._extremes)
        lacks = [not isinstance(each, dict) and each.code in OWN_LACK for each in verdicts]
        if lacks and all(lacks):
            return []
        found = dict(each for names in self._files for each in _sift(names, judge))
        names = sorted(found, key=self._order.__getitem__)
        return [(replace(command, target=name), found[name]) for name in names]


def _sift(names: list[str], judge: Callable[[str], Verdict]) -> Iterator[tuple[str, Wire]]:
    if len(names) <= FEW:
        yield from ((name, info) for name in names if isinstance(info := judge(name), dict))
        return
    nearest, farthest = (_ground(name, judge(name)) for name in (names[0], names[-1]))
    if nearest is None or nearest != farthest:
        yield from _sift(names[: len(names) // 2], judge)
        yield from _sift(names[len(names) // 2 :], judge)


def _ground(name: str, verdict: Verdict) -> str | None:
    """The reason for a refusal, in words that would fit another target too."""
    if isinstance(verdict, dict) or verdict.code in _IN_THE_WAY:
        return None
    return _NUMBER.sub("", verdict.reason.replace(name, ""))
