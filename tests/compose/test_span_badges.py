import pytest
from PIL import ImageChops

from support import book, deck, game, page, where

RED, NAVY = (255, 0, 0), (0, 0, 128)


def text(words, attributes=""):
    return page(f'<column><text size="20pt" {attributes}>{words}</text></column>')


def themed(files, styles, **settings):
    component = "sheet: {kind: sheet, template: sheet}"
    theme = {"theme.yaml": f"styles: {styles}"}
    return files | game(component, theme="theme.yaml", **settings) | theme


@pytest.mark.parametrize(
    "look", ['shape="round"', 'shape="diamond"', 'radius="2pt"', 'shape="hex"']
)
def test_a_number_is_real_text_in_the_middle_of_its_badge(desk, look):
    pdf = desk.pdf("sheet", text(f'H <span fill="navy" {look}>8</span> b'))
    badge = pdf.area(NAVY)
    assert pdf.find("8").centre == pytest.approx(badge.centre, abs=0.25)
    assert pdf.find("H").centre[1] == pytest.approx(badge.centre[1], abs=0.25)
    assert pdf.find("H").right < badge.left and badge.right < pdf.find("b").left
    assert badge.size[0] == pytest.approx(badge.size[1], abs=0.3)


def test_like_badges_side_by_side_stay_two(desk):
    pdf = desk.pdf("sheet", text('<span fill="navy">1</span>' * 2))
    assert pdf.colour_at(*pdf.area(NAVY).centre) != NAVY


def test_a_badge_moves_whole_to_the_next_line(desk):
    words = 'One two <span fill="gold">first strike</span> three'
    pdf = desk.pdf("sheet", text(words, 'width="45mm" align="justify"'))
    assert pdf.find("first strike").size[1] < 7 and pdf.find("first").top > pdf.find("One").bottom


def test_one_that_is_too_wide_is_an_error_or_shrinks(desk):
    words = '<span fill="gold">first strike</span>'
    assert "never broken" in desk.fault(text(words, 'width="20mm"')).message
    pdf = desk.pdf("sheet", text(words, 'width="20mm" fit="shrink"'))
    assert 18 < pdf.area((255, 215, 0)).size[0] <= 20


@pytest.mark.parametrize(("leading", "padding"), [("1", "0"), ("1.25", "0"), ("1.25", "9pt")])
def test_it_keeps_clear_of_the_lines_beside_it(desk, leading, padding):
    words = f'gypj<br><span fill="navy" padding="{padding}">gap</span><br>bdlh'
    pdf = desk.pdf("sheet", text(words, f'leading="{leading}"'))
    badge, label = pdf.area(NAVY), pdf.find("gap")
    assert pdf.find("gypj").bottom < badge.top and badge.bottom < pdf.find("bdlh").top
    assert badge.top < label.top and label.bottom < badge.bottom


def test_usual_lines_keep_their_spacing(desk):
    plain = desk.pdf("sheet", text("a<br>b 3 gap<br>end")).find("end").top
    words = 'a<br>b <span over="shield">3</span> <span fill="gold">gap</span><br>end'
    assert desk.pdf("sheet", text(words)).find("end").top == pytest.approx(plain, abs=0.01)


def test_a_number_over_an_icon(desk):
    pdf = desk.pdf("sheet", text('<span over="shield" fill="navy">3</span>'))
    assert pdf.find("3").centre == pytest.approx(pdf.area(NAVY).centre, abs=0.6)
    assert "`fill`" in desk.fault(text('<span over="shield" colour="ink">3</span>'), "warning").hint
    assert "shield" in desk.fault(text('<span over="sheild">3</span>')).hint


@pytest.mark.parametrize(
    "look", ['over="shield" stroke="red" stroke-width="1mm"', 'box-shadow="0 0 0 1mm red"']
)
def test_an_outline_or_a_shadow_goes_round_it(desk, look):
    pdf = desk.pdf("sheet", text(f'<span fill="navy" {look}>3</span>'))
    assert pdf.area(RED).size[0] == pytest.approx(pdf.area(NAVY).size[0] + 2, abs=0.3)


def test_a_style_makes_a_badge_only_if_it_asks(desk):
    files = text('Fly <span style="chip">on</span>')
    plain = desk.pdf("sheet", themed(files, "{chip: {}}", keywords="{Fly: Up.}")).picture()
    note = desk.fault(themed(files, "{chip: {fill: red}}", keywords="{Fly: Up.}"), "note")
    assert "badge: true" in note.hint and where(note).startswith("theme.yaml")
    assert not ImageChops.difference(plain, desk.read("sheet").picture()).getbbox()
    styles = "{chip: {fill: red, badge: true}, keyword: {fill: navy, badge: true}}"
    pdf = desk.pdf("sheet", themed(files, styles, keywords="{Fly: Up.}"))
    assert pdf.area(NAVY).right < pdf.area(RED).left


def test_its_text_is_judged_against_its_fill(desk):
    front = '<card padding="6mm"><text>A <span fill="navy" {}>8</span></text></card>'
    assert not desk.check(deck("- name: A", front.format("")), strict=True).diagnostics
    (fault,) = desk.check(deck("- name: A", front.format('colour="#555"')), strict=True).diagnostics
    assert "contrast" in fault.message


def test_a_blank_cell_has_no_badge(desk):
    front = '<card><text>A <span fill="red">{{ card.cost }}</span></text></card>'
    assert not desk.pdf("cards", deck("- {name: A, cost: ''}", front)).area(RED)


def test_a_missing_letter_in_one_is_reported(desk):
    assert "U+E123" in desk.fault(text('<span fill="gold">\ue123</span>'), "warning").message


@pytest.mark.parametrize(
    ("attributes", "name"),
    [('padding="2pt"', "padding"), ('shape="round" radius="2pt"', "radius")],
)
def test_what_has_no_effect_is_reported(desk, attributes, name):
    assert f"`{name}` has" in desk.fault(text(f"<span {attributes}>a</span>"), "warning").message


def test_in_a_book_a_heading_keeps_its_words_and_a_page_is_numbered(desk):
    chapter = (
        '# One <span fill="gold">new</span> {#a}\n\nSee <span fill="gold">p{{ page("a") }}</span>'
    )
    pdf = desk.pdf("book", book(chapter))
    assert pdf.reader.outline[0].title == "One new" and "p1" in pdf.text()


def test_low_ink_hollows_it(desk):
    desk.build(page('<text size="8pt"><span fill="navy">8</span></text>'), ink="low")
    (path,) = (desk.out / "game").glob("sheet*.pdf")
    pdf = desk.read(path.stem)
    eight = pdf.find("8")
    assert (
        min(pdf.picture(0, 20).getpixel((int((eight.left - 0.3) * 20), int(eight.top * 20)))) > 240
    )
