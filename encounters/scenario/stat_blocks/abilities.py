"""Reads each monster ability's parameters from its entry in a list and from its paragraph.

A reader gives None if a figure that has no default is missing.
"""

import re
from collections.abc import Callable

from msgspec import Struct

from vambrace.encounters.scenario.stat_blocks import figures
from vambrace.encounters.scenario.stat_blocks.draft import Table
from vambrace.formats.stat_blocks.parsed import StatBlock

_STATES = {
    r"paraly[zs]": "paralyzed",
    r"\bstone\b|petrif": "petrified",
    r"\bdeath\b|\bdies?\b": "death",
    r"unconscious": "unconscious",
    r"sleep": "asleep",
    r"nausea": "nauseated",
    r"sicken": "sickened",
    r"panic|\bfear spell": "panicked",
    r"frightened": "frightened",
    r"shaken": "shaken",
    r"stunned": "stunned",
    r"blind": "blinded",
}
_WHIRL_DICE = {"small": "1d4", "medium": "1d6", "large": "2d6", "huge": "2d8"}
_FOR_GOOD = ("petrified", "death")


class Entry(Struct):
    """All that a block says of one ability."""

    block: StatBlock
    listed: str
    paragraph: str

    @property
    def text(self) -> str:
        return f"{self.listed}. {self.paragraph}"

    @property
    def dc(self) -> Table:
        return _stated(dc=figures.dc(self.text))


def _stated(**parameters: object) -> Table:
    return {name: value for name, value in parameters.items() if value is not None}


def _needing(optional: Table, **parameters: object) -> Table | None:
    return None if None in parameters.values() else parameters | optional


def ailment(text: str) -> str | None:
    """In the words that the library's `effect`, `initial` and the like take."""
    drain = " drain" if figures.found(r"\bdrain|permanent", text) else ""
    if losses := figures.ability_damage(text):
        return " and ".join(dict.fromkeys(f"{dice} {name}{drain}" for dice, name in losses))
    hits = [
        (it.start(), name) for each, name in _STATES.items() if (it := re.search(each, text, re.I))
    ]
    if not hits:
        return "none" if figures.found(r"\bnone\b", text) else None
    start, state = min(hits)
    lasts = figures.duration(text[start:])
    if state in _FOR_GOOD:
        return state
    if not lasts and (level := figures.number(r"fear spell\W+caster level (\d+)", text)):
        lasts = f"{level} rounds"
    return lasts and f"{state} {lasts}"


def _on_failing(text: str) -> str | None:
    """What follows "save or", or else what the first sentence says."""
    after = figures.found(r"\b(?:save|throw)(?: \([^)]*\))? or ([^.]+)", text)
    return ailment(after or text.partition(". ")[0])


def _damage(entry: Entry) -> Table | None:
    return _needing({}, damage=figures.dice(entry.text))


def _grab(entry: Entry) -> Table:
    return _stated(
        larger_by=figures.size_limit(entry.paragraph.partition(". ")[0], entry.block.size)
    )


def _rake(entry: Entry) -> Table | None:
    printed = figures.number(r"bonus \+(\d{1,2})|\+(\d{1,2}) melee", entry.paragraph)
    claws = [each.bonuses[0] for each in entry.block.attacks if each.bonuses and not each.ranged]
    bonus = printed - max(claws) if printed is not None and claws else 0
    return _needing(_stated(bonus=bonus or None), damage=figures.dice(entry.text))


def _rend(entry: Entry) -> Table | None:
    return None if figures.found("grapple check", entry.paragraph) else _damage(entry)


def _trample(entry: Entry) -> Table | None:
    return _needing(entry.dc, damage=figures.dice(entry.text))


def _poison(entry: Entry) -> Table | None:
    text = entry.text
    both = figures.found(r"initial and secondary (?:damage|effect)s?(?: of)?([^.;]+)", text)
    first = both or figures.found(r"initial (?:damage|effect)(.+?)(?:secondary|\.|$)", text)
    second = both or figures.found(r"secondary (?:damage|effect)([^.;]+)", text)
    row = rf"\b{entry.block.size}(?:-size)? (\d\d) ((?:{figures.AMOUNT}) [a-z]{{3}})\b"
    if by_size := re.search(row, text, re.IGNORECASE):
        dose = ailment(by_size[2])
        return _needing({"dc": int(by_size[1])}, initial=dose, secondary=dose)
    if first is None:
        return None
    same = second is None or figures.found(r"\bsame\b", second)
    secondary = ailment((second and first) or "none") if same else ailment(second or "")
    return _needing(entry.dc, initial=ailment(first), secondary=secondary)


