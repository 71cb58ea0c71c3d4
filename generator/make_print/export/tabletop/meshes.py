"""Models, for the solids that the game cannot make from a picture."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from make_print.export.tabletop.table import Saved
from make_print.impose.solids import Point, Vector
from make_print.model.shapes.rings import Ring

# Where it is, with y upward, and its place in the picture, in shares from the top left.
MeshCorner = tuple[Vector, Point]
GENERIC, DIE = 0, 2


def model(mesh_url: str, picture_url: str, kind: int) -> Saved:
    mesh = {"MeshURL": mesh_url, "DiffuseURL": picture_url, "NormalURL": ""}
    # With no collider, it is given a box.
    mesh |= {"ColliderURL": mesh_url if kind == DIE else ""}
    material = {"Convex": True, "MaterialIndex": 0 if kind == DIE else 3, "TypeIndex": kind}
    return {"CustomMesh": mesh | material}


def normal_of(corners: Sequence[Vector]) -> Vector:
    """They run anticlockwise as seen from outside. For a face with no area, it has no length."""
    pairs = list(pairwise([*corners, corners[0]]))
    x, y, z = (sum(a[n - 2] * b[n - 1] - a[n - 1] * b[n - 2] for a, b in pairs) for n in range(3))
    length = math.hypot(x, y, z)
    return (x / length, y / length, z / length) if length > 1e-12 else (0.0, 0.0, 0.0)


def as_obj(faces: Iterable[Sequence[MeshCorner]]) -> bytes:
    """Each face is convex."""
    lines, count, normals = list[str](), 0, 0
    for face in faces:
        if not any(normal := normal_of([at for at, _ in face])):
            continue
        lines += (f"v {_numbers(at)}\nvt {_numbers((u, 1 - v))}" for at, (u, v) in face)
        lines.append(f"vn {_numbers(normal)}")
        normals += 1
        first, *rest = (f"{n}/{n}/{normals}" for n in range(count + 1, count + len(face) + 1))
        lines += (f"f {first} {second} {third}" for second, third in pairwise(rest))
        count += len(face)
    return "".join(f"{line}\n" for line in lines).encode()


def _numbers(values: Iterable[float]) -> str:
    return " ".join(f"{round(value, 5) + 0.0:.5f}" for value in values)


def slab(rings: Sequence[Ring], width: float, height: float, depth: float) -> bytes:
    """A flat piece within that box. Its picture has its front, and then its back beside that."""

    def corner(point: Point, is_top: bool, shows_front: bool) -> MeshCorner:
        (x, y), up = point, depth / 2 if is_top else -depth / 2
        u = x / width / 2
        return (x - width / 2, up, y - height / 2), (u if shows_front else 1 - u, y / height)

    faces = []
    for strip in _strips(rings):
        faces.append([corner(point, True, True) for point in strip])
        faces.append([corner(point, False, False) for point in reversed(strip)])
    for ring in rings:
        for a, b in pairwise([*ring, ring[0]]):
            wall = [corner(*each, True) for each in ((a, True), (a, False), (b, False), (b, True))]
            # Either side may be the outside.
            faces += (wall, wall[::-1])
    return as_obj(faces)


def _strips(rings: Sequence[Ring]) -> Iterator[list[Point]]:
    """What the rings enclose, cut across at every corner."""
    sides = [side for ring in rings for side in pairwise([*ring, ring[0]])]
    for top, bottom in pairwise(sorted({y for ring in rings for _, y in ring})):
        crossing = (
            [x1 + (y - y1) * (x2 - x1) / (y2 - y1) for y in (top, bottom)]
            for (x1, y1), (x2, y2) in sides
            if min(y1, y2) <= top and bottom <= max(y1, y2)
        )
        edges = sorted(crossing, key=sum)
        for left, right in zip(edges[::2], edges[1::2], strict=True):
            yield [(left[0], top), (left[1], bottom), (right[1], bottom), (right[0], top)]
