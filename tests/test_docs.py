"""The reference pages name everything that the code accepts, and their examples build."""

import re

import pytest
import typer
import yaml

from make_print.cli.app import app
from make_print.compose.attributes import ATTRIBUTES, TAGS
from make_print.compose.filters import FILTERS
from make_print.load import schema
from make_print.load.settings import settings_of
from support import REPOSITORY, deck, game, page

PAGES = {path.stem: path.read_text("utf-8") for path in (REPOSITORY / "docs").glob("*.md")}


def missing(names, *pages):
    code = " ".join(re.findall(r"`[^`\n]+`", "".join(PAGES[name] for name in pages)))
    return [name for name in names if not re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", code)]


def examples(name, language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", PAGES[name])


def test_every_setting_is_documented():
    classes = (
        *schema.KINDS.values(),
        schema.GameSettings,
        schema.ThemeSettings,
        schema.Slot,
        schema.Keyword,
    )
    assert not missing(
        {name for cls in classes for name in settings_of(cls)}, "game-folder", "pictures"
    )


def test_every_tag_attribute_and_filter_is_documented():
    attributes = [name for name in ATTRIBUTES if not re.match("(margin|padding)-", name)]
    assert not missing([*TAGS, *attributes, *FILTERS], "templates")


def test_every_command_and_option_is_documented():
    commands = typer.main.get_command(app).commands
    options = {
        name
        for command in commands.values()
        for each in command.params
        for name in each.opts
        if name[0] == "-"
    }
    assert not missing([*commands, *options], *PAGES)


def test_links_between_pages_lead_somewhere():
    for path in [REPOSITORY / "README.md", *(REPOSITORY / "docs").glob("*.md")]:
        prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", path.read_text("utf-8"))
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
            target = path.parent / file if file else path
            assert target.exists(), (path.name, file)
            if anchor:
                headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
                assert anchor in [
                    re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings
                ], (path.name, anchor)


@pytest.mark.parametrize(
    "example", examples("templates", "xml") + examples("forms", "xml"), ids=lambda text: text[:12]
)
def test_the_template_examples_build(desk, example):
    if example.startswith("<card"):
        assert "Chop" in desk.pdf("cards", deck("- {name: Axe, text: Chop}", example)).text()
    else:
        assert desk.pdf("sheet", page(f"<column>{example}</column>")).text()


def test_the_chapter_examples_build(desk):
    components = "book: {kind: book, chapters: b.md}, wares: {kind: deck, data: wares}"
    files = game(components, keywords="{Haggle: Roll again.}") | {
        "b.md": "\n".join(examples("books", "markdown")),
        "data/wares.csv": "name,cost\nLantern,3\nRope,1",
        "art/map.svg": '<svg viewBox="0 0 90 90"><rect width="90" height="90"/></svg>',
    }
    assert "Trading (page 1)" in desk.pdf("book", files).text()


def test_the_game_folder_examples_build(desk):
    blocks = examples("game-folder", "yaml")
    theme = next(block for block in blocks if "extends" in yaml.safe_load(block))
    files = {
        "game.yaml": "".join(block for block in blocks if block != theme) + "theme: theme.yaml\n",
        "theme.yaml": theme,
        "data/wares.csv": "name\nLantern",
        "rules/1.md": "Flying wares exhaust.",
    }
    templates = {
        f"templates/{name}.xml": '<card><text style="subtitle">Hi</text></card>'
        for name in ("ware", "ware-back", "board")
    }
    assert desk.build(files | templates, strict=True).ok


def test_the_python_example_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(examples("command-line", "python")[0])
    assert "goals.pdf 2" in capsys.readouterr().out
