"""What a map gave a recorded action, as the facts that an action states where there is none."""

from collections.abc import Iterator

from msgspec.structs import replace

from vambrace.components.creature import COMBATANT
from vambrace.components.gear import WEAPON
from vambrace.components.grid.board import board_of
from vambrace.components.grid.geometry import Diagonals, distance, span
from vambrace.components.grid.place import Position
from vambrace.ecs.fight import Fight
from vambrace.ecs.world import Entity
from vambrace.encounters.views.visibility import Wire
from vambrace.formats.measures import SQUARE, kebab
from vambrace.rules.core.attacks.opportunity import Flanking
from vambrace.rules.core.defense.soft_cover import SoftCover
from vambrace.rules.core.firearms.shooting import IntoMelee
from vambrace.rules.features.rule import borne_by
from vambrace.systems.attack.planning import is_ranged
from vambrace.systems.movement.space import diagonals_of

_CAUGHT = ("in-area", "caught-in-area")


def map_facts(before: Fight, ruled: Fight, command: Wire, events: list[Wire]) -> Wire:
    """`before` is the fight as the action began. It has no rules, so `ruled` gives them."""
    diagonals = diagonals_of(ruled)
    creatures = before.scene.owned(COMBATANT)
    actor, target = creatures[command["actor"]], creatures.get(command.get("target", ""))
    own = [event for event in events if event.get("actor") == actor.name]
    attack = next(filter(is_own_attack, own), {})
    facts: Wire = {}
    origin, at = actor[Position], None if target is None else target[Position]
    if command.get("at"):
        x, y = command["at"]
        at = Position(x, y, board_of(before).ground((x, y)).elevation)
    if moves := [event for event in _until(own, attack) if event["event"] == "moved"]:
        facts["distance"] = sum(move["feet"] for move in moves)
        for move in moves:
            x, y = move["path"][-1] if move["path"] else (origin.x, origin.y)
            origin = replace(origin, x=x, y=y, elevation=move.get("elevation", origin.elevation))
    elif goal := command.get("to") or (command.get("path") or [None])[-1]:
        # It was stopped before its first step.
        end = replace(origin, x=goal[0], y=goal[1])
        facts["distance"] = max(SQUARE, distance(origin, end, diagonals))
    if at is not None and target is not actor:
        weapon = actor.owned(WEAPON).get(attack.get("weapon") or command.get("weapon", ""))
        facts = _between(actor, origin, at, weapon, None if moves else diagonals) | facts
    facts = facts | {
        name: value for name, value in attack_facts(attack).items() if name not in facts
    }
    caught = [event["target"] for event in own if event["event"] in _CAUGHT]
    user = ruled.scene.owned(COMBATANT).get(actor.name)
    borne = [] if user is None else borne_by(user, kebab(command.get("feature", "")))
    areas = {each.rule for each in borne if each.definition.area}
    if areas and not caught:
        # An area that does no damage shows whom it caught only by what it does to them.
        felt = (event for event in events if event.get("rule") in areas)
        caught = [event["target"] for event in felt if event.get("target") in creatures]
    if caught or areas or command.get("at"):
        facts["targets"] = list(dict.fromkeys(caught))
        # The square's cover is not that of those who are caught.
        facts.pop("cover", None)
    elif nearby := _others_struck(command, own):
        facts["targets"] = nearby
    return facts


def _others_struck(command: Wire, own: list[Wire]) -> list[str]:
    """Those whom a cleave or a whirlwind found within reach."""
    named = (None, command.get("target"), *command.get("then", ()))
    struck = (event.get("target") for event in own if event["event"] == "attack-rolled")
    return [each for each in dict.fromkeys(struck) if each and each not in named]


def is_own_attack(event: Wire) -> bool:
    """An attack that the action itself makes, and no reaction."""
    return (event["event"], event.get("cause", "action")) == ("attack-rolled", "action")


def attack_facts(attack: Wire) -> Wire:
    """The facts that an attack's modifiers show."""
    rules = {each["rule"] for each in attack.get("modifiers", ())}
    facts: Wire = {"flanking": True} if Flanking.id in rules else {}
    if IntoMelee.id in rules:
        facts["into_melee"] = True
    # A creature in the way is worth what half cover is.
    if any(each["rule"] == SoftCover.id for each in attack.get("defense_modifiers", ())):
        facts["cover"] = "half"
    return facts


def _until(events: list[Wire], last: Wire) -> Iterator[Wire]:
    for event in events:
        if event is last:
            return
        yield event


def _between(
    actor: Entity,
    origin: Position,
    at: Position,
    weapon: Entity | None,
    diagonals: Diagonals | None,
) -> Wire:
    """With no `diagonals` it is melee, as the blow that ends a move is."""
    fight, feet = actor.fight, span(origin, at)
    ranged = feet > SQUARE if weapon is None else is_ranged(actor, weapon, at)
    ranged = ranged and diagonals is not None
    if ranged and diagonals:
        feet = distance(origin, at, diagonals)
    facts: Wire = {"distance": feet} if ranged or feet != SQUARE else {}
    board = board_of(fight)
    for name, degree in (("cover", board.cover), ("concealment", board.concealment)):
        if degree(origin, at, ranged) != "none":
            facts[name] = degree(origin, at, ranged)
    return facts
