"""A picture as a PDF holds it: compressed colours, and perhaps a mask."""

import io
import json
import zlib
from typing import Any, NamedTuple

import PIL.Image

from make_print.render.bare_jpeg import bare_jpeg
from make_print.render.pdf_file import PdfFile, Reference

_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}


class Packed(NamedTuple):
    size: tuple[int, int]
    mode: str
    is_jpeg: bool
    colours: bytes
    # Empty if it is opaque.
    alpha: bytes = b""

    def as_bytes(self) -> bytes:
        head = json.dumps([self.size, self.mode, self.is_jpeg, len(self.colours)])
        return b"%s\n%s%s" % (head.encode(), self.colours, self.alpha)

    @staticmethod
    def from_bytes(data: bytes) -> "Packed":
        head, _, rest = data.partition(b"\n")
        size, mode, is_jpeg, length = json.loads(head)
        return Packed(tuple(size), mode, is_jpeg, rest[:length], rest[length:])

    def embed(self, file: PdfFile, reference: Reference) -> None:
        entries = self._entries(self.mode)
        if self.alpha:
            mask = self._entries("L") | {"Filter": "/FlateDecode"}
            entries["SMask"] = file.add_stream(mask, self.alpha)
        entries["Filter"] = "/DCTDecode" if self.is_jpeg else "/FlateDecode"
        if self.is_jpeg and self.mode == "CMYK":
            # Such a JPEG is inverted.
            entries["Decode"] = [1, 0] * 4
        file.add_stream(entries, self.colours, reference)

    def _entries(self, mode: str) -> dict[str, Any]:
        return {
            "Type": "/XObject",
            "Subtype": "/Image",
            "Width": self.size[0],
            "Height": self.size[1],
            "BitsPerComponent": 8,
            "ColorSpace": _SPACES[mode],
        }


def packed(picture: PIL.Image.Image, is_lossy: bool) -> Packed:
    """Its transparency is always kept without loss."""
    mask = b""
    if picture.mode in ("RGBA", "LA"):
        alpha, picture = picture.getchannel("A"), picture.convert(picture.mode[:-1])
        if alpha.getextrema()[0] != 255:
            mask = zlib.compress(alpha.tobytes())
    if not is_lossy:
        return Packed(picture.size, picture.mode, False, zlib.compress(picture.tobytes()), mask)
    picture.save(data := io.BytesIO(), "JPEG", quality=92, subsampling=0)
    return Packed(picture.size, picture.mode, True, bare_jpeg(data.getvalue()), mask)
