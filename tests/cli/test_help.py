"""`--help` puts every option under one heading, with the common ones first."""

import re

import pytest
import typer
from typer.testing import CliRunner

from make_print.cli.app import app

COMMANDS = typer.main.get_command(app).commands


def sections(*words):
    """What the help lists under each of its headings."""
    result = CliRunner().invoke(app, [*words, "--help"])
    assert result.exit_code == 0 and result.output.isascii()
    found = re.findall(r"(?m)^(\S.*):\n((?:  .*\n)+)", result.output)
    return {heading: re.findall(r"(?m)^  (?:-h, )?(\S+)", rows) for heading, rows in found}


@pytest.mark.parametrize("name", COMMANDS)
def test_every_option_is_listed_once(name):
    listed = [word for words in sections(name).values() for word in words if word[0] == "-"]
    options = [word for each in COMMANDS[name].params for word in each.opts if word[0] == "-"]
    assert sorted(listed) == sorted({*options, "--help"})


def test_a_command_s_own_options_and_the_common_ones_come_first():
    found = sections("export")
    assert list(found)[:3] == ["Arguments", "Common options", "Printing"]
    assert found["Common options"][0] == "--for" and "--paper" in found["Common options"]
    assert "--template" in found["For a lone file or folder, with no game.yaml"]


def test_a_few_options_are_one_list():
    assert sections("new")["Options"] == ["--from", "--overflow", "--fold", "--help"]


def test_the_commands_start_with_those_that_a_newcomer_needs_and_none_is_cut_short():
    assert sections()["Commands"][:4] == ["build", "edit", "new", "preview"]
    assert "..." not in CliRunner().invoke(app, ["--help"]).output.partition("Commands:")[2]
