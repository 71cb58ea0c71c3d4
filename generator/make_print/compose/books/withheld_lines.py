"""Finds the lines that a `{web=false}` covers: a heading's section, a box, or one block."""

import re
from collections.abc import Collection, Container, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from markdown_it.rules_core import StateCore

from make_print.compose.markdown.box_fences import lengthen_outer_fences
from make_print.compose.markdown.parser import Dialect, parser
from make_print.compose.marks import LINE, STAMP, Marks
from make_print.load.files.folder import Folder
from make_print.load.markdown.dialects import read_chapter
from make_print.load.markdown.lines import Chapter, with_fences
from make_print.load.outline.site_pages import with_front_matter
from make_print.load.settings.web_marks import (
    is_for_web,
    mark_on,
    may_have_mark,
    says_no,
    without_mark,
)
from make_print.model.diagnostic import ContentError, Place, Report

_WHOLE = ("container_box_open", "blockquote_open", "list_item_open", "paragraph_open", "tr_open")
_OPENS_BOX = re.compile(r"\s*(?::{3,}\s*[^\s:]|\{\{(?!.*\}\}))")
_CLOSES_BOX = re.compile(r"\s*(?::{3,}|\}\})\s*$")
_HTML_HEADING = re.compile(r"(?i)\s*<h([1-6])\b")
_DEEPEST_BOX = 40


class SourceBlock(NamedTuple):
    kind: str
    lines: range
    # How many blocks it lies in.
    depth: int
    # A heading's; else 0.
    level: int = 0
    # A footnote's.
    label: str = ""


def blocks_of(lines: Sequence[str], dialect: Dialect) -> list[SourceBlock]:
    """Every block, each before those that it holds."""
    markdown, tokens, known = parser(dialect), list[Any](), dict[str, Any]()
    state = StateCore("\n".join(lines) + "\n", markdown, known)
    # Else a box would end with the first box that it holds.
    lengthen_outer_fences(state)
    markdown.block.parse(state.src, markdown, known, tokens)
    blocks = []
    for token in (token for token in tokens if token.map and token.type != "inline"):
        kind, (start, end) = token.type, token.map
        html = _HTML_HEADING.match(token.content) if kind == "html_block" else None
        level = int(token.tag[1]) if kind == "heading_open" else int(html[1]) if html else 0
        if kind == "container_box_open" and end < len(lines) and ":::" in lines[end]:
            end += 1
        kind = "comment" if kind == "html_block" and "<!--" in lines[start] else kind
        covered = range(start, min(end, len(lines)))
        blocks.append(SourceBlock(kind, covered, token.level, level, token.meta.get("label", "")))
    links = known.get("references", {}).values()
    return blocks + [SourceBlock("link", range(*link["map"]), 0) for link in links]


def section_of(blocks: Sequence[SourceBlock], index: int, length: int) -> range:
    """The lines of the heading at `index`, up to its next peer or the end of what holds it."""
    heading = blocks[index]
    start, end = heading.lines.start, length
    if heading.depth:
        end = min(
            each.lines.stop - (each.kind == "container_box_open")
            for each in blocks[:index]
            if each.depth < heading.depth and start in each.lines
        )
    peers = (
        each.lines.start
        for each in blocks[index + 1 :]
        if 0 < each.level <= heading.level and each.depth <= heading.depth
    )
    return range(start, min(next(peers, end), end))


def covered_by(marked: Collection[int], blocks: Sequence[SourceBlock], length: int) -> set[int]:
    """The lines that marks on these lines keep off."""
    covered: set[int] = set()
    for index, block in enumerate(blocks):
        is_text = block.kind == "paragraph_open"
        if not any(line in marked for line in (block.lines if is_text else block.lines[:1])):
            continue
        if block.level:
            covered.update(section_of(blocks, index, length))
        elif block.kind in _WHOLE:
            covered.update(block.lines)
    return covered


