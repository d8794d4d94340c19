"""Armor needs care, and can be mended."""

from collections.abc import Iterator

from vambrace.rules.core.defense.public import ARMOR_PUT_ON
from vambrace.rules.core.gear.public import (
    Repair,
    RepairRule,
    allies_to_repair_for,
    gear_to_repair,
    maintains,
    repair_usage,
)
from vambrace.rules.kit.actions import COMMAND, Action, ArmorName, declares
from vambrace.rules.kit.advice import OPTIONS, SHEET_EDITED
from vambrace.rules.kit.basics import Entity, Event
from vambrace.rules.kit.conditions import CANNOT_ACT, GONE
from vambrace.rules.kit.gear import ARMOR, Armor, Protection, worn_armor
from vambrace.rules.kit.measures import DAY, HOUR, Count, Seconds
from vambrace.rules.kit.turns import (
    FIGHT_BEGUN,
    FIGHT_ENDED,
    PEACE_BEGUN,
    TIMER_DUE,
    Alarm,
    start_timer,
    timer_of,
)
from vambrace.rules.modern.armor.wear import PROTECTION_CHANGED, wear_down

UPKEEP, REPAIRED = "armor-upkeep", "armor-repaired"
AFTER_A_FIGHT = 1


class RepairArmor(Repair, frozen=True, tag="repair-armor"):
    """Out of combat, spend an hour on one step of wear in one's own or another's armor."""

    armor: ArmorName


class ArmorRepaired(Event, tag="armor-repaired"):
    armor: str
    ac: int
    dr: int
    told = "{target}'s {armor} is repaired[ to AC {ac}, DR {dr}]."
    public = ("armor",)


def _needing_care(creature: Entity) -> list[Entity]:
    return [piece for piece in worn_armor(creature) if piece[Protection].ac]


def _is_worn_down(piece: Entity) -> bool:
    return piece[Protection].ac < piece[Armor].ac or piece[Protection].dr < piece[Armor].dr


class ArmorUpkeep(RepairRule, frozen=True):
    """After each fight, and each week that it is worn, a piece needs a DC 12 Repair check.

    Without one it loses 1 AC. Out of combat, a DC 12 repair takes an hour and restores one step of
    wear: 1 AC and 2 DR.
    """

    id = "modern.armor-upkeep"
    reads = ("trait:repair",)
    ruling = (
        "The wearer makes the check for each piece unbidden, an hour after the fight, and the week "
        "counts from the last check. One who cannot act then fails after a fight, but owes nothing "
        "for the week. A repair is rolled as it begins, takes its hour even if it fails, and has "
        "-4 without a repair kit. Upkeep needs no kit."
    )

    dc: int = 12
    ac_lost: Count = 1
    after_fight: Seconds = HOUR
    every: Seconds = 7 * DAY
    ac_restored: Count = 1
    dr_restored: Count = 2

    @FIGHT_BEGUN.reacts(unless=GONE)
    @SHEET_EDITED.reacts(unless=GONE)
    @PEACE_BEGUN.reacts(unless=GONE)
    @ARMOR_PUT_ON.reacts()
    def count_the_week(self, creature: Entity) -> None:
        if _needing_care(creature) and not timer_of(creature, UPKEEP):
            start_timer(creature, UPKEEP, self.every)

    @FIGHT_ENDED.reacts(unless=GONE)
    def fall_due(self, creature: Entity) -> None:
        if _needing_care(creature):
            start_timer(creature, UPKEEP, self.after_fight, amount=AFTER_A_FIGHT)

    @TIMER_DUE.entry(UPKEEP)
    def keep_up(self, alarm: Alarm) -> None:
        wearer = alarm.actor
        if GONE in wearer.marks:
            return
        if alarm.timer.amount == AFTER_A_FIGHT or CANNOT_ACT not in wearer.marks:
            for piece in _needing_care(wearer):
                if not maintains(wearer, self.dc):
                    wear_down(piece, self.ac_lost, 0)
        self.count_the_week(wearer)

    @COMMAND.handles(RepairArmor)
    @declares(repair_usage(ARMOR))
    def repair(self, actor: Entity, command: RepairArmor) -> None:
        piece = gear_to_repair(actor, command, ARMOR, command.armor)
        if not _is_worn_down(piece):
            actor.fight.reject("no-change", "{piece} needs no repair", piece=piece)
        self.start_repair(actor, command, piece, REPAIRED)

    @TIMER_DUE.entry(REPAIRED)
    def restore(self, alarm: Alarm) -> None:
        piece = alarm.actor.owned(ARMOR).get(alarm.timer.detail[0])
        if piece is None:
            return
        made, left = piece[Armor], piece[Protection]
        ac = min(made.ac, left.ac + self.ac_restored)
        dr = max(left.dr, min(made.dr, left.dr + self.dr_restored))
        piece.set(Protection(ac, dr))
        alarm.fight.emit(ArmorRepaired(piece.name, ac, dr, target=alarm.actor.name))
        PROTECTION_CHANGED.fire(piece)
        self.count_the_week(alarm.actor)

    @OPTIONS.offers()
    def armor_of_others(self, creature: Entity) -> Iterator[Action]:
        for other in allies_to_repair_for(creature):
            for piece in filter(_is_worn_down, other.owned(ARMOR).values()):
                yield RepairArmor(creature.name, piece.name, target=other.name)
