"""The reference pages name all that the code accepts and nothing else, and their examples work."""

import re

import pytest
import typer
import yaml

from composing import Composer
from make_print.cli.app import app
from make_print.cli.flags import GROUPS
from make_print.components.printout import BACKS
from make_print.compose.attributes import vocabulary as attributes
from make_print.compose.attributes.values import Around, OneOf, read_flag
from make_print.compose.templating import sandbox_names
from make_print.compose.templating.later_names import FOR_EVERY_RUN, FOR_THIS_RUN
from make_print.compose.templating.templates import Templates
from make_print.impose.ink import INKS
from make_print.load.data.values import Cell
from make_print.load.settings import schema
from make_print.load.settings.reader import is_required, settings_of
from make_print.load.settings.setting_values import DIALECTS
from make_print.model.breaks import BREAKS
from make_print.model.frame import BLENDS
from make_print.model.length import CARD_SIZES, parse_size
from make_print.model.paper.folds import FOLD_NAMES
from manual import PAGES, code, entries, examples, section, table
from support import REPOSITORY, book, deck, game, page, write

# The table that the examples in templates.md are for.
CARDS = examples("templates", "yaml")[0]
COMMANDS = typer.main.get_command(app).commands
TEMPLATES = REPOSITORY / "templates"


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


def test_the_index_lists_every_page():
    assert set(re.findall(r"\]\(([\w-]+)\.md", PAGES["README"])) == PAGES.keys() - {"README"}


# game-folder.md

EVERY, ROWS = "Every component", "Rows, for decks, sheets and mats"
FLOWING = "Text that flows, in sheets and books"
SECTIONS = {
    schema.GameSettings: ["game.yaml"],
    schema.KINDS["deck"]: [EVERY, ROWS, "Decks"],
    schema.KINDS["mat"]: [EVERY, ROWS, "Mats"],
    schema.KINDS["sheet"]: [EVERY, ROWS, FLOWING, "Sheets"],
    schema.KINDS["book"]: [EVERY, FLOWING, "Books"],
    schema.KINDS["box"]: [EVERY, "Boxes"],
    schema.Keyword: ["Keywords"],
    schema.Slot: ["Art and fonts"],
    schema.ThemeSettings: ["Themes"],
}
for_each_kind = pytest.mark.parametrize("kind", SECTIONS, ids=lambda kind: kind.__name__)


def keys_of(kind):
    tables = [entries("game-folder", heading) for heading in SECTIONS[kind]]
    return {key: cells for each in tables for key, cells in each.items()}


@for_each_kind
def test_each_key_is_listed_under_its_own_kind(kind):
    assert set(schema.KINDS.values()) <= SECTIONS.keys()
    assert keys_of(kind).keys() == settings_of(kind).keys()


@for_each_kind
def test_each_key_has_its_default(kind):
    for key, (default, _) in keys_of(kind).items():
        field = settings_of(kind)[key]
        assert (default == "Required") == is_required(field), key
        if code(default):
            assert field.metadata["kind"].parse(Cell(code(default)[0])) == field.default, key
        elif not is_required(field):
            # Words, or nothing, stand only for a default that is worked out later.
            held = field.default_factory() if callable(field.default_factory) else field.default
            assert held is not False and (not held or held is schema.AUTOMATIC), key


@for_each_kind
def test_each_key_has_its_choices_and_its_range(kind):
    for key, (_, meaning) in keys_of(kind).items():
        allowed = settings_of(kind)[key].metadata["kind"].schema
        if "enum" in allowed:
            choices = {str(choice).lower() for choice in allowed["enum"]}
            assert set(code(meaning)) - {"chapters"} == choices, key
        if "maximum" in allowed and key != "format":
            assert f"from {allowed['minimum']} to {allowed['maximum']}" in meaning, key


