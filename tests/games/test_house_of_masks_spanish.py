import html
import re
import shutil

import pytest

import make_print
from make_print.load.translation.product_words import every_phrase
from make_print.run.export import ExportOptions, export_showing
from support import REPOSITORY, Pdf
from translating import entries_of, extract

pytestmark = pytest.mark.slow

GAME = REPOSITORY / "content" / "house-of-masks"
PO_FILE = GAME / "translations" / "es.po"
LABEL = "Traducción al español hecha por un modelo de IA y no probada en mesa"
# Titles and addresses, which stay as they are.
KEPT = re.compile(r"House of Masks|Game Chef|CC BY|make-print|creativecommons\S+|(\w+- ?)*\w+\.pdf")
NAMES = """alegreya borgstrom cinzel dale del dunsany elizabeth gaiman gama horstman inanna juan kur
    natanael nick pablo peral sans shakespeare shoemaker wedig zelazny"""
SPANISH_TOO = """actor actual case cm con control cruel describe dice don final funeral has idea ideas
    kb me mental mm m² no note original pdf real rival sea simple todo use"""
# What a drop capital leaves of «Las» and «Pon».
PARTED = "as on"


def words_in(text):
    return set(re.findall(r"[^\W\d_]{2,}", KEPT.sub(" ", text).lower()))


@pytest.fixture(scope="module")
def english():
    """Every word of the English kit, but for those that Spanish shares."""
    sources = [entry.source for entry in entries_of(PO_FILE)]
    sources += [f"{phrase.text} {phrase.plural}" for phrase in every_phrase().values()]
    # From the game's own files too, so that a phrase which `translate` overlooks is caught.
    for pattern in ("rules/*", "data/*", "templates/*"):
        sources += [path.read_text("utf-8") for path in GAME.glob(pattern)]
    return words_in(" ".join(sources)) - {*f"{NAMES} {SPANISH_TOO} {PARTED}".split()}


@pytest.fixture(scope="module", params=["letter", "a4"])
def kit(request, tmp_path_factory):
    out = tmp_path_factory.mktemp("kit")
    options = make_print.Options(out=out, paper=request.param, language="es", strict=True)
    result = make_print.build(GAME, options)
    assert result.ok and not result.diagnostics, [str(each) for each in result.diagnostics]
    return {file.path.stem: Pdf(file.path) for file in result.files}


def unprinted_words(pdf):
    """Its title and credit, bookmarks, descriptions of pictures and tooltips."""
    for number in filter(None, pdf.reader.xref[0]):
        if isinstance(found := pdf.reader.get_object(number), dict):
            keys = ("/Title", "/Subject", "/Author", "/Alt", "/TU")
            yield from (found[key] for key in keys if key in found)


def test_the_translation_is_in_step_with_the_game(tmp_path):
    """If this fails, run `make-print translate content/house-of-masks es` and fill in the rest."""
    tally = extract(shutil.copytree(GAME, tmp_path / GAME.name))
    assert (tally.missing, tally.stale) == (0, 0)
    assert not [entry.source for entry in entries_of(tally.path) if entry.is_obsolete]


def test_no_english_is_left_in_the_kit(kit, english):
    # The booklet and the one-sided file repeat the pages of the others.
    texts = [kit["print-and-play"].text(0)]
    for name in kit.keys() - {"rulebook-booklet", "print-and-play"}:
        texts += [kit[name].text(), *unprinted_words(kit[name])]
    assert {"Quién lleva a Talía", "El emblema de Pólux", "Casos difíciles", "llave"} <= {*texts}
    assert words_in(" ".join(texts)) & english == set()
    assert {pdf.reader.root_object["/Lang"] for pdf in kit.values()} == {"es"}


def test_the_book_fills_nine_sheets_with_no_thin_page(kit):
    book = kit["rulebook"]
    assert (len(book), len(kit["reference"]), len(kit["character-sheets"])) == (36, 2, 6)
    assert min(len(book.text(page).split()) for page in range(3, 34)) > 120


def test_the_book_says_that_a_model_translated_it(kit):
    assert LABEL in kit["rulebook"].text(1)
    assert re.search("modelo de IA.*esta traducción.*probado en mesa", kit["rulebook"].text(31))


def test_the_glossary_is_in_spanish_order(kit):
    text = kit["rulebook"].text(30)
    places = [text.index(f"{term}. ") for term in ("Collar", "Dentro", "Máscara", "Meta", "Sangre")]
    assert places == sorted(places)


def test_the_guide_says_what_each_file_holds(kit):
    assert "goals.pdf Metas: 9 cartas" in kit["how-to-print"].text()


def test_no_english_is_left_on_the_site(tmp_path, english):
    options = make_print.Options(
        out=tmp_path, language="es", strict=True, paper="a4", ink="low", only=["rulebook", "goals"]
    )
    assert export_showing(GAME, ExportOptions("web"), options, lambda *_: None).ok
    pages = {path: path.read_text("utf-8") for path in tmp_path.rglob("*.html")}
    assert len(pages) > 12 and LABEL in pages[tmp_path / "house-of-masks-es/web/index.html"]
    markup = " ".join(pages.values())
    read_out = re.findall(r' (?:alt|title|aria-label|placeholder)="([^"]*)"', markup)
    text = html.unescape(" ".join([re.sub("<[^>]*>", " ", markup), *read_out]))
    assert words_in(text.replace("\xad", "")) & english == set()
