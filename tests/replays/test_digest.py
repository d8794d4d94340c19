"""A recording as short text."""

import pytest
from msgspec.structs import replace
from paths import TESTS
from typer.testing import CliRunner

from vambrace import Recording
from vambrace.cli.main import app
from vambrace.replays.digest import digest_beside
from vambrace.testing import Table

SUITE = TESTS / "recordings"


def scratched(**more):
    table = Table({"preset": "d20", "set": {"core.charge.attack": 3}}, a={}, b={})
    table.do("damage", target="b", amount=3, **more)
    table.do("end-turn", "a")
    return Recording.of(table.fight)


def test_each_recording_of_the_suite_has_a_fresh_digest():
    """`vambrace digest tests/recordings --write` makes them again."""
    fresh = {digest_beside(file): Recording.load(file).digest() for file in SUITE.rglob("*.replay")}
    assert fresh
    assert {file: file.read_text(encoding="utf-8") for file in SUITE.rglob("*.digest")} == fresh


def test_it_holds_the_rules_chosen_each_command_and_the_end():
    assert scratched().digest().splitlines() == [
        "scenario: Untitled",
        "rules: preset=d20 set={core.charge.attack=3}",
        "rules: without=[core.flat-footed]",
        "",
        "begin: round-started round=1; turn-started actor=a",
        "damage target=b amount=3: damaged pool=hit-points amount=3 left=17 rule=core.hit-points",
        "end-turn actor=a: turn-started actor=b",
        "",
        "end:",
        "  round 1, not over",
        "  b: hit-points current=17",
    ]


def test_the_engine_the_seed_and_the_hosts_labels_have_no_part_in_it():
    other = scratched(id="c1", meta={"at": "12:00"})
    other.header = replace(other.header, engine="9.9", seed=b"other")
    assert other.digest() == scratched().digest()


def test_users_text_stays_on_its_line():
    recording = scratched()
    recording.header = replace(recording.header, name="a\nb\x1b")
    assert recording.digest().startswith("scenario: a\\nb\\x1b\n")


@pytest.mark.parametrize("name", ["fight.replay", "alice.replay"])
def test_the_command_prints_a_recordings_or_an_exports(name):
    file = TESTS / "format_1" / name
    result = CliRunner().invoke(app, ["digest", str(file)])
    assert (result.exit_code, result.stdout) == (0, Recording.load(file).digest())
    assert "attack-rolled" in result.stdout


def test_the_command_writes_each_beside_its_recording(tmp_path):
    scratched().save(tmp_path / "core.a.replay")
    assert CliRunner().invoke(app, ["digest", str(tmp_path), "--write"]).exit_code == 0
    assert (tmp_path / "core.a.digest").read_text() == scratched().digest()
