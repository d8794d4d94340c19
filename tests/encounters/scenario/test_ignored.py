"""Whatever a scenario states plays, is refused, or is listed."""

import re
from pathlib import Path

import pytest

from vambrace import GM, BadInput, Encounter, load_scenario
from vambrace.components.stated import TABLES
from vambrace.ecs.catalog import subclasses
from vambrace.encounters.scenario.ignored import LEFT_TO_RULES
from vambrace.encounters.scenario.loading import examples
from vambrace.encounters.scenario.sources import load_ruleset
from vambrace.encounters.scenario.vocabulary import keys_of, vocabulary_of
from vambrace.rules.features.bearing import LISTS
from vambrace.rules.kit import ATTACK_BONUS, Rule, SheetFields
from vambrace.rules.loading import library
from vambrace.testing import Table


def scenario(preset, sheet=(), **tables):
    a = {"side": "a", "position": [1, 1], **dict(sheet)}
    rules = {"preset": preset} if isinstance(preset, str) else preset
    return load_scenario({"rules": rules, "combatants": {"a": a}, **tables})


def places(*args, **tables):
    return [each.place for each in scenario(*args, **tables).ignored]


def axe(**keys):
    return {"weapons": {"axe": {"damage": "1d8", **keys}}}


def zone(**keys):
    return {"map": {"zones": {"z": {"area": [0, 0, 2, 2], **keys}}}}


@pytest.mark.parametrize(
    ("idle", "active", "sheet", "tables", "place"),
    [
        ("d20", "house", {"health": 9}, {}, "combatants.a.health"),
        ("d20", "house", {"training": {"blades": 1}}, {}, "combatants.a.training"),
        ("house", "fantasy", {"destiny_points": 1}, {}, "combatants.a.destiny_points"),
        ("stars", "d20", {"saves": {"will": 2}}, {}, "combatants.a.saves"),
        ("stars", "d20", {"feats": ["Power Attack"]}, {}, "combatants.a.feats"),
        ("d20", "saga", {"feats": ["dual-weapon-mastery-i"]}, {}, "combatants.a.feats"),
        ("d20", "saga", {"conditions": ["intoxicated"]}, {}, "combatants.a.conditions"),
        ("d20", "house", {}, {"armor": {"hide": {"ac": 2, "dr": 2}}}, "armor.hide.dr"),
        ("stars", "d20", {}, axe(threat=19), "weapons.axe.threat"),
        ("d20", "stars", {}, axe(max_range=900), "weapons.axe.max_range"),
        ("d20", "house", {}, axe(traits=["unreliable"]), "weapons.axe.traits"),
        ("d20", "house", {}, {"map": {"gravity": "low"}}, "map.gravity"),
        ("d20", "house", {}, zone(roofed=True), "map.zones.z.roofed"),
        (
            "d20",
            "house",
            {"template": "t"},
            {"templates": {"t": {"health": 3}}},
            "templates.t.health",
        ),
    ],
)
def test_it_is_listed_only_where_no_rule_reads_it(idle, active, sheet, tables, place):
    assert places(idle, sheet, **tables) == [place]
    assert places(active, sheet, **tables) == []


@pytest.mark.parametrize(
    ("sheet", "tables", "place", "word"),
    [
        ({"feats": ["leadership"]}, {}, "combatants.a.feats", "leadership"),
        ({"feats": ["toughness", "toughnes"]}, {}, "combatants.a.feats", "toughnes"),
        ({"training": {"juggling": 1}}, {}, "combatants.a.training", "juggling"),
        ({"base_attack": 2, "training": {}}, {}, "combatants.a.base_attack", "training"),
        ({"elevation": 5}, zone(elevation=10), "combatants.a.elevation", "ground"),
        ({}, axe(spare=3), "weapons.axe.spare", "magazine"),
        ({}, axe(traits=["night"], type="sonic"), "weapons.axe.traits", "night"),
    ],
)
def test_the_cause_names_it(sheet, tables, place, word):
    (ignored,) = scenario("house", sheet, **tables).ignored
    assert ignored.place == place
    assert word in ignored.cause


def test_an_item_whose_rule_is_off_and_a_setting_whose_rule_is_dropped():
    rules = {"without": ["modern.rangefinder"]}
    assert places(rules, {"items": ["rangefinder"]}) == ["combatants.a.items"]
    assert places("house", {"items": ["rangefinder"]}) == []
    written = scenario({"set": {"modern.first-aid.dc": 3}}).declared
    (ignored,) = load_scenario(written, "d20").ignored
    assert ignored.place == "rules.set.modern.first-aid.dc"


