"""What `game.yaml` and a theme can say."""

from collections.abc import Mapping

from make_print.load.data.values import BLANK, Cell, Record
from make_print.load.settings.folded import BASE, PIECE
from make_print.load.settings.front_pages import FRONT_PAGES, FrontPage
from make_print.load.settings.overflow import OVERFLOW
from make_print.load.settings.pieces import SHAPE
from make_print.load.settings.reader import (
    FLAG,
    MAPPING,
    NAMES,
    TEXT,
    TEXTS,
    Kind,
    as_cells,
    number_from,
    one_of,
    setting,
    text_as,
)
from make_print.load.settings.setting_values import (
    COPIES,
    FORMAT,
    FORMAT_NUMBER,
    LANGUAGE,
    ORDERS,
    PAGE_SIZE,
    SIGNATURE,
    TAB_HEIGHT,
    TABLES,
    WEB,
    Copies,
    PageSize,
    parse_dialects,
)
from make_print.load.settings.sheet_layouts import SHEET
from make_print.load.settings.symbols import SYMBOLS
from make_print.model.diagnostic import Place
from make_print.model.length import (
    CARD_SIZES,
    MM,
    PAPER_SIZES,
    Sides,
    Size,
    parse_distance,
    parse_sides,
    parse_size,
)
from make_print.model.paper.folds import MOST_PANELS, parse_fold
from make_print.model.paper.products import Product, parse_product_size
from make_print.model.paper.sheet_layout import AUTOMATIC, SheetLayout
from make_print.model.quick_dataclass import dataclass

