"""Help and areas, chosen by their gain. The made-up rules come with a usage, and with no advice."""

import pytest

from vambrace import GM
from vambrace.components.grid.place import Position
from vambrace.ecs.catalog import tag_of
from vambrace.encounters.tactics.support.ways import NOT_WEIGHED
from vambrace.rules.kit.actions import (
    COMMAND,
    Action,
    Usage,
    are_allies,
    declares,
    find_combatant,
    spend,
)
from vambrace.rules.kit.attacks import ATTACK_BONUS
from vambrace.rules.kit.basics import Rule
from vambrace.rules.kit.conditions import declare_condition, impose
from vambrace.rules.kit.damage import hurt
from vambrace.rules.kit.healing import heal
from vambrace.rules.kit.measures import MINUTE
from vambrace.rules.kit.space import near
from vambrace.testing import Events, Table

HEARTENED = declare_condition("test-heartened", "Attacks with a bonus.")
FAR = {"position": [5, 19]}


class Mend(Action, frozen=True, tag="test-mend"):
    """Heal an ally within 30 ft."""

    target: str


class Roar(Action, frozen=True, tag="test-roar"):
    """Hurt the foes within 15 ft, and hearten the allies."""


class Hail(Action, frozen=True, tag="test-hail"):
    """Hurt all within 10 ft of a square."""

    at: tuple[int, int]


class Wonders(Rule, frozen=True):
    """Each is a standard action."""

    id = "test.wonders"
    mends: int = 0
    roars: int = 0
    heartens: int = 0
    hails: int = 0

    @COMMAND.handles(Mend)
    @declares(Usage(targets="allies", most=30))
    def mend(self, actor, command):
        spend(actor, "standard")
        heal(find_combatant(actor, command.target), self.mends)

    @COMMAND.handles(Roar)
    @declares(Usage())
    def roar(self, actor, command):
        spend(actor, "standard")
        for each in near(actor.fight, actor[Position], 15):
            if not are_allies(actor, each):
                hurt(each, self.roars, "sonic")
            elif self.heartens:
                impose(each, HEARTENED, MINUTE)

    @COMMAND.handles(Hail)
    @declares(Usage(targets="square", most=60, radius=10))
    def hail(self, actor, command):
        spend(actor, "standard")
        for each in near(actor.fight, Position(*command.at), 10):
            hurt(each, self.hails, "cold")

    @ATTACK_BONUS.adds(actor=HEARTENED.name)
    def heartened(self, strike):
        return self.heartens


def wonders(**settings):
    return {"preset": "d20", "with": ["test.wonders"], "set": {"test.wonders": settings}}


def friend(x, y=5, **sheet):
    return {"side": "user", "position": [x, y], **sheet}


def foe(x, y=5, **sheet):
    return {"side": "foes", "position": [x, y], **sheet}


def play(table):
    """The user's turn: its commands by their tags, and its events."""
    commands, events = {}, Events()
    while table.turn == "user" and not table.fight.over:
        step = table.fight.auto()
        commands[tag_of(type(step.command))] = step.command
        events += step.wire_for(GM)
    return commands, events


@pytest.mark.parametrize(
    ("mends", "wound", "used"), [(15, 16, True), (15, 3, False), (0, 16, False)]
)
def test_a_hosts_healing_is_used_on_the_badly_hurt(mends, wound, used):
    table = Table(wonders(mends=mends), user={"weapons": ["club"]}, orc={}, ally=friend(2))
    table.do("damage", target="ally", amount=wound)
    commands, _ = play(table)
    assert ("test-mend" in commands) is used
    assert table["ally"]["hit_points"] == 20 - wound + mends * used


@pytest.mark.parametrize(("roars", "x", "used"), [(9, 8, True), (9, 9, False), (0, 8, False)])
def test_a_hosts_action_with_no_aim_is_used_on_foes_whom_it_reaches(roars, x, used):
    table = Table(wonders(roars=roars), user={"weapons": ["longbow"]}, a=foe(x), b=foe(x, 6))
    assert ("test-roar" in play(table)[0]) is used


def test_a_hosts_boon_for_allies_is_given_once():
    sword = {"weapons": ["greatsword"]}
    allies = {"a": friend(4, **sword), "b": friend(4, 6, **sword)}
    table = Table(wonders(heartens=6), user={"weapons": ["club"]}, orc={}, **allies)
    assert "test-roar" in play(table)[0]
    while table.turn != "user":
        table.do("end-turn", actor=table.turn)
    assert "test-roar" not in play(table)[0]


