"""Follows a deck's `sheet`, and says where it cannot."""

from make_print.components.printing.counts import stock_named
from make_print.components.typesetter import Typesetter
from make_print.impose.cards import CutLot
from make_print.impose.fixed_grid import block_of, fixed_grid, overhang, papers_for, turn_on
from make_print.impose.grid import Grid, plan_grid
from make_print.impose.packing import Packing, filled
from make_print.impose.paper import DEFAULT_MARGIN
from make_print.impose.pattern import Pattern, can_nest
from make_print.load.settings.schema import Component, Deck
from make_print.model.diagnostic import ContentError, Diagnostic, Severity, counted
from make_print.model.length import MM, TOLERANCE, Size, paper_name
from make_print.model.paper.sheet_layout import AUTOMATIC, PRESETS, SheetLayout
from make_print.model.quick_dataclass import dataclass
from make_print.model.shapes.geometry import Rect, around
from make_print.model.writing.saying import Saying

_FOOTER_HEIGHT = 3 * MM


def layout_of(component: Component) -> SheetLayout:
    return component.sheet if isinstance(component, Deck) else AUTOMATIC


def nests(layout: SheetLayout, shape: str) -> bool:
    """`hex` is older than nesting, so it nests only if it is asked to."""
    if layout.is_pre_cut and not layout.nest:
        return False
    return can_nest(shape) and (shape != "hex" if layout.nest is None else layout.nest)


def _mm(length: float) -> str:
    return f"{round(length / MM, 2):g} mm"


