"""Translates the notes that are a book's chapters, and chooses those that print."""

import re
from collections.abc import Sequence

from make_print.load.data.values import Cell, Record, Value
from make_print.load.files.folder import Folder
from make_print.load.markdown.lines import Chapter
from make_print.load.markdown.obsidian.book_state import BookState
from make_print.load.markdown.obsidian.notes import VaultNote
from make_print.load.markdown.obsidian.syntax import WIKILINK, Target
from make_print.load.markdown.obsidian.vault import Vault
from make_print.load.markdown.obsidian.writer import NoteWriter
from make_print.model.diagnostic import Diagnostic, Place, Report
from make_print.model.writing.saying import Translate

_MOST_NAMED = 8


def translate_book(
    chapters: Sequence[Chapter], folder: Folder, report: Report, worded: Translate
) -> list[Chapter]:
    if not chapters:
        return []
    vault = Vault(chapters, folder, report, worded)
    book, notes = BookState(vault), list(vault.chapters.values())
    aside = [n for n in notes if vault.is_template(n.path) or "excalidraw-plugin" in n.facts]
    aside = aside if len(aside) < len(notes) else []
    written, shown = {}, []
    for note in sorted(notes, key=lambda note: _turn(note, vault)):
        if note.path in book.embedded:
            shown.append(note)
        elif note not in aside:
            lines = NoteWriter(book, note).chapter()
            written[note], book.endnotes, book.spots = lines + book.endnotes, [], []
    hint = "to print a template or a drawing's words, embed it in a chapter"
    _name("passed over Obsidian's templates and drawings", aside, hint, vault)
    hint = "to have one as a chapter, link to it without the `!`"
    _name("these print where they are embedded, and not again as chapters", shown, hint, vault)
    twice = [note for note in written if note.path in book.embedded]
    hint = "to print one only once, link to it without the `!`"
    _name("these print as chapters, and again where they are embedded", twice, hint, vault)
    book.links.resolve(list(written.values()))
    return [
        Chapter(note.path, _unlinked(note.facts), [*map(book.links.filled, written[note])])
        for note in notes
        if note in written
    ]


def _turn(note: VaultNote, vault: Vault) -> int:
    """A note is a chapter unless one that has an earlier turn has embedded it whole.

    One that gathers most of the others goes first, and a scrap with no heading or link last.
    """
    text = "\n".join(line.text for block in note.blocks for line in block.lines)
    embeds = (
        Target.of(found["target"]) for found in re.finditer(WIKILINK, text) if found["embeds"]
    )
    gathered = {vault.find(target.name, note.path) for target in embeds if not target.within}
    if len(gathered & vault.chapters.keys()) > max(len(vault.chapters) // 2, 1):
        return 0
    return 1 if "[[" in text or any(block.level for block in note.blocks) else 2


def _name(what: str, notes: Sequence[VaultNote], hint: str, vault: Vault) -> None:
    if notes:
        base = vault.folder.base
        names = ", ".join(f"`{note.path.name}`" for note in notes[:_MOST_NAMED])
        more = f" and {len(notes) - _MOST_NAMED:,} more" * (len(notes) > _MOST_NAMED)
        vault.report.add(Diagnostic("note", f"{what}: {names}{more}", Place(str(base)), hint))


def _unlinked(facts: Record) -> Record:
    """A cover shows the words of `author: "[[Ann]]"`."""

    def words(value: Value) -> Value:
        if not isinstance(value, Cell):
            return value
        return value.reworded(re.sub(WIKILINK, lambda m: Target.of(m["target"]).words(""), value))

    fields: dict[str, Value] = {
        name: [*map(words, value)] if isinstance(value, list) else words(value)
        for name, value in facts.fields.items()
    }
    return Record(fields, facts.headings, facts.place)