def _disease(entry: Entry) -> Table | None:
    wait = figures.found(
        rf"incubation(?: period)?(?: of| is)? ((?:{figures.AMOUNT}) (?:day|hour|minute)s?)",
        entry.text,
    )
    rest = entry.text.lower().partition("incubation")[2].partition(".")[0]
    return _needing(entry.dc, incubation=wait, damage=ailment(rest))


def _drain(entry: Entry) -> Table | None:
    losses = figures.ability_damage(entry.text)
    return _needing(entry.dc, effect=ailment(entry.text.partition(". The")[0]) if losses else None)


def _blood_drain(entry: Entry) -> Table | None:
    losses = figures.ability_damage(entry.text)
    return {"effect": " ".join(losses[0])} if losses else None


def _lasting(entry: Entry) -> Table | None:
    return _needing(entry.dc, duration=figures.duration(entry.text))


def _energy_drain(entry: Entry) -> Table | None:
    levels = figures.number(rf"\b({figures.COUNT}) negative level", entry.text)
    by_a_hit = not entry.paragraph or figures.found(r"\bhit|\bstruck", entry.paragraph)
    return _stated(levels=levels) if by_a_hit and (levels or 1) <= 2 else None


def _aura(entry: Entry) -> Table | None:
    save = _stated(save=figures.save(entry.text)) | entry.dc
    return _needing(save, radius=figures.feet(entry.text), effect=_on_failing(entry.paragraph))


def _gaze(entry: Entry) -> Table | None:
    stated = _stated(save=figures.save(entry.text), radius=figures.feet(entry.text)) | entry.dc
    return _needing(stated, effect=ailment(entry.listed) or _on_failing(entry.paragraph))


def _presence(entry: Entry) -> Table:
    shaken = figures.found(r"(shaken for [^.]+)", entry.paragraph)
    return entry.dc | _stated(
        radius=figures.feet(entry.text),
        effect=shaken and ailment(shaken),
        weak_level=figures.number(r"(\d{1,2}) or (?:less|fewer) (?:HD|Hit Dice)", entry.paragraph),
    )


def _breath(entry: Entry) -> Table | None:
    text, shape = entry.text, figures.area(entry.text)
    damage = figures.dice(text, rf"({figures.DICE})(?! (?:round|minute|hour))")
    kind = figures.found(rf"\b({figures.ENERGY})\b", text.replace("lightning", "electricity"))
    if shape is None or figures.ability_damage(text) or figures.save(text) not in (None, "reflex"):
        return None
    limits = _stated(recharge=figures.recharge(text), uses=figures.uses(text))
    area = {"area": {shape[0]: f"{shape[1]} ft"}}
    return _needing(entry.dc | limits | area, damage=damage, kind=kind)


def _swallow(entry: Entry) -> Table | None:
    text, amount = entry.paragraph, rf"({figures.AMOUNT}) points of"
    size = figures.size_limit(text.partition(". ")[0], entry.block.size)
    return _needing(
        _stated(larger_by=size, acid=figures.dice(text, rf"{amount} acid")),
        damage=figures.dice(text, rf"{amount} (?:bludgeoning|crushing)"),
        cut=figures.number(r"deal (\d{1,3}) points", text),
        inside=figures.number(r"\((?:AC|Armor Class|Defense) (\d\d)", text),
    )


def _web(entry: Entry) -> Table | None:
    text, feet = entry.paragraph, figures.number(r"maximum range of (\d+)", entry.paragraph)
    checks = _stated(burst=figures.number(r"DC (\d\d) Strength|Strength check \(DC (\d\d)", text))
    return _needing(checks, uses=figures.uses(text), range=feet and f"{feet} ft")


def _baleful_breath(entry: Entry) -> Table | None:
    """One that deals no damage, and leaves one condition."""
    text, shape = entry.text, figures.area(entry.text)
    harms = figures.ability_damage(text) or figures.found("damage", text)
    state, _, lasts = (ailment(text) or "none").partition(" ")
    if shape is None or harms or state in ("none", "death"):
        return None
    limits = _stated(recharge=figures.recharge(text), uses=figures.uses(text))
    time = {"duration": lasts} if lasts else {"for_good": True}
    area = {"area": {shape[0]: f"{shape[1]} ft"}}
    return _needing(entry.dc | limits | area | time, effect=state, save=figures.save(text))


