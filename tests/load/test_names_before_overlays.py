"""A game may use the names of editions and translations for things of its own."""

import pytest

from support import book, game, where


@pytest.mark.parametrize("folder", ["editions", "Translations"])
def test_chapters_in_a_folder_of_such_a_name_all_print(desk, folder):
    files = game(f"book: {{kind: book, chapters: {folder}, order: natural}}")
    files |= {f"{folder}/about.md": "# About\n\nOutside.", f"{folder}/fr/a.md": "# One\n\nWithin."}
    assert desk.build(files, strict=True).ok
    assert all(word in desk.read("book").text() for word in ("Outside", "Within"))


def test_another_tools_po_file_is_not_read_unasked(desk):
    files = book("# One\n\nWords.") | {"translations/en.po": 'msgid "\\a"\nmsgstr "bell"\n'}
    assert "Words" in desk.pdf("book", files).text()
    assert where(desk.fault({}, language="en")).startswith("en.po:1")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_fault_among_the_products_own_words_is_still_an_error(desk, encoding):
    po = 'msgctxt "make-print"\nmsgid "Contents"\nmsgstr "Inside\n'.encode(encoding)
    assert where(desk.fault(book("# One") | {"translations/en.po": po})).startswith("en.po:3")
