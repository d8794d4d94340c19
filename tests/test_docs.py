"""The examples in the docs run. A page's Python blocks share one namespace.

A text block right under a shell block holds lines that its last command prints.
"""

import json
import re
import shlex
import subprocess
import sys
import tomllib
from functools import cache
from pathlib import Path

import pytest
from typer.testing import CliRunner

from vambrace import load_scenario
from vambrace.cli.main import app

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
OUTPUT = re.compile(r"\n\n```text\n(.*?)```", re.DOTALL)


def prose(page):
    return BLOCK.sub("", page.read_text(encoding="utf-8"))


@cache
def anchors(page):
    """The page's headings, as GitHub spells them in a link."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def test_links_lead_to_a_file_and_a_heading():
    broken = []
    for page in [*PAGES, ROOT / "CHANGELOG.md"]:
        for link in re.findall(r"\]\(([^):]+)\)", prose(page)):
            path, _, anchor = link.partition("#")
            target = (page.parent / path).resolve() if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {link}")
    assert not broken


def test_the_front_page_lists_every_page():
    front = ROOT / "docs" / "README.md"
    listed = {front.parent / link for link in re.findall(r"\]\(([^)#]+)", prose(front))}
    assert listed == set(front.parent.glob("*/*.md"))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # The other core has tests of its own, and a helper would fill the tactics' caches again.
    monkeypatch.setattr("vambrace.batches.helping.usable_cores", lambda: 1)
    Path("examples").symlink_to(ROOT / "examples")
    text, namespace = page.read_text(encoding="utf-8"), {"__name__": page.stem}
    for block in BLOCK.finditer(text):
        language, code = block.groups()
        if language == "python":
            exec(compile(code, str(page), "exec"), namespace)
        elif language == "json":
            json.loads(code)
        elif language == "jsonl":
            Path("log.jsonl").write_text(code, encoding="utf-8")
        elif language == "toml":
            if "combatants" in (data := tomllib.loads(code)) and "campaign" not in data:
                load_scenario(data)
            if named := re.match(r"# (\S+\.toml)\n", code):
                Path(named[1]).write_text(code, encoding="utf-8")
        elif language == "sh":
            for folder in re.findall(r"^mkdir (.*)", code, re.MULTILINE):
                Path(folder).mkdir()
            for line in re.findall(r"^vambrace (.*)", code, re.MULTILINE):
                command, _, file = line.partition(" > ")
                # That page's simulations take a GM a minute.
                command += " -n 1" if page.name == "balancing.md" else ""
                result = CliRunner().invoke(app, shlex.split(command, comments=True))
                if file:
                    Path(file).write_text(result.stdout, encoding="utf-8")
                assert result.exit_code == line.endswith("# exits 1"), result.output
            if shown := OUTPUT.match(text, block.end()):
                assert not set(shown[1].splitlines()) - set(result.output.splitlines())
    for name, example in list(namespace.items()):
        if name.startswith("test_"):
            example()


GENERATE = """
import json, runpy
pages = runpy.run_path("docs/generate.py")["pages"]()
types = runpy.run_path("docs/generate_types.py")["files"]()
print(json.dumps({f"docs/{name}": text for name, text in pages.items()} | types))
"""


def test_the_generated_pages_and_types_are_up_to_date():
    # In a process of its own, which has none of the other tests' rules and conditions.
    made = subprocess.run(
        [sys.executable, "-c", GENERATE], cwd=ROOT, capture_output=True, check=True
    )
    files = json.loads(made.stdout).items()
    stale = [path for path, text in files if (ROOT / path).read_text(encoding="utf-8") != text]
    assert not stale, "run `make docs`"
