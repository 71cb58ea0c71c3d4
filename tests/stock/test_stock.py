"""The stock templates, themes and starter games, judged by the PDFs that they give."""

import csv
import io
import re
import subprocess
import sys

import pytest
from PIL import Image

import make_print
from support import REPOSITORY, deck, game

TEMPLATES = REPOSITORY / "templates"
THEMES = sorted(path.stem for path in (TEMPLATES / "themes").glob("*.yaml"))
FACES = ["card", "card-text", "card-full-art", "card-stats", "card-playing", "card-two-way"]
SIZES = ["mini", "poker", "jumbo", "mini landscape"]
STATS = ["Attack", "Health", "Speed", "Range", "Luck", "Size"]
FIELDS = ["Home", "Diet", "Foe", "Ally", "Set", "Artist"]
ROWS = [
    {"Name": "Fox", "Type": "Beast", "Cost": "0", "Text": "Pounce.", "Flavour": "Sly.", "Luck": 77},
    {"Name": "Pictured", "Cost": "Discard two cards and a gem", "Text": "Shine. " * 18},
    {"Name": "The Last Cartographer of the Drowned Provinces", "Cost": "12", "Text": "Survey."},
    {"Name": "Lonely"},
    {"Text": "Nameless words."},
    {"Name": "false", "Type": "Omen", "Rank": "10", "Suit": "Hearts", "Text": "Beware."},
    {"Name": "Crowded", "Type": "Giant", "Cost": "9", "Text": "Stomp."}
    | {name: 101 + number for number, name in enumerate(STATS)}
    | {name: f"Where{number}" for number, name in enumerate(FIELDS)},
]


def table(rows):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(dict.fromkeys(key for row in rows for key in row)))
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def picture(colour):
    data = io.BytesIO()
    Image.new("RGB", (1200, 1200), colour).save(data, "JPEG")
    return data.getvalue()


def squashed(text):
    return "".join(str(text).lower().split())


def faults(folder, **options):
    """All that `check` says, other than that art is missing."""
    found = make_print.check(folder, make_print.Options(**options)).diagnostics
    return [str(fault) for fault in found if "unfilled" not in fault.message]


def decks(faces, size, theme):
    components = (f"{f}: {{kind: deck, data: cards, front: {f}, size: {size}}}" for f in faces)
    files = {"data/cards.csv": table(ROWS), "art/pictured.jpg": picture("teal")}
    return game(", ".join(components), theme=theme) | files


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.slow
def test_no_face_loses_a_cell(desk, theme, size):
    result = desk.build(decks(FACES, size, theme), only=FACES)
    assert not result.diagnostics
    for face in FACES:
        printed = squashed(desk.read(face).text())
        for row in ROWS:
            for heading, value in row.items():
                # A playing card draws its suit.
                if (face, heading) != ("card-playing", "Suit"):
                    assert squashed(value) in printed, (face, heading)
        assert all(squashed(label) in printed for label in STATS + FIELDS), face


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEMES)
def test_the_smallest_faces_pass_check(desk, theme):
    assert not faults(desk.write(decks(FACES, "mini", theme)))


@pytest.mark.parametrize("face", FACES)
def test_a_cost_of_zero_prints(desk, face):
    files = game(f"cards: {{kind: deck, data: cards, front: {face}}}")
    pdf = desk.pdf("cards", files | {"data/cards.csv": "name,cost\nImp,0\n"})
    assert "0" in pdf.text().split()


def test_long_text_takes_the_room_of_a_placeholder_but_not_of_a_picture(desk):
    rows = [{"name": "Saga", "text": "The road goes on. " * 45}]
    desk.write(game("cards: {kind: deck, data: cards}") | {"data/cards.csv": table(rows)})
    assert not make_print.check(desk.game, make_print.Options()).diagnostics
    assert desk.pdf("cards", {"art/saga.jpg": picture("teal")}).reader.pages[0].images