@pytest.mark.parametrize("preset", ["house", "stars"])
@pytest.mark.parametrize(
    ("sheet", "tables", "meant"),
    [
        ({"feats": ["power-atack"]}, {}, "power-attack"),
        ({"feats": ["QuickDraw"]}, {}, "quick-draw"),
        ({}, axe(traits=["masterwrok"]), "masterwork"),
        ({}, axe(traits=["semi-automatic"]), "semiautomatic"),
        ({}, axe(type="slashng"), "slashing"),
    ],
)
def test_a_near_miss_is_refused_under_any_rules(preset, sheet, tables, meant):
    with pytest.raises(BadInput, match=f"did you mean '{meant}'"):
        scenario(preset, sheet, **tables)


def test_a_near_miss_of_a_needed_proficiency_is_refused():
    with pytest.raises(BadInput, match="did you mean 'blades'"):
        scenario("d20", {"weapons": ["longsword"], "proficiencies": ["blade"]})


@pytest.mark.parametrize("name", examples())
def test_nothing_in_an_example_is_in_vain(name):
    assert load_scenario(name).ignored == []


@pytest.mark.parametrize("preset", ["house", "modern"])
def test_base_attack_stands_as_training_with_the_sheets_weapons(preset):
    table = Table(preset, a={"base_attack": 5, "weapons": ["katana"]}, b={})
    events = table.do("attack", "a", target="b", dice={"attack": [2]})
    assert events.one("attack-rolled")["total"] == 7
    assert places(preset, {"base_attack": 5}) == []


def test_a_newcomers_sheet_is_audited_for_the_gm_alone():
    fight = Encounter(scenario("d20", {"player": "alice"}), 1)
    sheet = {"side": "a", "position": [3, 3], "health": 4}
    step = fight.submit({"do": "add-combatant", "target": "c", "sheet": sheet}, by=GM)
    told = [each["place"] for each in step.seen_by(GM) if each["event"] == "sheet-ignored"]
    assert told == ["combatants.c.health"]
    assert "sheet-ignored" not in str(step.seen_by("alice"))
    sheet = {"side": "b", "position": [4, 4], "feats": ["power-atack"]}
    assert (
        "power-attack" in Table(a={}, b={}).refused("add-combatant", target="d", sheet=sheet).reason
    )


class Grudge(SheetFields, frozen=True, tag="test-grudge"):
    grudge: int


class Vendetta(Rule, frozen=True):
    """A host's rule, which gates on a trait, declares a feat, and has a key beside it."""

    id = "test.vendetta"
    reads = ("feat:long-memory",)

    @ATTACK_BONUS.adds(when="spiteful")
    def grudge(self, strike):
        return strike.actor[Grudge].grudge if "feat:long-memory" in strike.actor.marks else 0


def test_a_hosts_rule_counts():
    sheet, gear = {"grudge": 2, "feats": ["long-memory"]}, axe(traits=["spiteful"])
    assert places({"with": ["test.vendetta"]}, sheet, **gear) == []
    ignored = scenario("house", sheet, **gear).ignored
    assert ["test.vendetta" in each.cause for each in ignored] == [True] * 3


def test_our_rules_declare_the_feats_and_traits_that_their_code_names():
    declared = vocabulary_of(load_ruleset("house").rulebook).readers
    source = "".join(path.read_text() for path in Path(library.__file__).parents[1].rglob("*.py"))
    feats = re.findall(r'(?:"feat:|can_use_feat\([\w.]+, ")([a-z-]+)"', source)
    traits = re.findall(r'"([a-z-]+)" (?:not )?in (?:weapon|piece|item)\.marks', source)
    named = {f"feat:{each}" for each in feats} | {f"trait:{each}" for each in traits}
    from_other_keys = {"add-on", "shield", "suit", "total", "natural", "needs-two-hands"}
    assert len(named) > 15
    assert named - declared.keys() <= {f"trait:{each}" for each in from_other_keys}


def test_every_declared_key_exists_and_every_key_has_a_reader():
    readers = vocabulary_of(load_ruleset("house").rulebook).readers
    kinds = [kind for base in TABLES for kind in subclasses(base)]
    keys = {key for kind in kinds for key in keys_of(kind)}
    assert {name for name in readers if ":" not in name} <= keys | LEFT_TO_RULES
    ours = [kind for kind in kinds if kind.__module__.startswith("vambrace.rules")]
    # The loader reads a list of features, and brings their rules into play.
    ours = [kind for kind in ours if kind not in LISTS]
    # Features read the types, in their formulas.
    stated = {key for kind in ours for key in keys_of(kind)} - {"sheet.types"}
    assert stated | LEFT_TO_RULES <= readers.keys()
