"""Fits the sheets to rules that come on or go off in a running scene."""

from collections.abc import Collection, Iterator

from vambrace.components.commands.rules import SetRules
from vambrace.components.conditions import Conditions
from vambrace.components.creature import Creature
from vambrace.components.gear import Armor, Protection, Weapon
from vambrace.components.stated import Stated
from vambrace.ecs.dispatch.handlers import Handler
from vambrace.ecs.dispatch.hooks import COMMAND, Hook, Moment
from vambrace.ecs.dispatch.rule import Rule, Rulebook
from vambrace.ecs.events import Event
from vambrace.ecs.world import Component, Entity
from vambrace.systems.condition.hooks import Review
from vambrace.systems.gravity.hooks import Reweigh
from vambrace.systems.lookup import combatants
from vambrace.systems.sheets import SHEET, SHEET_ALLOWED

RULE_DROPPED = Moment[Entity](
    "rule-dropped", "The GM turns this rule off: it takes back what it wrote over on a sheet."
)
RULES_SET = Moment[Entity](
    "rules-set", "The GM has changed the rules: state that holds a parameter takes its new value."
)

_OF_THE_SHEET = (Stated, Creature, Conditions, Weapon, Armor, Protection)
"""What a new rule may write over. All else, such as a pool, holds what play has done."""


class RulesSet(Event, tag="rules-set"):
    added: list[str]
    dropped: list[str]
    tuned: list[str]
    told = "The rules change[; on: {added}][; off: {dropped}][; with new settings: {tuned}]."
    # The ids of features would tell what the foes can do.
    public = ()


class RuleCommands(Rule, frozen=True):
    @COMMAND.handles(SetRules)
    def set_rules(self, scene: Entity, command: SetRules) -> None:
        """The new rules are on already: `change_rules` read them."""
        for creature in combatants(scene.fight):
            RULES_SET.fire(creature)
            scene.fight.send(Reweigh(creature))
        scene.fight.defer(Review(scene.fight))


def _code_in(rulebook: Rulebook, hook: Hook) -> set[object]:
    """A rule that extends another shares its code, and so does not do the same work twice."""
    return {
        getattr(type(rule), method)
        for rule in rulebook.rules
        for method, binding in rule.bindings()
        if binding.hook is hook
    }


def _is_among(handler: Handler, code: Collection[object]) -> bool:
    return getattr(handler.call, "__func__", None) in code


def _call(handler: Handler, creature: Entity) -> None:
    creature.fight.rule = handler.rule
    handler.call(creature)
    creature.fight.rule = None


def let_go(creatures: list[Entity], coming: Rulebook) -> None:
    """While the old rules are still on, those that go take back what they wrote over."""
    staying = _code_in(coming, RULE_DROPPED)
    for creature in creatures:
        for handler in creature.select(RULE_DROPPED):
            if not _is_among(handler, staying):
                _call(handler, creature)


def require_allowed(creatures: list[Entity], before: Rulebook) -> None:
    known = _code_in(before, SHEET_ALLOWED)
    for creature in creatures:
        for handler in creature.select(SHEET_ALLOWED):
            if not _is_among(handler, known) and (reason := handler.call(creature)):
                creature.fight.reject(
                    "bad-rules",
                    "{cause}; edit the sheet of {target} first, or add {objector} to `without`",
                    cause=reason,
                    target=creature,
                    objector=handler.rule,
                )


def _in_turn(creature: Entity) -> Iterator[Handler]:
    """As `SHEET.fire` would call them: one may set the mark that a later one waits for."""
    waiting = creature.select(SHEET)
    while waiting:
        yield waiting[0]
        waiting = creature.fight.tables[SHEET].after(waiting[0], creature.select(SHEET))


def fit_sheets(creatures: list[Entity], before: Rulebook, once_on: Collection[str]) -> None:
    """Let the new rules add what they need. Those that have had their go only fill gaps."""
    old = _code_in(before, SHEET)
    for creature in creatures:
        fight, had_a_go = creature.fight, set(once_on)
        had_a_go -= {each.rule for each in creature.select(RULE_DROPPED)}
        made: set[tuple[Entity, type[Component]]] = set()
        for handler in _in_turn(creature):
            start, told = len(fight.world.journal), len(fight.events)
            _call(handler, creature)
            writes = fight.world.journal[start:]
            made.update((entity, kind) for entity, kind, was, _ in writes if was is None)
            again = handler.rule in had_a_go or _is_among(handler, old)
            allowed = () if again else _OF_THE_SHEET
            over = [it for it in writes if it[:2] not in made and not issubclass(it[1], allowed)]
            fight.world.revert(over)
            if over or (again and not writes):
                del fight.events[told:]
