"""Makes a book of a lone file of writing, or of a folder of them."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from make_print.load.data.values import BLANK, Cell, Record, merged, place_of
from make_print.load.files.folder import Folder, folded
from make_print.load.files.passed_over import name_left_out_of_book
from make_print.load.files.survey import MARKDOWN_SUFFIXES
from make_print.load.lone.language_guess import guess_note, language_by_script
from make_print.load.lone.steering import Steering
from make_print.load.markdown.dialects import guess_dialects, read_chapters, translated
from make_print.load.markdown.lines import Chapter, is_word_file
from make_print.load.markdown.pandoc import has_wide_table
from make_print.load.outline.arrangement import arrange
from make_print.load.outline.files import ChapterSet, chapters_under
from make_print.load.outline.headings import has_text, headings_in, word_count
from make_print.load.outline.placing import PlacedChapter
from make_print.load.outline.site import Site
from make_print.load.outline.site_pages import site_pages
from make_print.load.outline.titles import file_title, folder_title, heading_as_title, is_generic
from make_print.load.settings.folded_books import as_folded, defaults_for
from make_print.load.settings.reader import read_settings, settings_of
from make_print.load.settings.schema import Book, GameSettings
from make_print.load.settings.setting_values import PageSize
from make_print.load.tables.grid import Reading
from make_print.model.diagnostic import ContentError, Place, Report
from make_print.model.paper.folds import is_none
from make_print.model.writing.language import han_form, is_right_to_left
from make_print.resources.pictures.bitmaps import PICTURE_SUFFIXES

# In words. A shorter book has no cover, and shorter chapters do not start a page.
_SHORT_BOOK, _SHORT_CHAPTER = 700, 600
_LANGUAGE = re.compile(r"[a-z]{2,3}(-\w{2,8})?")


def is_book(path: Path) -> bool:
    """A README among pictures does not make them a book, nor do a few pages below many."""
    folder = Folder(path, Report())
    found = chapters_under(folder.base, folder)
    chapters = [each for each in found.paths if not folded(each.name).startswith("readme")]
    if any(
        each.parent == folder.base and each.suffix.lower() in MARKDOWN_SUFFIXES for each in chapters
    ):
        return True
    pictures = folder.files("", PICTURE_SUFFIXES)
    return bool(chapters) and (bool(found.site.settings) or len(chapters) >= len(pictures))


def themed_book(book: Book, defaults: Record, steering: Steering, report: Report) -> Book:
    defaults = defaults_for(steering.fold, defaults)
    themed = read_settings(
        Book, merged(defaults, Record.of(kind=Cell("book"))), report, name="", place=None
    )
    asked = {"size": steering.size, "cover": steering.template, "back_cover": steering.back}
    names = [name for name in defaults.fields if name.replace("_", "-") in settings_of(Book)]
    book = replace(book, **{name: getattr(themed, name) for name in names if not asked.get(name)})
    return _in_panels(book, steering, report) if steering.fold or book.fold else book


def _in_panels(book: Book, steering: Steering, report: Report) -> Book:
    """What was guessed for pages gives way to what suits panels."""
    book = replace(
        book,
        fold=steering.fold or book.fold,
        cover=Cell(steering.template),
        opener=BLANK,
        contents=False,
        columns=1,
        titled_within=book.titled_within and not (steering.template and is_none(steering.template)),
    )
    return as_folded(book, Record.of(size="given" if steering.size else ""), report)


def _credit(facts: Record) -> Cell:
    """Front matter may list its authors, by name or each with a `name`."""
    given = next(filter(None, map(facts.fields.get, ("author", "authors", "credit"))), [])
    people = given if isinstance(given, list) else [given]
    names = [each.text("name") if isinstance(each, Record) else each for each in people]
    return Cell(", ".join(name for name in names if isinstance(name, Cell)), place_of(given))


def _language(chapters: Sequence[Chapter], site: Site, report: Report) -> str:
    """That of most of its words. One file's front matter may speak for the rest."""
    given = [each.facts.text("lang", "language") for each in chapters]
    named = (*given, site.fact("language", "lang", "languageCode"))
    usual = next(filter(_LANGUAGE.fullmatch, named), "")
    words = Counter[str]()
    for own, chapter in zip(given, chapters, strict=True):
        opening = chapter.text[:20_000]
        letters = [] if opening.isascii() else re.findall(r"[^\W\d_]", opening)
        is_cyrillic = sum("а" <= letter <= "я" for letter in letters) * 2 > len(letters)
        guess = language_by_script(opening) or ("ru" if is_cyrillic else "en")
        language = own if _LANGUAGE.fullmatch(own) else usual or guess
        words[str(language)] += word_count(chapter) if chapters[1:] else 1
    language = words.most_common(1)[0][0]
    if not usual and (is_right_to_left(language) or han_form(language)):
        report.add(guess_note(language, Place(str(chapters[0].path))))
    return language


