"""Reads SVG path data, for drawings and for `<path d="...">` in templates."""

import math
from collections.abc import Iterator
from functools import lru_cache

from make_print.model.diagnostic import ContentError
from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.shapes.geometry import Path, rotation

NUMBER = lazy_pattern(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
# A PDF's whole numbers have 32 bits.
LARGEST = 1e9
_COMMAND = lazy_pattern(r"([MLHVCSQTAZmlhvcsqtaz])")
# An arc's two flags may be written with nothing between them and the next number.
_WHOLE_NUMBER = f"((?>{NUMBER.pattern}))"
_ARC = lazy_pattern(
    r"[\s,]*+".join(["", *[_WHOLE_NUMBER] * 3, *["([01])"] * 2, *[_WHOLE_NUMBER] * 2])
)
_ARGUMENTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7}


@lru_cache(maxsize=1024)
def parse_path(data: str) -> Path:
    lead, *parts = _COMMAND.split(data)
    if lead.strip() or (parts and parts[0] not in "Mm"):
        raise ContentError("path data must start with M", 'write it like d="M0 0 L10 5"')
    pen = _Pen()
    for letter, text in zip(parts[::2], parts[1::2], strict=True):
        command = letter.upper()
        if command == "Z":
            pen.close()
            continue
        if command == "A":
            numbers = [float(number) for arc in _arcs(text) for number in arc]
        else:
            numbers = list(map(float, NUMBER.findall(text)))
        count = _ARGUMENTS[command]
        if not numbers or len(numbers) % count:
            message = f"`{letter}{text.rstrip()[:40]}` has the wrong count of numbers"
            raise ContentError(message, f"{letter} takes {count} at a time")
        for start in range(0, len(numbers), count):
            pen.draw(command, numbers[start : start + count], letter.islower())
            command = "L" if command == "M" else command
    # The sum is not a number if any of them is not.
    if math.isnan(sum(pen.points)) or max(map(abs, pen.points), default=0.0) >= LARGEST:
        raise _too_large()
    return Path("".join(pen.steps), tuple(pen.points))


def _arcs(text: str) -> Iterator[tuple[str, ...]]:
    at = 0
    while arc := _ARC.match(text, at):
        at = arc.end()
        yield arc.groups()


def _too_large() -> ContentError:
    return ContentError("this path has a number that is too large to draw", "look for a stray `e`")


class _Pen:
    def __init__(self) -> None:
        self.steps: list[str] = []
        self.points: list[float] = []
        self.x = self.y = 0.0
        self.start = (0.0, 0.0)
        # The last handle and its kind of curve, which S and T mirror.
        self.handle = ("", 0.0, 0.0)

    def close(self) -> None:
        self.steps.append("Z")
        self.x, self.y = self.start
        self.handle = ("", 0.0, 0.0)

    def draw(self, command: str, values: list[float], relative: bool) -> None:
        x, y = self.x, self.y
        dx, dy = (x, y) if relative else (0.0, 0.0)
        if command == "H":
            command, values = "L", [values[0] + dx, y]
        elif command == "V":
            command, values = "L", [x, values[0] + dy]
        elif command == "A":
            values[5:] = values[5] + dx, values[6] + dy
        elif relative:
            values = [value + (dy if index % 2 else dx) for index, value in enumerate(values)]
        if command in "ST":
            command = "C" if command == "S" else "Q"
            kind, hx, hy = self.handle
            values = [2 * x - hx, 2 * y - hy, *values] if kind == command else [x, y, *values]
        self.handle = (command, values[-4], values[-3]) if command in "CQ" else ("", 0.0, 0.0)
        self.x, self.y = values[-2:]
        if command == "M":
            self.start = (self.x, self.y)
        elif command == "Q":
            hx, hy = 2 * values[0], 2 * values[1]
            command = "C"
            values = [(x + hx) / 3, (y + hy) / 3, (self.x + hx) / 3, (self.y + hy) / 3, *values[2:]]
        elif command == "A":
            command, values = _arc(x, y, values)
        self.steps.append(command)
        self.points += values


def _arc(x1: float, y1: float, values: list[float]) -> tuple[str, list[float]]:
    """An elliptical arc as curves, worked out on the unit circle."""
    rx, ry, tilt, large, clockwise, x2, y2 = values
    rx, ry = abs(rx), abs(ry)
    if not all(abs(value) < LARGEST for value in (x1, y1, *values)):
        raise _too_large()
    if min(rx, ry, math.hypot(x2 - x1, y2 - y1)) < 1 / LARGEST:
        return "L", [x2, y2]
    hx, hy = rotation(-tilt).point((x1 - x2) / 2, (y1 - y2) / 2)
    hx, hy = hx / rx, hy / ry
    half_chord = math.hypot(hx, hy)
    if half_chord > 1:
        rx, ry, hx, hy = rx * half_chord, ry * half_chord, hx / half_chord, hy / half_chord
    reach = math.sqrt(max(1 / min(half_chord, 1) ** 2 - 1, 0)) * (-1 if large == clockwise else 1)
    cx, cy = reach * hy, -reach * hx
    start = math.atan2(hy - cy, hx - cx)
    sweep = (math.atan2(-hy - cy, -hx - cx) - start) % math.tau - (0 if clockwise else math.tau)
    count = max(math.ceil(abs(sweep) / (math.pi / 2) - 1e-9), 1)
    step = sweep / count
    handle = 4 / 3 * math.tan(step / 4)
    to_page = rotation(tilt)._replace(x=(x1 + x2) / 2, y=(y1 + y2) / 2)
    points: list[float] = []
    for index in range(count):
        near, far = start + index * step, start + (index + 1) * step
        for angle, lean in ((near, handle), (far, -handle), (far, 0.0)):
            cos, sin = math.cos(angle), math.sin(angle)
            points += to_page.point(rx * (cx + cos - lean * sin), ry * (cy + sin + lean * cos))
    return "C" * count, points
