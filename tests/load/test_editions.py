import json
import re
from pathlib import Path

import jsonschema
import pytest
from PIL import Image

import make_print
from layered_games import CARDS, FRONT, GAME, E, loaded, printed, run
from make_print.model.diagnostic import UsageError
from make_print.preview.session import Session
from support import deck, game, image_bytes, where, write

RED = '<svg viewBox="0 0 9 9"><rect width="9" height="9" fill="#f00"/></svg>'
BLUE = image_bytes(Image.new("RGB", (600, 600), (0, 0, 255)))


def plain(value):
    if isinstance(value, str):
        return str(value)
    if isinstance(value, list):
        return [plain(each) for each in value]
    return {key: plain(each) for key, each in value.fields.items() if each != ""}


def rows(desk, files):
    found, said = loaded(desk, files)
    assert not said
    return [" ".join(row.values()) for row in plain(found.data.get("cards"))]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("cards.csv", "name,cost,text,leave-out\nogre,5,,\nImp,,(blank),\nTroll,,,yes\nElf,2,Sing,"),
        ("Cards.TSV", "\ufeffName\tCost\tText\tLeave out\r\nOgre\t5\r\nImp\t\t(Blank)\r\n"
         "Troll\t\t\tX\r\nElf\t2\tSing\r\n"),
        ("cards.yaml", "[{name: Ogre, cost: 5}, {name: Imp, text: ''}, "
         "{name: Troll, leave-out: true}, {name: Elf, cost: 2, text: Sing}]"),
        ("cards.yml", "{Ogre: {cost: 5}, Imp: {text: ''}, Troll: {leave-out: true}, "
         "Elf: {cost: 2, text: Sing}}"),
        ("cards.json", '[{"name": "Ogre", "cost": 5}, {"name": "Imp", "text": ""}, '
         '{"name": "Troll", "leave-out": true}, {"name": "Elf", "cost": 2, "text": "Sing"}]'),
    ],
)  # fmt: skip
def test_rows_are_changed_added_and_left_out(desk, name, text):
    assert rows(desk, GAME | {f"{E}data/{name}": text}) == ["Ogre 5 Smash", "Imp 1", "Elf 2 Sing"]


@pytest.mark.parametrize(
    ("under", "merged"),
    [
        ("{Ogre: {cost: 3}, Imp: {cost: 1}}", {"ogre": {"cost": "5"}, "imp": {"cost": "1"}}),
        ("{v: 2, cards: [{name: Ogre}]}", {"v": "2", "cards": [{"name": "Ogre", "cost": "5"}]}),
    ],
)
def test_a_spreadsheet_changes_yaml_and_keeps_its_shape(desk, under, merged):
    found, _ = loaded(desk, deck(under) | {E + "data/cards.csv": "name,cost\nOgre,5"})
    assert plain(found.data.get("cards")) == merged


def test_an_id_lets_a_row_be_renamed_and_each_cell_names_its_own_file(desk):
    files = {"data/cards.csv": "id,name,cost\na,Ogre,3", E + "data/cards.csv": "id,name\na,Giant"}
    (row,) = loaded(desk, GAME | files)[0].data.get("cards")
    assert plain(row) == {"id": "a", "name": "Giant", "cost": "3"}
    assert [E in Path(row.get(k).place.file).as_posix() for k in ("name", "cost")] == [True, False]


def test_a_changed_cell_loses_its_old_translation(desk):
    files = {
        "data/cards.csv": "name,text,text_fr\nOgre,Hit,Frappe\nImp,Run,Cours",
        E + "data/cards.csv": "name,text\nOgre,Roar",
    }
    assert rows(desk, GAME | files) == ["Ogre Roar", "Imp Run Cours"]


def test_mappings_merge_key_by_key(desk):
    files = {
        "data/f.yaml": "{a: {b: 1, c: 2}, d: [1, 2]}",
        E + "data/f.yaml": "{a: {c: 3}, d: [4]}",
    }
    found, _ = loaded(desk, GAME | files)
    assert plain(found.data.get("f")) == {"a": {"b": "1", "c": "3"}, "d": ["4"]}


