"""One note of a vault, and the parts of it that a link or an embed can name."""

import re
from collections.abc import Sequence
from functools import cached_property

from make_print.load.data.values import Cell, Record
from make_print.load.data.yaml_file import read_yaml
from make_print.load.files.folder import folded
from make_print.load.markdown.lines import Chapter, SourceLine
from make_print.load.markdown.obsidian.blocks import REFERENCE, NoteBlock, blocks_of
from make_print.load.markdown.obsidian.comments import facts_without_comments, without_comments
from make_print.load.markdown.obsidian.syntax import HEADING_OPTIONS, WIKILINK, Target
from make_print.model.diagnostic import ContentError, Diagnostic, Place, Report

_PROPERTY = re.compile(r"""["']?[^\s:#>|*][^:]{0,80}:(?:\s|$)|<%|%%""")
_TYPE = re.compile(r"!!(?:int|float|bool|str|null) ")
_HIDDEN = {
    "%%": (
        "this comment is never closed, so the rest of the note is left out",
        "close it with %%; or to print the signs, write \\%%",
    ),
    "<%": (
        "Templater's commands are not run, so they are left out",
        "run the template in Obsidian, which puts its results in the note",
    ),
}


def read_properties(lines: Sequence[SourceLine], chapter: Chapter) -> Record | None:
    """YAML as Obsidian's plugins write it, with types and bare wikilinks; None if it is not."""
    text = "\n".join(_TYPE.sub("", line.text).expandtabs(2) for line in lines)
    text = re.sub(
        r"(?m)(: |^ *- )(!?\[\[.*|#[^\s#].*)$",
        lambda found: "{}'{}'".format(found[1], found[2].replace("'", "''")),
        text,
    )
    report = Report()
    try:
        facts = read_yaml(text, chapter.path, report)
    except ContentError:
        return None
    return facts if isinstance(facts, Record) and not report.diagnostics else None


def _key(heading: str) -> str:
    """A link cannot hold all of a heading's punctuation, and may be written as GitHub's are."""
    words = re.sub(WIKILINK, lambda found: Target.of(found["target"]).words(""), heading)
    return "".join(filter(str.isalnum, folded(words))) or heading


class VaultNote:
    def __init__(self, chapter: Chapter, report: Report) -> None:
        self.chapter, self.path, self._report = chapter, chapter.path, report
        self.name = chapter.path.stem
        facts, self._body = chapter.facts, chapter.lines
        if end := self._unread_properties():
            visible = without_comments(self._body[1:end], self.name, lambda *_: None)
            facts, self._body = read_properties(visible, chapter) or facts, self._body[end + 1 :]
        self.facts = facts_without_comments(facts)
        # These are told of only if the note is printed.
        self._hidden: list[tuple[str, Place]] = []

    def _unread_properties(self) -> int:
        """The last line of front matter that is not strict YAML, which Obsidian hides too."""
        lines = [line.text.rstrip() for line in self._body]
        if lines[:1] != ["---"] or "---" not in lines[1:]:
            return 0
        end = lines.index("---", 1)
        return end if _PROPERTY.match(next(filter(None, lines[1:end]), "%%")) else 0

    @cached_property
    def blocks(self) -> list[NoteBlock]:
        lines = without_comments(self._body, self.name, lambda *told: self._hidden.append(told))
        return blocks_of(lines)

    @cached_property
    def footnotes(self) -> dict[str, int]:
        return {block.footnote: index for index, block in enumerate(self.blocks) if block.footnote}

    @cached_property
    def references(self) -> list[SourceLine]:
        """Its link definitions."""
        lines = (block.lines[0] for block in self.blocks if block.kind == "verbatim")
        return [line for line in lines if REFERENCE.match(line.text)]

    def tell_of_hidden(self) -> None:
        for mark, place in self._hidden:
            message, hint = _HIDDEN[mark]
            self._report.add(Diagnostic("warning", message, place, hint, message))

    @property
    def aliases(self) -> list[str]:
        given = self.facts.fields.get("aliases") or self.facts.fields.get("alias") or []
        if isinstance(given, Cell):
            return [given, *(part.strip() for part in given.split(","))]
        return [name for name in given if isinstance(name, Cell)]

    def place_of(self, typed: str, line: Place) -> Place:
        """Where some text starts, on that line of this note as it was typed."""
        text = self._typed.get(line.line, "")
        return line._replace(column=max(text.find(typed[:60], 0, 10_000), 0) + 1)

    @cached_property
    def _typed(self) -> dict[int, str]:
        return {place.line: text for text, place in self.chapter.lines}

    @cached_property
    def _starts(self) -> dict[str, list[int]]:
        """The blocks that each heading's key and each `^id` may name."""
        starts: dict[str, list[int]] = {}
        for index, block in enumerate(self.blocks):
            for name in block.ids:
                starts.setdefault(f"^{name}", []).append(index)
            if block.level:
                title, options, *_ = (*HEADING_OPTIONS.split(block.lines[0].text), "")
                starts.setdefault(_key(title), []).append(index)
                # An id of our own comes before another heading's words.
                for name in re.findall(r"#(\S+)", options):
                    starts.setdefault(_key(name), []).insert(0, index)
        return starts

    def part(self, within: Sequence[str]) -> range | None:
        """The indexes of the blocks of a section, of a block with an id, or of the whole."""
        found = range(len(self.blocks))
        for step in within:
            key = step.lower() if step.startswith("^") else _key(step)
            start = next((index for index in self._starts.get(key, ()) if index in found), None)
            if start is None:
                return None
            found = self._marked(start) if step.startswith("^") else self._section(start)
        return found

    def _section(self, start: int) -> range:
        level, later = self.blocks[start].level, range(start + 1, len(self.blocks))
        return range(
            start, next((n for n in later if 0 < self.blocks[n].level <= level), later.stop)
        )

    def _marked(self, index: int) -> range:
        """An id on its own line is of the block or the whole list above; an item has its own."""
        blocks = self.blocks
        if blocks[index].kind != "id":
            return range(index, self.end_of_item(index))
        start = index
        while start and blocks[start].kind in ("id", "blank"):
            start -= 1
        while start and blocks[start].lead and blocks[start - 1].lead:
            start -= 1
        return range(start, index)

    def end_of_item(self, index: int) -> int:
        """Just past the blocks that are indented under an item or a footnote."""
        first, end = self.blocks[index], index + 1
        for later in range(end, len(self.blocks)) if first.lead.strip() else ():
            block = self.blocks[later]
            if block.kind != "blank":
                if block.margin <= first.margin:
                    break
                end = later + 1
        return end
