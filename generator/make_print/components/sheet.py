"""Character sheets and reference sheets: pages drawn by a template, or poured from Markdown."""

import math

from make_print.components.books.flowing import setter_for
from make_print.components.checks.inspection import Subject
from make_print.components.measuring import measured_elements
from make_print.components.printing.counts import several
from make_print.components.printing.cutting import Cutting
from make_print.components.printout import Printout
from make_print.components.ready_made import ReadyMade
from make_print.components.rows import Row, pick, rows_of
from make_print.components.typesetter import Typesetter, template_values
from make_print.impose.cards import CutLot, Piece
from make_print.impose.pages import on_sheet, two_up
from make_print.layout.books.pages import variables_of
from make_print.load.data.values import Cell
from make_print.load.settings.reader import whole_number
from make_print.load.settings.schema import Sheet
from make_print.model.diagnostic import ContentError
from make_print.model.frame import Frame, Placed
from make_print.model.length import MM, Sides
from make_print.model.poured import Poured
from make_print.model.shapes.geometry import Matrix
from make_print.model.writing.saying import Saying

SHEET_MARGIN = Sides(13 * MM, 13 * MM, 15 * MM, 13 * MM)


class MadeSheet:
    def __init__(self, component: Sheet, typesetter: Typesetter) -> None:
        self.component, self._typesetter = component, typesetter
        self._size = component.size.on(typesetter.printing.paper.size)
        if bool(component.template) == bool(component.chapters):
            message = f"`{component.name}` needs either `template` or `chapters`"
            hint = "use `template` for a form, and `chapters` for Markdown that flows"
            raise ContentError(message, hint, component.place)
        # With `chapters`: each row's name, and its text.
        self.poured: list[tuple[str, Poured]] = []
        rows = rows_of(component, typesetter.game, typesetter.context.templates)
        self._ready_made = ReadyMade(component, typesetter.report)
        self.sets = [(row, self._pages_of(row)) for row in typesetter.each(rows, component)]
        self._ready_made.note_unmatched(rows)

    def _pages_of(self, row: Row) -> list[Frame]:
        sheet, typesetter, size = self.component, self._typesetter, self._size
        scope, values = (
            typesetter.scope_for(sheet, row),
            {**template_values(sheet, size), "row": row.record},
        )
        if sheet.chapters:
            margin = sheet.margin or SHEET_MARGIN
            setter = setter_for(sheet)(typesetter, sheet, size, margin, scope, "sheet", values, row)
            pages = setter.pour(setter.blocks(), sheet.pages)[0]
            self.poured.append((row.title, setter.poured))
            return pages
        template, errors = (
            typesetter.context.templates.fill(sheet.template, row.fields),
            typesetter.report.error_count,
        )
        values |= self._ready_made.functions(row)
        elements = measured_elements(typesetter, template, values, scope, size)
        if typesetter.report.error_count > errors:
            return []
        if not elements:
            raise ContentError(f"`{template}` draws no page", "add a <page>", template.place)
        subject = Subject(row.name, sheet, row.record)
        variables = variables_of(elements) | {"running-head": sheet.label}
        return [
            typesetter.lay(page, size, subject, variables | {"folio": str(number)})
            for number, page in enumerate(elements, 1)
        ]

    def _pieces(self) -> list[Piece]:
        sides = self.component.sides
        return [
            Piece(*pages[start : start + sides])
            for _, pages in self.sets
            for start in range(0, len(pages), sides)
        ]

    def printouts(self) -> list[Printout]:
        return [printout._replace(is_readable=True) for printout in self._printouts()]

    def _printouts(self) -> list[Printout]:
        two_sided, backs = self.component.sides == 2, self._typesetter.printing.backs
        # Where cards are folded or have no backs, the printer cannot turn a sheet over.
        if not two_sided or backs in ("fold", "none"):
            return [self.one_sided(1)]
        sheet, pieces = self.component, self._pieces()
        holds, cutting = several(len(pieces), "sheet"), Cutting(self._typesetter, sheet, self._size)
        if sheet.size.fixed and cutting.fits:
            return cutting.printouts(list(map(cutting.piece, pieces)), holds, backs)
        blank = Frame(*self._size)
        if sheet.size.half:
            pairs = (pieces[start : start + 2] for start in range(0, len(pieces), 2))
            faces = []
            for first, second in ((*pair, Piece(blank))[:2] for pair in pairs):
                backs_of = [first.back or blank, second.back or blank]
                faces += [first.front, second.front]
                faces += backs_of if self._size.is_landscape else backs_of[::-1]
            pages = two_up(faces, self._typesetter.printing.paper, is_cut=True)
        else:
            pages = self._on_paper([face or blank for piece in pieces for face in piece])
        # The flip that leaves the second side upright.
        flip = "short-edge" if pages[0].width > pages[0].height else "long-edge"
        finish = ("halve",) if sheet.size.half else ()
        both = Printout(sheet.name, pages, holds, math.ceil(len(pages) / 2), flip, finish)
        return _fronts_and_backs(both) if backs == "separate" else [both]

    def one_sided(self, copies: int) -> Printout:
        sheet = self.component
        faces = [page for _, pages in self.sets for page in pages] * copies
        holds, cutting = several(len(faces), "page"), Cutting(self._typesetter, sheet, self._size)
        if sheet.size.fixed and cutting.fits:
            return cutting.printouts(
                list(map(cutting.piece, self._pieces())) * copies, holds, "fold"
            )[0]
        if sheet.size.half:
            pages = two_up(faces, self._typesetter.printing.paper, is_cut=True)
            return Printout(sheet.name, pages, holds, len(pages), finish=("halve",))
        return Printout(sheet.name, self._on_paper(faces), holds, len(faces))

    def lot(self, copies: int) -> CutLot:
        cutting = Cutting(self._typesetter, self.component, self._size)
        pieces = self._pieces()
        if self._typesetter.printing.backs == "none":
            # A sheet's second side is not decoration, so it becomes a piece of its own.
            pieces = [Piece(side) for piece in pieces for side in piece if side]
        return cutting.lot(list(map(cutting.piece, pieces)) * copies)

    def _on_paper(self, pages: list[Frame]) -> list[Frame]:
        """A size that the designer fixed is kept, for a printer that has such paper."""
        paper = self._typesetter.printing.paper
        is_kept = self.component.size.fixed or self.component.usual
        return pages if is_kept else [on_sheet(page, paper) for page in pages]

    def face(self, name: str, side: str) -> Frame:
        pages = pick(self.sets, name)
        number = {"": "1", "front": "1", "back": "2"}.get(side, side)
        return pages[whole_number(Cell(number), 1, len(pages)) - 1]


def _fronts_and_backs(both: Printout) -> list[Printout]:
    """Paper that is fed by hand turns on its long edge, as it does for cards."""
    backs = list(both.pages[1::2])
    if both.duplex == "short-edge":
        half_turn = Matrix(-1.0, 0.0, 0.0, -1.0)
        backs = [
            Frame(page.width, page.height, (Placed(page, page.width, page.height, half_turn),))
            for page in backs
        ]
    return [
        both._replace(name=f"{both.name}-fronts", pages=both.pages[::2], duplex=""),
        Printout(
            f"{both.name}-backs", backs, Saying("their backs"), 0, finish=("feed",), is_backs=True
        ),
    ]
