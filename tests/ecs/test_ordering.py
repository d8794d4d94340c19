import pytest
from paths import TESTS

from vambrace import BadInput, Recording
from vambrace.ecs.dispatch import ordering
from vambrace.ecs.dispatch.rule import Rule, Rulebook, _table
from vambrace.replays.regression import todays_scenario
from vambrace.replays.regression.check import check_recording
from vambrace.rules.kit import ATTACK_HIT
from vambrace.rules.loading import ruleset
from vambrace.rules.loading.library import known_rules


def rule(name, **methods):
    """A rule whose methods react to a hit with these gates. It is not made known to others."""
    reacting = {
        method: ATTACK_HIT.reacts(**gate)(lambda self, strike: None)
        for method, gate in (methods or {"react": {}}).items()
    }
    kind = type(Rule)("Local", (Rule,), reacting, frozen=True)
    kind.id = f"test.{name}"
    return kind()


def handlers(*rules):
    return Rulebook(rules).tables[ATTACK_HIT].handlers


def order(*rules):
    return "".join(each.rule.removeprefix("test.") for each in handlers(*rules))


@pytest.fixture
def ties_reversed(monkeypatch):
    usual = ordering.break_ties
    monkeypatch.setattr(ordering, "break_ties", lambda handlers: usual(handlers)[::-1])
    # Compiled rulesets are shared, and these must reach no other test.
    monkeypatch.setattr(ruleset, "_compiled", ruleset.lru_cache(ruleset._compiled.__wrapped__))
    monkeypatch.setattr("vambrace.ecs.dispatch.rule._table", _table.__wrapped__)
    fresh = ruleset.lru_cache(todays_scenario._unchanged.__wrapped__)
    monkeypatch.setattr(todays_scenario, "_unchanged", fresh)


def test_a_rule_that_declares_nothing_runs_by_its_id():
    assert order(rule("c"), rule("a"), rule("b")) == "abc"


def test_only_the_handler_that_asks_is_moved():
    assert order(rule("a", react={"after": "test.c"}), *map(rule, "bcd")) == "bcad"
    assert order(*map(rule, "abc"), rule("d", react={"before": "test.b"})) == "adbc"
    assert order(*map(rule, "abc"), rule("d", react={"before": ("test.c", "test.a")})) == "dabc"


def test_a_rule_that_is_off_is_passed_over():
    assert order(rule("a", react={"after": "test.c"}), rule("b")) == "ab"


def test_a_rule_orders_its_own_methods_by_name():
    listed = handlers(rule("a", first={"after": "second"}, second={}))
    assert [each.method for each in listed] == ["second", "first"]


def test_a_cycle_is_refused_with_its_rules():
    with pytest.raises(BadInput, match="attack-hit is a cycle") as refusal:
        order(rule("a", react={"after": "test.b"}), rule("b", react={"after": "test.a"}), rule("c"))
    assert [f"test.{name}" in str(refusal.value) for name in "abc"] == [True, True, False]


def test_an_order_against_the_stages_is_refused():
    with pytest.raises(BadInput, match=r"test.a \(react\) cannot run before test.b"):
        order(rule("a", react={"stage": "effect", "before": "test.b"}), rule("b"))


def test_our_rules_name_only_handlers_of_the_same_hook():
    known = known_rules()
    for kind in known.values():
        for _, binding in kind.bindings():
            for _, name in ordering.declared_order(binding.gate):
                peers = known.get(name, kind).bindings()
                methods = [method for method, each in peers if each.hook is binding.hook]
                assert methods if name in known else name in methods, (kind.id, name)


def changed_recordings(pattern):
    paths = sorted((TESTS / "recordings").glob(pattern))
    assert paths
    verdicts = {path.stem: check_recording(Recording.load(path))[0].verdict for path in paths}
    return [name for name, verdict in verdicts.items() if verdict != "same"]


def test_no_recording_changes_with_ties_reversed(ties_reversed):
    assert order(*map(rule, "abc")) == "cba"
    assert changed_recordings("*.replay") == []


def test_without_the_declarations_some_would(ties_reversed, monkeypatch):
    monkeypatch.setattr(ordering, "declared_order", lambda gate: ())
    assert changed_recordings("fantasy.*.replay")
