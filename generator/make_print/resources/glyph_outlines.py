"""Letters as paths, for outlines and shadows that must not copy out as a second text."""

from functools import lru_cache

from make_print.model.font import Font
from make_print.model.frame import Text
from make_print.model.geometry import Matrix, Path, joined
from make_print.resources.open_fonts import open_font


@lru_cache(maxsize=4096)
def _glyph_path(font: Font, glyph: int) -> Path:
    return open_font(font).outline(glyph)


def outline_of(run: Text) -> Path:
    x, paths = run.x, []
    for part in run.parts:
        scale = run.size / open_font(part.font).units
        for glyph in part.glyphs:
            at = (x + glyph.dx * run.size, run.y - glyph.dy * run.size)
            paths.append(
                _glyph_path(part.font, glyph.id).transformed(Matrix(scale, 0, 0, -scale, *at))
            )
            x += glyph.advance * run.size
        x += run.stretch if part.text == " " else 0.0
    return joined(paths)
