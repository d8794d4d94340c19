"""What the plays gain. The made-up rules here come with a usage, and with no advice."""

import pytest

from vambrace.components.creature import COMBATANT
from vambrace.encounters.tactics.gains.plays import plays, threat
from vambrace.rules.kit.actions import COMMAND, Action, Usage, declares, find_combatant, spend
from vambrace.rules.kit.attacks import ATTACK_BONUS, ATTACK_OPTION, DAMAGE_BONUS
from vambrace.rules.kit.basics import Component, Rule
from vambrace.rules.kit.conditions import declare_condition, impose
from vambrace.rules.kit.damage import hurt
from vambrace.rules.kit.measures import ROUND
from vambrace.testing import Table

RATTLED = declare_condition("test-rattled", "Attacks at a penalty.")


class Heave(Rule, frozen=True):
    """The option `heave` takes -2 to hit, for more damage."""

    id = "test.heave"
    damage: int = 0

    @ATTACK_OPTION.entry("heave")
    @declares(Usage(when="melee"))
    def heave(self, strike):
        pass

    @ATTACK_BONUS.adds(when="heave")
    def wild(self, strike):
        return -2

    @DAMAGE_BONUS.adds(when="heave")
    def heavy(self, strike):
        return self.damage


class Hex(Action, frozen=True, tag="test-hex"):
    """Hurt or rattle a foe within 30 ft."""

    target: str


class Hexes(Rule, frozen=True):
    """A hex is a standard action, and never fails."""

    id = "test.hexes"
    damage: int = 0
    penalty: int = 0

    @COMMAND.handles(Hex)
    @declares(Usage(targets="foes", most=30))
    def hex(self, actor, command):
        spend(actor, "standard")
        target = find_combatant(actor, command.target)
        hurt(target, self.damage, "untyped")
        if self.penalty:
            impose(target, RATTLED, 3 * ROUND)

    @ATTACK_BONUS.adds(actor=RATTLED.name)
    def rattled(self, strike):
        return self.penalty


class WindUp(Action, frozen=True, tag="test-wind-up"):
    """Gather strength for a blow."""


class WoundUp(Component, frozen=True, tag="test-wound-up"):
    pass


class WindingUp(Rule, frozen=True):
    """Winding up takes an action, and adds to damage."""

    id = "test.winding-up"
    cost: str = "move"
    damage: int = 0

    @COMMAND.handles(WindUp)
    @declares(Usage())
    def wind_up(self, actor, command):
        spend(actor, self.cost)
        actor.set(WoundUp())

    @DAMAGE_BONUS.adds(actor=WoundUp)
    def wound_up(self, strike):
        return self.damage


SOLDIER = {"hit_points": 40, "base_attack": 4, "weapons": ["greatsword"]}


def duel(rules=None, a=(), b=(), **more):
    """With open numbers, so that the foe is as its sheet says."""
    sheets = {"a": {**SOLDIER, **dict(a)}, "b": {**SOLDIER, **dict(b)}}
    return Table({"preset": "d20", **(rules or {})}, table={"open_numbers": True}, **sheets, **more)


def pair(table):
    everyone = table.fight.runner.fight.scene.owned(COMBATANT)
    return everyone["a"], everyone["b"]


def best(table, feet=5):
    return plays(*pair(table), feet)[0]


def house(rule, **settings):
    return {"with": [rule], "set": {rule: settings}}


def test_a_plain_attack_gains_its_chance_times_its_share_of_the_foe():
    club = {"damage": "10", "multiplier": 1}
    table = duel(a={"weapons": ["stick"]}, b={"weapons": ["stick"]}, weapons={"stick": club})
    play = best(table)

    # +4 against 10 hits on a 6, and each hit takes 10 of 40.
    assert (play.chance, play.gain) == (0.75, pytest.approx(0.75 / 4))
    assert play.gain_with(-4) == pytest.approx(0.55 / 4)
    assert threat(*pair(table)[::-1], 5) == pytest.approx(0.75 / 4)
    assert threat(*pair(table)[::-1], 30) == 0


@pytest.mark.parametrize(("damage", "options"), [(1, None), (4, {"heave": True})])
def test_a_new_option_is_taken_only_when_it_pays(damage, options):
    # 0.75 x 7 is 5.25. At -2 it is 0.65 x 8 or 0.65 x 11.
    assert best(duel(house("test.heave", damage=damage))).command.options == options


@pytest.mark.parametrize(
    ("settings", "is_taken"),
    [
        ({"damage": 3}, False),
        ({"damage": 9}, True),
        ({"penalty": -1}, False),
        ({"penalty": -12}, True),
    ],
)
def test_a_new_action_is_taken_only_when_it_pays(settings, is_taken):
    assert (best(duel(house("test.hexes", **settings))).command == Hex("a", "b")) == is_taken


