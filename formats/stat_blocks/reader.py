"""Reads the numbers and lists of each stat block in a paste."""

import re
from collections.abc import Iterator

from vambrace.ecs.errors import BadInput, Errors, quoted
from vambrace.formats.stat_blocks.attacks import read_routines, singular
from vambrace.formats.stat_blocks.layout import SIZE_WORDS, Draft, Row, find_drafts
from vambrace.formats.stat_blocks.parsed import ArmorClass, Feat, Routine, Special, StatBlock
from vambrace.formats.stat_blocks.text import signed, slug, split_list, without_brackets

MAX_BLOCK = 100_000
"""Characters of one creature's paste, with its paragraphs."""
MAX_ROW = 2000
MAX_BLOCKS = 2000
MAX_BLOWS = 50
MAX_ROUTINES = 20

_NUMBER = r"[+-]? ?\d{1,3}(?!\d)"
_BONUS_FIRST = re.compile(rf"(?P<bonus>{_NUMBER}) ?(?P<words>.+?)\.?")
_BONUS_LAST = re.compile(r"(?P<words>\D+) (?P<bonus>[+-]\d{1,2})\.?")
_SAVES = {"fortitude": "fort(?:itude)?", "reflex": "ref(?:lex)?", "will": "will"}
_ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
_TYPES = (
    "aberration|animal|construct|dragon|elemental|fey|giant|magical beast|monstrous humanoid"
    "|humanoid|ooze|outsider|plant|undead|vermin"
)
_SIZE_MODIFIERS = dict(zip((8, 4, 2, 1, 0, -1, -2, -4, -8), SIZE_WORDS.split("|"), strict=True))
_MODES = "fly|swim|climb|burrow"
# The commas of `immunity to fire, cold, and poison` part no abilities.
_OPENS_LIST = re.compile(r"(?:immun(?:e|ity|ities)|resistances?|vulnerab(?:le|ility))(?: to)? ")


def read_block(text: str) -> StatBlock:
    """The one block of a paste. Raises `BadInput`, whose place is a line."""
    if len(text) > MAX_BLOCK:
        line = text.count("\n", 0, MAX_BLOCK) + 1
        raise BadInput(f"a stat block has at most {MAX_BLOCK:,} characters", f"line {line}")
    first, *others = read_blocks(text)
    if others:
        cause = f"a second block begins, {quoted(others[0].name)}; `import-sheet` reads several"
        raise BadInput(cause, f"line {others[0].line}")
    return first


def read_blocks(text: str, errors: Errors | None = None) -> list[StatBlock]:
    """Every block of a paste. With `errors`, a bad one is noted there and left out."""
    drafts, blocks, found = find_drafts(text), [], errors or Errors()
    if not drafts:
        raise BadInput(
            "no stat block: expected a line such as `Hit Dice: 2d8+2 (11 hp)` or, for d20 Modern, "
            "`CR 1; Medium-size animal; HD 2d8+2; ...`",
            "line 1",
        )
    if len(drafts) > MAX_BLOCKS:
        raise BadInput(f"the limit is {MAX_BLOCKS:,} blocks", f"line {drafts[MAX_BLOCKS].line}")
    feats: Row | None = None
    for draft in drafts:
        # A shapechanger's later forms say "same as human form".
        if feats and "same as" in draft.rows.get("feats", Row("", 0)).text.lower():
            draft.rows["feats"] = feats
        feats = draft.rows.get("feats")
        with found:
            blocks.append(_Reader(draft).block())
    if errors is None:
        found.raise_any()
    return blocks


