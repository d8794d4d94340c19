"""`options` and `submit` agree both ways, under every preset."""

from itertools import islice
from random import Random

from every_preset import every_preset, skirmish_source, under
from hypothesis import given, settings
from hypothesis import strategies as st
from random_commands import drawn_actions
from random_play import next_move

from vambrace import GM, Encounter, Rejected
from vambrace.components.creature import COMBATANT
from vambrace.ecs.commands import Action
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.rules.kit import ATTACK_OPTION, CHECK_OPTION, GAIT, ready_weapons, usages_of
from vambrace.rules.loading.library import known_rules

NEVER_LISTED = ("check", "standing-answer")


def is_accepted(fight, command):
    try:
        fight.submit(command, by=GM)
    except Rejected:
        return False
    fight.undo(by=GM)
    return True


def without_variants(command, fight, actor):
    """What is left of a command when all that its sender may vary is taken out."""
    kind = fight.runner.rulebook.commands[command["do"]]
    usages = usages_of(actor, COMMAND)[kind]
    free = {"info", *(field for usage in usages for field in usage.variants)}
    first = [each.name for each in ready_weapons(actor)[:1]]
    fields = {"weapon": first[0], **command} if first else dict(command)
    # These variants are listed one by one, so they are held to that.
    options = command.get("options")
    if usages and usages[0].most == "weapon" and isinstance(options, list) and len(options) == 1:
        free -= set() if "aim" in command else {"options"}
    if command["do"] == "move" and "gait" not in command and "elevation" not in command:
        free -= {"to"}
    defaults = dict(zip(kind.__struct_fields__[::-1], kind.__struct_defaults__[::-1], strict=False))
    return {
        name: value
        for name, value in fields.items()
        if name not in free and value != defaults.get(name)
    }


@every_preset
@settings(max_examples=2, derandomize=True, deadline=None, database=None)
@given(seed=st.integers(0, 2**32))
def test_what_is_offered_is_accepted_and_what_is_accepted_is_offered(preset, seed):
    random = Random(f"{preset} {seed}")
    fight = Encounter(under(preset, skirmish_source()), seed=seed)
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
    for command in accepted:
        alike = (each for each in options if each["do"] == command["do"])
        offered = (without_variants(each, fight, actor) for each in alike)
        assert without_variants(command, fight, actor) in offered, command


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
