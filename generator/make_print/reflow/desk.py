"""What the writers of one book's lines, blocks and tables share."""

import re
from collections.abc import Iterable

from make_print.layout.engine import Layout
from make_print.layout.finish import finished
from make_print.layout.sizing import height_in, width_in
from make_print.model.element import Element, Footnote
from make_print.model.frame import Anchor, Frame
from make_print.model.poured import Poured
from make_print.model.style import TextStyle
from make_print.reflow.looks import Looks, Surround
from make_print.reflow.markup import Markup
from make_print.reflow.paging import Whereabouts
from make_print.reflow.screen_pictures import PictureFiles
from make_print.reflow.targets import Targets
from make_print.resources.open_fonts import open_font

_LANGUAGE = re.compile(r"[A-Za-z]{2,3}(?:-[A-Za-z0-9]{2,8})*")
# In ems: the room that an element is laid out in, if print has not said.
_MEASURE = 30


def language_tag(language: str) -> str:
    tag = language.replace("_", "-")
    return tag if _LANGUAGE.fullmatch(tag) else "und"


class WritingDesk:
    def __init__(
        self, poured: Poured, looks: Looks, pictures: PictureFiles, targets: Targets, assets: str
    ) -> None:
        self.poured, self.looks, self.pictures, self.targets = poured, looks, pictures, targets
        self._assets, self._layout = assets, Layout(poured.variables)
        self.printed = Whereabouts(poured.pages)
        # The notes that no text has cited yet, and those that this chapter has.
        self.notes = {note.name: note for note in poured.blocks if isinstance(note, Footnote)}
        self.cited: list[Footnote] = []
        # How many pictures show something, and have no description.
        self.undescribed = 0

    def variable(self, name: str) -> str:
        return self._layout.variable(name)

    def frame_of(self, element: Element) -> Frame:
        """As it was printed."""
        if element not in self.printed.frames:
            width = width_in(self._layout, element, self.poured.style.size * _MEASURE)
            frame = self._layout.lay(element, width, height_in(element, None))
            self.printed.frames[element] = finished(frame, frame.rect.path)[0]
        return self.printed.frames[element]

    def turn_to(self, page: int | None, around: Surround) -> list[Markup]:
        return [] if around.is_adrift else self.targets.turn_to(page)

    def landings(self, anchors: Iterable[Anchor], page: int | None) -> list[Markup]:
        ids = (self.targets.landing((each.name, *each.aliases), page) for each in anchors)
        return [Markup("span", id=each) for each in ids if each]

    def cite(self, name: str, mark: Markup) -> None:
        """The note follows the first chapter that cites it, and links back to the first mark."""
        if back := self.targets.landing([f"cites:{name}"]):
            mark.attributes["id"] = back
        if name in self.notes:
            self.cited.append(self.notes.pop(name))

    def image(self, frame: Frame, pixels: float, alt: str) -> Markup:
        picture = self.pictures.add(frame, pixels)
        size = {"width": str(picture.width), "height": str(picture.height)}
        node = Markup("img", (), src=self._assets + picture.path, **size)
        node.attributes["alt"] = alt
        node.add_class("clear" * picture.is_clear)
        return node

    @staticmethod
    def set_language(node: Markup, language: str) -> None:
        if language:
            node.attributes |= dict.fromkeys(("lang", "xml:lang"), language_tag(language))

    @staticmethod
    def cap_height(style: TextStyle) -> float:
        return min(max(open_font(style.fonts[0]).cap_height, 0.5), 1.0) if style.fonts else 0.7
