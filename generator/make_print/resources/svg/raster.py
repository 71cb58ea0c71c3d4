"""Turns SVG into pixels, within limits of time and memory. One helper process does it all."""

import io
import re
from collections.abc import Sequence

import PIL.Image

from make_print.model.diagnostic import ContentError
from make_print.resources.helper.helper_process import PROGRAM, HelperJob, HelperProcess

MOST_SECONDS = 15.0
_SIMPLIFY = "simplify its filters and patterns, or save it as PNG"
_helper = HelperProcess(HelperJob("svg_helper.py", "resvg_py", "resvg-py", "SVG", _SIMPLIFY))


def rasterise(
    svg: str, size: tuple[int, int], fonts: Sequence[str], seconds: float | None = None
) -> PIL.Image.Image:
    """`svg` is stretched to `size`. Its root must have a width and a height."""
    for name, length in zip(("width", "height"), size, strict=True):
        svg = re.sub(f' {name}="[^"]*"', f' {name}="{length}"', svg, count=1)
    seconds = max(MOST_SECONDS if seconds is None else seconds, 0.01)
    options = {
        "svg_string": svg,
        "dpi": 96.0,
        # Every link is inlined by now. If one were not, a file holds no other files.
        "resources_dir": str(PROGRAM),
        "skip_system_fonts": True,
        "font_files": list(fonts),
        "font_family": "Alegreya",
        "serif_family": "Alegreya",
        "sans_serif_family": "Alegreya Sans",
    }
    answer = _helper.ask(options, seconds, MOST_SECONDS)
    if not answer.startswith(b"+"):
        message = f"this SVG cannot be drawn: {answer[1:].decode()}"
        raise ContentError(message, "save it as plain SVG, or as PNG")
    return PIL.Image.open(io.BytesIO(answer[1:]), formats=["PNG"]).convert("RGBA")
