"""QR codes are read back from the printed page by a reader that did not write them."""

import pytest
import zxingcpp

from support import deck, where

ROW = "- {name: Ogre, link: 'https://example.com/a?b=1&c=_2_*3*'}"
# One card fills it, which leaves few pixels to search.
PAPER = "95mm x 135mm"


def card(tag, attributes=""):
    return f'<card padding="5mm" {attributes}><column>{tag}</column></card>'


def scanned(pdf):
    return [code.text for code in zxingcpp.read_barcodes(pdf.picture(dots_per_mm=12))]


@pytest.mark.parametrize("ink", ["full", "low", "grey"])
def test_a_code_on_a_dark_card_scans_in_every_ink(desk, ink):
    front = card('<qr value="{{ card.link }}"/>', 'fill="black" colour="white"')
    pdf = desk.pdf("cards", deck(ROW, front), ink=ink, paper=PAPER)
    assert scanned(pdf) == ["https://example.com/a?b=1&c=_2_*3*"]


def test_a_code_holds_any_script_in_its_own_colours(desk):
    front = card('<qr value="Größe: 竜" width="30mm" colour="#000080" fill="#ffffc0"/>')
    pdf = desk.pdf("cards", deck(ROW, front), paper=PAPER)
    assert scanned(pdf) == ["Größe: 竜"]
    assert pdf.area((255, 255, 192)).size == pytest.approx((30, 30), abs=0.3)
    assert pdf.area((0, 0, 128))


@pytest.mark.parametrize("colours", ['colour="yellow"', 'fill="navy"', 'fill="linear(red, blue)"'])
def test_colours_that_would_not_scan_are_replaced_and_reported(desk, colours):
    front = card(f'<qr value="abc" width="30mm" {colours}/>')
    assert (
        "could not be scanned"
        in desk.fault(deck(ROW, front), "warning", paper=PAPER, only=["cards"]).message
    )
    assert scanned(desk.read("cards")) == ["abc"]


def test_the_size_that_a_small_code_is_told_to_be_is_enough(desk):
    tag = '<qr value="{{ card.link }}" width="@"/>'
    fault = desk.fault(deck(ROW, card(tag.replace("@", "8mm"))), "warning")
    assert "too small to scan" in fault.message
    front = card(tag.replace("@", fault.hint.split()[2]))
    assert scanned(desk.pdf("cards", deck(ROW, front), paper=PAPER))


@pytest.mark.parametrize(("link", "words"), [("' '", "nothing"), ("é" * 3000, "too many")])
def test_a_value_that_cannot_be_held_is_an_error_at_its_cell(desk, link, words):
    fault = desk.fault(deck(f"- {{name: A, link: {link}}}", card('<qr value="{{ card.link }}"/>')))
    assert words in fault.message
    assert where(fault).startswith("cards.yaml:1:")


CODE = '<qr x="10mm" y="10mm" width="25mm" value="https://example.com/a" @/>'


def test_what_would_stop_a_scan_is_reported_at_the_code(desk):
    plain = CODE.replace("@", "")
    lines = {
        CODE.replace("@", 'shape="round"'): "is cut off",
        plain.replace('x="10mm"', 'x="50mm"'): "is cut off",
        CODE.replace("@", 'opacity="0.2"'): "is too faint",
        CODE.replace("@", 'blend="multiply"'): "is too faint",
        plain + '<box x="12mm" y="12mm" width="3mm" height="3mm" fill="red"/>': "partly covered",
        plain + '<text x="12mm" y="14mm" size="20pt">Hello all</text>': "partly covered",
        plain + '<box x="21mm" y="21mm" width="3mm" height="3mm" fill="red"/>': None,
        CODE.replace("@", 'rotate="30" radius="2mm" opacity="0.95"'): None,
    }
    cases = (f"{{% if index == {n} %}}{tags}{{% endif %}}" for n, tags in enumerate(lines, 1))
    front = '<card fill="navy" colour="#c00">' + "\n".join(cases) + "</card>"
    rows = "\n".join(f"- name: Card {n}" for n in range(len(lines)))
    said = {d.place.line: d.message for d in desk.check(deck(rows, front)).diagnostics}
    wanted = {line: words for line, words in enumerate(lines.values(), 1) if words}
    assert said.keys() == wanted.keys()
    assert all(words in said[line] for line, words in wanted.items())


def test_a_near_black_is_pure_so_that_a_press_uses_one_ink(desk):
    front = card('<qr value="abc" width="30mm"/>', 'colour="#2b2118"')
    pdf = desk.pdf("cards", deck(ROW, front), paper=PAPER)
    assert not pdf.area((43, 33, 24), dots_per_mm=4) and scanned(pdf) == ["abc"]
