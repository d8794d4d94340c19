"""Turns a block's special attacks, special qualities and riders into features and sheet keys."""

from vambrace.encounters.scenario.stat_blocks.draft import Draft
from vambrace.formats.stat_blocks.parsed import StatBlock


def add_specials(block: StatBlock, draft: Draft) -> None:
    """Each goes into `draft.features` or `keys`, or else into `notes` or `unplayed`."""
    draft.unplayed += [each.text for each in block.specials]
    for weapon, riders in draft.riders.items():
        draft.unplayed += [f"{rider} with {weapon}" for rider in riders]
