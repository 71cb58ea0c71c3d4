"""Turns a Word file into a Markdown file for each chapter, with its pictures in art/."""

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

from make_print.compose.art.picture_finder import PictureFinder
from make_print.load.data.values import Cell
from make_print.load.game import Game
from make_print.load.markdown.dialects import word_document
from make_print.load.markdown.lines import SourceLine, with_fences, without_subtitle
from make_print.load.markdown.word.remarks import is_about_private
from make_print.load.outline.arrangement import arrange
from make_print.load.outline.files import chapter_sets
from make_print.load.settings.schema import Book
from make_print.model.diagnostic import Report

# As the Word reader writes them. In the words themselves, a bracket always has a backslash.
_HEADING = re.compile(r"(#{1,6}) (.*)")
_ID = re.compile(r'(?:\{#|<a id=")([\w-]+)(?:\}$|">)')
_TARGET = re.compile(r"\\.|(`+)[^`]*\1|(?P<picture>!\[(?:\\.|[^\\\]])*)?\]\((?P<target>[^\s)]+)")
_LONGEST_NAME = 40


def word_files(game: Game, book: Book, path: Path, report: Report) -> tuple[Book, dict[str, bytes]]:
    folder = game.folder
    chapter, _, remarks = word_document(path, folder)
    for remark in remarks:
        # Whoever goes on in Markdown must know what stays behind.
        report.add(replace(remark, severity="warning") if is_about_private(remark) else remark)
    chapter = without_subtitle(chapter) if book.titled_within else chapter
    # This gives a heading to a document that has none.
    sets, title = chapter_sets(book.chapters, book.order, folder), game.settings.title
    placed = arrange(sets, [chapter], book.order, title if book.cover else "", folder, Report())
    parts = _chapters([line for each in placed.chapters for line in each.chapter.lines], book)
    digits = max(len(str(len(parts))), 2)
    names = [f"{n:0{digits}}-{_name(part[0][0].text)}.md" for n, part in enumerate(parts, 1)]
    homes = {
        anchor: name
        for name, part in zip(names, parts, strict=True)
        for line, is_code in part
        for anchor in ([] if is_code else _ID.findall(line.text))
    }
    finder, files, pictures = PictureFinder(game, report), {}, dict[Path, str]()

    def moved(found: re.Match[str], name: str) -> str:
        target, start = found["target"] or "", found[0].removesuffix(found["target"] or "")
        if found["picture"] and (art := finder.file_for(unquote(target))):
            own = f"art/{name.removesuffix('.md')}-{len(pictures) + 1}{art.suffix.lower()}"
            files[pictures.setdefault(art, own)] = folder.read_bytes(art)
            return f"{start}../{pictures[art]}"
        home = homes.get(target[1:], name) if target.startswith("#") else name
        return found[0] if home == name else f"{start}{home}{target}"

    for name, part in zip(names, parts, strict=True):
        lines = [
            line.text if is_code else _TARGET.sub(lambda found: moved(found, name), line.text)  # noqa: B023
            for line, is_code in part
        ]
        # The next chapter starts a page anyway.
        while lines and (not lines[-1] or (lines[-1] == "\\page" and book.start != "run-on")):
            lines.pop()
        files[f"rules/{name}"] = ("\n".join(lines) + "\n").encode()
    return replace(book, chapters=(Cell("rules/*.md"),), order="", titled_within=False), files


def _chapters(lines: Iterable[SourceLine], book: Book) -> list[list[tuple[SourceLine, bool]]]:
    """The lines of each, and whether they are code. A title that is on the cover is left out."""
    parts: list[list[tuple[SourceLine, bool]]] = []
    has_title = book.titled_within
    for line, is_code in with_fences([*lines]):
        heading = None if is_code else _HEADING.match(line.text)
        if heading and has_title and heading[1] == "#":
            has_title = False
            continue
        if heading and book.titled_within:
            line = line._replace(text=f"{heading[1][1:] or '#'} {heading[2]}")
        if (heading and line.text.startswith("# ")) or (line.text and not parts):
            parts.append([])
        if parts and (line.text or is_code or parts[-1][-1][0].text):
            parts[-1].append((line, is_code))
    return parts


def _name(first: str) -> str:
    """For a chapter's file, from its first line."""
    heading = _HEADING.match(first)
    title = (
        re.sub(r"\{#.*|\]\([^)]*\)|<[^<>]*>|&#?\w+;|\[\^\d+|['’]", "", heading[2])
        if heading
        else ""
    )
    words = re.findall(r"[^\W_]+", re.sub(r"^[\d.) ]+(?=\D)", "", title.lower()))
    return "-".join(words)[:_LONGEST_NAME].strip("-") or ("chapter" if heading else "opening")
