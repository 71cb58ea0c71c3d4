"""Finds a selection again after a save: its card, its place on the face, and its fields."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from make_print.components.rows import Row
from make_print.edit.origins.offers import Offering
from make_print.edit.origins.regions import FaceRegion
from make_print.edit.origins.selection import ProofFace, ShownProofs
from make_print.edit.origins.stretches import TextStretch
from make_print.edit.request import PageRequest, misspoken
from make_print.edit.table.addresses import row_place
from make_print.model.diagnostic import ContentError
from make_print.model.element import Art, Paragraph

# How many pages away a paragraph is looked for.
_FURTHEST = 3


def spot_of(region: FaceRegion) -> list[list[Any]]:
    """How it is known again: the kind, place and middle of it and of all that it lies in."""
    return [_mark_of(each) for each in region.outward() if each.patches]


def spot_in(request: PageRequest) -> list[list[Any]]:
    spot = request.get("spot", list, [])
    for mark in spot:
        match mark:
            case [str(), str(), int() | float(), int() | float()]:
                continue
        raise misspoken("spot")
    return spot


def _mark_of(region: FaceRegion) -> list[Any]:
    place, (left, top, right, bottom) = region.element.place, region.bounds
    # A stock template may have been copied into the game since.
    written = f"{Path(place.file).name}:{place.line}:{place.column}" if place else ""
    kinds = " ".join(type(each.element).__name__ for each in region.outward())
    return [kinds, written, (left + right) / 2, (top + bottom) / 2]


def region_like(spot: list[list[Any]], face: ProofFace) -> FaceRegion | None:
    """If it has gone, as an emptied text does, then what it lay in."""
    marks = [(_mark_of(each), each) for each in face.regions]
    for kinds, written, *middle in spot:
        file = written.rsplit(":", 2)[0]
        alike = [pair for pair in marks if pair[0][0] == kinds]
        found = [pair for pair in alike if pair[0][1] == written]
        # A line that was added above it moves it in its file, but not on the face.
        found = found or [
            pair
            for pair in alike
            if pair[0][1].startswith(file) and math.dist(pair[0][2:], middle) < 1
        ]
        if found:
            return min(found, key=lambda pair: math.dist(pair[0][2:], middle))[1]
    return None


def region_after(spot: list[list[Any]], face: ProofFace, step: int) -> FaceRegion | None:
    """Among the texts and pictures, in the order of reading."""
    stops = [r for r in face.regions if isinstance(r.element, Paragraph | Art) and r.element.place]
    stops.sort(key=lambda each: each.number)
    here = region_like(spot, face)
    at = stops.index(here) + step if here in stops else min(step, 0)
    return stops[at % len(stops)] if stops else None


def paragraphs_of(block: Offering, face: ProofFace) -> tuple[ProofFace, list[FaceRegion]]:
    """Those that a block of a chapter now prints, on this page or else on one near it."""
    proofs, lines = face.proofs, range(block.line, block.line + block.value.count("\n") + 1)
    path = proofs.maker.bench.files.path_of(block.file)

    def is_of_block(region: FaceRegion) -> bool:
        place = region.element.place
        is_there = place and place.line in lines and Path(place.file).resolve() == path
        return bool(is_there) and isinstance(region.element, Paragraph)

    for each in _outward_from(face):
        if found := [*filter(is_of_block, each.regions)]:
            return each, found
    return face, []


def _outward_from(face: ProofFace) -> Iterator[ProofFace]:
    yield face
    keys = [*face.proofs.items]
    here = keys.index(face.key) if face.key in keys else len(keys)
    for at in sorted(range(len(keys)), key=lambda at: abs(at - here))[: 2 * _FURTHEST + 1]:
        if at != here:
            yield face.proofs.face(keys[at], 0)


def row_like(known: dict[str, Any], proofs: ShownProofs, is_typed_here: bool) -> Row | None:
    """Typing may change its key, but not where it starts. Another change may do the reverse."""
    if known["component"] not in proofs.view.kit.attempts:
        return None
    rows, maker = proofs.owners.rows_of(known["component"]), proofs.maker
    named = next((row for row in rows if row.identity and row.identity == known["key"]), None)
    if named and not is_typed_here:
        return named
    with suppress(ContentError):
        file, before = maker.text(known["file"]), TextStretch(known["offset"], known["offset"])
        offset = maker.moved(known["file"], known["version"], before).start
        line = file.text.count("\n", 0, offset) + 1
        there = [
            (abs(file.offset(place) - offset), row is not named, at)
            for at, row in enumerate(rows)
            if (place := row_place(row.record))
            and place.line == line
            and Path(place.file).resolve() == file.path
        ]
        return rows[min(there)[2]] if there else None
    return named


def renewed(old: list[Offering], fresh: list[Offering] | None, focus: str) -> list[Offering]:
    """`old` have been read again. With `fresh` ones, they stay only if they are still meant."""
    if fresh is None:
        return old
    known = {each.id: each for each in old}
    order, found = {name: at for at, name in enumerate(known)}, []
    for offer in sorted(fresh, key=lambda each: order.get(each.id, len(order))):
        before = known.pop(offer.id, None)
        # A stretch that was widened, or typed into two paragraphs, stays as it is.
        is_kept = before and before.kind == "text" and before.file == offer.file
        is_kept = is_kept and before and before.start <= offer.start <= offer.end <= before.end
        found.append(replace(before, label=offer.label) if before and is_kept else offer)
    return [known[focus], *found] if focus in known else found
