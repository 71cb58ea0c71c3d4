"""QR codes are read back from the printed page by a reader that did not write them."""

import pytest
import zxingcpp

from support import deck, where

ROW = "- {name: Ogre, link: 'https://example.com/a?b=1&c=_2_*3*'}"


def card(tag, attributes=""):
    return f'<card padding="5mm" {attributes}><column>{tag}</column></card>'


def scanned(pdf):
    return [code.text for code in zxingcpp.read_barcodes(pdf.picture(dots_per_mm=12))]


@pytest.mark.parametrize("ink", ["full", "low", "grey"])
def test_a_code_on_a_dark_card_scans_in_every_ink(desk, ink):
    front = card('<qr value="{{ card.link }}"/>', 'fill="black" colour="white"')
    pdf = desk.pdf("cards", deck(ROW, front), ink=ink)
    assert scanned(pdf) == ["https://example.com/a?b=1&c=_2_*3*"]


def test_a_code_holds_any_script_in_its_own_colours(desk):
    front = card('<qr value="Größe: 竜" width="30mm" colour="#000080" fill="#ffffc0"/>')
    pdf = desk.pdf("cards", deck(ROW, front))
    assert scanned(pdf) == ["Größe: 竜"]
    assert pdf.area((255, 255, 192)).size == pytest.approx((30, 30), abs=0.3)
    assert pdf.area((0, 0, 128))


@pytest.mark.parametrize("colours", ['colour="yellow"', 'fill="navy"', 'fill="linear(red, blue)"'])
def test_colours_that_would_not_scan_are_replaced_and_reported(desk, colours):
    front = card(f'<qr value="abc" width="30mm" {colours}/>')
    assert "could not be scanned" in desk.fault(deck(ROW, front), "warning").message
    assert scanned(desk.read("cards")) == ["abc"]


def test_the_size_that_a_small_code_is_told_to_be_is_enough(desk):
    tag = '<qr value="{{ card.link }}" width="@"/>'
    fault = desk.fault(deck(ROW, card(tag.replace("@", "8mm"))), "warning")
    assert "too small to scan" in fault.message
    assert scanned(desk.pdf("cards", deck(ROW, card(tag.replace("@", fault.hint.split()[2])))))


@pytest.mark.parametrize(("link", "words"), [("' '", "nothing"), ("é" * 3000, "too many")])
def test_a_value_that_cannot_be_held_is_an_error_at_its_cell(desk, link, words):
    fault = desk.fault(deck(f"- {{name: A, link: {link}}}", card('<qr value="{{ card.link }}"/>')))
    assert words in fault.message
    assert where(fault).startswith("cards.yaml:1:")
