"""An SVG of each printed sheet's cuts and folds, for a cutting machine."""

import html
from collections.abc import Iterator

from make_print.components.decks.deck import MadeDeck
from make_print.components.printing.outputs import Output
from make_print.components.printout import Made
from make_print.export.cut_lines import cut_lines
from make_print.export.cut_paths import each_once
from make_print.export.files import ExportedFile
from make_print.impose.cards import Piece
from make_print.model.diagnostic import Report
from make_print.model.frame import Frame
from make_print.model.length import INCH
from make_print.model.shapes.geometry import Path

# In the order in which they are to be done. The page is only there to place the others by.
_COLOURS = {"page": "#00a000", "fold": "#0000ff", "cut": "#ff0000"}


def with_blank_backs(made: Made, report: Report) -> Made:
    """A card is cut from its front, so a line on its back would only be cut in the wrong place."""
    if not isinstance(made, MadeDeck) or made.component.piece == "standee":
        return made
    deck, blank = made.component, Frame(*made.component.size)
    pieces = (card.piece for card in made.cards)
    if any(back and cut_lines(back) and not cut_lines(front) for front, back in pieces):
        message = f"the `cutter` lines on the backs of `{deck.name}` are left out"
        report.warn(message, deck.back.place or deck.place, "mark them on the front")
    cards = [c._replace(piece=Piece(c.piece.front, c.piece.back and blank)) for c in made.cards]
    return MadeDeck(deck, made.faces, cards)


def cutter_files(output: Output) -> Iterator[ExportedFile]:
    """One for each sheet that has something to cut or fold."""
    pages = [page for section in output.document.sections for page in section.pages]
    step = 2 if output.document.duplex else 1
    for index, page in enumerate(pages[::step]):
        lines = cut_lines(page)
        folds, cuts = (
            each_once(line.path for line in lines if line.is_fold == is_fold)
            for is_fold in (True, False)
        )
        if folds.steps or cuts.steps:
            title = f"Page {index * step + 1} of {output.name}.pdf"
            svg = _svg(page, title, {"page": page.rect.path, "fold": folds, "cut": cuts})
            yield ExportedFile(f"{output.name}-sheet-{index + 1}.svg", svg.encode())


def _svg(page: Frame, title: str, paths: dict[str, Path]) -> str:
    """Its units are points, which is what Design Space takes them for whatever the file says."""
    width, height = (_number(length, 3) for length in page[:2])
    across, down = (_number(length / INCH, 6) for length in page[:2])
    groups = (
        f'<g id="{name}"><path fill="none" stroke="{_COLOURS[name]}" stroke-width="0.25" '
        f'd="{_data(path)}"/></g>\n'
        for name, path in paths.items()
        if path.steps
    )
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{across}in" height="{down}in" '
        f'viewBox="0 0 {width} {height}">\n<title>{html.escape(title)}</title>\n'
        f"{''.join(groups)}</svg>\n"
    )


def _number(value: float, places: int) -> str:
    return f"{round(value, places) + 0.0:.{places}f}".rstrip("0").rstrip(".")


def _data(path: Path) -> str:
    numbers, counts = (_number(value, 3) for value in path.points), {"C": 6, "Z": 0}
    return " ".join(
        " ".join([step, *(next(numbers) for _ in range(counts.get(step, 2)))])
        for step in path.steps
    )
