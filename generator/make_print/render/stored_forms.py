"""What a file stores once and draws many times: its form XObjects."""

from typing import Any, NamedTuple

from make_print.model.frame import Anchor, Field, Frame, Link
from make_print.model.image import Image
from make_print.model.shapes.geometry import Matrix, Rect
from make_print.render.pdf_file import PdfFile, Reference

_GROUPS = {
    "faded": {"S": "/Transparency"},
    "isolated": {"S": "/Transparency", "I": True},
    "mask": {"S": "/Transparency", "I": True, "CS": "/DeviceRGB"},
}


class StoredForm(NamedTuple):
    name: str
    reference: Reference
    # The size of each picture in it, and where each link and field is, when it is drawn unscaled.
    pictures: dict[Image, tuple[float, float]]
    interactive: list[tuple[Link | Anchor | Field, Matrix]]
    # Something in it blends with what lies under it.
    blends: bool


class StoredForms:
    """Forms are told apart by their operators, so a file does not depend on which frames happen
    to be one object: that varies with caches and workers."""

    def __init__(self, file: PdfFile) -> None:
        self._file = file
        self._by_content: dict[tuple[bytes, Rect, str], tuple[str, Reference]] = {}
        # Saves drawing a frame again. The frame is kept so that its id is not used again.
        self.by_frame: dict[int, tuple[Frame, StoredForm]] = {}

    def add(
        self, data: bytes, box: Rect, group: str, resources: dict[str, Any]
    ) -> tuple[str, Reference]:
        """The name and reference of the form with these compressed operators.

        `group` is "faded", "isolated" or "mask" if it is a transparency group.
        """
        key = (data, box, group)
        if key not in self._by_content:
            entries = {
                "Type": "/XObject",
                "Subtype": "/Form",
                "Filter": "/FlateDecode",
                "BBox": box,
                "Resources": resources,
                "Group": _GROUPS.get(group),
            }
            name = f"X{len(self._by_content)}"
            self._by_content[key] = (name, self._file.add_stream(entries, data))
        return self._by_content[key]
