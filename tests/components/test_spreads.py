"""Left-hand starts, facing pairs, and what lies across two pages."""

import pytest
from PIL import Image

from exported import Exported
from support import Pdf, book, game, image_bytes, where

RED, BLUE, GREEN = (255, 0, 0), (0, 0, 255), (0, 255, 0)
SMALL = "size: 80x100mm, margin: 12mm"


def halves(size=(1600, 1000)):
    """Red on the left and blue on the right."""
    picture = Image.new("RGB", size, RED)
    picture.paste(BLUE, (size[0] // 2, 0, *size))
    return image_bytes(picture)


PICTURES = {"art/map.png": halves(), "art/band.png": halves((1600, 300))}


def lines(count, word="Line"):
    return "".join(f"{word} {n}.\n\n" for n in range(count))


def made(desk, markdown, settings="", **options):
    """The book, and what was said of it."""
    result = desk.build(book(markdown, f"{SMALL}, {settings}") | PICTURES, only=["book"], **options)
    assert result.ok, result.diagnostics
    return desk.read("book"), result.diagnostics


def page_of(pdf, words):
    return next(n + 1 for n in range(len(pdf)) if words in pdf.text(n))


@pytest.mark.parametrize(
    ("markdown", "settings", "page"),
    [
        ("# A\n\nHere.\n", "start: left", 2),
        ("# A\n\nHere.\n", "start: left, cover: book-cover", 2),
        ("# A\n\n# B\n\nHere.\n", "start: left", 4),
        ("# A\n\n# B\n\n# C {start=left}\n\nHere.\n", "", 4),
        ("# A\n\n# B {start=right}\n\nHere.\n", "start: run-on", 3),
        ("# A\n\n# B {start=run-on}\n\nHere.\n", "start: right", 1),
        ("# A\n\n## B {start=left}\n\nHere.\n", "plain: true", 2),
        ('A\n\n<break/>\n\nB\n\n<break to="left"/>\n\nHere.\n', "", 4),
        ("A\n\n\\page\n\nB\n\n\\page left\n\nHere.\n", "plain: true", 4),
        ("# A\n\n\\page left\n\n# B\n\nHere.\n", "start: right", 2),
    ],
)
def test_a_side_is_a_true_side(desk, markdown, settings, page):
    pdf, said = made(desk, markdown, settings)
    assert page_of(pdf, "Here.") == page
    assert not said
    assert page < 4 or pdf.text(page - 2) == ""


def test_a_left_hand_chapter_has_an_even_folio(desk):
    pdf, (note,) = made(desk, "Front.\n\n# A {folio=1}\n", "start: left")
    assert pdf.text(1).split()[0] == "2"
    assert note.severity == "note" and "page 2" in note.message


def test_other_words_for_a_side_get_ours(desk):
    said = made(desk, "# A {start=verso}\n\n\\page odd\n\n# B {start=Dawn}\n")[1]
    assert [each.hint for each in said] == ["write `start=left`", "write `\\page right`"]


def test_a_spread_waits_for_a_left_hand_page_while_the_text_goes_on(desk):
    text = "A\n\n\\page\n\nPage {{ page('m') }}.\n\n![Map](map.png){.spread #m}\n\n"
    pdf, said = made(desk, text + lines(30))
    assert not said
    assert "Page 4." in pdf.text(1) and "Line" in pdf.text(2) and "Line" in pdf.text(5)
    assert pdf.area(RED, 3).size == pdf.area(BLUE, 4).size == pytest.approx((80, 100), abs=0.3)
    assert pdf.area(BLUE, 3) is pdf.area(RED, 4) is None
    stored = {
        image.indirect_reference.idnum for n in (3, 4) for image in pdf.reader.pages[n].images
    }
    assert len(stored) == 1
    assert figures(pdf.reader.root_object["/StructTreeRoot"]["/K"]) == ["Map"]


def figures(node):
    node = node.get_object()
    if not isinstance(node, dict) or "/S" not in node:
        return []
    own = [node["/Alt"]] if node["/S"] == "/Figure" else []
    return own + [alt for child in node["/K"] for alt in figures(child)]


def test_a_spread_with_no_text_left_follows_a_blank_page_and_says_so(desk):
    pdf, (note,) = made(desk, "# A\n\n# B\n\n![Map](map.png){.spread}\n\n# C\n")
    assert (len(pdf), pdf.text(2), note.severity) == (6, "", "note")


def test_a_captioned_spread_is_whole_and_its_caption_is_clear_of_the_fold(desk):
    pdf, _ = made(desk, f'A\n\n![Map](map.png "{"The downs. " * 8}"){{.spread}}\n')
    left, right = pdf.area(RED, 1), pdf.area(BLUE, 2)
    assert left.size == pytest.approx(right.size, abs=0.2)
    assert left.size[0] / left.size[1] == pytest.approx(0.8, abs=0.01)
    assert pdf.text(1).count("downs") == 8 and pdf.text(2) == ""


def test_a_spread_is_judged_at_its_printed_size(desk):
    files = book("A\n\n![Map](small.png){.spread}\n", SMALL) | {"art/small.png": halves((800, 500))}
    assert "127 dpi" in desk.fault(files, "warning").message


def test_bleed_at_the_fold_comes_from_the_other_half(desk):
    files = book("A\n\n![Map](map.png){.spread}\n", "size: half") | {"art/map.png": halves()}
    pdf = Pdf(Exported(desk, files, "lulu").files["book-interior.pdf"])
    assert pdf.colour_at(pdf.size(1)[0] - 1.5, 100, 1) == BLUE
    assert pdf.colour_at(1.5, 100, 2) == RED


@pytest.mark.parametrize("edge", ["top", "bottom"])
def test_a_band_has_text_beside_it_on_both_pages(desk, edge):
    pdf, _ = made(desk, f"# A {{start=left}}\n\n![B](band.png){{.spread .{edge}}}\n\n{lines(12)}")
    for page, colour in ((1, RED), (2, BLUE)):
        band, word = pdf.area(colour, page), pdf.find("Line", page)
        assert band.size == pytest.approx((80, 30), abs=0.3)
        assert word.top > band.bottom if edge == "top" else band.bottom > 99.7
    assert pdf.text().count("Line") == 12


def test_a_layout_across_two_pages_gives_each_its_own_words_and_ids(desk):
    layout = """On {{ page('east') }}.

<page span="true"><text x="10mm" y="20mm">West</text>
<text x="100mm" y="20mm" id="east">East</text>
<text x="74mm" y="50mm">Astride</text></page>
"""
    pdf, (warning,) = made(desk, layout)
    assert "On 3." in pdf.text(0)
    assert [page_of(pdf, "West"), page_of(pdf, "East"), pdf.text().count("West")] == [2, 3, 1]
    assert "“Astride” lies in the gutter" in warning.message
    assert where(warning).startswith("book.md:5")


def test_a_layouts_ground_covers_both_pages_and_takes_no_low_ink(desk):
    layout = 'A\n\n<page span="true" fill="#00ff00"/>\n'
    assert made(desk, layout)[0].area(GREEN, 2).size == pytest.approx((80, 100), abs=0.3)
    assert made(desk, layout, ink="low")[0].picture(2).getextrema() == ((255, 255),) * 3


@pytest.mark.parametrize("settings", ["", "plain: true", "dialect: pandoc"])
def test_a_pair_holds_a_map_and_its_key(desk, settings):
    pair = (
        "::: facing\n![Map](map.png){.page}\n\n## Key\n\n::: example\nBoxed.[^n]\n:::\n\nLast.\n:::"
    )
    pdf, said = made(desk, f"A\n\n\\page\n\nB\n\n{pair}\n\nAfter.\n\n[^n]: Noted.\n", settings)
    assert not said and ":::" not in pdf.text()
    assert pdf.text(2) == "" and pdf.area(RED, 3)
    assert [page_of(pdf, each) for each in ("Key", "Last.", "Noted.", "After.")] == [5, 5, 5, 6]


@pytest.mark.parametrize("start", ["page", "run-on"])
def test_a_headings_pair_ends_at_the_next_of_its_level(desk, start):
    text = "# A\n\n# B {.facing}\n\n## Under\n\n# Next\n"
    pdf, (note,) = made(desk, text, f"start: {start}")
    assert [page_of(pdf, "Under"), page_of(pdf, "Next"), pdf.text(2)] == [2, 4, ""]
    assert note.severity == "note"


def test_a_pair_that_is_too_long_says_by_how_much(desk):
    pdf, (warning,) = made(desk, f"A\n\n::: facing\nB\n\n\\page\n\nC\n\n\\page\n\n{lines(4)}:::\n")
    assert "takes 3 pages: it is too long by about 4 lines" in warning.message
    assert where(warning) == "book.md:3:1" and "Line 3." in pdf.text(3)


def test_a_games_own_style_named_facing_is_a_box(desk):
    files = game("book: {kind: book, chapters: book.md}", theme="theme.yaml") | {
        "theme.yaml": "styles: {facing: {fill: '#00ff00'}}",
        "book.md": "A\n\n::: facing\nB\n:::\n",
    }
    pdf = desk.pdf("book", files)
    assert len(pdf) == 1 and pdf.area(GREEN)


@pytest.mark.parametrize(
    ("markdown", "words"),
    [
        ("![M](map.png){.spread .left}", "`left` has no effect"),
        ("![B](band.png){.spread .top}", "no text is left"),
        ("| A |\n| - |\n| ![M](map.png){.spread} |", "is left out"),
        (":::: sidebar\nA\n\n::: facing\nB\n:::\n::::", "cannot choose its page"),
        ("::: facing\n::: facing\nA\n\n\\page\n\nB\n:::\n:::", "inside another"),
        ("# A {.facing start=right}\n\n\\page\n\nB", "`start=right` has no effect"),
    ],
)
def test_what_can_have_no_effect_is_reported(desk, markdown, words):
    said = made(desk, f"Text.\n\n{markdown}\n")[1]
    assert [words in each.message for each in said if each.severity == "warning"] == [True]
