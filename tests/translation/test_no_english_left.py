"""In a made-up language that has only Greek letters, any Latin letter that prints is a fault."""

import json
import re
import zipfile
from html.parser import HTMLParser

import pypdf
import pytest

from every_word_game import every_word_game
from make_print import Options
from make_print.load.translation.product_words import every_phrase
from make_print.run.export import ExportOptions, export_showing
from support import Desk, Pdf
from translating import in_greek

pytestmark = pytest.mark.slow

# Names of files and formats, and of the bundled icons, which stand in for their pictures as text.
_UNIVERSAL = re.compile(r"(?:\w+-\s*)*\w+\.pdf|\bPDF\b|\bA4\b|\[[\w -]+\]")
_READ_OUT = ("alt", "title", "aria-label", "placeholder")


def _made_up(english):
    return json.dumps(in_greek(english), ensure_ascii=False)


def _table():
    for phrase in every_phrase().values():
        yield f'msgctxt "{phrase.context}"\nmsgid {json.dumps(phrase.text, ensure_ascii=False)}'
        if phrase.plural:
            yield f'msgid_plural "{phrase.plural}"\nmsgstr[0] {_made_up(phrase.text)}\nmsgstr[1] {_made_up(phrase.plural)}\n'
        else:
            yield f"msgstr {_made_up(phrase.text)}\n"


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    desk = Desk(tmp_path_factory.mktemp("words"))
    desk.write(every_word_game("el") | {"translations/el.po": "\n".join(_table())})
    return desk


def english_in(texts):
    return {word for text in texts for word in re.findall(r"[A-Za-z]+", _UNIVERSAL.sub("", text))}


def _files(result):
    assert result.ok, [str(each) for each in result.diagnostics]
    assert not [each.message for each in result.diagnostics if "English" in each.message]
    return [file.path for file in result.files]


def _words_of_pdf(path):
    """What it prints, and its title, bookmarks, descriptions and tooltips."""
    yield re.sub("[\x02\ufffe]", "-", Pdf(path).text())
    reader = pypdf.PdfReader(path)
    for number in reader.xref[0]:
        found = reader.get_object(number) if number else None
        if isinstance(found, dict):
            yield from (found[key] for key in ("/Title", "/Alt", "/TU") if key in found)


class _Reader(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.texts = []
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        self.texts += [value for name, value in attrs if name in _READ_OUT and value]
        self.texts += json.loads(dict(attrs).get("data-words", "{}")).values()

    def handle_data(self, data):
        self.texts.append(data)


def _exported(desk, target, **options):
    wanted = Options(out=desk.out, **options)
    return _files(export_showing(desk.game, ExportOptions(target), wanted, lambda *_: None))


@pytest.mark.parametrize(
    "options", [{}, {"backs": "separate", "only": ["k1"]}], ids=["everything", "separate backs"]
)
def test_on_paper(desk, options):
    texts = [text for path in _files(desk.build(**options)) for text in _words_of_pdf(path)]
    assert english_in(texts) == set()
    assert in_greek("sheet 1 of 1") in " ".join(texts)


def test_on_the_site(desk):
    _exported(
        desk,
        "web",
        only=["k1", "k7", "k11", "k12", "k14", "k16", "k18"],
        paper="letter",
        ink="grey",
    )
    pages = [path.read_text("utf-8") for path in desk.out.rglob("*.html")]
    assert len(pages) > 8 and not any(' lang="en"' in page for page in pages)
    assert english_in(text for page in pages for text in _Reader(page).texts) == set()


def test_in_an_e_book(desk):
    (path,) = _exported(desk, "epub", only=["k18"])
    with zipfile.ZipFile(path) as book:
        pages = [book.read(name).decode() for name in book.namelist() if name.endswith(".xhtml")]
        package = book.read(next(name for name in book.namelist() if name.endswith(".opf")))
    summary = re.findall('accessibilitySummary">(.*?)<', package.decode())
    assert summary and pages
    assert (
        english_in([*summary, *(text for page in pages for text in _Reader(page).texts)]) == set()
    )
