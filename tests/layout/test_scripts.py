"""Fonts, scripts and icons in running text."""

import pytest

from font_making import RED, font
from support import game, page, write

DOT = {"icons/dot.svg": '<svg viewBox="0 0 1 1"><rect width="1" height="1" fill="red"/></svg>'}


@pytest.mark.parametrize(
    ("kind", "weight", "width"),
    [("otf", 400, 4), ("variable", 400, 4), ("variable", 550, 10), ("variable", 700, 16)],
)
def test_a_games_font_is_used_at_the_weight_asked_for(desk, kind, weight, width):
    body = f'<text font="Bars" size="20mm" weight="{weight}" colour="red">A</text>'
    pdf = desk.pdf(
        "sheet", page(body) | {f"fonts/b.{'otf' if kind == 'otf' else 'ttf'}": font("AB ", kind)}
    )
    assert pdf.area(RED).size == pytest.approx((width, 14), abs=0.3) and pdf.text() == "A"


def test_one_glyph_for_two_letters_copies_out_as_typed(desk):
    for kind in ("otf", "ttf"):
        pdf = desk.pdf(
            "sheet", page('<text font="Bars">ABBA</text>') | {"fonts/b.otf": font("AB ", kind)}
        )
        assert pdf.text() == "ABBA"


def test_an_installed_font_is_the_last_resort_and_is_named(desk, tmp_path, monkeypatch):
    write(tmp_path / "installed", {"bars.ttf": font("ཁ")})
    monkeypatch.setattr(
        "make_print.resources.fonts.installed_fonts.FOLDERS", (str(tmp_path / "installed"),)
    )
    assert "installed font Bars" in desk.fault(page("<text>aཁ</text>"), "note").message


@pytest.mark.parametrize(
    "text", ["中文字" * 20, "https://example.com/" + "a.long/path_" * 9, "x" * 200]
)
def test_text_with_no_spaces_breaks_inside_its_box(desk, text):
    files = page(f'<text width="50mm" colour="red" size="12pt">{text}</text>') | {
        "fonts/b.ttf": font("中文字")
    }
    pdf = desk.pdf("sheet", files)
    assert pdf.text().replace(" ", "") == text
    assert pdf.area(RED).right <= 60.1 and pdf.area(RED).size[1] > 10


def test_latin_extensions_and_cyrillic_copy_out(desk):
    assert desk.pdf("sheet", page("<text>Żółć ěř Жук ō 3♠</text>")).text() == "Żółć ěř Жук ō 3♠"


def test_text_shrinks_in_both_directions(desk):
    eight = "<br>".join("abcdefgh")
    body = f"""<column size="20pt" min-size="5pt"><text height="75pt" fit="shrink">{eight}</text>
      <text width="40mm" lines="1" fit="shrink">A very long title indeed Z</text></column>"""
    pdf = desk.pdf("sheet", page(body))
    assert pdf.find("h").bottom < 10 + 26.5 and 45 < pdf.find("Z").right <= 50.1


@pytest.mark.parametrize("align", ["left", "center", "right"])
def test_an_icon_follows_its_number_at_one_height(desk, align):
    def laid(text):
        return desk.pdf("sheet", page(f'<text size="20pt" align="{align}">{text}</text>') | DOT)

    alone = laid(":dot:").area(RED)
    pdf = laid("Gain — 1 :dot:")
    assert 0 < pdf.area(RED).left - pdf.find("1").right < 3
    assert (pdf.area(RED).top, pdf.area(RED).bottom) == (alone.top, alone.bottom)


def test_an_outline_and_a_shadow_do_not_repeat_the_text(desk):
    body = '<text font="Bars" size="20mm" outline="1mm red" shadow="5mm 3mm blue">A</text>'
    pdf = desk.pdf("sheet", page(body) | {"fonts/b.ttf": font("A ")})
    ring, shadow = pdf.area(RED), pdf.area((0, 0, 255))
    assert ring.size == pytest.approx((6, 16), abs=0.3) and pdf.text() == "A"
    assert (shadow.right - ring.right, shadow.bottom - ring.bottom) == pytest.approx(
        (5, 3), abs=0.3
    )


def test_keywords_are_styled_on_cards_and_in_books_but_not_in_names(desk):
    files = game(
        "cards: {kind: deck, data: cards, front: f}, book: {kind: book, chapters: b.md}",
        keywords="{fly: {forms: [flies], icon: dot}}",
    ) | {
        "data/cards.yaml": "- {name: Fly Agaric, text: It flies. Not a flyer.}",
        "templates/f.xml": "<card><text>{{ card.name }} / {{ card.text|markdown }}</text></card>",
        "b.md": "# Fly\n\nNow Fly away.",
    }
    for name, word in (("cards", "flies"), ("book", "away")):
        pdf = desk.pdf(name, files | DOT)
        assert pdf.area(RED).size[0] < 4 and 0 < pdf.find(word).left - pdf.area(RED).right < 9
    assert any("Bold" in name for name in desk.read("cards").fonts())
