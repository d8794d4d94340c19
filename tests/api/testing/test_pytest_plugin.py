import pytest

from vambrace import Encounter, Recording, load_scenario


@pytest.mark.parametrize(
    "settings", [None, "", "tool = 3", '[project]\ndependencies = ["vambrace"]', "not TOML"]
)
def test_it_is_inert_without_its_table(settings, pytester):
    if settings is not None:
        pytester.makepyprojecttoml(settings)
    project = pytester.mkdir("project")
    (project / "pytest.ini").touch()
    (project / "test_host.py").write_text(
        "def test(pytestconfig):\n"
        "    assert pytestconfig.pluginmanager.has_plugin('vambrace')\n"
        "    collector = 'vambrace.regression.pytest_recordings'\n"
        "    assert not pytestconfig.pluginmanager.has_plugin(collector)\n"
    )
    pytester.runpytest(project).assert_outcomes(passed=1)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [("[tool.vambrace]\nrecordings = [", "pyproject.toml"), ("[tool.vambrace]\nrec = 1", "'rec'")],
)
def test_broken_settings_are_never_skipped(settings, cause, pytester):
    pytester.makepyprojecttoml(settings)
    project = pytester.mkdir("project")
    (project / "pytest.ini").touch()
    result = pytester.runpytest(project)
    assert (result.ret, cause in result.stderr.str()) == (pytest.ExitCode.USAGE_ERROR, True)


def test_a_pytest_that_is_too_old_is_told_so(pytester, monkeypatch):
    monkeypatch.delattr(pytest, "version_tuple")
    pytester.makepyprojecttoml("[tool.vambrace]")
    assert "needs pytest 7.0" in pytester.runpytest().stderr.str()


def test_a_bare_pytest_checks_the_recordings_outside_testpaths(pytester):
    pytester.makepyprojecttoml(
        '[tool.pytest.ini_options]\ntestpaths = ["tests"]\n[tool.vambrace]\nrecordings = ["fights"]'
    )
    (pytester.mkdir("tests") / "test_host.py").write_text("def test(): pass")
    fight = Encounter(load_scenario("duel"), 1)
    Recording.of(fight).save(pytester.mkdir("fights") / "duel.replay")
    pytester.runpytest().assert_outcomes(passed=2)
    pytester.runpytest("tests").assert_outcomes(passed=1)
