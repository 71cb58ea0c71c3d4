import json
import os
import subprocess
import sys

import jsonschema
import pytest
import yaml
from PIL import Image
from typer.testing import CliRunner

from make_print.cli.app import app
from support import REPOSITORY, image_bytes, page, write


@pytest.fixture
def run(desk, monkeypatch):
    desk.write(page('<art slot="hero" width="2in" height="1in"/><text y="2in">Hello</text>'))
    monkeypatch.chdir(desk.game.parent)
    return lambda *args: CliRunner().invoke(app, args, catch_exceptions=False)


def test_build_is_the_default_command_and_says_what_it_wrote(run):
    result = run("game", "--paper", "A4")
    assert (result.exit_code, result.stderr) == (0, "")
    assert (
        result.stdout
        == run("--paper=a4", "game").stdout
        == run("build", "game", "--paper", "a4").stdout
    )
    for words in (
        "3 files in " + os.path.join("build", "game"),
        "sheet.pdf",
        "A4",
        "--paper letter",
    ):
        assert words in result.stdout


def test_a_game_called_edit_is_still_built_by_its_name(run, desk, monkeypatch):
    opened = []
    monkeypatch.setattr("make_print.cli.commands.edit", lambda source, *_: opened.append(source))
    run("edit")
    desk.game.rename(desk.game.with_name("edit"))
    result = run("edit", "--only", "sheet")
    assert result.exit_code == 0 and "make-print edit --port 0" in result.stderr
    assert (desk.game.parent / "build/edit/sheet.pdf").exists()
    run("edit", "--port", "0")
    run("edit", "--paper", "a4", "edit")
    assert opened == [None, None, "edit"]


def test_a_fault_shows_its_place_line_and_hint(run, desk):
    desk.write({"templates/sheet.xml": "<page>\n  <colum/>\n</page>"})
    result = run("game")
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.splitlines() == [
        os.path.join("game", "templates", "sheet.xml") + ":2:3: error: unknown tag `colum`",
        "    2 |   <colum/>",
        "hint: did you mean `column`?",
        "1 error, so nothing was written.",
    ]


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["house-of-mask"], "did you mean `house-of-masks`?"),
        (["game", "--only", "shet"], "did you mean `sheet`?"),
        (["game", "--paper", "a44"], "did you mean `a4`?"),
        (["game", "--backs", "long"], "long-edge"),
        (["game", "--bleed", "3"], "write 3mm"),
        (["game", "--margin", "90mm"], "smaller --margin"),
        (["game", "--colour"], "No such option"),
    ],
)
def test_a_wrong_call_exits_with_2(run, args, words):
    result = run(*args)
    assert result.exit_code == 2 and words in result.stderr


def test_list_names_games_or_components(run):
    assert "House of Masks" in run("list").stdout
    assert [line.split()[0] for line in run("list", "game").stdout.splitlines()] == [
        "sheet",
        "how-to-print",
        "print-and-play",
    ]


def test_art_gives_each_slots_pixels_and_filling(run):
    assert "600 × 300 px" in run("art", "game").stdout
    assert "a placeholder" in run("art", "game").stdout


def test_version(run):
    assert run("--version").stdout.startswith("make-print 0.")


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_gets_progress_and_colour(run, desk, no_color):
    import pty

    desk.write({"templates/sheet.xml": "<page><text>\u0378</text></page>"})
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": no_color}
    command = [sys.executable, "-m", "make_print", "game"]
    subprocess.run(command, stderr=theirs, stdout=subprocess.DEVNULL, env=environment, check=True)
    os.close(theirs)
    shown = os.read(ours, 65536)
    os.close(ours)
    assert b"% sheet" in shown and (b"\x1b[" in shown) == (not no_color)


def test_check_reports_as_json(run, desk):
    desk.write(page('<text size="5pt">Tiny</text>'))
    result = run("check", "game", "--json")
    report = json.loads(result.stdout)
    (entry,) = report.pop("diagnostics")
    assert (result.exit_code, report) == (0, {"format": 1, "ok": True})
    assert entry.pop("message") and entry.pop("hint")
    file = os.path.join("game", "templates", "sheet.xml")
    assert entry == {
        "severity": "warning",
        "file": file,
        "line": 2,
        "column": 1,
        "worksheet": None,
        "count": 1,
        "also": [],
    }
    assert run("check", "game", "--strict").exit_code == 1
    unknown = run("check", "gaem", "--json")
    assert unknown.exit_code == 2 and not json.loads(unknown.stdout)["ok"]


@pytest.mark.parametrize("origin", [[], ["--from", "house-of-masks"], ["--from", "My Cards.csv"]])
def test_a_new_game_builds_at_once_and_overwrites_nothing(run, desk, origin):
    art = image_bytes(Image.new("RGB", (900, 900), "red"))
    write(desk.game.parent, {"My Cards.csv": "Name;Effect\nAxe;Chop", "axe.png": art})
    assert run("new", "sky-fall", *origin).exit_code == 0
    assert run("sky-fall", "--strict").exit_code == 0
    assert run("new", "sky-fall", *origin).exit_code == 2
    assert (desk.game.parent / "sky-fall" / "art" / "axe.png").exists() == (
        "My Cards.csv" in origin
    )


def test_the_schemas_accept_every_bundled_file_and_refuse_a_slip(run):
    schemas = {kind: json.loads(run("schema", kind).stdout) for kind in ("game", "theme")}
    themes = [*REPOSITORY.glob("content/*/theme.yaml"), *REPOSITORY.glob("templates/themes/*.yaml")]
    for kind, paths in (("game", REPOSITORY.glob("content/*/game.yaml")), ("theme", themes)):
        for path in paths:
            jsonschema.validate(yaml.safe_load(path.read_text("utf-8")), schemas[kind])
    slip = {"title": "T", "components": {"a": {"kind": "deck", "chapters": "x"}}}
    with pytest.raises(jsonschema.ValidationError, match="chapters"):
        jsonschema.validate(slip, schemas["game"])


def test_a_new_game_takes_its_tables_icons_and_gets_completion(run, desk):
    icon = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>'
    write(desk.game.parent, {"a/c.csv": "name,text\nImp,Pay :mana:", "a/icons/mana.svg": icon})
    assert run("new", "imps", "--from", "a/c.csv").exit_code == 0
    assert run("imps", "--strict").exit_code == 0
    assert run("new", "copy", "--from", "game").exit_code == 0
    assert "$schema=.schemas/game.json" in (desk.game.parent / "copy" / "game.yaml").read_text()


def test_a_misspelt_command_is_named(run):
    result = run("chek", "game")
    assert result.exit_code == 2 and "did you mean `check`?" in result.stderr


def test_art_advises_a_file_name_that_every_system_allows(run, desk):
    desk.write(page('<art slot="Who? Me: II" width="2in" height="1in"/>'))
    name = run("art", "game").stdout.split(" add ")[1].strip()
    assert not {*name} & {*"?:"}
    desk.write({name: image_bytes(Image.new("RGB", (900, 900), "red"))})
    assert "placeholder" not in run("art", "game").stdout
