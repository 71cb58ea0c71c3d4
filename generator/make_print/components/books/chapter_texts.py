"""Finds a component's chapters, and gives the Markdown of each to its manuscript."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from make_print.components.books.front_matter import FrontMatter, FrontText
from make_print.components.row_columns import left_off_in_one_note
from make_print.components.typesetter import Typesetter
from make_print.compose.books.chapters import Manuscript, Nesting
from make_print.compose.cascade import Scope
from make_print.compose.markdown.parser import Dialect
from make_print.compose.marks import LINE, STAMP, Marks
from make_print.load.data.values import Record
from make_print.load.icon_library import AUTO, IconLibrary
from make_print.load.markdown.dialects import guess_dialects, read_chapter, translated
from make_print.load.markdown.lines import Chapter, SourceLine, is_word_file, without_subtitle
from make_print.load.outline.arrangement import arrange
from make_print.load.outline.files import ChapterSet, chapter_sets, paths_of
from make_print.load.outline.placing import PlacedChapter
from make_print.load.outline.site_pages import site_pages, with_front_matter
from make_print.load.settings.schema import Book, Flowing
from make_print.load.settings.web_marks import may_have_mark, without_marks
from make_print.model.diagnostic import Place
from make_print.model.lazy_pattern import lazy_pattern

# Links and headings that were stamped as if they were layout tags. The outline has to read them.
_STAMPED_MARKDOWN = lazy_pattern(rf"(\][(:] ?<[\w-]+|<a|<h[1-6]){STAMP.pattern}")


def add_chapters(
    manuscript: Manuscript,
    component: Flowing,
    typesetter: Typesetter,
    values: Mapping[str, Any],
    scope: Scope,
    contents: bool,
    promotion: int,
) -> None:
    game, report, templates = typesetter.game, typesetter.report, typesetter.context.templates
    front = FrontMatter(component, typesetter, values)
    sets = front.left_out_of(chapter_sets(component.chapters, component.order, game.folder))
    with left_off_in_one_note(report, component.place):
        chapters, rendered = _read(sets, component, typesetter, values)
    if promotion:
        chapters = [without_subtitle(chapter) for chapter in chapters]
    placed, on_site = [PlacedChapter(chapter) for chapter in chapters], None
    if component.order:
        cover_title = game.settings.title if isinstance(component, Book) and component.cover else ""
        arranged = arrange(
            sets, chapters, component.order, cover_title, game.folder, report, typesetter.wording.of
        )
        placed, on_site = arranged.chapters, arranged.find
    opening, own = _front_chapters(front, component, typesetter, values)
    placed, rendered = [*opening, *placed], rendered | own
    if prose := templates.prose:
        placed = [
            each
            if each.is_file and each.chapter.path in rendered
            else each._replace(chapter=prose.chapter(each.chapter))
            for each in placed
        ]
    texts = [
        rendered[each.chapter.path]
        if each.chapter.path in (own if component.order else rendered)
        else templates.plain_chapter(each.chapter)
        for each in placed
    ]
    if game.kept_off is not None:
        from make_print.components.public_text import public_texts

        plain = [not (each.is_file and each.chapter.path in rendered) for each in placed]
        texts = public_texts(list(zip(placed, texts, plain, strict=True)), component, typesetter)
    pairs = list(zip(placed, map(_without_web_marks, texts), strict=True))
    manuscript.foresee({each.chapter.path: text for each, text in pairs if each.is_file}, on_site)
    dialects: list[Dialect] = [
        "template" if each.chapter.path in rendered and each.is_file else "plain" for each in placed
    ]
    read = zip(pairs[: len(opening)], dialects, strict=False)
    front.add_to(manuscript, scope, {p.chapter.path: FrontText(t, d) for (p, t), d in read})
    if contents:
        manuscript.add(templates.render("contents-page.md", values, None), scope, None)
        manuscript.end_front_matter()
    for (each, text), dialect in list(zip(pairs, dialects, strict=True))[len(opening) :]:
        path = each.chapter.path
        place = Place(str(path), 1, 1) if each.is_file else None
        nesting = Nesting(each.depth, each.is_part, each.in_part)
        with report.catching(Place(str(path))):
            manuscript.add(text, scope, place, dialect, promotion, nesting)


def _front_chapters(
    front: FrontMatter, component: Flowing, typesetter: Typesetter, values: Mapping[str, Any]
) -> tuple[list[PlacedChapter], dict[Path, str]]:
    if not front.sets:
        return [], {}
    chapters, rendered = _read(front.sets, replace(component, order=""), typesetter, values)
    return [PlacedChapter(chapter) for chapter in chapters], rendered


def _read(
    sets: list[ChapterSet], component: Flowing, typesetter: Typesetter, values: Mapping[str, Any]
) -> tuple[list[Chapter], dict[Path, str]]:
    """The chapters in our own Markdown, and the output of those that are templates."""
    game, report, templates = typesetter.game, typesetter.report, typesetter.context.templates
    typed, rendered, ready = [], {}, {}
    for path in paths_of(sets):
        with report.catching(Place(str(path))):
            if component.order or _is_plain(path, component):
                typed.append(read_chapter(path, game.folder, game.encoding))
            else:
                typed.append(Chapter(path, Record.of(), ()))
    plain = []
    if component.order:
        reads_tags = component.is_plain and "plain" not in component.dialect
        typed = site_pages(sets, typed, component.order, reads_tags, game.folder, report)
    for chapter in typed:
        path = chapter.path
        if _is_plain(path, component):
            plain.append(chapter)
            continue
        with report.catching(Place(str(path))):
            rendered[path] = templates.render_chapter(path, values)
            lines = _lines(rendered[path], path, templates.marks) if component.order else []
            # Front matter that only a site knows is still in the template's output.
            ready[path] = chapter._replace(
                lines=with_front_matter(Chapter(path, Record.of(), lines)).lines
            )
    plain = [*map(without_marks, plain)]
    dialects = guess_dialects(component.dialect, plain, game.folder, report)
    if "homebrewery" in dialects and isinstance(component, Book):
        from make_print.load.markdown.homebrewery.book import without_repeats

        plain = without_repeats(plain, component, game.settings)
    icons = IconLibrary(game.folder) if game.settings.icons == AUTO else None
    ours = translated(
        plain, dialects, game.folder, report, game.theme.styles, icons, typesetter.wording.of
    )
    ready |= {each.path: each for each in ours}
    return [ready[each.path] for each in typed if each.path in ready], rendered


def _without_web_marks(text: str) -> str:
    if not may_have_mark(text):
        return text
    lines = text.split("\n")
    typed = [SourceLine(LINE.sub("", line), Place("")) for line in lines]
    bare = without_marks(Chapter(Path(), Record.of(), typed)).lines
    return "\n".join(
        # A chapter's opener may read any of its title's options.
        line
        if new == old or line.startswith("# ")
        else new.text + "".join(mark[0] for mark in LINE.finditer(line))
        for line, old, new in zip(lines, typed, bare, strict=True)
    )


def _is_plain(path: Path, component: Flowing) -> bool:
    return component.is_plain or is_word_file(path)


def _lines(rendered: str, path: Path, marks: Marks) -> list[SourceLine]:
    lines, place = [], Place(str(path), 1, 1)
    for text in _STAMPED_MARKDOWN.sub(r"\1", rendered).split("\n"):
        if mark := LINE.search(text):
            place = marks.places[int(mark[1])]
        lines.append(SourceLine(LINE.sub("", text), place))
    return lines
