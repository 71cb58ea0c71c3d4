"""Turns a book's files into the run of titled chapters that is printed."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from make_print.load.files.folder import Folder
from make_print.load.markdown.lines import Chapter
from make_print.load.outline.addresses import Addresses
from make_print.load.outline.files import ChapterSet, as_one_folder
from make_print.load.outline.placing import ChapterPlacer, PlacedChapter
from make_print.load.outline.tree import ChapterTree
from make_print.model.diagnostic import Diagnostic, Place, Report, counted
from make_print.model.writing.saying import Translate

_MOST_NAMED = 20
_LACKS = {
    "summary": "no SUMMARY.md that lists its chapters",
    "index": "no index.md or README.md that links to its chapters",
    "front-matter": "no `nav_order`, `weight` or `parent` in its front matter",
}


class Arrangement(NamedTuple):
    chapters: list[PlacedChapter]
    addresses: Addresses
    # Where a link goes that names a folder, a page that is not printed, or another layer's.
    forwards: dict[Path, Path]
    # The pages that open the book, which may bear its title.
    fronts: list[Chapter]

    def find(self, link: str, source: Path | None) -> Path | None:
        found = self.addresses.find(link, source)
        return found and self.forwards.get(found, found)


def arrange(
    sets: Sequence[ChapterSet],
    chapters: Sequence[Chapter],
    order: str,
    cover_title: str,
    folder: Folder,
    report: Report,
    worded: Translate = str,
) -> Arrangement:
    """`chapters` are already translated, so nothing private in them can become a title."""
    real = {folder.as_own(each.path): each.path for each in chapters}
    sets, chapters = as_one_folder(sets, chapters, folder)
    roots = [*(each.site.pages for each in sets), folder.base]
    addresses = Addresses(chapters, roots, folder.as_own)
    by_path = {chapter.path: chapter for chapter in chapters}
    placed, fronts = list[PlacedChapter](), list[Chapter]()
    waiting, forwards = list[Path](), dict[Path, Path]()
    for files in sets:
        tree = ChapterTree(files, by_path, order, addresses, folder, report)
        fronts += (tree.chapters[path] for path in tree.fronts)
        own = ChapterPlacer(tree, cover_title, len(chapters) == 1, folder, worded).placed()
        for each in own:
            waiting.append(each.chapter.path)
            if each.is_file and each.chapter.lines:
                forwards |= dict.fromkeys(waiting[:-1], each.chapter.path)
                waiting.clear()
        placed += (each for each in own if each.chapter.lines)
        _say_order(tree, [each for each in own if each.chapter.lines], order, files, report)
    printed = [each.chapter.path for each in placed if each.is_file]
    for path in printed:
        for parent in path.parents:
            forwards.setdefault(parent, path)
    forwards |= dict.fromkeys(waiting, printed[0]) if printed else {}
    for path in printed:
        forwards.pop(path, None)
    forwards = real | {path: real[to] for path, to in forwards.items()}

    def back(chapter: Chapter) -> Chapter:
        return chapter._replace(path=real.get(chapter.path, chapter.path))

    placed = [each._replace(chapter=back(each.chapter)) for each in placed]
    return Arrangement(placed, addresses, forwards, [*map(back, fronts)])


def _say_order(
    tree: ChapterTree, placed: list[PlacedChapter], order: str, files: ChapterSet, report: Report
) -> None:
    paths = [each.chapter.path for each in placed if each.is_file]
    place = Place(str(files.site.pages))
    if len(tree.chapters) < 2:
        return
    hint = "to change that, use --order, or the book's `order` in game.yaml"
    if order in _LACKS and order not in tree.guides:
        report.warn(f"this folder has {_LACKS[order]}", place, "use another order, such as `auto`")
    guides = " and ".join(tree.guides.values())
    how = f"the order given by {guides}" if guides else "natural order"
    message = f"read {counted(len(paths), 'chapter')} in {how}: {_named(tree, paths)}"
    if tree.unlisted:
        message += f"; put last, since the list leaves them out: {_named(tree, tree.unlisted)}"
    report.add(Diagnostic("note", message, place, hint))


def _named(tree: ChapterTree, paths: Sequence[Path]) -> str:
    more = f" and {len(paths) - _MOST_NAMED:,} more" if len(paths) > _MOST_NAMED else ""
    return ", ".join(map(tree.short, paths[:_MOST_NAMED])) + more
