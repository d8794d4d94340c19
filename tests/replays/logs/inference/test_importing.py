"""Chat logs become rows. The sheets' figures are worked out beside them."""

import pytest
from typer.testing import CliRunner

from vambrace import BadInput, import_log, load_scenario
from vambrace.cli.main import app
from vambrace.encounters.scenario.loading import examples

SCENARIO = """
map = "none"
rules = { preset = "d20" }

[combatants.ada]  # Initiative +1, longsword +9/+4 for 1d8+3, Fortitude +5, Spot +4.
name = "Ada Stone"
player = "sam"
side = "party"
hit_points = 50
base_attack = 6
abilities = { str = 16, dex = 12 }
saves = { fortitude = 5, reflex = 2, will = 2 }
skills = { spot = 4 }
feats = ["Power Attack"]
weapons = ["longsword"]

[combatants.wren]  # Initiative +2, dagger +2 for 1d4.
name = "Wren"
player = "kit"
side = "party"
level = 5
hit_points = 20
base_attack = 2
abilities = { dex = 14, int = 18 }
features = ["fireball", "magic-missile", "cure-light-wounds"]
weapons = ["dagger"]

[combatants.orc]  # Initiative +0, greataxe +4 for 1d12+4, AC 10.
name = "Orc"
count = 2
side = "band"
hit_points = 12
base_attack = 1
abilities = { str = 17 }
weapons = ["greataxe"]

[combatants.chief]  # Initiative +3, battleaxe +9 for 1d8+4, AC 13.
name = "Chief"
side = "band"
hit_points = 60
base_attack = 5
abilities = { str = 18, dex = 16 }
feats = ["Power Attack", "Cleave"]
weapons = ["battleaxe"]
"""
OPENING = """\
sam: 1d20+1 = (18)+1 = 19
kit: 1d20+2 = (12)+2 = 14
GM: 1d20 = (11) = 11
GM: 1d20 = (10) = 10
GM: 1d20+3 = (2)+3 = 5
"""


@pytest.fixture(scope="module")
def sheet(tmp_path_factory):
    path = tmp_path_factory.mktemp("import") / "band.toml"
    path.write_text(SCENARIO)
    return path


@pytest.fixture(scope="module")
def read(sheet):
    scenario, path = load_scenario(sheet), sheet.with_name("log.txt")

    def read(*lines, opening=OPENING, **options):
        path.write_text(opening + "\n".join(lines))
        return import_log(path, scenario, **options)

    return read


def actions(imported):
    return [line for line in imported.csv().splitlines()[1:] if ",initiative," not in line]


def said(imported, kind):
    return {note.place: note.cause for note in imported.notes if note.kind == kind}


def test_bare_rolls_before_any_action_are_initiative(read):
    imported = read()
    assert [(row.who, row.does, row.roll, row.total) for row in imported.rows] == [
        ("Ada Stone", "initiative", (18,), 19),
        ("Wren", "initiative", (12,), 14),
        ("Orc 1", "initiative", (11,), 11),
        ("Orc 2", "initiative", (10,), 10),
        ("Chief", "initiative", (2,), 5),
    ]
    assert "Orc 2 fits too" in said(imported, "inferred")["line 3"]


def test_a_group_shares_one_initiative(read):
    imported = read("GM: orcs init 1d20 = (7) = 7", opening="")
    assert [(row.who, row.total) for row in imported.rows] == [("Orc 1", 7), ("Orc 2", 7)]


