import pytest

from support import deck, page, where

LONG = "The quick brown fox jumps over the lazy dog. " * 8


def printed(desk, value, expression="card.text", attributes=""):
    front = f"<card padding='4mm'><text {attributes}>{{{{ {expression} }}}}</text></card>"
    text = desk.pdf("cards", deck(f"- text: |\n    {value}", front)).text()
    return text.partition(" Test · Cards")[0]


@pytest.mark.parametrize(
    "value",
    ["office fjord waffle", "2*3*4 <3 a|b & {{ x }}", "3♠ Ωμέγα Жук", "Kōan q̣̇ 🂡", "010 no 1:30"],
)
def test_text_copies_out_as_typed(desk, value):
    assert printed(desk, value) == value


def test_small_capitals_and_tracking_copy_out_as_typed(desk):
    assert (
        printed(desk, "Wide Words", attributes='case="small-caps" tracking="0.3em"') == "Wide Words"
    )


def test_markdown_is_read_only_when_asked(desk):
    assert printed(desk, '**Draw** a "card"') == '**Draw** a "card"'
    assert printed(desk, '**Draw** a "card"', "card.text|markdown") == "Draw a “card”"
    assert any("Alegreya-Bold" in name for name in desk.read("cards").fonts())


def test_letters_kern(desk):
    body = '<column size="60pt"><text>AVAVAVx</text><text features="-kern">AVAVAVy</text></column>'
    pdf = desk.pdf("sheet", page(body))
    assert pdf.find("x").left < pdf.find("y").left - 3


def test_an_icon_takes_the_colour_of_its_text(desk):
    dot = '<svg viewBox="0 0 1 1"><rect width="1" height="1" fill="currentColor"/></svg>'
    body = '<text size="40pt">Pay <span colour="red">:dot:</span> now</text>'
    pdf = desk.pdf("sheet", page(body) | {"icons/dot.svg": dot})
    assert pdf.find("Pay").right < pdf.area((255, 0, 0)).left < pdf.find("now").left


def test_text_shrinks_to_fit(desk):
    body = f'<text width="60mm" height="30mm" size="14pt" fit="shrink">{LONG}End</text>'
    pdf = desk.pdf("sheet", page(body))
    assert pdf.text() == f"{LONG}End" and 30 < pdf.find("End").bottom <= 40


def test_text_that_cannot_fit_names_its_card_and_cell(desk):
    front = '<card><text height="10mm" fit="shrink">{{ card.text }}</text></card>'
    fault = desk.fault(deck(f"- name: Fine\n  text: ok\n- name: Blood\n  text: {LONG}", front))
    assert where(fault) == "cards.yaml:4:9"
    assert fault.message.startswith('the text of "Blood" is') and "even at 7 pt" in fault.message
    assert "front.xml:1" in fault.hint


def test_a_draft_builds_despite_overflow_and_marks_it(desk):
    files = page(
        f'<text width="60mm" height="10mm">{LONG}</text><art slot="hero" x="9cm" y="9cm" width="1in" height="1in"/>'
    )
    desk.fault(files, "warning", draft=True)
    assert "too long for its box" in desk.read("sheet").text()
    assert "hero: 300 × 300 px" in desk.read("sheet").text()


def test_text_off_the_edge_is_an_error(desk):
    assert "cut off" in desk.fault(page('<text x="210mm" width="50mm">Lost words</text>')).message


def test_a_character_in_no_font_is_a_warning(desk):
    assert "U+0F40" in desk.fault(page("<text>ཀ</text>"), "warning").message


def test_fonts_are_embedded_as_subsets(desk):
    fonts = desk.pdf("sheet", page("<text>Plain **bold** ♠</text>")).fonts()
    assert len(fonts) == 3
    for name, font in fonts.items():
        program = font["/DescendantFonts"][0]["/FontDescriptor"]["/FontFile2"]
        assert name[7] == "+" and len(program.get_data()) < 20_000


def test_giving_up_a_try_at_justified_lines_changes_no_break(desk, monkeypatch):
    prose = "Each adventurer secretly chooses a destination, and reveals it simultaneously. " * 5
    texts = (f'<text align="justify" width="{n}pt">{prose}</text>' for n in (110, 170, 260, 400))
    files = page(f"<column>{''.join(texts)}</column>")
    usual = desk.pdf("sheet", files).picture(0, 1).tobytes()
    monkeypatch.setattr("make_print.layout.text.line_breaking._TRIES", (float("inf"),))
    assert desk.pdf("sheet", files).picture(0, 1).tobytes() == usual