def test_a_table_that_is_left_out_is_replaced_whole(desk):
    files = {E + "game.yaml": "leave-out: data/cards.csv", E + "data/cards.yaml": "- {name: Elf}"}
    assert rows(desk, GAME | files) == ["Elf"]


@pytest.mark.parametrize(
    ("file", "text", "severity", "words", "place"),
    [
        ("data/cards.csv", "name,cost\nOrge,5", "warning", "mean `Ogre`", "cards.csv:2:1"),
        ("data/cards.csv", "name,cots\nOgre,5", "warning", "mean `cost`", "cards.csv:1:6"),
        ("data/cards.csv", "name,remove\nOgre,yes", "warning", "`leave-out`", "cards.csv:1:6"),
        ("data/cards.csv", "name,leave-out\nTrol,yes", "error", "Troll", "cards.csv:2:1"),
        ("data/cards.csv", "name,leave-out\nImp,soon", "error", "yes nor no", "cards.csv:2:5"),
        ("data/cards.csv", "name,cost\n,5", "error", "no `name`", "cards.csv:2:2"),
        ("data/cards.csv", "name,cost\nImp,5\nImp,6", "error", "paired", "cards.csv:3:1"),
        ("data/cards.csv", "name,cost\nOgre,3", "warning", "lacks 2 rows", "cards.csv:2:1"),
        ("data/cards.csv", "name\nOgre\nImp", "warning", "lacks 1 row", "cards.csv:2:1"),
        ("data/cards.csv", CARDS.replace("Smash", ""), "warning", "(blank)", "cards.csv:2:1"),
        (
            "data/cards.csv",
            "id,name,cost,text\nimp,Elf,1,A",
            "warning",
            "`Imp` stays",
            "cards.csv:2:1",
        ),
        ("edition.yaml", "title: X", "warning", "call it game.yaml", "edition.yaml:0:0"),
        ("data/card.csv", CARDS, "warning", "replace `data/cards.csv`", "card.csv:0:0"),
        ("cards.csv", CARDS, "warning", "replace `data/cards.csv`", "cards.csv:0:0"),
        ("templates/fornt.xml", FRONT, "warning", "templates/front.xml", "fornt.xml:0:0"),
        ("art/dragon.svg", RED, "warning", "no effect", "dragon.svg:0:0"),
        ("solo.md", "# Solo", "warning", "not a chapter", "solo.md:0:0"),
        ("game.yaml", "leave-out: [card]", "error", "mean `cards`", "game.yaml:1:13"),
        ("game.yaml", "leave-out: [cards]", "error", "every component", "game.yaml:1:13"),
        ("game.yaml", "components: {cards: false}", "error", "every component", "game.yaml:1:14"),
        ("game.yaml", "components: {crads: {size: mini}}", "error", "`cards`", "game.yaml:1:14"),
        ("game.yaml", "components: {b: {like: card}}", "error", "`cards`", "game.yaml:1:24"),
    ],
)
def test_a_slip_is_named_in_the_editions_own_file(desk, file, text, severity, words, place):
    _, (said,) = loaded(desk, GAME | {E + file: text})
    assert (said.severity, where(said)) == (severity, place)
    assert words in f"{said.message} {said.hint}" and E in Path(said.place.file).as_posix()


def test_settings_and_themes_merge_key_by_key(desk):
    files = game(
        "a: {kind: deck, front: f, back: b, values: {p: 1, q: 2}}, z: {kind: deck}",
        theme="theme.yaml",
        keywords="{Fly: Goes over.}",
    ) | {
        "theme.yaml": "{colours: {sea: blue}, styles: {big: {size: 20pt, weight: bold}}}",
        E + "theme.yaml": "styles: {big: {size: 30pt}}",
        E + "game.yaml": """
            leave-out: z
            keywords: {Fly: {icon: star}}
            components: {a: {back: , values: {q: 3}}, c: {like: a, front: g}}
            """,
    }
    found, said = loaded(desk, files)
    a, c = found.components.values()
    assert not said and (a.front, a.back, c.front) == ("f", "", "g")
    assert plain(a.values) == plain(c.values) == {"p": "1", "q": "3"}
    assert (found.keywords[0].text, found.keywords[0].icon) == ("Goes over.", "star")
    assert found.theme.styles["big"] == {"size": "30pt", "weight": "bold"}
    assert "sea" in found.theme.colours


