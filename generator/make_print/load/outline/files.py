"""Which files a component's `chapters` stand for."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from make_print.load.data.values import Cell
from make_print.load.files.folder import Folder, folded
from make_print.load.files.survey import (
    ASSET_FOLDERS,
    CHAPTER_SUFFIXES,
    PUT_BY,
    files_under,
)
from make_print.load.markdown.lines import Chapter, is_word_file
from make_print.load.outline.site import Site, quiet_text, site_in
from make_print.model.diagnostic import ContentError, at, suggest
from make_print.model.lazy_pattern import lazy_pattern

# Of folders, and of lists and parents too.
DEEPEST = 8
# The names of a folder's own page, the likeliest first, and of a list of the whole book.
INDEXES = ("index", "_index", "readme")
SUMMARIES = ("summary", "_sidebar")
_OUTPUT = ("build/", "dist/", "vendor/")
# A game may have a chapter on agents or security, but would not name it in capitals.
_PAPERWORK = lazy_pattern(
    r"(?i:(un)?licen[cs]es?([-_.](mit|apache|cc|ogl|gpl|code|content)\b.*)?|change-?log"
    r"|contributing|code[-_]of[-_]conduct|(issue|pull_request)_template|404|to-?do|drafts?|_.*"
    r"|.*\.excalidraw)|COPYING|NOTICES?|SECURITY|AGENTS|CLAUDE|OFL|THIRD.PARTY.*"
)


class ChapterSet(NamedTuple):
    """The files that one name stands for."""

    site: Site
    paths: list[Path]
    # It was a folder, so its pages may say how they are ordered.
    is_folder: bool = False

    def named(self, stems: Sequence[str]) -> Path | None:
        """The first of these pages that it has at its top."""
        own = {folded(path.stem): path for path in self.paths if path.parent == self.site.pages}
        return next((own[stem] for stem in stems if stem in own), None)

    @property
    def summary(self) -> Path | None:
        return self.named(SUMMARIES) if self.is_folder else None


def chapter_sets(patterns: Sequence[Cell], order: str, folder: Folder) -> list[ChapterSet]:
    """With an `order`, a folder is read with its subfolders. No file is given twice."""
    sets, seen = [], set[Path]()
    for pattern in patterns:
        with at(pattern.place):
            top = folder.find(pattern) if order else None
            if top and top.is_dir():
                found = chapters_under(top, folder)
            else:
                paths = folder.matching(pattern)
                found = ChapterSet(Site(paths[0].parent if paths else folder.base), paths)
        if not found.paths:
            files = folder.files("", (".md",), deep=True)
            hint = suggest(pattern, map(folder.name_of, files))
            raise ContentError(f"no file matches `{pattern}`", hint, pattern.place)
        sets.append(found._replace(paths=[path for path in found.paths if path not in seen]))
        seen.update(found.paths)
    return sets


def paths_of(sets: Sequence[ChapterSet]) -> list[Path]:
    return [path for each in sets for path in each.paths]


def as_one_folder(
    sets: Sequence[ChapterSet], chapters: Iterable[Chapter], folder: Folder
) -> tuple[list[ChapterSet], list[Chapter]]:
    """With every layer's files where the game's own would be, since their folders order them."""
    own = folder.as_own
    moved = [
        each._replace(
            paths=[*map(own, each.paths)], site=each.site._replace(pages=own(each.site.pages))
        )
        for each in sets
    ]
    return moved, [each._replace(path=own(each.path)) for each in chapters]


def chapters_under(top: Path, folder: Folder) -> ChapterSet:
    site = site_in(top := folder.as_own(top), folder)
    found = _chapters_of(site, folder)
    return found if found.paths or site.pages == top else _chapters_of(Site(top), folder)


def is_set_aside(path: Path, site: Site) -> bool:
    """Whether its name or its folder's says that it is no chapter."""
    if not path.is_relative_to(site.pages):
        return True
    folders = [folded(part) for part in path.parent.relative_to(site.pages).parts]
    if folded(path.stem) == "readme" and site.settings and not folders:
        # A site shows its index, and its README is for those who work on it.
        return any(path.with_name(f"{name}.md").is_file() for name in INDEXES[:2])
    return (
        (bool(_PAPERWORK.fullmatch(path.stem)) and folded(path.stem) not in (*INDEXES, *SUMMARIES))
        or any(name in ASSET_FOLDERS for name in folders)
        or any(PUT_BY.fullmatch(name) and name not in site.collections for name in folders)
    )


def _chapters_of(site: Site, folder: Folder) -> ChapterSet:
    top = site.pages
    found = (path for path in files_under(top, folder) if path.suffix.lower() in CHAPTER_SUFFIXES)
    real = {folder.as_own(path): path for path in found}
    every = [*real]
    written = {path.with_suffix("") for path in every if not is_word_file(path)}
    # A Word file beside Markdown of the same name is its original.
    every = [
        path
        for path in every
        if not (is_word_file(path) and path.with_suffix("") in written)
        and len(path.relative_to(top).parts) <= DEEPEST
        and folder.find(path.name, path.parent)
    ]
    whole = ChapterSet(site, every, True)
    listed = _listed(whole, whole.summary and real[whole.summary], folder)
    # A generator's output is never among its pages.
    output = () if site.settings and site.settings.parent != top else _OUTPUT
    chapters = [
        path
        for path in every
        if folded(name := path.relative_to(top).as_posix()) in listed
        or not (is_set_aside(path, site) or folded(name).startswith(output))
    ]
    chapters = chapters or [path for path in every if path.parent == top]
    return whole._replace(paths=[real[path] for path in chapters])


def _listed(found: ChapterSet, summary: Path | None, folder: Folder) -> set[str]:
    """The files that the book's own list names, which are chapters whatever they are called."""
    text = quiet_text(summary, folder) if summary else ""
    text = re.sub(r"(?s)<!--.*?(?:-->|\Z)", "", text)
    names = re.findall(r"\]\(<?([^()<>#\n]+)", text)
    if found.site.has_nav:
        names += re.findall(r"""(?m)^ *- (?:[^:\n]*: +)?["']?([^"'\n]+)""", found.site.text)
    return {folded(unquote(name).strip().removeprefix("./").lstrip("/")) for name in names}
