"""`vambrace run`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from vambrace.cli import flags
from vambrace.cli.story import tell
from vambrace.cli.terminal import open_scenario, say, writing
from vambrace.components.commands import StartFight
from vambrace.encounters.command_log import dice_report, play_log
from vambrace.encounters.encounter import Encounter
from vambrace.encounters.scenario.loading import examples
from vambrace.encounters.views.legend import legend_of
from vambrace.encounters.views.visibility import GM
from vambrace.plugins import load_plugins
from vambrace.replays.recording import Recording
from vambrace.systems.gm.fights import has_two_sides
from vambrace.systems.lookup import combatants

_SCENARIO_HELP = f"A TOML or JSON file, or an example: {', '.join(examples())}."


def run(
    scenario: Annotated[str, Argument(help=_SCENARIO_HELP)],
    seed: Annotated[str | None, Option(help="The same seed gives the same fight.")] = None,
    commands: Annotated[
        Path | None, Option(metavar="LOG.jsonl", help="Play these: one to a line, or a JSON array.")
    ] = None,
    out: Annotated[Path | None, Option(metavar="FILE", help="Save the recording here.")] = None,
    rules: flags.Rules = None,
    with_: flags.With = None,
    without: flags.Without = None,
    set_: flags.Set = None,
    plugins: flags.Plugins = None,
    as_json: flags.AsJson = False,
) -> None:
    """Play a scenario: the given commands, or else the built-in tactics to the end."""
    load_plugins(plugins or ())
    loaded = open_scenario(scenario, flags.rule_changes(rules, with_, without, set_))
    fight = Encounter(loaded, seed)
    if commands:
        play_log(fight, commands)
    else:
        if not (fight.fighting or fight.over) and has_two_sides(combatants(fight.runner.fight)):
            fight.submit(StartFight(), by=GM)
        while fight.fighting or fight.pending:
            fight.auto()
    if out:
        with writing(out, inputs=[scenario, commands, rules]):
            Recording.of(fight).save(out)
    legend = legend_of({rule.id: rule for rule in fight.runner.rulebook.rules})
    tell(loaded.name, fight.wire_since(0, GM)[0], dict(fight.view(GM)), as_json, legend)
    if out:
        say(f"Recorded in {out}")
    if commands:
        say(dice_report(fight))
