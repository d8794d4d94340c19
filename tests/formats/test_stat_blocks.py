"""The reader of pasted stat blocks."""

import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from stat_blocks import MARSH_STALKER, SEWER_LURKER, TOLL_KEEPER

from vambrace import BadInput, load_scenario
from vambrace.formats.stat_blocks.attacks import read_routines
from vambrace.formats.stat_blocks.parsed import ArmorClass, Damage, Feat, PrintedAttack
from vambrace.formats.stat_blocks.reader import MAX_BLOCK, read_block, read_blocks

ROWS, _, PARAGRAPHS = MARSH_STALKER.partition("\n\n")


def wrapped(text, width):
    return "\n".join(textwrap.fill(line, width) for line in text.splitlines())


def as_html(*columns):
    rows = zip(*(text.splitlines() for text in columns), strict=True)
    cells = ([row[0].rpartition("\t")[0], *(e.rpartition("\t")[2] for e in row)] for row in rows)
    body = "".join("<tr><td>" + "</td><td>".join(row) + "</td></tr>" for row in cells)
    return f"<table><tbody>{body}</tbody></table>"


def test_each_line_of_a_block_is_read():
    block = read_block(MARSH_STALKER)
    assert (block.name, block.size, block.type) == ("Marsh Stalker", "large", "magical-beast")
    assert (block.subtypes, block.hit_dice, block.hit_points) == (("cold",), 5, 42)
    assert (block.initiative, block.base_attack, block.grapple) == (6, 5, 13)
    assert block.speeds == {"land": 40, "swim": 20}
    assert block.armor_class == ArmorClass(17, 11, 15, (("size", -1), ("dex", 2), ("natural", 6)))
    assert block.routines == (
        (
            PrintedAttack("bite", 1, (8,), damage=Damage("1d10", 4)),
            PrintedAttack("claw", 2, (3,), damage=Damage("1d6", 2, threat=19)),
        ),
    )
    assert (block.reach, block.reach_with) == (5, {"bite": 10})
    assert block.saves == {"fortitude": 7, "reflex": 6, "will": -1}
    assert list(block.abilities.values()) == [19, 14, 16, 3, 7, 6]
    assert block.skills == {"hide": 3, "listen": 2}
    assert block.feats == (Feat("improved-initiative"), Feat("track"))
    assert [each.text for each in block.specials] == ["mire song"]
    assert block.paragraphs == {
        "mire-song": "Its low call makes the reeds sway. Travellers follow it."
    }


