"""`vambrace simulate`."""

import re
import sys
from pathlib import Path
from typing import Annotated

from msgspec import to_builtins
from typer import Argument, Option

from vambrace.cli import flags
from vambrace.cli.odds_report import show_odds
from vambrace.cli.progress import tracked
from vambrace.cli.sweep_report import show_sweep
from vambrace.cli.terminal import open_scenario, print_json, say, say_ignored, write_page, writing
from vambrace.ecs.errors import BadInput
from vambrace.encounters.tactics.built_in import Tactics
from vambrace.plugins import load_plugins
from vambrace.replays.recording import Recording
from vambrace.simulation import running
from vambrace.simulation.precision import read_precision
from vambrace.simulation.sweeping import sweep
from vambrace.viewer.pages import odds_page, sweep_page


def simulate(
    scenario: Annotated[str, Argument(help="A TOML or JSON file, or an example's name.")],
    n: Annotated[
        int | None,
        Option(
            "-n",
            "--fights",
            metavar="N",
            help="How many fights: 1,000 if not given. With --precision, the most: 100,000.",
        ),
    ] = None,
    precision: Annotated[
        str | None,
        Option(
            metavar="PERCENT",
            help="Play until the win rates, or their differences, are known to plus or minus this.",
        ),
    ] = None,
    seed: Annotated[str | None, Option(help="The same seed gives the same odds.")] = None,
    against: Annotated[
        str | None,
        Option(
            metavar="PRESET-OR-FILE",
            help="Compare with these rules, seed by seed. `scenario` is its own, as written.",
        ),
    ] = None,
    vary: Annotated[
        list[str] | None,
        Option(
            metavar="KEY=VALUES",
            help="Play the same seeds at each value of a key of --set: KEY=1,2,3 or KEY=30..70.",
        ),
    ] = None,
    aim: Annotated[
        str | None,
        Option(metavar="SIDE=PERCENT", help="With --vary, find the value for this win rate."),
    ] = None,
    tactics: Annotated[
        str | None, Option(metavar="MODULE:CLASS", help="Play with this subclass of Tactics.")
    ] = None,
    save: Annotated[
        int | None, Option(metavar="FIGHT", help="Save the fight with this number.")
    ] = None,
    out: Annotated[
        Path | None, Option(metavar="FILE", help="Where --save puts the recording.")
    ] = None,
    html: flags.Html = None,
    rules: flags.Rules = None,
    with_: flags.With = None,
    without: flags.Without = None,
    set_: flags.Set = None,
    plugins: flags.Plugins = None,
    jobs: flags.Jobs = None,
    scheduler: flags.Scheduler = None,
    as_json: flags.AsJson = False,
) -> None:
    """Play a scenario many times: the odds, how each combatant fares, and which rules fire."""
    workers = flags.workers(jobs, scheduler, plugins)
    half_width = None if precision is None else read_precision(precision)
    n = running.fights_allowed(n, half_width)
    varied, wanted = _varied(vary) if vary else None, None if aim is None else _aim(aim)
    if wanted and not varied:
        raise BadInput("say what to change, as in --vary combatants.ID.level=1..9", f"--aim {aim}")
    if varied and save is not None:
        raise BadInput("--save is for one value; give it with --set", "--vary")
    if (save is None) != (out is None):
        raise BadInput("give --save FIGHT and --out FILE together")
    if save is not None and not 1 <= save <= n:
        raise BadInput(f"the fights are numbered 1 to {n}", f"--save {save}")
    load_plugins(workers.plugins)
    played_by = Tactics if tactics is None else _tactics(tactics)
    loaded = open_scenario(scenario, flags.rule_changes(rules, with_, without, set_))
    if varied:
        swept = sweep(
            loaded,
            *varied,
            n,
            aim=wanted,
            precision=half_width,
            seed=seed,
            against=against,
            tactics=played_by,
            workers=workers,
            progress=tracked,
        )
        say_ignored(scenario, swept.ignored)
        if as_json:
            print_json(to_builtins(swept))
        else:
            show_sweep(swept, against or "")
        if html:
            write_page(html, sweep_page(swept, against or ""), inputs=[scenario, rules, against])
        return
    result = running.simulate(
        loaded,
        n,
        precision=half_width,
        seed=seed,
        against=against,
        tactics=played_by,
        workers=workers,
        progress=tracked,
    )
    if as_json:
        print_json(to_builtins(result))
    else:
        show_odds(result, against or "")
    if html:
        write_page(html, odds_page(result, against or ""), inputs=[scenario, rules, against])
    if save is not None and out is not None:
        fight = running.simulated_fight(loaded, result.seed, save, played_by)
        with writing(out, inputs=[scenario, rules, against]):
            Recording.of(fight).save(out)
        say(f"Fight {save} is recorded in {out}")


def _varied(given: list[str]) -> tuple[str, str]:
    if len(given) > 1:
        raise BadInput("vary one key at a time; fix the others with --set", f"--vary {given[1]}")
    key, equals, values = given[0].partition("=")
    if not equals:
        raise BadInput("expected KEY=1,2,3 or KEY=30..70", f"--vary {given[0]}")
    return key.strip(), values


def _aim(text: str) -> tuple[str, float]:
    """`party=60%`, `party=60` or `party=0.6`."""
    if found := re.fullmatch(r"(.+)=\s*(\d*\.?\d+)\s*(%?)\s*", text):
        number = float(found[2])
        if number <= 100:
            return found[1].strip(), number / 100 if found[3] or number > 1 else number
    raise BadInput("expected a side and 0% to 100%, as in party=60%", f"--aim {text}")


def _tactics(name: str) -> type[Tactics]:
    module, _, attribute = name.rpartition(":")
    if not module:
        raise BadInput("expected MODULE:CLASS or FILE.py:CLASS", f"--tactics {name}")
    load_plugins([module])
    imported = sys.modules[Path(module).stem if module.endswith(".py") else module]
    found = getattr(imported, attribute, None)
    if not (isinstance(found, type) and issubclass(found, Tactics)):
        cause = f"{module} has no subclass of Tactics called {attribute}"
        raise BadInput(cause, f"--tactics {name}")
    return found
