"""Text goes round a box that has `avoid`, and keeps inside shapes and cuts."""

import json

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from support import MM, book, deck, image_bytes, page, where

WORDS = " ".join(["wheel"] * 40)
RED, WHITE = (255, 0, 0), (255, 255, 255)
DOTS = 6
CORNER = '<box right="0" bottom="0" width="20mm" height="14mm" fill="red" avoid="{}"/>'
DISC = '<box x="-4mm" y="4mm" width="22mm" height="22mm" shape="round" fill="red" avoid="true"/>'
HEART = "M50 95 C20 70 0 50 0 28 C0 0 42 -5 50 25 C58 -5 100 0 100 28 C100 50 80 70 50 95Z"


def frame(body):
    return page(f'<stack x="10mm" y="10mm" width="50mm" height="40mm" size="9pt">{body}</stack>')


def ink_within(pdf, millimetres, colour=RED):
    """Whether a letter in the page's top left comes that near to the colour, across or down."""
    sheet = pdf._document[0]
    crop = (0, sheet.get_height() - 200, sheet.get_width() - 200, 0)
    picture = sheet.render(scale=DOTS / MM, crop=crop).to_pil().convert("RGB")
    near = ImageChops.difference(picture, Image.new("RGB", picture.size, colour)).convert("L")
    near = near.point(lambda value: 255 * (value == 0))
    for radius in ((int(millimetres * DOTS), 0), (0, int(millimetres * DOTS))):
        near = near.filter(ImageFilter.BoxBlur(radius)).point(lambda value: 255 * (value > 0))
    ink = picture.getchannel("R").point(lambda value: 255 * (value < 110))
    return ImageChops.darker(ink, near).getbbox() is not None


@pytest.mark.parametrize(
    "body",
    [
        f'<text valign="bottom">{WORDS}</text>{CORNER.format("true")}',
        f'{DISC}<text align="justify" fit="shrink">{WORDS}</text>',
        f'<text fit="shrink">1. {WORDS[:119]}\n\n   - {WORDS[:59]}\n\n---\n\n> {WORDS[:59]}</text>{DISC}',
        f'<column><text grow="1">{WORDS[:59]}</text><text italic="true">{WORDS[:179]}</text></column>'
        f"<stack><stack>{CORNER.format('1mm')}</stack></stack>",
        f'<text bottom="0" x="0">{WORDS}</text>{CORNER.format("true")}',
        f'<text rotate="180">{WORDS}</text>{CORNER.format("true")}',
        f'<text columns="2" fit="shrink" min-size="6pt" valign="bottom">{WORDS}</text>{CORNER.format("true")}',
        f'<text>{WORDS}</text><icon name="heart" colour="red" size="16mm" x="0" y="0" avoid="true"/>',
    ],
)
def test_text_comes_near_a_box_but_keeps_its_gap(desk, body):
    pdf = desk.pdf("sheet", frame(body))
    assert pdf.text().count("wheel") == 40
    assert not ink_within(pdf, 0.6) and ink_within(pdf, 4)


def test_the_gap_is_as_wide_as_was_asked(desk):
    pdf = desk.pdf(
        "sheet", frame(f'<text valign="bottom">{WORDS[:179]}</text>{CORNER.format("4mm")}')
    )
    assert not ink_within(pdf, 2.7)


def test_lines_follow_the_clear_parts_of_a_picture(desk):
    picture = Image.new("RGBA", (400, 400))
    ImageDraw.Draw(picture).polygon((0, 0, 400, 0, 0, 400), RED)
    body = (
        f'<text>{WORDS[:119]} last</text><image src="a.png" x="0" y="0" width="30mm" avoid="true"/>'
    )
    pdf = desk.pdf("sheet", frame(body) | {"art/a.png": image_bytes(picture)})
    assert not ink_within(pdf, 0.5) and pdf.find("last").right < 58 and pdf.find("last").top < 40


def test_a_title_shrinks_beside_a_disc_and_a_number_stays_on_it(desk):
    body = f"""<text lines="1" fit="shrink" size="14pt" x="0" y="12mm">Keeper of the Lantern</text>{DISC}
      <text x="0" y="8mm" width="12mm" align="center">7</text>"""
    pdf = desk.pdf("sheet", frame(body))
    assert pdf.find("Keeper of the Lantern").left > 28.9 and pdf.find("7").right < 20


def test_a_title_that_is_as_wide_as_its_words_moves_aside(desk):
    pdf = desk.pdf("sheet", frame(f'<text x="0" y="13mm" lines="1">Siege Ox</text>{DISC}'))
    assert pdf.find("Siege Ox").left == pytest.approx(29.2, abs=0.4)


def test_a_number_that_fills_its_disc_is_not_disturbed(desk):
    disc = '<text x="0" y="0" width="7mm" height="7mm" shape="round" fill="red" size="16pt" leading="1" align="center" valign="middle" avoid="{}">12</text>'
    plain = desk.pdf("sheet", frame(disc.format("false"))).find("12")
    assert desk.pdf("sheet", frame(f"<text>A</text>{disc.format('true')}")).find("12") == plain


