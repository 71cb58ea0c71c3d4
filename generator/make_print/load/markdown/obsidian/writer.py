"""Writes a note's blocks as our own Markdown, with what they embed in its place."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from make_print.load.markdown.lines import SourceLine
from make_print.load.markdown.obsidian.blocks import NoteBlock, blocks_of, led
from make_print.load.markdown.obsidian.book_state import BookState
from make_print.load.markdown.obsidian.breaks import line_breaks
from make_print.load.markdown.obsidian.callouts import (
    Callout,
    admonition_of,
    callout_of,
    style_of,
)
from make_print.load.markdown.obsidian.embeds import Excerpt, Named, embedded
from make_print.load.markdown.obsidian.inline import LINKS, InlineTranslator
from make_print.load.markdown.obsidian.links import TOP
from make_print.load.markdown.obsidian.notes import VaultNote
from make_print.load.markdown.obsidian.pictures import NotePicture
from make_print.load.markdown.obsidian.plugins import in_place_of
from make_print.load.markdown.obsidian.statblocks import statblock
from make_print.load.markdown.obsidian.syntax import (
    FACT_BLOCKS,
    FENCE,
    HEADING_OPTIONS,
    blank,
    closes,
    size_of,
)
from make_print.load.markdown.tasks import task_box
from make_print.load.markdown.wrapping import boxed, check_depth, escaped, placed
from make_print.model.diagnostic import Place

# What an embed costs besides its text, so that empty ones are counted too.
_EMBED_COST = 100
_BLOCK_TAG = re.compile(r"(?i)</?(?!(?:span|font|[abiu]|em|strong|sup|sub|small)\b)[a-z]|\{\{")


class NoteWriter:
    def __init__(self, book: BookState, note: VaultNote, host: "NoteWriter | None" = None) -> None:
        """`host` is the writer of the note that embeds this one."""
        self._book, self._note, self._vault = book, note, book.vault
        self._labels = book.new_label() if host else ""
        self._inline = InlineTranslator(book, note, self._within_line, self._labels)
        self._open: list[tuple[Path, range]] = [*host._open] if host else []
        self._depth: int = host._depth if host else 0
        self._in_box: bool = host._in_box if host else False
        # The level of the last heading, and how far this note's headings are lowered.
        self._level: int = host._level if host else 1
        self._lowered, self._after_heading, self._in_row = 0, False, False

    def chapter(self) -> list[SourceLine]:
        first = self._book.links.start(self._note)
        return self._part(range(len(self._note.blocks)), first)

    def _part(self, part: range, unmarked: int = TOP) -> list[SourceLine]:
        note, book, written = self._note, self._book, list[SourceLine]()
        self._open.append((note.path, part))
        note.tell_of_hidden()
        margin, skipped = note.blocks[part.start].margin if part and self._labels else 0, 0
        for index in part:
            block = note.blocks[index]
            if self._labels and block.footnote:
                skipped = note.end_of_item(index)
            if index < skipped:
                continue
            if block.kind != "blank" and index != unmarked:
                book.spots.append(book.links.spot(note, index))
            written += self._block(block._replace(lead=block.lead[min(margin, block.margin) :]))
        return written

    def _nested(self, lines: Sequence[SourceLine], in_box: bool = True) -> list[SourceLine]:
        if lines:
            check_depth(self._depth, lines[0].place)
        outer = self._depth, self._in_box
        self._depth, self._in_box = self._depth + 1, self._in_box or in_box
        written = [line for block in blocks_of(lines) for line in self._block(block)]
        self._depth, self._in_box = outer
        return written

    def _block(self, block: NoteBlock) -> list[SourceLine]:
        lines, first = block.lines, block.lines[0]
        if block.kind == "text":
            written = self._paragraph(block)
        elif block.kind == "heading":
            written = self._heading(first, block.level + self._lowered)
        elif block.kind == "table":
            self._in_row = True
            written = [blank(first), *self._table(lines), blank(first)]
            self._in_row = False
        elif block.kind == "quote" and (callout := callout_of(lines, self._vault.worded)):
            written = self._callout(callout, first.place)
        elif block.kind == "quote":
            written = [SourceLine(f"> {text}", at) for text, at in self._nested(lines)]
            written.append(blank(first))
        elif block.kind == "fence":
            written = self._fence(lines)
        elif block.kind == "box":
            opening = self._words(SourceLine(first.text.lstrip(": "), first.place))
            inner = lines[1 : len(lines) - closes(lines[-1].text, ":::")]
            written = boxed(opening, self._nested(inner, False), first.place)
        elif block.kind == "drawn":
            written = self._drawn(lines)
        elif block.kind == "math":
            written = self._math(lines)
        elif block.kind == "verbatim" and first.text.lstrip().startswith("--"):
            # Under a paragraph of several lines, it is a rule and makes no heading.
            written = [blank(first), first] if {*first.text.strip()} == {"-"} else lines
        else:
            written = lines
        if block.kind != "blank":
            self._after_heading = block.kind == "heading"
        return led(block.lead, written or [blank(first)])

    def _drawn(self, lines: list[SourceLine]) -> list[SourceLine]:
        """One of pandoc's tables, whose columns would shift if its words were changed."""
        for text, place in lines:
            if mark := re.search(r"\[\[|==\w", text):
                message = "links and highlights print as typed in a table that is drawn with dashes"
                place = place._replace(column=mark.start() + 1)
                self._vault.tell(message, "write the table with `|` between its cells", place)
        return lines

    def _words(self, line: SourceLine) -> str:
        return self._inline.translated([self._inline.prepared(line)]).strip()

    def _heading(self, line: SourceLine, level: int) -> list[SourceLine]:
        given = HEADING_OPTIONS.search(line.text)
        options = [given[1]] if given else []
        if self._labels:
            # An id names one place, and the note may be printed in several.
            options = [word for word in " ".join(options).split() if word in (".unlisted",)]
        text = self._words(SourceLine(line.text[: given.start() if given else None], line.place))
        if not text:
            return []
        if self._in_box:
            level, options = 3, [*options, ".unlisted"]
        else:
            self._level = level
        ending = f" {{{' '.join(options)}}}" * bool(options)
        marks = "#" * min(level, 6)
        return [SourceLine(f"{marks} {text}{self._book.take_spots()}{ending}", line.place)]

    def _table(self, lines: Sequence[SourceLine]) -> Iterator[SourceLine]:
        for index, line in enumerate(lines):
            row = line.text
            if index != 1:
                row = self._inline.translated([self._inline.prepared(line)], True).strip()
                row = re.sub(r"(?<![^\s|])dice: ?(?=\d*d[\d%])", "", row) if not index else row
                row = f"| {self._book.take_spots()}{row.removeprefix('|').lstrip()}"
            yield SourceLine(row, line.place)

    def _callout(self, callout: Callout, place: Place) -> list[SourceLine]:
        title, lines = callout.title, callout.lines
        if not title and lines and re.match(r" *#{1,2} ", lines[0].text):
            title, lines = lines[0].text.lstrip("# "), lines[1:]
        if title := self._words(SourceLine(title, place)):
            # The note that holds a creature is in the contents already.
            title += self._book.take_spots() + " {.unlisted}" * (callout.style == "stats")
        inner = self._nested(lines)
        if not (title or any(line.text.strip() for line in inner)):
            return []
        return boxed(f"{style_of(callout.style)} {title}", inner, place)

    def _fence(self, lines: Sequence[SourceLine]) -> list[SourceLine]:
        fence, place = FENCE.match(lines[0].text), lines[0].place
        assert fence
        language = fence[2].lower()
        inner = lines[1 : len(lines) - (len(lines) > 1 and closes(lines[-1].text, fence[1]))]
        if language.startswith("ad-"):
            return self._callout(admonition_of(language, inner, self._vault.worded), place)
        if language in FACT_BLOCKS:
            title, facts = statblock(inner, place, self._note, self._vault)
            self._book.spend(max(size_of(facts) - 3 * size_of(inner), 0), place)
            style = "stats" if language == "statblock" else "facts"
            return self._callout(Callout(style, title, facts), place)
        if (shown := in_place_of(language, inner, place, self._vault)) is not None:
            self._book.spend(max(size_of(shown) - 3 * size_of(inner), 0), place)
            return self._nested(shown, False)
        return [lines[0], *inner, SourceLine(fence[1], lines[-1].place)]

    def _math(self, lines: Sequence[SourceLine]) -> list[SourceLine]:
        tex, _, rest = " ".join(line.text for line in lines)[2:].partition("$$")
        first = lines[0]
        text = self._book.take_spots() + self._inline.formula(tex, first.place)
        after = self._words(SourceLine(rest, lines[-1].place))
        return placed(first.place, "", f"<center>{text}</center>", "", after)

    def _paragraph(self, block: NoteBlock) -> list[SourceLine]:
        """A picture or a note that is embedded in it stands between its parts."""
        lines = [self._inline.prepared(line, bool(block.lead)) for line in block.lines]
        box, lines[0] = task_box(block.lead, lines[0])
        written: list[SourceLine] = []
        run: list[SourceLine] = []
        for text, place in lines:
            start = 0
            for found in LINKS.finditer(text) if "![" in text else ():
                shown = self._embedded(found, place) if found["embeds"] or found["shows"] else None
                is_alone = len(found[0]) == len(text.strip())
                if isinstance(shown, Excerpt) and (is_alone or not shown.is_phrase):
                    written += self._run([*run, SourceLine(text[start : found.start()], place)])
                    apart = self._excerpt(shown, place)
                elif isinstance(shown, NotePicture) and (is_alone or not shown.is_sign):
                    written += self._run([*run, SourceLine(text[start : found.start()], place)])
                    apart = [SourceLine(shown.markdown + shown.options, place)]
                else:
                    continue
                written += [SourceLine("", place), *apart, SourceLine("", place)]
                run, start = [], found.end()
            run.append(SourceLine(text[start:], place))
        written += self._run(run)
        if box:
            first = written.pop(0) if written and written[0].text else blank(lines[0])
            written.insert(0, SourceLine(box + first.text, first.place))
        return written

    def _run(self, lines: Sequence[SourceLine]) -> list[SourceLine]:
        if not (lines := [line for line in lines if line.text.strip()]):
            return []
        if not self._vault.has_strict_breaks:
            breaks = zip(lines, line_breaks([line.text for line in lines]), strict=True)
            lines = [SourceLine(text + "  " * is_break, at) for (text, at), is_break in breaks]
        text = self._inline.translated(lines).lstrip()
        if not _BLOCK_TAG.match(text):
            text = self._book.take_spots() + text
        parts = enumerate(text.split("\n"))
        return [SourceLine(part, lines[min(n, len(lines) - 1)].place) for n, part in parts]

    def _embedded(self, found: re.Match[str], line: Place) -> NotePicture | Excerpt | Named:
        return embedded(found, self._note, self._vault, line, self._open)

    def _within_line(self, found: re.Match[str], line: Place) -> str:
        """An embed in a cell, a title or a sentence."""
        shown = self._embedded(found, line)
        if isinstance(shown, NotePicture):
            if shown.is_sign or not self._in_row:
                return shown.markdown
            return f"<div>{shown.markdown}{shown.options}</div>"
        if isinstance(shown, Named):
            return self._inline.link(shown.link, found[0], line) if shown.link else shown.markdown
        if shown.is_prose:
            lines = self._excerpt(
                shown._replace(target=shown.target._replace(labels=("clean",))), line
            )
            text = "\n".join(each.text for each in lines).strip()
            text = re.sub(r"(?<!\\)\|", r"\\|", text)
            return re.sub(r"(?: {2}|\n)\n+", "<br>", text).replace("\n", " ")
        message = "only paragraphs can be embedded in a cell or a title, so this prints as a link"
        self._vault.tell(message, "give it a line of its own", self._note.place_of(found[0], line))
        return self._inline.link(shown.target, found[0], line)

    def _excerpt(self, excerpt: Excerpt, place: Place) -> list[SourceLine]:
        (note, part, target), book = excerpt, self._book
        again = [note.blocks[n] for n in part if (note.path, n) in book.printed]
        book.spend(_EMBED_COST + sum(size_of(block.lines) for block in again), place)
        book.printed |= {(note.path, index) for index in part}
        writer = NoteWriter(book, note, self)
        blocks = excerpt.blocks
        levels = [block.level for block in blocks if block.level]
        # Obsidian shows a whole note under its name, which the author may have typed already.
        is_bare = {"clean", "no-title", "no-t"} & {*" ".join(target.labels).split()}
        is_named = target.within or is_bare or self._after_heading or (blocks and blocks[0].level)
        name, title = SourceLine(escaped(note.name), place), []
        if not target.within:
            book.embedded.setdefault(note.path, place)
            book.spots.append(book.links.spot(note, TOP))
        if levels and not is_named:
            title = writer._heading(name, self._level + 1)
        writer._lowered = max(writer._level + 1 - min(levels, default=6), 0)
        spots = "" if levels or is_named else book.take_spots()
        written = title + writer._part(part)
        writer._bring_definitions()
        if levels or is_named:
            return written
        return boxed(f"{style_of('embed')} {name.text}{spots}", written, place)

    def _bring_definitions(self) -> None:
        """The footnotes that an excerpt cites, and the note's links, may be defined outside it."""
        note, book, cited = self._note, self._book, self._inline.cited
        spots, done = book.take_spots(), set[str]()
        while cited:
            if (label := cited.pop()) in done:
                continue
            done.add(label)
            start = note.footnotes.get(label)
            for block in note.blocks[start : note.end_of_item(start)] if start is not None else ():
                book.spend(size_of(block.lines), block.lines[0].place)
                lead = block.lead.replace("[^", f"[^{self._labels}")
                lines = self._block(block._replace(lead=lead))
                book.endnotes += [blank(lines[0])] * bool(block.footnote) + lines
        for line in note.references:
            book.spend(len(line.text), line.place)
            book.endnotes += [blank(line), line]
        book.spots.append(spots)
