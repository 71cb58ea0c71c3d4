"""Makes a game of one table, one Markdown file, or one folder of pictures or chapters."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from make_print.load.columns import columns_of, unlikeliness
from make_print.load.data import read_data
from make_print.load.folder import Folder, folded
from make_print.load.fonts import load_fonts
from make_print.load.front_matter import split_front_matter
from make_print.load.game import Game
from make_print.load.passed_over import name_left_out_of_book, name_left_out_of_pictures
from make_print.load.schema import NOTHING, Book, Component, Deck, GameSettings, PageSize
from make_print.load.settings import read_settings, settings_of
from make_print.load.survey import MARKDOWN_SUFFIXES
from make_print.load.tables.grid import Reading
from make_print.load.theme import load_theme
from make_print.load.values import (
    Cell,
    Record,
    SpreadsheetRows,
    Value,
    field_name,
    keyed_rows,
    merged,
    place_of,
    share_headings,
)
from make_print.model.diagnostic import (
    ContentError,
    Diagnostic,
    Place,
    Report,
    UsageError,
    counted,
    suggest,
)
from make_print.model.length import CARD_SIZES, Size
from make_print.resources.bitmaps import PICTURE_SUFFIXES, read_bitmap

# In words. A shorter book has no cover, and shorter chapters do not start a page.
_SHORT_BOOK, _SHORT_CHAPTER = 700, 600
_CODE = re.compile(r"(?ms)^ *(```|~~~).*?^ *\1")
_COMMENT = re.compile(r"(?s)\A(?:\s*<!--.*?-->)+")
_PLAIN_TITLE = re.compile(r"[^*_`<>\[\]{}&\\]{1,80}")


class Steering(NamedTuple):
    """What the command line says about a lone source."""

    size: PageSize | None = None
    template: str = ""
    back: str = ""
    theme: str = ""
    columns: Mapping[str, str] = {}
    ignore: Sequence[str] = ()
    sheet: str = ""


def load_lone(
    path: Path, steering: Steering, reading: Reading, report: Report, root: Path | None
) -> Game:
    folder = Folder(path if path.is_dir() else path.parent, report, root)
    name = folder.base.name if path.is_dir() else path.stem
    # It names a folder of the output, so it must not be `.` or `..`.
    name = name if name.strip(". ") else "untitled"
    path = folder.base if path.is_dir() else folder.base / path.name
    title = re.sub(r"[-_\s]+", " ", name).strip()
    settings = GameSettings(
        title=Cell(title.title() if title.islower() else title), components=NOTHING
    )
    component: Component
    rows: list[Value] = []
    if path.is_dir() and (pictures := folder.files("", PICTURE_SUFFIXES)) and not is_book(path):
        component, rows = _pictures(name, pictures, folder, steering)
        named = (steering.template, steering.back, steering.theme)
        name_left_out_of_pictures(pictures, named, folder, report)
    elif path.is_dir() or path.suffix.lower() in MARKDOWN_SUFFIXES:
        chapters = folder.files("", MARKDOWN_SUFFIXES) if path.is_dir() else [path]
        component, settings = _book(name, chapters, folder, settings, steering, reading, report)
        if path.is_dir():
            name_left_out_of_book(chapters, folder, report)
    else:
        rows = rows_in(read_data(path, folder, reading, report), path, steering.sheet, report)
        component = _deck(name, path, rows, steering, report)
    theme = load_theme(Cell(steering.theme), folder, report)
    if isinstance(component, Book):
        component = _themed(component, theme.book, steering, report)
    return Game(
        name,
        folder,
        settings,
        {name: replace(component, title=settings.title)},
        {},
        Record.of(cards=rows),
        theme,
        load_fonts(folder, report),
        encoding=reading.encoding,
        is_lone=True,
    )


def _themed(book: Book, defaults: Record, steering: Steering, report: Report) -> Book:
    themed = read_settings(
        Book, merged(defaults, Record.of(kind=Cell("book"))), report, name="", place=None
    )
    asked = {"size": steering.size, "cover": steering.template, "back_cover": steering.back}
    names = [name for name in defaults.fields if name.replace("_", "-") in settings_of(Book)]
    return replace(book, **{name: getattr(themed, name) for name in names if not asked.get(name)})


def is_book(folder: Path) -> bool:
    """A README among pictures does not make them a book."""
    names = [path.name.lower() for path in folder.iterdir()]
    return any(name.endswith(MARKDOWN_SUFFIXES) and not name.startswith("readme") for name in names)


def rows_in(data: Value, path: Path, sheet: str, report: Report) -> list[Value]:
    """The rows of the worksheet or list that `sheet` names, else of the likeliest."""
    place = Place(str(path))
    whole = data.worksheets if isinstance(data, SpreadsheetRows) else data
    parts = whole if isinstance(whole, Record) else NOTHING
    tables = {name: part for name, part in parts.items() if isinstance(part, list)}
    lists = [name for name, rows in tables.items() if all(isinstance(r, Record) for r in rows)]
    if sheet:
        name = next((name for name in tables if field_name(name) == field_name(sheet)), None)
        if name is None:
            raise UsageError(f"--sheet: there is no worksheet `{sheet}`", suggest(sheet, tables))
        data = tables[name]
    elif lists:
        name = min(lists, key=lambda name: unlikeliness(tables[name]))
        data = tables[name]
        if rest := [f"`{other}`" for other in parts if other != name]:
            message = f"read `{name}`, and not {', '.join(rest)}"
            report.add(
                Diagnostic(
                    "note",
                    message,
                    place._replace(worksheet=getattr(data, "worksheet", "")),
                    "choose another with --sheet",
                )
            )
    if isinstance(data, SpreadsheetRows):
        rows: list[Value] = data
        # The rest wait until it is known which rows and columns print.
        for remark in data.remarks:
            if (fault := remark.diagnostic).severity == "error":
                raise ContentError(fault.message, fault.hint, fault.place)
            if not data or not (remark.row or remark.field):
                report.add(remark.diagnostic)
    else:
        share_headings(records := _records(data, place))
        rows = [*records]
    if not rows:
        worksheet = getattr(data, "worksheet", "")
        what = f"the worksheet `{worksheet}`" if worksheet else "this file"
        raise ContentError(f"{what} holds no cards", "put one in each row, under headings", place)
    return rows


def _records(data: Value, place: Place) -> list[Record]:
    if isinstance(data, Record):
        return keyed_rows(data) or [data]
    if isinstance(data, Cell) or any(isinstance(row, list) for row in data):
        hint = "write a list of cards, each starting `- name: …`"
        raise ContentError("this file is not a list of cards", hint, place)
    return [row if isinstance(row, Record) else Record.of(place, name=row) for row in data]


def _deck(name: str, path: Path, rows: list[Value], steering: Steering, report: Report) -> Deck:
    chosen = {Cell(part): Cell(column) for part, column in steering.columns.items()}
    ignored, records = tuple(map(Cell, steering.ignore)), [r for r in rows if isinstance(r, Record)]
    try:
        columns = columns_of(records, chosen, ignored)
    except ContentError as error:
        raise UsageError(error.message, error.hint) from None
    headings = records[0].headings
    read = [f"{part} from `{headings[key]}`" for part, key in columns.parts.items()]
    if columns.others:
        read.append("labelled fields " + ", ".join(f"`{headings[key]}`" for key in columns.others))
    hint = "to change that, use --columns title=HEADING,text=HEADING or --ignore HEADING"
    worksheet = getattr(rows, "worksheet", "")
    source = f" of the worksheet `{worksheet}`" if worksheet else ""
    message = f"read {counted(len(records), 'row')}{source}: {'; '.join(read)}"
    if not report.error_count:
        report.add(Diagnostic("note", message, Place(str(path), worksheet=worksheet), hint))
    return Deck(
        name=name,
        place=Place(str(path)),
        kind="deck",
        data=Cell("cards"),
        size=_card_size(steering) or CARD_SIZES["poker"],
        front=Cell(steering.template or "card"),
        back=Cell(steering.back),
        columns=chosen,
        ignore=ignored,
    )


def _pictures(
    name: str, pictures: list[Path], folder: Folder, steering: Steering
) -> tuple[Deck, list[Value]]:
    back = next((path for path in pictures if folded(path.stem) == "back"), None)
    fronts = [path for path in pictures if folded(path.stem) != "back"]
    if not fronts:
        raise ContentError("this folder holds a back and no fronts", "add a picture of each card")
    rows: list[Value] = [
        Record.of(Place(str(path)), name=Cell(path.stem), art=Cell(path.name, Place(str(path))))
        for path in fronts
    ]
    deck = Deck(
        name=name,
        place=Place(str(folder.base)),
        kind="deck",
        data=Cell("cards"),
        size=_card_size(steering) or _nearest_size(fronts[0], folder),
        front=Cell(steering.template or "{{ art }}"),
        back=Cell(steering.back or (back.name if back else "")),
    )
    return deck, rows


def _card_size(steering: Steering) -> Size | None:
    if steering.size and not steering.size.fixed:
        raise UsageError("--size: `paper` and `half` are for books", suggest("", CARD_SIZES))
    return steering.size.fixed if steering.size else None


def _nearest_size(picture: Path, folder: Folder) -> Size:
    """The usual card of the picture's shape."""
    if picture.suffix.lower() == ".svg":
        return CARD_SIZES["poker"]
    frame = read_bitmap(picture, folder.read_bytes(picture))
    short, long = sorted((frame.width, frame.height))
    sizes = (CARD_SIZES[name] for name in ("poker", "tarot", "bridge", "small-square", "domino"))
    size = min(sizes, key=lambda size: abs(size.width / size.height - short / long))
    return size.turned if frame.width > frame.height else size


