"""What import-linter cannot see: the size of folders, and what the rules' public modules state."""

import ast
import tomllib
from collections import Counter
from importlib import import_module

import pytest
from paths import ROOT

from vambrace.rules import kit

TOPICS = sorted((ROOT / "rules" / "kit").glob("[!_]*.py"))
PUBLIC = sorted((ROOT / "rules" / "core").glob("*/public.py"))


def module_at(path):
    return import_module(".".join(["vambrace", *path.relative_to(ROOT).with_suffix("").parts]))


def test_no_source_folder_has_more_than_twenty_modules():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    tops = project["tool"]["setuptools"]["package-dir"].values()
    sizes = Counter(path.parent for top in tops for path in (ROOT / top).rglob("*.py"))
    assert ROOT / "rules" / "core" / "attacks" in sizes
    assert {folder: size for folder, size in sizes.items() if size > 20} == {}


@pytest.mark.parametrize(
    "path", TOPICS + PUBLIC, ids=lambda path: path.relative_to(ROOT).as_posix()
)
def test_a_public_module_states_all_that_it_imports(path):
    tree = ast.parse(path.read_text(encoding="utf-8"))
    imports = [each for each in tree.body if isinstance(each, ast.ImportFrom)]
    imported = [name.asname or name.name for each in imports for name in each.names]
    assert sorted(imported) == sorted(module_at(path).__all__)


def test_each_name_of_the_kit_is_in_one_topic_and_imports_from_the_kit_itself():
    names = Counter(name for path in TOPICS for name in module_at(path).__all__)
    assert set(names.values()) == {1}
    assert [name for name in names if not hasattr(kit, name)] == []
