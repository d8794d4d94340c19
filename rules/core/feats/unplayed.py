"""The SRDs' feats that no rule plays. They are listed as ignored, and never taken for typos."""

_NAMES = """
aircraft-operation archaic-weapons-proficiency armor-proficiency augment-summoning brew-potion
builder craft-construct craft-magic-arms-and-armor craft-rod craft-staff craft-wand
craft-wondrous-item creative drive-by-attack educated empower-spell empower-spell-like-ability
enlarge-spell eschew-materials exotic-firearms-proficiency exotic-melee-weapon-proficiency
exotic-weapon-proficiency extend-spell extra-turning force-stop forge-ring
heighten-spell hover improved-counterspell improved-familiar improved-turning leadership low-profile
martial-weapon-proficiency maximize-spell natural-spell personal-firearms-proficiency quicken-spell
quicken-spell-like-ability renown scribe-scroll shield-proficiency silent-spell
simple-weapon-proficiency simple-weapons-proficiency spell-mastery still-spell strafe
surface-vehicle-operation tower-shield-proficiency track vehicle-dodge widen-spell wild-talent
windfall wingover
"""
UNPLAYED_FEATS = frozenset(_NAMES.split())
