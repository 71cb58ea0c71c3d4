"""Fonts, and words as the glyphs of one."""

from dataclasses import dataclass, field
from typing import NamedTuple


@dataclass(frozen=True, slots=True)
class Font:
    """One face of a font file, known by its content."""

    digest: str
    path: str = field(compare=False)
    index: int = 0
    axes: tuple[tuple[str, float], ...] = ()
    # Its family, if it was found on this machine rather than in the game or the package.
    installed: str = ""

    def __hash__(self) -> int:
        return hash(self.digest)


class Glyph(NamedTuple):
    """Distances are in ems. `text` is what the glyph copies out as."""

    id: int
    text: str
    advance: float
    dx: float = 0.0
    dy: float = 0.0


@dataclass(slots=True, eq=False)
class Shaped:
    """A word, or the part of one that one font covers. It serves at every size."""

    font: Font
    text: str
    glyphs: tuple[Glyph, ...]
    width: float
