"""A file of stat blocks as templates."""

from collections.abc import Mapping
from itertools import count

import tomli_w

from vambrace.ecs.errors import BadInput, Errors
from vambrace.encounters.scenario.ignored import Ignored
from vambrace.encounters.scenario.loading import load_scenario
from vambrace.encounters.scenario.sources import Source
from vambrace.encounters.scenario.stat_blocks.conversion import sheet_for
from vambrace.encounters.scenario.stat_blocks.draft import Table
from vambrace.formats.stat_blocks.reader import read_blocks
from vambrace.formats.stat_blocks.text import slug


def import_blocks(
    text: str, rules: Source | None, errors: Errors
) -> tuple[dict[str, Table], list[Ignored]]:
    """Each block's template, and what has no effect under `rules`. A bad block is in `errors`."""
    templates: dict[str, Table] = {}
    ignored: list[Ignored] = []
    for block in read_blocks(text, errors):
        plain = slug(block.name) or "creature"
        names = (f"{plain}-{number}" if number > 1 else plain for number in count(1))
        name = next(each for each in names if each not in templates)
        with errors:
            sheet = sheet_for(block)
            try:
                ignored += _idle_keys(name, sheet, rules or block.game)
            except BadInput as error:
                raise BadInput(error.cause, f"line {block.line}") from error
            templates[name] = sheet
    return templates, ignored


def _idle_keys(name: str, sheet: Table, rules: Source) -> list[Ignored]:
    combatant = {"template": name, "side": "any", "position": [0, 0]}
    scenario = {"templates": {name: sheet}, "combatants": {name: combatant}}
    return load_scenario(scenario, rules).ignored


def as_toml(templates: Mapping[str, Table]) -> str:
    return tomli_w.dumps({"templates": templates})
