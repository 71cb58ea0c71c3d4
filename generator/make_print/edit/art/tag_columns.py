"""Which column of a card's row gives its picture, focus or zoom, as its `<art>` tag reads them."""

import re

from make_print.compose.source_map import SourceMap
from make_print.edit.art.spots import ArtSpot
from make_print.load.data.values import field_name
from make_print.resources.pictures.bitmaps import names_a_picture

_FIELD = re.compile(r"\bcard\.(\w+)\b(?![.\[])")


def naming_column(spot: ArtSpot) -> str:
    """Blank if none does, or if it means something else too, as a card's type does."""
    if not spot.row:
        return ""
    record, column = spot.row.record, spot.row.faces.parts.columns.parts.get("art", "")
    if column and record.text(column) and record.text(column).strip() == spot.use.name.strip():
        return column
    written = _attribute(spot, "slot")
    if spot.kind == "unshown" or "face.art" in written:
        return column or ("" if "art" in record.headings else "art")
    for key in map(field_name, _FIELD.findall(written)[:1]):
        text = record.text(key)
        is_whole = not text or (names_a_picture(text) and text.strip() == spot.use.name.strip())
        if key in record.headings and is_whole:
            return key
    return ""


def framing_column(spot: ArtSpot, part: str) -> str | None:
    """`part` is focus or zoom. Blank if the tag would read a column that the table lacks."""
    if not spot.row:
        return None
    written = _attribute(spot, part)
    if f"face.{part}" in written:
        return spot.row.faces.parts.columns.parts.get(part, "")
    read = re.fullmatch(r"\{\{\s*card\.(\w+)\s*(?:\|\s*default\(.*\)\s*|or\s.*)?\}\}", written)
    return field_name(read[1]) if read else None


def is_given_by_tag(spot: ArtSpot, part: str) -> bool:
    return bool(_attribute(spot, part))


def _attribute(spot: ArtSpot, name: str) -> str:
    """As it is written in the template."""
    if not (spot.row and spot.art and (place := spot.art.place)):
        return ""
    sources = spot.row.faces.typesetter.context.marks.sources
    start, end, _ = SourceMap((), sources).tag(place)
    lines = dict(sources.values()).get(place.file, "").split("\n")[start.line - 1 : end.line]
    if not lines:
        return ""
    lines[-1] = lines[-1][: end.column - 1]
    tag = "\n".join(lines)[start.column - 1 :]
    found = re.search(rf"""(?s)\s{name}\s*=\s*(["'])((?:\{{\{{.*?\}}\}}|.)*?)\1""", tag)
    return found[2].strip() if found else ""
