"""What the writers of one book's lines, blocks and tables share."""

from collections.abc import Iterable, Sequence
from itertools import islice

from make_print.layout.books.page_art import has_supplied_bleed, with_art_trimmed
from make_print.layout.engine import Layout
from make_print.layout.paint.finish import finished
from make_print.layout.paint.graphics import fit_of
from make_print.layout.sizing import height_in, width_in
from make_print.model.diagnostic import Diagnostic, Place
from make_print.model.element import Art, Container, Element, Footnote, FullPage
from make_print.model.frame import Anchor, Frame
from make_print.model.length import Size
from make_print.model.poured import Poured
from make_print.model.style import FLOATING
from make_print.model.writing.language import LANGUAGE_CODE
from make_print.model.writing.saying import Translate
from make_print.reflow.kinds import within
from make_print.reflow.looks import ScreenLooks, Surround
from make_print.reflow.markup import Markup
from make_print.reflow.paging import Whereabouts
from make_print.reflow.screen_pictures import DrawnPictures
from make_print.reflow.targets import Targets

# In ems: the room that an element is laid out in, if print has not said.
_MEASURE = 30


def language_tag(language: str) -> str:
    tag = language.replace("_", "-")
    return tag if LANGUAGE_CODE.fullmatch(tag) else "und"


class WritingDesk:
    def __init__(
        self,
        poured: Poured,
        looks: ScreenLooks,
        pictures: DrawnPictures,
        targets: Targets,
        assets: str,
        can_scroll: bool,
        translate: Translate,
    ) -> None:
        self.translate = translate
        self.poured, self.looks, self.pictures, self.targets = poured, looks, pictures, targets
        self._assets, self.layout = assets, Layout(poured.variables)
        # An e-reader's pages cannot, so what is too wide for them is lost.
        self.can_scroll = can_scroll
        self.printed = Whereabouts(poured.pages)
        # The notes that no text has cited yet, and those that this chapter has.
        self.notes = {note.name: note for note in poured.blocks if isinstance(note, Footnote)}
        self.cited: list[Footnote] = []
        # Where each picture is that shows something and has no description.
        self.undescribed: list[Place | None] = []
        self.faults: list[Diagnostic] = []
        for block in poured.blocks:
            if isinstance(block, FullPage) and block.box.span:
                self._join_halves(block)
            elif isinstance(block, FullPage) and isinstance(art := block.content, Art):
                self._show_whole(art)

    def _show_whole(self, art: Art) -> None:
        """There is no page for it to cover, so it need not be cropped, unless of its bleed."""
        page = self.poured.pages[0]
        if not has_supplied_bleed(art, Size(page.width, page.height)):
            frame = self.layout.lay(art, page.width)
            self.printed.frames[art] = finished(frame, frame.rect.path)[0]

    def _join_halves(self, spread: FullPage) -> None:
        """Each page has only its own part of what lies across two."""
        content, page = spread.content, self.poured.pages[0]
        size = Size(2 * page.width, page.height)
        is_cut = isinstance(content, Art) and has_supplied_bleed(content, size)
        height = size.height if is_cut or isinstance(content, Container) else None
        frame = with_art_trimmed(self.layout.lay(content, size.width, height), "")
        self.printed.frames |= Whereabouts([finished(frame, frame.rect.path)[0]]).frames

    def variable(self, name: str, page: int | None = None) -> str:
        if name == "folio" and page is not None:
            return self.poured.folios[page]
        return self.layout.variable(name)

    def picture_of(self, element: Element) -> Frame:
        """As it was printed, but without the empty room round a picture that was shown whole."""
        frame, box = self.frame_of(element), element.box
        is_bare = not (box.fill or box.pen or box.rotate or box.zoom or any(box.padding))
        if isinstance(element, Art) and fit_of(element) == "contain" and is_bare:
            ratio = element.frame.width / element.frame.height
            if frame.height and abs(frame.width / frame.height / ratio - 1) > 0.01:
                own = self.layout.lay(element, min(frame.width, frame.height * ratio))
                return finished(own, own.rect.path)[0]
        return frame

    def frame_of(self, element: Element) -> Frame:
        """As it was printed."""
        if element not in self.printed.frames:
            width = width_in(self.layout, element, self.poured.style.size * _MEASURE)
            frame = self.layout.lay(element, width, height_in(element, None))
            self.printed.frames[element] = finished(frame, frame.rect.path)[0]
        return self.printed.frames[element]

    def has_drifted(self, blocks: Sequence[Element], index: int) -> bool:
        """Whether a block floated to a later page than the text that follows it."""
        if blocks[index].box.keep not in FLOATING:
            return False
        pages = self.printed.pages
        own = max((pages.get(each, 0) for each in within(blocks[index])), default=0)
        later = (each for block in islice(blocks, index + 1, None) for each in within(block))
        return next((pages[each] for each in later if each in pages), own) < own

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
        return node

    def set_direction(self, node: Markup, is_rtl: bool) -> None:
        node.attributes["dir"] = "rtl" if is_rtl else "ltr"
        self.looks.has_rtl |= is_rtl

    @staticmethod
    def set_language(node: Markup, language: str) -> None:
        if language:
            node.attributes |= dict.fromkeys(("lang", "xml:lang"), language_tag(language))
