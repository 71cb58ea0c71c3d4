"""Reads a cutter's SVG back, in millimetres."""

import math
import re
from itertools import pairwise
from xml.etree import ElementTree

from make_print import Options
from make_print.run.export import ExportOptions, export_showing


def export_cuts(desk, files=None, **options):
    desk.write(files or {})
    wanted = Options(out=desk.out, **options)
    return export_showing(desk.game, ExportOptions("cutter"), wanted, lambda *_: None)


def cut_files(desk, files=None, **options):
    result = export_cuts(desk, files, **options)
    assert result.ok and not result.diagnostics, [str(d) for d in result.diagnostics]
    return {file.path.stem: CutFile(file.path) for file in result.files}


class CutFile:
    """`strokes` has each group's lines as lists of points. One that is closed ends as it began."""

    def __init__(self, path):
        self.root = ElementTree.parse(path).getroot()
        self.size = [float(self.root.get(k).removesuffix("in")) * 25.4 for k in ("width", "height")]
        scale = self.size[0] / float(self.root.get("viewBox").split()[2])
        self.strokes = {"cut": [], "fold": []}
        for group in self.root.iterfind("{*}g"):
            self.strokes[group.get("id")] = _strokes(group[0].get("d"), scale)

    def length(self, group):
        return sum(math.dist(a, b) for stroke in self.strokes[group] for a, b in pairwise(stroke))

    def boxes(self, group):
        """Left, top, right and bottom of each stroke."""
        axes = (list(zip(*stroke, strict=True)) for stroke in self.strokes[group])
        return [(min(xs), min(ys), max(xs), max(ys)) for xs, ys in axes]

    def box(self, group):
        lefts, tops, rights, bottoms = zip(*self.boxes(group), strict=True)
        return min(lefts), min(tops), max(rights), max(bottoms)


def _strokes(data, scale):
    strokes = []
    for step, numbers in re.findall(r"([A-Za-z])([^A-Za-z]*)", data):
        values = [float(number) * scale for number in numbers.split()]
        points = list(zip(values[::2], values[1::2], strict=True))
        if step == "M":
            strokes.append([])
        if step == "C":
            a, b, c, d = (complex(*point) for point in (strokes[-1][-1], *points))
            shares = (n / 16 for n in range(1, 17))
            on = ((1 - t) ** 3 * a + 3 * t * (1 - t) * (b + t * (c - b)) + t**3 * d for t in shares)
            points = [(point.real, point.imag) for point in on]
        strokes[-1] += points if step != "Z" else strokes[-1][:1]
    return strokes
