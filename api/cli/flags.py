"""The options that several commands share."""

from pathlib import Path
from typing import Annotated, Any

from typer import Option

from vambrace.batches.batch import Workers
from vambrace.ecs.errors import BadInput, Errors
from vambrace.encounters.scenario.sources import Source
from vambrace.encounters.views.visibility import GM, Viewer
from vambrace.formats.reading import read
from vambrace.formats.spelling import pick
from vambrace.formats.typed_values import typed_value
from vambrace.replays.recording import Export, Recording
from vambrace.rules.loading.ruleset import RuleChoice, narrowed

AsJson = Annotated[bool, Option("--json", help="Write JSON for machines.")]
Rules = Annotated[
    str | None, Option("--rules", metavar="PRESET-OR-FILE", help="Play under these rules.")
]
With = Annotated[list[str] | None, Option("--with", metavar="RULE", help="Add a rule.")]
Without = Annotated[list[str] | None, Option("--without", metavar="RULE", help="Drop a rule.")]
Set = Annotated[
    list[str] | None,
    Option(
        "--set",
        metavar="KEY=VALUE",
        help="Change a rule's parameter, a sheet or gear: RULE.PARAMETER, combatants.ID.KEY, "
        "templates.NAME.KEY, weapons.NAME.KEY or armor.NAME.KEY.",
    ),
]
Html = Annotated[
    Path | None, Option("--html", metavar="PAGE.html", help="Write the report as a web page too.")
]
Plugins = Annotated[
    list[str] | None, Option("--plugin", metavar="MODULE-OR-FILE", help="Import rules of your own.")
]
Jobs = Annotated[
    int | None,
    Option(
        "--jobs",
        "-j",
        metavar="N",
        help="Work in N local processes. If not given, a long job uses every core.",
    ),
]
Scheduler = Annotated[
    str | None, Option("--scheduler", metavar="ADDRESS", help="Work on this Dask cluster.")
]
From = Annotated[
    str | None, Option("--from", metavar="LINE-OR-TIME", help="Where a chat log's fight starts.")
]
To = Annotated[
    str | None, Option("--to", metavar="LINE-OR-TIME", help="Where a chat log's fight ends.")
]
Speakers = Annotated[
    list[str] | None,
    Option("--speaker", metavar="NAME=COMBATANT,...", help="Whom a chat log's speaker rolls for."),
]


def speakers(given: list[str] | None) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for text in given or ():
        name, equals, combatants = text.rpartition("=")
        if not equals:
            raise BadInput("expected NAME=COMBATANT", f"--speaker {text}")
        found.setdefault(name, []).extend(filter(None, map(str.strip, combatants.split(","))))
    return found


def workers(jobs: int | None, scheduler: str | None, plugins: list[str] | None) -> Workers:
    return Workers(jobs, scheduler, tuple(plugins or ()))


def rule_changes(
    rules: str | None, with_: list[str] | None, without: list[str] | None, set_: list[str] | None
) -> list[Source]:
    change: dict[str, Any] = {"with": with_ or [], "without": without or []}
    change["set"] = dict(map(_setting, set_ or []))
    # Checked by themselves, so that a slip in one is not blamed on the scenario.
    errors = Errors()
    for flag, value in change.items():
        try:
            narrowed(read({flag: value}, RuleChoice), (), "")
        except BadInput as error:
            for each in error.errors:
                place = f"--{flag} {each.place.removeprefix('set.') if flag == 'set' else ''}"
                errors.add(BadInput(each.cause, place.strip()))
    errors.raise_any()
    return [*([rules] if rules else []), *([change] if any(change.values()) else [])]


def _setting(text: str) -> tuple[str, Any]:
    key, equals, value = text.partition("=")
    if not equals:
        raise BadInput("expected RULE.PARAMETER=VALUE or combatants.ID.KEY=VALUE", f"--set {text}")
    return key.strip(), typed_value(value)


def player_named(recording: Recording, player: str) -> str:
    return pick(player, recording.playback().players, "player", "--as")


def viewer_of(recording: Recording, player: str | None) -> Viewer:
    """Whom `--as` names; without it, the GM or the player whose export it is."""
    if player is not None:
        return player_named(recording, player)
    return recording.player if isinstance(recording, Export) else GM
