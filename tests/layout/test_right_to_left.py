"""Hebrew and Arabic within lines: their order, their forms, their room, and their text in a PDF."""

import re
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from make_print.export.printed_words import printed_words
from make_print.layout.text.paragraph import set_paragraph
from make_print.load.files.encoding import decode
from make_print.model.diagnostic import Report
from make_print.model.element import Paragraph, Span
from make_print.model.frame import Anchor, Frame, Placed, Text
from make_print.model.style import PLAIN, TextStyle
from make_print.resources.fonts.glyph_outlines import outline_of
from make_print.resources.fonts.library import FontLibrary
from make_print.resources.fonts.open_fonts import open_font
from support import book, deck, page

LTR = TextStyle(FontLibrary().chain("Alegreya", 400, False))
RTL = replace(LTR, is_rtl=True, language="he")
RED = (255, 0, 0)
HEBREW = "בתחילת כל תור השחקן שולף שני קלפים מן החפיסה ומניח אחד מהם על השולחן כשפניו כלפי מטה."
ARABIC = "في بداية كل دور يسحب اللاعب بطاقتين من المجموعة ويضع إحداهما على الطاولة مقلوبة ثم ينتظر."
VOWELLED = "أَلْقِ النَّرْدَ ثُمَّ تَحَرَّكْ إِلَى الْأَمَامِ"


def lines_of(text, style=RTL, width=400.0, indent=0.0):
    spans = [Span(text, style)] if isinstance(text, str) else text
    return set_paragraph(Paragraph(PLAIN, style, None, spans), width, indent, str).lines


def runs_of(line):
    return [item for item in line.items if type(item) is Text]


def seen(line):
    """Its characters from the left, with @ for an icon."""
    found = [(item.x, "@") for item in line.items if type(item) is Placed]
    for run in runs_of(line):
        text = "".join(part.text for part in run.parts)
        found.append((run.x, text[::-1] if run.parts[0].is_rtl else text))
    return "".join(text for _, text in sorted(found))


def glyphs_of(line):
    return [glyph.id for run in runs_of(line) for part in run.parts for glyph in part.glyphs]


def edges(line):
    runs = runs_of(line)
    return round(min(run.x for run in runs), 3), round(max(run.x + run.width for run in runs), 3)


def hebrew(files):
    return files | {"game.yaml": f"language: he\n{files['game.yaml']}"}


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("2d6+3", "2d6+3"),
        ("3/4", "3/4"),
        ("1-3", "1-3"),
        ("50%", "50%"),
        ("+2", "2+"),
        ("1–3", "3–1"),
        ("\u200e-1", "-1"),
        ("\u2066+2\u2069", "+2"),
        ("Fire Staff,", ",Fire Staff"),
        ("\u202eabc\u202c", "cba"),
    ],
)
def test_figures_and_latin_words_between_hebrew_ones(typed, expected):
    (line,) = lines_of(f"אב {typed} גד.")
    assert seen(line) == f".דג {expected} בא"
    assert len(line.items) == len(runs_of(line)), "nothing is said of a missing glyph"


@pytest.mark.parametrize(
    ("style", "typed", "expected"),
    [
        (LTR, "אבג דה.", ".הד גבא"),
        (LTR, "אבג דה 2 HP.", ".HP 2 הד גבא"),
        (LTR, "Zap אבג דהו זחט.", ".טחז והד גבא Zap"),
        (LTR, "אבג דהו, illustrator.", "והד גבא, illustrator."),
        (LTR, "Art: אבג דהו זחט.", "Art: טחז והד גבא."),
        (RTL, "Made by Ann (2020).", "Made by Ann (2020)."),
        (RTL, "Fire Staff אב.", ".בא Fire Staff"),
        (RTL, "\u200fAnn!", "!Ann"),
        (RTL, "+2", "+2"),
        (RTL, "1.", ".1"),
        (replace(LTR, direction="auto"), "אב and so on.", ".and so on בא"),
        (replace(LTR, direction="ltr"), "אבג דהו a.", "והד גבא a."),
    ],
)
def test_which_way_a_paragraph_reads(style, typed, expected):
    assert seen(*lines_of(typed, style)) == expected


def test_lines_are_broken_before_they_are_put_in_order():
    lines = lines_of("אבג one two דה", width=42.0)
    assert [seen(line) for line in lines] == ["one גבא", "הד two"]