def test_a_table_in_the_text_moves_aside_as_a_whole(desk):
    pdf = desk.pdf("sheet", frame(f"<text>\n|Top|B|\n|-|-|\n|Two|D|\n</text>{DISC}"))
    assert pdf.find("Top").left == pytest.approx(pdf.find("Two").left, abs=0.2)
    assert not ink_within(pdf, 0.6)


def test_a_centred_line_stays_in_the_middle_while_it_can(desk):
    body = f'<text align="center" valign="bottom">Hi</text>{CORNER.format("true")}'
    assert desk.pdf("sheet", frame(body)).find("Hi").centre[0] == pytest.approx(35, abs=0.2)


def test_each_box_of_a_loop_makes_way_for_itself(desk):
    front = f"""<card><column valign="bottom" align="right">{{% for n in range(9) %}}
      <text align="right">wheel</text>{{% endfor %}}</column>{CORNER.format("true")}</card>"""
    text = desk.pdf("cards", deck("[a]", front))._document[0].get_textpage()
    assert len({round(text.get_charbox(7 * n)[0]) for n in range(9)}) == 2


def test_text_that_a_box_leaves_no_room_for_is_an_error_at_its_cell(desk):
    front = f'<card><stack height="24mm"><text>{{{{ card.text }}}}</text>{DISC}</stack></card>'
    error = desk.fault(deck(f"- name: A\n  text: {WORDS}", front))
    assert "beside what it avoids" in error.message and where(error) == "cards.yaml:2:9"


def test_hidden_text_is_told_of_avoid(desk):
    body = f'<text valign="bottom">{WORDS}</text>{CORNER.format("false")}'
    assert 'avoid="true"' in desk.fault(frame(body), "warning").hint


@pytest.mark.parametrize(
    "body",
    [
        '<column><text>A</text><box height="9mm" fill="red" avoid="true"/></column>',
        '<text avoid="true">A</text><text right="0" bottom="0" height="9mm">B</text>',
        f'<text x="0" y="0" height="9mm">A</text>{CORNER.format("0")}',
    ],
)
def test_an_avoid_that_can_do_nothing_is_reported(desk, body):
    warning = desk.fault(deck("[a, b]", f"<card>{body}</card>"), "warning")
    assert "`avoid` has no effect" in warning.message and where(warning).startswith("front.xml:1")


def test_an_avoid_that_another_card_needs_or_longer_text_would_is_not(desk):
    front = f"""<card>{{% if card.text %}}<text x="0" y="0">{{{{ card.text }}}}</text>{{% endif %}}
      {CORNER.format("true")}</card>"""
    assert "Short" in desk.pdf("cards", deck("[{name: a}, {name: b, text: Short}]", front)).text()


@pytest.mark.parametrize("value", ["left", "-1mm", "50%"])
def test_a_bad_gap_is_an_error(desk, value):
    assert where(desk.fault(frame(f"<text>A</text>{CORNER.format(value)}"))).startswith(
        "sheet.xml:2"
    )


@pytest.mark.parametrize("shape", ["triangle", HEART])
@pytest.mark.parametrize(
    "body",
    [
        '<text {} align="center" valign="middle" fit="shrink" min-size="6pt">@</text>',
        '<column {} align="center"><text size="12pt">Title</text><text fit="shrink">- @</text></column>',
    ],
)
def test_text_keeps_inside_any_shape(desk, shape, body):
    box = f'shape="{shape}" fill="gold" x="9mm" y="9mm" width="58mm" height="52mm" size="9pt"'
    pdf = desk.pdf("sheet", page(body.format(box).replace("@", WORDS[:119])))
    assert pdf.text().count("wheel") == 20 and not ink_within(pdf, 0.4, WHITE)


def test_the_middle_of_a_triangle_is_a_third_of_the_way_up(desk):
    box = 'shape="triangle" fill="gold" x="0" y="0" width="34.64mm" height="30mm"'
    pdf = desk.pdf("sheet", page(f'<text {box} align="center" valign="middle">H</text>'))
    assert pdf.find("H").centre == pytest.approx((17.3, 20), abs=0.3)


def test_a_centred_column_lies_there_too_and_its_title_keeps_to_one_line(desk):
    box = 'shape="triangle" fill="gold" x="0" y="0" width="69.28mm" height="60mm" align="center"'
    texts = '<text lines="1" size="14pt">{}</text><text>H</text>'
    pdf = desk.pdf("sheet", page(f'<column {box} valign="middle">{texts.format("I")}</column>'))
    assert pdf.find("I").bottom < 41 < pdf.find("H").top + 1
    pdf = desk.pdf("sheet", page(f"<column {box}>{texts.format('An Old Lighthouse')}</column>"))
    assert pdf.find("An Old Lighthouse").size[1] < 6 and not ink_within(pdf, 0.4, WHITE)


