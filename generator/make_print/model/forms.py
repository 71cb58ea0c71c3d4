"""What layout and a viewer must agree on, for a value to look alike before and after editing."""

from make_print.model.shapes.geometry import Path

# Viewers space typed lines by the font's height, so it is declared as tall as a writing line.
ASCENT, DESCENT = 1.5, 0.4
_LARGEST_SINGLE_LINE = 16.0


def typed_size(height: float, lines: int) -> float:
    size = height / lines / (ASCENT + DESCENT)
    return size if lines > 1 else min(size, _LARGEST_SINGLE_LINE)


def tick_mark(width: float, height: float) -> tuple[Path, float]:
    """Its line in a box of this size, and that line's weight."""
    side = min(width, height)
    corners = ((-0.27, 0.0), (-0.08, 0.22), (0.27, -0.24))
    points = [value for x, y in corners for value in (width / 2 + x * side, height / 2 + y * side)]
    return Path("MLL", tuple(points)), side / 8
