"""The default turn, from set positions. The actor is `a`, at [5, 5] unless it says otherwise."""

import pytest
from random_play import events_of, to_the_end

from vambrace import GM
from vambrace.components.commands import Attack, EndTurn, FullAttack, Move, OpenDoor
from vambrace.rules.core.movement.charge import Charge
from vambrace.rules.core.turns.ready import HoldAction
from vambrace.rules.core.wounds.conditions import DropProne, StandUp
from vambrace.rules.modern.hand_to_hand.evade import Evade
from vambrace.testing import Table

BARE = {"health": None, "hit_points": 40, "base_attack": 3}
SWORD = {
    **BARE,
    "weapons": ["longsword"],
    "abilities": {"str": 16},
    "armor": ["heavy-steel-shield"],
}
BOW = {**BARE, "weapons": ["longbow"], "abilities": {"dex": 16}}
GUN = {**BOW, "weapons": ["colt-m1911"]}
PLAIN = {"preset": "d20", "without": ["core.disarm", "core.trip", "core.grapple", "core.sunder"]}
CRATES = {"zones": {"crates": {"area": [6, 7, 6, 7], "cover": "half"}}}


def ally(sheet, x, y, **more):
    return {**sheet, "side": "a", "position": [x, y], **more}


def foe(sheet, x, y, **more):
    return {**sheet, "side": "foes", "position": [x, y], **more}


def turn_of_a(table):
    commands = []
    while table.turn == "a" and not table.fight.over:
        commands.append(table.fight.auto().command)
    return [each for each in commands if not isinstance(each, EndTurn)]


def kinds(commands):
    return [type(each) for each in commands]


def target_of_a(table):
    return turn_of_a(table)[-1].target


def seen(table, kind):
    return [each for each in events_of(table.fight) if each["event"] == kind]


def wound(table, name, amount):
    table.fight.submit({"do": "damage", "target": name, "amount": amount}, by=GM)
    return table


def test_an_archer_finishes_the_wounded_foe_before_the_nearer_one():
    table = Table(PLAIN, a=BOW, near=foe(BOW, 12, 5), far=foe(BOW, 14, 9))
    assert target_of_a(wound(table, "far", 30)) == "far"


def test_of_two_fresh_foes_the_more_dangerous_comes_first():
    knife, axe = ({**SWORD, "weapons": [each], "armor": []} for each in ("dagger", "greataxe"))
    assert target_of_a(Table(PLAIN, a=SWORD, b=foe(knife, 4, 5), c=foe(axe, 6, 5))) == "c"


@pytest.mark.parametrize(("focus", "target"), [("nearest", "b"), ("c", "c"), ("weakest", "d")])
def test_a_sheets_focus_picks_the_target(focus, target):
    foes = {"b": foe(BOW, 9, 5), "c": foe(BOW, 5, 12), "d": foe(BOW, 13, 13)}
    table = Table(PLAIN, a={**BOW, "tactics": {"focus": [focus]}}, **foes)
    assert target_of_a(wound(table, "d", 30)) == target


@pytest.mark.parametrize(("flank", "square"), [(True, [5, 6]), (False, [5, 5])])
def test_a_step_is_taken_to_flank(flank, square):
    sheet = {**SWORD, "tactics": {"flank": flank}}
    table = Table(PLAIN, a=sheet, b=foe(SWORD, 6, 6), friend=ally(SWORD, 7, 6))
    turn_of_a(table)
    assert table["a"]["position"] == square
    assert ("core.flanking" in str(seen(table, "attack-rolled")[0])) == flank


def test_a_step_keeps_the_full_attack():
    table = Table(PLAIN, a={**SWORD, "base_attack": 11}, b=foe(SWORD, 7, 5, hit_points=400))
    assert turn_of_a(table)[0].gait == "step"
    assert len(seen(table, "attack-rolled")) == 3


def test_an_archer_steps_back_to_shoot():
    table = Table(PLAIN, a={**BOW, "base_attack": 6}, b=foe(SWORD, 6, 5))
    assert kinds(turn_of_a(table)) == [Move, FullAttack]
    assert not seen(table, "opportunity-taken")


def test_with_no_step_in_the_rules_a_gunman_withdraws_to_shoot():
    rifle, axe = ({**BOW, "weapons": [each]} for each in ("blaster-rifle", "vibro-ax"))
    commands = turn_of_a(Table("saga", a=rifle, b=foe(axe, 6, 5)))
    assert (commands[0].gait, commands[-1].weapon) == ("withdraw", "blaster-rifle")


@pytest.mark.parametrize(("keep_away", "moves"), [(True, True), (False, False)])
def test_a_marksman_keeps_beyond_a_swordsmans_walk(keep_away, moves):
    sheet = {**BOW, "position": [12, 5], "tactics": {"keep_away": keep_away}}
    table = Table(PLAIN, a=sheet, b=foe(SWORD, 17, 5))
    assert kinds(turn_of_a(table))[-1] is Attack
    assert (17 - table["a"]["position"][0] > 7) == moves


@pytest.mark.parametrize(("wanted", "square"), [(True, [5, 7]), (False, [5, 6])])
def test_a_gunman_one_square_from_cover_takes_it(wanted, square):
    sheet = {**GUN, "position": [5, 6], "tactics": {"take_cover": wanted}}
    table = Table("d20-modern", map=CRATES, a=sheet, b=foe(GUN, 10, 7))
    assert kinds(turn_of_a(table))[-1] is Attack
    assert table["a"]["position"] == square


def test_a_gunman_lies_down_under_fire_and_stays_down():
    table = Table("d20-modern", a=GUN, b=foe(GUN, 10, 5, immune=["massive-damage"]))
    assert kinds(turn_of_a(table)) == [DropProne, Attack]
    table.until_turn_of("a")
    assert kinds(turn_of_a(table)) == [Attack]


