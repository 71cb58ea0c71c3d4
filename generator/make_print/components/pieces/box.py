"""A tuck box, sized from its deck."""

from make_print.components.checks.inspection import Subject
from make_print.components.decks.deck import MadeDeck
from make_print.components.printing.counts import several
from make_print.components.printout import Made, Printout
from make_print.components.typesetter import Typesetter, template_values
from make_print.impose.paper import Paper, place_footer
from make_print.impose.tuck_box import BoxSize, net
from make_print.load.settings.schema import TuckBox
from make_print.model.diagnostic import ContentError, unknown
from make_print.model.frame import Frame, Placed, Shape
from make_print.model.length import MM, PAPER_SIZES, SLEEVE, Size
from make_print.model.paints.colour import WHITE, Colour
from make_print.model.writing.saying import Saying

_CARD, _SLEEVED_CARD, _BOX_PAPER = 0.33 * MM, 0.6 * MM, 0.3 * MM
# Room to slide the cards in: across and up, and in depth.
_CLEARANCE, _DEPTH_CLEARANCE = 1 * MM, 1.5 * MM
# A shallower box cannot be glued.
_LEAST_DEPTH = 6 * MM
_WHOLE, _IN_TWO = (("back", "front"),), (("back",), ("front",))


class MadeBox:
    def __init__(self, component: TuckBox, typesetter: Typesetter, deck: Made | None) -> None:
        self.component, self._typesetter = component, typesetter
        if not isinstance(deck, MadeDeck):
            message = f"`{component.deck}` is not a deck that can be built"
            raise ContentError(message, "name a deck, and mend its errors", component.deck.place)
        count = sum(card.copies for card in deck.cards)
        each = component.thickness or (_SLEEVED_CARD if component.sleeved else _CARD)
        around = _CLEARANCE + 2 * _BOX_PAPER + SLEEVE * component.sleeved
        depth = max(count * each + _DEPTH_CLEARANCE + 2 * _BOX_PAPER, _LEAST_DEPTH)
        width, height = (side + around for side in sorted(deck.component.size))
        self.size = BoxSize(width, height, depth)
        sizes = {"front": (width, height), "back": (width, height), "side": (height, depth)}
        sizes |= dict.fromkeys(("top", "bottom"), (width, depth))
        values = {"cards": count, "deck": deck.component.label}
        self._panels = {
            name: self._panel(name, Size(*size), values) for name, size in sizes.items()
        }

    def _panel(self, name: str, size: Size, values: dict[str, object]) -> Frame:
        typesetter, box = self._typesetter, self.component
        cascade, errors = typesetter.context.cascade, typesetter.report.error_count
        accent = (("accent", box.colour),) if box.colour else ()
        given = {**template_values(box, size), **values, "panel": name}
        elements = typesetter.elements(
            box.template, given, cascade.settle(cascade.root, "", accent)[0]
        )
        if typesetter.report.error_count > errors:
            return Frame(*size)
        return typesetter.lay(
            typesetter.only(elements, box.template), size, Subject(f"{box.label}, {name}", box)
        )

    def _nets(self, parts: tuple[tuple[str, ...], ...]) -> list[Frame]:
        first = next(iter(self._panels["side"].items), None)
        ground = (
            first.fill if isinstance(first, Shape) and isinstance(first.fill, Colour) else WHITE
        )
        glue = self._typesetter.small_print(Saying("Glue"))
        return [net(self.size, self._panels, faces, ground, glue) for faces in parts]

    def printouts(self) -> list[Printout]:
        return [self.one_sided(1)]

    def one_sided(self, copies: int) -> Printout:
        paper, footer = self._typesetter.printing.paper, self._typesetter.footer(self.component)
        nets = next(
            (n for n in map(self._nets, (_WHOLE, _IN_TWO)) if _sheet_for(n[0], paper)), None
        )
        if nets is None:
            raise self._too_large()
        pages = []
        for number, part in enumerate(nets, 1):
            sheet = _sheet_for(part, paper) or paper
            block = sheet.centred(Size(part.width, part.height))
            words = (
                Saying("part {number} of {total}", number=number, total=2) if nets[1:] else "",
                Saying("cut on the line, fold on the dashes"),
            )
            label, _ = place_footer(footer(*words), sheet, block)
            body = Frame(
                *sheet.size, (Placed(part, block.left, block.top),), sheet.area.grown(0.5).path
            )
            pages.append(Frame(*sheet.size, (Placed(body), label)))
        holds = Saying("1 box in 2 parts") if nets[1:] else several(1, "box")
        return Printout(
            self.component.name, pages * copies, holds, len(pages) * copies, finish=("box",)
        )

    def _too_large(self) -> ContentError:
        part, margin = self._nets(_IN_TWO)[0], self._typesetter.printing.paper.margin
        larger = (
            name
            for name in ("legal", "tabloid", "a3")
            if _sheet_for(part, Paper(PAPER_SIZES[name], margin))
        )
        needed = Size(part.width, part.height).inset(-margin)
        message = f"even in two parts, `{self.component.name}` needs paper of {needed}"
        hint = f"use --paper {name}" if (name := next(larger, None)) else "split the deck in two"
        return ContentError(message, hint, self.component.place)

    def face(self, name: str, side: str) -> Frame:
        if (side or "front") not in self._panels:
            raise unknown("side", side, self._panels)
        return self._panels[side or "front"]

    @property
    def flat(self) -> Frame:
        return self._nets(_WHOLE)[0]


def _sheet_for(part: Frame, paper: Paper) -> Paper | None:
    size = Size(part.width, part.height)
    return next((sheet for sheet in paper.both_ways if sheet.printable.holds(size)), None)
