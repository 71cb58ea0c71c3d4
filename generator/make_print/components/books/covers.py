"""A book's covers: templates, pictures, or the two ends of one that goes round the book."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from make_print.components.checks.inspection import Subject
from make_print.components.inputs import Standard
from make_print.components.typesetter import Typesetter
from make_print.compose.templating.templates import size_values
from make_print.layout.books.halves import part_of
from make_print.layout.books.page_art import with_art_trimmed
from make_print.layout.checks.survey import Survey
from make_print.layout.engine import Layout
from make_print.load.data.values import Cell
from make_print.load.settings.schema import Book
from make_print.model.diagnostic import Diagnostic
from make_print.model.element import Art, Container, Element
from make_print.model.frame import DECORATION, Frame, Picture, Placed, Role, Shape
from make_print.model.length import INCH, MM, Size
from make_print.model.paper.wrap import SPINE_SLACK, WrapPicture, usual_spine, wrap_size
from make_print.model.shapes.reflection import spine_side
from make_print.model.style import PLAIN, Box
from make_print.model.writing.language import is_right_to_left
from make_print.resources.pictures.bitmaps import names_a_picture
from make_print.resources.pictures.opacity import is_opaque

# No shop's paper makes a spine wider than this for each page, and this for the cover.
_THICKEST_PAGE, _THICKEST_COVER = 0.0035 * INCH, 0.15 * INCH


class Covers:
    def __init__(
        self,
        book: Book,
        typesetter: Typesetter,
        size: Size,
        values: Mapping[str, Any],
        is_rtl: bool,
    ) -> None:
        self._is_rtl = is_rtl
        self._book, self._typesetter, self._size, self._values = book, typesetter, size, values
        self._scope = typesetter.context.cascade.root
        self._variables: Mapping[str, str] = {}

    @cached_property
    def front(self) -> Element | None:
        """With a `wrap-cover`, only what is laid over that. So is `back`."""
        return self._element(self._book.cover, self._figure(self._book.cover))

    @cached_property
    def back(self) -> Element | None:
        return self._element(self._book.back_cover, DECORATION)

    @cached_property
    def wrap_picture(self) -> WrapPicture | None:
        name, pictures = self._book.wrap_cover, self._typesetter.context.pictures
        if not names_a_picture(name):
            return None
        picture = pictures.picture(name, self._scope, name.place)
        game, file = self._typesetter.game, pictures.file_of(name, name.place)
        is_translated = file and game.folder.layers[game.folder.level_of(file)].kind == "language"
        written = game.translated_from
        is_swapped = (
            bool(written and not is_translated) and is_right_to_left(written) != self._is_rtl
        )
        if self._is_rtl and not is_swapped:
            message = f"this book is bound on the right, so the left end of `{name}` is its front"
            hint = "draw the front cover, the spine and the back cover from left to right"
            self._typesetter.report.add(Diagnostic("note", message, name.place, hint))
        return WrapPicture(picture, self._size, is_swapped)

    @property
    def has_wrap_file(self) -> bool:
        """Not if a placeholder stands in for it."""
        name, pictures = self._book.wrap_cover, self._typesetter.context.pictures
        return bool(self.wrap_picture) and pictures.has_picture(name, name.place)

    def bare(self) -> Element:
        """It keeps the front cover's place until the book's thickness is known."""
        return Container(PLAIN, self._scope.text, self._book.place, "stack", [])

    def from_wrap(self, pages: int, variables: Mapping[str, str]) -> tuple[Element, Element]:
        """The front and back covers of a book of so many pages."""
        spine, self._variables = self._spine_at_home(pages), variables
        whole, width = self._wrap_alone(spine), self._size.width
        front, back = (part_of(whole, x, width) for x in self._lefts(spine))
        return (
            self._end(front, self.front, self._book.cover, True),
            self._end(back, self.back, self._book.back_cover, False),
        )

    def _lefts(self, spine: float) -> tuple[float, float]:
        """Where the front and the back begin. If it binds on the right, the front is first."""
        far = self._size.width + spine
        return (0.0, far) if self._is_rtl else (far, 0.0)

    def wrap(self, spine: float) -> Frame:
        """The `wrap-cover` with all its lettering, for a spine of this width."""
        whole = self._wrap_alone(spine)
        front, back = self._lefts(spine)
        ends = (
            (self.back, back, spine_side(1, self._is_rtl)),
            (self.front, front, spine_side(0, self._is_rtl)),
        )
        over = [
            Placed(with_art_trimmed(Layout(self._variables).lay(element, *self._size), side), x)
            for element, x, side in ends
            if element
        ]
        whole = Frame(whole.width, whole.height, (Placed(whole), *over))
        # The faults of its two ends have been reported, and those of its spine have not.
        width, subject = self._size.width, Subject("Spine", self._book)
        with self._typesetter.report.apart() as found:
            whole = self._typesetter.checked(whole, subject)
        if not self.wrap_picture:
            on_spine = {run.place for run in Survey(part_of(whole, width, spine)).runs}
            for fault in (fault for fault in found if fault.place in on_spine):
                self._typesetter.report.add(fault)
        return whole

    def _figure(self, name: Cell) -> Role:
        return Role("Figure", str(self._typesetter.game.settings.title), name.place)

    def _element(self, name: Cell, role: Role) -> Element | None:
        if not names_a_picture(name):
            return self._template(name, self._values) if name else None
        frame = self._typesetter.context.pictures.picture(name, self._scope, name.place)
        return Art(Box(fit="cover"), self._scope.text, name.place, frame, role=role)

    def _template(self, name: Cell, values: Mapping[str, Any]) -> Element:
        return self._typesetter.only(self._typesetter.elements(name, values, self._scope), name)

    def _wrap_alone(self, spine: float) -> Frame:
        if self.wrap_picture:
            return self.wrap_picture.laid(spine)
        size = wrap_size(self._size, spine)
        values = {**self._values, **size_values(*size), "spine": spine / MM}
        frame = Layout(self._variables).lay(self._template(self._book.wrap_cover, values), *size)
        return with_art_trimmed(frame, "")

    def _spine_at_home(self, pages: int) -> float:
        """A picture's own, if some shop's could be that, so that each cover is as it was drawn."""
        usual, name = usual_spine(pages), self._book.wrap_cover
        if not (self.wrap_picture and self.has_wrap_file):
            return usual
        own = self.wrap_picture.own_spine(usual)
        if -SPINE_SLACK <= own <= pages * _THICKEST_PAGE + _THICKEST_COVER:
            return max(own, 0.0)
        if (self._typesetter.inputs.standard or Standard()).book_inset != Standard().book_inset:
            # The export says more, since it knows the shop's spine.
            return usual
        message = f"`{name}` is not the shape of two {self._size} covers, so it is cropped"
        hint = f"for {pages} pages, {self.wrap_picture.wanted(usual)}"
        self._typesetter.report.add(Diagnostic("note", message, name.place, hint))
        return usual

    def _end(self, part: Frame, over: Element | None, name: Cell, is_front: bool) -> Element:
        wrap, style = self._book.wrap_cover, self._scope.text
        if words := " ".join(run.words for run in Survey(part).runs):
            role = Role("Figure", words, wrap.place)
        else:
            role = self._figure(wrap) if is_front and not over else DECORATION
        art = Art(Box(fit="contain"), style, wrap.place, part, role=role)
        if over is None:
            return art
        if _hides_all(Layout(self._variables).lay(over, *self._size)):
            message = f"`{name}` fills its page, so it hides that end of `{wrap}`"
            hint = "to letter over a `wrap-cover`, use a template whose <page> has no `fill`"
            self._typesetter.report.warn(message, name.place, hint)
        return Container(PLAIN, style, wrap.place, "stack", [art, over])


def _hides_all(page: Frame) -> bool:
    inner = page.rect.grown(-1.0)
    for item, _, around, bounds in Survey(page).grounds:
        is_plain = around.opacity == 1 and not (around.masks or around.blend or around.clips)
        if is_plain and bounds.within(around.visible).within(inner) == inner:
            if type(item) is Shape and item.fill and item.path == item.path.bounds.path:
                if item.fill.least_alpha == 1:
                    return True
            elif type(item) is Picture and is_opaque(item.image):
                return True
    return False