NOTHING = Record({}, {}, None)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Component:
    name: str
    place: Place | None
    # The one that its size is named after.
    product: Product | None = None
    # The words of its name, in the language that it prints in.
    named: str = ""
    kind: str = setting(
        one_of("deck", "sheet", "mat", "book", "box"), "deck, sheet, mat, book or box"
    )
    like: Cell = setting(TEXT, "a component whose settings it starts from", BLANK)
    title: Cell = setting(TEXT, "its name in footers and in the printing guide", BLANK)
    copies: Copies = setting(
        COPIES,
        "how many one table needs: `2`, `1 per player`, or `0` if optional",
        Copies(),
    )
    stock: Cell = setting(TEXT, "what to print it on", BLANK)
    note: Cell = setting(TEXT, "a remark for the printing guide", BLANK)
    web: str = setting(
        WEB, "`false` keeps it off the site; `read-only`, out of its downloads", "true"
    )
    values: Record = setting(MAPPING, "names and values to hand to its templates", NOTHING)

    @property
    def label(self) -> str:
        return (
            self.title or self.named or self.name.replace("-", " ").replace("_", " ").capitalize()
        )

    @property
    def printed_on(self) -> str:
        return self.stock or ("Paper" if self.kind in ("sheet", "book") else "Card")


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class FromRows(Component):
    data: Cell | dict[Cell, Cell] = setting(
        TABLES,
        "the table whose rows it prints, or `{suit: suits, rank: ranks}` to cross tables",
        BLANK,
    )
    lookup: Record = setting(
        MAPPING, "fields that name a row of another table: `{type: types}`", NOTHING
    )
    where: Cell = setting(TEXT, 'keeps the rows for which this holds: `type == "Spell"`', BLANK)
    sort: tuple[Cell, ...] = setting(TEXTS, "fields to sort by; `-cost` sorts downward", ())
    colour: Cell = setting(TEXT, "the accent colour; may use `{{ }}` to vary by row", BLANK)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Deck(FromRows):
    size: Size = setting(
        text_as(lambda text: parse_product_size(text, CARD_SIZES)),
        "a named card size or product, `63mm x 88mm`, or `25mm` for a token",
        CARD_SIZES["poker"],
    )
    shape: str = setting(
        SHAPE, "the shape to cut: a word, `12 sides`, a path or an SVG file", "rect"
    )
    sheet: SheetLayout = setting(
        SHEET, "how its pieces lie on the paper: a preset like avery-5371, or a mapping", AUTOMATIC
    )
    front: Cell = setting(
        TEXT, "the template or picture of the face; may use `{{ }}`", Cell("card")
    )
    back: Cell = setting(TEXT, "the template or picture of the back; may use `{{ }}`", BLANK)
    count: Cell = setting(TEXT, "the field that gives each card's copies", BLANK)
    columns: Mapping[Cell, Cell] = setting(
        NAMES, "for stock faces, the column of each part: `{title: Titre}`", {}
    )
    type_colours: Mapping[Cell, Cell] = setting(
        NAMES, "for stock faces, the accent colour of each type: `{Attack: red}`", {}
    )
    stamp: bool = setting(FLAG, "print the game's `version` small at each card's foot", False)
    ignore: tuple[Cell, ...] = setting(TEXTS, "columns that stock faces leave out", ())
    overflow: str = setting(
        OVERFLOW, "text that is too long: error, continue on more cards, or back first", "error"
    )
    piece: str = setting(PIECE, "what its rows make: card, standee, die or die-stickers", "card")
    # Not `TEXT`, whose pixels stay as typed.
    divides: Cell = setting(
        text_as(lambda cell: cell), "makes dividers for this deck, or for cards of this size", BLANK
    )
    sleeved: bool = setting(FLAG, "the cards that it divides are in sleeves", False)
    sideways: bool = setting(FLAG, "the cards that it divides are stored on their side", False)
    tab: Cell = setting(TEXT, "a divider's tab: left, middle, right, full or staggered", BLANK)
    tabs: int = setting(number_from(1, 8), "how many tabs fit across a divider", 0)
    tab_height: float = setting(TAB_HEIGHT, "how far a tab stands above cards", 10 * MM)
    base: float | None = setting(BASE, "the depth of a standee's base flaps, or `none`", None)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Mat(FromRows):
    template: Cell = setting(TEXT, "the template that draws it")
    size: PageSize = setting(PAGE_SIZE, "its size; one larger than the paper is tiled")
    # Only a product gives it another.
    shape: str = "rect"


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Flowing(Component):
    chapters: tuple[Cell, ...] = setting(TEXTS, "Markdown files, like `rules/*.md`", ())
    plain: bool = setting(FLAG, "the chapters are plain Markdown, with no Jinja or tags", False)
    dialect: tuple[str, ...] = setting(
        Kind(lambda value: parse_dialects(as_cells(value)), TEXTS.schema),
        "the tool whose Markdown they are in: obsidian, homebrewery, pandoc, or auto",
        (),
    )
    order: str = setting(
        one_of(*ORDERS), "read a folder of chapters with its subfolders, in this order", ""
    )
    columns: int = setting(number_from(1, 6), "columns of text on a page", 1)
    margin: Sides | None = setting(
        text_as(parse_sides), "top, outer, bottom and inner margins of the text", None
    )
    measure: float = setting(
        text_as(parse_distance), "the widest that a column may be; the margins take the rest", 0.0
    )
    style: Cell = setting(TEXT, "the theme's style for the text", BLANK)
    background: Cell = setting(TEXT, "a colour, gradient or picture behind each page", BLANK)
    master: Cell = setting(TEXT, "the template behind each page: running head, folio", BLANK)
    large_print: bool | None = setting(FLAG, "set it at 16 pt or more, on whole sheets", None)
    # Once it has been given the settings for large print: what it was before.
    usual: "Flowing | None" = None

    @property
    def is_plain(self) -> bool:
        return self.plain or bool(self.dialect)

    @property
    def texts(self) -> tuple[Cell, ...]:
        """The names and patterns of all its Markdown."""
        return self.chapters


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Sheet(FromRows, Flowing):
    template: Cell = setting(TEXT, "a template with one `<page>` for each page", BLANK)
    size: PageSize = setting(PAGE_SIZE, "`paper`, `paper landscape`, `half` or a size", PageSize())
    sides: int = setting(number_from(1, 2), "2 if it is printed on both sides", 1)
    pages: int = setting(number_from(1, 100), "pages that `chapters` must fit, by shrinking", 0)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Book(Flowing):
    size: PageSize = setting(PAGE_SIZE, "`half`, `paper` or a size", PageSize(half=True))
    cover: Cell = setting(TEXT, "the template or picture of the front cover", BLANK)
    back_cover: Cell = setting(TEXT, "the template or picture of the back cover", BLANK)
    wrap_cover: Cell = setting(TEXT, "a picture or template of back, spine and front", BLANK)
    front_matter: tuple[FrontPage, ...] = setting(
        FRONT_PAGES, "pages before the contents: `[half-title, title, copyright]`, or files", ()
    )
    opener: Cell = setting(TEXT, "the template that heads each chapter", BLANK)
    start: str = setting(
        one_of("page", "left", "right", "run-on"), "where each chapter starts", "page"
    )
    contents: bool = setting(FLAG, "put a table of contents before the first chapter", False)
    booklet: bool | None = setting(FLAG, "also write it as sheets to fold, as --booklet does", None)
    signature: int = setting(
        SIGNATURE, "fold its booklet in parts of `16 pages` or `4 sheets` each", 0
    )
    fold: str = setting(
        text_as(parse_fold), "set it in panels: tri-fold, z-fold, half-fold, zine or screen", ""
    )
    panels: int = setting(
        number_from(1, MOST_PANELS), "how many a screen has, if not as its text needs", 0
    )
    spreads: bool = setting(FLAG, "also write facing pages side by side, as --spreads does", False)
    titled_within: bool = setting(
        FLAG, "its first `#` heading is the title on the cover, so `##` starts a chapter", False
    )

    @property
    def texts(self) -> tuple[Cell, ...]:
        return (*(page.source for page in self.front_matter if page.is_text), *self.chapters)

    @property
    def has_cover(self) -> bool:
        return bool(self.cover or self.wrap_cover)

    @property
    def has_back_cover(self) -> bool:
        return bool(self.back_cover or self.wrap_cover)

    @property
    def has_title_page(self) -> bool:
        return any(page.part == "title" for page in self.front_matter)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class TuckBox(Component):
    deck: Cell = setting(TEXT, "the deck that it holds")
    template: Cell = setting(TEXT, "the template of its panels", Cell("box-panel"))
    sleeved: bool = setting(FLAG, "leave room for sleeves", False)
    thickness: float = setting(
        text_as(parse_distance), "that of one card, in its sleeve if it has one", 0.0
    )
    colour: Cell = setting(TEXT, "the accent colour", BLANK)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class SharedSheets(Component):
    """A further file, which holds the pieces of several components."""

    members: tuple[str, ...]


