"""Fonts, and words as the glyphs of one."""

from dataclasses import field
from typing import Literal, NamedTuple, final

from make_print.model.quick_dataclass import dataclass

# Axes that no font has. They stand for styles that we make from a face's outlines.
MADE_BOLD, MADE_ITALIC, MADE_SMALL = "made-bold", "made-italic", "made-small"


@dataclass(frozen=True, slots=True)
class Font:
    """One face of a font file, known by its content."""

    digest: str
    path: str = field(compare=False)
    index: int = 0
    axes: tuple[tuple[str, float], ...] = ()
    # Its family, if it was found on this machine rather than in the game or the package.
    installed: str = ""
    # Its file may be damaged, so none of its bytes are copied into a PDF.
    suspect: bool = False

    def __hash__(self) -> int:
        return hash(self.digest)

    @property
    def made_styles(self) -> tuple[str, ...]:
        return tuple([tag for tag, _ in self.axes if tag in (MADE_BOLD, MADE_ITALIC, MADE_SMALL)])


class Glyph(NamedTuple):
    """Distances are in ems. `text` is what the glyph copies out as."""

    id: int
    text: str
    advance: float
    dx: float = 0.0
    dy: float = 0.0


class Letterform(NamedTuple):
    """A glyph that is made for a PDF out of a font's own. Distances are in thousandths of an em."""

    width: int
    # The number of each glyph in it, and how far across and up that lies.
    pieces: tuple[tuple[int, int, int], ...]


class Compound(NamedTuple):
    """Like a `Glyph`, but it stands for exactly one character."""

    id: Letterform
    text: str


class GlyphFlaw(NamedTuple):
    """Characters that a font does not draw as they were typed."""

    # It lacks them, draws nothing for them, draws an emoji in parts, or drops a skin tone.
    kind: Literal["missing", "blank", "parted", "toneless"]
    text: str


@final
@dataclass(slots=True, eq=False)
class Shaped:
    """A word, or the part of one that one font covers. It serves at every size."""

    font: Font
    text: str
    glyphs: tuple[Glyph, ...]
    width: float
    flaws: tuple[GlyphFlaw, ...] = ()
    # It is drawn from the right. Its glyphs, like a run's parts, are still in the order of reading.
    is_rtl: bool = False
