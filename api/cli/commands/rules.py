"""`vambrace rules`."""

from fnmatch import fnmatchcase
from itertools import groupby
from typing import Annotated

from msgspec.structs import replace
from rich.table import Table
from rich.text import Text
from typer import Argument, Option

from vambrace.cli import flags
from vambrace.cli.terminal import console, print_json, say
from vambrace.ecs.errors import BadInput
from vambrace.encounters.scenario.loading import load_scenario
from vambrace.encounters.scenario.sources import Source, load_ruleset
from vambrace.formats.measures import kebab
from vambrace.formats.spelling import pick
from vambrace.formats.wire import to_json_ready
from vambrace.plugins import load_plugins
from vambrace.rules.features.reference import feature_entries, library_settings
from vambrace.rules.loading.marks import condition_rows, declared_traits
from vambrace.rules.loading.reference import Entry, entries, format_settings
from vambrace.rules.loading.ruleset import FEATURES, Settings

_WANTED_HELP = "A rule's id to explain; or a book, a pattern such as 'saga.*-hit', or any words."


def rules(
    wanted: Annotated[list[str] | None, Argument(help=_WANTED_HELP, show_default=False)] = None,
    ruleset: Annotated[
        str | None,
        Option(
            "--rules",
            "--preset",
            metavar="PRESET-OR-FILE",
            help="Only its rules, as it tunes them.",
        ),
    ] = None,
    scenario: Annotated[
        str | None,
        Option(metavar="FILE", help="Only the rules and features that this scenario has in play."),
    ] = None,
    with_: flags.With = None,
    without: flags.Without = None,
    set_: flags.Set = None,
    traits: Annotated[
        bool, Option("--traits", help="List the conditions and traits instead.")
    ] = False,
    plugins: flags.Plugins = None,
    as_json: flags.AsJson = False,
) -> None:
    """List the rules, or explain some: what each does, its parameters, ruling and presets."""
    load_plugins(plugins or ())
    if traits:
        if wanted or ruleset or scenario or with_ or without or set_:
            raise BadInput("it lists them all, and takes no rules", "--traits")
        _list_traits(as_json)
        return
    on = _rules_on(scenario, flags.rule_changes(ruleset, with_, without, set_))
    found = everything = [*entries(), *feature_entries(library_settings() | (on or {}))]
    if wanted:
        ids = {entry.id for each in wanted for entry in _matching(everything, each)}
        found = [entry for entry in everything if entry.id in ids]
    if on is not None:
        found = [
            entry if entry.id.startswith(FEATURES) else replace(entry, parameters=on[entry.id])
            for entry in found
            if entry.id in on
        ]
        if not found:
            say("None of those rules is on in this ruleset")
    if as_json:
        print_json(to_json_ready(found))
    elif wanted and len(found) <= len(wanted):
        for entry in found:
            console().print(Text(entry.id, "bold"), _explanation(entry), "")
    else:
        console().print(_grid([(entry.id, entry.summary) for entry in found]))


def _rules_on(scenario: str | None, changes: list[Source]) -> Settings | None:
    if scenario is not None:
        return load_scenario(scenario, changes).ruleset.settings
    return load_ruleset(changes).settings if changes else None


def _list_traits(as_json: bool) -> None:
    if as_json:
        conditions = [
            {"name": name, "does": does, "implies": implies}
            for name, does, implies in condition_rows()
        ]
        print_json(to_json_ready({"conditions": conditions, "traits": declared_traits()}))
        return
    rows = [
        (name, f"{does} Implies {', '.join(implies)}." if implies else does)
        for name, does, implies in condition_rows()
    ]
    console().print(Text("Conditions", "bold"), _grid(rows))
    for bearer, group in groupby(declared_traits(), key=lambda each: each.bearer):
        rows = [(each.name, each.meaning) for each in group]
        console().print("", Text(f"Traits: {bearer}", "bold"), _grid(rows), sep="\n")


def _matching(everything: list[Entry], wanted: str) -> list[Entry]:
    by_id = {entry.id: entry for entry in everything}
    name = kebab(wanted)
    return (
        [entry for entry in everything if fnmatchcase(entry.id, name)]
        or [entry for entry in everything if entry.id.startswith(f"{name}.")]
        or [entry for entry in everything if name in kebab(f"{entry.id} {entry.description}")]
        or [by_id[pick(wanted, by_id, "rule")]]
    )


def _explanation(entry: Entry) -> Table:
    parameters = [
        format_settings({name: value}) + (f"  ({entry.notes[name]})" if name in entry.notes else "")
        for name, value in entry.parameters.items()
    ]
    presets = [
        f"{name} ({format_settings(tuning)})" if tuning else name
        for name, tuning in entry.presets.items()
    ]
    rows = {
        "Does": entry.description,
        "Ruling": entry.ruling,
        "Parameters": "\n".join(parameters),
        "Offers": ", ".join(entry.offers),
        "Needs": ", ".join(entry.needs),
        "Map": "needed; it is set aside in a fight with none" if entry.needs_map else "",
        "Replaces": ", ".join(entry.replaces),
        "Brings": ", ".join(entry.brings),
        "Presets": ", ".join(presets) or ("" if entry.id.startswith(FEATURES) else "none"),
    }
    return _grid([(f"  {label}", text) for label, text in rows.items() if text])


def _grid(rows: list[tuple[str, str]]) -> Table:
    table = Table(box=None, show_header=False, pad_edge=False)
    table.add_column(style="cyan", no_wrap=True)
    table.add_column()
    for row in rows:
        table.add_row(*map(Text, row))
    return table
