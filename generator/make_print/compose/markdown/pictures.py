"""A picture that stands alone in Markdown, and what its options make of it."""

from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import unquote

from make_print.compose.cascade import Scope
from make_print.compose.context import ComposeContext
from make_print.model.diagnostic import Place, suggest
from make_print.model.element import Art, Container, Element, Flow, FullPage
from make_print.model.frame import Role
from make_print.model.length import MM, Sides
from make_print.model.source_map import Origin
from make_print.model.style import PLAIN, Box

if TYPE_CHECKING:
    from markdown_it.token import Token

_FLAGS = {"left": "wrap", "right": "wrap", "top": "keep", "bottom": "keep"}
_OPTIONS = (*_FLAGS, "here", "wide", "page", "spread", "width", "id")
_EDGES = ("top", "bottom")
# A caption must keep clear of the page's edge, so its picture does too.
_PLATE = Box(padding=Sides(*[12 * MM] * 4), gap=2 * MM)


class PictureLink(NamedTuple):
    source: str
    alt: str
    caption: str


class CaptionedPicture(NamedTuple):
    element: Element
    # Markdown still to be set under it, in this scope, and added to these parts.
    caption: str
    scope: Scope
    parts: list[Element]


def lone_picture(tokens: "list[Token]") -> PictureLink | None:
    token = tokens[0] if len(tokens) == 1 else None
    if token and token.type == "image":
        alt = "".join(child.content for child in token.children or ())
        return PictureLink(unquote(str(token.attrs["src"])), alt, str(token.attrs.get("title", "")))
    if token and token.type == "html_inline" and token.meta["tag"].name == "img":
        return PictureLink(*map(token.meta["tag"].get, ("src", "alt", "title")))
    return None


def figure_of(
    picture: PictureLink,
    options: dict[str, str],
    context: ComposeContext,
    scope: Scope,
    origin: Origin,
) -> CaptionedPicture:
    # Elements keep the tag's or line's place, and messages name the cell if there is one.
    place, written = origin.place, context.marks.place_of(origin)
    for option in options:
        if option not in _OPTIONS:
            message = f"unknown picture option `{option}`, which has no effect"
            context.report.warn(message, written, suggest(option, _OPTIONS))
    given = {_FLAGS[flag]: flag for flag in options if flag in _FLAGS}
    given |= {key: options[key] for key in ("width", "id") if key in options}
    given |= {"span": "true"} if "wide" in options else {}
    given |= {"keep": "no"} if "here" in options or "wrap" in given else {}
    inner, box = context.cascade.settle(scope, "figure picture", tuple(given.items()), written)
    if box.id:
        context.anchors.places.setdefault(box.id, place)
    name, alt = context.marks.plain(picture[0]), context.marks.worded(picture[1])
    frame, role = context.pictures.picture(name, inner, written), Role("Figure", alt, place)
    if "spread" in options:
        _check_spread(options, context, written)
        art = Art(Box(fit="cover", id=box.id), inner.text, place, frame, role=role)
        figure = Flow(PLAIN, inner.text, place, [art], role=Role("Div"))
        edge = next((each for each in _EDGES if each in options), "")
        keep = "no" if "here" in options else "float"
        outer = Box(keep=keep, span=True, valign=edge)
        page = FullPage(outer, inner.text, place, figure if picture.caption else art)
        return CaptionedPicture(page, picture.caption, inner, figure.children)
    if "page" in options:
        fit = "contain" if picture.caption else "cover"
        art = Art(Box(fit=fit, id=box.id, grow=1.0), inner.text, place, frame, role=role)
        plate = Container(_PLATE, inner.text, place, "column", [art])
        page = FullPage(Box(keep=box.keep), inner.text, place, plate if picture.caption else art)
        return CaptionedPicture(page, picture.caption, inner, plate.children)
    sized = not (box.width or box.wrap or box.span)
    art = Art(Box(fit="contain", align="center"), inner.text, place, frame, sized=sized, role=role)
    # With the picture missing, its description is all there is.
    caption = picture.caption or (
        "" if context.pictures.has_picture(name, written) else picture.alt
    )
    figure = Flow(box, inner.text, place, [art], role=Role("Div"))
    return CaptionedPicture(figure, caption, inner, figure.children)


def _check_spread(options: dict[str, str], context: ComposeContext, place: Place | None) -> None:
    idle = [each for each in options if each in ("left", "right", "wide", "page", "width")]
    for option in (*idle, *[each for each in _EDGES if each in options][1:]):
        message = f"`{option}` has no effect on a picture that lies across two pages"
        context.report.warn(message, place, "remove it, or `.spread`")
