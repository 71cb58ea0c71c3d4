"""What the pictures on a face show, as their descriptions say."""

from make_print.model.element import Art, Paragraph
from make_print.model.frame import Frame, Item, Placed
from make_print.model.walk import Walk


def described(face: Frame) -> str:
    gatherer = _Descriptions()
    gatherer.placed(Placed(face), None)
    return ". ".join(gatherer.found)


class _Descriptions(Walk[None, None]):
    def __init__(self) -> None:
        self.found: dict[str, None] = {}

    def placed(self, item: Placed, state: None) -> None:
        frame, element = item.frame, item.frame.element
        # Icons are read among the words.
        if isinstance(element, Paragraph) or (isinstance(element, Art) and element.is_icon):
            return
        if frame.role and frame.role.kind == "Figure" and frame.role.alt.strip():
            self.found[" ".join(frame.role.alt.split()).rstrip(".")] = None
        elif not (frame.drawing or frame.is_shadow):
            self.items(frame, state)

    def _nothing(self, item: Item, state: None) -> None:
        """It has no description."""

    text = shape = picture = unprinted = _nothing
