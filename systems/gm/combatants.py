"""Who is in the fight: joining, leaving, hiding, and changing hands."""

from msgspec.structs import replace

from vambrace.components.commands.gm import (
    AddCombatant,
    EditCombatant,
    Hide,
    RemoveCombatant,
    SetControl,
)
from vambrace.components.creature import Creature
from vambrace.components.preferences import Preferences
from vambrace.components.turns import Initiative, Lurking, Order, Outcome, Peace, Turn
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.ecs.dispatch.rule import Rule
from vambrace.ecs.events import Event
from vambrace.ecs.references import references
from vambrace.ecs.world import Entity
from vambrace.formats.measures import kebab
from vambrace.systems.condition.hooks import LEAVING, Reassess, Review
from vambrace.systems.gm.disguises import keep_guise
from vambrace.systems.gm.fights import join_fight
from vambrace.systems.gm.hooks import SHEET_EDITED, VALUE_SET
from vambrace.systems.gravity.hooks import Alight, Reweigh
from vambrace.systems.initiative.order import leave_order
from vambrace.systems.initiative.peace import make_peace, stand_easy
from vambrace.systems.initiative.system import ActorLeftOrder
from vambrace.systems.lookup import are_allies, combatants, find_combatant, is_hidden
from vambrace.systems.movement.hiding import hide, stop_hiding
from vambrace.systems.movement.space import square_shown
from vambrace.systems.sheets import SHEET_ALLOWED, complete_sheet


class Joined(Event, tag="combatant-joined"):
    side: str
    position: list[int]
    told = "{actor} joins the fight for {side}[, at {position:square}]."
    public = ("side", "position")


class Left(Event, tag="combatant-left"):
    name: str
    """No view has it from here on."""
    told = "{actor} leaves the fight."
    public = ("name",)


class Hid(Event, tag="hid"):
    told = "{actor} is now hidden."


class Vanished(Event, tag="vanished"):
    """What other sides learn when someone hides."""

    position: list[int]
    told = "Nobody is to be seen [at {position:square} ]any more."
    public = ("position",)


class ControlChanged(Event, tag="control-changed"):
    side: str
    players: list[str]
    told = "{actor} is on the side of {side}[, played by {players}]."
    public = ("side",)


def _roll_as_its_players_do(creature: Entity) -> None:
    players = set(creature[Creature].player)
    if any(
        Preferences in each
        and each[Preferences].own_dice
        and not players.isdisjoint(each[Creature].player)
        for each in combatants(creature.fight)
    ):
        creature.set(replace(creature.get(Preferences) or Preferences(), own_dice=True))


def _is_engaged_with(other: Entity, creature: Entity) -> bool:
    """Whether a publicly visible component, such as a hold, links the two."""
    return any(
        component.in_plain_sight and foe.name in references(component)
        for one, foe in ((other, creature), (creature, other))
        for component in one.values()
    )


def _drop_references_to(leaver: Entity) -> None:
    """A stored fight is refused if it names someone who is gone, as an unused feint would."""
    for other in combatants(leaver.fight):
        for component in [each for each in other.values() if leaver.name in references(each)]:
            named = {field: getattr(component, field) for field in component.refers_to}
            if leaver.name in named.values():
                other.remove(type(component))
            else:
                rest = {
                    field: tuple(name for name in names if name != leaver.name)
                    for field, names in named.items()
                    if isinstance(names, tuple)
                }
                other.set(replace(component, **rest))


class CombatantCommands(Rule, frozen=True):
    @COMMAND.handles(AddCombatant)
    def add_combatant(self, scene: Entity, command: AddCombatant) -> None:
        """The entities exist already: `spawn_newcomer` made them from the sheet."""
        newcomers = [each for each in combatants(scene.fight) if Initiative not in each]
        for creature in newcomers:
            SHEET_ALLOWED.enforce(creature)
        for creature in newcomers:
            self._join(creature)

    def _join(self, creature: Entity) -> None:
        fight, scene = creature.fight, creature.fight.scene
        fight.emit(Joined(creature[Creature].side, square_shown(creature), actor=creature.name))
        complete_sheet(creature)
        _roll_as_its_players_do(creature)
        (stand_easy if Peace in scene else join_fight)(creature)
        fight.send(Alight(creature))
        fight.send(Reweigh(creature))
        if is_hidden(creature) and Outcome in scene and Peace not in scene:
            creature.set(Lurking())
        else:
            fight.defer(Review(fight, reinforced=True))

    @COMMAND.handles(EditCombatant)
    def edit_combatant(self, scene: Entity, command: EditCombatant) -> None:
        """The components are written already: `edit_sheet` did that."""
        fight, creature = scene.fight, find_combatant(scene, command.target)
        SHEET_EDITED.fire(creature)
        VALUE_SET.fire(creature)
        fight.send(Reassess(creature))
        fight.send(Alight(creature))
        fight.send(Reweigh(creature))

    @COMMAND.handles(RemoveCombatant)
    def remove_combatant(self, scene: Entity, command: RemoveCombatant) -> None:
        fight, creature = scene.fight, find_combatant(scene, command.target)
        if scene[Order].standing == (creature.name,):
            make_peace(fight)
        LEAVING.fire(creature)
        fight.finish()
        fight.emit(Left(creature[Creature].name, actor=creature.name))
        was_acting = scene[Turn].actor == creature.name
        leave_order(creature)
        if is_hidden(creature):
            stop_hiding(creature)
        keep_guise(creature)
        _drop_references_to(creature)
        creature.despawn()
        if was_acting:
            fight.send(ActorLeftOrder(fight))
        fight.defer(Review(fight))

    @COMMAND.handles(Hide)
    def hide_combatant(self, scene: Entity, command: Hide) -> None:
        fight, creature = scene.fight, find_combatant(scene, command.target)
        if is_hidden(creature):
            fight.reject("no-change", "{creature} is hidden already", creature=creature)
        for other in combatants(fight):
            if not are_allies(creature, other) and _is_engaged_with(other, creature):
                fight.reject(
                    "engaged", "{other} is engaged with {creature}", other=other, creature=creature
                )
        hide(creature)
        fight.emit(Hid(actor=creature.name))
        fight.emit(Vanished(square_shown(creature)))

    @COMMAND.handles(SetControl)
    def set_control(self, scene: Entity, command: SetControl) -> None:
        fight, creature = scene.fight, find_combatant(scene, command.target)
        if command.players is None and command.side is None:
            fight.reject("bad-command", "give `players`, `side` or both")
        if not all(
            name.strip() for name in (*(command.players or ()), command.side) if name is not None
        ):
            fight.reject("bad-command", "a player or a side needs a name")
        if command.players is not None:
            creature.remove(Preferences)
            creature.change(Creature, player=tuple(dict.fromkeys(command.players)))
            _roll_as_its_players_do(creature)
        if command.side is not None:
            sides = {kebab(each[Creature].side): each[Creature].side for each in combatants(fight)}
            creature.change(Creature, side=sides.get(kebab(command.side), command.side.strip()))
            if is_hidden(creature):
                hide(creature)
            fight.defer(Review(fight))
        sheet = creature[Creature]
        fight.emit(ControlChanged(sheet.side, list(sheet.player), actor=creature.name))
