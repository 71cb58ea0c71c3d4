import json

import pytest
from PIL import Image, ImageDraw

import make_print
from make_print.model.diagnostic import Report
from make_print.preview.session import Session
from make_print.run.new.game import new_game
from support import game, image_bytes, where

BLUE, GROUND, RED, WHITE, BLACK = (0, 0, 255), (255, 255, 0), (255, 0, 0), (255,) * 3, (0,) * 3
FIGURE, SQUARE = 'd="M30 30h40v40H30z"', 'd="M0 0h100v100H0z"'


def svg(body, root=""):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" {root}>{body}</svg>'


def sheet(body, files, **settings):
    page = f'<page fill="#ff0" colour="#00f" size="20mm">{body}</page>'
    settings = {"icons": "auto", **settings}
    component = "sheet: {kind: sheet, template: sheet}"
    return game(component, **settings) | {"templates/sheet.xml": page} | files


def icon(name):
    return f'<icon name="{name}" x="20mm" y="20mm"/>'


def figure_and_ground(pdf):
    picture = pdf.picture(dots_per_mm=1)
    return picture.getpixel((30, 30)), picture.getpixel((22, 30))


def bitmap(figure, ground, kind="PNG"):
    picture = Image.new("RGB" if kind == "JPEG" else "RGBA", (200, 200), ground)
    ImageDraw.Draw(picture).rectangle((60, 60, 139, 139), figure)
    return image_bytes(picture, kind)


ON_BLACK = svg(f'<path {SQUARE}/><path fill="#fff" {FIGURE}/>')
RED_ONE = svg(f'<path fill="red" {FIGURE}/>')
ONE_COLOUR = {
    "on-black.svg": ON_BLACK,
    "on-white.svg": svg(f'<path {SQUARE} fill="#fff"/><g style=""><path {FIGURE}/></g>'),
    "on-nothing.svg": svg(
        f'<path {SQUARE} fill-opacity="0"/>'
        f'<g transform="translate(0,0)"><path style="fill:#fff" {FIGURE}/></g>'
    ),
    "padded.svg": svg(f'<path {SQUARE} fill="none"/><path {FIGURE}/>'),
    "stroked.svg": svg('<path d="M30 50h40"/>', 'fill="none" stroke="#000" stroke-width="40"'),
    "styled.svg": svg(f'<style>.a{{fill:#231f20}}</style><path class="a" {FIGURE}/>'),
    "red.svg": RED_ONE,
    "clear.png": bitmap("black", (0, 0, 0, 0)),
    "square.png": bitmap("white", "black"),
    "scan.jpg": bitmap("black", "white", "JPEG"),
}


@pytest.mark.parametrize("file", ONE_COLOUR)
def test_an_icon_of_one_colour_takes_the_texts(desk, file):
    pdf = desk.pdf("sheet", sheet(icon(file[:-4]), {f"icons/{file}": ONE_COLOUR[file]}))
    assert figure_and_ground(pdf) == (BLUE, GROUND)
    assert pdf.area(BLUE).size == pytest.approx((8, 8), abs=0.25)
    assert not pdf.reader.pages[0].images


@pytest.mark.parametrize(
    ("file", "content", "colours"),
    [
        ("a.svg", svg(f'<path {SQUARE}/><path fill="red" {FIGURE}/>'), (RED, BLACK)),
        (
            "a.svg",
            svg(f'<circle cx="50" cy="50" r="50"/><path fill="#fff" {FIGURE}/>'),
            (WHITE, BLUE),
        ),
        ("a.svg", svg(f'<path {SQUARE}/><path fill="currentColor" {FIGURE}/>'), (BLUE, BLACK)),
        ("a.png", bitmap("red", "black"), (RED, BLACK)),
        ("coloured/a.svg", RED_ONE, (RED, GROUND)),
    ],
    ids=["two colours", "disc", "current", "bitmap", "kept"],
)
def test_what_keeps_its_colours(desk, file, content, colours):
    pdf = desk.pdf("sheet", sheet(icon("a"), {f"icons/{file}": content}))
    assert figure_and_ground(pdf) == colours


def test_a_game_that_does_not_ask_prints_the_file_as_it_is(desk):
    files = {"icons/a.svg": ON_BLACK, "icons/lorc/b.svg": ON_BLACK}
    pdf = desk.pdf("sheet", sheet(icon("a"), files, icons="plain"))
    assert figure_and_ground(pdf) == (WHITE, BLACK)
    assert "icons: auto" in desk.fault(sheet(icon("b"), files, icons="plain")).hint


def test_the_same_name_twice(desk):
    files = {"icons/1x1/ann/a.svg": ON_BLACK, "icons/1x1/coloured/a.svg": RED_ONE}
    fault = desk.fault(sheet(icon("a"), files), "warning")
    assert fault.message == "the icon `a` is `ann/a`, and not `coloured/a`"
    pdf = desk.pdf("sheet", sheet("<text>:coloured/a: :stock/coin:</text>", {}))
    assert pdf.area(RED) and ":" not in pdf.text()
    nearer = {"icons/coloured/a.svg": RED_ONE}
    assert figure_and_ground(desk.pdf("sheet", sheet(icon("a"), nearer))) == (RED, GROUND)
    assert desk.fault(sheet(icon("bob/a"), {})).hint == "did you mean `coloured/a`?"


