"""Setting a number: one that a rule keeps, or one that a sheet or a piece of gear states."""

from collections.abc import Iterator
from functools import partial

from msgspec import inspect as info
from msgspec.structs import replace

from vambrace.components.commands.gm import SetValue
from vambrace.components.creature import COMBATANT, LIMB, HitPoints
from vambrace.components.gear import ARMOR, ITEM, WEAPON, Ammunition, Protection, Weapon
from vambrace.components.stated import ArmorFields, ItemFields, SheetFields, Stated, WeaponFields
from vambrace.components.turns import Initiative
from vambrace.ecs.catalog import by_tag
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.ecs.dispatch.rule import Rule
from vambrace.ecs.errors import BadInput
from vambrace.ecs.events import Event
from vambrace.ecs.world import Component, Entity
from vambrace.formats.measures import kebab
from vambrace.formats.reading import MAX_NUMBER, read_field, type_info
from vambrace.systems.condition.hooks import Reassess
from vambrace.systems.gm.hooks import DIALS, VALUE_SET, Dial, field_dial, pool_dials
from vambrace.systems.gravity.hooks import Reweigh
from vambrace.systems.initiative.order import set_initiative
from vambrace.systems.lookup import choose, find_combatant, find_owned

_STATED: dict[str, type[Stated]] = {
    COMBATANT: SheetFields,
    WEAPON: WeaponFields,
    ARMOR: ArmorFields,
    ITEM: ItemFields,
}
# Three starting values of numbers that have a `Dial`, and two numbers that need a unit.
_NOT_SETTABLE = {"hit_points", "magazine", "spare", "weight", "carried"}


class ValueSet(Event, tag="value-set"):
    name: str
    value: int
    part: str | None = None
    """The limb or piece of gear whose number it is."""
    told = "The GM sets {name:words} of {target}['s {part}] to {value}."
    public = None


def _is_number(kind: info.Type) -> bool:
    plain = kind.type if isinstance(kind, info.Metadata) else kind
    if isinstance(plain, info.UnionType) and not plain.includes_none:
        return any(map(_is_number, plain.types))
    return isinstance(plain, info.IntType)


def _stated_keys(bearer: Entity) -> dict[str, list[type[Component]]]:
    """The keys that hold a number or (with a dot after them) a table of numbers."""
    keys: dict[str, list[type[Component]]] = {}
    base = _STATED.get(bearer.path[-2])
    for kind in by_tag(base).values() if base else ():
        fields = type_info(kind).fields
        if kind in bearer or sum(each.required for each in fields) == 0 or len(fields) == 1:
            for field in fields:
                if _is_number(field.type) and field.name not in (*_NOT_SETTABLE, *kind.starting):
                    keys.setdefault(field.name, []).append(kind)
                elif isinstance(field.type, info.DictType) and _is_number(field.type.value_type):
                    keys.setdefault(f"{field.name}.", []).append(kind)
    return keys


def settable(bearer: Entity) -> list[str]:
    """The names of the single numbers that `set-value` takes for a creature, limb or item."""
    stated = [key for key in _stated_keys(bearer) if not key.endswith(".")]
    return sorted({*stated, *(dial.name for dial in DIALS.answers(bearer))})


def _restated(bearer: Entity, kind: type[Component], name: str, value: int) -> Component:
    """The component with one key changed, checked as a scenario's would be."""
    field, dot, entry = name.partition(".")
    new, old = read_field({entry: value} if dot else value, kind, field, name), bearer.get(kind)
    if old is None:
        return kind(**{field: new})
    return replace(old, **{field: {**getattr(old, field), **new} if dot else new})


def _restate(bearer: Entity, kinds: list[type[Component]], name: str, value: int) -> None:
    try:
        for kind in kinds:
            bearer.set(_restated(bearer, kind, name, value))
    except (BadInput, ValueError) as error:
        bearer.fight.reject("bad-value", str(error))


def _bearer(creature: Entity, command: SetValue) -> Entity:
    named = {LIMB: command.part, WEAPON: command.weapon, ARMOR: command.armor, ITEM: command.item}
    found = [find_owned(creature, group, name) for group, name in named.items() if name is not None]
    if len(found) > 1:
        creature.fight.reject("bad-command", "give at most one of part, weapon, armor and item")
    return found[0] if found else creature


class ValueCommands(Rule, frozen=True):
    @COMMAND.handles(SetValue)
    def set_value(self, scene: Entity, command: SetValue) -> None:
        fight, creature = scene.fight, find_combatant(scene, command.target)
        bearer, value = _bearer(creature, command), command.value
        dials, stated = {dial.name: dial for dial in DIALS.answers(bearer)}, _stated_keys(bearer)
        table, dot, entry = command.name.partition(".")
        key = choose(table + dot, {**stated, **dials}, "value")
        if dot and not entry.strip():
            fight.reject("bad-command", "name an entry after {key!r}", key=key)
        name, part = key + kebab(entry), None if bearer is creature else bearer.name
        fight.emit(ValueSet(name, value, part, target=creature.name))
        if dial := dials.get(key):
            if not dial.lowest <= value <= dial.highest:
                fight.reject(
                    "bad-value",
                    "{key} runs from {lowest:,} to {highest:,}",
                    key=key,
                    lowest=dial.lowest,
                    highest=dial.highest,
                )
            dial.write(value)
        else:
            _restate(bearer, stated[key], name, value)
        VALUE_SET.fire(bearer)
        fight.send(Reassess(creature))
        fight.send(Reweigh(creature))

    @DIALS.offers(when=(HitPoints, Initiative))
    def of_a_creature(self, creature: Entity) -> Iterator[Dial]:
        yield from pool_dials(creature, creature[HitPoints], "hit_points")
        yield Dial("initiative", partial(set_initiative, creature), -MAX_NUMBER)

    @DIALS.offers(when=Protection)
    def of_armor(self, piece: Entity) -> Iterator[Dial]:
        yield field_dial(piece, piece[Protection], "ac")
        yield field_dial(piece, piece[Protection], "dr")

    @DIALS.offers(when=Ammunition)
    def of_a_weapon(self, weapon: Entity) -> Iterator[Dial]:
        yield field_dial(weapon, weapon[Ammunition], "loaded", 0, weapon[Weapon].magazine)
        yield field_dial(weapon, weapon[Ammunition], "spare")