class _Reader:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._unread: list[str] = []

    def _error(self, cause: str, label: str) -> BadInput:
        draft = self._draft
        line = draft.rows.get(label, Row("", draft.line)).line
        return BadInput(
            f"{quoted(draft.name) if draft.name else 'the block'} {cause}", f"line {line}"
        )

    def _written(self, label: str) -> str:
        row = self._draft.rows.get(label)
        if row and len(row.text) > MAX_ROW:
            raise self._error(f"has over {MAX_ROW:,} characters of {label}", label)
        return row.text if row else ""

    def _row(self, label: str) -> str:
        return self._written(label).lower()

    def _required(self, label: str, pattern: str, example: str) -> re.Match[str]:
        if found := re.search(pattern, self._row(label)):
            return found
        raise self._error(f"has no {label}, such as `{example}`", label)

    def block(self) -> StatBlock:
        draft, armor_class = self._draft, self._armor_class()
        kind = draft.kind.lower()[:MAX_ROW]
        types = re.findall(rf"\b({_TYPES})\b", without_brackets(kind))
        single = [each for routine in self._routines("attack") for each in routine]
        base_attack = self._required("base attack", rf"^({_NUMBER})(?: ?/ ?({_NUMBER}))?", "+2")
        grapple = _first_number(self._row("grapple") or base_attack[2] or "")
        maneuverability = re.search(r"perfect|good|average|poor|clumsy", self._row("speed"))
        reach, reach_with = _reach(self._row("reach"))
        return StatBlock(
            name=draft.name,
            line=draft.line,
            game=draft.game,
            size=_size(kind, armor_class),
            type=slug(types[-1]) if types else "",
            subtypes=tuple(map(slug, split_list(kind.partition("(")[2].replace(")", ",")))),
            hit_dice=self._hit_dice(),
            hit_points=self._hit_points(),
            initiative=self._initiative(),
            speeds=_speeds(self._row("speed")),
            maneuverability=maneuverability[0] if maneuverability else "",
            armor_class=armor_class,
            base_attack=signed(base_attack[1]),
            grapple=grapple,
            attacks=tuple(single),
            routines=self._routines("full attack") or tuple((each,) for each in single),
            reach=reach,
            reach_with=reach_with,
            saves=self._saves(),
            abilities=self._abilities(),
            skills=_skills(self._row("skills")),
            feats=tuple(map(_feat, split_list(self._written("feats").rstrip(".")))),
            specials=tuple(self._specials()),
            paragraphs=draft.paragraphs,
            prose=draft.prose,
            alignment=self._row("alignment"),
            unread=tuple(dict.fromkeys(self._unread)),
        )

    def _hit_dice(self) -> int:
        self._required("hit dice", r"\d ?d ?\d", "2d8+2")
        dice = re.findall(r"(?<![\d/])(\d+)(/\d+)? ?d ?\d", without_brackets(self._row("hit dice")))
        total = sum(0 if fraction else int(count) for count, fraction in dice)
        if total > 1000:
            raise self._error("has over 1,000 hit dice", "hit dice")
        return max(1, total)

    def _hit_points(self) -> int:
        found: re.Match[str] | None
        if "hit points" in self._draft.rows:
            found = self._required("hit points", r"^([1-9][\d,]{0,5})(?!\d)", "hp 11")
        elif not (found := re.search(r"\( ?([1-9][\d,]{0,5}) ?(?:hp|\))", self._row("hit dice"))):
            raise self._error("has no hit points, such as `2d8+2 (11 hp)`", "hit dice")
        return int(found[1].replace(",", ""))

    def _initiative(self) -> int | None:
        text = self._row("initiative")
        if (number := _first_number(text)) is None:
            self._unread += [f"initiative {each}" for each in split_list(text)]
        return number

    def _armor_class(self) -> ArmorClass:
        found = self._required("armor class", rf"^(?:ac )?({_NUMBER})", "14 (+2 Dex, +2 natural)")
        text = found.string
        touch = re.search(rf"touch:? ?({_NUMBER})", text)
        flat = re.search(rf"flat-? ?footed:? ?({_NUMBER})", text)
        bracket = re.search(r"\(((?:[^()]|\([^()]*\))*)", text)
        terms = split_list(bracket[1]) if bracket else []
        parts = [_BONUS_FIRST.fullmatch(each) or _BONUS_LAST.fullmatch(each) for each in terms]
        return ArmorClass(
            signed(found[1]),
            signed(touch[1]) if touch else None,
            signed(flat[1]) if flat else None,
            tuple((each["words"], signed(each["bonus"])) for each in parts if each),
        )

    def _routines(self, label: str) -> tuple[Routine, ...]:
        routines = read_routines(self._row(label), self._unread)
        if len(routines) > MAX_ROUTINES:
            raise self._error(f"has over {MAX_ROUTINES} ways to attack", label)
        for routine in routines:
            if sum(each.count * max(1, len(each.bonuses)) for each in routine) > MAX_BLOWS:
                raise self._error(f"has over {MAX_BLOWS} blows in one attack", label)
        return routines

    def _saves(self) -> dict[str, int]:
        found = {
            name: self._required(
                "saves", rf"\b{word}\.?:? ?(?:({_NUMBER})|-)", "Fort +3, Ref +1, Will +0"
            )[1]
            for name, word in _SAVES.items()
        }
        return {name: signed(number) for name, number in found.items() if number}

    def _abilities(self) -> dict[str, int | None]:
        example = "Str 12, Dex 11, Con -, Int 10, Wis 10, Cha 8"
        found = {
            name: self._required("abilities", rf"\b{name}:? ?(?:(\d{{1,3}})\b|[-,;]|$)", example)[1]
            for name in _ABILITIES
        }
        return {name: int(score) if score else None for name, score in found.items()}

    def _specials(self) -> Iterator[Special]:
        for label in ("special attacks", "special qualities", "talents"):
            for text in _abilities_in(self._row(label)):
                yield Special(text, label == "special attacks")