CORNER = '<path fill="currentColor" d="M10 20h5v2h-5z"/>'
SET = {
    "prefix": "set",
    "left": 10,
    "top": 20,
    "width": 10,
    "height": 10,
    "icons": {"a": {"body": CORNER}, "wide": {"body": CORNER, "width": 20}},
    "aliases": {
        "across": {"parent": "a", "hFlip": True},
        "back": {"parent": "across", "hFlip": True},
        "turned": {"parent": "a", "rotate": 1},
        "both": {"parent": "turned", "vFlip": True},
        "upright": {"parent": "wide", "rotate": 3},
        "loop": {"parent": "loop"},
        "flat": {"parent": "a", "height": 0},
    },
}
SETS = {"icons/set/icons.json": json.dumps(SET), "icons/set/info.json": '{"prefix": "set"}'}


@pytest.mark.parametrize(
    ("name", "edges"),
    [
        ("set:a", (0, 0, 10, 4)),
        ("set/across", (10, 0, 20, 4)),
        ("back", (0, 0, 10, 4)),
        ("turned", (16, 0, 20, 10)),
        ("both", (0, 0, 4, 10)),
        ("upright", (0, 15, 2, 20)),
    ],
)
def test_an_iconify_set(desk, name, edges):
    area = desk.pdf("sheet", sheet(icon(name), SETS)).area(BLUE)
    assert [edge - 20 for edge in vars(area).values()] == pytest.approx(edges, abs=0.2)


def test_a_colour_that_a_set_names_is_meant(desk):
    icons = {"width": 100, "height": 100, "icons": {"a": {"body": f'<path fill="#f00" {FIGURE}/>'}}}
    pdf = desk.pdf("sheet", sheet(icon("a"), {"icons/emoji.json": json.dumps(icons)}))
    assert figure_and_ground(pdf) == (RED, GROUND)


@pytest.mark.parametrize("name", ["loop", "flat"])
def test_a_faulty_icon_in_a_set(desk, name):
    fault = desk.fault(sheet(icon(name), SETS))
    assert name in fault.message and fault.place.file.endswith("icons.json")


def test_a_set_is_read_only_for_a_name_that_is_no_file(desk):
    files = {"icons/cut.json": '{"icons": {\n"a": ', "icons/a.svg": ON_BLACK}
    desk.pdf("sheet", sheet(icon("a"), files))
    assert where(desk.fault(sheet(icon("coin"), {}), "warning")) == "cut.json:2:6"
    assert "cut.json" in desk.fault(sheet(icon("b"), {})).hint


def test_symbols_keywords_and_templates_find_them(desk):
    body = "<text>{wide} [Back] Fly :set:a: :set/{{ 'a' }}: {{ has_icon('turned') }} [wide!]</text>"
    pdf = desk.pdf("sheet", sheet(body, SETS, symbols="icons", keywords="{Fly: {icon: set/both}}"))
    assert pdf.text().startswith("Fly true [wide!]")


def test_a_lone_file_has_them_and_new_writes_the_key(desk, tmp_path):
    files = {"cards.csv": "name,text\nA,Pay :wide: and :b:\n", "icons/x/b.svg": RED_ONE} | SETS
    pdf, notes = desk.lone("cards.csv", files)
    assert "Pay and" in pdf.text() and not pdf.area(RED, dots_per_mm=4)
    assert any(note.severity == "note" and "icons/coloured/" in note.hint for note in notes)
    assert ":b:" in desk.lone("cards.csv", {}, dialect="plain")[0].text()
    for name, origin in (("from", str(desk.game / "cards.csv")), ("fresh", None)):
        assert new_game(tmp_path / name, origin, Report())
        assert "\nicons: auto" in (tmp_path / name / "game.yaml").read_text()
    assert not [d for d in make_print.check(tmp_path / "from").diagnostics if "icon" in d.message]


@pytest.mark.parametrize("file", ["icons/x/y/a.svg", "icons/a.json"])
def test_the_preview_notices_a_saved_icon(desk, file):
    def saved(side):
        body = f'<path d="M0 0h{side}v9H0z"/>'
        return {file: svg(body) if "svg" in file else json.dumps({"icons": {"a": {"body": body}}})}

    def shown():
        context = session.maker.typesetter.context
        return context.pictures.icon("a", context.cascade.root, None)

    session = Session(desk.write(sheet(icon("a"), saved(5))), make_print.Options())
    before = shown()
    session.watch_what_was_read()
    desk.write(saved(12))
    session.look_again()
    assert shown() != before


WOLVES = json.dumps({"prefix": "mdi", "icons": {"wolf-head": {"body": '<path d="M0 0h9v9z"/>'}}})


def test_only_icons_counts_those_of_a_set(desk):
    counts = (":mdi:wolf-head: :sun::mdi/wolf-head:", ":mdi:wolf-head: x", ":mdi:sun:")
    body = "".join(f"{{{{ only_icons('{each}') }}}};" for each in counts)
    files = sheet(f'<text x="9mm" y="9mm">{body}</text>', {"icons/mdi.json": WOLVES})
    assert desk.pdf("sheet", files).text() == "3;0;0;"


def test_a_brew_finds_its_icons_in_a_set(desk):
    files = {"brew.md": "# Wolves\n\nA :gi_wolf_head: bites.", "icons/all/set.json": WOLVES}
    pdf, said = desk.lone("brew.md", files, dialect="homebrewery")
    assert {each.severity for each in said} == {"note"} and "A bites" in pdf.text()


def test_a_tiny_bitmap_is_reported_unless_it_is_pixel_art(desk):
    disc = Image.new("RGBA", (64, 64))
    ImageDraw.Draw(disc).ellipse((4, 4, 60, 60), BLACK)
    ways = {"soft": Image.Resampling.BOX, "hard": Image.Resampling.NEAREST}
    files = {f"icons/{n}.png": image_bytes(disc.resize((16, 16), way)) for n, way in ways.items()}
    fault = desk.fault(sheet(icon("soft") + icon("hard"), files), "warning")
    assert fault.place.file.endswith("soft.png") and "16 × 16 pixels" in fault.message
