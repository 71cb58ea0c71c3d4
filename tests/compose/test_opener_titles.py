from support import book, where

ICON = {"icons/dot.svg": '<svg viewBox="0 0 9 9"><rect width="9" height="9" fill="lime"/></svg>'}
TEXT = "# Sun :dot: rules[^1]\n\nWords.\n\n[^1]: A note."


def test_an_icon_keeps_its_place_in_a_title_that_an_opener_sets(desk):
    pdf = desk.pdf("book", book(TEXT, "opener: book-opener") | ICON)
    icon = pdf.area((0, 255, 0))
    assert pdf.find("Sun").right < icon.left < icon.right < pdf.find("rules").left
    assert "rules1" in pdf.text().replace(" ", "")


def test_an_opener_that_cannot_show_it_is_reported(desk):
    opener = {"templates/own.xml": "<text>Now: {{ chapter.title }}</text>"}
    fault = desk.fault(book(TEXT, "opener: own") | ICON | opener, "warning")
    assert "leaves out the icon" in fault.message
    assert where(fault).startswith("book.md:1:")
