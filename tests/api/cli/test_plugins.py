import json
import subprocess
import sys

import pytest

RULE = '''
from vambrace.rules.kit import ATTACK_BONUS, Rule

class Luck(Rule, frozen=True):
    """Everyone is lucky."""
    id = "our.luck"
    bonus: int = 3

    @ATTACK_BONUS.adds()
    def luck(self, strike):
        return self.bonus
'''


@pytest.fixture
def project(tmp_path):
    (tmp_path / "luck.py").write_text(RULE)
    (tmp_path / "fights").mkdir()
    return tmp_path


def vambrace(folder, *arguments):
    command = [sys.executable, "-m", "vambrace", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


def test_a_project_names_its_rules_in_pyproject(project):
    (project / "pyproject.toml").write_text('[tool.vambrace]\nplugins = ["luck"]')
    (entry,) = json.loads(vambrace(project / "fights", "rules", "our", "--json").stdout)
    assert (entry["id"], entry["parameters"]) == ("our.luck", {"bonus": 3})


def test_neither_a_recording_nor_a_ruleset_causes_an_import(project):
    run = ["run", "duel", "--with", "our.luck", "--out", "a.replay"]
    assert "unknown rule 'our.luck'" in vambrace(project, *run).stderr
    assert "+3 luck" in vambrace(project, *run, "--plugin", "luck.py").stdout
    assert "+3 luck" in vambrace(project, "replay", "a.replay").stdout
    assert "our.luck is not loaded" in vambrace(project, "verify", "a.replay").stderr
    assert vambrace(project, "verify", "a.replay", "--plugin", "luck").returncode == 0


def test_a_broken_plugin_is_named_with_its_line(project):
    (project / "luck.py").write_text("\nimport no_such_thing\n")
    result = vambrace(project, "rules", "--plugin", "luck.py")
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "plugin luck.py: luck.py, line 2: ModuleNotFoundError" in result.stderr
