"""A file of stat blocks as templates."""

from collections.abc import Mapping
from itertools import count

import tomli_w

from vambrace.ecs.errors import BadInput, Errors
from vambrace.encounters.scenario.ignored import Ignored
from vambrace.encounters.scenario.loading import load_scenario
from vambrace.encounters.scenario.sources import Source, load_ruleset
from vambrace.encounters.scenario.stat_blocks.conversion import sheet_for
from vambrace.encounters.scenario.stat_blocks.draft import Table
from vambrace.encounters.scenario.vocabulary import vocabulary_of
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
            sheet = _in_the_words_of(rules or block.game, sheet_for(block))
            try:
                ignored += _idle_keys(name, sheet, rules or block.game)
            except BadInput as error:
                raise BadInput(error.cause, f"line {block.line}") from error
            templates[name] = sheet
    return templates, ignored


def _in_the_words_of(rules: Source, sheet: Table) -> Table:
    """With its hit points under the key that a user of these rules would write."""
    has_health = vocabulary_of(load_ruleset(rules).rulebook).is_read("sheet.health")
    pool = "health" if has_health else "hit_points"
    return {pool if key == "ordinary_hit_points" else key: each for key, each in sheet.items()}


def _idle_keys(name: str, sheet: Table, rules: Source) -> list[Ignored]:
    combatant = {"template": name, "side": "any", "position": [0, 0]}
    scenario = {"templates": {name: sheet}, "combatants": {name: combatant}}
    return load_scenario(scenario, rules).ignored


def as_toml(templates: Mapping[str, Table]) -> str:
    return tomli_w.dumps({"templates": templates})
