"""The options that several commands share. Each is a field of `Options`."""

import inspect
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Annotated, Any, TypeVar

from typer import Option

Command = TypeVar("Command", bound=Callable[..., None])

# Each option's type, what its value is called, and its help.
_FLAGS: dict[str, tuple[Any, str, str]] = {
    "out": (Path, "DIR", "Write to DIR/<game>/, in place of build/<game>/."),
    "only": (list[str], "A,B", "Just these components."),
    "paper": (str, "SIZE", "letter (unless the game says), a4, legal, tabloid, a3 or WxH."),
    "margin": (str, "LENGTH", "The edge that the printer cannot reach: 6.35mm."),
    "backs": (str, "MODE", "long-edge (the default), short-edge, fold, separate or none."),
    "bleed": (str, "LENGTH", "Bleed round each card, in place of shared cuts."),
    "players": (int, "N", "Count copies for N players."),
    "booklet": (bool, "", "Also write each book imposed for folding and stapling."),
    "spreads": (bool, "", "Also write each book with facing pages side by side, for the screen."),
    "back_offset": (str, "X,Y", "Move backs right and down, like 1mm,-0.5mm. See `calibrate`."),
    "ink": (str, "MODE", "full (the default), low or grey."),
    "share_sheets": (bool, "", "Let small decks of one size share sheets."),
    "changed": (bool, "", "Also write the cards that differ since `make-print printed`."),
    "cards": (list[str], "A,B", "Just these cards, by name or by number: Ogre,3-7."),
    "draft": (bool, "", "Build despite errors in layout, and label unfilled art."),
    "strict": (bool, "", "Let warnings fail the run."),
    "edition": (str, "NAME", "Lay editions/NAME/ over the game."),
    "language": (str, "LANG", "Print in this language, like es or pt-BR. See `translate`."),
    "large_print": (bool, "", "Set books and flowing sheets at 16 pt or more, on whole sheets."),
    "root": (Path, "DIR", "Let the game read files under DIR too."),
    "encoding": (str, "NAME", "The encoding of files that are not UTF-8, like cp1252."),
    "size": (str, "SIZE", "Lone file: the card or page size, like tarot or 63x88mm."),
    "template": (str, "NAME", "Lone file: a stock card face, or a template beside the file."),
    "back": (str, "NAME", "Lone file: the back, as a template (try card-back) or a picture."),
    "theme": (str, "NAME", "Lone file: a stock theme, or a theme beside the file."),
    "columns": (list[str], "PART=HEADING", "Lone table: like title=Titre,text=Texte."),
    "ignore": (list[str], "A,B", "Lone table: columns to leave out."),
    "overflow": (str, "MODE", "Lone table: long text may `continue` on more cards, or the `back`."),
    "sheet": (str, "A,B", "Lone table: the worksheets to make decks of, or all."),
    "no_header": (bool, "", "Lone table: the first row is a card, not headings."),
    "dialect": (str, "NAME", "Lone file: obsidian, homebrewery, pandoc, or plain for no guessing."),
    "order": (str, "BY", "Lone folder of chapters: summary, index, front-matter or natural."),
    "fold": (str, "NAME", "Lone file: tri-fold, z-fold, half-fold, zine or screen."),
    "layout": (str, "STOCK", "Lone file: pre-cut stock like avery-5371, or columns=2,gap=3mm."),
    "allow_local": (bool, "", "Let a link be plain http, or lead to this machine or its network."),
}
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
