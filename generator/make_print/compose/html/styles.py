"""What HTML's attributes and inline CSS mean on paper."""

from make_print.compose.books.index_terms import POINTERS
from make_print.compose.cascade import Scope
from make_print.compose.context import ComposeContext
from make_print.compose.html.tags import BLOCKS, STYLE_OF, HtmlTag
from make_print.compose.text.span_badges import badged
from make_print.model.diagnostic import Place
from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.shapes.reflection import opposite

_DECLARATIONS = {
    ("font-weight", "bolder"): ("weight", "bold"),
    ("font-weight", "lighter"): ("weight", "light"),
    ("font-style", "italic"): ("italic", "true"),
    ("font-style", "oblique"): ("italic", "true"),
    ("font-style", "normal"): ("italic", "false"),
    ("font-variant", "small-caps"): ("case", "small-caps"),
    ("text-decoration", "underline"): ("underline", "true"),
    ("text-decoration", "line-through"): ("strike", "true"),
    ("text-decoration", "none"): ("underline", "false"),
    ("text-transform", "uppercase"): ("case", "upper"),
    ("text-transform", "lowercase"): ("case", "lower"),
}
_PROPERTIES = {"color": "colour", "font-weight": "weight"}
_IMPLIED = {"center": {"align": "center"}, "small": {"size": "0.85em"}, "big": {"size": "1.2em"}}
_IMPLIED |= {"bdi": {"direction": "auto"}}
_DIRECTIONS = ("ltr", "rtl", "auto")
_ALIGNMENTS = ("left", "center", "right", "justify")
# Marks what lies on a background that is not drawn. White text would be lost there, so it and any
# other keeps the usual colour.
_ON_A_GROUND = "html-ground"
_BARE_HEX = lazy_pattern(r"(?i)[\da-f]{3}(?:[\da-f]{3})?")


def look_of(tag: HtmlTag, scope: Scope, context: ComposeContext, place: Place | None) -> Scope:
    """The scope of what the tag holds. Whatever it asks for in vain is warned of."""
    wanted = dict(_IMPLIED.get(tag.name, ()))
    given = {name: context.marks.plain(value) for name, value in tag.attributes}
    css = given.pop("style") if ":" in given.get("style", "") else ""
    if (direction := given.pop("dir", "").strip().lower()) in _DIRECTIONS:
        wanted["direction"] = direction
    if tag.name == "font":
        if colour := given.pop("color", "") or given.pop("colour", ""):
            wanted["colour"] = "#" * bool(_BARE_HEX.fullmatch(colour)) + colour
        for name in given:
            context.unprintable(name, place)
    elif tag.name in BLOCKS:
        if given.get("align", "").lower() in _ALIGNMENTS and tag.name != "table":
            wanted["align"] = given["align"]
    elif foreign := given.keys() & {"class", "id"}:
        context.unprintable(min(foreign), place)
    elif not css:
        # These are the layout language's own, as in `<span style="label" size="8pt">`.
        if len({*(names := [name for name, _ in tag.attributes])}) < len(names):
            twice = next(name for name in names if names.count(name) > 1)
            context.report.error(f"`{twice}` is given twice", place, "remove one")
        for name in ("index", *POINTERS):
            given.pop(name, "")
        own = tuple((wanted | given).items())
        settled = context.cascade.settle(scope, STYLE_OF[tag.name], own, place, tag.name)
        return badged(context, scope, settled, place, own, tag.name)
    if css:
        wanted |= _from_css(css, tag.name in BLOCKS, context, place)
    style = "strong" if tag.name == "summary" else STYLE_OF.get(tag.name, "")
    if "bgcolor" in given:
        context.unprintable("bgcolor", place)
    if "bgcolor" in given or "background" in css.lower():
        style += f" {_ON_A_GROUND}"
    if _ON_A_GROUND in style or _ON_A_GROUND in scope.within:
        wanted.pop("colour", "")
    if "align" in wanted:
        # In HTML, `right` is the right of the page, whichever way the words run.
        is_rtl = {"ltr": False, "rtl": True}.get(wanted.get("direction", ""), scope.text.is_rtl)
        wanted["align"] = opposite(wanted["align"].lower(), is_rtl)
    if not (style or wanted):
        return scope
    # It was written for a browser, and its words are what matter.
    with context.report.forgiving():
        return context.cascade.settle(scope, style, tuple(wanted.items()), place)[0]


def check_picture(tag: HtmlTag, context: ComposeContext, place: Place | None) -> None:
    """Warns of what an `<img>` says about its size and place, which are not taken from it."""
    for name in ("width", "height", "align", "style"):
        if tag.get(name):
            context.unprintable(name, place)


def _from_css(
    css: str, is_block: bool, context: ComposeContext, place: Place | None
) -> dict[str, str]:
    wanted: dict[str, str] = {}
    for declaration in css.lower().replace("!important", "").split(";"):
        name, _, value = (part.strip() for part in declaration.partition(":"))
        if (name, value) in _DECLARATIONS:
            wanted.update([_DECLARATIONS[name, value]])
        elif name in _PROPERTIES:
            if value not in ("inherit", "initial", "unset", "currentcolor"):
                wanted[_PROPERTIES[name]] = value
        elif name == "direction" and value in _DIRECTIONS:
            wanted["direction"] = value
        elif name == "text-align" and is_block and value in _ALIGNMENTS:
            wanted["align"] = value
        elif name:
            context.unprintable(name, place)
    return wanted
