"""The one place where a rejection is put into words for whoever sent the command."""

from vambrace.components.creature import COMBATANT, Creature
from vambrace.ecs.errors import Rejected
from vambrace.ecs.fight import Fight
from vambrace.ecs.reasons import Known, by_id
from vambrace.ecs.world import Entity
from vambrace.encounters.views.disguises import cover_id
from vambrace.encounters.views.names import told_apart
from vambrace.encounters.views.state import visible_combatants
from vambrace.encounters.views.visibility import Viewer, roster_of

SOMEONE = Known(None, "someone")


def known_to(fight: Fight, viewer: Viewer) -> dict[str, Known]:
    """By true id, the id and name by which the viewer knows each combatant that they know of."""
    guises = roster_of(fight).fooling(viewer)
    names = told_apart(names_shown(fight, viewer))
    shown = {id: cover_id(id, guises) for id in visible_combatants(fight, viewer)}
    return {id: Known(cover, names[cover]) for id, cover in shown.items()}


def names_shown(fight: Fight, viewer: Viewer) -> dict[str, str]:
    """The ids and names of the viewer's view, where namesakes are not yet told apart."""
    guises = roster_of(fight).fooling(viewer)
    return {
        cover_id(id, guises): (guises.get(id) or each[Creature]).name
        for id, each in visible_combatants(fight, viewer).items()
    }


def word_for(viewer: Viewer, rejection: Rejected, fight: Fight) -> Rejected:
    """Settle its `reason` and `params` as the viewer may know them."""
    known: dict[str, Known] = {}

    def naming(entity: Entity) -> Known:
        if entity.path[:-1] != (COMBATANT,):
            return by_id(entity)
        if not known:
            known.update(known_to(fight, viewer))
        return known.get(entity.name, SOMEONE)

    rejection.word(naming)
    return rejection
