"""Makes small games, and reads their PDFs back with libraries that did not write them."""

import io
import textwrap
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pypdfium2
from pypdf import PdfReader

import make_print

MM = 72 / 25.4
REPOSITORY = Path(__file__).parent.parent


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        is_text = isinstance(content, str)
        path.write_bytes(textwrap.dedent(content).lstrip("\n").encode() if is_text else content)
    return folder


@dataclass
class Box:
    """In millimetres from the top left of the page."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def size(self):
        return (self.right - self.left, self.bottom - self.top)

    @property
    def centre(self):
        return ((self.left + self.right) / 2, (self.top + self.bottom) / 2)


class Pdf:
    def __init__(self, path):
        self.path = Path(path)
        self.reader = PdfReader(self.path)
        self._document = document = pypdfium2.PdfDocument(self.path.read_bytes())
        self._document.init_forms()
        self._raw_text = cache(lambda n: document[n].get_textpage().get_text_range())

    def __len__(self):
        return len(self._document)

    def size(self, page=0):
        return tuple(length / MM for length in self._document[page].get_size())

    def text(self, page=None):
        """With single spaces, and divided words joined."""
        pages = range(len(self)) if page is None else [page]
        raw = " ".join(map(self._raw_text, pages))
        for hyphen in ("\xad\r\n", "\xad", "\ufffe", "\x02"):
            raw = raw.replace(hyphen, "")
        return " ".join(raw.split())

    def find(self, words, page=0):
        text = self._document[page].get_textpage()
        found = text.search(words, match_case=True).get_next()
        assert found, f"{words!r} is not on page {page + 1}"
        boxes = [text.get_charbox(found[0] + n) for n in range(found[1])]
        lefts, bottoms, rights, tops = zip(*(b for b in boxes if b[2] > b[0]), strict=True)
        height = self._document[page].get_height()
        points = (min(lefts), height - max(tops), max(rights), height - min(bottoms))
        return Box(*(value / MM for value in points))

    def picture(self, page=0, dots_per_mm=4):
        return self._document[page].render(scale=dots_per_mm / MM).to_pil().convert("RGB")

    def colour_at(self, x, y, page=0):
        return self.picture(page).getpixel((int(x * 4), int(y * 4)))

    def area(self, colour, page=0, dots_per_mm=10):
        """The box round every pixel of exactly this colour, or None."""
        from PIL import Image, ImageChops

        picture = self.picture(page, dots_per_mm)
        red, green, blue = ImageChops.difference(
            picture, Image.new("RGB", picture.size, colour)
        ).split()
        furthest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        box = furthest.point(lambda value: 255 * (value < 2)).getbbox()
        return box and Box(*(value / dots_per_mm for value in box))

    def fonts(self):
        tables = (page["/Resources"]["/Font"] for page in self.reader.pages)
        return {font["/BaseFont"]: font for table in tables for font in _values(table)}

    def close(self):
        self._document.close()


def _values(table):
    return [value.get_object() for value in table.values()]


class Desk:
    """A folder with one game in it."""

    def __init__(self, folder):
        self.game, self.out = folder / "game", folder / "out"

    def write(self, files):
        return write(self.game, files)

    def save(self, files):
        """While a page watches: no file is ever seen half written."""
        for name, content in files.items():
            (write(self.game, {".saving": content}) / ".saving").replace(self.game / name)

    def build(self, files=None, **options):
        self.write(files or {})
        return make_print.build(self.game, make_print.Options(out=self.out, **options))

    def pdf(self, name, files=None, **options):
        """One component, which must build without a warning."""
        result = self.build(files, **{"only": [name], **options})
        assert result.ok and not result.diagnostics, [str(d) for d in result.diagnostics]
        return self.read(name)

    def lone(self, name, files, **options):
        """Builds a source that has no game.yaml. Gives its PDF, if any, and its diagnostics."""
        self.write(files)
        result = make_print.build(self.game / name, make_print.Options(out=self.out, **options))
        return Pdf(result.files[0].path) if result.ok else None, result.diagnostics

    def check(self, files, **options):
        self.write(files)
        return make_print.check(self.game, make_print.Options(**options))

    def read(self, name):
        return Pdf(self.out / "game" / f"{name}.pdf")

    def fault(self, files, severity="error", **options):
        """The one diagnostic that a build gives."""
        result = self.build(files, **options)
        assert [d.severity for d in result.diagnostics] == [severity], result.diagnostics
        assert result.ok == (severity != "error")
        assert result.diagnostics[0].hint
        return result.diagnostics[0]


def game(components, **settings):
    lines = [f"{key}: {value}" for key, value in {"title": "Test", **settings}.items()]
    return {"game.yaml": "\n".join([*lines, f"components: {{{components}}}", ""])}


def page(body, attributes='padding="10mm"'):
    """A game whose `sheet` is one page."""
    template = f"<page {attributes}>\n{textwrap.dedent(body).strip()}\n</page>"
    return game("sheet: {kind: sheet, template: sheet}") | {"templates/sheet.xml": template}


def deck(rows, front="<card><text>{{ card.name }}</text></card>", settings=""):
    """A game whose `cards` are these rows of YAML."""
    component = f"cards: {{kind: deck, data: cards, front: front, {settings}}}"
    return game(component) | {"data/cards.yaml": rows, "templates/front.xml": front}


def book(markdown, settings=""):
    return game(f"book: {{kind: book, chapters: book.md, {settings}}}") | {"book.md": markdown}


def image_bytes(picture, kind="PNG", **settings):
    picture.save(data := io.BytesIO(), kind, **settings)
    return data.getvalue()


def where(diagnostic):
    return f"{Path(diagnostic.place.file).name}:{diagnostic.place.line}:{diagnostic.place.column}"
