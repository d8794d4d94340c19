"""A deterministic tabletop combat engine: every fight is a recording that runs again exactly."""

from vambrace.batch import Workers
from vambrace.checking import check
from vambrace.covering import Coverage, coverage
from vambrace.ecs.errors import BadInput, Rejected, VambraceError
from vambrace.ecs.version import VERSION
from vambrace.encounters.amending import Amendment
from vambrace.encounters.encounter import Encounter
from vambrace.encounters.narration import Narrator
from vambrace.encounters.scenario import Scenario, load_scenario
from vambrace.encounters.steps import Prompt, Step
from vambrace.encounters.tactics import Tactics
from vambrace.encounters.universal_vtt import import_map
from vambrace.encounters.visibility import GM, Viewer
from vambrace.odds import Simulation
from vambrace.plugins import load_plugins
from vambrace.replays.mutation import Mutation
from vambrace.replays.playback import Playback
from vambrace.replays.recording import CutRecordingWarning, Recording
from vambrace.replays.report import CheckReport
from vambrace.replays.verify import Difference
from vambrace.schemas import json_schema
from vambrace.simulation import simulate, simulated_fight

__version__ = VERSION

__all__ = [
    "GM",
    "Amendment",
    "BadInput",
    "CheckReport",
    "Coverage",
    "CutRecordingWarning",
    "Difference",
    "Encounter",
    "Mutation",
    "Narrator",
    "Playback",
    "Prompt",
    "Recording",
    "Rejected",
    "Scenario",
    "Simulation",
    "Step",
    "Tactics",
    "VambraceError",
    "Viewer",
    "Workers",
    "__version__",
    "check",
    "coverage",
    "import_map",
    "json_schema",
    "load_plugins",
    "load_scenario",
    "simulate",
    "simulated_fight",
]
