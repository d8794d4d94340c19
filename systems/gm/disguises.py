"""Putting a disguise on a combatant, and lifting it."""

from vambrace.components.creature import COMBATANT, Creature
from vambrace.components.disguise import Alias, DepartedGuises, Disguise, Guise
from vambrace.ecs.commands import Command
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.ecs.dispatch.rule import Rule
from vambrace.ecs.errors import quoted
from vambrace.ecs.events import Event
from vambrace.ecs.world import Entity
from vambrace.formats.measures import kebab
from vambrace.systems.lookup import find_combatant
from vambrace.systems.movement.space import square_shown
from vambrace.systems.sheets import SHEET_ALLOWED


class SetDisguise(Command, frozen=True, tag="set-disguise"):
    """Give a combatant a cover id and name, or lift its disguise if none is given."""

    target: str
    disguise: Alias | None = None
    usual_fields = ("disguise",)


class Disguised(Event, tag="disguised"):
    cover_id: str
    cover_name: str
    told = "{actor} is disguised as {cover_name}."
    public = None


class Appeared(Event, tag="appeared"):
    """What other sides learn when a disguise is put on: an id that is new to them."""

    position: list[int]
    told = "{actor} is seen[ at {position:square}]."
    public = ("position",)


class Unmasked(Event, tag="unmasked"):
    cover_id: str
    cover_name: str
    told = "{cover_name} turns out to be {actor}."
    public = ("cover_id", "cover_name")


def guise_of(creature: Entity) -> Guise:
    alias = creature[Disguise].disguise
    return Guise(alias.id, alias.name or alias.id, creature[Creature].side)


def set_disguise(creature: Entity, alias: Alias | None) -> None:
    """Put a disguise on, change it or lift it, and tell those who may know."""
    fight, name = creature.fight, creature.name
    if alias is None:
        guise = guise_of(creature)
        creature.remove(Disguise)
        fight.emit(Unmasked(guise.id, guise.name, actor=name))
        return
    creature.set(Disguise(alias))
    if clash := _clash(creature):
        fight.reject("id-taken", "{cause}", cause=clash)
    guise = guise_of(creature)
    fight.emit(Disguised(guise.id, guise.name, actor=name, audience=[guise.side]))
    fight.emit(Appeared(square_shown(creature), actor=name))


def keep_guise(leaver: Entity) -> None:
    """Leaving lifts no disguise. It does end that of an earlier bearer of the same id."""
    scene = leaver.fight.scene
    before = scene[DepartedGuises].guises if DepartedGuises in scene else {}
    guises = {name: each for name, each in before.items() if name != leaver.name}
    if Disguise in leaver:
        guises[leaver.name] = guise_of(leaver)
    if guises != before:
        scene.set(DepartedGuises(guises))


def _clash(creature: Entity) -> str | None:
    """Why its id or its cover would be ambiguous to someone."""
    fight = creature.fight
    own = kebab(creature[Disguise].disguise.id) if Disguise in creature else None
    if own is not None:
        cover = quoted(creature[Disguise].disguise.id)
        if not own:
            return "a disguise needs an id"
        if own in map(kebab, fight.scene.owned(COMBATANT)):
            return f"the cover id {cover} is a combatant's id"
    for other in fight.world.index.get(Disguise, ()):
        taken = other[Disguise].disguise.id
        if other is not creature and kebab(taken) in (own, kebab(creature.name)):
            return f"{quoted(taken)} is the cover id of {quoted(other.name)}"
    return None


class DisguiseCommands(Rule, frozen=True):
    @SHEET_ALLOWED.forbids()
    def ids_stay_apart(self, creature: Entity) -> str | None:
        return _clash(creature)

    @COMMAND.handles(SetDisguise)
    def set_disguise(self, scene: Entity, command: SetDisguise) -> None:
        creature = find_combatant(scene, command.target)
        worn = creature[Disguise].disguise if Disguise in creature else None
        if command.disguise == worn:
            scene.fight.reject("no-change", "that changes no disguise")
        set_disguise(creature, command.disguise)
