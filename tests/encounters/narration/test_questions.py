"""A prompt reads as a question with worded choices."""

import pytest

from vambrace import Narrator
from vambrace.encounters.narration.filling import Field, parse, parts_of
from vambrace.rules.loading.library import known_rules

OURS = [rule for rule in known_rules().values() if rule.__module__.startswith("vambrace.")]


def ask(kind, rule, options=(True, False), subject="sentry", **details):
    prompt = {"kind": kind, "rule": rule, "options": options, "details": details}
    narrator = Narrator({"vex": "Vex", "sentry": "Sentry"})
    worded = narrator.questions.ask({**prompt, "combatant": "vex", "subject": subject})
    return worded.text, worded.labels


def test_an_opening_is_asked_about_in_sentences():
    assert ask("opportunity", "core.opportunity-attacks", reason="moving") == (
        "Sentry is moving out of Vex's reach. Take an attack of opportunity?",
        ["Attack", "Let it pass"],
    )


def test_a_subject_that_the_view_leaves_out_is_someone():
    text, _ = ask("opportunity", "core.opportunity-attacks", subject=None, reason="moving")
    assert text.startswith("Someone is moving")


@pytest.mark.parametrize(
    ("options", "question", "labels"),
    [
        ((True, False), "Go ahead?", ["Yes", "No"]),
        (("go-left", -2), "Which will it be?", ["Go left", "-2"]),
    ],
)
def test_a_hosts_prompt_with_no_wording_gets_a_plain_one(options, question, labels):
    text = f"Vex must decide on wild gamble, concerning Sentry (stake 3). {question}"
    assert ask("wild-gamble", "host.luck", options, stake=3) == (text, labels)


def test_a_roll_names_its_dice():
    text, _ = ask("roll", None, ["roll"], None, purpose="damage", sides="6 6 8")
    assert text == "Vex rolls 2d6 and 1d8 for damage. What do the dice show?"


def test_each_of_our_prompts_is_worded():
    worded = {kind for rule in OURS for kind in rule.questions}
    # The GM's own prompts take no standing answer, so they are in no rule's `asks`.
    assert worded == {kind for rule in OURS for kind in rule.asks} | {"execution", "nearest"}


def test_each_of_our_wordings_asks_a_question_and_names_someone():
    for wording in (each for rule in OURS for each in rule.questions.values()):
        named = {each.name for each in parts_of(parse(wording.situation)) if type(each) is Field}
        assert named & {"actor", "target"}
        assert (wording.situation[-1], wording.question[-1]) == (".", "?")
