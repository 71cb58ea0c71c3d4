import pytest

from support import book


@pytest.mark.parametrize(
    ("line", "is_kept"), [("**Label**", True), ("**Label.**", False), ("**Label** too", False)]
)
def test_a_bold_line_that_acts_as_a_heading_never_ends_a_page(desk, line, is_kept):
    parted = []
    for above in range(6, 13):
        text = "Line.\n\n" * above + f"{line}\n\n- Item\n\n" + "Line.\n\n" * 8
        assert desk.build(book(text, "size: 100mm x 90mm, margin: 12mm"), only=["book"]).ok
        first = desk.read("book").text(0)
        parted.append("Label" in first and "Item" not in first)
    assert any(parted) != is_kept
