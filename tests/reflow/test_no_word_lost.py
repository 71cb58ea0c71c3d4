"""An e-book has every word of its source and of its PDF, on the page that print has it on."""

import re

import pytest
from PIL import Image

import make_print
from ebooks import Ebook, ebook, words_of
from exported import Exported
from make_print.model.document import Document, PageGroup
from make_print.reflow.edition import ScreenEdition
from make_print.reflow.screen_pictures import DrawnPictures
from make_print.render.pdf import write_pdf
from make_print.run.export import ExportOptions, export_showing
from random_games import random_book
from support import REPOSITORY, Pdf, book


@pytest.mark.parametrize("seed", range(4))
def test_a_random_book_keeps_its_words_in_order(desk, seed):
    files, words = random_book(seed)
    made = Ebook(Exported(desk, files, "epub").files["book.epub"])
    shown = re.findall("q[a-z]{3}z", made.text)
    assert sorted(shown) == sorted(words)
    # As in print, a table's caption follows it.
    captions = re.findall(r"<caption>(\w+)", files["book.md"])
    assert [w for w in shown if w not in captions] == [w for w in words if w not in captions]


@pytest.mark.parametrize("game", sorted(path.name for path in (REPOSITORY / "content").iterdir()))
@pytest.mark.slow
def test_a_bundled_book_has_the_words_of_its_pdf(tmp_path, monkeypatch, game):
    # Drawing takes most of the time, and has no bearing on the words.
    monkeypatch.setattr(DrawnPictures, "_drawn", lambda *_: Image.new("RGB", (1, 1)))
    # The pages that the export lays out are those that a build would print.
    books, write = [], ScreenEdition.book
    monkeypatch.setattr(
        ScreenEdition, "book", lambda self, made: books.append(made) or write(self, made)
    )
    source = REPOSITORY / "content" / game
    name = "guide" if game in ("ganakagok", "story-logic") else "rulebook"
    options = make_print.Options(out=tmp_path, only=[name])
    (file,) = export_showing(source, ExportOptions("epub"), options, lambda *_: None).files
    shown = "".join(words_of(Ebook(file.path).text))
    pdf = tmp_path / "book.pdf"
    pdf.write_bytes(write_pdf(Document("", "en", [PageGroup(books[0].pages)]), {}))
    printed = words_of(Pdf(pdf).text())
    assert len(printed) > 2000 and not {word for word in printed if word not in shown}


def test_each_printed_page_starts_at_the_same_word(desk):
    words = [f"w{number}" for number in range(1500)]
    files = book(
        "\n\n".join(" ".join(words[at : at + 300]) for at in range(0, 1500, 300)), "size: a5"
    )
    pages, pdf = ebook(desk, files).by_page(), desk.pdf("book")
    assert len(pages) == len(pdf) > 3
    for index, text in enumerate(pages.values()):
        assert text.split() == re.findall(r"w\d+", pdf.text(index))
