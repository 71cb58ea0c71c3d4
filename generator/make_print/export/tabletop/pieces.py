"""Tokens, tiles, mats and standees."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from make_print.export.edges import cut_of, running_past_cut
from make_print.export.files import (
    ExportContext,
    ExportedFile,
    PlannedPicture,
    pixels_of,
    png_files,
)
from make_print.export.tabletop.meshes import GENERIC, model, slab
from make_print.export.tabletop.table import DPI, LARGEST, UNIT, Tabletop, Thing, named
from make_print.model.frame import Frame, Placed
from make_print.model.length import INCH, MM, Size
from make_print.model.shapes.geometry import Matrix
from make_print.model.shapes.outlines import edge_of, mirrored
from make_print.model.shapes.rings import rings_in

_TILES = {"rect": 0, "hex": 1, "6 sides flat": 1, "round": 2}
# In units, at a scale of 1: a tile's shorter side, that of a square token, and a figure's height.
_TILE, _TOKEN, _FIGURE = 2.0, 3.7, 2.0
_THICKNESS = 0.1
# The game traces a token's outline best if it is clear all round.
_BORDER = 0.5 * MM


class LoosePiece(NamedTuple):
    # What its files' names start with.
    stem: str
    name: str
    words: str
    front: Frame
    back: Frame | None
    copies: int

    @property
    def size(self) -> Size:
        return Size(self.front.width, self.front.height)


def piece_files(
    pieces: Sequence[LoosePiece], shape: str, stands: bool, context: ExportContext, table: Tabletop
) -> Iterator[ExportedFile]:
    planned, size, name = [], pieces[0].size, ""
    # The game's own hexagon has a corner at each side.
    is_tile = shape in _TILES and not stands and (shape != "hex" or size.width >= size.height)
    for piece in pieces:
        is_token = not (is_tile or stands or piece.back)
        sides = [
            _side(f"{piece.stem}-{side}", face, "rect" if is_tile else cut, _BORDER * is_token)
            for side, face, cut in (
                ("front", piece.front, shape),
                ("back", piece.back, mirrored(shape)),
            )
            if face
        ]
        urls = {
            "ImageURL": table.url(sides[0].name),
            "ImageSecondaryURL": table.url(sides[-1].name),
        }
        flat = {"Thickness": _THICKNESS, "Stackable": piece.copies > 1}
        if stands:
            kind, own = "Figurine_Custom", {"CustomImage": urls}
            room, scale = Size(max(size), max(size)), size.height / UNIT / _FIGURE
            thing = Thing(own, room, scale, is_flat=False)
        elif is_tile:
            tile = flat | {"Type": _TILES[shape], "Stretch": True}
            kind, saved = "Custom_Tile", {"CustomImage": {**urls, "CustomTile": tile}}
            thing = Thing(saved, size, min(size) / UNIT / _TILE, _THICKNESS)
        elif is_token:
            token, whole = flat | {"MergeDistancePixels": 5.0}, size.inset(-_BORDER)
            kind, saved = "Custom_Token", {"CustomImage": {**urls, "CustomToken": token}}
            scale = math.sqrt(whole.width * whole.height) / UNIT / _TOKEN
            # Its size in the game is an estimate, so it is given room to spare.
            thing = Thing(saved, whole.inset(-max(size) * 0.15), scale, _THICKNESS)
        else:
            # A token would show its front on both sides.
            name = name or piece.stem
            sides = [_both_sides(piece, shape)]
            kind = "Custom_Model"
            saved = model(table.url(name, "obj"), table.url(sides[0].name), GENERIC)
            thing = Thing(saved, size, 1.0, _THICKNESS)
        planned += sides
        whole_of_it = named(kind, piece.name, piece.words) | thing.saved
        # What a piece says is a secret while it lies on its face.
        whole_of_it |= {"HideWhenFaceDown": True} if piece.back and not stands else {}
        table.put(thing._replace(saved=whole_of_it), piece.copies)
    if name:
        width, height = (side / UNIT for side in size)
        edge = edge_of(shape, pieces[0].front.rect)
        rings = [[(x / UNIT, y / UNIT) for x, y in ring] for ring in rings_in(edge, 0.1 * MM)]
        yield ExportedFile(f"{name}.obj", slab(rings, width, height, _THICKNESS))
    yield from png_files(planned, context)


def _pixels(frame: Frame) -> tuple[int, int]:
    return pixels_of(frame, min(DPI, LARGEST * INCH / max(frame.width, frame.height)))


def _side(name: str, face: Frame, shape: str, border: float) -> PlannedPicture:
    if shape == "rect" or not (cut := cut_of(face, shape)):
        return PlannedPicture(name, face, _pixels(face))
    inside = Placed(running_past_cut(face, shape), border, border)
    frame = Frame(face.width + 2 * border, face.height + 2 * border, (inside,))
    return PlannedPicture(name, frame, _pixels(frame), cut.transformed(Matrix(x=border, y=border)))


def _both_sides(piece: LoosePiece, shape: str) -> PlannedPicture:
    assert piece.back
    (width, height), box = piece.size, piece.front.rect.path
    faces = (running_past_cut(piece.front, shape), running_past_cut(piece.back, mirrored(shape)))
    halves = (Frame(width, height, (Placed(face),), box) for face in faces)
    frame = Frame(
        2 * width, height, tuple(Placed(half, n * width) for n, half in enumerate(halves))
    )
    return PlannedPicture(f"{piece.stem}-sides", frame, _pixels(frame))
