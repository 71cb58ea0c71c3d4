"""Slots as the page shows them. Lengths are in millimetres."""

import os
from typing import Any

from make_print.edit.art.spots import ArtSpot
from make_print.edit.editable_files import EditableFiles
from make_print.layout.paint.graphics import fit_of
from make_print.layout.text.labels import pixels_needed
from make_print.model.frame import Picture
from make_print.model.length import INCH, MM
from make_print.model.shapes.geometry import Rect


def is_filled(spot: ArtSpot) -> bool:
    return bool(spot.file) and spot.kind != "unshown"


def listed(spots: list[ArtSpot]) -> list[ArtSpot]:
    """A slot that many backs or pages show is listed once. Each card's front has its own."""
    found: dict[object, ArtSpot] = {}
    for spot in (each for each in spots if each.kind != "stock"):
        is_own = spot.row and not spot.side
        found.setdefault((spot.use.name, spot.row.number if spot.row and is_own else None), spot)
    return [*found.values()]


def shown(spot: ArtSpot, files: EditableFiles) -> dict[str, Any]:
    a, b, c, d, _, _ = spot.matrix
    x, y = spot.matrix.point(spot.rect.left, spot.rect.top)
    size = Rect(0.0, 0.0, spot.rect.width * spot.matrix.scale, spot.rect.height * spot.matrix.scale)
    has_file = spot.use.file and spot.kind != "unshown"
    return {
        "id": spot.id,
        "label": spot.label,
        "name": spot.use.name,
        "brief": spot.use.brief,
        "isCard": bool(spot.row),
        "kind": spot.kind,
        "filling": "placeholder" if spot.kind == "unshown" else spot.use.filling,
        "file": files.name_of(spot.use.file) if has_file else "",
        "version": _version(spot) if has_file else "",
        "box": _rounded(x / MM, y / MM, spot.rect.width / MM, spot.rect.height / MM),
        "turn": _rounded(a, b, c, d),
        "wanted": pixels_needed(size) if spot.kind != "unshown" else None,
        "picture": _picture(spot),
    }


def _picture(spot: ArtSpot) -> dict[str, Any] | None:
    if not spot.art or spot.use.filling == "placeholder":
        return None
    frame, box = spot.art.frame, spot.art.box
    across, down = spot.rect.width / frame.width, spot.rect.height / frame.height
    scale = min(across, down) if fit_of(spot.art) == "contain" else max(across, down)
    image = first.image if type(first := next(iter(frame.items), None)) is Picture else None
    bitmap = image if image and not (image.svg or image.page or box.fit == "tile") else None
    return {
        # Its size and its dots to the inch are for a zoom of 1.
        "size": _rounded(frame.width * scale / MM, frame.height * scale / MM),
        "focus": box.focus or (0.5, 0.5),
        "zoom": box.zoom or 1,
        "pixels": bitmap and (bitmap.width, bitmap.height),
        "dpi": bitmap and round(bitmap.width * INCH / (frame.width * scale * spot.matrix.scale), 1),
    }


def _version(spot: ArtSpot) -> str:
    """It changes when the file does, so the page can keep its thumbnails until then."""
    try:
        facts = os.stat(spot.use.file)
    except OSError:
        return spot.use.file
    return f"{spot.use.file} {spot.use.name} {facts.st_mtime_ns} {facts.st_size} {facts.st_ino}"


def _rounded(*numbers: float) -> list[float]:
    return [round(number, 3) for number in numbers]