@dataclass(frozen=True)
class SheetControl:
    typesetter: Typesetter
    component: Component

    @property
    def _layout(self) -> SheetLayout:
        return layout_of(self.component)

    @property
    def _other_paper(self) -> str:
        """The name of its paper, if that is not the kit's."""
        own = self._layout.paper and paper_name(self._layout.paper)
        return own if own and own != paper_name(self.typesetter.printing.paper.size) else ""

    @property
    def stock(self) -> str:
        layout, named = self._layout, stock_named(self.component.stock)
        if not (layout.is_pre_cut or self._other_paper):
            return ""
        paper = stock_named(self._other_paper)
        usual = Saying("Pre-cut stock") if layout.is_pre_cut else Saying("Card")
        kind = layout.stock or named or usual
        if layout.stock and named and paper:
            return Saying("{kind} ({named}, {paper})", kind=kind, named=named, paper=paper)
        remark = (layout.stock and named) or paper
        return Saying("{kind} ({remark})", kind=kind, remark=remark) if remark else kind

    def step(self, lot: CutLot) -> str:
        """The printing guide's word for getting these pieces out of the sheet."""
        if not self._layout.must_be_cut(lot.shape):
            return "pre-cut"
        if not self._layout.has_marks(lot.shape):
            return "trim"
        return "along" if lot.is_nested else "cut" if lot.shape == "rect" else "outline"

    def packing(self, lot: CutLot, backs: str) -> Packing:
        layout, paper, count = self._layout, self.typesetter.printing.paper, len(lot.pieces)
        self._check_request(lot)
        nested = lot.shape * lot.is_nested
        pattern = Pattern(lot.size, lot.bleed, nested, layout.gap, layout.columns, layout.rows)
        grid = fixed_grid(pattern, layout, paper, count)
        if not layout.is_fixed:
            grid = plan_grid(pattern, papers_for(layout, paper), count, False) or grid
        self._check_room(grid)
        if backs == "fold" and not (layout.origin or layout.is_pre_cut):
            # Half a sheet takes as many of the rows and columns as it can.
            grid = plan_grid(pattern, papers_for(layout, paper), count, True) or grid
        self._remark(lot, grid, backs)
        return filled(grid, count)

    def _error(self, problem: str, hint: str) -> ContentError:
        place = self._layout.place or self.component.place
        return ContentError(f"`{self._name}` {problem}", hint, place)

    def _say(self, severity: Severity, problem: str, hint: str) -> None:
        place, message = self._layout.place or self.component.place, f"`{self._name}` {problem}"
        self.typesetter.report.add(Diagnostic(severity, message, place, hint, message))

    @property
    def _name(self) -> str:
        return self.component.name.removesuffix("-changed")

    def _check_request(self, lot: CutLot) -> None:
        layout = self._layout
        if layout.label and turn_on(layout.label, lot.size) is None:
            problem = f"is {lot.size}, and {layout.stock} are only {layout.label}"
            raise self._error(problem, "leave out its size, to take theirs, or give a smaller one")
        if layout.nest and not can_nest(lot.shape):
            hint = "remove `nest`, or give it `shape: hexagon` or `shape: triangle`"
            raise self._error("cannot nest, as only hexagons and triangles do", hint)
        if layout.nest and layout.label:
            raise self._error(f"cannot nest on {layout.stock}", "remove `nest`, or the preset")
        if lot.is_nested and layout.gap and layout.gap[0] != layout.gap[1]:
            hint = "give one length as its `gap`, or add `nest: false`"
            raise self._error("nests, so it has the same gap all round", hint)

    def _check_room(self, grid: Grid) -> None:
        layout, block, paper = self._layout, block_of(grid), grid.paper
        if overhang(block, Rect(0.0, 0.0, *paper.size)):
            counts = ((layout.columns, "column"), (layout.rows, "row"))
            asked = " and ".join(counted(number, noun) for number, noun in counts if number)
            start = f" from {_mm(block.left)}, {_mm(block.top)}" if layout.origin else ""
            problem = (
                f"runs off the paper: it needs {Size(block.width, block.height)}"
                f"{start}{asked and ' for '}{asked}, and the sheet is {paper.size}"
            )
            hint = "give fewer `columns` or `rows`, a smaller `gap` or `origin`, or a larger paper"
            raise self._error(problem, hint if layout.is_fixed else "choose a larger paper")
        if not (into := overhang(block, paper.area)):
            return
        problem = f"reaches {_mm(into)} into the printer's margin of {_mm(paper.margin)}"
        if layout.preset and not overhang(block, around((paper.area, self._preset_block()))):
            if paper.margin > DEFAULT_MARGIN:
                self._say("note", problem, "the stock is cut there; keep words clear of that edge")
        elif layout.is_pre_cut:
            self._say("warning", problem, "check `origin`; if your printer can, narrow --margin")
        else:
            hint = "give fewer `columns` or `rows`, move `origin`, or narrow --margin"
            self._say("warning", problem, hint)

    def _preset_block(self) -> Rect:
        preset = PRESETS[self._layout.preset]
        assert preset.label
        pattern = Pattern(preset.label, 0.0, "", preset.gap, preset.columns, preset.rows)
        return block_of(fixed_grid(pattern, preset, self.typesetter.printing.paper, 1))

    def _remark(self, lot: CutLot, grid: Grid, backs: str) -> None:
        """Says which of the command's options this sheet could not follow."""
        layout, printing = self._layout, self.typesetter.printing
        if self._other_paper:
            problem = f"is printed on {self._other_paper}, not {paper_name(printing.paper.size)}"
            self._say("note", problem, "its layout names that paper, so load it for this file")
        room = lot.bleed if lot.is_nested else _least_reach(grid)
        if printing.bleed > room + TOLERANCE:
            problem = f"has room for {_mm(room)} of bleed between pieces, not {_mm(printing.bleed)}"
            self._say("note", problem, "bleed stops half way across each gap")
        if backs == printing.backs == "fold" and not grid.fold and layout.is_fixed:
            problem = "cannot be folded, so its backs have pages of their own"
            self._say("note", problem, "--backs separate puts them in a file, to feed by hand")
        if layout.is_sticky and backs == printing.backs and backs.endswith("edge"):
            problem = f"has backs, which would print on the backing paper of {layout.stock}"
            self._say("note", problem, "--backs fold gives them labels of their own")
        block, (width, height) = block_of(grid).grown(lot.bleed), grid.paper.size
        spare = max(block.left, block.top, width - block.right, height - block.bottom)
        if layout.has_footer and spare < _FOOTER_HEIGHT:
            self._say("warning", "leaves no room for its footer", "add `footer: false`")


def _least_reach(grid: Grid) -> float:
    """The least room for bleed that any piece has."""
    return min(
        abs(edge - limit)
        for spot in grid.spots
        for edge, limit in zip(spot.cell, spot.reach or spot.cell.grown(1e9), strict=True)
    )
