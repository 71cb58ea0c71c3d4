"""A picture that is printed as pixels."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Image:
    """A bitmap, or an SVG that only a rasteriser can draw. Its size is after EXIF rotation."""

    digest: str
    width: int
    height: int
    path: str = field(compare=False)
    svg: str = field(default="", compare=False, repr=False)
    # "grey" or "low", in those editions.
    ink: str = ""
