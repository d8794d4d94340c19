"""Neglected weapons fail more often."""

from vambrace.rules.core.firearms.public import SPENT
from vambrace.rules.core.gear.public import maintains
from vambrace.rules.kit.attacks import ATTACK_DECLARED, ATTACK_ENDED, ATTACK_JUDGED, Strike
from vambrace.rules.kit.basics import Component, Entity, Event, Rule, any_of
from vambrace.rules.kit.conditions import GONE, impose
from vambrace.rules.kit.gear import WEAPON
from vambrace.rules.kit.measures import HOUR, Positive, Seconds
from vambrace.rules.kit.turns import FIGHT_ENDED, TIMER_DUE, Alarm, start_timer
from vambrace.rules.modern.firearms.malfunction import DAMAGED, Neglect, force_miss

UPKEEP = "weapon-upkeep"
WIDEST_FUMBLE = 19


class Used(Component, frozen=True, tag="used"):
    """On a weapon that has been used since its last upkeep."""


class WeaponNeglected(Event, tag="weapon-neglected"):
    weapon: str
    fumble: int
    told = "{target}'s {weapon} is in poor condition[, and fails on {fumble} or less]."
    public = ("weapon",)


def _needing_care(creature: Entity) -> list[Entity]:
    weapons = creature.owned(WEAPON).values()
    return [each for each in weapons if Used in each and SPENT.name not in each.marks]


class WeaponUpkeep(Rule, frozen=True):
    """After a fight in which it was used, a weapon needs a DC 12 Repair check.

    A failure widens its fumble range by 1. A fumble above a natural 1 damages it.
    """

    id = "modern.weapon-upkeep"
    reads = ("trait:repair",)
    needs = ("modern.malfunction",)
    ruling = (
        "It holds for every weapon but natural ones. The owner makes the check unbidden, an hour "
        "after the fight, and fails it if unable to act. A fumble misses, and a natural 20 is "
        "never one."
    )

    dc: int = 12
    widens_by: Positive = 1
    after_fight: Seconds = HOUR

    @ATTACK_DECLARED.reacts(unless=any_of("natural", Used))
    def note_use(self, strike: Strike) -> None:
        strike.weapon.set(Used())

    @FIGHT_ENDED.reacts(unless=GONE)
    def fall_due(self, creature: Entity) -> None:
        if _needing_care(creature):
            start_timer(creature, UPKEEP, self.after_fight)

    @TIMER_DUE.entry(UPKEEP)
    def keep_up(self, alarm: Alarm) -> None:
        owner = alarm.actor
        for weapon in _needing_care(owner):
            weapon.remove(Used)
            if not maintains(owner, self.dc):
                before = weapon[Neglect].fumble if Neglect in weapon else 1
                fumble = min(WIDEST_FUMBLE, before + self.widens_by)
                weapon.set(Neglect(fumble))
                alarm.fight.emit(WeaponNeglected(weapon.name, fumble, target=owner.name))

    @ATTACK_JUDGED.reacts(when=Neglect)
    def fumble(self, strike: Strike) -> None:
        if 1 < strike.natural <= strike.weapon[Neglect].fumble:
            force_miss(strike, "fumble")

    @ATTACK_ENDED.reacts(when="fumble", unless="expended")
    def damage(self, strike: Strike) -> None:
        impose(strike.weapon, DAMAGED)
