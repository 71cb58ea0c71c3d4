"""The EPUB as a file: its parts, what it says of itself, and what its export reports."""

import os
import shutil
import subprocess
import zipfile

import pytest
from PIL import Image

from ebooks import TYPE, Ebook, ebook, text_of
from every_construct import EVERYTHING
from exported import Exported
from support import Desk, book, game, image_bytes

EPUBCHECK = os.environ.get("EPUBCHECK") or shutil.which("epubcheck")
PICTURE = {"a.png": image_bytes(Image.new("RGB", (20, 20), "red"))}


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    return Ebook(
        Exported(Desk(tmp_path_factory.mktemp("all")), EVERYTHING, "epub").files["book.epub"]
    )


def facts(made, name):
    return [each.text for each in made.package.iter("meta") if each.get("property") == name]


@pytest.mark.skipif(not EPUBCHECK, reason="EPUBCheck is not on the path; .ci/run installs it")
@pytest.mark.slow
def test_epubcheck_finds_nothing(whole):
    # Debian's command is the jar itself.
    java = ["java", "-XX:TieredStopAtLevel=1", "-jar"] * zipfile.is_zipfile(EPUBCHECK)
    command = [*java, EPUBCHECK, "--failonwarnings", whole.path]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0 and "0 errors / 0 warnings" in done.stdout, done.stderr


def test_the_mimetype_is_first_and_stored(whole):
    assert whole.path.read_bytes()[30:58] == b"mimetypeapplication/epub+zip"


def test_the_same_game_gives_the_same_bytes_from_any_folder(whole, desk):
    assert (
        Exported(desk, EVERYTHING, "epub").files["book.epub"].read_bytes()
        == whole.path.read_bytes()
    )


def test_it_names_its_title_credit_and_cover(whole):
    said = {each.tag: each.text for each in whole.package.find("metadata")}
    assert (said["title"], said["language"], said["rights"]) == (
        "Salt & <Smoke>",
        "en",
        "By Ada Quill",
    )
    cover = whole.package.find(".//item[@properties='cover-image']").get("href")
    assert next(iter(whole.pages.values())).find(".//img").get("src") == cover


def test_its_navigation_has_contents_landmarks_and_pages(whole):
    lists = {each.get(TYPE): each for each in whole.nav.iter("nav")}
    chapters = [text_of(each) for each in lists["toc"].iterfind("ol/li/a")]
    assert chapters == ["Salt & <Smoke>", "Contents", "The Harbour", "Склеп", "Указатель"]
    assert [each.get("href") for each in lists["landmarks"].iter("a")] == [
        "cover.xhtml",
        "harbour.xhtml",
    ]
    folios = [text_of(each) for each in lists["page-list"].iter("a")]
    assert folios == [str(number) for number in range(1, len(folios) + 1)] and len(folios) > 15
    assert all(name.isascii() for name in whole.files)


def test_it_claims_that_text_is_enough_only_if_every_picture_is_described(desk):
    assert facts(ebook(desk, book("![Red](a.png)") | PICTURE), "schema:accessModeSufficient") == [
        "textual"
    ]
    made = Exported(desk, book("![](a.png)"), "epub")
    assert "this picture has no description" in made.said
    undescribed = Ebook(made.files["book.epub"])
    assert facts(undescribed, "schema:accessModeSufficient") == ["textual,visual"]
    assert "alternativeText" not in facts(undescribed, "schema:accessibilityFeature")


def test_each_book_has_a_file_and_a_sheet_is_left_out(desk):
    parts = ("a: {kind: book, title: Rules", "b: {kind: book, title: Lore", "c: {kind: sheet")
    files = game(", ".join(f"{part}, chapters: a.md}}" for part in parts)) | {"a.md": "Words."}
    made = Exported(desk, files, "epub")
    assert list(made.files) == ["a.epub", "b.epub"] and "`c` is left out" in made.said
    one, other = (Ebook(path).package.find("metadata") for path in made.files.values())
    assert (one.findtext("title"), other.findtext("title")) == ("Test: Rules", "Test: Lore")
    assert one.findtext("identifier") != other.findtext("identifier")


def test_only_a_pictures_overflow_is_reported(desk):
    text = f'<text height="5mm" width="20mm">{"word " * 40}</text>'
    assert not desk.build(book(text)).ok
    assert ebook(desk, book(text), strict=True).text.count("word") == 40
    made = Exported(desk, book(f'<stack alt="A sign">{text}</stack>'), "epub")
    assert made.result.ok and "of this picture" in made.said


@pytest.mark.parametrize("fold", ["tri-fold", "zine", "screen"])
def test_a_folded_book_is_read_in_order(desk, fold):
    made = ebook(desk, book("## One\n\nFirst.\n\n## Two\n\nSecond.", f"fold: {fold}"))
    assert "One First. Two Second." in made.text
    assert ("back-cover.xhtml" in made.pages) == (fold != "screen")


def test_a_table_that_is_too_long_for_a_panel_is_no_fault_of_an_ebook(desk):
    rows = "".join(f"| {'word ' * 9} | {'more ' * 9} |\n" for _ in range(20))
    files = book(f"| A | B |\n|-|-|\n{rows}", "fold: screen, size: 100mm x 120mm")
    assert any("too long for one panel" in each.message for each in desk.build(files).diagnostics)
    assert ebook(desk, files, strict=True).text.count("word") == 180