def test_a_hosts_action_on_a_square_spares_an_ally():
    others = {"ally": friend(10), "a": foe(11), "b": foe(12)}
    table = Table(wonders(hails=8), user={"weapons": ["club"]}, **others)
    play(table)
    assert [table[name]["hit_points"] for name in ("user", *others)] == [20, 20, 12, 12]


@pytest.mark.parametrize("rules", ["saga", "d20-modern"])
def test_a_grenade_is_drawn_for_a_crowd_and_never_thrown_on_an_ally(rules):
    user = {"weapons": ["knife", "frag-grenade"], "base_attack": 8}
    crowd = {"a": foe(13), "b": foe(13, 6), "c": foe(14), "d": foe(14, 6)}
    assert play(Table(rules, user=user, **crowd))[0]["attack"].at
    crowd |= {"b": friend(13, 6), "c": friend(14)}
    _, events = play(Table(rules, user=user, **crowd))
    assert not [each for each in events if each.get("target") in ("b", "c")]


def test_autofire_is_for_a_knot_of_foes_with_no_ally_in_it():
    user = {"weapons": ["m16a2"], "feats": ["Advanced Firearms Proficiency"]}
    knot = {"a": foe(12), "b": foe(12, 6), "c": foe(13), "d": foe(13, 6)}
    commands, _ = play(Table("d20-modern", user=user, **knot))
    assert commands["attack"].options == ["autofire"]
    assert commands["attack"].at == (12, 5)
    commands, _ = play(Table("d20-modern", user=user, **knot | {"d": friend(13, 6)}))
    assert getattr(commands.get("attack"), "at", None) != (12, 5)


def test_with_no_map_a_grenade_names_its_foes():
    user = {"weapons": ["frag-grenade"]}
    table = Table("saga", map="none", user=user, a={"side": "foes"}, b={"side": "foes"})
    assert sorted(play(table)[0]["attack"].targets) == ["a", "b"]


def test_a_medic_goes_to_the_dying():
    medic = {"items": ["first-aid-kit"], "skills": {"treat-injury": 14}, "weapons": ["club"]}
    table = Table("d20-modern", user=medic, ally=friend(9), orc=FAR)
    table.do("damage", target="ally", amount=23)
    play(table)
    assert "stable" in table["ally"]["conditions"]


def test_a_dose_is_kept_for_a_bad_wound():
    def uses_one(wound):
        table = Table("house", user={"items": ["combat-stimulant"], "health": 30}, orc=FAR)
        table.do("damage", target="user", amount=wound)
        return "use" in play(table)[0]

    assert uses_one(24) and not uses_one(5)


def test_a_second_wind_comes_before_the_attack():
    user = {"weapons": ["blaster-pistol"], "hit_points": 40, "heroic_level": 3, "level": 3}
    table = Table("saga", user=user, orc=foe(9))
    for _ in range(3):
        table.do("damage", target="user", amount=7)
    commands = list(play(table)[0])
    assert commands.index("second-wind") < commands.index("attack")


@pytest.mark.parametrize(("walls", "rests"), [([[8, 0, 8, 20]], True), ([], False)])
def test_a_breather_is_taken_only_out_of_sight(walls, rests):
    board = {"width": 20, "height": 20, "walls": walls}
    table = Table("modern", map=board, user={"health": 20}, orc=foe(15))
    table.do("set-value", target="user", name="health", value=9)
    assert ("breather" in play(table)[0]) is rests


@pytest.mark.parametrize(("lost", "kept"), [("longsword", "dagger"), ("dagger", "longsword")])
def test_a_lost_weapon_is_picked_up_only_if_it_is_the_better(lost, kept):
    table = Table("d20", user={"weapons": [lost, kept]}, orc=FAR)
    table.do("drop", actor="user", weapon=lost)
    table.do("draw", actor="user", weapon=kept)
    for name in ("user", "orc"):
        table.do("end-turn", actor=name)
    assert ("pick-up" in play(table)[0]) is (lost == "longsword")


def test_one_who_cannot_hurt_a_foe_distracts_it_for_one_who_can():
    golem = {"damage_reduction": "20/adamantine", "hit_points": 40, "natural_armor": 16}
    ally = friend(7, weapons=["greatsword"], abilities={"str": 40})
    rules = {"user": {"weapons": ["dagger"]}, "golem": golem, "ally": ally}
    table = Table("d20", table={"open_numbers": True}, **rules)
    assert play(table)[0]["aid-another"].ally == "ally"


def test_each_command_that_is_not_weighed_exists():
    presets = ("house", "d20", "modern", "saga", "stars")
    fights = (Table(each, a={"features": ["rage"]}, b={}).fight.runner.fight for each in presets)
    assert not NOT_WEIGHED.difference(*(each.rulebook.commands for each in fights))