def _credit(facts: Record) -> Cell:
    """Front matter may list its authors, by name or each with a `name`."""
    given = next(filter(None, map(facts.fields.get, ("author", "authors", "credit"))), [])
    people = given if isinstance(given, list) else [given]
    names = [each.text("name") if isinstance(each, Record) else each for each in people]
    return Cell(", ".join(name for name in names if isinstance(name, Cell)), place_of(given))


def _book(
    name: str,
    chapters: list[Path],
    folder: Folder,
    settings: GameSettings,
    steering: Steering,
    reading: Reading,
    report: Report,
) -> tuple[Book, GameSettings]:
    facts, text = split_front_matter(folder.read_text(chapters[0], reading.encoding), chapters[0])
    # An indented comment is code, and so is printed.
    is_empty = not _COMMENT.sub("", text).strip() and not re.search(r"(?m)^(    |\t)<!--", text)
    if len(chapters) == 1 and is_empty:
        hint = "write the rules in it, starting with a line like `# Title`"
        raise ContentError("this file holds no text", hint, Place(str(chapters[0])))
    language = facts.text("lang", "language")
    if not re.fullmatch(r"[a-z]{2,3}(-\w{2,8})?", language):
        letters = re.findall(r"[^\W\d_]", text[:20_000])
        is_cyrillic = sum("а" <= letter <= "я" for letter in letters) * 2 > len(letters)
        language = Cell("ru" if is_cyrillic else "en")
    prose = _CODE.sub("", text)
    titles, sections = (re.findall(rf"(?m)^{marks} +(.*?)[ #]*$", prose) for marks in ("#", "##"))
    words = len(prose.split()) * len(chapters)
    is_long = words > _SHORT_BOOK
    # An appendix may be a second first-level heading.
    is_titled = len(titles) == 1 or (
        len(titles) == 2 and len(sections) > 8 and prose.lstrip()[:2] == "# "
    )
    has_title = len(chapters) == 1 and is_titled and bool(_PLAIN_TITLE.fullmatch(titles[0]))
    if len(chapters) == 1:
        title = Cell(titles[0]) if has_title else facts.text("title") or settings.title
        credit = _credit(facts)
        settings = replace(settings, title=title, subtitle=facts.text("subtitle"), credit=credit)
    parts = len(chapters) * len(sections if has_title else titles)
    book = Book(
        name=name,
        place=Place(str(chapters[0])),
        kind="book",
        chapters=tuple(Cell(path.name) for path in chapters),
        size=steering.size or PageSize(half=True),
        plain=True,
        cover=Cell(steering.template or ("book-cover" if is_long else "")),
        back_cover=Cell(steering.back),
        opener=Cell("book-opener"),
        start="page" if words > parts * _SHORT_CHAPTER > 0 else "run-on",
        contents=is_long and len(titles + sections) * len(chapters) > 3,
        titled_within=has_title and is_long,
    )
    return book, replace(settings, language=str(language))
