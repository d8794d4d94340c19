import io
import pickle
from collections import Counter

import pytest
from rich.console import Console

from vambrace import GM, Tactics, load_scenario, simulate, simulated_fight
from vambrace.cli import odds_report
from vambrace.components.commands import Activate, Attack, Damage, EndFight, EndTurn
from vambrace.components.commands.gm import AddCombatant
from vambrace.simulation.ledger import Fate
from vambrace.simulation.odds import Ending, OddsCounter

SURE = {"base_attack": 0, "tactics": "mindless", "hit_points": 50}
FEATURES = {
    "zap": {"action": "free", "uses": 3, "range": 30, "effects": [{"damage": "7"}]},
    "smoulder": {"action": "free", "range": 30, "effects": [{"damage": "3", "after": "1 round"}]},
    "blast": {
        "action": "free",
        "range": 30,
        "area": {"burst": "10 ft"},
        "effects": [{"damage": "5"}],
    },
}


def scene(preset="d20", **a):
    return {
        "rules": {"preset": preset},
        "features": FEATURES,
        "combatants": {
            "a": SURE | {"side": "x", "position": [0, 0], "initiative": 30} | a,
            "friend": SURE | {"side": "x", "position": [5, 1], "initiative": 2},
            "b": SURE | {"side": "y", "position": [5, 0], "initiative": 1},
        },
    }


def figures(scenario, *commands):
    """Of a fight that is just these commands."""

    class Script(Tactics):
        def __init__(self):
            self.left = [*commands, EndFight()]

        def commands(self, fight):
            yield self.left.pop(0)

    return simulate(scenario, 2, seed=1, tactics=Script).odds.combatants


def left(who):
    return {each.name: (each.mean.value, each.start) for each in who.left}


def test_damage_and_uses_of_a_feature():
    zap = Activate("a", "zap", target="b")
    found = figures(scene(features=["zap"]), zap, zap)
    assert (found["a"].damage_dealt.value, found["b"].damage_taken.value) == (14, 14)
    assert left(found["a"]) == {"hit_points": (50, 50), "zap": (1, 3)}
    assert left(found["b"]) == {"hit_points": (36, 50)}


def test_an_area_that_catches_an_ally_is_taken_but_not_dealt():
    found = figures(scene(features=["blast"]), Activate("a", "blast", at=(5, 0)))
    assert [found[name].damage_taken.value for name in ("a", "friend", "b")] == [0, 5, 5]
    assert found["a"].damage_dealt.value == 5


def test_damage_that_comes_later_is_dealt_by_its_causer():
    turns = [EndTurn(name) for name in ("a", "friend", "b") * 2]
    found = figures(scene(features=["smoulder"]), Activate("a", "smoulder", target="b"), *turns)
    assert (found["a"].damage_dealt.value, found["b"].damage_taken.value) == (3, 3)


def test_damage_from_nobody_drops_and_kills():
    found = figures(scene(), Damage("friend", 26), Damage("friend", 27), Damage("b", 99))
    assert [(each.dropped.value, each.died.value) for each in found.values()] == [
        (0, 0),
        (1, 1),
        (1, 0),
    ]
    assert not any(each.damage_dealt.value for each in found.values())
    assert left(found["friend"]) == {"hit_points": (0, 50)}


def test_to_flee_or_surrender_is_not_to_drop():
    scenario = scene()
    scenario["combatants"]["friend"] |= {"position": [29, 29], "tactics": {"flee_at": 50}}
    scenario["combatants"]["b"]["tactics"] = {"surrender_at": 50}
    scenario["combatants"]["c"] = SURE | {"side": "y", "position": [9, 0], "initiative": 0}

    class Cowed(Tactics):
        def __init__(self):
            self.first = [Damage("friend", 30), Damage("b", 30)]

        def commands(self, fight):
            yield from [self.first.pop()] if self.first else super().commands(fight)

    found = simulate(scenario, 1, seed=1, tactics=Cowed).odds.combatants
    fates = {
        name: [getattr(found[name], key).value for key in ("fled", "surrendered", "dropped")]
        for name in ("friend", "b")
    }
    assert fates == {"friend": [1, 0, 0], "b": [0, 1, 0]}


def test_nonlethal_damage_is_taken_though_no_pool_falls():
    b = figures(scene(), Damage("b", 4, type="nonlethal"), Damage("b", 3))["b"]
    assert (b.damage_taken.value, b.nonlethal_taken.value) == (7, 4)
    assert left(b) == {"hit_points": (47, 50)}


def test_a_newcomer_is_counted():
    sheet = {"side": "y", "position": [8, 8], "hit_points": 9}
    late = figures(scene(), AddCombatant("late", sheet), Damage("late", 2))["late"]
    assert (late.side, late.fights, left(late)) == ("y", 2, {"hit_points": (7, 9)})


def test_ammunition_counts_the_spare_rounds():
    scenario = scene(weapons=["gun"])
    scenario["weapons"] = {"gun": {"damage": "1", "range": 50, "magazine": 6, "spare": 10}}
    assert left(figures(scenario, Attack("a", "b", "gun"))["a"])["gun"] == (15, 16)


@pytest.mark.parametrize("example", ["checkpoint", "ford", "docking-bay", "cargo-bay"])
def test_the_figures_agree_with_the_story_and_the_last_view(example):
    scenario = load_scenario(example, {"set": {"combatants.*.tactics": "mindless"}})
    found = simulate(scenario, 1, seed=3).odds.combatants
    fight, lost = simulated_fight(scenario, 3, 1), Counter()
    for event in fight.since(1, GM)["events"]:
        if event["event"] == "damaged":
            lost[event["target"]] += event["amount"]
    assert lost
    for name, entry in fight.view(GM)["combatants"].items():
        assert found[name].damage_taken.value - found[name].nonlethal_taken.value == lost[name]
        assert left(found[name])["hit_points"][0] == max(0, entry["hit_points"])
    dealt = sum(each.damage_dealt.value for each in found.values())
    assert 0 < dealt <= sum(each.damage_taken.value for each in found.values())


def test_a_difference_is_paired_and_keeps_no_fights():
    def ending(taken, dropped):
        return Ending("x", 1, {}, {"a": Fate("x", {}, dropped=dropped, damage_taken=taken)})

    counter = OddsCounter(["x"], paired=True)
    for number in range(1, 1001):
        counter.add(number, ending(number + 2, number % 4 == 0), less=ending(number, False))
    a = counter.odds().combatants["a"]
    assert (a.damage_taken.low, a.damage_taken.high, a.dropped.value) == (2, 2, 0.25)
    assert len(pickle.dumps(counter)) < 2000


def test_forty_combatants_fit_in_eighty_columns(monkeypatch):
    class Quit(Tactics):
        def commands(self, fight):
            yield EndFight()

    crowd = {
        f"hobgoblin-sergeant-{at}": SURE | {"side": "xy"[at % 2], "position": [at % 8, at // 8]}
        for at in range(40)
    }
    result = simulate({"rules": {"preset": "d20"}, "combatants": crowd}, 2, tactics=Quit)
    output = Console(file=io.StringIO(), width=80)
    monkeypatch.setattr(odds_report, "console", lambda: output)
    odds_report.show_odds(result, "")
    rows = [line for line in output.file.getvalue().splitlines() if "hobgoblin" in line]
    assert Counter(row.split()[0] for row in rows) == dict.fromkeys(crowd, 2)