def test_an_editions_theme_changes_a_stock_one(desk):
    files = game("", theme="gothic") | {E + "theme.yaml": "fonts: {body: Lato}"}
    gothic = loaded(desk, files, edition=None)[0].theme
    changed = loaded(desk, {})[0].theme
    assert changed.fonts == gothic.fonts | {"body": "Lato"} and changed.colours == gothic.colours


@pytest.mark.parametrize(
    ("tag", "under", "over"),
    [
        ('<art slot="big ogre"/>', "art/big-ogre.svg", "art/new/Big_Ogre.png"),
        ('<image src="art/ogre.svg"/>', "art/ogre.svg", "art/ogre.png"),
        ('<icon name="ogre" size="20mm"/>', "icons/ogre.svg", "icons/ogre.png"),
    ],
)
@pytest.mark.parametrize("icons", ["plain", "auto"])
def test_a_picture_wins_whatever_its_ending(desk, tag, under, over, icons):
    files = GAME | {"templates/front.xml": f"<card>{tag}</card>", under: RED, E + over: BLUE}
    pdf = printed(desk, "cards", files | {E + "game.yaml": f"icons: {icons}"})
    assert pdf.area((0, 0, 255), 0, 1) and not pdf.area((255, 0, 0), 0, 1)


def test_a_template_can_extend_the_one_that_it_replaces(desk):
    files = {
        "templates/front.xml": "<card><text>Old {% block a %}{% endblock %}</text></card>",
        E + "templates/front.xml": '{% extends "original/front" %}{% block a %}new{% endblock %}',
    }
    assert "Old new" in printed(desk, "cards", GAME | files).text()


@pytest.mark.parametrize("chapters", ["rules/*.md", "rules, order: auto", "., order: natural"])
def test_chapters_of_every_layer_make_one_book(desk, chapters):
    files = game(f"book: {{kind: book, chapters: {chapters}, start: run-on}}")
    files |= {f"rules/{n}-part.md": f"# Base{n}\n\nText." for n in (1, 2, 4, 5, 6)}
    files |= {f"translations/es/rules/{n}-part.md": f"# Spanish{n}\n\nText." for n in (1, 2, 5)}
    files |= {f"{E}rules/{n}-part.md": f"# New{n}\n\n[See](6-part.md)." for n in (2, 3)}
    files |= {f"{E}translations/es/rules/3-part.md": "# Both3\n\nText."}
    files |= {E + "game.yaml": "leave-out: rules/5-*.md"}

    def titles(**options):
        text = printed(desk, "book", files, **options).text()
        return " ".join(sorted({*re.findall(r"[A-Z][a-z]+\d", text)}, key=text.rindex))

    assert titles(edition=None) == "Base1 Base2 Base4 Base5 Base6"
    assert titles() == "Base1 New2 New3 Base4 Base6"
    assert titles(language="es-MX") == "Spanish1 New2 Both3 Base4 Base6"


def test_a_plain_build_is_the_same_with_editions_beside_it(desk):
    before = desk.pdf("cards", GAME).path.read_bytes()
    others = {E + "data/cards.csv": "name\nElf", E + "a.md": "# A", "translations/es/b.md": "# B"}
    assert desk.pdf("cards", others).path.read_bytes() == before


def test_a_game_may_keep_its_chapters_in_folders_of_those_names(desk):
    files = game("book: {kind: book, chapters: [editions/first/*.md, translations/*.md]}")
    files |= {"editions/first/a.md": "# First", "translations/b.md": "# Second"}
    assert re.search("First.*Second", desk.pdf("book", files).text())


