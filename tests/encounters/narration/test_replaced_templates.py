"""A host replaces the narration's templates, as for another language."""

import pytest

from vambrace import BadInput, Narrator
from vambrace.testing import Table

NAMES = {"a": "Ann", "b": "Bob"}
PRONE = {"event": "condition-gained", "target": "a", "condition": "prone"}


def told(event, templates, **options):
    return Narrator(NAMES, templates=templates, **options).tell(event)


def test_events_conditions_and_outcomes_are_replaced():
    table = Table(a={"weapons": ["longsword"]}, b={})
    events = table.do("attack", "a", target="b", dice={"attack": [2]})
    (attack,) = (each for each in events if each.get("outcome") == "miss")
    french = {
        attack["event"]: "{actor} attaque {target} ({weapon}) : {outcome}.",
        "word.miss": "raté",
        "word.longsword": "épée longue",
        "condition-gained": "{target} est {condition:state}.",
        "condition.prone": "à terre",
    }
    assert told(attack, french) == "Ann attaque Bob (épée longue) : raté."
    assert told(PRONE, french) == "Ann est à terre."
    assert told(PRONE, None) == "Ann is now prone."


def test_a_language_may_have_more_plurals():
    def polish(number):
        return 0 if number == 1 else 1 if number % 10 in (2, 3, 4) and number // 10 != 1 else 2

    words = {"time-passed": "{seconds:duration}", "phrase.round": "{count#runda|rundy|rund}"}
    events = [{"event": "time-passed", "seconds": 6 * rounds} for rounds in (1, 3, 5)]
    assert [told(each, words, plural=polish) for each in events] == ["1 runda", "3 rundy", "5 rund"]


def test_every_listed_template_is_accepted_as_its_own_replacement():
    # Another test declares an event with a stray bracket.
    listed = {key: each for key, each in Narrator.templates().items() if "story-test" not in key}
    assert {"condition-gained", "condition.prone", "word.miss", "phrase.round"} <= listed.keys()
    assert told(PRONE, listed) == "Ann is now prone."


def test_ours_stands_in_where_the_reader_lacks_a_field():
    assert told(PRONE, {"condition-gained": "{part}!"}) == "Ann is now prone."


@pytest.mark.parametrize(
    ("key", "text", "cause"),
    [
        (
            "condition-gaind",
            "x",
            "unknown event 'condition-gaind'; did you mean 'condition-gained'",
        ),
        ("condition-gained", "{targte}", "unknown field 'targte'; did you mean 'target'"),
        ("condition-gained", "{target.__class__}", "is no field"),
        ("condition-gained", "{target", "is no field"),
        ("condition-gained", "{condition:>999999999}", "unknown form"),
        ("condition-gained", "[{part}", "do not pair up"),
        ("condition-gained", print, "expected text"),
        ("phrase.rounds", "x", "did you mean 'phrase.round'"),
        ("reason.{actor} is busy", "{foe}", "unknown field 'foe'"),
    ],
)
def test_a_bad_replacement_is_refused(key, text, cause):
    with pytest.raises(BadInput, match=cause) as caught:
        Narrator(NAMES, templates={key: text})
    assert caught.value.place == f"templates.{key}"
