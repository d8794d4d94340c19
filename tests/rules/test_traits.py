"""Our rules use only declared traits, and each declared one is given."""

import ast
import re
import sys
from collections import Counter
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from vambrace.components.conditions import DECLARED_CONDITIONS
from vambrace.components.creature import ABILITY_NAMES
from vambrace.ecs.dispatch.handlers import marks_in
from vambrace.ecs.dispatch.traits import Trait
from vambrace.rules.features import library as features
from vambrace.rules.loading import library
from vambrace.rules.loading.marks import declared_traits
from vambrace.systems.engine import BUILT_IN

GIVERS = {
    *("add_traits", "combined", "plan_strike", "plan_attack", "opposing_strike", "force_miss"),
    "opening_on",
    *(
        "new_check",
        "save",
        "skill_check",
        "target_save",
        "medical_check",
        "passes_medical_check",
        "_defense",
    ),
    *("Condition", "heal", "heal_health", "hurt", "provoke", "plan_extra_blow"),
    "plan_opportunity",
}
TESTERS = {"drop_traits", "has_item", "with_trait"}
NAMED_BY_USERS = {
    *("balance", "escape-artist", "hide", "jump", "move-silently", "swim", "tumble"),
    *("listen", "spot", "perception", "drive", "pilot", "physical", "mental"),
    *("energy", "fire", "electricity", "cold", "acid", "sonic"),
    *("force", "poison", "disease", "search", "sees-invisible"),
    *ABILITY_NAMES,
    *ABILITY_NAMES.values(),
}
"""Skills, saves, abilities and damage types, which come from a command or a sheet."""
PUT_TOGETHER = {
    "*-cover",
    "impaired-*",
    "useless-*",
    "armor:*",
    "immune:*",
    "speed:*",
    "walk",
    "modern",
    "archaic",
    "rigid",
}
"""Those that the code makes of a field's value, where the scan does not follow it."""


def strings(node, scope):
    """The names that an expression stands for. An f-string has `*` for what varies."""
    match node:
        case ast.Constant(str(name)):
            yield name
        case ast.JoinedStr(parts):
            yield "".join(each.value if isinstance(each, ast.Constant) else "*" for each in parts)
        case ast.Name(name):
            value = scope.get(name)
            values = value if isinstance(value, tuple | frozenset | set) else [value]
            yield from (each for each in values if isinstance(each, str))
        case ast.IfExp(_, yes, no):
            yield from (*strings(yes, scope), *strings(no, scope))
        case ast.Tuple(parts) | ast.Set(parts) | ast.List(parts) | ast.BoolOp(_, parts):
            yield from (name for each in parts for name in strings(each, scope))
        case ast.Starred(inner) | ast.GeneratorExp(inner) | ast.ListComp(inner):
            yield from strings(inner, scope)


def holds_marks(node):
    return getattr(node, "attr", getattr(node, "id", "")) in ("traits", "marks")


def scan(source, scope):
    """The names that the code gives, and those that it tests."""
    given, tested = [], []
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Name(called) | ast.Attribute(_, called), args) if called in GIVERS:
                given += args
            case ast.Call(ast.Name(called) | ast.Attribute(_, called), args) if called in TESTERS:
                tested += args
            case ast.Call(ast.Attribute(owner, "isdisjoint"), args) if holds_marks(owner):
                tested += args
            case ast.Compare(left, _, [right]) | ast.BinOp(left, _, right):
                tested += [left, right] if holds_marks(left) or holds_marks(right) else []
            case ast.Assign([ast.Name("grip")], value):
                given.append(value)
            case ast.FunctionDef("marks", body=body):
                inside = [each for line in body for each in ast.walk(line)]
                compared = [c for each in inside for c in getattr(each, "comparators", ())]
                given += [
                    each
                    for each in inside
                    if isinstance(each, ast.Tuple | ast.List | ast.JoinedStr | ast.Name)
                    and each not in compared
                ]
    return [{name for each in nodes for name in strings(each, scope)} for nodes in (given, tested)]


