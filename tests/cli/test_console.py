"""No game can drive the terminal."""

import os

import pytest
from typer.testing import CliRunner

from make_print.cli import console
from make_print.cli.app import app
from support import deck, write

CONTROLS = "\x1b\x07\x08\x7f\x9b\u202e\u2066\u2028\r"
IN_YAML = r"T\e]0;X\a\b\x7f\x9b\u202e\u2066\L\r\nforged"
# Windows allows only some of them in a file's name.
NAME = "g\u202e\x9b" if os.name == "nt" else f"g{CONTROLS}\nforged"


@pytest.mark.parametrize(
    "args",
    [
        [NAME, "--only", "cards"],
        [NAME, "--only", NAME],
        ["check", NAME, "--json"],
        ["export", NAME, "--for", "tts"],
        ["list", NAME],
        ["art", NAME],
        ["printed", NAME],
        ["new", f"{NAME}2", "--from", NAME],
        ["build", NAME, NAME],
        ["build", f"--{NAME}"],
        ["--version", f"--{NAME}"],
        ["check\u202e", NAME],
    ],
    ids=lambda args: " ".join(word for word in args if word.isprintable()),
)
def test_no_command_prints_a_control_character(tmp_path, monkeypatch, args):
    front = '<card><text>{{ card.name }}</text><art slot="{{ card.name }}" height="9mm"/></card>'
    files = deck(f'- name: "{IN_YAML}"', front, f'label: "{IN_YAML}"')
    files["game.yaml"] = files["game.yaml"].replace("Test", f'"{IN_YAML}"')
    write(tmp_path / NAME, files)
    monkeypatch.chdir(tmp_path)
    # As on a terminal, where the progress bar shows and Typer strips nothing.
    monkeypatch.setattr(console, "_is_terminal", lambda stream: True)
    output = CliRunner().invoke(app, args, catch_exceptions=False, color=True).output
    for ours in ("\x1b[31m", "\x1b[33m", "\x1b[36m", "\x1b[1m", "\x1b[0m"):
        output = output.replace(ours, "")
    assert output and not set(output) & set(CONTROLS[:-1]) and "\nforged" not in output


def test_the_joiners_that_words_are_spelt_with_are_kept():
    assert console.harmless("a\u200cb\u200dc\u202ed") == "a\u200cb\u200dc d"