def test_a_condition_is_not_given_twice():
    table = duel(house("test.hexes", penalty=-12))
    table.do("test-hex", "a", target="b")
    assert best(table).weapon == "greatsword"


@pytest.mark.parametrize(
    ("cost", "damage", "first"),
    [
        ("move", 0, None),
        ("move", 3, WindUp("a")),
        ("standard", 3, None),
        ("standard", 15, WindUp("a")),
    ],
)
def test_a_preparation_comes_first_when_it_is_worth_its_time(cost, damage, first):
    table = duel(house("test.winding-up", cost=cost, damage=damage))
    assert best(table).first == first
    if first:
        table.do("test-wind-up", "a")
        assert (best(table).first, best(table).cost) == (None, (1, 0, 0))


def test_power_attack_is_for_a_foe_who_is_easy_to_hit():
    strong = {"base_attack": 5, "abilities": {"str": 18}, "feats": ["power-attack"]}
    assert best(duel(a=strong)).command.options["power-attack"] > 1
    assert not best(duel(a=strong, b={"natural_armor": 14})).command.options


@pytest.mark.parametrize("weapons", [["dagger", "longbow"], ["longbow", "dagger"]])
def test_an_archer_takes_the_bow_whichever_is_listed_first(weapons):
    play = best(duel(a={"weapons": weapons}), 60)
    assert play.weapon == "longbow"
    assert (play.first is None) == (weapons[0] == "longbow")


def test_claws_are_kept_for_all_that_a_dagger_is_carried():
    claw = {"damage": "2d6", "natural": True}
    assert best(duel(a={"weapons": ["claw", "dagger"]}, weapons={"claw": claw})).weapon == "claw"


def test_a_mace_is_drawn_once_a_blade_has_failed_on_bone():
    skeleton = {**SOLDIER, "damage_reduction": "5/bludgeoning"}
    armed = {**SOLDIER, "weapons": ["longsword", "heavy-mace"]}
    table = Table({"preset": "d20"}, a=armed, b=skeleton)
    assert best(table).weapon == "longsword"
    table.do("attack", "a", target="b", dice={"attack": [15], "damage": [6]})
    assert best(table).weapon == "heavy-mace"


def test_a_full_attack_comes_before_a_single_one_which_needs_less_of_the_turn():
    full, single = plays(*pair(duel(a={"base_attack": 6})), 5)[:2]
    assert (type(full.command).__name__, full.cost) == ("FullAttack", (1, 1, 0))
    assert (type(single.command).__name__, single.cost) == ("Attack", (1, 0, 0))


def test_a_shot_beside_a_swordsman_pays_for_the_opening():
    def shot(feet):
        found = plays(*pair(duel(a={"weapons": ["longbow"]})), feet)
        return next(each for each in found if each.weapon == "longbow")

    assert shot(5).if_missed < 0 == shot(30).if_missed
    assert shot(5).gain < shot(30).gain / 2


def test_an_empty_crossbow_is_reloaded_first():
    table = duel(a={"weapons": ["light-crossbow"]}, b={"position": [12, 5]})
    table.do("attack", "a", target="b", dice={"attack": [1]})
    play = best(table, 35)
    assert (type(play.first).__name__, play.cost) == ("Reload", (1, 1, 0))


def test_an_archer_aims_where_the_armor_is_not():
    archer = {"weapons": ["shortbow"], "base_attack": 5}
    table = duel({"preset": "fantasy"}, a=archer, b={"armor": ["chain-shirt"]})
    assert best(table, 30).command.aim not in (None, "torso")


def test_one_who_trips_well_trips():
    adept = {"abilities": {"str": 20, "int": 13}, "feats": ["combat-expertise", "improved-trip"]}
    table = duel(a=adept, b={"armor": ["full-plate"], "natural_armor": 4, "abilities": {"str": 8}})
    assert best(table).command.kind == "trip"


@pytest.mark.parametrize("field", [{"width": 20, "height": 20}, "none"])
@pytest.mark.parametrize(("damage", "sent"), [(1, "Attack"), (12, "Hex")])
def test_the_tactics_send_a_new_action_when_it_pays(field, damage, sent):
    table = duel(house("test.hexes", damage=damage), map=field)
    assert type(table.fight.auto().command).__name__ == sent


def test_the_plays_do_not_depend_on_the_seed_or_on_what_was_asked_before():
    def asked(seed, distances):
        # The setting makes other rules of it, so nothing is remembered from the other call.
        table = duel(house("test.winding-up", damage=-seed), a={"weapons": ["longbow"]}, seed=seed)
        return {feet: plays(*pair(table), feet) for feet in distances}

    assert asked(1, (5, 30, 250)) == asked(2, (250, 30, 5))
