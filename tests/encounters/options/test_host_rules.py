"""`options` is exact for a host's rules, whether or not they declare their usage."""

import pytest

from vambrace import GM, Encounter, load_scenario
from vambrace.rules.kit import (
    ATTACK_ALLOWED,
    ATTACK_OPTION,
    COMBATANT,
    COMMAND,
    OPTIONS,
    Action,
    Rule,
    Usage,
    declares,
    option_amount,
    spend,
    usages_of,
)


class Jeer(Action, frozen=True, tag="host-jeer"):
    """Jeer at someone."""

    target: str


class Hum(Action, frozen=True, tag="host-hum"):
    """Hum a tune."""

    tune: str


class Hex(Action, frozen=True, tag="host-hex"):
    """Lay a hex."""

    hex: str
    target: str | None = None
    at: tuple[int, int] | None = None


def hexes(rule, actor):
    if actor.name == "ann":
        yield Usage("Sting a foe.", "foes", least=10, most=20, choices={"hex": ["sting"]})
        yield Usage("Raise a fog.", "square", most=15, radius=10, choices={"hex": ["fog"]})


class MiddleDistance(Rule, frozen=True):
    """Shots carry only from 25 to 35 ft."""

    id = "options-host.middle-distance"

    @ATTACK_ALLOWED.forbids(when="ranged")
    def out_of_band(self, strike):
        return None if 25 <= strike.distance <= 35 else "not from there"


class Extras(Rule, frozen=True):
    """Lets one lean into a blow."""

    id = "options-host.extras"

    @COMMAND.handles(Jeer)
    def jeer(self, actor, command):
        if command.target != "at-30":
            actor.fight.reject("bad-target", "not that one")

    @COMMAND.handles(Hum)
    def hum(self, actor, command):
        spend(actor, "move")

    @OPTIONS.offers()
    def tunes(self, actor):
        yield Hum(actor.name, "reel")

    @ATTACK_OPTION.entry("lean")
    def lean(self, strike):
        option_amount(strike, "lean", 3)

    @COMMAND.handles(Hex)
    @declares(Usage(for_actor=hexes))
    def lay_hex(self, actor, command):
        spend(actor, "standard")


def line_up(rule, weapon="colt-m1911", distances=range(5, 65, 5)):
    ann = {"side": "a", "position": [0, 0], "initiative": 30, "weapons": [weapon]}
    foes = {
        f"at-{feet}": {"side": "b", "position": [feet // 5, 0], "initiative": 1}
        for feet in distances
    }
    bomb = {"damage": "2d6", "range": "10 ft", "thrown": True, "radius": "15 ft"}
    source = {"rules": {"with": [rule.id]}, "map": {"width": 20, "height": 5}}
    source |= {"weapons": {"bomb": bomb}, "combatants": {"ann": ann, **foes}}
    return Encounter(load_scenario(source), seed=1)


def offered(fight, **fields):
    return [
        each
        for each in fight.options("ann", by=GM)
        if all(each.get(name) == value for name, value in fields.items())
    ]


def test_a_bare_veto_leaves_the_shots_that_it_allows():
    shots = offered(line_up(MiddleDistance), do="attack", weapon="colt-m1911", options=None)
    assert {each["target"] for each in shots} == {"at-25", "at-30", "at-35"}


@pytest.mark.parametrize("distances", [range(5, 65, 5), [10, 60]])
def test_a_bare_veto_leaves_a_throw_at_a_square_that_it_allows(distances):
    fight = line_up(MiddleDistance, "bomb", distances)
    (throw,) = offered(fight, do="attack", weapon="bomb", options=None)
    assert 25 <= throw["info"]["distance"] <= throw["info"]["range"] == 35


def test_undeclared_actions_are_offered_with_their_docstrings():
    fight = line_up(Extras)
    (jeer,), (hum,) = offered(fight, do="host-jeer"), offered(fight, do="host-hum")
    assert (jeer["target"], jeer["info"]) == ("at-30", {"cost": {}, "does": "Jeer at someone."})
    assert (hum["tune"], hum["info"]) == ("reel", {"cost": {"move": 1}, "does": "Hum a tune."})


def test_an_undeclared_option_has_its_amount_found():
    (lean,) = offered(line_up(Extras), do="attack", weapon="unarmed", options=["lean"])
    assert lean["info"]["amounts"] == {"lean": 3}
    assert "range" not in lean["info"]
    assert lean["info"]["does"] == "Lets one lean into a blow."


def test_a_declaration_may_depend_on_the_actor():
    fight = line_up(Extras)
    assert [each["target"] for each in offered(fight, hex="sting")] == ["at-10", "at-15", "at-20"]
    (fog,) = offered(fight, hex="fog")
    assert fog["at"] == [1, 0]
    assert fog["info"] == {
        "cost": {"standard": 1},
        "does": "Raise a fog.",
        "radius": 10,
        "range": 15,
    }
    everyone = fight.runner.fight.scene.owned(COMBATANT)
    assert [each.most for each in usages_of(everyone["ann"], COMMAND)[Hex]] == [20, 15]
    assert usages_of(everyone["at-5"], COMMAND)[Hex] == []
