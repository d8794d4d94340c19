"""A host's code under `mypy --strict`, and the structs that it can send."""

import re
import runpy
import subprocess
import sys
from pathlib import Path

from paths import ROOT

from vambrace import GM, Encounter, Recording, commands, load_scenario

HOST = Path(__file__).with_name("typed_host.py")


def test_mypy_refuses_the_wrong_lines_of_a_host_and_no_others(tmp_path):
    # In a folder with no settings of ours. The cache is that of `make lint`.
    cache = ROOT / ".mypy_cache"
    command = [sys.executable, "-m", "mypy", "--strict", f"--cache-dir={cache}", "host.py"]
    source = HOST.read_text(encoding="utf-8")
    (tmp_path / "host.py").write_text(source, encoding="utf-8")
    said = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    refused = {int(line) for line in re.findall(r"^host\.py:(\d+): error", said, re.MULTILINE)}
    lines = enumerate(source.splitlines(), 1)
    assert refused == {number for number, line in lines if line.endswith("# wrong")}, said


def test_the_types_have_every_key_that_our_rules_show():
    # Made afresh, so that a stale file fails only the test of its freshness.
    types = {}
    exec(runpy.run_path(str(ROOT / "docs" / "generate_types.py"))["types_module"](), types)
    shown = {"Combatant": set(), "ArmorPiece": set(), "Part": set()}
    for path in (ROOT / "tests" / "recordings").glob("*.replay"):
        playback = Recording.load(path).playback()
        playback.seek(-1)
        for entry in playback.view(GM)["combatants"].values():
            shown["Combatant"].update(entry)
            shown["ArmorPiece"].update(*entry["armor"].values())
            for group in ("limbs", "weapons", "items"):
                shown["Part"].update(*entry[group].values())
    assert "threshold" in shown["Combatant"]
    for name, keys in shown.items():
        missing = keys - types[name].__annotations__.keys()
        assert not missing, "a key that no `shown` spells out belongs in view_shapes.py"


def test_the_structs_of_the_engine_and_of_our_rules_can_be_sent():
    vex = {"side": "crew", "position": [1, 1], "initiative": 25, "health": 40}
    fight = Encounter(load_scenario({"combatants": {"vex": vex}}), seed=1)
    fight.submit(commands.Damage("vex", 3), by=GM)
    assert fight.view(GM)["combatants"]["vex"]["health"] == 37
    assert {"Attack", "AddCombatant", "Rest", "AwardAlignment"} <= set(commands.__all__)
    assert "Begin" not in commands.__all__


def test_importing_the_engine_loads_no_types():
    code = "import sys, vambrace; print({'vambrace.types', 'vambrace.commands'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
