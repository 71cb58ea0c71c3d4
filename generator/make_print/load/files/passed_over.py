"""Names the files of a source that look like content, and that nothing reads."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path

from make_print.load.data.reader import DATA_SUFFIXES, YAML_SUFFIXES
from make_print.load.files.folder import Folder, folded
from make_print.load.files.survey import (
    MARKDOWN_SUFFIXES,
    PICTURE_FOLDERS,
    PUT_BY,
    READ_FOLDERS,
    files_in,
    game_code,
    in_order,
)
from make_print.load.game import GAME_FILES, Game
from make_print.load.layering.layers import TRANSLATIONS, FolderLayer
from make_print.load.outline.files import ChapterSet, chapter_sets, is_set_aside
from make_print.load.settings.schema import Flowing
from make_print.model.diagnostic import ContentError, Diagnostic, Place, Report, Severity
from make_print.resources.pictures.bitmaps import PICTURE_SUFFIXES

_WRITING = (
    *MARKDOWN_SUFFIXES,
    *(".mdx", ".mkd", ".mdown", ".qmd", ".rmd", ".txt", ".text", ".rst", ".adoc", ".org"),
    *(".tex", ".typ", ".html", ".htm", ".doc", ".docx", ".odt", ".rtf", ".pages", ".gdoc"),
)
_TABLES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers", ".gsheet")
# What a desktop leaves.
_LITTER = ("thumbs.db", "desktop.ini")
# Files that are about a project.
_PAPERWORK = re.compile(
    r"(readme|licen[cs]e|copying|notice|ofl|changelog|contributing|code_of_conduct|requirements)\b.*"
)
_MACHINERY = re.compile(r".*\.(html?|tex|typ)|(credits|attributions?|robots)\.txt")
_MOST_NAMED = 8


def name_left_out_of_game(game: Game, report: Report) -> None:
    folder, base = game.folder, game.folder.base
    own = folder.with_layers([FolderLayer(base)])
    by_top: dict[str, list[Path]] = {}
    for path in files_in(base, folder.is_overlay):
        by_top.setdefault(folded(path.parts[len(base.parts)]), []).append(path)
    if all(name in by_top for name in GAME_FILES):
        _name(by_top[GAME_FILES[1]], base, "warning", "keep only game.yaml", report)
    unread = {*by_top.pop("data", ())} - {*own.files("data", DATA_SUFFIXES)}
    data = [
        path
        for path in unread
        if path.suffix.lower() not in PICTURE_SUFFIXES
        and folded(path.name) not in _LITTER
        and not _PAPERWORK.fullmatch(folded(path.name))
    ]
    rest = [
        path for top, paths in by_top.items() if top not in (*READ_FOLDERS, "art") for path in paths
    ]
    data += (path for path in rest if path.suffix.lower() in _TABLES)
    hint = f"tables are the files directly in data/: {' '.join(DATA_SUFFIXES)}"
    _name(data, base, "note", hint, report)
    chapters, aside = set[Path](), set[Path]()
    for component in game.components.values():
        if not isinstance(component, Flowing):
            continue
        for pattern in component.texts:
            # The component reports a pattern that is at fault.
            with suppress(ContentError):
                (files,) = chapter_sets([pattern], component.order, folder)
                chapters.update(
                    v for p in files.paths for v in folder.versions(folder.name_of(p), True)
                )
                top = own.find(pattern) if files.is_folder else None
                inside = (path for path in rest if top and path.is_relative_to(top))
                aside.update(path for path in inside if is_set_aside(path, files.site))
    # With components left out, chapters are expected to be over.
    rest = [] if game.left_out else [path for path in rest if path not in folder.left_out]
    if writing := _writing(rest, chapters, base):
        names = re.findall(r"""["']([^"'\n]+)["']""", folded(game_code(folder)))
        writing = [path for path in writing if not _is_included(_relative(path, base), names)]
    hint = "add each to a component's `chapters`; to keep one out, move it to a folder `drafts`"
    _name_writing(writing, chapters, base, hint, report, aside)
    for layer in folder.layers:
        if layer.kind != "game" and not layer.is_inherited:
            _name_idle(files_in(layer.path, folder.is_overlay), game, chapters, report)


def _name_idle(paths: list[Path], game: Game, chapters: set[Path], report: Report) -> None:
    from make_print.load.layering.idle_files import IdleFiles

    idle = IdleFiles(game, chapters)
    for path in in_order(path for path in paths if path not in game.folder.left_out):
        if folded(path.name) not in _LITTER and not _PAPERWORK.fullmatch(folded(path.name)):
            idle.name(path, report)


def name_left_out_of_book(files: ChapterSet, folder: Folder, report: Report) -> None:
    base, chapters = folder.base, [*map(folder.as_own, files.paths)]
    every = files_in(base, folder.is_overlay)
    paths = [path for path in every if folded(path.parts[len(base.parts)]) not in READ_FOLDERS]
    hint = (
        "chapters are .md and .docx files outside `build`: save each as one, "
        "or to keep it out, move it to a folder `drafts`"
    )
    # Paperwork and templates in Markdown are named too, as they might have been taken for chapters.
    spare = {path for path in every if path.suffix.lower() in MARKDOWN_SUFFIXES} - {*chapters}
    writing = {*_writing(paths, chapters, base), *spare}
    aside = {path for path in writing if is_set_aside(path, files.site)}
    _name_writing(list(writing), chapters, base, hint, report, aside, [files.site.pages])
    links = [path for path in base.glob("[!.]*") if path.is_symlink() and path.is_dir()]
    links = [
        path
        for path in links
        if folded(path.name) not in (*READ_FOLDERS, *PICTURE_FOLDERS, "build")
    ]
    _name(links, base, "note", "a link to a folder is not searched for chapters", report)
    tables = [path for path in paths if path.suffix.lower() in (*_TABLES, *YAML_SUFFIXES, ".json")]
    tables = [path for path in tables if "theme" not in folded(path.stem) and path.name[0] != "_"]
    tables = [path for path in tables if path != files.site.settings]
    _name(tables, base, "note", "to make cards of a table, name its file", report)


def name_left_out_of_pictures(
    pictures: Sequence[Path], named: Sequence[str], folder: Folder, report: Report
) -> None:
    """`named` are the files that options name."""
    backs = [path for path in pictures if folded(path.stem) == "back"]
    used = {*map(folder.as_own, {*pictures} - {*backs[1:]})}
    expected = {*READ_FOLDERS, *_LITTER, TRANSLATIONS, "build"}
    expected |= {folded(name + suffix) for name in named for suffix in ("", ".xml")}
    paths = [
        path
        for path in folder.base.iterdir()
        if path not in used and path.name[0] != "." and folded(path.name) not in expected
    ]
    hint = f"cards are the pictures directly in this folder: {' '.join(PICTURE_SUFFIXES)}"
    _name(paths, folder.base, "note", hint, report)


def _writing(paths: Sequence[Path], chapters: Collection[Path], base: Path) -> list[Path]:
    """The files that could be chapters, and are not."""
    return [
        path
        for path in paths
        if path.suffix.lower() in _WRITING
        and path not in chapters
        and not (path.parent == base and _PAPERWORK.fullmatch(folded(path.name)))
    ]


def _is_included(name: str, quoted: Sequence[str]) -> bool:
    """A template names it, or names its folder and works out the rest."""
    name = folded(name)
    return any(name == each or ("/" in each and name.startswith(each)) for each in quoted)


def _name_writing(
    paths: Sequence[Path],
    chapters: Collection[Path],
    base: Path,
    hint: str,
    report: Report,
    aside: Collection[Path],
    tops: Sequence[Path] = (),
) -> None:
    """One that lies among chapters is a warning, since their book is then likely to lack it."""
    homes = {*tops, *(path.parent for path in chapters)}
    stems = {path.with_suffix("") for path in chapters}

    def is_accessory(path: Path) -> bool:
        """A chapter's original or its export, a licence, or a part of a web site."""
        name = folded(path.name)
        return path.with_suffix("") in stems or any(
            pattern.fullmatch(name) for pattern in (_PAPERWORK, _MACHINERY)
        )

    def is_missed(path: Path) -> bool:
        *folders, stem = map(folded, path.with_suffix("").relative_to(base).parts)
        is_markdown = path.suffix.lower() in MARKDOWN_SUFFIXES
        return (
            not homes.isdisjoint(path.parents)
            and path not in aside
            and not any(map(PUT_BY.fullmatch, (*folders, stem)))
            and not any(name in PICTURE_FOLDERS for name in folders if stem.startswith("readme"))
            and (is_markdown or not is_accessory(path))
        )

    _name([path for path in paths if is_missed(path)], base, "warning", hint, report)
    _name([path for path in paths if not is_missed(path)], base, "note", "", report)


def _relative(path: Path, base: Path) -> str:
    return path.relative_to(base).as_posix() + "/" * path.is_dir()


def _name(paths: Sequence[Path], base: Path, severity: Severity, hint: str, report: Report) -> None:
    if paths:
        names = [f"`{_relative(path, base)}`" for path in in_order(paths)[:_MOST_NAMED]]
        more = f" and {len(paths) - len(names):,} more" if len(paths) > len(names) else ""
        message = f"passed over {', '.join(names)}{more}"
        report.add(Diagnostic(severity, message, Place(str(base)), hint))