def test_the_folds_and_dialects_are_listed():
    book_keys, options = keys_of(schema.Book), entries("command-line", [*GROUPS][3])
    assert code(book_keys["fold"][1]) == code(options["--fold"][0]) == [*FOLD_NAMES]
    assert code(book_keys["dialect"][1]) == [*DIALECTS, "auto", "plain"]
    assert code(options["--dialect"][0]) == [*DIALECTS, "plain"]


def test_the_card_sizes_are_as_listed():
    listed = entries("game-folder", "Decks", 1)
    assert listed.keys() == CARD_SIZES.keys()
    for name, (trim,) in listed.items():
        assert parse_size(trim, {}) == pytest.approx(CARD_SIZES[name]), name


@pytest.mark.parametrize(
    "example", examples("game-folder", "yaml") + examples("stock", "yaml"), ids=lambda t: t[:24]
)
def test_the_examples_of_settings_build(desk, example):
    settings = {"title": "Test", "components": {"wares": {"kind": "deck", "data": "wares"}}}
    is_theme = "styles" in yaml.safe_load(example)
    settings |= {"theme": "theme.yaml"} if is_theme else yaml.safe_load(example)
    files = {
        "game.yaml": yaml.safe_dump(settings),
        "theme.yaml": example,
        "data/wares.csv": "name,cost,guild\nLantern,3,Wick",
        "data/guilds.csv": "name,colour\nWick,navy",
    }
    for name, written in (("rules/*.md", "rules/1.md"), ("aid.md", "aid.md")):
        if name in example:
            files[written] = "# Play\n\nFlying wares exhaust."
    for name in ("ware", "ware-back", "board"):
        files[f"templates/{name}.xml"] = "<card><text>Hi</text></card>"
    assert not [str(each) for each in desk.build(files).diagnostics if each.severity != "note"]


# templates.md

ATTRIBUTE_TABLES = {
    "Text, inherited by everything inside": {*attributes.TEXT_ATTRIBUTES},
    "Boxes": {*attributes.BOX_ATTRIBUTES},
    "Attributes of some tags only": {*attributes.TAG_ATTRIBUTES}.union(*attributes.TAGS.values()),
}


@pytest.fixture
def context(tmp_path):
    """What templates run in, with the examples' table as its data."""
    return Composer(write(tmp_path, {"data/cards.yaml": CARDS})).context


def first_card(context):
    return context.templates._sandbox.globals["data"].get("cards")[0]


def test_each_tag_is_listed_with_its_own_attributes():
    listed = {tag: set(code(own)) for tag, (_, own) in entries("templates", "Tags").items()}
    assert listed == {tag: set(own) for tag, own in attributes.TAGS.items()}


@pytest.mark.parametrize("heading", ATTRIBUTE_TABLES)
def test_each_attribute_is_listed_with_its_values(context, heading):
    listed = entries("templates", heading)
    assert listed.keys() == ATTRIBUTE_TABLES[heading]
    around = Around(10, context.cascade.root.palette)
    for name, (values, _) in listed.items():
        read = attributes.ATTRIBUTES.get(name)
        choices = {"blend": BLENDS, "to": BREAKS}.get(name, ())
        choices = ("true", "false") if read is read_flag else choices
        choices = read.choices if isinstance(read, OneOf) else choices
        assert code(values) and values.startswith("Like") != bool(choices), name
        assert not choices or set(code(values)) == set(choices), name
        for value in code(values) if read else ():
            read(value, around)


def test_all_that_the_sandbox_allows_is_listed(context):
    sandbox = context.templates._sandbox
    filters = {name for name in sandbox.filters if not name.startswith("_")}
    assert entries("templates", "Filters").keys() == filters
    assert entries("templates", "Tests").keys() == sandbox.tests.keys()
    assert entries("templates", "Methods of text").keys() == sandbox_names.STRING_METHODS
    assert {*entries("templates", "In a loop")} == {f"loop.{n}" for n in sandbox_names.LOOP_FIELDS}
    for value in ([], {}, first_card(context)):
        offered = [sandbox.getattr(value, name) for name in dir(value)]
        assert all(isinstance(each, sandbox.undefined | Cell) for each in offered)


