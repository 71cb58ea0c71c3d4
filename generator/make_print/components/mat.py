"""Mats and boards: whole on the paper if they fit, and tiled if not."""

from make_print.components.checks.inspection import Subject
from make_print.components.measuring import measured_elements
from make_print.components.printing.counts import several
from make_print.components.printing.cutting import Cutting
from make_print.components.printout import Printout
from make_print.components.rows import Row, pick, rows_of
from make_print.components.typesetter import Typesetter, template_values
from make_print.impose.cards import CutLot, Piece
from make_print.impose.marks import ON_ART_PEN
from make_print.impose.pages import on_sheet
from make_print.impose.tiles import plan_tiles, tiles
from make_print.load.settings.schema import Mat
from make_print.model.diagnostic import ContentError
from make_print.model.frame import CutLine, Frame, Placed, Shape
from make_print.model.shapes.geometry import outline
from make_print.model.writing.saying import Saying

_MOST_TILES = 400


class MadeMat:
    def __init__(self, component: Mat, typesetter: Typesetter) -> None:
        self.component, self._typesetter = component, typesetter
        # One that is sized by the paper takes only the part that can be printed.
        self.size = component.size.on(typesetter.printing.paper.printable)
        self.mats: list[tuple[Row, Frame]] = []
        for row in typesetter.each(
            rows_of(component, typesetter.game, typesetter.context.templates), component
        ):
            template = typesetter.context.templates.fill(component.template, row.fields)
            scope, errors = typesetter.scope_for(component, row), typesetter.report.error_count
            values = {**template_values(component, self.size), "row": row.record}
            values = values if component.shape == "rect" else {"shape": component.shape, **values}
            elements = measured_elements(typesetter, template, values, scope, self.size)
            if typesetter.report.error_count == errors:
                element = typesetter.only(elements, template)
                subject = Subject(row.name, component, row.record)
                self.mats.append((row, typesetter.lay(element, self.size, subject)))

    def printouts(self) -> list[Printout]:
        return [self.one_sided(1)]

    def one_sided(self, copies: int) -> Printout:
        mats = [mat._replace(shared=copies > 1) for _, mat in self.mats] * copies
        component, paper = self.component, self._typesetter.printing.paper
        holds = several(len(mats), "mat")
        if not component.size.fixed and not component.size.half:
            pages = [on_sheet(mat, paper._replace(margin=0.0)) for mat in mats]
            return Printout(component.name, pages, holds, len(pages))
        cutting = Cutting(self._typesetter, component, self.size, component.shape)
        if cutting.fits:
            return cutting.printouts([cutting.piece(Piece(mat)) for mat in mats], holds, "none")[0]
        mats = [self._cut_out(mat) for mat in mats]
        plan = plan_tiles(self.size, paper)
        count = plan.columns * plan.rows
        if count > _MOST_TILES:
            message = f"this mat takes {count:,} sheets, and the limit is {_MOST_TILES}"
            raise ContentError(message, "choose a larger --paper", component.place)
        pages = [
            page for mat in mats for page in tiles(mat, plan, self._typesetter.footer(component))
        ]
        if count == 1:
            return Printout(component.name, pages, holds, len(pages), finish=("cut",))
        holds = Saying("{mats} in {count} tile", "{mats} in {count} tiles", mats=holds, count=count)
        return Printout(component.name, pages, holds, len(pages), finish=("join",))

    def lot(self, copies: int) -> CutLot:
        cutting = Cutting(self._typesetter, self.component, self.size, self.component.shape)
        pieces = [cutting.piece(Piece(mat._replace(shared=copies > 1))) for _, mat in self.mats]
        return cutting.lot(pieces * copies)

    def face(self, name: str, side: str) -> Frame:
        return self._cut_out(pick(self.mats, name))

    def _cut_out(self, mat: Frame) -> Frame:
        if (shape := self.component.shape) == "rect":
            return mat
        edge = outline(shape, mat.rect)
        inside = Frame(*self.size, (Placed(mat),), edge)
        return Frame(*self.size, (Placed(inside), Shape(edge, None, ON_ART_PEN), CutLine(edge)))
