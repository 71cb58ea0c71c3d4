"""What a document's pages share: fonts, pictures, gradients and the operators that use them."""

import weakref
import zlib
from codecs import charmap_encode
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from make_print.model.document import Compression
from make_print.model.frame import Shape
from make_print.model.image import Image
from make_print.model.paints.colour import Colour, Gradient, Stroke
from make_print.model.quick_dataclass import dataclass
from make_print.model.shapes.geometry import Matrix, Path
from make_print.model.writing.font import Compound, Font, Glyph, Shaped
from make_print.render.cmyk import Separation
from make_print.render.font_subsets import Encoded, FontSubset
from make_print.render.gradients import reach_of, shading
from make_print.render.pdf_file import TIE_BREAK, PdfFile, Reference, number, numbers
from make_print.render.pictures import PictureUse, embed_pictures
from make_print.render.stored_forms import StoredForm, StoredForms

# Compressed operators that need no resources, and so serve in any file, by their frame's id.
EncodedForms = dict[int, tuple[object, bytes]]
# Operators are Latin-1, so any later character can stand in for a font or glyph.
FIRST_STAND_IN = 256
_LATIN_1 = [bytes([code]) for code in range(FIRST_STAND_IN)]
# Marks that follow a word in `Resources.words`: where a justified line's gap goes, and that the
# word is also in `unusual`. A run replaces them. No array has them, since it escapes a return.
SPACE, UNUSUAL = "\r ", "\r!"
# PDF 1.3 allows no larger number.
_FARTHEST = 32767
_ZOOMS, _WIDEST_PEN = [2.0**power for power in range(8, -7, -1)], 128
_OPERATORS = {"M": "%s %s m", "L": "%s %s l", "C": "%s %s %s %s %s %s c", "Z": "h"}


@dataclass
class StoredPicture:
    name: str
    reference: Reference
    printed: tuple[float, float] = (0.0, 0.0)


@lru_cache(maxsize=4096)
def path_operators(path: Path) -> str:
    values = [f"{round(value + TIE_BREAK, 3):g}" for value in path.points]
    if "e" in "".join(values):
        values = list(map(number, path.points))
    return " ".join(map(_OPERATORS.__getitem__, path.steps)) % tuple(values)


def _nib(pen: Stroke) -> str:
    dash = f"[{numbers(pen.dash)}] 0 d " if pen.dash else ""
    return f"{number(pen.width)} w {pen.cap} J {pen.join} j {number(pen.mitre_limit)} M {dash}"


def _matrix(gradient: Gradient) -> str:
    return " ".join(f"{value + TIE_BREAK:.6f}" for value in gradient.matrix)


