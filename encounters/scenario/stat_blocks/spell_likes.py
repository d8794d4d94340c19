"""A block's spell-like abilities, as far as the library has them."""

import re

from vambrace.encounters.scenario.stat_blocks import figures
from vambrace.encounters.scenario.stat_blocks.draft import Draft, Table
from vambrace.formats.stat_blocks.text import slug, split_list, without_brackets
from vambrace.rules.features import library

_HOW_OFTEN = re.compile(r"\b(?:at will|(\d{1,2})/day)\s*[-:]+", re.IGNORECASE)
_OUT_OF_COMBAT = re.compile(r"detect-|speak-with-|create-(?:food|w)|tongues|clairaudience")


def add_spell_likes(paragraph: str, draft: Draft) -> bool:
    """Whether the paragraph lists any. Each that the library lacks is unplayed by itself."""
    listed = re.split(r"\.\s|\n", paragraph)[0]
    level = figures.number(r"(?:caster|manifester) level (\d{1,2})", paragraph)
    parts = _HOW_OFTEN.split(listed)[1:]
    for uses, spells in zip(parts[::2], parts[1::2], strict=True):
        for spell in split_list(spells):
            name = slug(without_brackets(spell)).removeprefix("and-")
            if feature := _spell(name, uses, figures.dc(spell), level):
                draft.features.append(feature)
            else:
                kept = draft.notes if _OUT_OF_COMBAT.match(name) else draft.unplayed
                kept.append(f"{without_brackets(spell).strip('.')} (spell-like)")
    return bool(parts)


def _spell(name: str, uses: str | None, dc: int | None, level: int | None) -> Table | None:
    if name not in library.names("features"):
        return None
    entry = library.entry("features", name)
    if "action" not in entry:
        return None
    feature: Table = {"name": name} | ({"uses": int(uses)} if uses else {})
    if dc and ("dc" in entry or "dc" in entry.get("parameters", ())):
        feature["dc"] = dc
    if level:
        feature["caster_level"] = level
    return feature