def test_icons_marks_and_code_take_their_places():
    icon = Span("coin", RTL, Frame(1.0, 1.0))
    assert seen(*lines_of([Span("אב 2 ", RTL), icon, Span(" 3 גד", RTL)])) == "דג 3 @ 2 בא"
    assert seen(*lines_of([icon, Span(" +2", RTL)])) == "+2 @"
    mark = Span("7", RTL, within=("footnote-mark",))
    assert seen(*lines_of([Span("אב 12.", RTL), mark])) == "7.12 בא"
    assert seen(*lines_of([Span("אב ", RTL), Span("--all", RTL, within=("code",))])) == "--all בא"


def test_alignment_and_indent_start_at_the_right():
    first, *middle, last = map(edges, lines_of(HEBREW, replace(RTL, align="justify"), 120.0, 20.0))
    assert first == (0, 100) and {*middle} == {(0, 120)} and last[0] > 0 and last[1] == 120
    assert edges(*lines_of("אב", replace(RTL, align="right")))[0] == 0
    assert edges(*lines_of("אב", LTR))[1] == 400
    assert edges(*lines_of("אב", replace(LTR, direction="ltr")))[0] == 0
    assert edges(*lines_of([Span("אב", LTR, within=("li",))], LTR))[0] == 0


def test_a_paragraph_may_be_only_an_anchor_or_a_mark():
    anchored = Paragraph(PLAIN, RTL, None, [], Anchor("here"))
    assert set_paragraph(anchored, 99.0, 0.0, str).lines[0].items == (anchored.anchor,)
    assert not lines_of("\u200f")


def test_a_face_is_read_out_from_the_right():
    left, right = (Placed(*lines_of(word, width=50.0), x) for word, x in (("אב", 0), ("גד 1", 60)))
    assert printed_words(Frame(110.0, 20.0, (left, right))) == "גד 1 אב"


def test_brackets_are_turned_round():
    glyph_for = open_font(RTL.fonts[0]).shaper.get_nominal_glyph
    glyphs = glyphs_of(*lines_of("(אב)"))
    assert (glyphs[0], glyphs[-1]) == (glyph_for(ord(")")), glyph_for(ord("(")))


def test_arabic_stays_joined():
    whole = glyphs_of(*lines_of("مستقبل"))
    assert not {*whole} & {*glyphs_of(*lines_of("م س ت ق ب ل"))}
    marked = replace(RTL, underline=True)
    assert glyphs_of(*lines_of([Span("مس", RTL), Span("تق", marked), Span("بل", RTL)])) == whole
    spaced = replace(RTL, tracking=0.2, case="all-small-caps")
    assert edges(*lines_of("مستقبل", spaced)) == edges(*lines_of("مستقبل"))
    assert [glyph for line in lines_of("مستقبل", width=15.0) for glyph in glyphs_of(line)] == whole
    assert glyphs_of(*lines_of("مس\u200cتقبل"))[1] != whole[1]


def test_spacing_leaves_a_vowel_under_its_letter():
    plain, spaced = (runs_of(*lines_of("בָּ", replace(RTL, tracking=n)))[0] for n in (0, 0.5))
    assert outline_of(spaced).points == pytest.approx(outline_of(plain).points)


def test_lines_hold_their_vowel_marks_and_are_evenly_spaced():
    lines = lines_of(f"{VOWELLED} {ARABIC}", replace(RTL, leading=1.0), 100.0)
    assert len(lines) > 3 and len({line.height for line in lines}) == 1
    for line in lines:
        inks = [outline_of(run).bounds for run in runs_of(line)]
        assert min(ink.top for ink in inks) > -0.01
        assert max(ink.bottom for ink in inks) < line.height + 0.01
    assert lines_of(HEBREW)[0].height == lines_of("Abc", LTR)[0].height


def test_marks_that_a_box_would_cut_are_an_error(desk):
    box = '<text size="20pt" leading="1" height="21pt">{}</text>'
    assert desk.build(page(box.format("Abc")), only=["sheet"]).ok
    assert "long" in desk.fault(page(box.format(VOWELLED)), only=["sheet"]).message


@pytest.mark.parametrize(
    ("font", "weight", "file"),
    [("Cinzel", 700, "NotoSerifHebrew-Bold"), ("Alegreya Sans", 400, "NotoSansHebrew-Regular")],
)
def test_the_built_in_face_suits_the_font(font, weight, file):
    style = replace(RTL, fonts=FontLibrary().chain(font, weight, False), weight=weight)
    (run,) = runs_of(*lines_of("שָׁלוֹם עולם", style))
    assert Path(run.parts[0].font.path).stem == file and not run.parts[0].font.made_styles