def test_nobody_evades_a_foe_who_is_far_off():
    gunman, blade = ({**BOW, "weapons": [each]} for each in ("mossberg", "machete"))
    table = Table("modern", a=gunman, b=foe(blade, 17, 5))
    assert Evade not in kinds(turn_of_a(table))
    assert seen(table, "attack-rolled")


def test_a_gunman_gets_up_when_a_blade_is_near():
    blade = {**BARE, "weapons": ["katana"]}
    sheet = {**GUN, "conditions": ["prone"]}
    table = Table("d20-modern", a=sheet, b=foe(GUN, 10, 5), c=foe(blade, 5, 12))
    assert kinds(turn_of_a(table))[0] is StandUp


def test_an_archer_steps_out_from_behind_an_ally():
    table = Table(PLAIN, a=BOW, b=foe(BOW, 9, 5), friend=ally(BOW, 6, 5))
    turn_of_a(table)
    assert "soft-cover" not in str(seen(table, "attack-rolled")[0])


def test_a_glaive_steps_back_from_a_foe_who_is_too_close():
    table = Table(PLAIN, a={**SWORD, "weapons": ["glaive"], "armor": []}, b=foe(SWORD, 6, 5))
    step, blow = turn_of_a(table)
    assert (step.gait, blow.weapon, table["a"]["position"][0]) == ("step", "glaive", 4)


def test_the_way_to_a_foe_skirts_another_foes_reach():
    sheet = {**SWORD, "tactics": {"focus": ["c"]}}
    table = Table(PLAIN, a=sheet, b=foe(SWORD, 7, 4), c=foe(BOW, 10, 5))
    assert target_of_a(table) == "c"
    assert not seen(table, "opportunity-taken")


def test_a_swordsman_stops_short_of_a_foe_that_it_cannot_strike_this_turn():
    assert kinds(turn_of_a(Table(PLAIN, a=SWORD, b=foe(SWORD, 20, 5)))) == [Move, HoldAction]


def test_a_pouncer_charges_where_it_could_walk():
    cat = {**BARE, "weapons": ["claw", "claw"], "features": ["pounce"]}
    claw = {"damage": "1d6", "natural": True}
    table = Table(PLAIN, weapons={"claw": claw}, a=cat, b=foe(SWORD, 10, 5, hit_points=400))
    assert kinds(turn_of_a(table)) == [Charge]
    assert len(seen(table, "attack-rolled")) == 2


@pytest.mark.parametrize(("base_attack", "first"), [(3, Move), (11, HoldAction)])
def test_one_blow_is_not_traded_for_the_first_full_attack(base_attack, first):
    table = Table(PLAIN, a={**SWORD, "base_attack": base_attack}, b=foe(SWORD, 9, 5))
    assert kinds(turn_of_a(table))[0] is first


def test_nobody_waits_under_fire_but_charges():
    assert kinds(turn_of_a(Table(PLAIN, a=SWORD, b=foe(BOW, 15, 5))))[-1] is Charge


def test_a_far_archer_is_run_at():
    table = Table(PLAIN, map={"width": 60}, a=SWORD, b=foe(BOW, 50, 5))
    assert turn_of_a(table)[0].gait == "run"


def test_two_careful_sides_come_to_blows():
    table = Table(PLAIN, a=SWORD, b=foe(SWORD, 25, 5))
    assert to_the_end(table.fight).view(GM)["winner"]


def test_a_door_is_opened_and_the_foe_beyond_is_fought():
    field = {"walls": [[6, 0, 6, 30]], "doors": {"gate": {"at": [6, 5, 6, 6]}}}
    table = Table(PLAIN, map=field, a=SWORD, b=foe(BOW, 6, 5))
    assert kinds(turn_of_a(table)) == [OpenDoor, Attack]


def test_an_only_spear_is_not_thrown():
    table = Table(PLAIN, a={**SWORD, "weapons": ["spear"], "armor": []}, b=foe(BOW, 18, 5))
    turn_of_a(table)
    assert not seen(table, "weapon-dropped")
    assert table["a"]["position"][0] > 11


def test_a_flying_archer_rises_out_of_reach():
    table = Table(PLAIN, a={**BOW, "speeds": {"fly": "60 ft"}}, b=foe(SWORD, 9, 5))
    rise, shot = turn_of_a(table)
    assert (rise.elevation, shot.weapon) == (10, "longbow")


@pytest.mark.parametrize(("tactics", "target"), [("brute", "b"), ({"protect": ["ward"]}, "c")])
def test_a_protector_goes_for_whoever_is_at_its_ward(tactics, target):
    others = {"b": foe(SWORD, 4, 5), "c": foe(SWORD, 7, 5), "ward": ally(BOW, 8, 5)}
    assert target_of_a(Table(PLAIN, a={**SWORD, "tactics": tactics}, **others)) == target


def test_a_caster_backs_away_after_its_spell():
    mage = {**BARE, "level": 5, "position": [12, 5], "tactics": "caster"}
    table = Table(PLAIN, a={**mage, "features": ["magic-missile"]}, b=foe(SWORD, 16, 5))
    turn_of_a(table)
    assert seen(table, "damaged")
    assert 16 - table["a"]["position"][0] > 7


@pytest.mark.parametrize(("foes", "flanking"), [(1, True), (2, False)])
def test_with_no_map_the_greater_number_flanks(foes, flanking):
    first = {**SWORD, "side": "a", "initiative": 1}
    others = {**SWORD, "side": "foes", "count": foes, "initiative": 2}
    table = Table(PLAIN, map="none", a=first, b={**first, "initiative": 9}, orc=others)
    assert bool(table.fight.auto().command.flanking) == flanking
