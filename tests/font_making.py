"""Makes fonts whose letters are bars, so that a test can measure which face was used."""

import io

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from support import page

RED = (255, 0, 0)
# Each axis of the variable font: its range, the end that changes the bar, and how its corners move.
_AXES = {
    "wght": ((400, 400, 700), 1, (0, 0, 600, 600)),
    "wdth": ((75, 100, 100), -1, (0, 0, -100, -100)),
    "slnt": ((-12, 0, 0), -1, (0, 300, 300, 0)),
    "ital": ((0, 0, 1), 1, (0, 250, 250, 0)),
}


def font(characters, kind="ttf", *, bar=200, names=None, axes=("wght",), instances=(), **os2):
    """Every letter is a bar, 0.7 em tall and 0.2 em wide; in the variable font's boldest, 0.8.

    The glyph `empty` has no outline.
    """
    builder = FontBuilder(1000, isTTF=kind != "otf")
    builder.setupGlyphOrder([".notdef", "bar", "empty"])
    builder.setupCharacterMap({ord(c): "empty" if c == " " else "bar" for c in characters})
    pen, idle = (T2CharStringPen(1000, None) if kind == "otf" else TTGlyphPen(None) for _ in "12")
    pen.moveTo((0, 0))
    for point in ((0, 700), (bar, 700), (bar, 0)):
        pen.lineTo(point)
    pen.closePath()
    drawn, empty = (each.getCharString() if kind == "otf" else each.glyph() for each in (pen, idle))
    glyphs = {".notdef": drawn, "bar": drawn, "empty": empty}
    if kind == "otf":
        builder.setupCFF("Bars", {}, glyphs, {})
    else:
        builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    usual = {"familyName": "Bars", "styleName": "Regular", "psName": "Bars"}
    builder.setupNameTable(usual | (names or {}))
    builder.setupOS2(**{"fsType": 0, **os2})
    builder.setupPost()
    if kind == "variable":
        named = [{"stylename": name, "location": at} for name, at in instances]
        builder.setupFvar([(tag, *_AXES[tag][0], tag) for tag in axes], named)
        builder.setupGvar({"bar": [_variation(tag) for tag in axes]})
    return saved(builder.font)


def _variation(tag):
    _, end, moves = _AXES[tag]
    region = (min(end, 0), end, max(end, 0))
    return TupleVariation({tag: region}, [(move, 0) for move in (*moves, 0, 0, 0, 0)])


def opened(data):
    return TTFont(io.BytesIO(data))


def saved(made):
    # With the time in it, the same font would differ from one second to the next.
    for each in getattr(made, "fonts", [made]):
        each.recalcTimestamp = False
        each["head"].created = each["head"].modified = 3_800_000_000
    made.save(data := io.BytesIO())
    return data.getvalue()


def remapped(data, glyphs):
    """With these characters given to these glyphs."""
    made = opened(data)
    for table in made["cmap"].tables:
        table.cmap.update({ord(character): name for character, name in glyphs.items()})
    return saved(made)


def specimen(text, attributes='font="Bars"', **fonts):
    """A game whose `sheet` has this text in red, 20 mm to the em."""
    files = page(f'<text size="20mm" colour="red" {attributes}>{text}</text>')
    files["game.yaml"] += "paper: 100x140mm\n"
    return files | {f"fonts/{name}.ttf": data for name, data in fonts.items()}


def printed(desk, files):
    """The sheet, and the severity and message of each diagnostic."""
    result = desk.build(files, only=["sheet"])
    assert result.ok, result.diagnostics
    return desk.read("sheet"), [f"{d.severity}: {d.message}" for d in result.diagnostics]


def ink(pdf, colour=RED):
    """The width and height, in millimetres, of what is printed in a colour."""
    return pdf.area(colour).size
