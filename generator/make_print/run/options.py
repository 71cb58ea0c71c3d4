"""What a caller may ask for, and what it comes to for one game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from make_print.components.printout import BACKS, PrintSettings
from make_print.impose.ink import INKS
from make_print.impose.paper import DEFAULT_MARGIN, Paper
from make_print.load.data.reader import DATA_SUFFIXES
from make_print.load.game import Game
from make_print.load.layering.overlays import Overlays
from make_print.load.lone.steering import Steering
from make_print.load.settings.overflow import parse_overflow
from make_print.load.settings.setting_values import ORDERS, parse_dialects, parse_page_size
from make_print.load.settings.sheet_layouts import parse_layout, preset_named
from make_print.load.tables.grid import Reading
from make_print.model.diagnostic import ContentError, UsageError, suggest
from make_print.model.length import MM, PAPER_SIZES, Size, parse_distance, parse_length, parse_size
from make_print.model.paper.folds import SCREEN, parse_fold
from make_print.model.paper.sheet_layout import AUTOMATIC
from make_print.model.writing.language import parse_language, usual_spelling

T = TypeVar("T")
_SMALLEST_PRINTABLE = Size(80 * MM, 120 * MM)
_MOST_BLEED, _MOST_PLAYERS = 20 * MM, 100


@dataclass(frozen=True, kw_only=True)
class Options:
    """The command line's options, by the same names. Lengths are text, like "3mm"."""

    out: str | Path = "build"
    only: Sequence[str] = ()
    paper: str | None = None
    margin: str | None = None
    backs: str = "long-edge"
    bleed: str | None = None
    players: int | None = None
    booklet: bool = False
    spreads: bool = False
    back_offset: str | None = None
    ink: str = "full"
    share_sheets: bool = False
    changed: bool = False
    cards: Sequence[str] = ()
    draft: bool = False
    strict: bool = False
    root: str | Path | None = None
    encoding: str | None = None
    # The rest are for a source that has no game.yaml.
    size: str | None = None
    template: str | None = None
    back: str | None = None
    theme: str | None = None
    columns: Sequence[str] = ()
    ignore: Sequence[str] = ()
    sheet: str | None = None
    no_header: bool = False
    dialect: str | None = None
    order: str | None = None
    layout: str | None = None
    overflow: str | None = None
    fold: str | None = None
    # For a source that is a link, and for `pull`.
    allow_local: bool = False
    # Laid over the game.
    edition: str | None = None
    language: str | None = None
    large_print: bool = False
    # Paintings are not stored as JPEG.
    lossless: bool = False


_FOR_BOOKS = ("size", "template", "back", "theme", "dialect", "order", "layout", "fold")
_FOR_TABLES = ("columns", "ignore", "sheet", "no_header", "overflow")


def for_a_game(options: Options) -> Options:
    """Less those that only a lone source takes."""
    usual = {name: getattr(Options(), name) for name in (*_FOR_BOOKS, *_FOR_TABLES)}
    return replace(options, **usual)


def parsed(name: str, text: str | None, parse: Callable[[str], T], default: T) -> T:
    try:
        return default if text is None else parse(text)
    except ContentError as error:
        raise UsageError(f"--{name}: {error.message}", error.hint) from None


def parse_offset(text: str) -> tuple[float, float]:
    lengths = [parse_length(part.replace("−", "-")) for part in text.split(",")]
    if len(lengths) != 2 or max(map(abs, lengths)) > _MOST_BLEED:
        hint = "write it like 1mm,-0.5mm; `make-print calibrate` measures it"
        raise ContentError(f"`{text}` is not two lengths of up to 20mm, right and down", hint)
    return lengths[0], lengths[1]


def listed(given: Sequence[str]) -> list[str]:
    parts = ",".join([given] if isinstance(given, str) else given).split(",")
    return [part.strip() for part in parts if part.strip()]


def overlays_for(options: Options) -> Overlays:
    language = parsed("language", options.language, parse_language, "")
    return Overlays(
        options.edition or "", language and usual_spelling(language), options.large_print
    )


def reading_for(options: Options, is_game: bool) -> Reading:
    try:
        b"a".decode(options.encoding or "utf-8", "replace")
    except (LookupError, ValueError):
        message = f"--encoding: unknown encoding `{options.encoding}`"
        raise UsageError(message, "name one like utf-8, cp1252, cp850 or shift-jis") from None
    return Reading(options.encoding or "", False if options.no_header else is_game or None)


