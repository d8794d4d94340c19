"""What ships with the engine: its rules, presets, gear catalogs and body plans."""

import pkgutil
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from vambrace.ecs.dispatch.rule import Rule
from vambrace.formats.files import read_file

_RULES = Path(__file__).parents[1]
_DATA = _RULES / "data"


@cache
def _import_our_rules() -> None:
    for module in pkgutil.walk_packages([str(_RULES)], "vambrace.rules."):
        import_module(module.name)


def known_rules() -> dict[str, type[Rule]]:
    """Our rules, and any that the host has imported."""
    _import_our_rules()
    return Rule.declared


def rule_kind(name: str, settings: Mapping[str, Any]) -> type[Rule] | None:
    """The loaded rule of this id, or the one that these settings define. Raises `BadInput`."""
    known, family = known_rules(), Rule.families.get(name.partition(".")[0])
    return known.get(name) or (family(name, settings) if family else None)


def is_ours(rule: type[Rule]) -> bool:
    return rule.__module__.startswith("vambrace.")


@cache
def _folder(name: str) -> dict[str, Path]:
    return {path.stem: path for path in sorted((_DATA / name).glob("*.toml"))}


_contents = cache(read_file)


def preset_files() -> dict[str, Path]:
    return _folder("presets")


def preset(name: str) -> Any:
    return _contents(_folder("presets")[name])


def catalog_names() -> list[str]:
    return list(_folder("gear"))


def catalog(name: str) -> Any:
    return _contents(_folder("gear")[name])


def creature_names() -> list[str]:
    return list(_folder("bestiary"))


def creature(name: str) -> Any:
    return _contents(_folder("bestiary")[name])


def body_plans() -> Any:
    return _contents(_DATA / "bodies" / "plans.toml")
