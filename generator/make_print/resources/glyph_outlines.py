"""Letters as paths, for outlines and shadows that must not copy out as a second text."""

from functools import lru_cache

import uharfbuzz as hb

from make_print.model.font import Font
from make_print.model.frame import Text
from make_print.model.geometry import Matrix, Path, joined
from make_print.resources.fonts import open_font


@lru_cache(maxsize=4096)
def _glyph_path(font: Font, glyph: int) -> Path:
    steps: list[str] = []
    points: list[float] = []

    def recorder(step: str) -> object:
        def record(*args: float) -> None:
            steps.append(step)
            points.extend(args[:-1])

        return record

    # With no function for quadratic curves, HarfBuzz gives them as cubic ones.
    pen = hb.DrawFuncs()
    pen.set_move_to_func(recorder("M"))
    pen.set_line_to_func(recorder("L"))
    pen.set_cubic_to_func(recorder("C"))
    pen.set_close_path_func(recorder("Z"))
    open_font(font).shaper.draw_glyph(glyph, pen, None)
    return Path("".join(steps), tuple(points))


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
