"""Options that fail a run in which some rule never fires, and that save the scripted fights."""

import gc
from hashlib import sha256
from pathlib import Path

import pytest
import structlog
from hypothesis import settings

from vambrace import Recording
from vambrace.rules.features import library
from vambrace.rules.loading.library import known_rules
from vambrace.testing import Table

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# These only define terms or carry what other rules do, so no event bears their names.
UNNAMED = {
    "core.narrow-modifiers",
    "core.ability-modifiers",
    "core.actions",
    "core.diagonals",
    "core.passing-through",
    "core.potions",
    "core.threatened-squares",
}


def pytest_configure():
    # By default the collector walks the tests and the engine's caches again and again.
    gc.set_threshold(50_000, 10, 10)


def pytest_collection_finish():
    gc.freeze()


def pytest_addoption(parser):
    parser.addoption("--every-rule", action="store_true", help="fail if a rule never fires")
    parser.addoption("--save-fights", type=Path, metavar="FOLDER", help="record each Table's fight")


@pytest.fixture(autouse=True)
def forget_logging():
    """A command that runs in this process logs to its test's own stream, which is then closed."""
    yield
    if structlog.is_configured():
        structlog.reset_defaults()


@pytest.fixture(autouse=True)
def save_fights(request):
    folder = request.config.getoption("--save-fights")
    if folder is None:
        yield
        return
    fights, lay = [], Table.__init__

    def lay_and_note(table, /, *args, **entries):
        lay(table, *args, **entries)
        fights.append(table.fight)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Table, "__init__", lay_and_note)
        yield
    folder.mkdir(parents=True, exist_ok=True)
    for fight in fights:
        data = Recording.of(fight).to_bytes()
        (folder / f"{sha256(data).hexdigest()[:16]}.replay").write_bytes(data)


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node):
    Table.named.update(getattr(node, "workeroutput", {}).get("named", ()))


def _brought_by(named):
    """A rule in Python that plays one library feature acts in that feature's name."""
    used = [name for name in library.names("features") if f"features.{name}" in named]
    return {rule for name in used for rule in library.entry("features", name).get("brings", ())}


def pytest_sessionfinish(session):
    config = session.config
    if hasattr(config, "workeroutput"):
        config.workeroutput["named"] = sorted(Table.named)
    elif config.getoption("--every-rule"):
        ours = {name for name, rule in known_rules().items() if "vambrace." in rule.__module__}
        if silent := sorted(ours - Table.named - _brought_by(Table.named) - UNNAMED):
            config.get_terminal_writer().line(f"\nNo test fires: {', '.join(silent)}", red=True)
            session.exitstatus = pytest.ExitCode.TESTS_FAILED
