"""What lies behind the letters and icons of a line: their outlines and shadows."""

from make_print.layout.paint.shadows import outline_behind, shadows_behind
from make_print.layout.paint.silhouettes import silhouette_of, simplified
from make_print.model.element import Element, Paragraph
from make_print.model.frame import Frame, Item, Placed, Shape, Text
from make_print.model.paints.colour import BACKING, Colour
from make_print.model.paints.shadow import Shadow, Silhouette, SilhouettePart, parts_from_ground
from make_print.model.shapes.geometry import Matrix, joined
from make_print.model.style import TextStyle
from make_print.resources.fonts.glyph_outlines import outline_of


def behind_letters(texts: list[tuple[Text, Matrix]], style: TextStyle) -> list[Item]:
    """The shadow falls one way, however the letters are turned."""
    pen, shadows = style.outline, style.shadow
    pen = pen and pen._replace(colour=pen.colour._replace(role=BACKING))
    if not (pen or is_plain(shadows)):
        return _shadows_of(texts, style)
    letters = joined(outline_of(text).transformed(matrix) for text, matrix in texts)
    outline: list[Item] = [Shape(letters, None, pen)] if pen else []
    if not is_plain(shadows):
        return [*_shadows_of(texts, style), *outline]
    colour = shadows[0].colour._replace(role=BACKING)
    moved = letters.transformed(Matrix(x=shadows[0].across, y=shadows[0].down))
    return [Shape(moved, colour, pen and pen._replace(colour=colour)), *outline]


def _shadows_of(texts: list[tuple[Text, Matrix]], style: TextStyle) -> list[Item]:
    inked = (each for each in texts if any(part.text.strip() for part in each[0].parts))
    silhouette = tuple([SilhouettePart(*each) for each in inked]) if style.shadow else ()
    return shadows_behind(silhouette, style.shadow, style.outline)


def is_backed(style: TextStyle) -> bool:
    """Whether its letters stand out from any ground. A soft shadow of their own tone is no help."""
    if style.outline is not None or is_plain(style.shadow):
        return True
    return any(parts_from_ground(style.colour, shadow.colour) for shadow in style.shadow)


def is_icon_backed(icon: Frame, colour: Colour, line: Element | None) -> bool:
    spans = line.spans if isinstance(line, Paragraph) else []
    for style in (span.style for span in spans if span.icon is icon):
        pen, backings = style.icon_outline, [each.colour for each in style.icon_shadow or ()]
        backings += [pen.colour] if pen and pen.width else []
        return any(parts_from_ground(colour, backing) for backing in backings)
    return False


def is_plain(shadows: tuple[Shadow, ...]) -> bool:
    """One sharp shadow is only the letters again, and needs no layer of its own."""
    return len(shadows) == 1 and not (shadows[0].blur or shadows[0].spread)


def behind_icon(icon: Placed, style: TextStyle) -> list[Item]:
    """For an icon that is placed in a line."""
    if not (style.icon_outline or style.icon_shadow) or not icon.frame.width:
        return []
    return behind_silhouette(simplified(silhouette_of(Frame(0.0, 0.0, (icon,)))), style)


def behind_silhouette(silhouette: Silhouette, style: TextStyle) -> list[Item]:
    shadows = shadows_behind(silhouette, style.icon_shadow or (), style.icon_outline)
    return [*shadows, *outline_behind(silhouette, style.icon_outline)]
