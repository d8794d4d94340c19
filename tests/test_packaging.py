import os
import shutil
import subprocess
import sys
from zipfile import ZipFile

from paths import ROOT


def test_the_wheel_has_one_name_and_runs_outside_the_checkout(tmp_path):
    def python(*arguments, **options):
        command = [sys.executable, *map(str, arguments)]
        return subprocess.check_output(command, cwd=tmp_path, text=True, **options)

    shutil.copytree(
        ROOT, tmp_path / "source", ignore=shutil.ignore_patterns(".*", "build", "tests", "web")
    )
    python("-m", "pip", "wheel", "--no-deps", "--no-build-isolation", "--no-index", "./source")
    with ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        tops = {name.split("/")[0] for name in wheel.namelist()}
        assert {top for top in tops if not top.endswith(".dist-info")} == {"vambrace"}
        wheel.extractall(tmp_path / "site")
    installed = {"env": {**os.environ, "PYTHONPATH": str(tmp_path / "site")}}
    assert str(tmp_path) in python("-c", "import vambrace; print(vambrace.__file__)", **installed)
    python("-m", "vambrace", "run", "duel", "--out", "duel.replay", **installed)
    python("-m", "vambrace", "view", "duel.replay", "--out", "duel.html", **installed)
    assert "same" in python("-m", "vambrace", "verify", "duel.replay", **installed)
