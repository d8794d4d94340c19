"""What a monster does by being near: its stench, its gaze and the fear of it."""

from collections.abc import Iterator

from vambrace.rules.core.conditions.senses import INVISIBLE
from vambrace.rules.core.resistances.immunity import immunity_to
from vambrace.rules.features.bearing import Borne, Features
from vambrace.rules.features.monsters.ailments import afflict, bad_ailments
from vambrace.rules.features.monsters.stated import Stated, dc_of, resists, text_of, using
from vambrace.rules.kit.actions import are_allies
from vambrace.rules.kit.attacks import ATTACK_DECLARED, Strike
from vambrace.rules.kit.basics import Entity, Rule, any_of
from vambrace.rules.kit.conditions import BLINDED, OUT
from vambrace.rules.kit.creatures import COMBATANT, SHEET_ALLOWED, Creature
from vambrace.rules.kit.measures import DAY
from vambrace.rules.kit.space import Position, can_see, feet_between
from vambrace.rules.kit.turns import TIMER_DUE, TURN_STARTING, Alarm, start_timer, timer_of

STENCH = Stated("stench")
FEAR_AURA = Stated("fear-aura")
GAZE = Stated("gaze")
PRESENCE = Stated("frightful-presence")
DISTRACTION = Stated("distraction")
_KINDS = {DISTRACTION: "swarm", STENCH: "poison", FEAR_AURA: "fear", GAZE: "gaze", PRESENCE: "fear"}
_INURED = "inured"


def _reaches(aura: Borne, victim: Entity, kind: str) -> bool:
    source = aura.creature
    if are_allies(source, victim) or OUT in source.marks or OUT in victim.marks:
        return False
    return (
        feet_between(source, victim) <= aura.number("radius")
        and not immunity_to(victim, [kind])
        and not timer_of(victim, _INURED, aura.name, source.name)
        and can_see(victim, source)
    )


def _expose(aura: Borne, victim: Entity, kind: str, effect: str = "effect") -> None:
    with using(aura, victim):
        if not resists(victim, text_of(aura, "save"), dc_of(aura), kind):
            afflict(victim, text_of(aura, effect))
    if kind not in ("gaze", "swarm"):
        start_timer(victim, _INURED, DAY, aura.name, aura.creature.name, anchor=victim.fight.scene)


def _auras(victim: Entity) -> Iterator[tuple[Borne, str]]:
    for source in victim.fight.world.having(Features):
        for stated in (STENCH, FEAR_AURA, GAZE, DISTRACTION):
            if stated.mark in source.marks and Position in source:
                yield from ((each, _KINDS[stated]) for each in stated.borne(source))


class Auras(Rule, frozen=True):
    """A foe who starts its turn within a `stench`, a `fear-aura` or a `gaze` saves against it.

    So does each of fewer Hit Dice within a `frightful-presence`, when its bearer attacks.
    """

    id = "core.auras"
    needs_map = True
    reads = tuple(each.mark for each in _KINDS)
    rolls_for = ("duration", "ability-damage")
    ruling = (
        "Allies are spared. A gaze is met every round by all who can see its bearer, and nobody "
        "averts their eyes. A swarm's `distraction` comes every round too. Against any other, a "
        "creature saves once a day, however it goes."
    )

    @SHEET_ALLOWED.forbids(when=any_of(*(each.mark for each in _KINDS)))
    def unreadable(self, creature: Entity) -> str | None:
        auras = [each for stated in _KINDS for each in stated.borne(creature)]
        if odd := [
            it for it in auras if text_of(it, "save") not in ("fortitude", "reflex", "will")
        ]:
            return f"`save` of {odd[0].name} must be fortitude, reflex or will"
        return bad_ailments(auras, "effect") or bad_ailments(PRESENCE.borne(creature), "on_weak")

    @TURN_STARTING.reacts(unless=OUT)
    def surround(self, victim: Entity) -> None:
        for aura, kind in list(_auras(victim)):
            unseen = BLINDED.name in victim.marks or INVISIBLE.name in aura.creature.marks
            if not (kind == "gaze" and unseen) and _reaches(aura, victim, kind):
                _expose(aura, victim, kind)

    @ATTACK_DECLARED.reacts(actor=PRESENCE.mark)
    def terrify(self, strike: Strike) -> None:
        for aura in PRESENCE.borne(strike.actor):
            for victim in list(strike.fight.scene.owned(COMBATANT).values()):
                if Position not in victim or not _reaches(aura, victim, "fear"):
                    continue
                if (level := victim[Creature].level) < strike.actor[Creature].level:
                    weak = level <= aura.number("weak_level")
                    _expose(aura, victim, "fear", "on_weak" if weak else "effect")

    @TIMER_DUE.entry(_INURED)
    def forget(self, alarm: Alarm) -> None:
        """The timer's running is all that it is for."""
