"""Takes what is kept off the web site out of a book's Markdown, before any of it is composed.

So the contents, the index, the footnotes and the PDFs never know of it.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from make_print.components.typesetter import Typesetter
from make_print.compose.books.anchors import slug_of
from make_print.compose.books.chapter_files import ChapterFiles
from make_print.compose.books.withheld_lines import WithheldPlaces, blocks_of, covered_by
from make_print.compose.books.withheld_links import WithheldIds
from make_print.compose.context import ComposeContext
from make_print.compose.marks import LINE, STAMP, VALUE, Markdown, Marks
from make_print.compose.stat_blocks.kinds import ROOM, STAT_BLOCK, kind_of
from make_print.load.outline.placing import PlacedChapter
from make_print.load.settings.schema import Component
from make_print.load.settings.web_marks import cells_that_refuse, check_line, mark_on, may_have_mark
from make_print.model.diagnostic import Diagnostic, Place, Report
from make_print.model.translated_place import wordings_at

_NOTE_MARK = re.compile(r"\[\^([^\s\]]+)\](?!:)")
_ID = re.compile(r"""\{[^{}]*?#([^\s{}]+)[^{}]*\}|<\w[^<>]*\s(?:id|name)=["']([^"']+)""")
_NOT_WORDS = re.compile(r"^[\s>]*#+|\{[^{}]*\}|\]\([^()]*\)|<[^<>]*>|\[\^[^\]]*\]|[\s#]+$|[*\\]")
_SECRET_BOX = re.compile(r"(?i)[\s>]*:{3,}\s*(?:stock-)?(gm|dm|secret|private|spoiler)s?\b")
_TITLED_BOX = re.compile(r"[\s>]*+:{3,}+\s*+(\S++)\s++(.+)")
_UNREAD = ("fence", "code_block", "comment")


class KeptOff(NamedTuple):
    """The cause of a note that is for the summary."""

    what: str
    # The component, if nothing of its text is left.
    emptied: str = ""


def say_kept_off(what: str, place: Place | None, report: Report, emptied: str = "") -> None:
    report.add(Diagnostic("note", f"kept off the site: {what}", place, "", KeptOff(what, emptied)))


class _Text:
    """One file's Markdown, and which of its lines go."""

    def __init__(self, placed: PlacedChapter, text: str, is_plain: bool, marks: Marks) -> None:
        self.placed, self.is_plain, self.lines = placed, is_plain, text.split("\n")
        self.places = [m and marks.places[int(m[1])] for m in map(LINE.search, self.lines)]
        typed = self.typed = [LINE.sub("", line) for line in self.lines]
        self.words = [marks.plain(STAMP.sub("", line)) for line in typed]
        self.blocks = blocks_of(typed, "plain" if is_plain else "template")
        self.gone: set[int] = set()

    def headings(self) -> Iterator[tuple[int, int]]:
        """The line of each that stands in no box, and its level in the whole book."""
        placed, tops = self.placed, (b for b in self.blocks if b.level and not b.depth)
        for count, block in enumerate(tops):
            is_under = placed.in_part or (placed.is_part and count > 0)
            yield block.lines.start, block.level + placed.depth + is_under

    def is_embedded(self, line: int) -> bool:
        """Such a heading's section ends with its embed."""
        place = self.places[line]
        is_foreign = place is not None and place.file != str(self.placed.chapter.path)
        # A file's title may come from the list that names it.
        return is_foreign and self.is_plain and len(self.gone) < len(self.lines)

    @property
    def is_gone(self) -> bool:
        return all(n in self.gone or not line.strip() for n, line in enumerate(self.words))


def public_texts(
    chapters: Sequence[tuple[PlacedChapter, str, bool]],
    component: Component,
    typesetter: Typesetter,
) -> list[str]:
    """Takes each chapter, its text and whether that is plain. Tells the anchors what has gone."""
    marks, report = typesetter.context.marks, typesetter.report
    withheld = typesetter.game.folder.withheld
    assert isinstance(withheld, WithheldPlaces)
    texts = [_Text(*chapter, marks) for chapter in chapters]
    for text in texts:
        _withhold_marked(text, withheld, report)
    _run_on(texts)
    refusing = {*cells_that_refuse(typesetter.game.data)}
    for text in texts:
        _settle_definitions(text)
        _check(text, refusing, typesetter)
        _say_what_went(text, report)
    if all(text.is_gone for text in texts) and any(text.gone for text in texts):
        what = f"{component.name}, of which no text is left"
        say_kept_off(what, component.place, report, component.name)
    typesetter.context.anchors.withheld = _ids(texts, typesetter.context)
    return [
        ""
        if text.is_gone
        else "\n".join("" if n in text.gone else line for n, line in enumerate(text.lines))
        for text in texts
    ]


def _withhold_marked(text: _Text, withheld: WithheldPlaces, report: Report) -> None:
    own, length = str(text.placed.chapter.path), len(text.lines)
    if text.placed.is_file and withheld.holds_file(own):
        text.gone = {*range(length)}
        return
    unread = {n for block in text.blocks if block.kind in _UNREAD for n in block.lines}
    marked = {n for n, line in enumerate(text.words) if mark_on(line) is False} - unread
    for line in sorted(n for n in marked if not may_have_mark(text.typed[n])):
        hint = "put {web=false} in the chapter, on a heading or a box round what prints the cell"
        place = getattr(text.words[line], "place", None) or text.places[line]
        report.error("a cell of data cannot keep text off the site", place, hint)
    text.gone = covered_by(marked, text.blocks, length)
    for line in sorted(marked - text.gone):
        hint = "put {web=false} on a heading or a box outside the tag"
        report.error("only Markdown outside a tag can be kept off", text.places[line], hint)
    by_place = {
        n
        for n, place in enumerate(text.places)
        # A template's lines may be run many times, or never.
        if place and (place in withheld if text.is_plain else withheld.holds_file(place.file))
        # A box's end may have the place of the last line in it.
        if text.words[n].strip(": >")
    }
    blocks = [b for b in text.blocks if not (b.level and text.is_embedded(b.lines.start))]
    text.gone |= by_place | covered_by(by_place, blocks, length)


def _run_on(texts: Sequence[_Text]) -> None:
    """A section takes in the files under it, and a folder's title goes with the last of them."""
    open_level = 0
    for text in texts:
        start = 0
        for line, level in text.headings():
            if open_level and level <= open_level:
                text.gone.update(range(start, line))
                open_level = 0
            if not open_level and line in text.gone and not text.is_embedded(line):
                start, open_level = line, level
        if open_level:
            text.gone.update(range(start, len(text.lines)))
    for index, text in reversed(list(enumerate(texts))):
        if not text.placed.is_file:
            level = next(text.headings(), (0, 0))[1]
            later = (each for each in texts[index + 1 :] if not each.is_gone)
            if next((under for each in later for _, under in each.headings()), 0) <= level:
                text.gone.update(range(len(text.lines)))


def _settle_definitions(text: _Text) -> None:
    """A footnote goes or stays with the text that cites it. A link's definition always stays."""
    if not text.gone or text.is_gone:
        return
    notes = [block for block in text.blocks if block.label]
    text.gone -= {n for block in text.blocks if block.kind == "link" for n in block.lines}
    cited = {label for line in text.words for label in _NOTE_MARK.findall(line)}
    waiting = [note for note in notes if note.label in cited]
    text.gone.update(n for note in waiting for n in note.lines)
    while True:
        kept = "\n".join(line for n, line in enumerate(text.words) if n not in text.gone)
        labels = {*_NOTE_MARK.findall(kept)}
        if not (wanted := [note for note in waiting if note.label in labels]):
            return
        waiting = [note for note in waiting if note not in wanted]
        text.gone -= {
            n
            for note in wanted
            if not any(mark_on(text.words[line]) is False for line in note.lines)
            for n in note.lines
        }


def _check(text: _Text, refusing: set[Place], typesetter: Typesetter) -> None:
    """Of what stays: nothing in it may look as if it were meant to go."""
    report, values = typesetter.report, typesetter.context.marks.values
    unread = {n for block in text.blocks if block.kind in _UNREAD for n in block.lines}
    tables = {
        file: name for name, files in (typesetter.game.kept_off or {}).items() for file in files
    }
    for n in sorted({*range(len(text.lines))} - text.gone - unread):
        place = text.places[n]
        with report.catching():
            check_line(text.words[n], place)
        if (box := _SECRET_BOX.match(text.words[n])) and not may_have_mark(text.words[n]):
            message = f"a `{box[1]}` box is on the site like any other"
            hint = "to keep it off, end its first line with {web=false}"
            report.add(Diagnostic("note", message, place, hint, message))
        for number in VALUE.findall(text.lines[n]):
            value = values[int(number)]
            cell = getattr(value.text if isinstance(value, Markdown) else value, "place", None)
            if cell in refusing:
                message = "a chapter prints this row, though the row asks to be kept off the site"
                hint = "print it under a heading or in a box with {web=false}"
                report.add(Diagnostic("error", message, cell, hint, message))
            elif cell and cell.file in tables:
                message = (
                    f"this publishes part of the table of `{tables[cell.file]}`, which is kept off"
                )
                hint = "if that is not meant, put it under a heading or in a box with {web=false}"
                report.add(Diagnostic("note", message, place, hint, message))


def _say_what_went(text: _Text, report: Report) -> None:
    path = text.placed.chapter.path
    if text.is_gone:
        found = [(path.name, Place(str(path)))] if text.placed.is_file and text.gone else []
    else:
        found, after_kept = [], True
        starts = {block.lines.start for block in text.blocks if block.level}
        level = {block.lines.start: block.level for block in text.blocks if block.level}
        deepest = 0
        for n, line in enumerate(text.words):
            if n not in text.gone:
                after_kept = after_kept or bool(line.strip())
            elif line.strip() and (after_kept or (n in starts and level[n] <= deepest)):
                after_kept, deepest = False, level.get(n, 0)
                if not line.lstrip().startswith("[^"):
                    place, box = text.places[n] or Place(str(path)), _TITLED_BOX.match(line)
                    words = _NOT_WORDS.sub("", box[2] if box else line if n in starts else "")
                    title = f" “{words.strip()}”" if words.strip() else ""
                    found.append((f"{Path(place.file).name}:{place.line}{title}", place))
    for what, place in found:
        say_kept_off(what, place, report)


def _ids(texts: Sequence[_Text], context: ComposeContext) -> WithheldIds:
    keys = ChapterFiles(text.placed.chapter.path for text in texts if text.placed.is_file).keys
    names: dict[bool, set[str]] = {True: set(), False: set()}
    for text in texts:
        key = keys.get(text.placed.chapter.path, "")
        headings = {block.lines.start for block in text.blocks if block.level}
        repeats: dict[str, int] = {}
        for n, line in enumerate(text.words):
            own = [braced or tagged for braced, tagged in _ID.findall(line)]
            if n in headings and not own:
                slug = slug_of(" ".join(_NOT_WORDS.sub("", _as_written(text, n, context)).split()))
                count = repeats[slug] = repeats.get(slug, -1) + 1
                own = [f"{slug}-{count}"] if count else [slug, re.sub("-+", "-", slug)]
            if box := _TITLED_BOX.match(line):
                title = _as_written(text, n, context) if wordings_at(text.places[n]) else box[2]
                own += _box_ids(kind_of(box[1], context)[0], _NOT_WORDS.sub("", title))
            names[n in text.gone].update(own, (f"{key}/{name}" for name in own))
    files = (text for text in texts if text.placed.is_file and text.gone and text.is_gone)
    return WithheldIds(names[True] - names[False], {keys[t.placed.chapter.path] for t in files})


def _as_written(text: _Text, line: int, context: ComposeContext) -> str:
    """A translated title keeps the ids of its source."""
    if not wordings_at(text.places[line]):
        return text.words[line]
    from make_print.compose.translation.titles import title_as_written

    return title_as_written(text.typed[line], text.places[line], context.marks) or text.words[line]


def _box_ids(kind: str, title: str) -> list[str]:
    """A stat block's title is a heading, and a room is known by its key and its name too."""
    key, _, name = " ".join(title.split()).partition(" ")
    name = name.lstrip("-–—: ")
    titles = {STAT_BLOCK: [title], ROOM: [f"{key} {name}", name, f"room {key}"]}.get(kind, [])
    return [slug_of(" ".join(each.split())) for each in titles]