def test_a_playing_card_has_its_index_in_opposite_corners(desk):
    files = game("cards: {kind: deck, data: {suit: suits, rank: ranks}, front: card-playing}")
    pdf = desk.pdf("cards", files | {"data/suits.yaml": "[clubs]", "data/ranks.yaml": "[Queen]"})
    assert pdf.text().split().count("Q") == 2


def test_a_two_way_card_prints_its_reversed_columns(desk):
    rows = [{"name": "Sun", "text": "Rise.", "Reversed title": "Eclipse", "Reversed": "Fall."}]
    files = game("cards: {kind: deck, data: cards, front: card-two-way}")
    pdf = desk.pdf("cards", files | {"data/cards.csv": table(rows)})
    assert pdf.text().count("Sun") == pdf.text().count("Rise.") == 1
    assert pdf.text().count("Eclipse") == pdf.text().count("Fall.") == 1


@pytest.mark.parametrize("back", ["card-back", "card-back-plain"])
def test_backs_do_not_betray_a_card(desk, back):
    files = game(f"cards: {{kind: deck, data: cards, back: {back}, colour: '{{{{ hue }}}}'}}")
    backs = []
    for row in ("Imp,Beast,maroon", "Hex,Spell,navy"):
        pdf = desk.pdf("cards", files | {"data/cards.csv": f"name,type,hue\n{row}\n"})
        backs.append(pdf.picture(1).tobytes())
    assert backs[0] == backs[1]


OTHERS = """
    title: The Remarkable Voyages of the Lantern Fleet
    subtitle: A game of bargains
    credit: By Ada Quill
    theme: THEME
    components:
      backs: {kind: deck, data: tokens, size: mini, front: card-back, back: card-back-plain}
      round: {kind: deck, data: tokens, size: 25mm, shape: round, front: token}
      square: {kind: deck, data: tokens, size: 20mm, front: token, values: {shape: rect}}
      hex: {kind: deck, data: tokens, size: 26mm x 30mm, shape: hex, front: token}
      hero: {kind: sheet, template: character-sheet}
      pilot:
        kind: sheet
        template: character-sheet
        size: half
        values: {details: [Callsign], stats: [Nerve], tracks: {Fuel: 12}, reminder: Roll high.}
      aid: {kind: sheet, chapters: rules.md, master: reference-sheet, margin: 32mm 14mm 16mm}
      squares: {kind: mat, template: mat, size: 190mm x 150mm, values: {cell: 2cm}}
      hexes: {kind: mat, template: mat, size: paper, values: {grid: hex, cell: 18}}
      book: {kind: book, chapters: rules.md, cover: book-cover, opener: book-opener}
"""


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEMES)
def test_the_other_templates(desk, theme):
    files = {
        "game.yaml": OTHERS.replace("THEME", theme),
        "data/tokens.csv": "name,icon,type\nWound,heart,\n5,,\nPoisoned,skull,Status\n",
        "rules.md": "# Trading\n\nHaggle.\n",
    }
    assert not faults(desk.write(files))
    expected = {
        "backs": ["Lantern Fleet"],
        "hex": ["Wound", "5", "Poisoned", "Status"],
        "pilot": ["Callsign", "Nerve", "Fuel", "Roll high."],
        "aid": ["Lantern Fleet", "Haggle."],
        "squares": ["ABCDEFGH"],
        "book": ["Lantern Fleet", "A game of bargains", "By Ada Quill", "Trading"],
    }
    assert desk.build(only=list(expected)).ok
    for name, words in expected.items():
        printed = squashed(desk.read(name).text())
        assert all(squashed(word) in printed for word in words), name
    assert {"Callsign", "Nerve", "Fuel 12"} <= desk.read("pilot").reader.get_fields().keys()


@pytest.mark.parametrize(("values", "numbered"), [("{}", False), ("{chapter_label: Part}", True)])
def test_an_opener_is_numbered_only_when_asked(desk, values, numbered):
    files = game(f"book: {{kind: book, chapters: a.md, opener: book-opener, values: {values}}}")
    pdf = desk.pdf("book", files | {"a.md": "# Trading\n\nHaggle.\n"})
    # The folio is the other 1.
    assert pdf.text().count("1") == 1 + numbered