VARIANTS = {
    "spaces": MARSH_STALKER.replace("\t", "   "),
    "no space": MARSH_STALKER.replace("\t", ""),
    "no colons": ROWS.replace(":", "") + "\n\n" + PARAGRAPHS,
    "values below": MARSH_STALKER.replace("\t", "\n"),
    "empty rows": MARSH_STALKER.replace("\n", "\n\n").replace("sway.\n\n", "sway.\n"),
    "no gap": MARSH_STALKER.replace("\n\n", "\n"),
    "windows": "\ufeff" + MARSH_STALKER.replace("\n", "\r\n"),
    "indented": textwrap.indent(MARSH_STALKER, "    "),
    "no-break spaces": MARSH_STALKER.replace(" ", "\u00a0"),
    "capitals": ROWS.upper() + "\n\n" + PARAGRAPHS,
    "marks": MARSH_STALKER.replace("+3,", "+3*,").replace("Track", "TrackB"),
    "raised marks": MARSH_STALKER.replace("melee", "melee\u00b9").replace("ive,", "ive\u1d2e,"),
    "html": f"{as_html(ROWS)}\n\n{PARAGRAPHS}",
    "markdown": "| " + ROWS.replace("\t", " | ").replace("\n", " |\n| ") + " |\n\n" + PARAGRAPHS,
    **{f"dash {ord(dash):x}": MARSH_STALKER.replace("-", dash) for dash in "\u2013\u2014\u2212"},
    **{f"wrapped at {width}": wrapped(MARSH_STALKER, width) for width in (22, 31, 40, 57)},
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_block_reads_the_same_however_it_is_pasted(variant):
    block = read_block(VARIANTS[variant])
    assert replace(block, name=block.name.title()) == read_block(MARSH_STALKER)


@pytest.mark.parametrize("width", [30, 45, 72, 1000])
def test_a_modern_block_has_its_paragraphs_before_it(width):
    block = read_block(wrapped(SEWER_LURKER, width))
    assert (block.name, block.game, block.hit_points) == ("Sewer Lurker", "d20-modern", 16)
    assert [[(each.count, each.name) for each in routine] for routine in block.routines] == [
        [(2, "claw"), (1, "bite")]
    ]
    assert (block.armor_class.total, block.saves["will"], block.abilities["cha"]) == (15, 3, 5)
    assert (block.skills, block.feats) == ({"hide": 5}, ())
    assert block.paragraphs["slick-hide"] == "Nothing sticks to it."


def test_each_column_of_a_table_is_a_block_and_all_share_its_paragraphs():
    elder = ROWS.replace("Marsh", "Elder").replace("42 hp", "80 hp")
    blocks = read_blocks(f"## Stalkers\n\n{as_html(ROWS, elder)}\n\n{PARAGRAPHS}\n{TOLL_KEEPER}")
    assert [(each.name, each.hit_points, list(each.paragraphs)) for each in blocks] == [
        ("Marsh Stalker", 42, ["mire-song"]),
        ("Elder Stalker", 80, ["mire-song"]),
        ("Toll Keeper", 39, []),
    ]


def test_riders_and_the_commas_of_a_list_stay_with_their_entry():
    ((sting,),) = read_routines("Sting + 4 melee touch (1d4-1/x3 plus 1d6 acid plus poison)", [])
    assert (sting.touch, sting.damage) == (
        True,
        Damage("1d4", -1, 20, 3, "", ("1d6 acid", "poison")),
    )
    qualities = "Qualities: Immunity to acid, fire, and poison, scent, resistance to cold 5"
    block = read_block(MARSH_STALKER.replace("Qualities:\t-", qualities))
    assert [each.text for each in block.specials][1:] == [
        "immunity to acid, fire, and poison",
        "scent",
        "resistance to cold 5",
    ]


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        (MARSH_STALKER.replace("Armor Class", "Environment"), "line 1", "has no armor class"),
        (MARSH_STALKER.replace("\t17 (", "\thigh ("), "line 6", "has no armor class"),
        (MARSH_STALKER.replace(" (42 hp)", ""), "line 3", "has no hit points"),
        (MARSH_STALKER.replace("Wis 7, ", ""), "line 14", "has no abilities"),
        (MARSH_STALKER.replace("2 claws", "50 claws"), "line 9", "over 50 blows"),
        (MARSH_STALKER.replace("Track", "x" * 2000), "line 16", "over 2,000 characters"),
        (MARSH_STALKER + "x" * MAX_BLOCK, "line 22", "at most 100,000 characters"),
        (MARSH_STALKER + TOLL_KEEPER, "line 22", "a second block begins, 'Toll Keeper'"),
        ("A big frog.", "line 1", "no stat block"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_block_is_refused_with_its_line(text, place, cause):
    with pytest.raises(BadInput, match=cause) as raised:
        read_block(text)
    assert raised.value.place == place


SCRAPS = [*"()/,;:+-\t\n0#|<", " or ", " and ", "999", "0d0", "\n\n", "Hit Dice: 1d8", "CR 1; Tiny"]
EDITS = st.tuples(
    st.integers(0, 700), st.integers(0, 12), st.sampled_from(SCRAPS) | st.text(max_size=3)
)


@settings(max_examples=60)
@given(st.sampled_from([MARSH_STALKER, TOLL_KEEPER, SEWER_LURKER]), st.lists(EDITS, max_size=4))
def test_a_damaged_block_loads_or_is_refused_at_its_key(text, edits):
    for at, cut, scrap in edits:
        text = text[:at] + scrap + text[at + cut :]
    sheet = {"stat_block": text, "side": "a", "position": [0, 0]}
    try:
        load_scenario({"rules": {"preset": "d20"}, "combatants": {"a": sheet}})
    except BadInput as error:
        assert error.place.startswith("combatants.a.stat_block")
