from support import page

HINTS = {
    'outline="black 1pt"': "a width and then a colour",
    'icon-outline="1pt solid black"': "a width and then a colour",
    'stroke="1pt solid red"': "stroke-width",
    'fill="gold" radius="50%"': 'shape="round"',
}


def test_what_css_would_take_is_answered_with_our_spelling(desk):
    texts = "\n".join(f"<text {written}>A :sun:</text>" for written in HINTS)
    faults = desk.check(page(f"<column>\n{texts}\n</column>")).diagnostics
    hints = {fault.place.line: fault.hint for fault in faults if fault.severity == "error"}
    assert all(words in hints[line] for line, words in enumerate(HINTS.values(), 3))
