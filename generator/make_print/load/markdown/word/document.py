"""Reads a .docx file as a chapter."""

import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from make_print.load.data.values import Cell, Record
from make_print.load.files.folder import LARGEST_TEXT
from make_print.load.markdown.lines import Chapter, SourceLine
from make_print.load.markdown.word import outline
from make_print.load.markdown.word.blocks import WordBlock, paragraphs_of
from make_print.load.markdown.word.parts import SAVE_AGAIN, SPLIT, WordParts
from make_print.load.markdown.word.prepare import Preparation
from make_print.load.markdown.word.remarks import WordRemarks
from make_print.load.markdown.word.structure import WordStructure
from make_print.load.markdown.word.writer import MarkdownWriter
from make_print.model.diagnostic import ContentError, Diagnostic, LimitError, Place, at

# What a header says when it only numbers the pages.
_FOLIO = re.compile(r"(?i)\b(?:page|of|p)\b|[\W\d_]")


class WordDocument(NamedTuple):
    chapter: Chapter
    # The words of each paragraph, by its number, to show beside a message.
    words: dict[int, str]
    remarks: tuple[Diagnostic, ...]


# A lone file is read when it is loaded, when it is set, and for each message.
@lru_cache(maxsize=16)
def read_word(data: bytes, path: Path) -> WordDocument:
    remarks = WordRemarks(path)
    remarks.add("read", 0)
    with at(Place(str(path))):
        try:
            parts = WordParts(data)
            margins = [part.root for kind in ("header", "footer") for part in parts.every(kind)]
            prepared = Preparation(parts, path.name, remarks)
            structure = WordStructure(parts, prepared)
        except ContentError:
            raise
        except Exception:
            # Unpacking and parsing have no one exception for a damaged file.
            message = "this document cannot be read: it is damaged, or is not a Word document"
            raise ContentError(message, SAVE_AGAIN) from None
    words: dict[int, str] = {}
    for paragraph in paragraphs_of(structure.blocks):
        words[paragraph.number] = words.get(paragraph.number) or paragraph.words
    outline.find_headings(structure.blocks, remarks)
    cover = outline.find_cover(structure.blocks)
    blocks = outline.without_spare_breaks(structure.blocks, prepared.contents)
    outline.settle_levels(blocks)
    notes: list[WordBlock] = [block for note in structure.notes.values() for block in note]
    outline.name_bookmarks([*blocks, *notes], {each.number for each in cover.values()}, remarks)
    for root in margins:
        _name_margin(root, cover["title"].words if cover else "", remarks)
    facts = {
        name: Cell(each.words, remarks.place(each.number))
        for name, each in cover.items()
        # A cover has no foot for a note.
        if all(run.kind == "text" for run in each.runs)
    }
    language = max(prepared.languages, key=prepared.languages.__getitem__, default="")
    # English is what a program says when nobody has told it otherwise.
    facts |= {} if language.startswith("en") else {"lang": Cell(language)}
    facts |= {"toc": Cell("true")} if prepared.contents else {}
    written = MarkdownWriter(structure.notes).document(blocks)
    lines = [SourceLine(text, remarks.place(number)) for text, number in written]
    if sum(len(line.text) for line in lines) > LARGEST_TEXT:
        message = f"this document has more text than the limit of {LARGEST_TEXT >> 20} MB"
        raise LimitError(message, SPLIT, Place(str(path)))
    chapter = Chapter(path, Record.of(None, **facts), lines)
    return WordDocument(chapter, words, tuple(remarks.found))


def _name_margin(root: Element, title: str, remarks: WordRemarks) -> None:
    """A header or a footer, unless it says only what the book's own will."""
    text = " ".join("".join(t.text or "" for t in p.findall("*/t")) for p in root.iter("p"))
    has_picture = any(root.find(f".//{tag}") is not None for tag in ("blip", "pict"))
    if _FOLIO.sub("", text.replace(title, "")) or has_picture:
        remarks.add("margins", 0, " ".join(text.split()) or "a picture")
