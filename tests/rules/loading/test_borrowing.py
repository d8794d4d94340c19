"""One rule added to a preset, or dropped from it, works or is refused with ways out that work."""

import re

import pytest

from vambrace import BadInput
from vambrace.rules.loading import library
from vambrace.rules.loading.conflicts import require_workable
from vambrace.rules.loading.ruleset import RuleChoice, Selection, resolve
from vambrace.testing import Table

OURS = [name for name, kind in library.known_rules().items() if "vambrace." in kind.__module__]
CLAUSE = re.compile(r"(add|take) (.+?) (?:to|out of) `(with|without)`")


def refusal(preset, added, dropped):
    """Why the mix cannot work, or None. Nothing is compiled, which keeps thousands quick."""
    selection = Selection()
    selection.apply(RuleChoice(preset, added, dropped))
    try:
        require_workable(selection.chosen, selection.requests)
    except BadInput as error:
        return error.cause
    return None


def followed(way, added, dropped):
    lists = {"with": list(added), "without": list(dropped)}
    for verb, ids, key in CLAUSE.findall(way):
        ids = ids.split(", ")
        lists[key] = lists[key] + ids if verb == "add" else sorted({*lists[key]} - {*ids})
    return lists["with"], lists["without"]


@pytest.mark.parametrize("preset", ["house", "d20", "saga", "stars", "fantasy"])
def test_each_way_out_of_a_refusal_loads(preset):
    on = resolve([(RuleChoice(preset), "")])[0].rules
    refused = 0
    for name in OURS:
        change = ([], [name]) if name in on else ([name], [])
        if cause := refusal(preset, *change):
            refused += 1
            ways = cause.partition("; ")[2].split(", or ")
            for way in ways:
                assert refusal(preset, *followed(way, *change)) is None, (name, cause)
            assert name in on or name not in followed(ways[0], *change)[1], cause
    assert refused


@pytest.mark.parametrize(
    ("choice", "cause"),
    [
        (
            RuleChoice("stars", ["saga.limb-attack"]),
            "saga.limb-attack and stars.called-shot both own aiming; add stars.called-shot, "
            "stars.execution to `without`, or add saga.limb-attack to `without`",
        ),
        (
            RuleChoice("d20", ["saga.stun-tracker"]),
            "saga.stun-tracker needs saga.stun-attack; add saga.stun-attack, saga.condition-track "
            "to `with`, or add saga.stun-tracker to `without`",
        ),
        (
            RuleChoice("brawn", without=["brawn.strength-dice"]),
            "brawn.weapon-limit needs brawn.strength-dice; take brawn.strength-dice out of "
            "`without`, or add brawn.weapon-limit, brawn.weapon-breakage to `without`",
        ),
    ],
)
def test_a_refusal_gives_the_whole_change(choice, cause):
    with pytest.raises(BadInput) as caught:
        resolve([(choice, "")])
    assert caught.value.cause == cause


def test_weak_spots_can_be_made_and_struck_in_a_game_with_no_body_parts():
    table = Table(
        {"preset": "d20", "with": ["fantasy.weak-spots"]},
        a={"weapons": ["longsword"]},
        b={"armor": ["leather"]},
    )
    dice = {"attack": [15], "location": [10], "damage": [3]}
    assert table.do("attack", "a", target="b", dice=dice).one("weak-spot-made")["part"] == "torso"
    table.until_turn_of("a")
    aimed = {"aim": "torso", "options": ["weak-spot"], "dice": {"attack": [1]}}
    assert table.do("attack", "a", target="b", **aimed).one("attack-rolled")["defense"] == 10 + 4


@pytest.mark.parametrize(
    ("choice", "brought", "left"),
    [
        (RuleChoice("saga", ["stars.gravity-carrying"]), "core.load", "core.readied-load"),
        (
            RuleChoice("stars", ["fantasy.weak-spots"]),
            "fantasy.hit-location",
            "fantasy.aimed-attack",
        ),
        (RuleChoice("house", ["saga.area-attack"]), "core.autofire", "core.raking-fire"),
        (
            RuleChoice("d20", ["fantasy.weak-spots"], ["fantasy.hit-location"]),
            "fantasy.aimed-attack",
            "fantasy.hit-location",
        ),
    ],
)
def test_a_rule_brings_what_keeps_it_busy_unless_that_is_taken_or_unwanted(choice, brought, left):
    rules = resolve([(choice, "")])[0].rules
    assert (brought in rules, left in rules) == (True, False)
