import pytest
from paths import ROOT

from vambrace import GM, BadInput, Recording, Rejected
from vambrace.rules.features import library
from vambrace.rules.features.moments import MOMENTS
from vambrace.rules.features.names import NAMES
from vambrace.rules.features.tallies import TALLIES
from vambrace.testing import Table

ARMED = {"weapons": ["longsword"], "hit_points": 40}
MARK = [{"condition": "marked", "to": "self"}]
MISS, HIT = {"attack": [2]}, {"attack": [15], "damage": [3]}
CRITICAL = {"attack": [20], "confirm": [15], "damage": [1, 1]}


def table_with(bearer="ann", bob=None, **trigger):
    sheets = {"ann": dict(ARMED), "bob": ARMED | (bob or {})}
    sheets[bearer]["features"] = ["it"]
    features = {"it": {"triggers": [{"effects": MARK, **trigger}]}}
    return Table("d20", features=features, conditions={"marked": {}}, **sheets)


@pytest.mark.parametrize(
    ("on", "bearer", "fires", "does_not"),
    [
        ("hit", "ann", HIT, MISS),
        ("miss", "ann", MISS, HIT),
        ("critical", "ann", CRITICAL, HIT),
        ("deal-damage", "ann", HIT, MISS),
        ("being-hit", "bob", HIT, MISS),
        ("being-missed", "bob", MISS, HIT),
        ("damaged", "bob", HIT, MISS),
    ],
)
def test_a_trigger_meets_its_moment_of_an_attack(on, bearer, fires, does_not):
    for dice, count in ((fires, 1), (does_not, 0)):
        events = table_with(bearer, on=on).do("attack", "ann", target="bob", dice=dice)
        assert len(events.all("condition-gained", rule="features.it", target=bearer)) == count


@pytest.mark.parametrize(("hit_points", "drops"), [(2, True), (3, False)])
def test_dropping_a_foe(hit_points, drops):
    table = table_with(bob={"hit_points": hit_points}, on="drop")
    table.do("attack", "ann", target="bob", dice=HIT)
    assert ("marked" in table["ann"]["conditions"]) == drops


@pytest.mark.parametrize(("on", "turns"), [("fight-start", 0), ("turn-start", 1), ("turn-end", 2)])
def test_the_moments_of_a_turn(on, turns):
    table = table_with("bob", on=on)
    for _ in range(turns):
        assert "marked" not in table["bob"]["conditions"]
        table.do("end-turn", table.turn)
    assert "marked" in table["bob"]["conditions"]


@pytest.mark.parametrize("choice", [True, False])
def test_an_optional_trigger_asks(choice):
    table = table_with(on="hit", optional=True)
    table.do("attack", "ann", target="bob", dice=HIT)
    prompt = table.fight.pending
    assert (prompt.kind, prompt.rule) == ("it", "features.it")
    table.fight.submit({"do": "answer", "prompt": prompt.id, "choice": choice}, by=GM)
    assert ("marked" in table["ann"]["conditions"]) == choice


def test_a_trigger_that_is_bound_to_repeat_is_refused_at_load():
    with pytest.raises(BadInput, match=r"features\.it\.triggers\[0\].*for ever"):
        table_with(on=["hit", "miss"], effects=[{"attack": "same"}])


def test_a_trigger_that_repeats_in_play_has_its_command_rejected():
    table = table_with(on="damaged", effects=[{"heal": "1"}, {"damage": "1"}])
    with pytest.raises(Rejected, match=r"features\.it\.triggers\[0\]") as caught:
        table.fight.submit({"do": "damage", "target": "ann", "amount": 1}, by=GM)
    assert (caught.value.code, table["ann"]["hit_points"]) == ("endless-feature", 40)


def test_the_gm_brings_a_condition_from_the_library(monkeypatch):
    shelf = {"features": {}, "conditions": {"warded": {"modifiers": [{"on": "defense", "add": 3}]}}}
    monkeypatch.setattr(library, "names", shelf.get)
    monkeypatch.setattr(library, "entry", lambda table, name: shelf[table][name])
    table = Table("d20", ann={}, bob={})
    table.do("set-condition", target="ann", condition="warded")
    assert table["ann"]["defense"] == 13
    shelf["conditions"].clear()
    assert Recording.of(table.fight).verify() is None


def test_the_docs_list_the_whole_vocabulary():
    page = (ROOT / "docs/reference/features.md").read_text(encoding="utf-8")
    assert [name for name in (*NAMES, *TALLIES, *MOMENTS) if f"`{name}`" not in page] == []