def _with_facts(
    settings: GameSettings,
    chapters: Sequence[Chapter],
    fronts: Sequence[Chapter],
    site: Site,
    report: Report,
) -> GameSettings:
    facts = fronts[0].facts if fronts else Record.of()
    return replace(
        settings,
        subtitle=facts.text("subtitle") or site.fact("subtitle", "tagline") or BLANK,
        credit=_credit(facts) or site.fact("author", "authors", "site_author"),
        language=_language(chapters, site, report),
    )


def _files(path: Path, folder: Folder) -> tuple[ChapterSet, tuple[Cell, ...]]:
    """The book's files, and what game.yaml would call them."""
    if not path.is_dir():
        return ChapterSet(Site(folder.base), [path]), (Cell(path.name),)
    files = chapters_under(folder.base, folder)
    if not files.paths:
        hint = "drafts, notes, assets and `build` are not read; name one of its subfolders instead"
        raise ContentError("this folder holds no chapters", hint, Place(str(path)))
    return files, (Cell("."),)


def lone_book(
    name: str,
    path: Path,
    folder: Folder,
    settings: GameSettings,
    steering: Steering,
    reading: Reading,
    report: Report,
) -> tuple[Book, GameSettings]:
    order = steering.order or ("" if steering.is_plain and not path.is_dir() else "auto")
    files, names = _files(path, folder)
    # What else there is to say of the text is said when the book is set.
    unsaid = Report()
    chapters = read_chapters(files.paths, folder, reading.encoding)
    if order:
        chapters = site_pages([files], chapters, order, not steering.is_plain, folder, unsaid)
    dialects = guess_dialects(steering.dialects or ("auto",), chapters, folder, report)
    as_typed, chapters = chapters, translated(chapters, dialects, folder, unsaid)
    if not any(has_text(each.lines) for each in chapters):
        what = "this file holds" if len(files.paths) == 1 else "these files hold"
        hint = "write the rules in it, starting with a line like `# Title`"
        where = files.paths[0] if len(files.paths) == 1 else path
        raise ContentError(f"{what} no text", hint, Place(str(where)))
    placed, fronts = [PlacedChapter(each) for each in chapters], list[Chapter]()
    if len(chapters) == 1:
        fronts = chapters
    elif order:
        placed, _, _, fronts = arrange([files], chapters, order, "", folder, unsaid)
    heading = heading_as_title(chapters[0]) if len(chapters) == 1 else ""
    if heading and not is_generic(heading):
        title = heading
    elif path.is_dir():
        title = folder_title(folder.base, files.site, fronts, chapters)
    else:
        title = file_title(chapters[0])
    settings = _with_facts(
        replace(settings, title=Cell(title)), chapters, fronts, files.site, report
    )
    words = sum(word_count(each.chapter) for each in placed)
    levels = [
        typed.level + each.depth
        for each in placed
        for typed in headings_in(each.chapter.lines)[each.is_part :]
    ]
    parts = sum(each.is_part for each in placed)
    is_long, starts = words > _SHORT_BOOK, levels.count(2 if heading else 1)
    has_contents = any(is_word_file(each.path) and each.facts.text("toc") for each in chapters)
    book = Book(
        name=name,
        place=Place(str(files.paths[0])),
        kind="book",
        chapters=names,
        size=steering.size or PageSize(half=True),
        plain=True,
        dialect=steering.dialects if steering.is_plain else dialects,
        order=order,
        cover=Cell(steering.template or ("book-cover" if is_long else "")),
        back_cover=Cell(steering.back),
        opener=Cell("book-opener"),
        start="page" if words > starts * _SHORT_CHAPTER > 0 else "run-on",
        contents=(is_long and sum(level < 3 for level in levels) + parts > 3) or has_contents,
        titled_within=bool(heading) and (is_long or bool(steering.fold)),
    )
    if path.is_dir():
        name_left_out_of_book(files, folder, report)
    if "homebrewery" in dialects:
        from make_print.load.markdown.homebrewery.book import as_brew

        return as_brew(book, settings, as_typed, steering)
    if "pandoc" in dialects and not steering.size and has_wide_table(chapters):
        book = replace(book, size=PageSize(), columns=2, start="run-on")
    return book, settings