@pytest.mark.parametrize(
    "needs",
    [
        {"game.yaml": "title: T\ncomponents: {cards: {kind: deck}, b: {kind: box, deck: cards}}"},
        game("cards: {kind: deck}, b: {kind: book, chapters: b.md}")
        | {"b.md": '<embed component="cards"/>'},
    ],
)
def test_what_is_still_needed_cannot_be_left_out(desk, needs):
    fault = desk.fault(needs | {E + "game.yaml": "leave-out: [cards]"}, edition="x")
    assert "`cards` is left out" in fault.message


@pytest.mark.parametrize(
    ("name", "words"), [("xx", "no edition"), ("../game", "a path"), ("editions/x", "--edition x")]
)
def test_an_edition_must_be_one_of_the_games(desk, name, words):
    with pytest.raises(UsageError) as caught:
        loaded(desk, GAME | {E + "game.yaml": ""}, edition=name)
    assert words in f"{caught.value.message} {caught.value.hint}"


@pytest.mark.parametrize(("name", "text"), [("a.csv", "name\n{}"), ("a.md", "# A\n\n{}")])
def test_a_lone_file_may_be_translated_whole(desk, name, text):
    files = {name: text.format("Ogre"), f"translations/es/{name}": text.format("Ogro")}
    assert "Ogro" in desk.lone(name, files, language="es")[0].text()


def test_an_editions_settings_have_a_schema():
    schemas = {kind: json.loads(run("schema", kind).output) for kind in ("game", "edition")}
    partial = {"leave-out": ["a"], "components": {"b": {"size": "mini"}, "c": {"like": "b"}}}
    jsonschema.validate(partial, schemas["edition"])
    jsonschema.validate({"title": "T", "components": {"c": {"like": "b"}}}, schemas["game"])
    slips = {"game": partial | {"title": "T"}, "edition": {"components": {"b": {"szie": "mini"}}}}
    for kind, slip in slips.items():
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate(slip, schemas[kind])


def test_a_lone_file_has_no_editions(desk):
    with pytest.raises(UsageError, match="is for a game"):
        desk.lone("cards.csv", {"cards.csv": CARDS, E + "game.yaml": ""}, edition="x")


def test_list_and_all_know_editions_and_languages(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "content" / "mine", GAME | {E + "game.yaml": "", "translations/fi.po": ""})
    assert "(editions: x; languages: fi)" in run("list").output
    assert re.search(r"--edition: x\n.*--language: fi", run("list", "mine").output)
    assert run("--all", "--edition", "x").exit_code == 0
    assert [path.name for path in (tmp_path / "build").iterdir()] == ["mine-x"]
    assert "no game has --language sw" in run("--all", "--language", "sw").output


def test_the_preview_sees_an_edition_mended_and_then_changed(desk):
    desk.write(GAME | {E + "data/cards.csv": "name,leave-out\nNobody,yes"})
    session = Session(desk.game, make_print.Options(edition="x"))
    assert not session.maker
    for cost in ("7", "88"):
        session.watch_what_was_read()
        desk.write({E + "data/cards.csv": f"name,cost\nOgre,{cost}"})
        session.look_again()
        assert session.maker and session.game.data.get("cards")[0].get("cost") == cost


@pytest.mark.parametrize(
    ("secret", "status"), [("---\nweb: false\n---\n# Plot", 0), ("# Plot {web=false}", 1)]
)
def test_what_replaces_a_secret_is_not_published(desk, secret, status):
    files = game("book: {kind: book, chapters: '*.md', web: read-only}") | {"a.md": "# Open"}
    desk.write(files | {"b.md": secret, E + "b.md": "# Plot\n\nThe butler."})
    result = run("export", desk.game, "--for=web", "--edition=x", "--out", desk.out)
    assert result.exit_code == status, result.output
    pages = [path.read_text("utf-8") for path in desk.out.rglob("*.html")]
    assert bool(pages) != bool(status) and not any("butler" in page for page in pages)
