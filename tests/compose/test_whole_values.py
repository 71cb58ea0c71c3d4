"""Lists through `|markdown`, and headings on a chapter's full pages."""

import pytest

from support import book, deck


@pytest.mark.parametrize(
    ("items", "text"),
    [("[2 torches]", "• 2 torches"), ("[3d6 gold, '- 1 hp', '___']", "• 3d6 gold • - 1 hp • ___")],
)
def test_each_item_of_a_list_has_a_bullet(desk, items, text):
    files = deck(f"- gear: {items}", "<card><text>{{ card.gear|markdown }}</text></card>")
    assert text in desk.pdf("cards", files).text()


def test_a_heading_on_a_full_page_is_listed(desk):
    page = '<page><text>\n## Map\n\n<span index="Sea">Water</span>[^a]\n</text></page>'
    chapter = f"# One\n\n<contents/>\n\n{page}\n\n# Two\n\n[^a]: Salt\n\n<index/>"
    pdf = desk.pdf("book", book(chapter))
    assert "Map 2" in pdf.text(0) and "Sea, 2" in pdf.text(2) and "1 Salt" in pdf.text(2)
    assert pdf.reader.outline[1][0].title == "Map"