class Resources:
    # The file has a form, whose fields show their own values.
    is_fillable = False

    def __init__(self, file: PdfFile, drawings: EncodedForms, cmyk: Separation | None) -> None:
        self.file, self.drawings, self.cmyk = file, drawings, cmyk
        self.pictures: dict[Image, StoredPicture] = {}
        self.detail = 1.0
        self.compression: Compression = "as-given"
        self.forms = StoredForms(file)
        self.words = _EncodedWords(self)
        self._fonts: dict[Font, FontSubset] = {}
        self._fonts_by_id: dict[int, tuple[FontSubset, Font]] = {}
        self._spellings: dict[int, tuple[object, StandInCodes]] = {}
        self._alphas: dict[tuple[str, float], str] = {}
        self._states: dict[str, dict[str, Any]] = {}
        self._shadings: dict[tuple[Any, Any], str] = {}
        self._patterns: dict[str, tuple[str, Reference]] = {}
        self._fills: dict[Colour, str] = {}
        self._shapes: dict[Shape, str] = {}
        self.tables = {kind: file.reserve() for kind in ("Font", "ExtGState", "Shading")}

    def font(self, font: Font) -> FontSubset:
        # A font is slow to hash and to compare. It is kept, so that its id is not used again.
        if (known := self._fonts_by_id.get(id(font))) is None:
            subset = self._fonts.get(font) or self._fonts.setdefault(font, self._new_font(font))
            known = self._fonts_by_id[id(font)] = (subset, font)
        return known[0]

    def _new_font(self, font: Font) -> FontSubset:
        return FontSubset(font, f"F{len(self._fonts)}")

    def spelling(self, stand_ins: Sequence[tuple[Font, Glyph | Compound | None]]) -> "StandInCodes":
        if id(stand_ins) not in self._spellings:
            self._spellings[id(stand_ins)] = (stand_ins, StandInCodes(self, stand_ins))
        return self._spellings[id(stand_ins)][1]

    @property
    def lacks_a_glyph(self) -> bool:
        return any(font.lacks_a_glyph for font in self._fonts.values())

    def picture(self, image: Image) -> StoredPicture:
        if image not in self.pictures:
            self.pictures[image] = StoredPicture(f"P{len(self.pictures)}", self.file.reserve())
        return self.pictures[image]

    def alpha(self, key: str, value: float) -> str:
        """`key` is `ca` for fills and `CA` for strokes."""
        if value >= 1:
            return ""
        return f"/{self._alphas.setdefault((key, value), f'A{len(self._alphas)}')} gs "

    def blend(self, mode: str) -> str:
        name = mode.title()
        self._states[name] = {"BM": f"/{name}"}
        return f"/{name} gs "

    def mask(self, form: StoredForm) -> str:
        name = f"M{form.name}"
        self._states[name] = {"SMask": {"Type": "/Mask", "S": "/Luminosity", "G": form.reference}}
        return f"/{name} gs "

    def fill(self, colour: Colour) -> str:
        if (fill := self._fills.get(colour)) is None:
            fill = self._fills[colour] = f"{self.alpha('ca', colour.alpha)}{self._ink(colour)} "
        return fill

    def _ink(self, colour: Colour) -> str:
        """Greys are given as such, so that printers use black ink alone."""
        if self.cmyk:
            return f"{numbers(self.cmyk.inks(colour))} k"
        red, green, blue = colour[:3]
        return f"{number(red)} g" if red == green == blue else f"{numbers(colour[:3])} rg"

    def pen(self, pen: Stroke) -> str:
        return f"{self.alpha('CA', pen.colour.alpha)}{self._ink(pen.colour).upper()} {_nib(pen)}"

    def flood(self, gradient: Gradient) -> str:
        """Fills the whole of the clip, and changes the transform."""
        key = (gradient.stops, gradient.coordinates)
        name = self._shadings.setdefault(key, f"S{len(self._shadings)}")
        return f"{_matrix(gradient)} cm /{name} sh"

    def gradient_line(self, line: Shape, gradient: Gradient) -> tuple[str, Reference]:
        """A form, since a pattern is placed on its page or form whatever transform is in force."""
        assert line.stroke
        pattern = {
            "PatternType": 2,
            "Shading": shading(gradient.stops, gradient.coordinates, self.cmyk),
            "Matrix": f"[{_matrix(gradient)}]",
        }
        # Forms are told apart by their operators, so each pattern has a name of its own.
        if (written := repr(pattern)) not in self._patterns:
            self._patterns[written] = (f"G{len(self._patterns)}", self.file.add(pattern))
        name, reference = self._patterns[written]
        # PDFium draws its curves as facets half a unit deep, and Poppler draws nothing where a unit
        # is under a thousandth of a pixel. A share of the pen suits both at any scale.
        pen, reach = line.stroke, max(map(abs, line.bounds))
        fitting = (n for n in _ZOOMS if n * reach < _FARTHEST and n * pen.width < _WIDEST_PEN)
        zoom = next(fitting, _ZOOMS[-1])
        nib = _nib(pen._replace(width=pen.width * zoom, dash=tuple([n * zoom for n in pen.dash])))
        path = path_operators(line.path.transformed(Matrix(zoom, 0.0, 0.0, zoom)))
        operators = f"{1 / zoom} 0 0 {1 / zoom} 0 0 cm /Pattern CS /{name} SCN {nib}{path} S"
        data = zlib.compress(operators.encode())
        return self.forms.add(data, reach_of(line), "", {"Pattern": {name: reference}})

    def shape(self, shape: Shape) -> str:
        """Operators that change the graphics state, and so belong between q and Q."""
        operators = self._shapes.get(shape)
        if operators is None:
            if len(self._shapes) > 4096:
                self._shapes.clear()
            operators = self._shapes[shape] = self._shape(shape)
        return operators

    def _shape(self, shape: Shape) -> str:
        path, fill, pen = path_operators(shape.path), shape.fill, shape.stroke
        if not path:
            return ""
        rule = "*" if shape.even_odd else ""
        stroked = f"{self.pen(pen)}{path} S" if pen else ""
        if isinstance(fill, Gradient):
            return f"q {path} W{rule} n {self.flood(fill)} Q {stroked}"
        if fill is None:
            return stroked
        if pen and pen.colour.alpha == 1:
            return f"{self.fill(fill)}{self.pen(pen)}{path} B{rule}"
        return f"{self.fill(fill)}{path} f{rule} {stroked}"

    def finish(self) -> None:
        file, tables = self.file, self.tables
        file.add({font.name: font.embed(file) for font in self._fonts.values()}, tables["Font"])
        alphas = {name: {key: value} for (key, value), name in self._alphas.items()}
        file.add(alphas | self._states, tables["ExtGState"])
        # Objects of their own, or a viewer that reads the table would read them all.
        shadings = {n: shading(stops, at, self.cmyk) for (stops, at), n in self._shadings.items()}
        file.add({name: file.add(each) for name, each in shadings.items()}, tables["Shading"])
        uses = []
        for image, stored in self.pictures.items():
            share = self.detail if image.page else 1.0
            printed = (stored.printed[0] * share, stored.printed[1] * share)
            uses.append(PictureUse(image, printed, stored.reference))
        embed_pictures(file, uses, self.compression, self.cmyk)


