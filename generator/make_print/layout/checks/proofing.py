"""Looks for what a build allows but a printer or a reader would not thank you for."""

from collections.abc import Iterator

from make_print.layout.checks.review import INVISIBLE, Finding, about_run, contrast_of, quoted
from make_print.layout.checks.survey import Survey, TextRun, body_of
from make_print.layout.shaped.polygons import corners_of, holds
from make_print.model.diagnostic import Diagnostic
from make_print.model.length import MM
from make_print.model.shapes.geometry import Path, Rect
from make_print.model.shapes.rings import rings_in

SMALLEST_TYPE = 6.0
# WCAG's least contrast, and the less that it allows from 18 pt up.
_CONTRAST, _LARGE_CONTRAST, _LARGE = 4.5, 3.0, 18.0


def proof(survey: Survey, subject: str, safe: Path, inset: float) -> Iterator[Finding]:
    """Text that is small, faint or near the edge. It must keep within `safe`, `inset` inside."""
    edge = rings_in(safe)
    for run in survey.runs:
        about, size = quoted(run, subject), run.size
        if size < SMALLEST_TYPE - 0.05:
            hint = f"print needs {SMALLEST_TYPE:g} pt or more; raise `size` or `min-size`"
            yield _about_tag(run, "small", f"{about} is {size:.1f} pt", hint)
        corners = corners_of(body_of(run.text, 0.65).path.transformed(run.matrix))
        if not holds(edge, corners):
            hint = f"keep text {inset / MM:.1f} mm inside the edge, or it may be cut off"
            hint += '; with avoid="true" on a <card>, lines follow its cut' * (
                safe != safe.bounds.path
            )
            yield about_run(run, "unsafe", f"{about} is outside the safe zone", hint)
        if seen := contrast_of(run, survey):
            (ratio, ground), least = seen, _LARGE_CONTRAST if size >= _LARGE else _CONTRAST
            # A build has reported what is fainter still.
            if INVISIBLE <= ratio < least - 0.005:
                message = f"{about} has a contrast of {ratio:.1f} to 1 with its ground"
                ink = "part of its gradient" if run.text.colour.gradient else run.text.colour.hex
                hint = f"it needs {least:g} to 1; {ink} on {ground.hex} is too close"
                yield _about_tag(run, "contrast", message, hint)


def _about_tag(run: TextRun, kind: str, message: str, hint: str) -> Finding:
    """Size and colour are mended in the template, so the cell is not named."""
    return Finding(about_run(run, kind, message, hint)[0], run.bounds)


def undescribed(survey: Survey) -> Iterator[Finding]:
    """The pictures that keep a tagged file from being PDF/UA."""
    for role in survey.figures:
        if not role.alt.strip():
            message = "this picture has no description, so its file cannot claim PDF/UA"
            hint = 'give it alt="…", its slot a `brief`, or in Markdown write ![a description](…)'
            fault = Diagnostic("warning", message, role.place, hint, ("alt", role.place))
            yield Finding(fault, Rect(0.0, 0.0, 0.0, 0.0))