def test_runaway_fitting_is_stopped(desk, monkeypatch):
    monkeypatch.setattr("make_print.layout.shaped.room._MOST_LABOUR", 500)
    assert "too much work" in desk.fault(frame(f"<text>{WORDS}</text>{DISC}")).message


def test_a_box_is_avoided_inside_a_round_one(desk):
    body = f'<text shape="round" fill="gold" fit="shrink" min-size="5pt">{WORDS}</text>'
    body += (
        '<box x="50%" y="50%" anchor="center" width="5mm" height="5mm" fill="red" avoid="true"/>'
    )
    pdf = desk.pdf("sheet", frame(body))
    assert not ink_within(pdf, 0.6) and not ink_within(pdf, 0.4, WHITE)


@pytest.mark.parametrize(("shape", "asks"), [(HEART, ""), ("round", "true")])
def test_text_on_a_shaped_piece_keeps_inside_its_safe_zone(desk, shape, asks):
    front = f'<card avoid="{asks}"><text size="8pt">{{{{ card.name }}}}</text></card>'
    files = deck(f"[{WORDS[:119]}]", front, f"size: 60mm, shape: {shape}, back: front")
    assert not desk.check(files, strict=True).diagnostics


def test_the_safe_zone_goes_round_a_notch(desk):
    front = '<card><text along="M0 9 H60">wwwwwwwwww</text></card>'
    files = deck("[a]", front, "size: 60mm, shape: M0 0 H29 V20 H31 V0 H60 V60 H0 Z")
    assert any("safe zone" in each.message for each in desk.check(files, strict=True).diagnostics)


def test_text_that_a_piece_has_no_room_for_is_an_error(desk):
    files = deck(f"[{WORDS}]", settings="size: 40mm, shape: triangle")
    assert "room in its shape" in desk.fault(files).message


def test_continued_text_goes_round_a_box_on_every_card(desk):
    front = f'<card padding="4mm"><text>{{{{ card.text }}}}</text>{CORNER.format("true")}</card>'
    files = deck(f"- name: A\n  text: {' '.join([WORDS] * 5)}", front, "overflow: continue")
    assert [each.severity for each in desk.build(files, only=["cards"]).diagnostics] == ["note"]
    text = desk.read("cards").text()
    assert text.count("wheel") == 200 and "1/" in text


def test_a_continued_list_keeps_inside_a_piece(desk):
    front = "<card><text>{{ card.text|markdown }}</text></card>"
    rows = json.dumps([{"name": "A", "text": f"- {WORDS}\n- {WORDS}"}])
    result = desk.check(
        deck(rows, front, "overflow: continue, shape: octagon, size: 45mm"), strict=True
    )
    assert [each.severity for each in result.diagnostics] == ["note"]


def test_a_shape_is_not_blamed_for_room_that_margins_take(desk):
    front = """<card><row height="7mm" shape="octagon" fill="gold" valign="middle">
      <text style="figure" size="14pt">3</text></row></card>"""
    error = desk.fault(deck("[a]", front))
    assert "for its box" in error.message and "margins" in error.hint and "7.9 mm" in error.hint


def test_a_line_whose_letters_fit_is_centred_though_its_leading_does_not(desk):
    box = 'x="{}mm" y="0" width="12mm" height="5mm" fill="gold" size="12.2pt" align="center"'
    body = f"""<text {box.format(0)} radius="2.5mm">H</text>
      <row {box.format(20)} radius="2.5mm"><text>E</text></row>
      <row {box.format(40)} shape="M1 0 H9 L10 5 L9 10 H1 L0 5 Z" stroke="ink"><text>Ty</text></row>"""
    pdf = desk.pdf("sheet", page(body))
    assert [pdf.find(each).centre[1] for each in "HET"] == pytest.approx([2.5] * 3, abs=0.15)
    error = desk.fault(page('<text height="2mm" size="13pt" leading="1">H</text>'))
    assert "one line takes 4.6 mm" in error.hint


def test_a_list_in_a_shape_keeps_a_straight_edge(desk):
    box = 'shape="triangle" fill="gold" x="0" y="0" width="70mm" height="60mm" valign="middle"'
    pdf = desk.pdf("sheet", page(f"<text {box}>\n- Hay\n- Hops\n- Hemp\n</text>"))
    assert pdf.find("Hemp").left == pytest.approx(pdf.find("Hay").left, abs=0.15)


def test_shaped_and_curved_texts_are_boxes_even_in_running_text(desk):
    chapter = f"""<text shape="round" fill="gold" width="50mm" align="center">{WORDS[:59]}</text>

<text along="arch" width="30mm">Iron and salt M</text>"""
    pdf = desk.pdf("book", book(chapter))
    assert "Iron and salt M" in pdf.text()
    assert pdf.find("wheel").top > pdf.area((255, 215, 0)).top + 1.5
