"""Judges text among masks, blends and gradients, where its look changes from letter to letter."""

from make_print.layout.checks.grounds import (
    colour_of,
    colour_under,
    laid_on,
    reaches,
    shown,
    unmasked,
)
from make_print.layout.checks.survey import Ground, Survey, TextRun, body_of
from make_print.model.paints.colour import BLACK, WHITE, Colour, Gradient, contrast

# A letter of which a mask leaves less than this is as good as gone.
_FAINTEST = 0.12
_MOST_LETTERS, _MOST_TRIED = 60, 5
# What each way of blending leaves no trace of, whatever lies under it.
_LOST = {"multiply": WHITE, "screen": BLACK}


def _letters(run: TextRun, most: int) -> list[tuple[float, float]]:
    """About one point in each letter, from the first to the last, in the run's own terms."""
    body = body_of(run.text)
    count = max(round(body.width / run.text.size * 2), 1)
    tried = min(count, most)
    letters = (step * (count - 1) / max(tried - 1, 1) for step in range(tried))
    return [
        (body.left + body.width * (n + 0.5) / count, body.top + body.height / 2) for n in letters
    ]


def is_masked_out(run: TextRun) -> bool:
    points = (run.matrix.point(*letter) for letter in _letters(run, _MOST_LETTERS))
    return any(unmasked(run.around, *point) < _FAINTEST for point in points)


def least_contrast(run: TextRun, survey: Survey) -> tuple[float, Colour] | None:
    """That of its faintest letter, and the ground there. None if only eyes can judge."""
    found = (_contrast_at(run, survey, *letter) for letter in _letters(run, _MOST_TRIED))
    return min(filter(None, found), key=lambda each: each[0], default=None)


def _contrast_at(run: TextRun, survey: Survey, u: float, v: float) -> tuple[float, Colour] | None:
    (x, y), text, blend = run.matrix.point(u, v), run.text, run.around.blend
    paint = text.colour.paint(text.bounds)
    # Metal has a bright band, so a letter is as clear as the best of its top, middle and foot.
    heights = (text.y - text.size * share for share in (0.05, 0.25, 0.5))
    inks = [paint.colour_at(u, at) for at in heights] if isinstance(paint, Gradient) else [paint]
    share = shown(run.around, x, y)
    if text.backed and share:
        return None
    ground = colour_under(survey.grounds[: run.painted], x, y)
    if ground is None:
        lost = _LOST.get(blend, ())[:3]
        is_gone = all(ink.alpha * share < 0.02 or ink[:3] == lost for ink in inks)
        return (1.0, WHITE) if is_gone else None
    seen = [ground, *(laid_on(ground, c._replace(alpha=c.alpha * share), blend) for c in inks)]
    for later in survey.grounds[run.painted :]:
        if _is_veil(later) and reaches(later, x, y) and (veil := colour_of(later, x, y)):
            veil = veil._replace(alpha=veil.alpha * shown(later.around, x, y))
            seen = [laid_on(colour, veil, later.around.blend) for colour in seen]
    return max([contrast(ink, seen[0]) for ink in seen[1:]]), seen[0]


def _is_veil(ground: Ground) -> bool:
    """Not an underline, or anything else that is simply painted on top."""
    is_fade = isinstance(getattr(ground.item, "fill", None), Gradient)
    return is_fade or bool(ground.around.blend or ground.around.masks)
