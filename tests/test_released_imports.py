"""A program that follows the docs of a release still finds what it imports."""

import tomllib

import pytest
from paths import TESTS

RELEASED = tomllib.loads((TESTS / "data" / "released_names.toml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("module", RELEASED)
def test_every_released_name_imports(module):
    names, imported = RELEASED[module].split(), {}
    exec(f"from {module} import {', '.join(names)}", imported)
    assert imported.keys() >= set(names)