KINDS: dict[str, type[Component]] = {
    "deck": Deck,
    "sheet": Sheet,
    "mat": Mat,
    "book": Book,
    "box": TuckBox,
}


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Slot:
    name: Cell
    file: Cell = setting(TEXT, "another name that its file in `art/` may have", BLANK)
    brief: Cell = setting(TEXT, "what the picture shows; also its alternative text", BLANK)
    focus: Cell = setting(TEXT, "the point to keep when it is cropped, like `50% 30%`", BLANK)
    zoom: Cell = setting(TEXT, "how much to enlarge it in its box, like `1.5` or `150%`", BLANK)
    overrule: bool = setting(FLAG, "its focus and zoom hold even where a tag gives others", False)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Keyword:
    name: Cell
    text: Cell = setting(TEXT, "what it means", BLANK)
    forms: tuple[Cell, ...] = setting(TEXTS, "its other spellings, such as a plural", ())
    style: Cell = setting(TEXT, "a theme style to use on top of `keyword`", BLANK)
    icon: Cell = setting(TEXT, "an icon to put before it", BLANK)
    web: bool = setting(FLAG, "`false` keeps it out of the web site's glossary", True)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class GameSettings:
    format: int = setting(FORMAT_NUMBER, "the version of this file's format", FORMAT)
    title: Cell = setting(TEXT, "the game's name")
    subtitle: Cell = setting(TEXT, "one line about the game", BLANK)
    credit: Cell = setting(TEXT, "the full credit, for books", BLANK)
    short_credit: Cell = setting(TEXT, "the credit for loose sheets", BLANK)
    version: Cell = setting(TEXT, "this draft's name or number, for decks to `stamp`", BLANK)
    language: str = setting(LANGUAGE, "the language of its text, for hyphens and direction", "en")
    players: int = setting(number_from(1, 100), "players to print for, unless --players says", 4)
    paper: Size | None = setting(
        text_as(lambda text: parse_size(text, PAPER_SIZES)), "the paper, unless --paper says", None
    )
    large_print: bool = setting(FLAG, "set books and flowing sheets as --large-print does", False)
    dpi: int = setting(number_from(10, 4800), "how many `px` make an inch", 0)
    bring: tuple[Cell, ...] = setting(TEXTS, "what else a table needs", ())
    extends: Cell = setting(TEXT, "the installed game, or the folder, that it builds on", BLANK)
    leave_out: tuple[Cell, ...] = setting(
        TEXTS, "components, or files of the game beneath, to do without", ()
    )
    theme: Cell = setting(TEXT, "a theme file, or the name of a stock theme", BLANK)
    art: Record = setting(MAPPING, "art slots, by name", NOTHING)
    keywords: Record = setting(MAPPING, "terms to style alike wherever they appear", NOTHING)
    symbols: Record = setting(SYMBOLS, "notations like `{W}`, and what each is drawn as", NOTHING)
    icons: str = setting(
        one_of("plain", "auto"), "`auto` recolours icons, and reads subfolders and sets", "plain"
    )
    sources: Record = setting(MAPPING, "the link that `pull` fetches each data file from", NOTHING)
    workbooks: str = setting(
        one_of("plain", "formatted"), "`formatted` keeps cells' emphasis and pictures", "plain"
    )
    components: Record = setting(MAPPING, "the things to print, by name")
    shared_sheets: Record = setting(
        MAPPING, "files that gather small components: `{pieces: [cards, tokens]}`", NOTHING
    )


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class ThemeSettings:
    format: int = setting(FORMAT_NUMBER, "the version of this file's format", FORMAT)
    extends: Cell = setting(TEXT, "the stock theme or file to start from", BLANK)
    colours: Record = setting(MAPPING, "colours, by role", NOTHING)
    fonts: Record = setting(MAPPING, "font families, by role", NOTHING)
    styles: Record = setting(MAPPING, "named sets of attributes", NOTHING)
    book: Record = setting(MAPPING, "settings for every book that does not give its own", NOTHING)