def _first_number(text: str) -> int | None:
    found = re.match(_NUMBER, text)
    return signed(found[0]) if found else None


def _size(kind: str, armor_class: ArmorClass) -> str:
    if named := re.search(rf"\b({SIZE_WORDS})\b", kind):
        return named[1]
    return _SIZE_MODIFIERS.get(dict(armor_class.parts).get("size", 0), "medium")


def _speeds(text: str) -> dict[str, int]:
    """As it moves in its armor, which is printed first."""
    speeds: dict[str, int] = {}
    usual = re.split(r"\bbase\b", without_brackets(text))[0]
    for mode, feet in re.findall(rf"(?:({_MODES})(?: speed)? ?)?\b(\d{{1,4}}) ?(?:f[te]|')", usual):
        speeds.setdefault(mode or "land", int(feet))
    return speeds


def _reach(text: str) -> tuple[int | None, dict[str, int]]:
    feet = r"(?<![\d/])(\d{1,3}) ?(?:ft|feet)\.?"
    reach = re.split(r"(?<=[a-z.]) ?/", text, maxsplit=1)[-1]
    usual = re.search(feet, reach)
    longer = {
        singular(slug(re.sub(r"\+\d", "", weapon))): int(each[1])
        for each in re.finditer(rf"{feet} (?:with |\((?=[a-z]))([^(),;]+)", reach)
        for weapon in split_list(each[2], r"\b(?:or|and)\b")
    }
    return int(usual[1]) if usual else None, longer


def _skills(text: str) -> dict[str, int]:
    found = (
        re.fullmatch(r"(\D+?) ?([+-] ?\d{1,3})\.?", without_brackets(each))
        for each in split_list(text)
    )
    return {slug(each[1]): signed(each[2]) for each in found if each}


def _feat(written: str) -> Feat:
    # A raised B marks a bonus feat, and a paste lowers it onto the line.
    text = re.sub(r"(?<=[a-z)]) ?\(?B\)?(?= ?\(|$)", "", written).lower().removeprefix("and ")
    name, _, bracket = text.partition("(")
    listed = split_list(bracket.partition(")")[0], r",|\band\b")
    if listed and (times := re.fullmatch(r"x? ?([1-9]\d?)", listed[0])):
        return Feat(slug(name), times=int(times[1]))
    return Feat(slug(name), tuple(map(slug, listed)))


def _abilities_in(text: str) -> Iterator[str]:
    for clause in split_list(text.rstrip("."), ";"):
        entries = split_list(clause)
        while entries:
            taken = _list_length(entries) if _OPENS_LIST.match(entries[0]) else 1
            yield ", ".join(entries[:taken])
            del entries[:taken]


def _list_length(entries: list[str]) -> int:
    """How many entries belong to a list that the first opens: up to one that says `and`."""
    if " and " in entries[0]:
        return 1
    for at, entry in enumerate(entries[1:], 1):
        if _OPENS_LIST.match(entry) or (len(entry.split()) > 2 and "and" not in entry.split()):
            break
        if "and" in entry.split():
            closes = entry.startswith("and ") or not re.search("resistance|immunity", entry)
            return at + 1 if closes else 1
    return 1
