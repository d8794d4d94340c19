"""A host's gate that misspells a known trait is refused, and the host's own names are not."""

import pytest

from vambrace import BadInput, load_scenario
from vambrace.ecs.dispatch.rule import Rule
from vambrace.ecs.dispatch.traits import Trait
from vambrace.encounters.scenario.loading import load_recorded
from vambrace.rules.kit import ARMOR_HIT, ATTACK_BONUS, ATTACK_PLANNED, any_of, declare_traits

OWN = "touchy"


@pytest.fixture
def scenario_with():
    """A scenario under a rule with this gate."""

    def build(gate, hook=ATTACK_BONUS.adds, weapon=None, **members):
        handler = hook(**gate)(lambda self, about: 0)
        body = {"id": "host.gated", "__doc__": "Gated.", "bonus": handler, **members}
        type(Rule)("Gated", (Rule,), {"__module__": "host", **body}, frozen=True)
        sheet = {"hit_points": 9, "weapons": ["brand"]}
        return {
            "rules": {"with": ["host.gated"]},
            "weapons": {"brand": {"damage": "1d6", **(weapon or {})}},
            "combatants": {
                "ann": {"side": "a", "position": [0, 0], **sheet},
                "bob": {"side": "b", "position": [1, 0], **sheet},
            },
        }

    yield build
    Rule.declared.pop("host.gated", None)


SLIPS = [
    ({"when": "mele"}, "melee"),
    ({"when": "Melee"}, "melee"),
    ({"unless": ("attack", "rangd")}, "ranged"),
    ({"when": any_of("melee", "power-atack")}, "power-attack"),
    ({"when": ("attack", any_of("melee", "off_hand"))}, "off-hand"),
    ({"actor": "pron"}, "prone"),
    ({"unless_actor": "canot-act"}, "cannot-act"),
    ({"target": "size:larg"}, "size:large"),
    ({"target": "sise:large"}, "size:large"),
    ({"unless_target": "body:vehical"}, "body:vehicle"),
    ({"actor": "feat:power-atack"}, "feat:power-attack"),
    ({"when": "armor:partal"}, "armor:partial"),
    ({"when": "armour:partial"}, "armor:partial"),
]
OWN_NAMES = ["melee", "radiant", "heat", "feat:long-memory", "body:serpent", "armor:blessed"]


@pytest.mark.parametrize(("gate", "meant"), SLIPS)
def test_a_slip_is_refused_with_the_rule_the_method_and_the_name(scenario_with, gate, meant):
    with pytest.raises(BadInput, match=f"host.gated.bonus: unknown trait .*mean '{meant}'"):
        load_scenario(scenario_with(gate))


def test_there_are_no_other_sizes(scenario_with):
    with pytest.raises(BadInput, match="the sizes are fine"):
        load_scenario(scenario_with({"target": "size:big"}))


@pytest.mark.parametrize("name", OWN_NAMES)
def test_a_name_that_is_no_slip_loads(scenario_with, name):
    assert (
        "host.gated" in load_scenario(scenario_with({"when": name}, ARMOR_HIT.reacts)).ruleset.rules
    )


def test_a_near_name_is_the_hosts_own_once_something_gives_it(scenario_with, monkeypatch):
    monkeypatch.setattr(Trait, "declared", dict(Trait.declared))
    stated, read, added, declared = "diseaze", "lighty", OWN, "aimer"
    for name in (stated, read, added, declared):
        with pytest.raises(BadInput, match="did you mean"):
            load_scenario(scenario_with({"when": name}))
    load_scenario(scenario_with({"when": stated}, weapon={"type": stated}))
    load_scenario(scenario_with({"when": read}, reads=(f"trait:{read}",)))
    add = ATTACK_PLANNED.reacts()(lambda self, strike: strike.add_traits(OWN))
    load_scenario(scenario_with({"when": added}, add=add))
    declare_traits("attack", {declared: "It is the host's own."})
    load_scenario(scenario_with({"when": declared}))


def test_a_recorded_fight_keeps_its_slip(scenario_with):
    assert "host.gated" in load_recorded(scenario_with({"when": "mele"}), ()).ruleset.rules
