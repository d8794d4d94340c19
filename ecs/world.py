"""Entities and their frozen components, stored in esper, with every write journalled."""

from __future__ import annotations

from bisect import insort
from collections.abc import Callable, Hashable, Iterable, Mapping
from operator import attrgetter
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from vambrace.ecs.dispatch.marks import NO_MARKS, Marks, Shape, reshaped
from vambrace.ecs.labels import Label
from vambrace.ecs.private_esper import private_esper

if TYPE_CHECKING:
    from vambrace.ecs.dispatch.handlers import Handler
    from vambrace.ecs.dispatch.hooks import Hook
    from vambrace.ecs.fight import Fight

Path = tuple[str, ...]
"""An entity's id: pairs of group and name, such as ("combatant", "vex", "limb", "head")."""


class Component(Struct, frozen=True, gc=False, tag_field="component", forbid_unknown_fields=True):
    """One immutable fact about an entity. Give each a `tag`: recordings store it."""

    fleeting: ClassVar[bool] = False
    """Set this if it belongs to one fight, and is not carried into a campaign's next."""
    per_fight: ClassVar[bool] = False
    """Set this if a combatant loses it when the scene goes out of combat."""
    in_plain_sight: ClassVar[bool] = False
    """Set this if anyone may see what `shown` returns."""
    labels: ClassVar[tuple[Label, ...]] = ()
    """How the keys of `shown` read in a summary and on a sheet."""
    runs_out: ClassVar[tuple[str, ...]] = ()
    """The keys of `shown` that a creature spends. A simulation tells how much is left."""
    refers_to: ClassVar[tuple[str, ...]] = ()
    """The fields that hold combatants' ids. Only those who know of them all are shown it."""
    readers: ClassVar[tuple[Callable[..., object], ...]] = ()
    """The `cached` functions that read it."""
    changes_rules: ClassVar[bool] = False
    has_marks: ClassVar[bool] = False
    has_keys: ClassVar[bool] = False
    has_alias: ClassVar[bool] = False

    kinds_defined: ClassVar[int] = 0
    """It tells a cache that a plugin has added one."""

    def __init_subclass__(cls) -> None:
        Component.kinds_defined += 1
        cls.readers = ()
        cls.has_marks = cls.marks is not Component.marks
        cls.has_keys = cls.index_keys is not Component.index_keys
        cls.has_alias = cls.listed_as is not Component.listed_as

    @classmethod
    def when_missing(cls, entity: Entity) -> object:
        """What reading it gives, of an entity that has none."""
        raise KeyError(cls)

    def marks(self) -> Iterable[str]:
        """Names that the entity bears while it has this value. Handlers are gated on them."""
        return ()

    def index_keys(self) -> Iterable[Hashable]:
        """The keys under which `World.index` lists the entity while it has this value."""
        return ()

    def listed_as(self) -> str:
        """The name that a child of the scene sorts by while it has this value, which has keys."""
        raise NotImplementedError

    def shown(self) -> Mapping[str, object]:
        """What this adds to the entity's entry in a view, for its own side and the GM."""
        return {}


C = TypeVar("C", bound=Component)

if TYPE_CHECKING:

    class _Row:
        """A dict from component type to component, as the type checker should see it."""

        def __init__(self, components: Mapping[type[Component], Component]) -> None: ...
        def __getitem__(self, kind: type[C]) -> C: ...
        def __contains__(self, kind: type[Component]) -> bool: ...
        def __len__(self) -> int: ...
        def get(self, kind: type[C]) -> C | None: ...
        def keys(self) -> Iterable[type[Component]]: ...
        def values(self) -> Iterable[Component]: ...

else:
    _Row = dict

_NOTHING: Mapping[str, Any] = MappingProxyType({})


