"""Who may know what: the one filter that every event passes on its way to a player."""

from __future__ import annotations

from collections.abc import Mapping
from enum import Enum
from functools import cache
from typing import Any, Final, Literal

from msgspec import Struct

from vambrace.components.creature import Creature
from vambrace.components.disguise import DepartedGuises, Disguise
from vambrace.components.preferences import Preferences
from vambrace.ecs.caching import cached
from vambrace.ecs.catalog import by_tag
from vambrace.ecs.events import Event
from vambrace.ecs.fight import Fight
from vambrace.ecs.world import Component
from vambrace.encounters.views.disguises import Guises, cover_event, fooling, guises_in
from vambrace.encounters.views.sight import as_sighted
from vambrace.systems.lookup import combatants


class GameMaster(Enum):
    GM = "gm"

    def __repr__(self) -> str:
        return "GM"


GM: Final = GameMaster.GM
"""Sees everything and may send any command. No player's name equals it."""

Viewer = str | GameMaster
Wire = dict[str, Any]


class TableRules(Component, frozen=True, tag="table"):
    open_numbers: bool = False
    """Players see their opponents' numbers as they do their own."""
    fighting: bool = True
    """Whether it opens with a fight. If not, it is out of combat until the GM starts one."""
    sight: Literal["side", "all"] | None = None
    """Whether walls keep foes from players. None in what 0.1.0 stored, which showed them all."""


class Roster(Struct, frozen=True):
    """Who is on which side, and who plays whom, at one moment."""

    sides: Mapping[str, str]
    players: Mapping[str, tuple[str, ...]]
    open_numbers: bool
    preferences: Mapping[str, Preferences] = {}
    guises: Guises = {}

    def sides_of(self, player: str) -> set[str]:
        if not isinstance(player, str):
            raise TypeError("a viewer is a player's name or GM")
        return {self.sides[name] for name, players in self.players.items() if player in players}

    def fooling(self, viewer: Viewer) -> Guises:
        """The disguises that a viewer does not see through."""
        return (
            fooling(self.guises, self.sides_of(viewer)) if self.guises and viewer is not GM else {}
        )


@cached(Disguise, DepartedGuises, Creature, Preferences, TableRules)
def roster_of(fight: Fight) -> Roster:
    everyone = combatants(fight)
    sheets = {creature.name: creature[Creature] for creature in everyone}
    return Roster(
        {name: sheet.side for name, sheet in sheets.items()},
        {name: sheet.player for name, sheet in sheets.items() if sheet.player},
        fight.scene[TableRules].open_numbers,
        {creature.name: creature[Preferences] for creature in everyone if Preferences in creature},
        guises=guises_in(fight),
    )


class Privacy(Struct, frozen=True, array_like=True):
    """What an event's class says of its fields. Recordings keep it, so playback needs no plugin."""

    public: tuple[str, ...] | None = None
    for_target: tuple[str, ...] = ()
    private_rule: bool | None = None
    """None in what 0.1.0 stored."""
    refers_to: tuple[str, ...] = ()


_ALWAYS_SEEN = ("event", "actor", "target", "rule")


def _has_private_rule(tag: str, privacy: Privacy) -> bool:
    return _declares_private_rule(tag) if privacy.private_rule is None else privacy.private_rule


@cache
def _declares_private_rule(tag: str) -> bool:
    """In 0.1.0 only the engine's own events did, and their classes are always loaded."""
    return by_tag(Event).get(tag, Event).private_rule


def filter_event(event: Wire, privacy: Privacy, roster: Roster, sides: set[str]) -> Wire | None:
    """What a player of these sides learns of an event, if anything."""
    audience = event.get("audience")
    if audience is not None and sides.isdisjoint(audience):
        return None
    subject = event.get("actor") or event.get("target")
    insider = subject is not None and (roster.open_numbers or roster.sides.get(subject) in sides)
    if not insider and privacy.public is None:
        return None
    targeted = roster.open_numbers or roster.sides.get(event.get("target", "")) in sides
    public = privacy.public or ()
    seen = {
        field: value
        for field, value in event.items()
        if field in _ALWAYS_SEEN
        or field in public
        or (targeted if field in privacy.for_target else insider and field != "audience")
    }
    if not insider and not targeted and _has_private_rule(event["event"], privacy):
        seen.pop("rule", None)
    for field in ("withheld", "sight", *event.get("withheld", ())):
        seen.pop(field, None)
    if secret := [each for each in seen.get("modifiers", ()) if each.get("secret")]:
        seen["modifiers"] = [each for each in seen["modifiers"] if not each.get("secret")]
        seen["total"] -= sum(each["value"] for each in secret)
    sighted = as_sighted(seen, event["sight"], sides) if "sight" in event else seen
    if sighted is None or not roster.guises:
        return sighted
    return cover_event(sighted, privacy.refers_to, fooling(roster.guises, sides))