class _EncodedWords(dict[Shaped, str]):
    """What goes inside a TJ array for each word, which is encoded when it is first printed."""

    def __init__(self, shared: Resources) -> None:
        # A build does not collect cycles, so one would keep the whole file in memory.
        self._shared = weakref.proxy(shared)
        # Those that need more said of them.
        self.unusual: dict[Shaped, Encoded] = {}

    def __missing__(self, shaped: Shaped) -> str:
        font: FontSubset = self._shared.font(shaped.font)
        if not (array := font.usual_array(shaped)):
            array, needs_text, rises = word = font.encode(shaped)
            if needs_text or rises:
                self.unusual[shaped] = word
                array += UNUSUAL
        self[shaped] = array = array + SPACE if shaped.text == " " else array
        return array


class StandInCodes:
    """Gives each stand-in its code in the file, when it is first printed."""

    def __init__(
        self, shared: Resources, stand_ins: Sequence[tuple[Font, Glyph | Compound | None]]
    ) -> None:
        self._shared, self._stand_ins = weakref.proxy(shared), stand_ins
        self._known: list[bytes | None] = [*_LATIN_1, *[None] * len(stand_ins)]

    def of(self, operators: str) -> str:
        known: Any = self._known
        try:
            # It is quicker than `translate`, and stops at a stand-in that is new.
            spelt = charmap_encode(operators, "strict", known)[0]
        except UnicodeEncodeError:
            known += [None] * (FIRST_STAND_IN + len(self._stand_ins) - len(known))
            for stand_in in map(ord, dict.fromkeys(operators)):
                if not known[stand_in]:
                    known[stand_in] = self._code(stand_in).encode("latin-1")
            spelt = charmap_encode(operators, "strict", known)[0]
        return spelt.decode("latin-1")

    def _code(self, stand_in: int) -> str:
        font, glyph = self._stand_ins[stand_in - FIRST_STAND_IN]
        subset: FontSubset = self._shared.font(font)
        return subset.letter(glyph)[0] if glyph else subset.name
