import json
import os
import re
import subprocess
import sys

import httpx
import pytest
from typer.testing import CliRunner

from vambrace.cli.main import app


def test_it_serves_with_no_set_up_and_its_links_outlive_a_restart(tmp_path):
    settings = tmp_path / "what? %41"

    def serve(*arguments):
        ours = {key: value for key, value in os.environ.items() if "VAMBRACE" not in key}
        return subprocess.Popen(
            [sys.executable, "-m", "vambrace", "serve", "--port", "0", *arguments],
            env={**ours, "HOME": str(tmp_path), "XDG_CONFIG_HOME": str(settings)},
            stdout=subprocess.PIPE,
            text=True,
        )

    def view(url):
        headers = {"Authorization": f"Bearer {token}"}
        route = f"{url}/v1/fights/{fight}/view"
        return httpx.get(route, headers=headers, trust_env=False, timeout=30).json()["view"]

    with serve("checkpoint") as server:
        try:
            line = next(line for line in server.stdout if line.startswith("Player"))
            link = re.search(r"(http://127\.0\.0\.1:\d+)/table/(\w+)#(\S+)$", line)
            url, fight, token = link.groups()
            before = view(url)
        finally:
            server.terminate()
    with serve("--json", "--workers", "2") as server:
        try:
            assert view(json.loads(server.stdout.readline())["url"]) == before
        finally:
            server.terminate()
    assert list(tmp_path.iterdir()) == [settings] or sys.platform != "linux"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--database", "nonsense"], "expected sqlite:///FILE"),
        (["--database", "sqlite://"], "expected sqlite:///FILE"),
        (["--database", "sqlite:///text"], "not a database"),
        (["--database", "sqlite:///new"], "at least 16"),
        (["--origin", "vtt.example"], "expected a scheme"),
        (["--rules", "house"], "needs a SCENARIO"),
    ],
)
def test_a_bad_start_is_one_line(arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("vambrace.server.process.log_to_standard_error", lambda: None)
    (tmp_path / "text").write_text("some notes of mine " * 50)
    result = CliRunner().invoke(app, ["serve", *arguments], env={"VAMBRACE_SERVICE_KEY": "short"})
    assert (result.exit_code, cause in result.output) == (2, True)