def steering_for(options: Options, path: Path, is_game: bool) -> Steering:
    for name in ("paper", "sheet", "size"):
        if "avery" in (given := str(getattr(options, name))).lower() and preset_named(given):
            hint = f"give the deck `sheet: {given}`" if is_game else f"use --layout {given}"
            raise UsageError(f"--{name}: `{given}` is pre-cut stock", hint)
    is_table = not is_game and path.suffix.lower() in DATA_SUFFIXES
    for name in (*(_FOR_BOOKS if is_game else ()), *(() if is_table else _FOR_TABLES)):
        if getattr(options, name):
            key = "a deck's `sheet`" if name == "layout" else "it"
            hint = f"set {key} in game.yaml" if is_game else "leave it out"
            raise UsageError(f"--{name.replace('_', '-')} does not apply to this source", hint)
    if options.order and options.order not in ORDERS:
        raise UsageError(
            f"--order: unknown value `{options.order}`", suggest(options.order, ORDERS)
        )
    if options.order and not path.is_dir():
        raise UsageError("--order does not apply to one file", "it is for a folder of chapters")
    fold = parsed("fold", options.fold, parse_fold, "")
    if fold and is_table:
        raise UsageError(
            "--fold is for books", "to fold cards' backs behind them, use --backs fold"
        )
    if fold and (unfit := "back" if fold == SCREEN else "size") and getattr(options, unfit):
        hint = "--template gives its outside" if fold == SCREEN else "--paper chooses its sheet"
        raise UsageError(f"--{unfit} does not apply to a {fold}", hint)
    pairs = [pair.partition("=") for pair in listed(options.columns)]
    if not all(part and column for part, _, column in pairs):
        raise UsageError("--columns takes PART=HEADING", "write it like title=Titre,text=Texte")
    return Steering(
        parsed("size", options.size, parse_page_size, None),
        options.template or "",
        options.back or "",
        options.theme or "",
        {part.strip(): column.strip() for part, _, column in pairs},
        listed(options.ignore),
        options.sheet or "",
        parsed("dialect", options.dialect, lambda text: parse_dialects([text]), ()),
        options.order or "",
        layout=parsed("layout", options.layout, parse_layout, AUTOMATIC),
        overflow=parsed("overflow", options.overflow, parse_overflow, "error"),
        fold=fold,
    )


def printing_for(options: Options, game: Game) -> PrintSettings:
    usual = game.settings.paper or PAPER_SIZES["letter"]
    size = parsed("paper", options.paper, lambda text: parse_size(text, PAPER_SIZES), usual)
    paper = Paper(
        Size(*sorted(size)),
        parsed("margin", options.margin, parse_distance, DEFAULT_MARGIN),
    )
    if not paper.printable.holds(_SMALLEST_PRINTABLE):
        message = f"less than {_SMALLEST_PRINTABLE} of this paper can be printed"
        raise UsageError(message, "choose a larger --paper or a smaller --margin")
    bleed = parsed("bleed", options.bleed, parse_distance, 0.0)
    if bleed > _MOST_BLEED:
        raise UsageError(f"--bleed: `{options.bleed}` is more than 20mm", "3mm is usual")
    if options.backs not in BACKS:
        raise UsageError(f"--backs: unknown value `{options.backs}`", suggest(options.backs, BACKS))
    players = game.settings.players if options.players is None else options.players
    if not 1 <= players <= _MOST_PLAYERS:
        raise UsageError(f"--players: {players} is not from 1 to {_MOST_PLAYERS}", "count again")
    ink = options.ink.replace("gray", "grey")
    if ink not in INKS:
        raise UsageError(f"--ink: unknown value `{ink}`", suggest(ink, INKS))
    offset = parsed("back-offset", options.back_offset, parse_offset, (0.0, 0.0))
    editions = (options.draft, options.booklet, offset, ink, options.share_sheets)
    return PrintSettings(
        paper, players, options.backs, bleed, *editions, options.spreads, options.lossless
    )


def chosen(options: Options, game: Game) -> list[str]:
    """The components to write, in the game's order."""
    names = game.outputs
    asked = [name.removesuffix(".pdf") for name in listed(options.only)]
    for name in asked:
        if name not in names:
            raise UsageError(f"--only: there is no component `{name}`", suggest(name, names))
    return [name for name in names if name in asked or not any(asked)]