def _whirl(entry: Entry) -> Table | None:
    """An elemental's dice go by its size, and its DC by the usual formula."""
    if entry.block.type == "elemental":
        dice, dc = _WHIRL_DICE.get(entry.block.size), {}
    else:
        dice = figures.found(r"(\d{1,2}d\d{1,2}) points of damage", entry.paragraph)
        dc = entry.dc
    if dice is None:
        return None
    count, sides = map(int, dice.split("d"))
    return dc | {"dice": count, "sides": sides}


def _vortex(entry: Entry) -> Table | None:
    whirl = _whirl(entry)
    return whirl and whirl | {"when": "in_water"}


def _roar(entry: Entry) -> Table | None:
    far = figures.number(r"within (\d+) feet[^.]+fatigued", entry.paragraph)
    near = figures.number(r"within (\d+) feet[^.]+exhausted", entry.paragraph)
    stated = entry.dc | _stated(recharge=figures.recharge(entry.paragraph))
    return _needing(stated, area=far and {"burst": f"{far} ft"}, near=near)


def _song(entry: Entry) -> Table:
    feet = figures.feet(entry.text)
    return entry.dc | _stated(area=feet and {"burst": f"{feet} ft"})


def _smite(entry: Entry) -> Table:
    extra = figures.number(r"extra (\d{1,2}) points", entry.paragraph)
    return {"good": "good" in entry.listed} | _stated(extra=extra, uses=figures.uses(entry.text))


def _nothing(entry: Entry) -> Table:
    return {}


Reader = Callable[[Entry], Table | None]

WITH_A_WEAPON: dict[str, tuple[str, Reader]] = {
    "improved grab": ("improved-grab", _grab),
    "attach": ("attach", _nothing),
    "rend": ("rend", _rend),
    "trip": ("trip", _nothing),
    "powerful charge": ("powerful-charge", _damage),
    "poison": ("poison", _poison),
    r"disease|\w+ (?:fever|rot)": ("disease", _disease),
    r"(?:strength|dexterity|constitution|intelligence|wisdom|charisma|ability) (?:drain|damage)": (
        "ability-drain",
        _drain,
    ),
    "paralysis|paralyzing touch": ("paralysis", _lasting),
    "stun": ("stunning-blow", _lasting),
    "petrification": ("petrification", lambda entry: entry.dc),
    "energy drain": ("energy-drain", _energy_drain),
    "burn": ("burn", lambda entry: entry.dc),
    "curse of lycanthropy": ("curse-of-lycanthropy", lambda entry: entry.dc),
}
"""By a pattern for an ability's name: the library's feature, and the reader of its parameters."""

BY_ITSELF: dict[str, tuple[str, Reader]] = {
    "constrict": ("constrict", _damage),
    "rake": ("rake", _rake),
    "trample": ("trample", _trample),
    "blood drain": ("blood-drain", _blood_drain),
    r"breath(?: weapon)?|spit \w+": ("breath-weapon", _breath),
    r"(?:\w+ )?breath(?: weapon)?": ("baleful-breath", _baleful_breath),
    "whirlwind": ("whirl", _whirl),
    "vortex": ("whirl", _vortex),
    "distraction": ("distraction", lambda entry: entry.dc),
    "roar": ("roar", _roar),
    "captivating song": ("captivating-song", _song),
    "smite (?:good|evil)": ("smiting-blow", _smite),
    "jet": ("jet", lambda entry: _needing({}, feet=figures.feet(entry.text))),
    "swallow whole": ("swallow-whole", _swallow),
    "web": ("throw-web", _web),
    "elf traits": ("elven-traits", _nothing),
    "stench": ("stench", _aura),
    r"fear aura|aura of fear": ("fear-aura", _aura),
    r"(?:\w+ )?gaze": ("gaze", _gaze),
    "frightful presence": ("frightful-presence", _presence),
    "rage": ("animal-rage", _nothing),
    "blindsight": ("blindsight", lambda entry: _needing({}, feet=figures.feet(entry.text))),
    "sneak attack": (
        "sneak-attack",
        lambda entry: _needing({}, dice=figures.number(r"(\d{1,2})d6", entry.text)),
    ),
    **{
        name.replace("-", " "): (name, _nothing)
        for name in (
            *("pounce", "ferocity", "push", "rock-throwing", "rock-catching", "earth-mastery"),
            *("air-mastery", "evasion", "improved-evasion", "uncanny-dodge"),
            *("water-mastery", "drench", "ink-cloud", "sprint", "quickness"),
            *("dwarf-traits", "elven-traits", "gnome-traits", "halfling-traits"),
        )
    },
}