@pytest.mark.parametrize(
    ("lines", "rows"),
    [
        pytest.param(
            [
                "sam: vs Chief 1d20+9 = (19)+9 = 28",
                "sam: 1d20+9 = (10)+9 = 19",
                "sam: 2d8+6 = (4+5)+6 = 15",
                "sam: 1d20+4 = (3)+4 = 7",
            ],
            [
                "1,Ada Stone,attack,Chief,longsword,,19,28,,4+5,15,",
                "1,Ada Stone,confirm,Chief,,,10,19,,,,",
                "1,Ada Stone,attack,Chief,longsword,,3,7,miss,,,",
            ],
            id="a critical in a full attack",
        ),
        pytest.param(
            [
                "sam: power attack 2 on Chief 1d20+7 = (2)+7 = 9",
                "sam: 1d20+2 = (14)+2 = 16",
                "sam: 1d8+5 = (2)+5 = 7",
            ],
            [
                "1,Ada Stone,attack,Chief,longsword,power attack 2,2,9,miss,,,",
                "1,Ada Stone,attack,Chief,longsword,power attack 2,14,16,hit,2,7,",
            ],
            id="an option lasts the turn, and damage goes to the blow that reaches",
        ),
        pytest.param(
            [
                "GM: vs Ada 1d20+4 = (2)+4 = 6",
                "GM: vs Wren 1d20+4 = (3)+4 = 7",
                "GM: vs Ada 1d20+9 = (1)+9 = 10",
                "GM: vs Ada 1d20+4 = (4)+4 = 8",
            ],
            [
                "1,Orc 1,attack,Ada Stone,greataxe,,2,6,miss,,,",
                "1,Orc 2,attack,Wren,greataxe,,3,7,miss,,,",
                "1,Chief,attack,Ada Stone,battleaxe,,1,10,miss,,,",
                "2,Orc 1,attack,Ada Stone,greataxe,,4,8,miss,,,",
            ],
            id="the GM's monsters, by formula and order",
        ),
        pytest.param(
            [
                "kit: can I use fireball?",
                "GM: Orc 2 reflex 1d20 = (4) = 4",
                "GM: Chief ref save 1d20+3 = (17)+3 = 20",
                "kit: 5d6 = (1+2+3+1+2) = 9",
            ],
            [
                "1,Wren,fireball,,,catches Orc 2 + Chief,,,,1+2+3+1+2,9,",
                "1,Orc 2,reflex,,,,4,4,,,,",
                "1,Chief,reflex,,,,17,20,,,,",
            ],
            id="saves before a spell's dice",
        ),
        pytest.param(
            ["kit: cure light wounds on Ada 1d8+5 = (3)+5 = 8", "sam: Spot 1d20+4 = (3)+4 = 7"],
            ["1,Wren,cure-light-wounds,Ada Stone,,,,,,3,8,", "1,Ada Stone,spot,,,,3,7,,,,"],
            id="healing and a skill",
        ),
        pytest.param(
            ["GM: Chief vs Ada 1d20+9 = (2)+9 = 11", "sam: AoO 1d20+9 = (1)+9 = 10"],
            [
                "1,Chief,attack,Ada Stone,battleaxe,,2,11,miss,,,",
                "1,Ada Stone,opportunity,Chief,longsword,,1,10,miss,,,",
            ],
            id="an opening is taken on the one who acts",
        ),
        pytest.param(
            [
                "GM: Chief vs Wren 1d20+9 = (12)+9 = 21",
                "GM: 1d8+4 = (8)+4 = 12",
                "GM: Chief vs Wren 1d20+9 = (12)+9 = 21",
                "GM: 1d8+4 = (8)+4 = 12",
                "GM: 1d20+9 = (1)+9 = 10",
            ],
            [
                "1,Chief,attack,Wren,battleaxe,,12,21,hit,8,12,",
                "2,Chief,attack,Wren,battleaxe,,12,21,hit,8,12,",
                "2,Chief,attack roll,Ada Stone,battleaxe,,1,10,miss,,,",
            ],
            id="a cleave, at the one foe who stands",
        ),
        pytest.param(
            [
                "Round 3",
                "sam: I will swing at the chief, not flanking 1d20+9 = (2)+9 = 11",
                "Round 4",
                "sam: Flanking! Chief has half cover 1d20+11 = (1)+11 = 12",
            ],
            [
                "3,Ada Stone,attack,Chief,longsword,,2,11,miss,,,",
                '4,Ada Stone,attack,Chief,longsword,"flanking, half cover",1,12,miss,,,',
            ],
            id="headings and stated facts",
        ),
        pytest.param(
            ["GM: Chief at Wren 1d20+9 = (1)+9 = 10, damage 1d8+4 = (3)+4 = 7"],
            ["1,Chief,attack,Wren,battleaxe,,1,10,,3,7,"],
            id="a macro's damage does not make a hit",
        ),
    ],
)
def test_purposes(read, lines, rows):
    imported = read(*lines)
    assert actions(imported) == rows
    assert not imported.blanks


