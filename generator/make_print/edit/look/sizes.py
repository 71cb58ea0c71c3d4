"""The size of a card or a page."""

from typing import Any

from make_print.edit.look.setting_files import SettingFiles
from make_print.load.data.values import Cell
from make_print.load.game import Game
from make_print.load.settings.reader import as_record, settings_of
from make_print.load.settings.schema import Book, Component, Deck, Mat, Sheet
from make_print.model.length import CARD_SIZES, INCH, MM, PAPER_SIZES, Size
from make_print.model.pixels import in_points

_LABELS = {"mini-us": "Mini US", "a4": "A4", "a5": "A5"}
_OF_THE_PAPER = {"half": "Half of the paper", "paper": "The whole paper"}
_FOR_BOOKS = ("digest", "a5", "letter", "a4")


def size_list(component: Component, game: Game) -> dict[str, Any] | None:
    """None if its size follows from something else."""
    if isinstance(component, Deck) and component.piece == "card" and not component.divides:
        choices = {name: _described(name, size) for name, size in CARD_SIZES.items()}
        usual = next((name for name, size in CARD_SIZES.items() if size == component.size), "")
        usual = usual or f"{component.size.width / MM:.4g}mm x {component.size.height / MM:.4g}mm"
    elif isinstance(component, Book | Sheet | Mat) and not getattr(component, "fold", ""):
        fixed = _FOR_BOOKS if isinstance(component, Book) else ()
        choices = _OF_THE_PAPER | {name: _described(name, PAPER_SIZES[name]) for name in fixed}
        size = component.size.fixed
        usual = "half" if component.size.half else "paper"
        usual = f"{size.width / MM:.4g}mm x {size.height / MM:.4g}mm" if size else usual
    else:
        return None
    entry = game.settings.components.get(component.name)
    written = (as_record(entry).text("size") if entry else "") or usual
    return {"written": str(written), "choices": [*choices.items()]}


def _described(name: str, size: Size) -> str:
    inches = [round(length / INCH, 4) for length in size]
    is_metric = any(each * 4 % 1 for each in inches)
    width, height = (round(length / MM) for length in size) if is_metric else inches
    label = _LABELS.get(name, name.replace("-", " ").capitalize())
    return f"{label}, {width:g} × {height:g} {'mm' if is_metric else 'in'}"


def set_size(files: SettingFiles, game: Game, component: Component, text: str) -> None:
    settings_of(type(component))["size"].metadata["kind"].parse(
        Cell(in_points(text, game.settings.dpi))
    )
    files.set_for_component(component.name, ("size",), text.strip())
