"""A block's feats."""

from functools import cache

from vambrace.encounters.scenario.sources import load_ruleset
from vambrace.encounters.scenario.stat_blocks.draft import Draft
from vambrace.encounters.scenario.vocabulary import vocabulary_of
from vambrace.formats.stat_blocks.attacks import singular
from vambrace.formats.stat_blocks.parsed import Feat, Game, StatBlock
from vambrace.rules.features import library


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


IN_THE_PRINT = _names(
    """ability-focus improved-critical improved-natural-armor improved-natural-attack
    improved-natural-weapon toughness spell-focus greater-spell-focus improved-damage-threshold
    simple-weapon-proficiency simple-weapons-proficiency martial-weapon-proficiency
    exotic-weapon-proficiency archaic-weapons-proficiency exotic-melee-weapon-proficiency
    personal-firearms-proficiency advanced-firearms-proficiency armor-proficiency
    shield-proficiency"""
)
"""The printed dice, threat range, armor, DC or hit points have them already."""

NO_BEARING = _names(
    """acrobatic agile alertness animal-affinity athletic attentive brew-potion craft-rod
    craft-magic-arms-and-armor craft-staff craft-wand craft-wondrous-item
    deceitful deceptive deft-hands
    diligent endurance eschew-materials forge-ring investigator item-creation-feat leadership
    magical-aptitude negotiator nimble-fingers persuasive scribe-scroll self-sufficient
    skill-focus stealthy track"""
)
"""They raise skills, whose totals are printed, or serve outside a fight."""


@cache
def _played(game: Game) -> frozenset[str]:
    vocabulary = vocabulary_of(load_ruleset(game).rulebook)
    read = [name for name in vocabulary.known("feat") if vocabulary.is_read(f"feat:{name}")]
    return frozenset((*read, *library.names("features")))


def add_feats(block: StatBlock, draft: Draft) -> None:
    feats: list[str] = []
    for feat in block.feats:
        words = f"{feat.name} ({', '.join(feat.choices)})" if feat.choices else feat.name
        if feat.name in IN_THE_PRINT or feat.name in NO_BEARING:
            draft.notes.append(words)
        elif feat.name in _played(block.game):
            feats += [f"{feat.name} ({each})" for each in _chosen(feat, draft)] or [feat.name]
        else:
            draft.unplayed.append(f"the feat {words}")
    if feats:
        draft.keys["feats"] = list(dict.fromkeys(feats))


def _chosen(feat: Feat, draft: Draft) -> list[str]:
    """Its choices, with each weapon as the sheet names it."""
    if feat.name not in library.names("features"):
        return []
    swings = [swing for routine in draft.routines for swing in routine]
    return [
        name
        for choice in feat.choices
        for name in [
            swing.weapon
            for swing in swings
            if set(singular(choice).split("-")) <= set(singular(swing.printed.name).split("-"))
        ]
        or [choice]
    ]
