"""Letters as paths, for outlines and shadows that must not copy out as a second text."""

from collections.abc import Iterator
from functools import lru_cache

from make_print.model.frame import Text
from make_print.model.shapes.geometry import Matrix, Path, joined
from make_print.model.writing.font import Font
from make_print.resources.fonts.open_fonts import open_font


@lru_cache(maxsize=4096)
def _glyph_path(font: Font, glyph: int) -> Path:
    return open_font(font).outline(glyph)


def outline_of(run: Text) -> Path:
    return joined(path.transformed(matrix) for path, matrix in glyphs_of(run))


def glyphs_of(run: Text) -> Iterator[tuple[Path, Matrix]]:
    """Each in its font's units, with the transform that puts it in its place."""
    x, step = run.x, -1 if run.parts and run.parts[0].is_rtl else 1
    for part in run.parts[::step]:
        scale = run.size / open_font(part.font).units
        for glyph in part.glyphs[::step]:
            at = (x + glyph.dx * run.size, run.y - glyph.dy * run.size)
            yield _glyph_path(part.font, glyph.id), Matrix(scale, 0, 0, -scale, *at)
            x += glyph.advance * run.size
        x += run.stretch if part.text == " " else 0.0