@pytest.mark.parametrize("heading", ["Sums and comparisons", "Filters", "Methods of text", "Tests"])
def test_each_expression_gives_what_is_shown(context, heading):
    card = first_card(context)
    for names, *_, example, result in table("templates", heading):
        (expression,) = code(example)
        assert any(name in expression for name in code(names)), names
        filled = context.templates.fill(Cell(f"{{{{ {expression} }}}}"), {"card": card})
        assert str(filled) == result.strip("`"), expression


def test_the_names_that_templates_are_given_are_listed(desk, monkeypatch):
    given, offered, render = {}, {}, Templates.render

    def recording(self, name, values, place):
        given.setdefault(str(name), {}).update(values, **values.get(FOR_THIS_RUN, {}))
        offered.update(self._sandbox.globals, **self._sandbox.globals[FOR_EVERY_RUN])
        return render(self, name, values, place)

    monkeypatch.setattr(Templates, "render", recording)
    components = """
        cards: {kind: deck, data: cards}, box: {kind: box, deck: cards},
        mat: {kind: mat, size: half, template: mat}, form: {kind: sheet, template: character-sheet},
        book: {kind: book, chapters: b.md, cover: book-cover, opener: book-opener, large-print: true}
    """
    assert desk.build(game(components) | {"data/cards.yaml": CARDS, "b.md": "# Play"}).ok

    def public(names):
        return {name for name in names if not re.match("stock_|later ", name)}

    names, functions = entries("templates", "Names"), entries("templates", "Functions")
    everything = {**offered, **given["card"]}
    assert functions.keys() == public(name for name in everything if callable(everything[name]))
    listed = {name: where for name, (where, _) in names.items()}
    places = {
        "card": ["A deck"],
        "box-panel": ["A box"],
        "mat": ["A sheet or mat"],
        "character-sheet": ["A sheet or mat"],
        "book-cover": ["A book", "Large print"],
        "book-opener": ["A book", "Large print", "An opener", "Flowing text"],
        "book-master": ["A book", "Large print", "A master", "Flowing text"],
    }
    assert {*listed.values()} == {"Everywhere"}.union(*places.values())
    for template, where in places.items():
        expected = {name for name in listed if listed[name] in ("Everywhere", *where)}
        assert public({*offered, *given[template]}) - functions.keys() == expected, template
    assert set(code(names["game"][1])) == offered["game"].fields.keys()
    face = {f"face.{name}" for name in given["card"]["face"].fields}
    assert entries("templates", "Faces").keys() == face


@pytest.mark.parametrize(
    "example", examples("templates", "xml") + examples("forms", "xml"), ids=lambda text: text[:12]
)
def test_the_template_examples_build(desk, example):
    if example.startswith("<card"):
        assert "Chop twice" in desk.pdf("cards", deck(CARDS, example)).text()
    else:
        assert desk.pdf("sheet", page(f"<column>{example}</column>")).text()


def test_the_example_of_a_loop_in_a_chapter_builds(desk):
    files = book(*examples("templates", "markdown")) | {"data/cards.yaml": CARDS}
    assert re.search(r"(?s)Weapon.*Bow.*Axe.*Armour.*Cap", desk.pdf("book", files).text())


def test_the_chapter_examples_build(desk):
    components = "book: {kind: book, chapters: b.md}, wares: {kind: deck, data: wares}"
    files = game(components, keywords="{Haggle: Roll again.}") | {
        "b.md": "\n".join(examples("books", "markdown")),
        "data/wares.csv": "name,cost\nLantern,3\nRope,1",
        "art/map.svg": '<svg viewBox="0 0 90 90"><rect width="90" height="90"/></svg>',
    }
    assert "Trading (page 1)" in desk.pdf("book", files).text()


