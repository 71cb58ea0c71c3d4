"""The icons and symbols that a game can print, each with its picture and what to type for it."""

import base64
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from make_print.components.typesetter import Typesetter
from make_print.compose.art.picture_names import loose
from make_print.compose.context import ComposeContext
from make_print.compose.text.badges import symbol_frame
from make_print.edit.request import PageRequest, Reply
from make_print.model.diagnostic import ContentError
from make_print.model.document import Document, PageGroup
from make_print.model.frame import Frame, Placed, scaled
from make_print.render.pdf import write_pdf
from make_print.render.png import encoded
from make_print.render.raster import Raster
from make_print.resources import bundled

# Of each group. A downloaded set has thousands, which the search reaches.
_MOST_SHOWN = 72
# In points and in pixels alike.
_SIDE = 64
_NUMBERS = (*"0123456789", "X")


class OfferedIcon(NamedTuple):
    text: str
    # What else it may be sought by.
    words: str = ""


def list_icons(request: PageRequest) -> Reply:
    """The pictures come as one strip, in the order of the icons."""
    typesetter = request.bench.maker.typesetter
    context, sought = typesetter.context, request.get("search", str, "").strip().casefold()
    offered = {"Symbols": _symbols, "This game’s icons": _own, "Stock icons": _stock}
    groups, frames = [], list[Frame]()
    with typesetter.report.apart():
        for title, icons in offered.items():
            found = (each.text for each in icons(typesetter) if _matches(each, sought))
            texts = [*islice(found, _MOST_SHOWN + 1)]
            drawn = {text: f for text in texts[:_MOST_SHOWN] if (f := _drawn(text, context))}
            if drawn:
                groups.append({"title": title, "texts": [*drawn], "more": len(texts) > _MOST_SHOWN})
                frames += drawn.values()
    return {"groups": groups, "strip": _strip(frames) if frames else ""}


def _matches(icon: OfferedIcon, sought: str) -> bool:
    known = f"{icon.text} {icon.words}".casefold()
    return all(word in known for word in sought.split())


def _symbols(typesetter: Typesetter) -> Iterator[OfferedIcon]:
    """One that stands for any icon's name would only repeat the icons."""
    for symbol in typesetter.game.symbols:
        before, kind, after = symbol.parts
        if symbol.words is None and kind != "name":
            for number in _NUMBERS if kind else ("",):
                yield OfferedIcon(f"{before}{number}{after}", symbol.icon)


def _own_names(typesetter: Typesetter) -> list[str]:
    return sorted({*typesetter.context.symbols.icon_names()}, key=str.casefold)


def _own(typesetter: Typesetter) -> Iterator[OfferedIcon]:
    library = typesetter.context.pictures.library
    for name in _own_names(typesetter):
        rivals = library.find(name) if library else []
        told = [each.told_from(o for o in rivals if o is not each) for each in rivals]
        for path in dict.fromkeys(told) if rivals[1:] else [name]:
            yield OfferedIcon(":" + re.sub(r"[^\w/-]+", "-", path).strip("-_") + ":")


def _stock(typesetter: Typesetter) -> Iterator[OfferedIcon]:
    own = {*map(loose, _own_names(typesetter))}
    for path in sorted(bundled.ICONS.glob("*.svg")):
        if loose(path.stem) not in own:
            yield OfferedIcon(f":{path.stem}:")
        elif typesetter.context.pictures.reads_paths:
            yield OfferedIcon(f":stock/{path.stem}:")


def _drawn(text: str, context: ComposeContext) -> Frame | None:
    """As a card would draw that text. None if it would not."""
    cascade, pictures = context.cascade, context.pictures
    symbol = context.symbols.at(text, 0, len(text)) if context.symbols else None
    try:
        if symbol and symbol.uses:
            return symbol_frame(symbol.uses[0], cascade.root, cascade, pictures, None)
        names = (match[1] for match, is_icon in pictures.names_in(text) if is_icon)
        scope = cascade.settle(cascade.root, "icon")[0]
        return next((pictures.icon(name, scope, None) for name in names), None)
    except ContentError:
        return None


def _strip(frames: list[Frame]) -> str:
    fitted = [scaled(each, (_SIDE - 4) / max(each.width, each.height, 0.01)) for each in frames]
    items = tuple(
        Placed(each, (_SIDE - each.width) / 2, (n + 0.5) * _SIDE - each.height / 2)
        for n, each in enumerate(fitted)
    )
    size = (_SIDE, _SIDE * len(frames))
    pdf = write_pdf(Document("", "en", [PageGroup([Frame(*size, items)])], fillable=False), {})
    with Raster(pdf) as raster:
        png = encoded(raster.page(0, size), is_compressed=False)
    return "data:image/png;base64," + base64.b64encode(png).decode()