@pytest.mark.parametrize(
    "markup", ['<span direction="ltr">@</span>', '<span dir="ltr">@</span>', "<bdi>@</bdi>"]
)
def test_a_span_keeps_a_sign_before_its_figure(desk, markup):
    pdf = desk.pdf("sheet", hebrew(page(f"<text>אב {markup.replace('@', '+2')} גד</text>")))
    assert pdf.find("+").left < pdf.find("2").left


def test_the_right_of_html_is_the_right_of_the_page(desk):
    words = '<div dir="rtl" align="right">\n\nאב <span colour="red">גד</span>\n\n</div>'
    pdf = desk.pdf("book", book(words))
    assert pdf.area(RED).left > pdf.size()[0] * 0.7


def test_a_hebrew_title_leaves_the_rest_of_a_footer_in_order(desk):
    files = deck("[a]")
    files["game.yaml"] = files["game.yaml"].replace("Test", "שלום\nshort-credit: 7 אב")
    pdf = desk.pdf("cards", files)
    assert pdf.find("ש").right < pdf.find("1").left < pdf.find("ב").left < pdf.find("7").left


def test_letters_on_a_curve_run_from_the_right(desk):
    words = '<span colour="red">אב</span> <span colour="blue">גד</span>'
    pdf = desk.pdf("sheet", page(f'<text along="arch" size="30pt" height="30mm">{words}</text>'))
    assert pdf.area((0, 0, 255)).right < pdf.area(RED).left


@pytest.mark.parametrize(("text", "is_dropped"), [(HEBREW, True), (ARABIC, False)])
def test_a_drop_capital_stands_at_the_right_and_parts_no_arabic(desk, text, is_dropped):
    files = hebrew(book(f"# 1\n\n{text} {text}"))
    files["game.yaml"] += "theme: theme.yaml\n"
    files["theme.yaml"] = "styles: {lead: {drop: 3}, drop-capital: {colour: red}}"
    pdf = desk.pdf("book", files)
    assert bool(capital := pdf.area(RED)) == is_dropped
    assert not capital or capital.left > pdf.find(text.split()[1]).right


WORDS = ["שלום עולם.", "בָרָא אֵת", "لا إله إلا الله.", "أَلْقِ الْأَمَامِ", "می\u200cخواهم کتاب"]


@pytest.fixture
def copied(desk):
    lines = "".join(f"<text>{line}</text>" for line in (*WORDS, "קבל 12 (או abc) שוב!"))
    return desk.pdf("sheet", hebrew(page(f'<column size="14pt">{lines}</column>')))


def test_text_copies_out_as_typed(copied):
    assert copied.text().startswith(" ".join(WORDS))
    lines = copied.reader.pages[0].extract_text().splitlines()
    assert lines == [*WORDS, "קבל 12 (או abc) שוב!"]


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs Poppler")
def test_poppler_copies_it_out_too(copied):
    text = subprocess.check_output(["pdftotext", copied.path, "-"]).decode()
    assert [*filter(None, re.sub("[\u202a-\u202c]", "", text).splitlines())][:5] == WORDS


def test_the_pdf_draws_the_letters_where_layout_put_them(desk):
    text = '<text size="40pt" colour="{}" shadow="{}" align="justify">{} (שָׁלוֹם), 12 {}</text>'
    letters, shadow = (
        desk.pdf("sheet", hebrew(page(text.format(colour, shadow, VOWELLED, HEBREW)))).picture()
        for colour, shadow in (("red", "none"), ("red", "0.01pt 0 blue"))
    )
    # The shadow is drawn from layout's outlines, and would show beside any letter that had moved.
    colours = [[colour for _, colour in each.getcolors(1 << 24)] for each in (letters, shadow)]
    assert RED in colours[0] and not [c for c in colours[1] if c[2] - c[0] > 150]


def test_workers_write_the_same_bytes(desk, start_workers):
    rows = ", ".join(f'{{name: "{n} {VOWELLED} {HEBREW[n:]}"}}' for n in range(12))
    alone = desk.pdf("cards", deck(f"[{rows}]")).path.read_bytes()
    replies = start_workers("fork")
    assert desk.pdf("cards").path.read_bytes() == alone and replies


@pytest.mark.parametrize(
    ("text", "encoding"),
    [(HEBREW, "cp1255"), (ARABIC, "cp1256"), ("в начале хода игрок тянет две карты", "cp1251")],
)
def test_windows_code_pages_are_told_apart(text, encoding):
    assert decode(text.encode(encoding), Path("cards.csv"), Report()) == text
