"""What holds after any step, cheap enough to check after each."""

from vambrace import GM
from vambrace.components.conditions import CANNOT_ACT
from vambrace.components.creature import COMBATANT, Creature, HitPoints
from vambrace.components.grid import sight
from vambrace.components.grid.place import Position, Terrain
from vambrace.components.turns import Turn
from vambrace.encounters.tactics import guesses, knowledge
from vambrace.encounters.views import state, survey
from vambrace.encounters.views.state import derive, entry_of
from vambrace.replays.format.validation import require_valid_fight
from vambrace.rules.core.vehicles.motion import Aboard
from vambrace.rules.modern.health.surplus import Stimulated
from vambrace.systems.movement import space

# One is a token of a moment, and the others are tables that their users fill.
_NOT_REPEATABLE = (
    survey.moment_of.__wrapped__,
    sight._believed_boards.__wrapped__,
    state._parts.__wrapped__,
)


def check_invariants(encounter):
    fight = encounter.runner.fight
    if prompt := encounter.pending:
        assert prompt.default in prompt.options, prompt
    assert not fight.world.journal
    _require_fresh_caches(fight)
    _require_indexed(fight.world, encounter.steps[-1].changes)
    everyone, terrain = fight.scene.owned(COMBATANT), fight.scene[Terrain]
    if not prompt:
        require_valid_fight({fight.scene, *(change[0] for change in encounter.steps[-1].changes)})
        turn = fight.scene[Turn]
        assert min(turn.standard, turn.move, turn.swift, turn.feet) >= 0, turn
    for entity, kind, _, _ in encounter.steps[-1].changes:
        now = entity.get(kind)
        if hasattr(now, "current") and hasattr(now, "maximum") and Stimulated not in entity:
            assert now.current <= now.maximum, (entity, now)
        assert getattr(now, "loaded", 0) >= 0, (entity, now)
        if isinstance(now, Position):
            assert 0 <= now.x <= terrain.width - now.width, (entity, now)
            assert 0 <= now.y <= terrain.height - now.width, (entity, now)
            if not prompt:
                _require_room(entity, encounter.steps[-1])
    for each in everyone.values():
        assert HitPoints in each
        # Views and recordings work these out anew only when the creature itself has changed.
        assert prompt or derive(each).items() <= entry_of(each, insider=True).items(), each


def _require_fresh_caches(fight):
    for work_out, kept in list(fight.world.cache.items()):
        if work_out is state._sceneries.__wrapped__:
            assert all(each == state._scenery(fight, key) for key, each in kept.items())
        elif work_out is knowledge._sightings.__wrapped__:
            _require_fresh_stand_ins(fight, kept)
        elif work_out is space._known_beyond.__wrapped__:
            for (centre, side, feet), found in kept.items():
                near = space._touched(fight, centre, feet)
                assert found == [it for it in near if side in space.sides_of(it[Position], centre)]
        elif work_out not in _NOT_REPEATABLE:
            assert kept == work_out(fight), work_out


def _require_fresh_stand_ins(fight, kept):
    peers = {each.key: each for each in guesses.peers(fight).values()}
    everyone = fight.scene.owned(COMBATANT)
    for foe, key in list(kept):
        if key in peers and everyone.get(foe.name) is foe:
            rows = knowledge._as_seen(foe, peers[key], knowledge._learned(foe))
            assert knowledge._seen(foe, peers[key]).rows == knowledge._made(rows, fight).rows, foe


def _require_indexed(world, changes):
    for entity, kind, old, _ in changes:
        if kind.has_keys:
            keys = list(entity[kind].index_keys()) if kind in entity else []
            assert all(world.index[key].count(entity) == 1 for key in keys), (entity, kind)
            for key in old.index_keys() if old else ():
                assert key in keys or entity not in world.index.get(key, ()), (entity, key)
        assert (kind in entity.marks) == (kind in entity), (entity, kind)


def _require_room(mover, step):
    """Nobody but a passenger ends a step in an able foe's square.

    One who comes round may find a foe in theirs, and the GM may put anyone anywhere.
    """
    if any(each["event"] in ("placed", "sheet-edited", "redone") for each in step.wire_for(GM)):
        return
    before = next(old for who, kind, old, _ in step.changes if who is mover and kind is Position)
    if before and before.index_keys() == mover[Position].index_keys():
        return
    if CANNOT_ACT in mover.marks or step.undone or Aboard in mover:
        return
    for square in mover[Position].index_keys():
        for other in (each for each in mover.fight.world.index[square] if Aboard not in each):
            foe = other[Creature].side != mover[Creature].side and CANNOT_ACT not in other.marks
            level = other[Position].elevation == mover[Position].elevation
            small = not (mover[Creature].reach and other[Creature].reach)
            assert small or not (foe and level), (mover, other, step.command)