class Entity(_Row):
    """Read a component with `entity[Kind]` or `get`; write with `set`, `change` or `remove`."""

    __slots__ = ("fight", "groups", "handle", "marks", "name", "owner", "path", "shape")
    __eq__, __ne__, __hash__ = object.__eq__, object.__ne__, object.__hash__

    fight: Fight
    path: Path
    name: str
    owner: Entity
    groups: Mapping[str, Mapping[str, Entity]]
    handle: int
    marks: Marks
    """The types of its components, and the names that they bear."""
    shape: Shape

    def __repr__(self) -> str:
        return f"<Entity {'/'.join(self.path)}>"

    def __missing__(self, kind: type[Component]) -> object:
        return kind.when_missing(self)

    def select(self, hook: Hook) -> tuple[Handler, ...]:
        """The handlers, of a hook about this entity, whose gates are open."""
        table = self.fight.tables[hook]
        try:
            return table.by_own[self.marks]
        except KeyError:
            return table.learn(self.marks, self.marks, self.marks)

    def owned(self, group: str) -> Mapping[str, Entity]:
        """The entities that this one owns in `group`, by name and in name order."""
        return self.groups.get(group, _NOTHING)

    def set(self, component: Component) -> None:
        self.fight.world.write(self, type(component), component)

    def change(self, kind: type[Component], /, **fields: Any) -> None:
        self.fight.world.write(self, kind, replace(self[kind], **fields))

    def remove(self, kind: type[Component]) -> None:
        if kind in self.marks:
            self.fight.world.write(self, kind, None)

    def spawn(self, group: str, name: str, *components: Component) -> Entity:
        child = self.fight.world.at((*self.path, group, name))
        for component in components:
            child.set(component)
        return child

    def despawn(self) -> None:
        for group in list(self.groups.values()):
            for child in list(group.values()):
                child.despawn()
        for kind in sorted(self.keys(), key=attrgetter("__name__")):
            self.remove(kind)


Change = tuple[Entity, type[Component], Component | None, Component | None]
"""One journal entry: the entity, the component's type, and its old and new values."""


Row = Mapping[type[Component], Component]
Draft = tuple[Path, str, Path, Row, tuple[Component, ...], Shape, Marks]
"""What an entity is made from: its id, name, owner's id, row, components, shape and marks."""

_EMPTY: tuple[Shape, Marks] = (frozenset(), NO_MARKS)


class Blueprint:
    """Entities ready to be copied into any number of worlds."""

    def __init__(self, entities: Mapping[Path, Iterable[Component]]) -> None:
        self.entities = {
            path: {type(component): component for component in entities[path]}
            for path in sorted(entities)
        }
        if any(path and path[:-2] not in entities for path in entities) or () not in entities:
            raise LookupError("an entity has no owner")
        self.drafts = [_draft(path, row) for path, row in self.entities.items()]
        self.groups: dict[Path, dict[str, list[Path]]] = {}
        for path, row in self.entities.items():
            if path and row:
                self.groups.setdefault(path[:-2], {}).setdefault(path[-2], []).append(path)
        self.indexed = [
            (path, component)
            for path, row in self.entities.items()
            for component in row.values()
            if component.has_keys
        ]


def _draft(path: Path, row: Row) -> Draft:
    shape, marks = _EMPTY
    for component in row.values():
        shape, marks = reshaped(shape, type(component), tuple(component.marks()))
    return path, path[-1] if path else "", path[:-2], row, tuple(row.values()), shape, marks


_by_path = attrgetter("path")