@pytest.mark.slow
@pytest.mark.parametrize("origin", [[], ["--from", "list.csv"]])
def test_a_new_game_builds_on_either_paper(tmp_path, origin):
    (tmp_path / "list.csv").write_text(table(ROWS))
    command = [sys.executable, "-m", "make_print", "new", "low-tide", *origin]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    for paper in ("letter", "a4"):
        options = make_print.Options(out=tmp_path / "out", paper=paper, strict=True)
        result = make_print.build(tmp_path / "low-tide", options)
        assert result.ok and not result.diagnostics


def test_the_reference_names_every_icon_template_and_theme():
    page = (REPOSITORY / "docs/stock.md").read_text("utf-8")
    icons = set(re.findall(r"`([\w-]+)`", page.partition("## Icons")[2]))
    assert icons == {path.stem for path in (REPOSITORY / "assets/icons").glob("*.svg")}
    assert all(f"`{name}`" in page for name in FACES + THEMES)


def test_the_reference_s_picture_frame_builds(desk):
    page = (REPOSITORY / "docs/stock.md").read_text("utf-8")
    frame = io.BytesIO()
    Image.new("RGBA", (750, 1050)).save(frame, "PNG")
    for template in re.findall(r"(?s)```xml\n(.*?)```", page):
        files = game("cards: {kind: deck, data: cards, front: framed}") | {
            "data/cards.csv": "name,text\nImp,Bite.\n",
            "art/frame.png": frame.getvalue(),
            "templates/framed.xml": template,
        }
        assert "Bite." in desk.pdf("cards", files).text()


def test_a_template_that_extends_a_face_keeps_its_own_names_and_its_own_face(desk):
    template = """
        {% extends "stock/card" %}
        {% set deck, text_size = "Marsh", "large" %}
        {% set face = {"title": card.name, "text": "Lurk.", "type": "", "cost": "", "flavour": "", "art": "x",
                       "has_art": false, "accent": "accent", "motto": "Ever damp",
                       "stats": [{"label": "Bite", "value": "41"}], "fields": [{"label": "Home", "value": "Fen"}]} %}
        {% block foot %}<text padding="2mm">{{ deck }} {{ text_size }} {{ face.motto }}</text>{% endblock %}
    """
    files = game("cards: {kind: deck, data: cards, front: mine}") | {"data/cards.yaml": "[Newt]"}
    text = desk.pdf("cards", files | {"templates/mine.xml": template}).text()
    assert all(words in text for words in ("Newt", "41", "Home Fen", "Marsh large Ever damp"))


@pytest.mark.parametrize("theme", ["classic", "modern", "gothic"])
def test_every_stock_style_is_sound(desk, theme):
    """A build checks only a game's own styles beforehand."""
    themes = REPOSITORY / "templates" / "themes"
    own = (themes / f"{theme}.yaml").read_bytes()
    files = deck("[a]") | {"theme.yaml": own}
    files["game.yaml"] += "theme: theme.yaml\n"
    files["templates/front.xml"] = '<card padding="9mm"><text>Words</text></card>'
    assert "Words" in desk.pdf("cards", files).text()


@pytest.mark.parametrize(
    "extends", ["{% extends 'card' %}", "{% if 1 %}{% extends 'card' %}{% endif %}"]
)
def test_a_template_that_extends_the_card_reads_its_measures_even_with_no_stats(desk, extends):
    measures = "others|length, letters, (load * 100)|int, widest, most, rows, fits"
    front = f"{extends}{{% block text %}}{{{{ [{measures}]|join(' ') }}}}{{% endblock %}}"
    files = deck("- {name: Jab, text: Deal two damage.}", front)
    assert "0 16 2 5 6 0 true" in desk.pdf("cards", files).text()


def test_a_template_that_imports_the_card_reads_them_too(desk):
    front = "{% from 'card' import letters with context %}<card><text>{{ letters }}</text></card>"
    assert desk.pdf("cards", deck("- {name: Jab, text: Deal two.}", front)).text().startswith("9")
