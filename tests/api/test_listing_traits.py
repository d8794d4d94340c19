"""`vambrace rules --traits`."""

import json

from typer.testing import CliRunner

from vambrace.cli.main import app


def test_it_lists_conditions_with_what_they_imply_and_traits_with_their_bearers():
    listed = json.loads(CliRunner().invoke(app, ["rules", "--traits", "--json"]).output)
    implied = {each["name"]: each["implies"] for each in listed["conditions"]}
    assert implied["prone"] == ["crawl-only", "no-run"]
    borne = {(each["name"], each["bearer"]) for each in listed["traits"]}
    assert {("melee", "attack"), ("power-attack", "attack"), ("natural", "weapon")} <= borne
    assert "It is made within reach." in CliRunner().invoke(app, ["rules", "--traits"]).output