def our_modules():
    library.known_rules()
    ours = ("vambrace.components.", "vambrace.systems.", "vambrace.rules.", "vambrace.encounters.")
    return [module for name, module in list(sys.modules.items()) if name.startswith(ours)]


@cache
def in_our_code():
    given, tested = set(), set()
    for module in our_modules():
        gives, tests = scan(Path(module.__file__).read_text(encoding="utf-8"), vars(module))
        given |= gives
        tested |= tests
    for rule in filter(library.is_ours, [*library.known_rules().values(), *map(type, BUILT_IN)]):
        gated = (mark for _, binding in rule.bindings() for mark in marks_in(binding.gate))
        tested.update(mark for mark in gated if isinstance(mark, str))
        reads = (name.partition(":") for name in rule.inherited("reads"))
        tested.update(name for what, _, name in reads if what == "trait")
    given.update(name for each in DECLARED_CONDITIONS.values() for name in each.implies)
    return given, tested


@cache
def in_our_data():
    gear = [
        entry
        for name in library.catalog_names()
        for table in library.catalog(name).values()
        for entry in table.values()
    ]
    plans = re.findall(r"'kind': '([a-z-]+)'", str(library.body_plans()))
    traits = [name for entry in gear for name in entry.get("traits", ())]
    for table in features.TABLES:
        for entry in (features.entry(table, name) for name in features.names(table)):
            for given in (each.get("gives", []) for each in entry.get("modifiers", ())):
                traits += [given] if isinstance(given, str) else given
            traits += [*entry.get("implies", ()), *entry.get("traits", ())]
    return {*plans, *traits, *(entry["type"] for entry in gear if "type" in entry)}


@cache
def in_our_declarations():
    """Each name with its bearer, once for each time that a `traits.py` declares it."""
    found = []
    for module in our_modules():
        if Path(module.__file__).name != "traits.py":
            continue
        for node in ast.walk(ast.parse(Path(module.__file__).read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Name("declare_traits"), [ast.Constant(bearer), ast.Dict(keys)]):
                    for key in keys:
                        names = eval(ast.unparse(key), vars(module))
                        group = [names] if isinstance(names, str) else names
                        found += [(name, bearer) for name in group]
    return found


def undeclared(names):
    known = {each.name for each in declared_traits()} | DECLARED_CONDITIONS.keys()
    known |= features.names("conditions").keys()
    known |= {f"armor:{each.name}" for each in declared_traits() if each.bearer == "armor"}
    families = [name for name in known if "*" in name and name != "armor:*"]
    return {
        name
        for name in set(names) - known
        if not any(fnmatchcase(name, family) for family in families)
        and not any(fnmatchcase(each, name) for each in known if "*" in name)
    }


def test_what_our_rules_gate_on_add_or_test_is_declared():
    given, tested = in_our_code()
    assert len(given) > 100 and len(tested) > 200
    assert undeclared(given | tested) == set()


def test_what_our_gear_and_bodies_state_is_declared():
    assert undeclared(in_our_data()) == set()


def test_the_scan_finds_a_slip():
    source = (
        'strike.add_traits("tuch", "touch")\nif SLIP in strike.traits or a.marks & {"prne"}: ...'
    )
    given, tested = scan(source, {"SLIP": "mele"})
    assert undeclared(given | tested) == {"tuch", "mele", "prne"}


def never_given(traits):
    given, tested = in_our_code()
    given = given | in_our_data() | NAMED_BY_USERS | PUT_TOGETHER
    patterns = [name for name in given if "*" in name]
    return {
        name
        for name, bearer in traits
        if name not in given
        and not any(fnmatchcase(name, each) for each in patterns)
        # A scenario gives gear its traits, so it is enough that a rule reads them.
        and not (bearer in ("weapon", "armor", "item") and name in tested)
    }


def test_each_declared_trait_is_given():
    declared_traits()
    assert never_given([*in_our_declarations(), ("unheard-of", "attack")]) == {"unheard-of"}


def test_each_trait_is_declared_once():
    declared_traits()
    counts = Counter(in_our_declarations())
    assert set(counts.values()) == {1}
    assert counts.keys() <= Trait.declared.keys()
