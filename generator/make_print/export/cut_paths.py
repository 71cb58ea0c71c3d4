"""Joins the outlines on a sheet, so that no line is cut twice."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, product
from typing import NamedTuple

from make_print.model.shapes.geometry import Path

Point = tuple[float, float]
# The two ends of a line, or the four points of a curve.
Segment = tuple[Point, ...]
# Points and lines that are this near, in points, are the same; so are directions, in radians.
_SAME, _PARALLEL = 0.05, 2e-4


def outlines_in(path: Path) -> list[list[Segment]]:
    """Each part of the path as its segments, the one that closes it included."""
    points = zip(path.points[::2], path.points[1::2], strict=True)
    outlines: list[list[Segment]] = [[]]
    first = last = (0.0, 0.0)
    for step in path.steps:
        if step == "M":
            first = last = next(points)
            outlines.append([])
            continue
        ends = [first] if step == "Z" else [next(points) for _ in range(3 if step == "C" else 1)]
        if any(math.dist(last, point) > 1e-6 for point in ends):
            outlines[-1].append((last, *ends))
        last = ends[-1]
    return [outline for outline in outlines if outline]


def path_of(outlines: Iterable[Sequence[Segment]]) -> Path:
    """The knife is lifted between outlines, and wherever one has a gap."""
    steps: list[str] = []
    points: list[Point] = []
    for outline in outlines:
        first: Point | None = None
        for start, *rest in outline:
            if first is None or math.dist(points[-1], start) > _SAME:
                steps.append("M")
                points.append(first := start)
            closes = steps[-1] != "M" and math.dist(first, rest[-1]) <= _SAME / 10
            if len(rest) > 1 or not closes:
                steps.append("C" if len(rest) > 1 else "L")
                points += rest
            if closes:
                steps.append("Z")
                first = None
    return Path("".join(steps), tuple(chain.from_iterable(points)))


def each_once(paths: Iterable[Path]) -> Path:
    """An outline that shares no line with another stays whole. The rest become long strokes."""
    outlines = [outline for path in paths for outline in outlines_in(path)]
    segments = [(segment, n) for n, outline in enumerate(outlines) for segment in outline]
    shared, strokes = set[int](), list[tuple[Segment, int]]()
    curves: dict[Segment, int] = {}
    for curve, owner in (each for each in segments if len(each[0]) > 2):
        key = tuple((round(x, 1), round(y, 1)) for x, y in curve)
        if (key := min(key, key[::-1])) in curves:
            shared |= {owner, curves[key]}
        else:
            curves[key] = owner
            strokes.append((curve, owner))
    in_line = list(_in_line([each for each in segments if len(each[0]) == 2]))
    for spans in in_line:
        furthest = spans[0]
        for span in spans[1:]:
            shared |= {span.owner, furthest.owner} if span.start < furthest.end - _SAME else set()
            furthest = max(furthest, span, key=lambda each: each.end)
    loose = [curve for curve, owner in strokes if owner in shared]
    loose += (run for spans in in_line for run in _runs([s for s in spans if s.owner in shared]))
    whole = [outline for n, outline in enumerate(outlines) if n not in shared]
    return path_of([*whole, *_chained(loose)])


class _Span(NamedTuple):
    """A straight segment, by how far along its line each end is."""

    start: float
    end: float
    ends: Segment
    owner: int


def _groups(keyed: Iterable[tuple[float, int]], within: float) -> Iterator[list[int]]:
    """The numbers whose keys are all but equal."""
    group: list[int] = []
    first = 0.0
    for key, number in sorted(keyed):
        if group and key - first > within:
            yield group
            group = []
        first = first if group else key
        group.append(number)
    yield from [group] if group else []


def _in_line(lines: Sequence[tuple[Segment, int]]) -> Iterator[list[_Span]]:
    """Those that lie on each endless line, in order along it."""
    # Directions wrap round at an angle that no piece is likely to have.
    angles = [(math.atan2(b[1] - a[1], b[0] - a[0]) + 0.1234) % math.pi for (a, b), _ in lines]
    for parallel in _groups(((angle, n) for n, angle in enumerate(angles)), _PARALLEL):
        angle = angles[max(parallel, key=lambda n: math.dist(*lines[n][0]))] - 0.1234
        cos, sin = math.cos(angle), math.sin(angle)
        offsets = ((lines[n][0][0][1] * cos - lines[n][0][0][0] * sin, n) for n in parallel)
        for group in _groups(offsets, _SAME):
            spans = []
            for ends, owner in (lines[n] for n in group):
                (start, a), (end, b) = sorted((x * cos + y * sin, (x, y)) for x, y in ends)
                spans.append(_Span(start, end, (a, b), owner))
            yield sorted(spans)


def _runs(spans: Sequence[_Span]) -> list[Segment]:
    runs: list[_Span] = []
    for span in spans:
        if not runs or span.start > runs[-1].end + _SAME:
            runs.append(span)
        elif span.end > runs[-1].end:
            runs[-1] = runs[-1]._replace(end=span.end, ends=(runs[-1].ends[0], span.ends[1]))
    return [run.ends for run in runs]


def _chained(segments: Sequence[Segment]) -> Iterator[list[Segment]]:
    """End to end where they meet, so that the knife is lifted less."""
    at: dict[tuple[int, int], list[tuple[int, Segment]]] = defaultdict(list)
    for number, segment in enumerate(segments):
        for way in (segment, segment[::-1]):
            at[round(way[0][0]), round(way[0][1])].append((number, way))
    left = dict(enumerate(segments))

    def take(point: Point) -> Segment | None:
        cells = product(*(sorted({math.floor(value), math.ceil(value)}) for value in point))
        for number, way in (each for x, y in cells for each in at[x, y]):
            if number in left and math.dist(way[0], point) <= _SAME:
                del left[number]
                return way
        return None

    for number in range(len(segments)):
        if number in left:
            stroke = [left.pop(number)]
            for _ in range(2):
                while following := take(stroke[-1][-1]):
                    stroke.append(following)
                stroke = [segment[::-1] for segment in reversed(stroke)]
            yield stroke
