"""Dice. A cube is the game's own custom die, and any other solid is a model."""

import math
from collections.abc import Iterator, Sequence

from make_print.components.decks.deck import MadeDeck
from make_print.components.pieces.dice import face_shape, faces_in_order
from make_print.export.edges import with_bleed
from make_print.export.files import ExportContext, ExportedFile, PlannedPicture, png_files
from make_print.export.printed_words import printed_words
from make_print.export.tabletop.meshes import DIE, MeshCorner, as_obj, model, normal_of
from make_print.export.tabletop.table import UNIT, Saved, Tabletop, Thing, named, plain
from make_print.impose.solids import Solid, Vector, solid_of
from make_print.model.frame import Frame, Placed, turned
from make_print.model.length import Sides, Size
from make_print.model.shapes.outlines import edge_of

_PIXELS = 2048
# The game's template for a cube: each face's column, row and turn, and the cube's turn to show it.
_CUBE = (
    (0, 1, 180, (-90.0, 0.0, 0.0)),
    (0, 0, 0, (0.0, 0.0, 0.0)),
    (1, 1, 0, (0.0, 0.0, -90.0)),
    (1, 0, 0, (0.0, 0.0, 90.0)),
    (2, 0, 0, (0.0, 0.0, -180.0)),
    (2, 1, 180, (90.0, 0.0, 0.0)),
)
# In pixels: a face's side, and where each column and row starts.
_FACE, _COLUMNS, _ROWS = 622, (24, 714, 1403), (712, 1403)
# Round each face, as a share of its width.
_BLEED = 34 / _FACE
_CUBE_TYPE = 1


def die_files(
    die: MadeDeck, copies: int, context: ExportContext, table: Tabletop
) -> Iterator[ExportedFile]:
    deck, cards = die.component, faces_in_order(die.cards)
    solid, name = solid_of(len(cards)), f"{deck.name}-die"
    # A sticker of another shape than the face lies on white.
    is_sticker = deck.shape != face_shape(len(cards))
    faces = [
        _on_face(card.piece.front, deck.shape, solid)
        if is_sticker
        else with_bleed(card.piece.front, deck.shape, Sides(*[deck.size.width * _BLEED] * 4))
        for card in cards
    ]
    width = faces[0].width / (1 + 2 * _BLEED)
    if len(cards) == 6:
        picture, turns = _cube_picture(faces), [turn for *_, turn in _CUBE]
        image = {"ImageURL": table.url(name), "CustomDice": {"Type": _CUBE_TYPE}}
        saved = named("Custom_Dice", deck.label) | {"CustomImage": image}
        scale, reach = width / UNIT, width * math.sqrt(3) / 2
    else:
        picture, mesh = _modelled(solid, faces)
        yield ExportedFile(f"{name}.obj", as_obj(mesh))
        normals = [normal_of([at for at, _ in face]) for face in mesh]
        # A d4 is read by the face that it lands on.
        turns = [_turn_to_show(normal, len(cards) == 4) for normal in normals]
        saved = named("Custom_Model", deck.label)
        saved |= model(table.url(name, "obj"), table.url(name), DIE)
        scale, reach = 1.0, UNIT * max(math.hypot(*at) for face in mesh for at, _ in face)
    values: list[Saved] = []
    for card, turn in zip(cards, turns, strict=True):
        value = card.row.title or " ".join(printed_words(card.piece.front).split())
        values.append({"Value": plain(value), "Rotation": dict(zip("xyz", turn, strict=True))})
    saved |= {"RotationValues": values}
    room = Size(2 * reach, 2 * reach)
    table.put(Thing(saved, room, scale, lift=reach, is_flat=False, turn=turns[-1]), copies)
    yield from png_files([PlannedPicture(name, picture, (_PIXELS, _PIXELS))], context)


def _on_face(sticker: Frame, shape: str, solid: Solid) -> Frame:
    """Within the largest circle of a face, which has the usual bleed round it."""
    middle, room = solid.circle
    fills = shape == "round" or len(solid.faces) == 6
    width = (max(sticker[:2]) if fills else math.hypot(*sticker[:2])) / room / 0.9
    cut = Frame(*sticker[:2], (Placed(sticker),), edge_of(shape, sticker.rect))
    x, y = width * (_BLEED + 0.5), width * (_BLEED + middle)
    placed = Placed(cut, x - sticker.width / 2, y - sticker.height / 2)
    return Frame(width * (1 + 2 * _BLEED), width * (solid.height + 2 * _BLEED), (placed,))


def _cropped(face: Frame) -> Frame:
    return Frame(face.width, face.height, (Placed(face),), face.rect.path)


def _cube_picture(faces: Sequence[Frame]) -> Frame:
    pixel, items = faces[0].width / (1 + 2 * _BLEED) / _FACE, []
    for face, (column, row, turn, _) in zip(faces, _CUBE, strict=True):
        x, y = ((start - _FACE * _BLEED) * pixel for start in (_COLUMNS[column], _ROWS[row]))
        items.append(Placed(turned(_cropped(face), turn), x, y))
    return Frame(_PIXELS * pixel, _PIXELS * pixel, tuple(items))


def _modelled(solid: Solid, faces: Sequence[Frame]) -> tuple[Frame, list[list[MeshCorner]]]:
    """A picture with the faces in a grid, and the solid at its true size."""
    across, cell = math.ceil(math.sqrt(len(faces))), max(faces[0][:2])
    width, side = faces[0].width / (1 + 2 * _BLEED), across * cell
    edge = math.dist(*(solid.points[n] for n in solid.faces[0][:2]))
    scale = width * math.dist(*solid.corners[:2]) / edge / UNIT
    points = [(x * scale, y * scale, z * scale) for x, y, z in solid.points]
    items, mesh = [], []
    for number, (face, numbers) in enumerate(zip(faces, solid.faces, strict=True)):
        left, top = number % across * cell, number // across * cell
        items.append(Placed(_cropped(face), left, top))
        places = [
            ((left + width * (_BLEED + x)) / side, (top + width * (_BLEED + y)) / side)
            for x, y in solid.corners
        ]
        mesh.append([(points[n], place) for n, place in zip(numbers, places, strict=True)][::-1])
    return Frame(side, side, tuple(items)), mesh


def _turn_to_show(normal: Vector, is_down: bool) -> Vector:
    """The game reverses a model's x, and turns it about z before x."""
    x, y, z = (round(part, 9) * (-1 if is_down else 1) for part in normal)
    angles = (math.atan2(-z, math.hypot(x, y)), math.atan2(-x, y))
    about_x, about_z = (round(math.degrees(angle), 2) + 0.0 for angle in angles)
    return about_x, 0.0, about_z
