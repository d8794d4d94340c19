"""Events, conditions and shown values carry their own wording, ours and a host's alike."""

import re
import subprocess
import sys

import msgspec.inspect as types
import pytest
from msgspec import convert

from vambrace import GM, Narrator, Recording
from vambrace.cli.story import tell
from vambrace.components.conditions import DECLARED_CONDITIONS
from vambrace.ecs.catalog import by_tag
from vambrace.encounters.views.legend import legend_of
from vambrace.encounters.views.visibility import Privacy, Roster, filter_event
from vambrace.rules.kit import Component, Event, Label, declare_condition
from vambrace.rules.loading.library import known_rules
from vambrace.testing import Table

known_rules()
OURS = {
    tag: kind
    for tag, kind in by_tag(Event).items()
    if kind.__module__.startswith("vambrace.") and tag != kind.__name__
}
ROSTER = Roster({"a": "red", "b": "blue"}, {}, open_numbers=False)


def sample(kind):
    match kind:
        case types.UnionType():
            return sample(kind.types[0])
        case types.ListType() | types.VarTupleType():
            return [sample(kind.item_type)] * 4
        case types.DictType():
            return {"key": sample(kind.value_type)}
        case types.StructType():
            return {each.name: sample(each.type) for each in kind.fields if each.required}
        case types.StrType():
            return "word"
    return 1


def test_each_of_our_events_is_a_sentence_for_every_viewer():
    narrator, raw = Narrator({}), set()
    assert len(OURS) > 50
    for tag, kind in OURS.items():
        event = {"event": tag, "actor": "a", "target": "b", **sample(types.type_info(kind))}
        privacy = Privacy(kind.public, kind.for_target, kind.private_rule)
        seen = [filter_event(event, privacy, ROSTER, {side}) for side in ("red", "blue", "green")]
        told = [narrator.tell(each) for each in (event, *seen) if each]
        raw |= {text for text in told if text.startswith(f"{tag}:")}
    assert raw == set()


def test_an_export_reads_as_sentences_in_a_fresh_process(tmp_path):
    table = Table(a={"player": "ann", "weapons": ["longsword"]}, b={})
    table.do("attack", "a", target="b", dice={"attack": [19]})
    file = tmp_path / "ann.replay"
    Recording.of(table.fight).export("ann").save(file)
    command = [sys.executable, "-c", "from vambrace.cli.main import app; app()", "replay", file]
    story = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "To confirm: d20" in story
    assert not re.search(r"^ +[a-z-]+: ", story.partition("Combatant")[0], re.MULTILINE)


@pytest.mark.parametrize("tag", ["prompted", "check-rolled", "damaged", "healed"])
def test_a_bystander_does_not_learn_a_private_rule_from_what_0_1_0_stored(tag):
    event = {"event": tag, "actor": "a", "rule": "some.rule"}
    stored = convert([[], []], Privacy)
    assert "rule" not in filter_event(event, stored, ROSTER, {"blue"})
    assert "rule" in filter_event(event, stored, ROSTER, {"red"})


def test_a_hosts_private_rule_holds_with_no_plugin_loaded():
    event = {"event": "not-loaded", "actor": "a", "rule": "host.ward"}
    assert "rule" not in filter_event(event, Privacy((), (), True), ROSTER, {"blue"})
    assert "rule" in filter_event(event, Privacy((), (), False), ROSTER, {"blue"})


def test_a_condition_that_can_be_imposed_says_what_it_does():
    assert all(DECLARED_CONDITIONS[name].does for name in ("prone", "kneeling", "under-way"))
    assert (DECLARED_CONDITIONS["wrecked"].down, DECLARED_CONDITIONS["prone"].down) == (True, False)


class Nerve(Component, frozen=True, tag="wording-test-nerve"):
    labels = (Label("nerve", "Nerve", "max_nerve", "nerve {value} of {max}", gauge=True),)


class Sighed(Event, tag="wording-test-sighed"):
    told = "{actor} sighs."
    story = "untold"


def test_a_host_words_its_conditions_and_keeps_events_out_of_the_story(monkeypatch):
    monkeypatch.setitem(DECLARED_CONDITIONS, "ablaze", None)
    del DECLARED_CONDITIONS["ablaze"]
    declare_condition("ablaze", "Burns each round.", told="on fire")
    events = [
        {"event": "wording-test-sighed", "actor": "a"},
        {"event": "condition-gained", "target": "a", "condition": "ablaze"},
    ]
    assert [line.text for line in Narrator({}).lines(events)] == ["a is now on fire."]


def test_a_hosts_value_is_labelled_paired_and_hidden_when_idle(capsys):
    view = Table(a={}, b={}).fight.view(GM)
    entry = view["combatants"]["a"]
    entry |= {"nerve": 3, "max_nerve": 9}
    entry["limbs"]["head"] |= {"nerve": 1, "max_nerve": 2}
    entry["limbs"]["torso"] |= {"nerve": 2, "max_nerve": 2}
    tell("Fear", [], view, as_json=False)
    summary = capsys.readouterr().out
    assert all(text in summary for text in ("Nerve", "3/9", "head: nerve 1 of 2"))
    assert "torso" not in summary


def test_dr_is_shown_only_where_a_rule_applies_it():
    piece = {"ac": 4, "max_ac": 4, "dr": 3, "max_dr": 3}
    applying = [key for key, rule in known_rules().items() if "armor.dr" in rule.reads]
    assert list(legend_of(applying).notes(piece)) == ["AC 4", "DR 3"]
    assert list(legend_of([]).notes(piece)) == ["AC 4"]
