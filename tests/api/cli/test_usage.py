"""What Typer does for us. Some of its releases did not."""

import pytest
from typer.testing import CliRunner

from vambrace.cli.main import app

COMMANDS = [each.callback.__name__.replace("_", "-") for each in app.registered_commands]


@pytest.mark.parametrize("command", COMMANDS)
def test_help_and_an_unknown_option(command):
    for option, code in (("--help", 0), ("--no-such-option", 2)):
        result = CliRunner().invoke(app, [command, option], catch_exceptions=False)
        assert (result.exit_code, "Usage" in result.output) == (code, True)


@pytest.mark.parametrize("command", ["run", "replay", "verify", "simulate", "export"])
def test_a_missing_argument_is_a_usage_error(command):
    result = CliRunner().invoke(app, [command], catch_exceptions=False)
    assert (result.exit_code, "Missing" in result.output) == (2, True)
