"""The options that several commands share. Each is a field of `Options`."""

import inspect
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Annotated, Any, TypeVar

from typer import Option

Command = TypeVar("Command", bound=Callable[..., None])

COMMON = "Common options"
# By their headings and in their order in `--help`: each option's type, its value's name, its help.
GROUPS: dict[str, dict[str, tuple[Any, str, str]]] = {
    COMMON: {
        "paper": (str, "SIZE", "letter (unless the game says), a4, legal, tabloid, a3 or WxH."),
        "backs": (str, "MODE", "long-edge (the default), short-edge, fold, separate or none."),
        "only": (list[str], "A,B", "Take just these components."),
        "out": (Path, "DIR", "Write to DIR/<game>/, in place of build/<game>/."),
        "draft": (bool, "", "Build despite errors in layout, and label unfilled art."),
        "strict": (bool, "", "Let warnings fail the run."),
    },
    "Printing": {
        "ink": (str, "MODE", "full (the default), low or grey."),
        "bleed": (str, "LENGTH", "Bleed round each card, in place of shared cuts."),
        "margin": (str, "LENGTH", "The edge that the printer cannot reach; 6.35mm by default."),
        "players": (int, "N", "Count copies for N players."),
        "booklet": (bool, "", "Also write each book imposed for folding and stapling."),
        "spreads": (bool, "", "Also write each book with facing pages side by side."),
        "share_sheets": (bool, "", "Let small decks of one size share sheets."),
        "back_offset": (str, "X,Y", "Move backs right and down, like 1mm,-0.5mm. See `calibrate`."),
        "cards": (list[str], "A,B", "Take just these cards, by name or number: Ogre,3-7."),
        "lossless": (bool, "", "Do not store paintings as JPEG. The files are larger."),
        "changed": (bool, "", "Also write the cards that differ since `make-print printed`."),
    },
    "Editions and languages": {
        "edition": (str, "NAME", "Lay editions/NAME/ over the game."),
        "language": (str, "LANG", "Print in this language, like es or pt-BR. See `translate`."),
        "large_print": (bool, "", "Set books and flowing sheets at 16 pt or more."),
    },
    "For a lone file or folder, with no game.yaml": {
        "size": (str, "SIZE", "The card or page size, like tarot or 63x88mm."),
        "template": (str, "NAME", "A stock card face, or a template beside the file."),
        "back": (str, "NAME", "The cards' back: a template (try card-back) or a picture."),
        "theme": (str, "NAME", "classic, modern, gothic, or a theme beside the file."),
        "columns": (list[str], "PART=HEADING", "Which column is which: title=Titre,text=Texte."),
        "ignore": (list[str], "A,B", "Leave out these columns."),
        "overflow": (str, "MODE", "Let long text `continue` on more cards, or on the `back`."),
        "sheet": (str, "A,B", "The worksheets to make decks of, or all."),
        "no_header": (bool, "", "The first row is a card, not headings."),
        "layout": (str, "STOCK", "Pre-cut stock like avery-5371, or columns=2,gap=3mm."),
        "fold": (str, "NAME", "Set a book as a tri-fold, z-fold, half-fold, zine or screen."),
        "dialect": (str, "NAME", "obsidian, homebrewery, pandoc, or plain for no guessing."),
        "order": (str, "BY", "Order chapters by summary, index, front-matter or natural."),
    },
    "Reading files": {
        "root": (Path, "DIR", "Let the game read files under DIR too."),
        "encoding": (str, "NAME", "The encoding of files that are not UTF-8, like cp1252."),
        "allow_local": (bool, "", "Let a link be plain http, or lead to a local address."),
    },
}
_FLAGS = {name: flag for group in GROUPS.values() for name, flag in group.items()}
PRINTING = (
    "paper",
    "margin",
    "backs",
    "bleed",
    "players",
    "booklet",
    "spreads",
    "back_offset",
    "ink",
    "share_sheets",
    "lossless",
)
READING = (
    "edition",
    "language",
    "large_print",
    "root",
    "encoding",
    "size",
    "template",
    "back",
    "theme",
    "columns",
    "ignore",
    "overflow",
    "sheet",
    "no_header",
    "dialect",
    "order",
    "layout",
    "fold",
    "allow_local",
)


def taking(*names: str) -> Callable[[Command], Command]:
    """Shows these options to Typer in place of a command's `**options`."""

    def decorate(command: Command) -> Command:
        parameters = list(inspect.signature(command).parameters.values())[:-1]
        del command.__annotations__["options"]
        parameters += map(_parameter, names)
        command.__annotations__ |= {name: _parameter(name).annotation for name in names}
        command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        return command

    return decorate


@cache
def _parameter(name: str) -> inspect.Parameter:
    """Typer copies an option before it changes one, so all commands can share it."""
    kind, metavar, about = _FLAGS[name]
    option = Option(f"--{name.replace('_', '-')}", metavar=metavar or None, help=about)
    annotation = Annotated[kind if kind is bool else kind | None, option]  # type: ignore[valid-type]
    default = False if kind is bool else None
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation
    )