# stock.md


def stock_source(name):
    return (TEMPLATES / f"{name}.xml").read_text("utf-8")


def blocks_of(name):
    """Its own, and those of the template that it extends."""
    source = stock_source(name)
    parent = re.search(r'{% extends "(?:stock/)?([\w-]+)"', source)
    return {*re.findall(r"{%-? block (\w+)", source), *(blocks_of(parent[1]) if parent else ())}


def test_each_stock_template_and_theme_is_listed():
    listed = {*entries("stock", "Card faces"), *entries("stock", "Other templates")}
    sources = {path.stem: path.read_text("utf-8") for path in TEMPLATES.glob("*.xml")}
    # What other stock templates are made of need not be.
    parts = set(re.findall(r'"stock/([\w-]+)"', "".join(sources.values())))
    assert sources.keys() - parts <= listed <= sources.keys()
    assert {*entries("stock", "Themes")} == {path.stem for path in TEMPLATES.glob("themes/*.yaml")}


def test_the_values_listed_for_stock_templates_are_read_by_them():
    for names, *_, values in table("stock", "Other templates"):
        source = "".join(map(stock_source, code(names)))
        for value in filter(str.isidentifier, code(values)):
            assert re.search(rf"\b{value}(\|default| is defined)", source), (names, value)


def test_the_blocks_of_each_stock_template_are_listed():
    listed = {
        name: set(code(row[0])) for name, row in entries("stock", "Changing one part").items()
    }
    offered = {*entries("stock", "Card faces"), *entries("stock", "Other templates")}
    assert listed.keys() == set(filter(blocks_of, offered))
    # A face that replaces the `layout` of `card` has no place for these.
    unused = dict.fromkeys(("card-full-art", "card-stats", "card-playing"), ("ground",))
    unused["card-two-way"] = ("ground", "stats", "foot")
    assert listed == {name: blocks_of(name) - {*unused.get(name, ())} for name in listed}


# command-line.md


def options_of(command):
    return {name for each in COMMANDS[command].params for name in each.opts if name[0] == "-"}


def test_the_commands_are_listed_as_in_the_help():
    usages = [code(row[0])[0] for row in table("command-line", "Command line")]
    assert [usage.split()[1].strip("[]") for usage in usages] == [*COMMANDS]


def test_each_option_is_listed_under_its_heading_or_with_its_commands():
    shared = set()
    for heading, names in GROUPS.items():
        flags = [f"--{name.replace('_', '-')}" for name in names]
        assert [*entries("command-line", heading)] == flags
        shared.update(flags)
    assert shared <= options_of("build")
    own = {}
    for command in COMMANDS:
        for option in options_of(command) - shared:
            own.setdefault(option, []).append(command)
    listed = entries("command-line", "Options of one or two commands")
    assert {option: code(commands) for option, (commands, _) in listed.items()} == own
    unchecked = re.search(r"less (.*?)\. ", section("command-line", "Check"))[1]
    assert set(code(unchecked)) == options_of("build") - options_of("check")


def test_the_choices_of_backs_and_ink_are_listed():
    assert {*entries("command-line", "Common options", 1)} == {*BACKS}
    assert {*code(entries("command-line", "Printing")["--ink"][0])} == {*INKS}


def test_no_page_names_an_option_that_does_not_exist():
    known = {"--help", "--version"}.union(*map(options_of, COMMANDS))
    pages = PAGES | {"../README": (REPOSITORY / "README.md").read_text("utf-8")}
    for name, text in pages.items():
        said = " ".join(re.findall(r"(?m)(?:^|`)(?:make-print |--)[^`\n]*", text))
        assert set(re.findall(r"(?<![\w-])--[a-z][a-z-]*", said)) <= known, name


def test_the_python_example_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(examples("command-line", "python")[0])
    assert "goals.pdf 2" in capsys.readouterr().out
