"""A deterministic tabletop combat engine: every fight is a recording that runs again exactly."""

from vambrace.batches.batch import Workers
from vambrace.ecs.errors import BadInput, Rejected, VambraceError
from vambrace.ecs.version import VERSION
from vambrace.encounters.encounter import Encounter
from vambrace.encounters.narration.narrator import Narrator
from vambrace.encounters.play.amending import Amendment
from vambrace.encounters.play.steps import Prompt, Step
from vambrace.encounters.scenario.loading import Scenario, load_scenario
from vambrace.encounters.scenario.universal_vtt import import_map
from vambrace.encounters.tactics.built_in import Tactics
from vambrace.encounters.views.visibility import GM, Viewer
from vambrace.plugins import load_plugins
from vambrace.regression.check import check
from vambrace.regression.coverage import Coverage, coverage
from vambrace.replays.logs.audit.auditing import audit
from vambrace.replays.logs.audit.findings import Audit, Slip
from vambrace.replays.logs.inference.importing import ImportedLog, import_log
from vambrace.replays.logs.recorded.transcript import recording_csv
from vambrace.replays.playback.playback import Playback
from vambrace.replays.recording import CutRecordingWarning, Recording
from vambrace.replays.regression.mutation import Mutation
from vambrace.replays.regression.report import CheckReport
from vambrace.replays.rerun.verify import Difference
from vambrace.schemas import json_schema
from vambrace.simulation.odds import Simulation
from vambrace.simulation.running import simulate, simulated_fight
from vambrace.simulation.sweeping import Sweep, sweep

__version__ = VERSION

__all__ = [
    "GM",
    "Amendment",
    "Audit",
    "BadInput",
    "CheckReport",
    "Coverage",
    "CutRecordingWarning",
    "Difference",
    "Encounter",
    "ImportedLog",
    "Mutation",
    "Narrator",
    "Playback",
    "Prompt",
    "Recording",
    "Rejected",
    "Scenario",
    "Simulation",
    "Slip",
    "Step",
    "Sweep",
    "Tactics",
    "VambraceError",
    "Viewer",
    "Workers",
    "__version__",
    "audit",
    "check",
    "coverage",
    "import_log",
    "import_map",
    "json_schema",
    "load_plugins",
    "load_scenario",
    "recording_csv",
    "simulate",
    "simulated_fight",
    "sweep",
]