def test_a_target_among_several_is_blank_and_stops_an_audit(read):
    imported = read("GM: 1d20+9 = (8)+9 = 17")
    assert actions(imported) == ["1,Chief,attack,,battleaxe,,8,17,miss,,,"]
    with pytest.raises(BadInput, match=r"line 6: row 7: Target: .* Ada Stone or Wren"):
        imported.log()


def test_a_roll_that_is_like_nothing_is_blank_or_left_out(read):
    imported = read("sam: 1d20+30 = (8)+30 = 38", "kit: 1d100 = (4) = 4", "Bob: 1d20 = (4) = 4")
    assert actions(imported) == ["1,Ada Stone,,,,,8,38,,,,"]
    assert list(said(imported, "blank")) == ["line 6"]
    assert list(said(imported, "left out")) == ["line 7", "line 8"]


def test_a_speaker_can_be_named(read):
    imported = read("Bob: vs Chief 1d20+5 = (4)+5 = 9", speakers={"bob": "Ada"})
    assert actions(imported) == ["1,Ada Stone,attack,Chief,longsword,,4,9,miss,,,"]
    assert "whose bonus is +9" in said(imported, "inferred")["line 6"]
    with pytest.raises(BadInput, match="unknown combatant 'Zed'"):
        read("Bob: 1d20 = (4) = 4", speakers={"Bob": "Zed"})
    with pytest.raises(BadInput, match="nobody of that name speaks"):
        read(speakers={"Bob": "ada"})


def test_one_of_several_fights_must_be_picked(read):
    first, second = (f"sam: vs Chief 1d20+9 = ({n})+9 = {n + 9}" for n in (2, 3))
    lines = [first, *OPENING.splitlines(), second]
    with pytest.raises(BadInput, match=r"2 fights.*line 1; line 7"):
        read(*lines)
    assert [read(*lines, start=line).rows[-1].total for line in (1, 7)] == [11, 12]
    assert "next fight" in said(read(*lines, start=1), "left out")["line 7"]


def test_the_command_writes_the_rows_and_says_each_blank(sheet, tmp_path):
    log, out = tmp_path / "log.txt", tmp_path / "rows.csv"
    log.write_text("Bob: 1d20+9 = (8)+9 = 17\n")
    command = ["import-log", str(log), "--scenario", str(sheet), "--speaker", "Bob=chief"]
    result = CliRunner().invoke(app, command)
    assert result.exit_code == 0
    assert result.stdout.splitlines()[1:] == ["1,Chief,attack,,battleaxe,,8,17,miss,,,"]
    assert "line 1: row 2: blank: Target" in result.stderr
    assert CliRunner().invoke(app, [*command, "--out", str(out)]).stdout == ""
    assert out.read_text() == result.stdout
    assert CliRunner().invoke(app, [*command, "--out", str(log)]).exit_code == 2


def test_a_penalty_does_not_turn_an_attack_into_a_save_or_a_punch(read):
    # Ada's Fortitude is +5 too.
    imported = read("sam: 1d20+5 = (15)+5 = 20", "sam: 1d8+3 = (2)+3 = 5")
    assert [(row.does, row.using) for row in imported.rows[5:]] == [("attack", "longsword")]


def test_initiative_that_is_rolled_each_round_starts_no_new_fight(tmp_path):
    sheets = {"ann": {"side": "a"}, "bo": {"side": "b"}}
    rules = {"preset": "modern", "with": ["modern.combat-sequence"]}
    lines = ["ann: init 1d20 = (9) = 9", "bo: init 1d20 = (5) = 5", "bo: attack 1d20 = (2) = 2"]
    (log := tmp_path / "log.txt").write_text("\n".join(lines * 2))
    rows = import_log(log, {"map": "none", "rules": rules, "combatants": sheets}).rows
    assert [row.round for row in rows] == [None, None, 1, 2, 2, 2]
    log.write_text("\n".join(lines).replace("attack ", ""))
    imported = import_log(log, {"map": "none", "rules": rules, "combatants": sheets})
    assert any("not a round's initiative" in note.cause for note in imported.notes)


@pytest.mark.parametrize("example", examples())
def test_the_sheets_of_every_example_can_be_compared_with(example, tmp_path):
    (log := tmp_path / "log.txt").write_text("Nobody: 7d7 = 20")
    assert [note.kind for note in import_log(log, example).notes] == ["left out"]
