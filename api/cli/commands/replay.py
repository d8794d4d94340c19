"""`vambrace replay`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo

from vambrace.cli import flags
from vambrace.cli.excerpts import following, from_round, known_combatant
from vambrace.cli.story import tell
from vambrace.cli.terminal import load_recording
from vambrace.ecs.errors import BadInput, errors_in_file
from vambrace.encounters.views.visibility import Wire
from vambrace.plugins import load_plugins
from vambrace.replays.format.restoring import reporting_malformed
from vambrace.replays.legend import legend_for
from vambrace.replays.logs.recorded.transcript import recording_csv


def replay(
    file: Annotated[Path, Argument(help="A recording.")],
    player: Annotated[
        str | None, Option("--as", metavar="PLAYER", help="Show only what this player saw.")
    ] = None,
    first_round: Annotated[
        int | None, Option("--round", metavar="N", help="Start at this round.")
    ] = None,
    follow: Annotated[
        str | None, Option(metavar="COMBATANT", help="Show only its turns and what befalls it.")
    ] = None,
    as_csv: Annotated[
        bool, Option("--csv", help="Write it as the rows of a log, which `audit` reads.")
    ] = False,
    plugins: flags.Plugins = None,
    as_json: flags.AsJson = False,
) -> None:
    """Play a recording back, with no rules running."""
    if as_csv and (as_json or follow is not None or first_round is not None):
        raise BadInput("it writes the whole fight, so drop --json, --follow and --round", "--csv")
    load_plugins(plugins or ())
    recording = load_recording(file)
    if as_csv:
        with errors_in_file(file):
            echo(recording_csv(recording, flags.viewer_of(recording, player)), nl=False)
        return
    playback = recording.playback()
    with errors_in_file(file):
        viewer = flags.viewer_of(recording, player)
        steps = list(playback)
        view: Wire = dict(playback.view(viewer))
        events = [event for step in steps for event in step.wire_for(viewer)]
        # An export's views and events are as its writer left them.
        with reporting_malformed("steps"):
            legend = legend_for(recording, viewer, events)
            if follow is not None:
                events = list(following(events, known_combatant(follow, events, view)))
            if first_round is not None:
                events = from_round(events, first_round)
            tell(recording.name, events, view, as_json, legend)
