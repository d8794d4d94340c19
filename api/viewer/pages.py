"""The pages that stand alone: a replay, a check's report, a simulation's odds and a sweep."""

from collections.abc import Sequence

from msgspec.structs import replace

from vambrace.components.grid.picture import OPENING
from vambrace.ecs.dispatch.rule import is_base_game
from vambrace.encounters.scenario.sources import Source
from vambrace.encounters.views.visibility import GM, Viewer
from vambrace.formats.typed_values import as_typed
from vambrace.replays.legend import legend_for
from vambrace.replays.playback.frames import frames_of
from vambrace.replays.recording import Export, Recording
from vambrace.replays.regression.report import CheckReport
from vambrace.simulation.odds import Simulation
from vambrace.simulation.sweep_verdicts import answer, sweep_notes
from vambrace.simulation.sweeping import Sweep
from vambrace.simulation.verdicts import cautions, notes, shows_nothing, verdicts
from vambrace.viewer.checks import check_data
from vambrace.viewer.films import film_of
from vambrace.viewer.ground import Ground, ground_of
from vambrace.viewer.page_builder import page
from vambrace.viewer.pictures import Picture
from vambrace.viewer.shapes import OddsData, ReplayData, SweepData


def replay_page(recording: Recording, viewer: Viewer, picture: Picture | None = None) -> str:
    """One web page that plays the fight. It holds only what `viewer` may know, and the picture."""
    playback, frames, grounds = recording.playback(), [], list[tuple[int, Ground]]()
    for step, frame in enumerate(frames_of(playback, viewer)):
        frames.append(frame)
        # An export holds views alone, from which sight cannot be worked out.
        if not isinstance(recording, Export):
            ground = ground_of(playback.fight, viewer)
            if picture is None or ground.picture != OPENING:
                ground = replace(ground, picture=None)
            if not grounds or ground != grounds[-1][1]:
                grounds.append((step, ground))
    film = film_of(frames, legend_for(recording, viewer, [frame.events for frame in frames]))
    data = ReplayData(recording.name, None if viewer is GM else viewer, film, grounds, picture)
    return page("replay", data.title, data)


def check_page(
    report: CheckReport, rules: Source | Sequence[Source] = (), finish: bool = False
) -> str:
    """The report, with its first changed fights before and after. Pass what `check` was given."""
    data = check_data(report, rules, finish)
    return page("check", data.title, data)


def odds_page(result: Simulation, against: str = "the other rules") -> str:
    shown = replace(result, against=None, difference=None) if shows_nothing(result) else result
    data = OddsData(
        shown,
        against,
        changes=result.changes.lines(against) if result.changes else [],
        verdicts=[*verdicts(result), *cautions(result)],
        notes=list(notes(result)),
        house_rules=[rule for rule in result.fired if not is_base_game(rule)],
    )
    return page("odds", result.name, data)


def sweep_page(result: Sweep, against: str = "") -> str:
    data = SweepData(
        result,
        against,
        values=[as_typed(point.value) for point in result.sweep],
        nearest=as_typed(result.aim.nearest) if result.aim else None,
        answer=list(answer(result, result.aim)) if result.aim else [],
        notes=list(sweep_notes(result, against)),
    )
    return page("odds", result.name, data)