class WithheldPlaces:
    """The lines of plain files that stay off the site, wherever they are embedded or included."""

    def __init__(self, folder: Folder, encoding: str, report: Report) -> None:
        self._folder, self._encoding, self._report = folder, encoding, report
        self._whole: dict[str, bool] = {}
        self._lines: dict[str, set[int]] = {}

    def __contains__(self, place: object) -> bool:
        if not isinstance(place, Place):
            return False
        return self.holds_file(place.file) or place.line in self._lines.get(place.file, ())

    def holds_file(self, file: str) -> bool:
        """Whether its front matter keeps it all off."""
        if file not in self._whole:
            self._whole[file], path = False, Path(file)
            if path.is_file() and self._folder.holds(path):
                with self._report.catching(Place(file)):
                    self._read(path)
        return self._whole[file]

    def _read(self, path: Path) -> None:
        chapter = with_front_matter(read_chapter(path, self._folder, self._encoding))
        self._whole[str(path)] = not is_for_web(chapter.facts)
        if "web" not in chapter.facts:
            self._follow_replaced(chapter)
        if not may_have_mark(chapter.text):
            return
        lines, marked, depth = list[str](), set[int](), 0
        for number, ((text, _), is_code) in enumerate(with_fences(chapter.lines)):
            if not is_code and mark_on(text) is False:
                marked.add(number)
            # Other tools' boxes, and boxes in boxes, are spelt so that our parser pairs them.
            if not is_code and _OPENS_BOX.match(text):
                text, depth = ":" * max(_DEEPEST_BOX - depth, 3) + " box", depth + 1
            elif not is_code and depth and _CLOSES_BOX.match(text):
                depth -= 1
                text = ":" * max(_DEEPEST_BOX - depth, 3)
            lines.append(text)
        blocks = blocks_of(lines, "plain")
        covered = covered_by(marked, blocks, len(lines)) | marked
        self._lines[str(path)] = {chapter.lines[number].place.line for number in covered}
        for number in sorted(marked):
            text, place = chapter.lines[number]
            if not without_mark(text).strip("> \t") and not _ends_paragraph(number, blocks):
                hint = "put what is meant between `::: {web=false}` and `:::`"
                raise ContentError("on a line of its own, this keeps nothing off", hint, place)

    def _follow_replaced(self, chapter: Chapter) -> None:
        """An edition's or a language's file is as secret as the one that it replaces."""
        folder, file = self._folder, str(chapter.path)
        layer = folder.layers[level := folder.level_of(chapter.path)]
        beneath = [
            path
            for path in (
                folder.versions(folder.name_of(chapter.path), True) if layer.kind != "game" else ()
            )
            if folder.level_of(path) > level
            and folder.layers[folder.level_of(path)].is_inherited == layer.is_inherited
        ]
        if not beneath:
            return
        self._whole[file] |= self.holds_file(str(beneath[0]))
        replaced = read_chapter(beneath[0], folder, self._encoding)
        if not self._whole[file] and _marks_in(chapter) < _marks_in(replaced):
            message = "this has fewer {web=false} than the file that it replaces"
            hint = (
                "mark the same parts; to publish it as it is, give it `web: true` as front matter"
            )
            raise ContentError(message, hint, Place(file))


def _marks_in(chapter: Chapter) -> int:
    lines = with_fences(chapter.lines)
    return sum(not is_code and mark_on(text) is False for (text, _), is_code in lines)


def _ends_paragraph(line: int, blocks: Sequence[SourceBlock]) -> bool:
    """Under a table or a list, it would seem to cover all of that. In a comment it does no harm."""
    around = {block.kind: block for block in blocks if line in block.lines}
    paragraph = around.get("paragraph_open")
    is_last = bool(paragraph and paragraph.lines.start < line) and "list_item_open" not in around
    return is_last or "comment" in around


def refuse_withheld(source: str, marks: Marks, withheld: Container[Place | None]) -> None:
    """For the output of a template that is not a chapter, from which nothing can be taken out."""
    hint = "only chapters can leave text out; give its component `web: false`, or take the text out"
    for place in (marks.places[int(number)] for number in LINE.findall(source)):
        if place in withheld:
            raise ContentError("this is kept off the site, but a template prints it", hint, place)
    for line in source.split("\n"):
        if says_no(words := marks.plain(line)):
            stamps = STAMP.findall(source[: source.index(line) + len(line)])
            tag = marks.places[int(stamps[-1])] if stamps else None
            cell = getattr(words, "place", None)
            raise ContentError("{web=false} keeps nothing off the site here", hint, cell or tag)
