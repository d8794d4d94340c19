"""Each rejection code in our source is declared, and each declared one is in use."""

import ast
from functools import cache

from jsonschema import Draft202012Validator
from paths import ROOT

from vambrace import json_schema
from vambrace.components.gear import ARMOR, ITEM, WEAPON
from vambrace.components.grid.place import DOOR, ZONE
from vambrace.schemas.rejections import CODES, CODES_BY_CAUSE

FOLDERS = ("api", "ecs", "encounters", "replays", "rules", "systems")
REFUSING = ("reject", "Rejected", "of_input", "Failure")

# The calls that work their code out, by its source, with each code that it can come to.
WORKED_OUT = {
    "code": {"unavailable", "unauthorized"},
    "name": {"unavailable", "unauthorized"},
    "error.code": set(),
    "NO_LONGER_LEGAL": {"no-longer-legal"},
    "state": {"dead", "wrecked"},
    "*hindrance": {"no-change", "not-heroic", "too-soon"},
    "f\"unknown-{what.replace(' ', '-')}\"": set(),
    "'part' if group == LIMB else group": {
        f"unknown-{group}" for group in ("part", ARMOR, DOOR, ITEM, WEAPON, ZONE)
    },
}


def codes_in(source):
    """A code that is worked out in a way not listed above is given as its source."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Name("choose"), [_, _, ast.Constant(what)]):
                yield f"unknown-{what.replace(' ', '-')}"
            case ast.Call(ast.Name("choose"), [_, _, code]):
                yield from codes_of(code)
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [code, *_]) if (
                name in REFUSING
            ):
                yield from codes_of(code)


def codes_of(node):
    if isinstance(node, ast.Constant):
        return {node.value}
    return WORKED_OUT.get(ast.unparse(node), {ast.unparse(node)})


@cache
def used():
    paths = (path for folder in FOLDERS for path in (ROOT / folder).rglob("*.py"))
    sources = (path.read_text(encoding="utf-8") for path in paths)
    refusing = (
        each for each in sources if any(f"{call}(" in each for call in (*REFUSING, "choose"))
    )
    return {code for source in refusing for code in codes_in(source)}


def test_every_code_in_use_is_declared():
    assert used() - CODES.keys() == set(), "declare it in api/schemas/rejections.py"


def test_every_declared_code_is_in_use_and_declared_once():
    assert CODES.keys() - used() == set()
    assert sum(map(len, CODES_BY_CAUSE.values())) == len(CODES)


def test_the_search_finds_each_way_to_refuse():
    source = 'fight.reject("a", ""); Rejected(b, ""); choose(name, known, "c d")'
    assert set(codes_in(source)) == {"a", "b", "unknown-c-d"}


def test_the_schema_lists_our_codes_and_allows_a_hosts_own():
    schema = json_schema("rejection")
    listed = {each.get("const") for each in schema["properties"]["code"]["anyOf"]}
    assert {"no-action", "unknown-weapon", "too-frequent"} <= listed
    assert Draft202012Validator(schema).is_valid({"code": "jinxed", "reason": "a jinx"})
    assert not Draft202012Validator(schema).is_valid({"reason": "a jinx"})