class World:
    """A tree of entities under `scene`. An entity exists while it has a component."""

    def __init__(self, fight: Fight, blueprint: Blueprint) -> None:
        self.esper = private_esper()
        self.journal: list[Change] = []
        self.index: dict[Hashable, list[Entity]] = {}
        self.cache: dict[Callable[[Fight], object], Any] = {}
        """The results of `cached` functions."""
        self.entity_caches: dict[Path, dict[Hashable, Any]] = {}
        """For a child of the scene, what was built from it and all that it owns, until a write."""
        self._fight = fight
        self._aliases: dict[Path, Path] = {}
        self._by_path: dict[Path, Entity] = {}
        self._by_handle: dict[int, Entity] = {}
        self._create(blueprint.drafts)
        for owner, groups in blueprint.groups.items():
            self._by_path[owner].groups = {
                group: {path[-1]: self._by_path[path] for path in members}
                for group, members in groups.items()
            }
        for path, component in blueprint.indexed:
            self._reindex(self.at(path), None, component)
        self.scene = self.at(())

    def at(self, path: Path) -> Entity:
        """The entity with this id, empty if it does not exist now."""
        if path not in self._by_path:
            owner = self.at(path[:-2]).path
            self._create([(path, path[-1], owner, {}, (), *_EMPTY)])
        return self._by_path[path]

    def entities(self) -> list[Entity]:
        return sorted(filter(len, self._by_path.values()), key=_by_path)

    def having(self, kind: type[Component]) -> list[Entity]:
        """Every entity with this component, in id order. Too slow for a hot path."""
        found = (self._by_handle[handle] for handle, _ in self.esper.get_component(kind))
        return self._in_order(found)

    def write(self, entity: Entity, kind: type[Component], new: Component | None) -> None:
        old = entity.get(kind)
        self.journal.append((entity, kind, old, new))
        if new is not None:
            self.esper.add_component(entity.handle, new, kind)
            entity[kind] = new  # type: ignore[index]
        elif old is not None:
            self.esper.remove_component(entity.handle, kind)
            del entity[kind]  # type: ignore[attr-defined]
        if old is None or new is None or kind.has_marks:
            names = None if new is None else tuple(new.marks()) if kind.has_marks else ()
            entity.shape, entity.marks = reshaped(entity.shape, kind, names)
            if len(entity) < 2 and entity.path:
                self._relist(entity)
        if kind.changes_rules:
            self._fight.follow_rules()
        if kind.has_keys:
            self._reindex(entity, old, new)
        for reader in kind.readers:
            self.cache.pop(reader, None)
        if self.entity_caches:
            self.entity_caches.pop(entity.path[:2], None)

    def revert(self, changes: list[Change]) -> None:
        """Write back the old values of `changes`. These writes are journalled like any other."""
        for entity, kind, old, _ in changes[::-1]:
            self.write(entity, kind, old)

    def reapply(self, changes: list[Change]) -> None:
        """Write the new values of `changes` again."""
        for entity, kind, _, new in changes:
            self.write(entity, kind, new)

    def commit(self) -> list[Change]:
        """Hand over the journal and start a new one."""
        changes, self.journal = self.journal, []
        return changes

    def roll_back(self) -> None:
        self.revert(self.commit())
        self.journal = []

    def _create(self, drafts: list[Draft]) -> None:
        """Each one's owner exists, or comes before it."""
        by_path, create_entity = self._by_path, self.esper.create_entity
        for path, name, owner, row, components, shape, marks in drafts:
            # The entity keeps a copy of its row in esper, so that a read is one dict lookup.
            entity = by_path[path] = Entity(row)
            entity.handle = handle = create_entity(*components)
            self._by_handle[handle] = entity
            entity.fight, entity.path, entity.name = self._fight, path, name
            entity.owner, entity.groups = by_path[owner], _NOTHING
            entity.shape, entity.marks = shape, marks

    def _siblings(self, entity: Entity) -> dict[str, Entity]:
        owner: Any = entity.owner
        if owner.groups is _NOTHING:
            owner.groups = {}
        siblings: dict[str, Entity] = owner.groups.setdefault(entity.path[-2], {})
        return siblings

    def _relist(self, entity: Entity) -> None:
        siblings = self._siblings(entity)
        if not entity:
            siblings.pop(entity.name, None)
        elif entity.name not in siblings:
            # Name order, so that nothing depends on the history of spawns and undos.
            siblings[entity.name] = entity
            if len(siblings) > 1:
                self._sort(siblings)

    def _sort(self, siblings: dict[str, Entity]) -> None:
        for each in self._in_order(siblings.values()):
            siblings[each.name] = siblings.pop(each.name)

    def _in_order(self, entities: Iterable[Entity]) -> list[Entity]:
        return sorted(entities, key=self._by_alias if self._aliases else _by_path)

    def _by_alias(self, entity: Entity) -> Path:
        return self._aliases.get(entity.path[:2], entity.path[:2]) + entity.path[2:]

    def _realias(self, entity: Entity, new: Component | None) -> None:
        """Sort it by its alias, so that the order of events tells nothing of its id."""
        if new is None:
            del self._aliases[entity.path]
        else:
            self._aliases[entity.path] = (entity.path[0], new.listed_as())
        self._sort(self._siblings(entity))
        for key, listed in self.index.items():
            self.index[key] = self._in_order(listed)
        self.cache.clear()

    def _reindex(self, entity: Entity, old: Component | None, new: Component | None) -> None:
        index = self.index
        for key in () if old is None else old.index_keys():
            index[key] = [each for each in index[key] if each is not entity]
            if not index[key]:
                del index[key]
        for key in () if new is None else new.index_keys():
            if key in index:
                # A copy, since a caller may be going through the list.
                listed = index[key] = index[key].copy()
                insort(listed, entity, key=self._by_alias if self._aliases else _by_path)
            else:
                index[key] = [entity]
        if (either := old or new) and either.has_alias:
            self._realias(entity, new)
