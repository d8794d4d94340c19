"""`vambrace serve`."""

import os
import secrets
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from vambrace.cli import flags
from vambrace.cli.terminal import open_scenario, print_json, say, say_ignored
from vambrace.ecs.errors import BadInput
from vambrace.ecs.log import log_to_standard_error, logger
from vambrace.ecs.text import printable
from vambrace.plugins import load_plugins

_KEY = "VAMBRACE_SERVICE_KEY"


def serve(
    scenario: Annotated[
        str | None,
        Argument(help="Start this fight or go on with it, and print a link for each seat."),
    ] = None,
    new: Annotated[
        bool, Option("--new", help="Start another fight, though the scenario has one.")
    ] = False,
    resume: Annotated[
        bool, Option("--resume", help="Go on with its last fight, though the scenario has changed.")
    ] = False,
    host: Annotated[str, Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any free port.")] = 8420,
    database: Annotated[
        str | None,
        Option(
            metavar="URL",
            envvar="VAMBRACE_DATABASE",
            help="sqlite:///FILE or postgresql://... By default, a private SQLite file.",
        ),
    ] = None,
    workers: Annotated[int, Option(min=1, max=256, help="Serve from this many processes.")] = 1,
    origins: Annotated[
        list[str] | None,
        Option("--origin", metavar="URL", help="Let this origin's pages call from a browser."),
    ] = None,
    prompt_seconds: Annotated[
        int | None, Option(min=1, help="Give a prompt its default after this many seconds.")
    ] = None,
    rules: flags.Rules = None,
    with_: flags.With = None,
    without: flags.Without = None,
    set_: flags.Set = None,
    plugins: flags.Plugins = None,
    as_json: flags.AsJson = False,
) -> None:
    """Serve fights by HTTP and WebSocket. VAMBRACE_SERVICE_KEY sets the service key."""
    import asyncio

    try:
        from vambrace.server import Tables, Tokens, process
        from vambrace.server.resuming import open_fight, resume_fight
        from vambrace.server.web.origins import read_origins
    except ModuleNotFoundError as error:
        raise BadInput(f"{error.name} is missing; install vambrace's `server` extra") from None

    load_plugins(plugins or ())
    changes = flags.rule_changes(rules, with_, without, set_)
    if changes and scenario is None:
        raise BadInput("a change of rules needs a SCENARIO; a posted one names its own rules")
    if (new or resume) and scenario is None:
        raise BadInput("--new and --resume need a SCENARIO")
    if resume and (new or changes):
        raise BadInput("--resume goes on with a fight as it is, so give no --new and no rules")
    loaded = None if scenario is None or resume else open_scenario(scenario, changes)
    read_origins(origins or ())
    # So far only --verbose can have turned the log on.
    verbose = logger() is not None
    log_to_standard_error(verbose)
    location = database or Path(typer.get_app_dir("vambrace"), "fights.sqlite")
    tables, key = Tables(location), os.environ.get(_KEY) or secrets.token_urlsafe(32)
    Tokens(tables, key)
    with process.listen(host, port) as listener:
        url = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
        facts = {"url": url, **({} if os.environ.get(_KEY) else {"service_key": key})}
        players = {}
        if scenario is not None:
            made = asyncio.run(
                resume_fight(tables, scenario)
                if loaded is None
                else open_fight(tables, scenario, loaded, new=new)
            )
            if loaded:
                say_ignored(scenario, (each for each in made.ignored if each not in loaded.ignored))
            if made.resumed:
                state = ", which is over" if made.over else ""
                say(f"{scenario}: going on with its last fight{state}; --new starts another")
            link = f"{url}/table/{made.fight}#"
            facts.update(fight=made.fight, gm=link + made.gm)
            players = {name: link + token for name, token in made.players.items()}
        tables.database.close()
        if as_json:
            print_json(
                {**facts, "players": players, "resumed": made.resumed} if scenario else facts
            )
        else:
            _print_links(facts, players)
        settings = process.Settings(
            location, key, plugins or [], origins or [], verbose, prompt_seconds
        )
        process.run(listener, settings, workers)


def _print_links(facts: dict[str, str], players: dict[str, str]) -> None:
    labels = {"url": "Serving", "service_key": "Service key", "gm": "GM"}
    lines = [(label, facts[name]) for name, label in labels.items() if name in facts]
    lines += [(f"Player {printable(name)}", link) for name, link in players.items()]
    width = max(len(label) for label, _ in lines)
    for label, value in lines:
        typer.echo(f"{label:<{width}}  {value}")
