"""`options` and `submit` agree both ways, under every preset."""

from itertools import islice
from random import Random

import pytest
from every_preset import every_preset, skirmish_source, under
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from random_commands import drawn_actions
from random_play import next_move

from vambrace import GM, Encounter, Rejected
from vambrace.components.creature import COMBATANT
from vambrace.components.grid.unmapped import has_map
from vambrace.ecs.commands import Action
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.encounters.scenario.loading import without_map
from vambrace.rules.kit import ATTACK_OPTION, CHECK_OPTION, GAIT, ready_weapons, usages_of
from vambrace.rules.loading.library import known_rules
from vambrace.systems.movement.statements import FACTS

NEVER_LISTED = ("check", "standing-answer")


def is_accepted(fight, command):
    try:
        fight.submit(command, by=GM)
    except Rejected:
        return False
    fight.undo(by=GM)
    return True


def free_fields(command, usages):
    """What a sender may vary. Walks and single attack options are held to be listed one by one."""
    free = {"info", *(field for usage in usages for field in usage.variants)}
    options = command.get("options")
    is_single = isinstance(options, list) and len(options) == 1 and "aim" not in command
    if is_single and any(usage.most == "weapon" for usage in usages):
        free.discard("options")
    if command["do"] == "move" and command.keys().isdisjoint(("gait", "elevation")):
        free.discard("to")
    return free


def is_offered(command, options, actor):
    kind = actor.fight.rulebook.commands[command["do"]]
    usages = usages_of(actor, COMMAND)[kind]
    if command["do"] == "full-attack" and not usages:
        # For one who has a single attack, it is listed as the `attack` that it amounts to.
        attack = {key: each for key, each in command.items() if key != "then"}
        return is_offered({**attack, "do": "attack"}, options, actor)
    if command["do"] == "flee" and has_map(actor.fight) and command.keys() & {"to", "path", "gait"}:
        # It is listed once the actor stands at the way out. Until then the move there is.
        return any(each["do"] in ("flee", "move") for each in options)
    free = free_fields(command, usages) | set(() if has_map(actor.fight) else FACTS)
    defaults = dict(zip(kind.__struct_fields__[::-1], kind.__struct_defaults__[::-1], strict=False))
    defaults["weapon"] = next((each.name for each in ready_weapons(actor)), None)

    def fixed(fields):
        return {
            name: value
            for name, value in fields.items()
            if name not in free and value != defaults.get(name)
        }

    return fixed(command) in (fixed(each) for each in options if each["do"] == command["do"])


@every_preset
@pytest.mark.parametrize("mapped", [True, False], ids=["map", "no-map"])
@settings(max_examples=2, derandomize=True, deadline=None, database=None, phases=[Phase.generate])
@given(seed=st.integers(0, 2**32))
def test_what_is_offered_is_accepted_and_what_is_accepted_is_offered(preset, mapped, seed):
    random = Random(f"{preset} {seed}")
    scenario = under(preset, skirmish_source())
    fight = Encounter(scenario if mapped else without_map(scenario), seed=seed)
    for _ in range(random.randrange(12)):
        next_move(fight, random)(fight)
    while fight.pending:
        fight.auto()
    name = fight.view(GM)["turn"]
    actor = fight.runner.fight.scene.owned(COMBATANT)[name]
    options = fight.options(name, by=GM)

    random.shuffle(options)
    one_of_each = {
        (each["do"], str(each.get("options")), each.get("gait")): each for each in options
    }
    assert [each for each in one_of_each.values() if not is_accepted(fight, each)] == []

    drawn = islice(drawn_actions(fight, random), 120)
    accepted = [
        each for each in drawn if each["do"] not in NEVER_LISTED and is_accepted(fight, each)
    ]
    assert [each for each in accepted if not is_offered(each, options, actor)] == []


@every_preset
@pytest.mark.parametrize("spent", [False, True], ids=["fresh", "after-a-move"])
def test_what_one_rehearsal_tells_of_its_like_is_what_each_would_tell(preset, spent, monkeypatch):
    fight = Encounter(under(preset, skirmish_source()), seed=3)
    while fight.pending:
        fight.auto()
    name = fight.view(GM)["turn"]
    if spent:
        walks = (each for each in fight.options(name, by=GM) if each["do"] == "move")
        fight.submit(next(each for each in walks if "gait" not in each), by=GM)
    shared = fight.options(name, by=GM)
    # With a host's rule in play, each aim, natural roll and choice is tried by itself.
    monkeypatch.setattr(fight.runner.fight.rulebook, "has_plugins", True)
    assert shared == fight.options(name, by=GM)


def test_all_of_our_actions_options_and_gaits_are_declared():
    served = [
        (rule.id, name, hasattr(getattr(rule, name), "usages"))
        for rule in known_rules().values()
        if rule.__module__.startswith("vambrace.")
        for name, binding in rule.bindings()
        if binding.hook in (ATTACK_OPTION, CHECK_OPTION, GAIT)
        or (binding.hook is COMMAND and issubclass(binding.entry, Action))
    ]
    assert len(served) > 100
    assert [(rule, name) for rule, name, declared in served if not declared] == []
